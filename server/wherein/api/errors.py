"""Every refusal has one shape, and none repeats what the caller sent."""

import logging
from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from sqlalchemy.exc import OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from starlette.exceptions import HTTPException
from starlette.routing import compile_path

from wherein.errors import BadInput
from wherein.logs import log, whereabouts
from wherein.store.jobs import MAX_UNFINISHED, NoSuchJob, TooManyJobs
from wherein.store.matters import NoSuchMatter, NotOwner, StaleVersion
from wherein.store.users import NoSuchUser

_FROM_THE_STORE: dict[type[Exception], tuple[int, str, str]] = {
    NoSuchMatter: (404, "unknown-matter", "There is no such matter, or it is not shared with you."),
    NoSuchJob: (404, "unknown-job", "There is no such job. Results are kept for a day."),
    NoSuchUser: (404, "unknown-user", str(NoSuchUser())),
    NotOwner: (403, "not-owner", "Only the matter's owner may do that."),
    StaleVersion: (
        409,
        "version-conflict",
        "The map was changed in another window. Look at it again, then repeat this.",
    ),
    TooManyJobs: (429, "too-many-jobs", f"You have {MAX_UNFINISHED} unfinished jobs already."),
}


class Fault(BaseModel):
    code: str = Field(description="For programs. It does not change.")
    message: str = Field(description="For the attorney.")


class ErrorJson(BaseModel):
    error: Fault


# Given as a model, it would be described with each route's own media type.
REFUSAL = {
    "description": "A refusal",
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/ErrorJson"}}},
}


class Refused(HTTPException):
    def __init__(
        self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(status, message, headers)
        self.code = code

    def response(self) -> JSONResponse:
        body = ErrorJson(error=Fault(code=self.code, message=self.detail))
        return JSONResponse(body.model_dump(), self.status_code, self.headers)


def unavailable(part: str) -> Refused:
    return Refused(503, "unavailable", f"{part} is not answering. Try again.", {"Retry-After": "2"})


def add_error_handlers(app: FastAPI) -> None:
    """In place of FastAPI's own. Every other error reaches the guard."""
    for kind in (HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _respond)


async def _respond(request: Request, error: Exception) -> JSONResponse:
    response = as_refusal(error).response()
    if response.status_code == 405:  # Starlette names the methods of one route, not of the path.
        for path, methods in request.app.openapi()["paths"].items():
            if compile_path(path)[0].match(request.scope["path"]):
                response.headers["Allow"] = ", ".join(methods).upper()
                break
    return response


def as_refusal(error: Exception) -> Refused:
    if type(error) in _FROM_THE_STORE:
        return Refused(*_FROM_THE_STORE[type(error)])
    match error:
        case Refused():
            return error
        case HTTPException():
            code = HTTPStatus(error.status_code).phrase.lower().replace(" ", "-")
            return Refused(error.status_code, code, error.detail, error.headers)
        case RequestValidationError():
            return Refused(422, "invalid-request", _first_fault(error))
        case BadInput():
            return Refused(422, "bad-input", str(error))
        case OperationalError() | PoolTimeout():
            log(logging.ERROR, "the database is not answering", error=type(error).__name__)
            return unavailable("The database")
    log(logging.ERROR, "unexpected error", **whereabouts(error))
    return Refused(500, "internal-error", "Wherein failed at this. The server's log says where.")


def _first_fault(error: RequestValidationError) -> str:
    """The field and the rule that it breaks. FastAPI's own answer would quote the value."""
    fault = error.errors()[0]
    if isinstance(fault.get("input"), bytes):
        return "Send the body with Content-Type: application/json."
    return f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
