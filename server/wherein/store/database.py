"""Opens the database, and brings it up to date."""

from pathlib import Path
from sqlite3 import Connection

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError

from wherein.errors import BadInput
from wherein.home import private_folder, write_private
from wherein.settings import Settings, firm_extra

FILE_NAME = "wherein.db"


def open_database(settings: Settings, migrate: bool = False) -> Engine:
    """SQLite is always migrated. PostgreSQL has many users, and is migrated only when asked."""
    engine = connect(settings)
    place = "WHEREIN_DATABASE_URL" if settings.database_url else str(settings.home / FILE_NAME)
    config = Config()
    config.set_main_option("script_location", str(_migrations()).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    try:
        with engine.begin() as connection:
            current = MigrationContext.configure(connection).get_current_revision()
            if current and current not in known:
                raise BadInput(f"{place}: a newer Wherein wrote this database; upgrade Wherein")
            if current != known[0]:
                if settings.database_url and not migrate:
                    raise BadInput(f"{place}: the database is behind; run `wherein admin migrate`")
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
    except DBAPIError as error:
        raise BadInput(f"{place}: {str(error.orig).splitlines()[0]}") from None
    return engine


def connect(settings: Settings) -> Engine:
    # Without `hide_parameters` an error would quote them, and they hold claim text.
    if settings.database_url:
        url = make_url(settings.database_url.get_secret_value())
        with firm_extra():
            return create_engine(
                url.set(drivername="postgresql+psycopg"),
                hide_parameters=True,
                pool_pre_ping=True,  # A restart of the database then costs no request.
                pool_size=10,
                pool_timeout=10,
                connect_args={"connect_timeout": 5, "tcp_user_timeout": 30_000},
            )
    path = private_folder(settings.home) / FILE_NAME
    if not path.exists():
        write_private(path, b"")
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 30})
    event.listen(engine, "connect", _configure_sqlite)
    return engine


def for_lookups(engine: Engine) -> Engine:
    """For a lone query on the path of every keystroke, which then needs no BEGIN and ROLLBACK."""
    if engine.dialect.name == "sqlite":
        return engine
    return engine.execution_options(isolation_level="AUTOCOMMIT")


def _configure_sqlite(connection: Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    # A deleted matter is overwritten. The default journal, unlike a write-ahead log, keeps no copy.
    connection.execute("PRAGMA secure_delete = ON")


def _migrations() -> Path:
    """They are inside the package in a wheel, and at the top of a checkout."""
    packaged = Path(__file__).parent / "migrations"
    return packaged if packaged.is_dir() else Path(__file__).parents[3] / "migrations"
