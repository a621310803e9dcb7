import json
from random import Random
from zipfile import ZipFile

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.corpus import read_records
from models.generator import edits, examples, pair
from models.generator.sections import section_examples
from models.generator.stiffening import stiffened
from tests.training.patents import LINES, XML


def test_each_kind_of_paragraph_is_paired_with_what_it_states(patent):
    by_figure = {each["request"]["figure"]: each for each in patent["pairs"]}
    assert {figure: each["request"]["feature"] for figure, each in by_figure.items()} == {
        "1": "a plunger slidable in a bore of the base; "
        "a coil spring coupled to the base and urging the plunger toward the floor",
        "": "The door stop of claim 1, wherein the pad is made of vulcanized natural rubber.",
        "2": "pressing a pedal to lower a plunger onto the floor",
    }
    text, request = by_figure["1"]["paragraph"], by_figure["1"]["request"]
    assert text.startswith("FIG. 1 shows a door stop 10. The door stop") and "FIG. 2" not in text
    assert {"numeral": "16", "name": "coil spring"} in request["components"]


def test_bulk_files_and_drafts_give_the_same_pairs_and_a_run_resumes(step, patent, tmp_path):
    folder, out = tmp_path / "sources", tmp_path / "paired.jsonl"
    folder.mkdir()
    (folder / "week1.xml").write_text(XML + '<?xml version="1.0"?>\n<sequence-cwu/>\n' + XML)
    with ZipFile(folder / "week2.zip", "w") as archive:
        archive.writestr("week2.xml", XML)
    document = docx.Document()
    for line in LINES:
        document.add_paragraph(line)
    document.save(folder / "ours.docx")
    assert "Left out week1.xml#2" in step(pair, folder, "--out", out)
    whole = out.read_text()
    assert [each["pairs"] for each in read_records([out])] == [patent["pairs"]] * 4
    out.write_text(whole[: len(whole) * 5 // 8])
    step(pair, folder, "--out", out)
    assert out.read_text() == whole
    assert "no file" in step(pair, "nowhere", "--out", out, code=2)


@pytest.mark.parametrize(
    ("ablation", "gone"),
    [
        ("components", "<components>"),
        ("claims", "<feature>"),
        ("context-claims", "<claim>"),
        ("paragraph-number", "<number>"),
        ("previous-paragraph", "<previous>"),
        ("brief", "<brief>"),
        ("output-tags", '"answer": "FIG. <fig>'),
    ],
)
def test_an_ablation_leaves_its_field_out(step, paired, tmp_path, ablation, gone):
    def built(*options):
        step(examples, paired, "--out", tmp_path, "--task", "paragraph", *options)
        return (tmp_path / "train.jsonl").read_text()

    assert gone in built() and gone not in built("--without", ablation)


def test_sections_are_in_proper_form_and_backward_text_is_reversed_for_the_pool(patent):
    def built(form):
        return {e[1:] for seed in range(40) for e in section_examples(patent, form, Random(seed))}

    tagged = built("tagged")
    abstract = dict(tagged)["[title2abstract] Door stop with LED [abstract]"]
    assert abstract.startswith(
        "A door stop including a base and a plunger that slides in the base."
    )
    assert ("[title backward] LED with [title]", "LED with stop Door") in tagged
    assert ("[title backward] with LED [title]", "Door stop with LED") in built("editor")
    limitations = {answer for prompt, answer in tagged if prompt.startswith("[dep] A door stop")}
    assert "wherein the pad is made of vulcanized natural rubber." in limitations


@pytest.mark.parametrize(
    ("real", "stiff"),
    [
        ("A pin 2 holds a cap 4. The cap 4 may cover a slot.", "cap 4 covering a slot."),
        ("A pin 2 holds a cap 4. The pin 2 is hollow.", "pin 2 being hollow."),
        ("A pin 2 holds a cap 4. The pin 2 can turn, slide or bend.", None),
        ("A pin 2 holds a cap 4. The rod 6 is hollow.", None),
    ],
)
def test_two_sentences_become_one_in_claim_language(real, stiff):
    found = [(made.endswith(stiff), back) for made, back in stiffened(real, Random(0))]
    assert found == ([(True, real)] if stiff else [])


@settings(max_examples=100, derandomize=True, deadline=None)
@given(*[st.text("ab ,.1é", max_size=30).map(str.rstrip)] * 2)
def test_changes_turn_one_text_into_the_other(before, after):
    assert edits.changed(before, json.loads(json.dumps(edits.changes(before, after)))) == after


def test_only_edits_that_pass_the_verifier_become_examples(step, paired, tmp_path):
    sheet = step(edits, "sheet", paired)
    good = sheet.replace("spring 16. The coil spring 16 may", "spring 16 that may")
    (tmp_path / "sheet").write_text(sheet)
    (tmp_path / "edited").write_text(good.replace("natural rubber", "cork"))
    (tmp_path / "edits").write_text(step(edits, "keep", tmp_path / "sheet", tmp_path / "edited"))
    step(examples, paired, "--out", tmp_path, "--task", "edit", "--edits", tmp_path / "edits")
    made = (tmp_path / "train.jsonl").read_text()
    assert "cork" in (tmp_path / "edits").read_text() and "cork" not in made
    assert "spring 16 that may" in made
