"""Users, and the tokens that an administrator makes for them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256
from secrets import token_urlsafe

from sqlalchemy import Engine, bindparam, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session, sessionmaker

from wherein.errors import BadInput
from wherein.store.audit import record
from wherein.store.database import for_lookups
from wherein.store.tables import MatterRow, TokenRow, UserRow, now

TOKEN_PREFIX = "wherein_"
NAME_PATTERN = r"^[^\s/\x00-\x1f]{1,254}$"

_USERS = select(UserRow.id, UserRow.name, UserRow.object_id, UserRow.blocked)
_BY_OBJECT_ID = _USERS.where(UserRow.object_id == bindparam("object_id"))
_BY_TOKEN = _USERS.join(TokenRow).where(
    TokenRow.digest == bindparam("digest"), TokenRow.expires_at > bindparam("now")
)


class NoSuchUser(BadInput):
    def __init__(self) -> None:
        super().__init__("There is no such user. A user exists once they have signed in.")


@dataclass(frozen=True)
class User:
    id: str
    name: str
    object_id: str | None
    blocked: bool


@dataclass(frozen=True)
class Token:
    id: str
    user: str
    created_at: datetime
    expires_at: datetime


class Users:
    def __init__(self, engine: Engine) -> None:
        self._transaction = sessionmaker(engine).begin
        self._lookups = for_lookups(engine)

    def with_token(self, token: str) -> User | None:
        with self._lookups.connect() as connection:
            row = connection.execute(_BY_TOKEN, {"digest": _digest(token), "now": now()}).first()
        return User(*row) if row else None

    def signed_in(self, object_id: str, name: str) -> User | None:
        """The issuer's user, who is added on first sight. None if another account has the name.

        A name can pass to someone else, so it never leads to an account.
        """
        if user := self._with_object_id(object_id):
            return user
        with suppress(IntegrityError), self._transaction() as session:
            session.add(UserRow(name=_name(name), object_id=object_id))
        return self._with_object_id(object_id)

    def _with_object_id(self, object_id: str) -> User | None:
        with self._lookups.connect() as connection:
            row = connection.execute(_BY_OBJECT_ID, {"object_id": object_id}).first()
        return User(*row) if row else None

    def named(self, name: str) -> User:
        """Added if there is none."""
        with suppress(IntegrityError), self._transaction() as session:
            session.add(UserRow(name=_name(name)))
        with self._transaction() as session:
            return User(*session.execute(_USERS.where(UserRow.name == _name(name))).one())

    def everyone(self) -> list[User]:
        with self._transaction() as session:
            return [User(*row) for row in session.execute(_USERS.order_by(UserRow.name))]

    def change(
        self,
        name: str,
        new_name: str | None = None,
        object_id: str | None = None,
        blocked: bool | None = None,
    ) -> None:
        try:
            with self._transaction() as session:
                row = user_row(session, name)
                row.name = _name(new_name or row.name)
                row.object_id = object_id or row.object_id
                row.blocked = row.blocked if blocked is None else blocked
                details = {"name": row.name, "object_id": row.object_id or ""}
                record(session, None, "changed-user", None, of=name, blocked=row.blocked, **details)
        except IntegrityError:
            raise BadInput("another user has that name or object id") from None

    def hand_over(self, name: str, successor: str) -> int:
        """Give all of one user's matters to another, and say how many there were."""
        with self._transaction() as session:
            leaver, heir = user_row(session, name), user_row(session, successor)
            matters = session.scalars(select(MatterRow).filter_by(owner_id=leaver.id)).all()
            for matter in matters:
                matter.owner_id, matter.changes = heir.id, MatterRow.changes + 1
                record(session, None, "handed-over", matter.id, to=heir.name)
        return len(matters)

    def create_token(self, name: str, days: int) -> str:
        token, user = TOKEN_PREFIX + token_urlsafe(32), self.named(name)
        row = TokenRow(user_id=user.id, digest=_digest(token), expires_at=now() + timedelta(days))
        with self._transaction() as session:
            session.add(row)
            session.flush()
            record(session, None, "created-token", None, token=row.id, of=user.name)
        return token

    def tokens(self) -> list[Token]:
        query = select(TokenRow.id, UserRow.name, TokenRow.created_at, TokenRow.expires_at)
        with self._transaction() as session:
            rows = session.execute(query.join(UserRow).order_by(UserRow.name, TokenRow.created_at))
            return [Token(*row) for row in rows]

    def revoke_token(self, token_id: str) -> None:
        with self._transaction() as session:
            row = session.get(TokenRow, token_id)
            if row is None:
                raise BadInput("there is no such token; `wherein admin tokens` lists their ids")
            session.delete(row)
            record(session, None, "revoked-token", None, token=token_id)


def user_row(session: Session, name: str) -> UserRow:
    row = session.scalar(select(UserRow).filter_by(name=name.lower()))
    if row is None:
        raise NoSuchUser
    return row


def _name(name: str) -> str:
    if not re.fullmatch(NAME_PATTERN, name):
        raise BadInput("a user's name is like ann@example.com, without spaces or slashes")
    return name.lower()


def _digest(token: str) -> str:
    """A token has 256 random bits, so a slow hash would add nothing."""
    return sha256(token.encode()).hexdigest()
