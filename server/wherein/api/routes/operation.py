"""For whoever runs the server."""

from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse
from prometheus_client import generate_latest
from pydantic import BaseModel, Field
from sqlalchemy import select

from wherein.api.errors import ErrorJson

public = APIRouter(tags=["operation"])
guarded = APIRouter(tags=["operation"])


class Health(BaseModel):
    status: Literal["ready", "degraded"] = Field(description="Degraded: jobs wait for the broker.")


@public.get("/healthz")
async def health() -> Health:
    """Answers once the server is warm, whatever the state of the database."""
    return Health(status="ready")


@public.get("/readyz", responses={503: {"model": ErrorJson}})
def readiness(request: Request) -> Health:
    """503 without the database. Without the broker all else works, and no job is lost."""
    with request.app.state.workshop.database.connect() as connection:
        connection.execute(select(1))
    return Health(
        status="ready" if request.app.state.dispatcher.workers.reachable() else "degraded"
    )


@guarded.get("/metrics", response_class=PlainTextResponse)
def metrics(request: Request) -> PlainTextResponse:
    """In Prometheus's text format."""
    text = generate_latest(request.app.state.metrics.registry)
    return PlainTextResponse(text, media_type="text/plain; version=0.0.4")
