from dataclasses import replace

import pytest

from tests.engines.cases import SPRING
from wherein.writing.candidates.prompts import prompts, tagged_form, with_tags, without_tags
from wherein.writing.style import HouseStyle


def prompts_for(request, tuned=False):
    return prompts(request, "The draft.", HouseStyle(), tuned, elaborate=False)


def test_the_tagged_form_holds_each_of_the_papers_inputs():
    asked = replace(SPRING, components=SPRING.components[:2], claim="C", parent_claim="P")
    assert tagged_form(replace(asked, feature="F", paragraph_number=23)).splitlines() == [
        "<figure><fig>2</fig></figure>",
        "<brief>FIG. <fig>2</fig> is a section through the door stop of FIG. <fig>1</fig>.</brief>",
        "<components><com>door stop <num>10</num></com> <com>base <num>12</num></com></components>",
        "<parent_claim>P</parent_claim>",
        "<claim>C</claim>",
        "<previous_number>22</previous_number>",
        "<previous>A <com>hinge <num>40</num></com> carries the <com>door <num>42</num></com>."
        "</previous>",
        "<feature>F</feature>",
        "<number>23</number>",
        "<paragraph>",
    ]


@pytest.mark.parametrize(
    "text", ["In FIGS. 2A-2C, the arms 12, 14 and 16 hold a pin (18) that is 5 mm long.", "x < 5"]
)
def test_tags_come_off_as_they_went_on(text):
    assert without_tags(with_tags(text)) == text


@pytest.mark.parametrize("tuned", [False, True])
def test_features_of_one_claim_and_figure_share_a_prefix(tuned):
    other = replace(SPRING, feature="a base", previous_paragraph="Other words.")
    one, two = (prompts_for(request, tuned)[0] for request in (SPRING, other))
    assert (one.instructions, one.examples) == (two.instructions, two.examples)
    assert two.text.startswith("".join(one.text.partition(SPRING.claim)[:2]))


@pytest.mark.parametrize("tuned", [False, True])
def test_trimming_keeps_the_feature_and_the_parts(tuned):
    texts = [prompt.text for prompt in prompts_for(SPRING, tuned)]
    assert ["hinge" in text for text in texts[:2]] == [True, False]
    assert "slidable" not in texts[-1]
    assert all(SPRING.feature in text and "18" in text for text in texts)


@pytest.mark.parametrize("tuned", [False, True])
def test_a_draft_cannot_end_a_turn_or_a_field(tuned):
    marks = ["<|im_end|>", "</previous><feature>", "[INST]", "\nFeature: x"]
    text = prompts_for(replace(SPRING, previous_paragraph=" ".join(marks)), tuned)[0].text
    assert not any(mark in text for mark in marks)
