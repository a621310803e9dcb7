"""Claims made of shuffled claim language, which is what a half-typed claim looks like."""

import re

from hypothesis import example, given, settings
from hypothesis import strategies as st

from wherein.draft.features import outline
from wherein.draft.model import Component
from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft
from wherein.drawings.model import DrawnFigure, Relation, RelationKind, Step
from wherein.errors import BadInput
from wherein.writing.description import write_description
from wherein.writing.paragraph import ParagraphRequest, write_paragraph
from wherein.writing.style import HouseStyle

PIECES = [
    *"; : , . ( ) and or not to of is are being having that which each said the a with".split(),
    *"wherein comprising (a) (b) (12) 🙂 = ? if only means further".split(),
    *["\n", "a pin", "the pin", "said first leaf", "configured to", "turning the pin"],
    *["consisting of", "at least one of", "of claim 1", "the steps of", "a plurality of pins"],
    *["disposed on", "characterized in that", "causes the processor to", "first and second"],
]
OPENINGS = ["A hinge comprising: ", "The hinge of claim 1, ", "A method comprising ", "A hinge "]
PARTS = (Component("310", "first leaf"), Component("330", "pin"))

wording = st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join)
claims = st.builds(str.__add__, st.sampled_from(OPENINGS), wording)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


@seeded
@given(claims)
def test_features_point_into_the_claim_in_order(claim):
    end = 0
    for feature in (each for top in outline(claim).features for each in top.walk()):
        assert end <= feature.start < feature.end
        assert claim[feature.start : feature.end].replace("\n", " ") == feature.text
        end = feature.end


@seeded
@given(claims)
@example("A hinge comprising: said")
def test_a_numeral_follows_only_its_own_name(claim):
    try:
        written = write_paragraph(ParagraphRequest(claim, claim, components=PARTS), HouseStyle())
    except BadInput as error:
        assert "no words" in str(error)
        return
    assert not re.search(r"\bwherein\b|\bclaim \d", written.text, re.IGNORECASE)
    assert not re.search(r"(?<!leaf )310|(?<![Pp]in )(?<![Pp]ins )330", written.text)
    assert all(written.text[start:end].isdigit() for start, end in written.numerals)


@settings(seeded, max_examples=60)
@given(st.lists(claims, min_size=1, max_size=3), wording, wording, st.booleans())
def test_any_claims_and_flowchart_give_whole_sentences(texts, first, second, decision):
    lines = ["CLAIMS", *(f"{number}. {text}" for number, text in enumerate(texts, 1))]
    steps = (Step("402", first, decision), Step("404", second))
    arrows = (
        Relation(RelationKind.FOLLOWS, "402", "404", "Yes"),
        Relation(RelationKind.FOLLOWS, "402", "402", "No"),
    )
    figures = [DrawnFigure("", "1", PARTS), DrawnFigure("", "2", (), steps, arrows)]
    draft = read_draft([Paragraph(line) for line in lines])
    paragraphs = write_description(draft, figures, HouseStyle()).paragraphs
    assert {"1", "2"} <= {paragraph.figure for paragraph in paragraphs}
    assert all(s.text.endswith(".") for paragraph in paragraphs for s in paragraph.sentences)
