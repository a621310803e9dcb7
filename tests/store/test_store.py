import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from wherein.draft.model import Component
from wherein.drawings.corrections import Correction, Relabeling
from wherein.drawings.model import Box, DrawnFigure, Reading
from wherein.errors import BadInput
from wherein.store.database import FILE_NAME, open_local
from wherein.store.matters import Document, Matters, NoSuchMatter, StaleVersion
from wherein.store.tables import Base
from wherein.writing.mapping.model import Confirmation, Placement, Wording

SECRET = "flux capacitor"
FIGURE = DrawnFigure(
    "a.pdf",
    "1",
    (Component("10", SECRET),),
    readings=(Reading("10", 0, Box(0.1, 0.1, 0.2, 0.2), 0.5),),
    page=0,
)
CORRECTIONS = (Correction("1", "10", "12", SECRET), Relabeling(None, "2", ("10",)))
CONFIRMATIONS = (Confirmation(Wording(SECRET, "A car", "", 1), (Placement("1", ("10",)),)),)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Ann's 100% ü?"


@pytest.fixture
def engine(home):
    engine = open_local(home)
    yield engine
    engine.dispose()


@pytest.fixture
def matters(engine):
    return Matters(engine)


@pytest.fixture
def matter(matters):
    matter = matters.create(Document("key", f"{SECRET}.docx")).id
    matters.put_drawing(matter, "a.pdf", [FIGURE], {0: SECRET.encode()})
    matters.set_corrections(matter, 2, CORRECTIONS)
    matters.set_confirmations(matter, 3, CONFIRMATIONS)
    matters.dismiss(matter, "abc")
    return matter


def test_the_migrations_match_the_tables(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_a_matter_is_the_same_after_a_restart(home, matter):
    again = Matters(open_local(home)).get(matter)
    assert [drawing.figures for drawing in again.drawings] == [(FIGURE,)]
    assert (again.corrections, again.confirmations) == (CORRECTIONS, CONFIRMATIONS)
    assert again.dismissed == {"abc"}


def test_of_many_writers_at_one_version_only_one_wins(matters, matter):
    def write(numeral):
        try:
            matters.set_corrections(matter, 4, [Correction("1", None, numeral)])
        except StaleVersion:
            return None
        return numeral

    with ThreadPoolExecutor(4) as pool:
        [winner] = filter(None, pool.map(write, "1234"))
    assert matters.get(matter).corrections == (Correction("1", None, winner),)


def test_a_deleted_matter_leaves_nothing_in_the_data_folder(home, matters, matter):
    def on_disk():
        return b"".join(path.read_bytes() for path in home.iterdir())

    assert SECRET.encode() in on_disk()
    matters.delete(matter)
    with pytest.raises(NoSuchMatter):
        matters.get(matter)
    assert SECRET.encode() not in on_disk()
    assert matter.encode() not in on_disk()


def test_a_database_from_a_newer_version_is_refused(home, engine):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(BadInput, match="newer Wherein"):
        open_local(home)


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("not a database" * 100)
    with pytest.raises(BadInput, match=FILE_NAME):
        open_local(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "not a database" * 100
