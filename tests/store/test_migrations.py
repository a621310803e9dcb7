import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from pydantic import SecretStr

from deploy.rehearsal import ROOT
from wherein.errors import BadInput
from wherein.store.database import FILE_NAME, open_database
from wherein.store.tables import Base


def test_the_migrations_match_the_tables(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_a_wheel_migrates_postgresql_and_nothing_starts_before_it_has(postgresql, tmp_path):
    postgresql.postgresql("createdb", "fresh")
    url = postgresql.environment()["WHEREIN_DATABASE_URL"].removesuffix("wherein") + "fresh"
    settings = postgresql.settings().model_copy(update={"database_url": SecretStr(url)})
    with pytest.raises(BadInput, match="wherein admin migrate"):
        open_database(settings)
    env = os.environ | {"PYTHONPATH": str(installed(tmp_path)), "WHEREIN_DATABASE_URL": url}
    script = "from wherein.cli import main; print(main.__file__); main.main()"
    command = [sys.executable, "-c", script, "admin", "migrate"]
    assert str(tmp_path) in subprocess.check_output(command, env=env, text=True)
    open_database(settings).dispose()


def installed(folder):
    """A wheel, unpacked. It is built as from a source release, whose pane needs no building."""
    source = folder / "source"
    for name in ("server", "migrations"):
        lean = shutil.ignore_patterns("__pycache__", "*.onnx", "static", "tagger")
        shutil.copytree(ROOT / name, source / name, ignore=lean)
    for name in ("pyproject.toml", "hatch_build.py", "README.md"):
        shutil.copy(ROOT / name, source)
    (source / "server/wherein/api/static").mkdir()
    (source / "server/wherein/api/static/index.html").touch()
    (source / "PKG-INFO").write_text("Metadata-Version: 2.4\nName: wherein\nVersion: 0\n")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True
    )
    with ZipFile(next((source / "dist").iterdir())) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def test_a_database_from_a_newer_version_is_refused(laptop):
    with open_database(laptop).begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(BadInput, match="newer Wherein"):
        open_database(laptop)


def test_a_damaged_database_is_named_and_left_alone(laptop):
    laptop.home.mkdir()
    (laptop.home / FILE_NAME).write_text("not a database" * 100)
    with pytest.raises(BadInput, match=FILE_NAME):
        open_database(laptop)
    assert (laptop.home / FILE_NAME).read_text() == "not a database" * 100


def test_a_wrong_password_gets_one_line_that_does_not_hold_it(postgresql):
    url = f"postgresql://wherein:hunter2@127.0.0.1:{postgresql.ports['postgres']}/wherein"
    with pytest.raises(BadInput, match="password authentication failed") as raised:
        open_database(postgresql.settings().model_copy(update={"database_url": SecretStr(url)}))
    assert "hunter2" not in str(raised.value)
    assert "\n" not in str(raised.value)
