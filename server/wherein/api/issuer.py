"""Access tokens from Microsoft Entra, or an OpenID Connect issuer with the same claims."""

import json
import logging
from dataclasses import dataclass
from functools import cached_property
from urllib.request import urlopen

import jwt

from wherein.api.errors import unavailable
from wherein.logs import log
from wherein.settings import OIDC_SCOPE

_SECONDS_TO_ANSWER = 5
_SECONDS_KEYS_ARE_KEPT = 3600  # A token with an unknown key has them fetched sooner.
_CLOCK_SKEW = 60


@dataclass(frozen=True)
class Identity:
    object_id: str
    name: str


class Issuer:
    def __init__(self, url: str, client_id: str) -> None:
        self._url, self._client_id = url, client_id

    def identify(self, token: str) -> Identity | None:
        try:
            jwt.get_unverified_header(token)  # What is no JWT at all is not worth a fetch.
            claims = jwt.decode(
                token,
                self._keys.get_signing_key_from_jwt(token).key,
                algorithms=["RS256"],
                audience=self._client_id,
                issuer=self._url,
                leeway=_CLOCK_SKEW,
                options={"require": ["exp", "oid", "scp"]},
            )
        except (jwt.PyJWKClientConnectionError, OSError, ValueError, KeyError) as error:
            log(logging.ERROR, "the issuer's keys cannot be fetched", error=type(error).__name__)
            raise unavailable("The sign-in service") from None
        except jwt.PyJWTError as error:
            log(logging.INFO, "token refused", error=type(error).__name__)
            return None
        # Neither an ID token nor an application's own has the scope.
        if OIDC_SCOPE not in str(claims["scp"]).split():
            return None
        return Identity(str(claims["oid"]), str(claims.get("preferred_username") or claims["oid"]))

    @cached_property
    def _keys(self) -> jwt.PyJWKClient:
        discovery = f"{self._url.rstrip('/')}/.well-known/openid-configuration"
        with urlopen(discovery, timeout=_SECONDS_TO_ANSWER) as answer:
            address = json.load(answer)["jwks_uri"]
        return jwt.PyJWKClient(address, lifespan=_SECONDS_KEYS_ARE_KEPT, timeout=_SECONDS_TO_ANSWER)
