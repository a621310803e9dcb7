import json

import pytest
import typer
from typer.testing import CliRunner

from models.corpus import read_records
from models.generator import pair
from tests.training.patents import RECORD


@pytest.fixture(scope="session")
def step():
    """Runs a step's command, and gives what it printed."""

    def run(module, *arguments, code=0):
        app = getattr(module, "app", None) or typer.Typer()
        if not app.registered_commands:
            app.command()(module.main)
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.stdout if code == 0 else result.output

    return run


@pytest.fixture(scope="session")
def paired(step, tmp_path_factory):
    folder = tmp_path_factory.mktemp("paired")
    (folder / "one.jsonl").write_text(json.dumps(RECORD))
    step(pair, folder / "one.jsonl", "--out", folder / "paired.jsonl")
    return folder / "paired.jsonl"


@pytest.fixture
def patent(paired):
    return next(read_records([paired]))
