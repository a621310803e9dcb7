"""Puts the application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import APIRouter, Depends, FastAPI
from fastapi.security import HTTPBearer
from pydantic import BaseModel

from wherein.api.errors import ErrorJson, Refused, add_error_handlers
from wherein.api.guard import Guard
from wherein.api.routes import checks, drawings, feature_map, matters, writing
from wherein.api.service import Service
from wherein.api.warm_up import warm_up
from wherein.checks.config import load_options
from wherein.home import PANE, local_token
from wherein.settings import Settings
from wherein.store.database import open_local
from wherein.store.matters import Matters


class Health(BaseModel):
    status: str


def create_app(settings: Settings) -> FastAPI:
    """The application, warm: its first answer is as quick as any other."""
    options = load_options(settings.config)
    app = bare_app()
    app.add_middleware(Guard, token=local_token(settings), frame_ancestors=settings.frame_ancestors)
    app.state.database = open_local(settings.home)
    app.state.service = Service(settings, options, Matters(app.state.database))
    if PANE.is_dir():
        app.frontend("/", directory=PANE, fallback=None)
    else:
        app.get("/", include_in_schema=False)(_pane_is_missing)
    warm_up(options)
    return app


def bare_app() -> FastAPI:
    """The routes alone, which is enough to describe them."""
    app = FastAPI(
        title="Wherein",
        version=version("wherein"),
        lifespan=_lifespan,
        openapi_url="/api/v1/openapi.json",
        docs_url=None,  # These pages would load their scripts from another site.
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    api = APIRouter(
        prefix="/api/v1",
        dependencies=[Depends(HTTPBearer())],  # for the description: the guard checks the token
        responses={"4XX": {"model": ErrorJson}, "5XX": {"model": ErrorJson}},
    )
    for module in (checks, writing, feature_map, matters, drawings):
        api.include_router(module.router)
    app.include_router(api)
    app.get("/healthz")(health)
    add_error_handlers(app)
    return app


async def health() -> Health:
    return Health(status="ready")


async def _pane_is_missing() -> None:
    raise Refused(404, "not-found", "The pane is not built. Run `npm run build` in addin/.")


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    app.state.service.drawing_reader.close()
    app.state.database.dispose()
