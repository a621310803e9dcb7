"""Signing in."""

from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel

from wherein.api.service import Served
from wherein.settings import OIDC_SCOPE, Settings

router = APIRouter(tags=["account"])
public = APIRouter(tags=["account"])


class OidcJson(BaseModel):
    """What MSAL needs."""

    client_id: str
    authority: str
    scope: str


class SignInJson(BaseModel):
    method: Literal["local", "tokens", "oidc"]
    oidc: OidcJson | None


class Me(BaseModel):
    name: str


@public.get("/sign-in")
async def sign_in(request: Request) -> SignInJson:
    """How to get a token for this server."""
    settings: Settings = request.app.state.workshop.settings
    oidc = None
    if settings.oidc_issuer and settings.oidc_client_id:
        oidc = OidcJson(
            client_id=settings.oidc_client_id,
            authority=settings.oidc_issuer.removesuffix("/v2.0"),
            scope=f"api://{settings.oidc_client_id}/{OIDC_SCOPE}",
        )
    return SignInJson(method=settings.sign_in, oidc=oidc)


@router.get("/me")
async def me(service: Served) -> Me:
    """The name by which colleagues share a matter with the caller."""
    return Me(name=service.user.name)
