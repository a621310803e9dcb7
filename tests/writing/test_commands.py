import json
import shutil
import subprocess
import sys
from pathlib import Path

import docx
import pytest
from typer.testing import CliRunner

from wherein.cli.main import app
from wherein.errors import BadInput

EXAMPLES = Path(__file__).parents[2] / "examples"
DRAWINGS = [f"--drawings={EXAMPLES / name}" for name in ("planter.drawio", "planter-parts.csv")]


def wherein(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, **options)


def paragraphs(path):
    return [paragraph.text for paragraph in docx.Document(path).paragraphs]


@pytest.fixture
def planter(tmp_path):
    document = docx.Document()
    for line in (EXAMPLES / "planter.txt").read_text(encoding="utf-8").splitlines():
        document.add_paragraph(line)
    document.save(tmp_path / "planter.docx")
    return tmp_path / "planter.docx"


def test_draft_keeps_the_document_and_adds_its_description(planter, tmp_path):
    original = planter.read_bytes()
    result = wherein("draft", planter, *DRAWINGS, "-o", tmp_path / "out.docx", "--bold-numerals")
    before, after = paragraphs(planter), paragraphs(tmp_path / "out.docx")
    remaining = iter(after)
    assert all(text in remaining for text in before)
    assert planter.read_bytes() == original
    added = [text for text in after if text not in before]
    assert added[0].startswith("[0006] FIG. 1 is a sectional view of a planter 100.")
    assert after.index("DETAILED DESCRIPTION") < after.index(added[0]) < after.index("CLAIMS")
    assert "At block 302, the method 300 may include receiving" in " ".join(added)
    assert "Figures described: FIGS. 1, 2, 3" in result.stdout
    first = docx.Document(tmp_path / "out.docx").paragraphs[after.index(added[0])]
    assert "100" in [run.text for run in first.runs if run.bold]


def test_drafting_a_drafted_document_adds_nothing(planter, tmp_path):
    wherein("draft", planter, *DRAWINGS, "-o", tmp_path / "once.docx")
    wherein("draft", tmp_path / "once.docx", *DRAWINGS, "-o", tmp_path / "twice.docx")
    assert paragraphs(tmp_path / "twice.docx") == paragraphs(tmp_path / "once.docx")


def test_draft_names_what_is_not_drawn(tmp_path):
    (tmp_path / "claims.txt").write_text("1. A hinge comprising: a pin; and a grease layer.")
    (tmp_path / "parts.csv").write_text("figure,numeral,name\n1,12,pin\n")
    parts = f"--drawings={tmp_path / 'parts.csv'}"
    result = wherein("draft", tmp_path / "claims.txt", parts, "-o", tmp_path / "out.docx")
    assert "Not drawn in any figure:\n  claim 1: a grease layer\n" in result.stdout


def test_draft_never_overwrites_its_input(planter):
    with pytest.raises(BadInput, match="choose another name"):
        wherein("draft", planter, "-o", planter)


def test_bad_input_gets_one_line_and_leaves_the_old_output(planter, tmp_path):
    (tmp_path / "notes.txt").write_text("Ring the client on Monday.")
    output = shutil.copy(planter, tmp_path / "out.docx")
    program = [sys.executable, "-c", "from wherein.cli.main import main; main()"]
    arguments = ["draft", tmp_path / "notes.txt", "-o", output]
    result = subprocess.run([*program, *arguments], capture_output=True, text=True)
    assert result.returncode == 2
    assert result.stderr.count("\n") == 1
    assert "notes.txt: no claims" in result.stderr
    assert output.read_bytes() == planter.read_bytes()


def test_paragraph_answers_each_line():
    request = {
        "feature": "a pin",
        "claim": "1. A hinge comprising: a pin; and a leaf.",
        "parent_claim": "",
        "figure": "2",
        "brief": "FIG. 2 is a side view.",
        "components": [{"numeral": "12", "name": "pin"}],
        "previous_paragraph": "FIG. 2 shows a door.",
    }
    lines = wherein("paragraph", "--batch", "-", input=f"{json.dumps(request)}\n\n" * 2).stdout
    answers = [json.loads(line) for line in lines.splitlines()]
    assert [(answer["text"], answer["source"]) for answer in answers] == 2 * [
        ("Still referring to FIG. 2, the hinge may include a pin 12.", "composer")
    ]


def test_paragraph_names_the_line_that_is_wrong():
    with pytest.raises(BadInput, match="line 2: feature: Field required"):
        wherein("paragraph", "--batch", "-", input='{"feature": "a pin"}\n{"claim": "x"}\n')
