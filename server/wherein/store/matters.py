"""The matters that one user may see. Any other is, to that user, one that does not exist."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import NoReturn

from cachetools import LRUCache, TTLCache
from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Engine, bindparam, delete, func, select, update
from sqlalchemy.orm import Session, sessionmaker

from wherein.drawings.corrections import Correction, Relabeling
from wherein.drawings.model import DrawnFigure
from wherein.errors import BadInput
from wherein.store.audit import record, record_model_text
from wherein.store.database import for_lookups
from wherein.store.matter import Contents, Document, Drawing, DrawingFile, Heading, Matter
from wherein.store.tables import (
    DismissalRow,
    DrawingRow,
    JobRow,
    MatterRow,
    ShareRow,
    SheetRow,
    UserRow,
    new_id,
)
from wherein.store.users import user_row
from wherein.writing.mapping import Confirmation

MAX_DRAWING_BYTES = 60_000_000  # in one matter, so that its export can always be imported
SECONDS_BETWEEN_READS = 600  # in the audit trail, since every keystroke reads the matter

_FIGURES = TypeAdapter(tuple[DrawnFigure, ...])
_CORRECTIONS = TypeAdapter(tuple[Correction | Relabeling, ...])
_CONFIRMATIONS = TypeAdapter(tuple[Confirmation, ...])


class NoSuchMatter(Exception):
    pass


class NotOwner(Exception):
    pass


class StaleVersion(Exception):
    """The matter was changed after the caller last read it."""


def open_to(user_id: str) -> ColumnElement[bool]:
    shared = select(ShareRow.matter_id).filter_by(user_id=user_id)
    return (MatterRow.owner_id == user_id) | MatterRow.id.in_(shared)


class Matters:
    def __init__(self, engine: Engine, user_id: str) -> None:
        self._transaction = sessionmaker(engine).begin
        self._lookups = for_lookups(engine)
        self._user = user_id
        self._open = open_to(user_id)
        self._changes = select(MatterRow.changes).where(MatterRow.id == bindparam("id"), self._open)
        self._recent: LRUCache[str, tuple[int, Matter]] = LRUCache(4)
        self._recorded: TTLCache[tuple[str, str], bool] = TTLCache(100, SECONDS_BETWEEN_READS)
        self._lock = Lock()

    def get(self, matter_id: str) -> Matter:
        """One small query while the matter stays the same, which also asks who may see it."""
        with self._lookups.connect() as connection:
            changes = connection.scalar(self._changes, {"id": matter_id})
        if changes is None:
            self._refuse(matter_id)
        with self._lock:
            known = self._recent.get(matter_id)
        if known is None or known[0] != changes:
            with self._transaction() as session:
                known = changes, _matter(session, matter_id)
            with self._lock:
                self._recent[matter_id] = known
        self._record_seldom("read", matter_id)
        return known[1]

    def headings(self) -> list[Heading]:
        query = select(MatterRow).where(self._open).order_by(MatterRow.created_at.desc())
        with self._transaction() as session:
            return [_heading(session, row) for row in session.scalars(query).all()]

    def sheet(self, matter_id: str, drawing_id: str, page: int) -> bytes | None:
        self.get(matter_id)
        query = select(SheetRow.png).filter_by(drawing_id=drawing_id, page=page)
        with self._transaction() as session:
            return session.scalar(query.join(DrawingRow).filter_by(matter_id=matter_id))

    def export(self, matter_id: str, action: str = "exported") -> Contents:
        with self._changing(matter_id, action) as (session, _row):  # so that nobody else is
            matter = _matter(session, matter_id)
            return Contents(
                format="wherein-matter-1",
                document=matter.document,
                drawings=tuple(_with_sheets(session, drawing) for drawing in matter.drawings),
                corrections=matter.corrections,
                confirmations=matter.confirmations,
                dismissed=tuple(sorted(matter.dismissed)),
            )

    def create(self, document: Document, copy_of: str | None = None) -> Matter:
        if copy_of is None:
            return self._add(Contents(format="wherein-matter-1", document=document), "created")
        contents = self.export(copy_of, "copied").model_copy(update={"document": document})
        return self._add(contents, "created", copy_of=copy_of)

    def import_(self, contents: Contents) -> Matter:
        return self._add(contents, "imported")

    def move(self, matter_id: str, document: Document) -> None:
        with self._changing(matter_id, "moved") as (_session, row):
            row.document_key, row.document_name = document.key, document.name

    def delete(self, matter_id: str) -> None:
        with self._changing(matter_id, "deleted") as (session, row):
            self._must_own(row)
            session.delete(row)
        with self._lock:
            self._recent.pop(matter_id, None)

    def share(self, matter_id: str, name: str) -> None:
        with self._changing(matter_id, "shared", to=name.lower()) as (session, row):
            self._must_own(row)
            session.merge(ShareRow(matter_id=matter_id, user_id=user_row(session, name).id))

    def unshare(self, matter_id: str, name: str) -> None:
        """The colleague's jobs go too, since their results are the matter's."""
        with self._changing(matter_id, "unshared", to=name.lower()) as (session, row):
            self._must_own(row)
            user_id = user_row(session, name).id
            session.execute(delete(ShareRow).filter_by(matter_id=matter_id, user_id=user_id))
            if user_id != self._user:
                session.execute(delete(JobRow).filter_by(matter_id=matter_id, owner_id=user_id))

    def put_drawing(self, matter_id: str, drawing: DrawingFile) -> None:
        """Add a file, or replace the one of that name."""
        with self._changing(matter_id, "added-drawing") as (session, row):
            row.version += 1
            _put_drawing(session, matter_id, drawing)

    def remove_drawing(self, matter_id: str, drawing_id: str) -> None:
        with self._changing(matter_id, "removed-drawing") as (session, row):
            row.version += 1
            session.execute(delete(DrawingRow).filter_by(matter_id=matter_id, id=drawing_id))

    def set_corrections(
        self, matter_id: str, version: int, corrections: Iterable[Correction | Relabeling]
    ) -> None:
        with self._changing(matter_id, "corrected-drawings") as (_session, row):
            _advance(row, version)
            row.corrections = _CORRECTIONS.dump_python(tuple(corrections), mode="json")

    def set_confirmations(
        self, matter_id: str, version: int, confirmations: Iterable[Confirmation]
    ) -> None:
        with self._changing(matter_id, "changed-map") as (_session, row):
            _advance(row, version)
            row.confirmations = _CONFIRMATIONS.dump_python(tuple(confirmations), mode="json")

    def dismiss(self, matter_id: str, fingerprint: str) -> None:
        with self._changing(matter_id, "dismissed-finding") as (session, _row):
            session.merge(DismissalRow(matter_id=matter_id, fingerprint=fingerprint))

    def restore(self, matter_id: str, fingerprint: str) -> None:
        with self._changing(matter_id, "restored-finding") as (session, _row):
            session.execute(
                delete(DismissalRow).filter_by(matter_id=matter_id, fingerprint=fingerprint)
            )

    def record_model_text(self, matter_id: str | None, text: str) -> None:
        with self._transaction() as session:
            record_model_text(session, self._user, matter_id, text)

    def _add(self, contents: Contents, action: str, **details: str) -> Matter:
        matter_id = new_id()
        with self._transaction() as session:
            session.add(
                MatterRow(
                    id=matter_id,
                    owner_id=self._user,
                    document_key=contents.document.key,
                    document_name=contents.document.name,
                    corrections=_CORRECTIONS.dump_python(contents.corrections, mode="json"),
                    confirmations=_CONFIRMATIONS.dump_python(contents.confirmations, mode="json"),
                )
            )
            session.flush()
            for drawing in contents.drawings:
                _put_drawing(session, matter_id, drawing)
            for fingerprint in set(contents.dismissed):
                session.add(DismissalRow(matter_id=matter_id, fingerprint=fingerprint))
            record(session, self._user, action, matter_id, **details)
            return _matter(session, matter_id)

    @contextmanager
    def _changing(
        self, matter_id: str, action: str, **details: str
    ) -> Iterator[tuple[Session, MatterRow]]:
        """Its first statement writes, so a second writer waits and then sees the first's work."""
        claim = update(MatterRow).where(MatterRow.id == matter_id, self._open)
        with self._transaction() as session:
            claim = claim.values(changes=MatterRow.changes + 1)
            if session.connection().execute(claim).rowcount:
                record(session, self._user, action, matter_id, **details)
                yield session, session.get_one(MatterRow, matter_id)
                return
        self._refuse(matter_id)

    def _must_own(self, row: MatterRow) -> None:
        if row.owner_id != self._user:
            raise NotOwner

    def _refuse(self, matter_id: str) -> NoReturn:
        with self._transaction() as session:
            exists = session.scalar(select(MatterRow.id).filter_by(id=matter_id))
        if exists:
            self._record_seldom("was-refused", matter_id)
        raise NoSuchMatter

    def _record_seldom(self, action: str, matter_id: str) -> None:
        with self._lock:
            if (action, matter_id) not in self._recorded:
                with self._transaction() as session:
                    record(session, self._user, action, matter_id)
                self._recorded[action, matter_id] = True


