"""Settings from the environment. Each name there starts with WHEREIN_."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address
from pathlib import Path
from typing import Literal, Self

from platformdirs import user_data_path
from pydantic import (
    Field,
    IPvAnyAddress,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)

from wherein.engines.settings import EngineSettings
from wherein.errors import BadInput
from wherein.writing.style import HouseStyle

OIDC_SCOPE = "access_as_user"

# Word on the web shows the pane in a frame, inside a frame of the site that holds the document.
_WORD_ON_THE_WEB = (
    "https://*.officeapps.live.com https://*.sharepoint.com https://onedrive.live.com "
    "https://*.cloud.microsoft https://*.office.com"
)
_ISSUER = r"(?:https://[\w.-]+|http://(?:localhost|127\.0\.0\.1))(?::\d+)?(?:/[\w./-]*)?"


class Settings(EngineSettings):
    home: Path = Field(default_factory=lambda: user_data_path("wherein", appauthor=False))
    token: SecretStr | None = None
    port: int = Field(default=7112, ge=0, le=65535)
    config: Path | None = None  # the checks' options
    frame_ancestors: str = Field(default=_WORD_ON_THE_WEB, pattern=r"^[A-Za-z0-9*.:/ -]+$")
    style_noun: Literal["embodiment", "example"] = "embodiment"
    style_voice: Literal["may", "plain"] = "may"
    style_bold_numerals: bool = False

    # The rest is for a firm.
    host: IPvAnyAddress = IPv4Address("127.0.0.1")
    sign_in: Literal["local", "tokens", "oidc"] = "local"  # With "oidc", tokens work as well.
    oidc_issuer: str | None = None
    oidc_client_id: str | None = None
    database_url: SecretStr | None = None
    broker_url: SecretStr | None = None
    requests_per_minute: int = Field(default=1200, ge=1)  # for each user
    lease_seconds: float = Field(
        default=30, ge=1, le=3600
    )  # of silence, before a worker is taken for lost

    @field_validator("home", "config")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().absolute()

    @field_validator("token")
    @classmethod
    def _fits_a_header(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not all("!" <= letter <= "~" for letter in token.get_secret_value()):
            raise ValueError("use only ASCII letters, digits and punctuation")
        return token

    @field_validator("oidc_issuer")
    @classmethod
    def _is_secure(cls, url: str | None) -> str | None:
        if url and not re.fullmatch(_ISSUER, url):
            raise ValueError("should be like https://login.microsoftonline.com/TENANT-ID/v2.0")
        return url

    @field_validator("database_url")
    @classmethod
    def _is_postgresql(cls, url: SecretStr | None) -> SecretStr | None:
        return _shaped(url, "postgres(?:ql)?", "postgresql://user:password@host/database")

    @field_validator("broker_url")
    @classmethod
    def _is_redis(cls, url: SecretStr | None) -> SecretStr | None:
        return _shaped(url, "rediss?", "redis://:password@host/0")

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if not (self.host.is_loopback or self.shared):
            raise ValueError("to listen beyond loopback, set WHEREIN_SIGN_IN to tokens or oidc")
        if len({self.sign_in == "oidc", bool(self.oidc_issuer), bool(self.oidc_client_id)}) > 1:
            names = "WHEREIN_SIGN_IN=oidc, WHEREIN_OIDC_ISSUER and WHEREIN_OIDC_CLIENT_ID"
            raise ValueError(f"set all of {names}, or none")
        if self.broker_url and not self.database_url:
            raise ValueError("WHEREIN_BROKER_URL needs WHEREIN_DATABASE_URL, which workers share")
        return self

    @property
    def shared(self) -> bool:
        """Whether this is a server with users, and not one person's."""
        return self.sign_in != "local"

    @property
    def house_style(self) -> HouseStyle:
        return HouseStyle(self.style_noun, self.style_voice, self.style_bold_numerals)


def _shaped(url: SecretStr | None, scheme: str, example: str) -> SecretStr | None:
    shape = rf"{scheme}://(?:[^@/]*@)?(?:[^@/:]*|\[.+\])(?::\d+)?(?:/[^@]*)?"
    if url and not re.fullmatch(shape, url.get_secret_value()):
        raise ValueError(f"should be like {example}, with any @ or / in the password escaped")
    return url


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Input ").removeprefix("Value error, ")
        name = "".join(f"WHEREIN_{str(field).upper()}: " for field in fault["loc"][:1])
        raise BadInput(name + reason) from None


@contextmanager
def firm_extra() -> Iterator[None]:
    """Around an import that a laptop does not have."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise BadInput(f'these settings need {error.name}: install "wherein[firm]"') from None
