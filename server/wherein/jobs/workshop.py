"""What a job has to work with."""

from dataclasses import dataclass

from sqlalchemy import Engine

from wherein.checks.config import load_options
from wherein.checks.options import Options
from wherein.settings import Settings
from wherein.store.leases import Leases
from wherein.writing.candidates.writer import ModelWriter, model_writer


@dataclass(frozen=True)
class Workshop:
    """There is one in each process."""

    settings: Settings
    database: Engine
    leases: Leases
    options: Options
    model_writer: ModelWriter | None


def open_workshop(settings: Settings, database: Engine) -> Workshop:
    leases = Leases(database, settings.lease_seconds)
    return Workshop(
        settings, database, leases, load_options(settings.config), model_writer(settings)
    )
