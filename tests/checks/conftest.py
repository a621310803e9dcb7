import subprocess
import sys

import pytest
from typer.testing import CliRunner

from wherein.cli.main import app


@pytest.fixture
def wherein():
    """Runs the command in this process, so the tagger loads once. BadInput is raised as it is."""

    def run(*arguments):
        return CliRunner().invoke(app, [str(each) for each in arguments], catch_exceptions=False)

    return run


@pytest.fixture
def wherein_process():
    def run(*arguments):
        program = [sys.executable, "-c", "from wherein.cli.main import main; main()"]
        return subprocess.run([*program, *map(str, arguments)], capture_output=True, text=True)

    return run


@pytest.fixture
def saved(tmp_path):
    def save(text, name="draft.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save