def _advance(row: MatterRow, expected: int) -> None:
    if row.version != expected:
        raise StaleVersion
    row.version += 1


def _heading(session: Session, row: MatterRow) -> Heading:
    colleagues = select(UserRow.name).join(ShareRow).filter_by(matter_id=row.id)
    return Heading(
        row.id,
        Document(row.document_key, row.document_name),
        session.get_one(UserRow, row.owner_id).name,
        tuple(sorted(session.scalars(colleagues))),
    )


def _matter(session: Session, matter_id: str) -> Matter:
    row = session.get(MatterRow, matter_id)
    if row is None:
        raise NoSuchMatter
    drawings = session.scalars(select(DrawingRow).filter_by(matter_id=matter_id)).all()
    dismissed = select(DismissalRow.fingerprint).filter_by(matter_id=matter_id)
    return Matter(
        **vars(_heading(session, row)),
        version=row.version,
        drawings=tuple(
            Drawing(drawing.id, drawing.name, _FIGURES.validate_python(drawing.figures))
            for drawing in sorted(drawings, key=lambda d: d.name)  # each database has its own order
        ),
        corrections=_CORRECTIONS.validate_python(row.corrections),
        confirmations=_CONFIRMATIONS.validate_python(row.confirmations),
        dismissed=frozenset(session.scalars(dismissed)),
    )


