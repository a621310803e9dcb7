import json

import pytest
from typer.testing import CliRunner

from wherein.cli.main import app

DRAFT = """\
DETAILED DESCRIPTION
[0007] The gate 10 includes a post 12.
CLAIMS
1. A gate comprising:
a post; and
a solar panel on the post.
"""


@pytest.fixture
def run(tmp_path):
    draft, parts = tmp_path / "gate.txt", tmp_path / "parts.csv"
    draft.write_text(DRAFT)
    parts.write_text("figure,numeral,name\n1,10,gate\n1,12,post\n")
    arguments = ["map", str(draft), "--drawings", str(parts)]
    return lambda *more: CliRunner().invoke(app, [*arguments, *more], catch_exceptions=False).stdout


def test_text_shows_where_each_feature_is_drawn_and_described(run):
    lines = [line.strip() for line in run().splitlines()]
    assert lines[:2] == ["Claim 1", "a post"]
    assert lines[2].startswith("FIG. 1 (")
    assert lines[3:] == [
        "Described in [0007].",
        "a solar panel on the post",
        "No figure found. Nearest is FIG. 1. It shows the post 12. "
        "No part there is named like the solar panel.",
        "Not described.",
        "",
        "2 features: 1 drawn, 1 described.",
    ]


def test_json_has_every_proposal(run):
    post, panel = json.loads(run("--format", "json"))
    [proposal] = post.pop("proposals")
    assert post == {"claim": 1, "feature": 0, "text": "a post", "figures": ["1"], "paragraphs": [1]}
    assert 0.5 < proposal.pop("confidence") < 1
    assert proposal == {
        "figure": "1",
        "numerals": ["12"],
        "blocks": [],
        "reason": "It shows the post 12.",
        "chosen": True,
    }
    assert (panel["figures"], panel["proposals"][0]["chosen"]) == ([], False)
