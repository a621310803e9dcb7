import sys

import pytest

from wherein.cli.main import main


@pytest.fixture
def wherein(monkeypatch, capsys, tmp_path):
    """Runs the command, and gives its exit code and what it printed."""
    monkeypatch.setenv("WHEREIN_HOME", str(tmp_path))

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["wherein", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run
