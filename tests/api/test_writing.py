import pytest
from fastapi.testclient import TestClient

from tests.api.calls import upload
from wherein.api.app import create_app
from wherein.api.destinations import destination
from wherein.draft.model import SectionKind
from wherein.draft.reading import read_text


def prose(writing):
    return " ".join(paragraph["text"] for paragraph in writing["paragraphs"])


def test_a_figure_is_written_with_its_numerals(client, lines, whole, matter):
    writing = client.post("/write", json=whole(lines, matter=matter, figure="2")).json()
    assert prose(writing).startswith("FIG. 2 is a section")
    assert "plunger 14" in prose(writing)
    assert "a plunger slidable in the base" in [feature["text"] for feature in writing["features"]]
    assert writing["destination"]["after"] == lines.index("DETAILED DESCRIPTION")


def test_an_unticked_part_is_left_out(client, lines, whole, matter):
    upload(client, matter, "more.txt", b"FIG. 2\n16 washer")
    sent = whole(lines, matter=matter, figure="2")
    assert "washer 16" in prose(client.post("/write", json=sent).json())
    assert "washer" not in prose(client.post("/write", json=sent | {"without": ["16"]}).json())


def test_nothing_is_written_for_an_unknown_figure(client, lines, whole):
    writing = client.post("/write", json=whole(lines, figure="9")).json()
    assert (writing["figure"], writing["paragraphs"]) == (None, [])


def test_the_whole_description_covers_every_figure(client, lines, whole, matter):
    writing = client.post("/write", json=whole(lines, matter=matter)).json()
    assert {"1", "2"} <= {paragraph["figure"] for paragraph in writing["paragraphs"]}


def test_bold_numerals_are_placed_in_utf16_units(client, settings, lines, whole, matter):
    app = create_app(settings.model_copy(update={"style_bold_numerals": True}))
    lines[2] = "FIG. 2 is a section, along 𝑥, through the door stop."
    with TestClient(app, base_url=client.base_url, headers=client.headers) as bold_client:
        writing = bold_client.post("/write", json=whole(lines, matter=matter, figure="2")).json()
    opening = writing["paragraphs"][0]
    units = opening["text"].encode("utf-16-le")
    bold = {units[2 * start : 2 * end].decode("utf-16-le") for start, end in opening["bold"]}
    assert "𝑥" in opening["text"]
    assert bold and bold <= {"10", "12", "14"}


@pytest.mark.parametrize(
    ("heading", "expected"),
    [("BACKGROUND", "DETAILED DESCRIPTION"), ("Background", "Detailed Description")],
)
def test_a_missing_section_gets_a_heading_like_the_others(heading, expected):
    draft = read_text(
        f"{heading}\n[0001] Doors swing.\nWhat is claimed is:\n1. A stop comprising a base."
    )
    found = destination(draft, SectionKind.DETAILED_DESCRIPTION)
    assert (found.after, found.like, found.heading, found.heading_like) == (1, 1, expected, 0)


def test_a_draft_that_is_spaced_with_empty_paragraphs_is_noticed():
    draft = read_text(
        "BACKGROUND\nDoors swing.\n\nWalls dent.\n\nCLAIMS\n1. A stop comprising a base."
    )
    assert destination(draft, SectionKind.DETAILED_DESCRIPTION).spaced
