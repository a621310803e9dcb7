"""`wherein admin`: for whoever runs a firm's server. It works on the database itself."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from wherein.store.users import Users

commands = typer.Typer(help="Look after a firm's server.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="A user, such as ann@example.com.")]


@commands.command()
def migrate() -> None:
    """Bring the database up to this version."""
    _database(migrate=True)
    typer.echo("The database is up to date.", err=True)


@commands.command()
def create_token(
    name: Name, days: Annotated[int, typer.Option(min=1, max=3650, help="Its life.")] = 365
) -> None:
    """Print a new token, this once. The user is added if need be."""
    typer.echo(_users().create_token(name, days))


@commands.command()
def tokens() -> None:
    """List each token's id, user, first day and last day."""
    for token in _users().tokens():
        typer.echo(f"{token.id}\t{token.user}\t{token.created_at:%F}\t{token.expires_at:%F}")


@commands.command()
def revoke_token(token_id: Annotated[str, typer.Argument(help="As `tokens` lists it.")]) -> None:
    """End a token at once."""
    _users().revoke_token(token_id)


@commands.command()
def users() -> None:
    """List each user's name, Entra object id and standing."""
    for user in _users().everyone():
        typer.echo(
            f"{user.name}\t{user.object_id or '-'}\t{'blocked' if user.blocked else 'active'}"
        )


@commands.command()
def change_user(
    name: Name,
    rename: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    object_id: Annotated[str | None, typer.Option(help="Link them to this Entra account.")] = None,
    block: Annotated[bool | None, typer.Option("--block/--unblock")] = None,
) -> None:
    """Rename, link, block or unblock a user."""
    _users().change(name, rename, object_id, block)


@commands.command()
def hand_over(name: Name, successor: Name) -> None:
    """Give all of a user's matters to another."""
    typer.echo(f"Matters handed over: {_users().hand_over(name, successor)}", err=True)


@commands.command()
def audit(
    matter: Annotated[str | None, typer.Option(metavar="ID")] = None,
    user: Annotated[str | None, typer.Option(metavar="NAME")] = None,
) -> None:
    """Print the audit trail as JSON lines, oldest first."""
    from wherein.store.audit import trail

    for entry in trail(_database(), matter, user):
        typer.echo(json.dumps(entry))


def _database(migrate: bool = False) -> "Engine":
    from wherein.settings import load_settings
    from wherein.store.database import open_database

    return open_database(load_settings(), migrate)


def _users() -> "Users":
    from wherein.store.users import Users

    return Users(_database())
