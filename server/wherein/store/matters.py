"""A matter: the drawings, the map and the dismissals that belong to one document."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from uuid import uuid4

from pydantic import TypeAdapter
from sqlalchemy import Engine, delete, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session, sessionmaker

from wherein.drawings.corrections import Correction, Relabeling
from wherein.drawings.model import DrawnFigure
from wherein.store.tables import DismissalRow, DrawingRow, MatterRow, SheetRow
from wherein.writing.mapping import Confirmation

_FIGURES = TypeAdapter(tuple[DrawnFigure, ...])
_CORRECTIONS = TypeAdapter(tuple[Correction | Relabeling, ...])
_CONFIRMATIONS = TypeAdapter(tuple[Confirmation, ...])


class NoSuchMatter(Exception):
    pass


class StaleVersion(Exception):
    """The matter was changed after the caller last read it."""


@dataclass(frozen=True)
class Document:
    """The file that a matter belongs to. A copy of the file has the same id but another key."""

    key: str
    name: str


@dataclass(frozen=True)
class Drawing:
    id: str
    name: str
    figures: tuple[DrawnFigure, ...]


@dataclass(frozen=True)
class Matter:
    id: str
    version: int
    document: Document
    drawings: tuple[Drawing, ...]
    corrections: tuple[Correction | Relabeling, ...]
    confirmations: tuple[Confirmation, ...]
    dismissed: frozenset[str]


class Matters:
    def __init__(self, engine: Engine) -> None:
        self._transaction = sessionmaker(engine).begin

    def create(self, document: Document, copy_of: str | None = None) -> Matter:
        matter_id = str(uuid4())
        with self._transaction() as session:
            original = _row(session, copy_of) if copy_of else None
            session.add(
                MatterRow(
                    id=matter_id,
                    version=1,
                    document_key=document.key,
                    document_name=document.name,
                    corrections=original.corrections if original else [],
                    confirmations=original.confirmations if original else [],
                )
            )
            session.flush()
            if original:
                _copy_contents(session, original.id, matter_id)
        return self.get(matter_id)

    def get(self, matter_id: str) -> Matter:
        with self._transaction() as session:
            row = _row(session, matter_id)
            drawings = tuple(
                Drawing(drawing.id, drawing.name, _FIGURES.validate_python(drawing.figures))
                for drawing in _drawings(session, matter_id)
            )
            return Matter(
                row.id,
                row.version,
                Document(row.document_key, row.document_name),
                drawings,
                _CORRECTIONS.validate_python(row.corrections),
                _CONFIRMATIONS.validate_python(row.confirmations),
                frozenset(_dismissed(session, matter_id)),
            )

    def move(self, matter_id: str, document: Document) -> None:
        with self._transaction() as session:
            row = _row(session, matter_id)
            row.document_key, row.document_name = document.key, document.name

    def delete(self, matter_id: str) -> None:
        with self._transaction() as session:
            session.delete(_row(session, matter_id))

    def put_drawing(
        self, matter_id: str, name: str, figures: Sequence[DrawnFigure], sheets: Mapping[int, bytes]
    ) -> None:
        """Add a file, or replace the one of that name."""
        with self._transaction() as session:
            _advance(session, matter_id)
            session.execute(delete(DrawingRow).filter_by(matter_id=matter_id, name=name))
            stored = _FIGURES.dump_python(tuple(figures), mode="json")
            _add_drawing(session, matter_id, name, stored, sheets.items())

    def remove_drawing(self, matter_id: str, drawing_id: str) -> None:
        with self._transaction() as session:
            _advance(session, matter_id)
            session.execute(delete(DrawingRow).filter_by(matter_id=matter_id, id=drawing_id))

    def sheet(self, matter_id: str, drawing_id: str, page: int) -> bytes | None:
        query = select(SheetRow.png).filter_by(drawing_id=drawing_id, page=page)
        with self._transaction() as session:
            return session.scalar(query.join(DrawingRow).filter_by(matter_id=matter_id))

    def set_corrections(
        self, matter_id: str, version: int, corrections: Iterable[Correction | Relabeling]
    ) -> None:
        stored = _CORRECTIONS.dump_python(tuple(corrections), mode="json")
        with self._transaction() as session:
            _advance(session, matter_id, version)
            _row(session, matter_id).corrections = stored

    def set_confirmations(
        self, matter_id: str, version: int, confirmations: Iterable[Confirmation]
    ) -> None:
        stored = _CONFIRMATIONS.dump_python(tuple(confirmations), mode="json")
        with self._transaction() as session:
            _advance(session, matter_id, version)
            _row(session, matter_id).confirmations = stored

    def dismiss(self, matter_id: str, fingerprint: str) -> None:
        with suppress(IntegrityError), self._transaction() as session:  # dismissed already
            _row(session, matter_id)
            session.add(DismissalRow(matter_id=matter_id, fingerprint=fingerprint))

    def restore(self, matter_id: str, fingerprint: str) -> None:
        with self._transaction() as session:
            _row(session, matter_id)
            session.execute(
                delete(DismissalRow).filter_by(matter_id=matter_id, fingerprint=fingerprint)
            )


def _row(session: Session, matter_id: str) -> MatterRow:
    row = session.get(MatterRow, matter_id)
    if row is None:
        raise NoSuchMatter
    return row


def _advance(session: Session, matter_id: str, expected: int | None = None) -> None:
    """One statement both compares and writes, so that of two writers only one can win."""
    statement = update(MatterRow).filter_by(id=matter_id).values(version=MatterRow.version + 1)
    if expected is not None:
        statement = statement.filter_by(version=expected)
    if session.connection().execute(statement).rowcount == 0:
        _row(session, matter_id)
        raise StaleVersion


def _drawings(session: Session, matter_id: str) -> Sequence[DrawingRow]:
    query = select(DrawingRow).filter_by(matter_id=matter_id).order_by(DrawingRow.name)
    return session.scalars(query).all()


def _dismissed(session: Session, matter_id: str) -> Sequence[str]:
    return session.scalars(select(DismissalRow.fingerprint).filter_by(matter_id=matter_id)).all()


def _add_drawing(
    session: Session,
    matter_id: str,
    name: str,
    figures: list[object],
    sheets: Iterable[tuple[int, bytes]],
) -> None:
    drawing = DrawingRow(id=str(uuid4()), matter_id=matter_id, name=name, figures=figures)
    session.add(drawing)
    session.flush()
    session.add_all(SheetRow(drawing_id=drawing.id, page=page, png=png) for page, png in sheets)


def _copy_contents(session: Session, source: str, target: str) -> None:
    for drawing in _drawings(session, source):
        sheets = session.scalars(select(SheetRow).filter_by(drawing_id=drawing.id))
        pictures = [(sheet.page, sheet.png) for sheet in sheets]
        _add_drawing(session, target, drawing.name, drawing.figures, pictures)
    for fingerprint in _dismissed(session, source):
        session.add(DismissalRow(matter_id=target, fingerprint=fingerprint))
