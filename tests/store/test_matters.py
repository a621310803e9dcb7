from concurrent.futures import ThreadPoolExecutor

import pytest

from wherein.draft.model import Component
from wherein.drawings.corrections import Correction, Relabeling
from wherein.drawings.model import Box, DrawnFigure, Reading
from wherein.errors import BadInput
from wherein.store import matters as module
from wherein.store.audit import trail
from wherein.store.database import open_database
from wherein.store.jobs import Jobs, Kind
from wherein.store.leases import Leases
from wherein.store.matter import Document, DrawingFile
from wherein.store.matters import Matters, NoSuchMatter, StaleVersion
from wherein.store.tables import Base
from wherein.store.users import Users
from wherein.writing.mapping.model import Confirmation, Placement, Wording

SECRET = "flux capacitor"
FIGURE = DrawnFigure(
    "a.pdf",
    "1",
    (Component("10", SECRET),),
    readings=(Reading("10", 0, Box(0.1, 0.1, 0.2, 0.2), 0.5),),
    page=0,
)
DRAWING = DrawingFile(name="a.pdf", figures=(FIGURE,), sheets={0: SECRET.encode()})
CORRECTIONS = (Correction("1", "10", "12", SECRET), Relabeling(None, "2", ("10",)))
CONFIRMATIONS = (Confirmation(Wording(SECRET, "A\0car", "", 1), (Placement("1", ("10",)),)),)


@pytest.fixture
def matter(engine, ann, matters):
    """With a row in every table that can hold a part of it."""
    matter = matters.create(Document("key", f"{SECRET}.docx")).id
    matters.put_drawing(matter, DRAWING)
    matters.set_corrections(matter, 2, CORRECTIONS)
    matters.set_confirmations(matter, 3, CONFIRMATIONS)
    matters.dismiss(matter, "abc")
    matters.share(matter, Users(engine).named("bob").name)
    job = Jobs(engine, ann).add(Kind.DESCRIPTION, matter, {"request": SECRET.encode()})
    Leases(engine, 60).take(job.id).save(SECRET.encode(), model_text=SECRET)
    return matter


def filled_tables(engine):
    with engine.connect() as connection:
        tables = Base.metadata.tables.items()
        return {name for name, table in tables if connection.execute(table.select()).first()}


def test_a_matter_is_the_same_after_a_restart(settings, ann, matter):
    again = Matters(open_database(settings), ann).get(matter)
    assert [drawing.figures for drawing in again.drawings] == [(FIGURE,)]
    assert (again.corrections, again.confirmations) == (CORRECTIONS, CONFIRMATIONS)
    assert (again.dismissed, again.shared_with) == ({"abc"}, ("bob",))


def test_a_change_by_another_process_is_seen_at_once(engine, ann, matters, matter):
    assert matters.get(matter).dismissed == {"abc"}
    Matters(engine, ann).restore(matter, "abc")
    assert matters.get(matter).dismissed == set()


def test_of_many_writers_at_one_version_only_one_wins(matters, matter):
    def write(numeral):
        try:
            matters.set_corrections(matter, 4, [Correction("1", None, numeral)])
        except StaleVersion:
            return None
        return numeral

    with ThreadPoolExecutor(8) as pool:
        [winner] = filter(None, pool.map(write, "12345678"))
    assert matters.get(matter).corrections == (Correction("1", None, winner),)


def test_a_matter_cannot_outgrow_what_can_be_imported(matters, matter, monkeypatch):
    monkeypatch.setattr(module, "MAX_DRAWING_BYTES", 1000)
    before = matters.export(matter)
    with pytest.raises(BadInput, match="more than"):
        matters.put_drawing(matter, DRAWING.model_copy(update={"sheets": {0: bytes(1000)}}))
    assert matters.export(matter) == before


def test_a_deleted_matter_leaves_only_its_trail(engine, matters, matter):
    assert filled_tables(engine) == set(Base.metadata.tables) - {"tokens"}
    matters.delete(matter)
    with pytest.raises(NoSuchMatter):
        matters.get(matter)
    assert filled_tables(engine) == {"users", "audit"}
    entries = list(trail(engine, matter))
    assert (entries[0]["action"], entries[-1]["action"]) == ("created", "deleted")
    assert SECRET not in str(entries)


@pytest.mark.parametrize("settings", ["sqlite"], indirect=True)
def test_a_deleted_matter_is_overwritten_on_a_laptop(settings, matters, matter):
    def on_disk():
        return b"".join(path.read_bytes() for path in settings.home.iterdir())

    assert SECRET.encode() in on_disk()
    matters.delete(matter)
    assert SECRET.encode() not in on_disk()


@pytest.mark.parametrize("settings", ["postgresql"], indirect=True)
def test_a_backup_restores_everything(postgresql, engine, ann, matters, matter):
    token, before = Users(engine).create_token("ann", 1), matters.export(matter)
    backup = postgresql.postgresql("pg_dump", "--format=custom", "wherein")
    postgresql.postgresql("dropdb", "--force", "wherein")
    postgresql.postgresql("createdb", "wherein")
    postgresql.postgresql("pg_restore", "--single-transaction", "-d", "wherein", given=backup)
    assert Users(engine).with_token(token).id == ann
    assert Matters(engine, ann).export(matter) == before
    assert filled_tables(engine) == set(Base.metadata.tables)
