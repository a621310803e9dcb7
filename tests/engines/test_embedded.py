"""The model that ships, and the checks that hold it to editing."""

import asyncio
import json
from dataclasses import asdict

import docx
import pytest

from tests.engines.cases import SPRING, request
from wherein.engines.settings import EngineSettings
from wherein.writing.candidates.editing import Editing
from wherein.writing.candidates.inputs import Inputs
from wherein.writing.candidates.writer import Candidate, ModelWriter, model_writer
from wherein.writing.paragraph import write_paragraph
from wherein.writing.sections.idea_checks import completes
from wherein.writing.sections.proofreading import errors, is_proper_abstract
from wherein.writing.sections.suggest import Request, suggest
from wherein.writing.sections.suggestion import NewClaim
from wherein.writing.style import HouseStyle
from wherein.writing.verifier.rewording import only_rewords

FEATURE = (
    "The boiler of claim 1, further comprising a sensor which measures a pressure in a gap of 5 mm"
)
OPTION = request(FEATURE, "sensor 30, valve 32", "", parent_claim="A boiler comprising a valve.")
TOLD = (
    "Referring to FIG. 2, in some embodiments, the boiler may include a pump 30. The pump 30 may "
    "feed a drum 32 for heating water and form bubbles, a valve 34 being fixed to metal pipes "
    "which carry steam."
)
CLAIM = "A door stop comprising: a base; a plunger slidable in the base; and a spring in the base."


@pytest.fixture(scope="module")
def writer():
    return model_writer(EngineSettings(engine="local"))


def inputs_of(request):
    return Inputs(request, write_paragraph(request, HouseStyle()), HouseStyle())


def offered(writer, request):
    async def events():
        return [event async for event in writer.candidates(inputs_of(request))]

    return [each.paragraph for each in asyncio.run(events()) if isinstance(each, Candidate)]


def test_it_edits_the_claimed_sentences_and_leaves_the_list_of_parts(writer):
    composed, edited, *_ = offered(writer, OPTION)
    assert (composed.source, edited.source, edited.added) == ("composer", "model", ())
    assert edited.text == composed.text.replace("30 which", "30 that")
    assert edited.text.endswith(". FIG. 2 also shows a valve 32.")


def test_text_that_it_cannot_spell_is_left_to_the_composer(writer):
    in_microns = request(FEATURE.replace("mm", "µm"), "sensor 30, valve 32", "")
    assert [paragraph.source for paragraph in offered(writer, in_microns)] == ["composer"]


@pytest.mark.parametrize(
    ("old", "new", "passes"),
    [
        ("which carry", "that carry", True),
        ("30. The pump 30 may feed", "30 that may feed", True),
        (", a valve 34 being", ". A valve 34 may be", True),
        (", a valve 34 being", ". The valve 34 may be", False),
        ("pipes which", "pipes. The metal pipes may", False),
        (", a valve 34 being", ". A valve 34 is", False),
        ("for heating", "that heats", False),
        ("which carry", "that carrying", False),
        ("metal pipes", "a metal pipes", False),
        ("and form", "to form", False),
        ("34 being", "34 may be", False),
        ("bubbles,", "bubbles", False),
        ("Referring to FIG. 2, in some embodiments", "In the embodiment of FIG. 2", False),
        ("Referring to FIG. 2, in", "In", False),
        ("Referring to FIG. 2, in", "As shown in FIG. 2, in", False),
    ],
)
def test_an_edit_may_only_reword(old, new, passes):
    assert old in TOLD and only_rewords(TOLD, TOLD.replace(old, new)) == passes


@pytest.mark.parametrize(
    ("new", "passes"),
    [("that measures", True), ("that cools", False), ("that never measures", False)],
)
def test_an_edit_is_verified_too(new, passes):
    class Editor:
        form = "editor"

        async def generate(self, prompts, count):
            assert "also shows" not in prompts[0].text
            yield prompts[0].text.removeprefix("[edit] ").replace("which measures", new)

    assert len(offered(ModelWriter(Editor(), 1), OPTION)) == 1 + passes


def test_a_long_paragraph_is_edited_in_passages():
    claimed, *_, listed = write_paragraph(SPRING, HouseStyle()).sentences
    editing = Editing([claimed] * 6 + [listed, claimed])
    assert editing.prompts[0].text.count("[edit]") == 3
    assert editing.paragraph("A.\nB.\nC.") == f"A. B. {listed.text} C."


def test_it_is_the_default_and_a_draft_says_who_wrote_what(wherein, tmp_path, monkeypatch):
    draft, out = tmp_path / "boiler.txt", tmp_path / "out.docx"
    draft.write_text(f"CLAIMS\n1. A boiler comprising a valve.\n2. {FEATURE}.")
    monkeypatch.delenv("WHEREIN_ENGINE")
    code, _, said = wherein("draft", draft, "-o", out)
    text = " ".join(paragraph.text for paragraph in docx.Document(out).paragraphs)
    # Which of the two wordings scores higher is too close to call.
    by_model = int("a sensor that measures" in text)
    assert code == 0 and "cannot" not in said
    assert f"Paragraphs by the model: {by_model}; by the composer: {1 - by_model}" in said


def test_a_model_that_cannot_load_is_said_and_the_composer_writes(wherein, tmp_path, monkeypatch):
    (tmp_path / "model.bin").write_bytes(b"damaged")
    (tmp_path / "batch").write_text(json.dumps(asdict(OPTION)))
    monkeypatch.setenv("WHEREIN_ENGINE_FOLDER", str(tmp_path))
    code, printed, said = wherein("paragraph", "--batch", tmp_path / "batch", "--engine", "local")
    assert (code, json.loads(printed)["source"]) == (0, "composer")
    assert "cannot be loaded. The composer's text is used" in said


def test_ideas_keep_to_their_subject_and_the_rules(writer):
    [abstract] = suggest(Request("title2abstract", text="Battery charger", engine=writer.engine))
    assert "batter" in abstract.text.lower() and is_proper_abstract(abstract.text)
    ideas = suggest(Request("dep", text=CLAIM, count=2, engine=writer.engine))
    assert len({idea.text for idea in ideas}) == 2
    for idea in ideas:
        assert idea.source == "model" and idea.text.startswith("2. The door stop of claim 1, ")
        assert not errors([NewClaim(1, CLAIM), *idea.claims])


@pytest.mark.parametrize("direction", ["forward", "backward", "both"])
def test_a_title_is_completed_in_each_direction(writer, direction):
    asked = Request(
        "words2title", text="battery charging", direction=direction, engine=writer.engine
    )
    [title] = suggest(asked)
    assert completes(title.text, "battery charging", direction)
