"""Puts the application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import APIRouter, Depends, FastAPI
from fastapi.security import HTTPBearer

from wherein.api.errors import REFUSAL, Refused, add_error_handlers
from wherein.api.guard import Guard
from wherein.api.metrics import Metrics
from wherein.api.routes import (
    account,
    candidates,
    checks,
    drawings,
    feature_map,
    jobs,
    matters,
    operation,
    suggestions,
    writing,
)
from wherein.api.service import Services
from wherein.api.sign_in import FirmSignIn, LocalSignIn
from wherein.api.warm_up import warm_up
from wherein.home import PANE
from wherein.jobs.dispatcher import Dispatcher
from wherein.jobs.workshop import open_workshop
from wherein.settings import Settings
from wherein.store.database import open_database

ROUTES = (checks, writing, candidates, feature_map, matters, drawings, jobs, account, suggestions)


def create_app(settings: Settings) -> FastAPI:
    """The application, warm: its first answer is as quick as any other."""
    app = bare_app()
    app.state.workshop = workshop = open_workshop(settings, open_database(settings))
    app.state.dispatcher = dispatcher = Dispatcher(workshop)
    app.state.metrics = Metrics(workshop.leases, dispatcher.workers)
    app.add_middleware(
        Guard,
        settings=settings,
        sign_in=(FirmSignIn if settings.shared else LocalSignIn)(settings, workshop.database),
        services=Services(workshop, dispatcher),
        metrics=app.state.metrics,
    )
    if PANE.is_dir():
        app.frontend("/", directory=PANE, fallback=None)
    else:
        app.get("/", include_in_schema=False)(_pane_is_missing)
    warm_up(workshop.options)
    return app


def bare_app() -> FastAPI:
    """The routes alone, which is enough to describe them."""
    app = FastAPI(
        title="Wherein",
        summary="Checks patent claims, and drafts the description that supports them.",
        description="Paragraphs count from 0. Offsets are half-open, in UTF-16 units.",
        version=version("wherein"),
        lifespan=_lifespan,
        openapi_url="/api/v1/openapi.json",
        docs_url=None,  # These pages would load their scripts from another site.
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": REFUSAL, "5XX": REFUSAL},
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    # The dependency is for the description: the guard checks the token.
    guarded = APIRouter(dependencies=[Depends(HTTPBearer())])
    for module in ROUTES:
        guarded.include_router(module.router, prefix="/api/v1")
    guarded.include_router(operation.guarded)
    for router in (guarded, operation.public, account.public):
        app.include_router(router)
    add_error_handlers(app)
    return app


async def _pane_is_missing() -> None:
    raise Refused(404, "not-found", "The pane is not built. Run `npm run build` in addin/.")


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.dispatcher.start()
    yield
    app.state.dispatcher.stop()
    app.state.workshop.database.dispose()