def _with_sheets(session: Session, drawing: Drawing) -> DrawingFile:
    query = select(SheetRow).filter_by(drawing_id=drawing.id).order_by(SheetRow.page)
    sheets = {sheet.page: sheet.png for sheet in session.scalars(query)}
    return DrawingFile(name=drawing.name, figures=drawing.figures, sheets=sheets)


def _put_drawing(session: Session, matter_id: str, drawing: DrawingFile) -> None:
    session.execute(delete(DrawingRow).filter_by(matter_id=matter_id, name=drawing.name))
    size = len(_FIGURES.dump_json(drawing.figures)) + sum(map(len, drawing.sheets.values()))
    others = session.scalar(select(func.sum(DrawingRow.size)).filter_by(matter_id=matter_id))
    if size + (others or 0) > MAX_DRAWING_BYTES:
        limit = MAX_DRAWING_BYTES // 10**6
        raise BadInput(f"the matter's drawings would take more than {limit} MB. Remove some")
    figures = _FIGURES.dump_python(drawing.figures, mode="json")
    row = DrawingRow(matter_id=matter_id, name=drawing.name, figures=figures, size=size)
    session.add(row)
    session.flush()
    session.add_all(
        SheetRow(drawing_id=row.id, page=p, png=png) for p, png in drawing.sheets.items()
    )
