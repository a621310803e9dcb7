"""Runs the migrations on the server's connection, or on the database that `-x url=...` names."""

from alembic import context
from sqlalchemy import Connection, create_engine

from wherein.store.tables import Base


def migrate(connection: Connection) -> None:
    # SQLite alters a table by copying it, which is what a batch does.
    context.configure(connection=connection, target_metadata=Base.metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


if given := context.config.attributes.get("connection"):
    migrate(given)
else:
    with create_engine(context.get_x_argument(as_dictionary=True)["url"]).begin() as opened:
        migrate(opened)
