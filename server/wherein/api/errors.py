"""Every refusal has one shape, and none repeats what the caller sent."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from wherein.errors import BadInput
from wherein.store.matters import NoSuchMatter, StaleVersion


class Fault(BaseModel):
    code: str
    message: str


class ErrorJson(BaseModel):
    error: Fault


class Refused(HTTPException):
    def __init__(
        self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(status, message, headers)
        self.code = code

    def response(self) -> JSONResponse:
        body = ErrorJson(error=Fault(code=self.code, message=self.detail))
        return JSONResponse(body.model_dump(), self.status_code, self.headers)


def add_error_handlers(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, BadInput, NoSuchMatter, StaleVersion):
        app.add_exception_handler(kind, _respond)


async def _respond(_request: Request, error: Exception) -> JSONResponse:
    return _as_refusal(error).response()


def _as_refusal(error: Exception) -> Refused:
    match error:
        case Refused():
            return error
        case HTTPException():
            code = HTTPStatus(error.status_code).phrase.lower().replace(" ", "-")
            return Refused(error.status_code, code, error.detail, error.headers)
        case RequestValidationError():
            return Refused(422, "invalid-request", _first_fault(error))
        case NoSuchMatter():
            return Refused(404, "unknown-matter", "There is no such matter on this server.")
        case StaleVersion():
            message = "The map was changed in another window. Look at it again, then repeat this."
            return Refused(409, "version-conflict", message)
    return Refused(422, "bad-input", str(error))


def _first_fault(error: RequestValidationError) -> str:
    """The field and the rule that it breaks. FastAPI's own answer would quote the value."""
    fault = error.errors()[0]
    if isinstance(fault.get("input"), bytes):
        return "Send the body with Content-Type: application/json."
    return f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
