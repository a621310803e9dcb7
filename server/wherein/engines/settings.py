"""Which engine writes beside the composer, and how."""

from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from wherein.engines.engine import Engine

COMPOSER, LOCAL = "composer", "local"


class EngineSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="WHEREIN_", env_ignore_empty=True, frozen=True)

    engine: str = LOCAL  # or the composer, or URLs separated by commas
    engine_model: str | None = None  # by default, the first that a server lists
    engine_folder: Path | None = None  # an exported model, in place of the one that ships
    engine_key: SecretStr | None = None
    engine_prompt: Literal["instruct", "tagged"] = "instruct"
    engine_candidates: int = Field(default=10, ge=1, le=32)
    engine_timeout: float = Field(default=120, gt=0, le=3600)  # seconds, for one request
    engine_elaborate: bool = False

    @field_validator("engine")
    @classmethod
    def _names_an_engine(cls, engine: str) -> str:
        server_urls(engine)
        return engine

    @field_validator("engine_key")
    @classmethod
    def _key_fits_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        if key and not all("!" <= letter <= "~" for letter in key.get_secret_value()):
            raise ValueError("use only ASCII letters, digits and punctuation")
        return key


def server_urls(engine: str) -> list[str]:
    """The root of each server's API, if any is named. Raises ValueError."""
    if engine.strip() in (COMPOSER, LOCAL):
        return []
    return list(dict.fromkeys(map(_api_root, engine.replace(",", " ").split() or [""])))


def _api_root(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_url = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_url = False
    if not (is_url and url.isascii() and url.isprintable()):
        raise ValueError(f'give "{LOCAL}", "{COMPOSER}" or a URL such as http://localhost:8000/v1')
    if "@" in parts.netloc or parts.query or parts.fragment:  # the URL is shown in notices
        raise ValueError("give the URL alone, and any key in WHEREIN_ENGINE_KEY")
    path = parts.path.rstrip("/").removesuffix("/completions").removesuffix("/chat")
    return f"{parts.scheme}://{parts.netloc}{path or '/v1'}"


def open_engine(settings: EngineSettings) -> Engine | None:
    """None if the composer writes alone. Nothing is loaded or called until the first prompt."""
    if settings.engine.strip() == LOCAL:
        from wherein.engines.embedded import SHIPPED, Embedded

        is_tagged = settings.engine_folder and settings.engine_prompt == "tagged"
        return Embedded(settings.engine_folder or SHIPPED, "tagged" if is_tagged else "editor")
    if not (urls := server_urls(settings.engine)):
        return None
    from wherein.engines.pool import Pool
    from wherein.engines.worker import Worker

    key = settings.engine_key.get_secret_value() if settings.engine_key else None
    workers = [Worker(url, settings.engine_model, key, settings.engine_timeout) for url in urls]
    return Pool(workers, settings.engine_prompt)
