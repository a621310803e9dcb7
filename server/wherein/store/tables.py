"""The tables. A change here needs a migration."""

from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar
from uuid import uuid4

from sqlalchemy import (
    JSON,
    DateTime,
    Dialect,
    ForeignKey,
    MetaData,
    String,
    Text,
    TypeDecorator,
    UniqueConstraint,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


def now() -> datetime:
    return datetime.now(UTC)


def new_id() -> str:
    return str(uuid4())


class _Moment(TypeDecorator[datetime]):
    """A time in UTC, which SQLite would give back without its zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


def _part_of(table: str, **options: Any) -> Any:
    return mapped_column(ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


Key = Annotated[str, mapped_column(String(36), primary_key=True, default=new_id)]
Created = Annotated[datetime, mapped_column(default=now)]


class Base(DeclarativeBase):
    # SQLite can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )
    type_annotation_map: ClassVar = {datetime: _Moment}


class UserRow(Base):
    __tablename__ = "users"

    id: Mapped[Key]
    name: Mapped[str] = mapped_column(Text, unique=True)
    object_id: Mapped[str | None] = mapped_column(Text, unique=True)  # the issuer's lasting id
    blocked: Mapped[bool] = mapped_column(default=False)


class TokenRow(Base):
    __tablename__ = "tokens"

    id: Mapped[Key]
    user_id: Mapped[str] = _part_of("users")
    digest: Mapped[str] = mapped_column(String(64), unique=True)
    created_at: Mapped[Created]
    expires_at: Mapped[datetime]


class MatterRow(Base):
    __tablename__ = "matters"

    id: Mapped[Key]
    owner_id: Mapped[str] = mapped_column(ForeignKey("users.id"), index=True)
    version: Mapped[int] = mapped_column(default=1)  # of the drawings and the map
    changes: Mapped[int] = mapped_column(default=0)  # of every kind
    document_key: Mapped[str] = mapped_column(String(64))
    document_name: Mapped[str] = mapped_column(Text)
    corrections: Mapped[list[object]] = mapped_column(JSON)
    confirmations: Mapped[list[object]] = mapped_column(JSON)
    created_at: Mapped[Created]


class ShareRow(Base):
    __tablename__ = "shares"

    matter_id: Mapped[str] = _part_of("matters", primary_key=True)
    user_id: Mapped[str] = _part_of("users", primary_key=True, index=True)


class DrawingRow(Base):
    __tablename__ = "drawings"
    __table_args__ = (UniqueConstraint("matter_id", "name"),)

    id: Mapped[Key]
    matter_id: Mapped[str] = _part_of("matters")
    name: Mapped[str] = mapped_column(Text)
    figures: Mapped[list[object]] = mapped_column(JSON)  # as they were read, before corrections
    size: Mapped[int]  # in bytes, with its sheets


class SheetRow(Base):
    __tablename__ = "sheets"

    drawing_id: Mapped[str] = _part_of("drawings", primary_key=True)
    page: Mapped[int] = mapped_column(primary_key=True)
    png: Mapped[bytes]


class DismissalRow(Base):
    __tablename__ = "dismissals"

    matter_id: Mapped[str] = _part_of("matters", primary_key=True)
    fingerprint: Mapped[str] = mapped_column(String(64), primary_key=True)


class JobRow(Base):
    __tablename__ = "jobs"
    __table_args__ = (UniqueConstraint("owner_id", "idempotency_key"),)

    id: Mapped[Key]
    kind: Mapped[str] = mapped_column(String(16))
    owner_id: Mapped[str] = _part_of("users")
    matter_id: Mapped[str | None] = _part_of("matters", index=True)
    idempotency_key: Mapped[str | None] = mapped_column(String(64))
    state: Mapped[str] = mapped_column(String(16))
    done: Mapped[int] = mapped_column(default=0)
    total: Mapped[int] = mapped_column(default=0)
    sheets_done: Mapped[int] = mapped_column(default=0)
    sheets_total: Mapped[int] = mapped_column(default=0)
    error: Mapped[str | None] = mapped_column(Text)
    holder: Mapped[str | None] = mapped_column(String(36))  # the one attempt that may write
    attempts: Mapped[int] = mapped_column(default=0)  # since the last result
    # When it is queued: send it again. Running: take its worker for lost. Ended: erase it.
    due_at: Mapped[datetime] = mapped_column(index=True)
    created_at: Mapped[Created]


class JobInputRow(Base):
    __tablename__ = "job_inputs"

    job_id: Mapped[str] = _part_of("jobs", primary_key=True)
    name: Mapped[str] = mapped_column(String(16), primary_key=True)
    data: Mapped[bytes]


class JobResultRow(Base):
    __tablename__ = "job_results"

    job_id: Mapped[str] = _part_of("jobs", primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    data: Mapped[bytes]


class AuditRow(Base):
    """It has no foreign key to the matter, which it outlives."""

    __tablename__ = "audit"

    id: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[Created]
    user_id: Mapped[str | None] = mapped_column(ForeignKey("users.id"))  # None: an administrator
    action: Mapped[str] = mapped_column(String(32))
    matter_id: Mapped[str | None] = mapped_column(String(36), index=True)
    details: Mapped[dict[str, str | int]] = mapped_column(JSON)
