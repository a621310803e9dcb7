"""Settings from the environment. Each name there starts with WHEREIN_."""

from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from wherein.errors import BadInput
from wherein.writing.style import HouseStyle

# Word on the web shows the pane in a frame, inside a frame of the site that holds the document.
_WORD_ON_THE_WEB = (
    "https://*.officeapps.live.com https://*.sharepoint.com https://onedrive.live.com "
    "https://*.cloud.microsoft https://*.office.com"
)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="WHEREIN_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: user_data_path("wherein", appauthor=False))
    token: SecretStr | None = None
    port: int = Field(7112, ge=0, le=65535)
    config: Path | None = None  # the checks' options
    frame_ancestors: str = Field(_WORD_ON_THE_WEB, pattern=r"^[A-Za-z0-9*.:/ -]+$")
    style_noun: Literal["embodiment", "example"] = "embodiment"
    style_voice: Literal["may", "plain"] = "may"
    style_bold_numerals: bool = False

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

    @property
    def house_style(self) -> HouseStyle:
        return HouseStyle(self.style_noun, self.style_voice, self.style_bold_numerals)


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Input ").removeprefix("Value error, ")
        raise BadInput(f"WHEREIN_{str(fault['loc'][0]).upper()}: {reason}") from None
