import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from wherein.engines.encoder import SETTING, load_encoder
from wherein.writing.mapping import propose_map

BRIEFS = """\
FIG. 1 shows the device beside a coffee grinder.
FIG. 2 shows the device being charged from a wall socket."""
CLAIM = "1. A device comprising an electrical power cable."


@pytest.fixture
def mapped(drafted):
    return lambda: propose_map(drafted(CLAIM, BRIEFS), [])


def test_meaning_settles_what_words_leave_open(mapped, monkeypatch):
    assert mapped().features[0].proposals[0].figure == "2"
    monkeypatch.setenv(SETTING, "off")
    assert mapped().features[0].proposals[0].figure == "1"
    assert not mapped().notices


def test_any_text_has_a_vector_of_unit_length():
    vectors = load_encoder().encode(["", "a hinge", "\ud800", "pin " * 5000])
    assert (vectors**2).sum(axis=1) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(
    ("files", "cause"),
    [([], "does not hold"), (["model_quantized.onnx", "tokenizer.json"], "cannot be loaded")],
)
def test_a_bad_folder_is_named_and_words_take_over(mapped, monkeypatch, tmp_path, files, cause):
    for name in files:
        (tmp_path / name).write_text("not a model")
    monkeypatch.setenv(SETTING, str(tmp_path))
    [notice] = mapped().notices
    assert cause in notice
    assert str(tmp_path) in notice
    assert notice.endswith("matched to figures by their words alone.")
    assert mapped().features[0].chosen


def test_a_failed_download_is_reported_and_the_map_is_still_made(tmp_path):
    class Blocked(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_error(403)

    draft = tmp_path / "draft.txt"
    draft.write_text(f"BRIEF DESCRIPTION OF THE DRAWINGS\n{BRIEFS}\nCLAIMS\n{CLAIM}")
    with HTTPServer(("127.0.0.1", 0), Blocked) as hub:
        Thread(target=hub.serve_forever, daemon=True).start()
        settings = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HUB_CACHE": str(tmp_path / "empty"),
            "no_proxy": "127.0.0.1",
            SETTING: "",
        }
        command = [sys.executable, "-c", "from wherein.cli.main import main; main()", "map", draft]
        done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
        hub.shutdown()
    assert done.returncode == 0
    assert "could not be downloaded from huggingface.co" in done.stderr
    assert "by their words alone" in done.stderr
    assert "1 feature: 1 drawn, 0 described." in done.stdout
