"""Opens the database and brings it up to date."""

from pathlib import Path
from sqlite3 import Connection

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from wherein.errors import BadInput
from wherein.home import private_folder, write_private

FILE_NAME = "wherein.db"


def open_local(home: Path) -> Engine:
    path = private_folder(home) / FILE_NAME
    if not path.exists():
        write_private(path, b"")
    try:
        return open_database(URL.create("sqlite", database=str(path)))
    except DBAPIError as error:
        raise BadInput(f"{path}: {error.orig}") from None
    except CommandError:
        raise BadInput(f"{path}: a newer Wherein wrote this; upgrade Wherein") from None


def open_database(url: URL | str) -> Engine:
    # An error would otherwise quote its parameters, which hold claim text.
    engine = create_engine(url, hide_parameters=True)
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _configure_sqlite)
    config = Config()
    config.set_main_option("script_location", str(_migrations()).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    return engine


def _configure_sqlite(connection: Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    # A deleted matter is overwritten. The default journal, unlike a write-ahead log, keeps no copy.
    connection.execute("PRAGMA secure_delete = ON")


def _migrations() -> Path:
    """They are inside the package in a wheel, and at the top of a checkout."""
    packaged = Path(__file__).parent / "migrations"
    return packaged if packaged.is_dir() else Path(__file__).parents[3] / "migrations"
