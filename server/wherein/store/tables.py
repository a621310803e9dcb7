"""The tables. A change here needs a migration."""

from datetime import datetime

from sqlalchemy import JSON, DateTime, ForeignKey, MetaData, String, Text, UniqueConstraint, func
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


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


class MatterRow(Base):
    __tablename__ = "matters"

    id: Mapped[str] = mapped_column(String(36), primary_key=True)
    version: Mapped[int]
    document_key: Mapped[str] = mapped_column(String(64))
    document_name: Mapped[str] = mapped_column(Text)
    corrections: Mapped[list[object]] = mapped_column(JSON)
    confirmations: Mapped[list[object]] = mapped_column(JSON)
    created_at: Mapped[datetime] = mapped_column(DateTime(timezone=True), server_default=func.now())


class DrawingRow(Base):
    __tablename__ = "drawings"
    __table_args__ = (UniqueConstraint("matter_id", "name"),)

    id: Mapped[str] = mapped_column(String(36), primary_key=True)
    matter_id: Mapped[str] = mapped_column(ForeignKey("matters.id", ondelete="CASCADE"))
    name: Mapped[str] = mapped_column(Text)
    figures: Mapped[list[object]] = mapped_column(JSON)  # as they were read, before corrections


class SheetRow(Base):
    __tablename__ = "sheets"

    drawing_id: Mapped[str] = mapped_column(
        ForeignKey("drawings.id", ondelete="CASCADE"), primary_key=True
    )
    page: Mapped[int] = mapped_column(primary_key=True)
    png: Mapped[bytes]


class DismissalRow(Base):
    __tablename__ = "dismissals"

    matter_id: Mapped[str] = mapped_column(
        ForeignKey("matters.id", ondelete="CASCADE"), primary_key=True
    )
    fingerprint: Mapped[str] = mapped_column(String(64), primary_key=True)
