"""Whatever is typed, reading ends and every span points at the words that it stands for."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wherein.draft.figures import find_figures
from wherein.draft.numerals import base_numeral, normal_numeral
from wherein.draft.paragraphs import Paragraph, plain
from wherein.draft.reading import read_draft

FRAGMENTS = (
    "CLAIMS|ABSTRACT|DRAWINGS|DETAILED DESCRIPTION|Title: |I claim:|1. |2) |3-5. |(Canceled)|(New) "
    "|[0001] |A hinge comprising|The hinge of claim 1| or 2|any preceding claim|a pin 12"
    "| the arms 14, 16|. 2. A pin|X. |[[a]]|[[|]]"
    "|first and second | a port 20a-c|(22)|At 402, |FIG. 1|Figs. 2(a)-(c)| is a view"
    "|.|;|:|, | |\t|\xa0|\x0b|\n|\f|\x1e|’|😀|İ|é|²|٣"
).split("|")
texts = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=2), max_size=9).map("".join)
labels = st.sampled_from(["", "", "", "1.", "2.", "(a)", "[0003]", "FIG. 4"])
drafts = st.lists(st.builds(Paragraph, texts, labels), max_size=9).map(read_draft)
seeded = settings(max_examples=200, derandomize=True, deadline=None, database=None)


@seeded
@given(drafts)
def test_each_paragraph_is_in_one_section(draft):
    placed = [i for s in draft.sections for i in (s.heading, *s.body) if i is not None]
    assert placed == list(range(len(draft.paragraphs)))


@seeded
@given(drafts)
def test_claim_text_leads_back_to_the_draft(draft):
    for claim in draft.claims:
        for offset, character in enumerate(claim.text):
            if character != "\n":
                span = claim.passage.locate(offset, offset + 1)
                assert plain(span.text(draft.paragraphs)) == character
        if claim.number_span:
            assert re.fullmatch(r"\d.*|[Xx#?_]+", claim.number_span.text(draft.paragraphs))
        for found in claim.dependencies:
            assert 0 <= found.start < found.end <= len(claim.text)


@seeded
@given(drafts)
def test_figures_and_numerals_lead_back_to_the_draft(draft):
    for mention in draft.figure_mentions:
        assert find_figures(mention.span.text(draft.paragraphs))[0].figures == mention.figures
    for figure in draft.figures:
        assert figure.brief.endswith(plain(figure.span.text(draft.paragraphs)))
    for mention in draft.component_mentions:
        assert base_numeral(mention.numeral) in normal_numeral(
            mention.numeral_span.text(draft.paragraphs)
        )
        assert mention.name.split()[0] in plain(mention.name_span.text(draft.paragraphs))
        assert mention.name_span.end <= mention.numeral_span.start


@pytest.mark.parametrize("start", ["2", "2. The pin of claim 1", "FIG. 1", "A pin 12"])
@pytest.mark.parametrize("repeated", " ,-1([")
def test_no_pattern_runs_away_on_a_held_key(start, repeated):
    """A pattern that rescanned the run from each of its characters would take minutes."""
    held = Paragraph(start + repeated * 60_000 + "x")
    draft = read_draft([Paragraph("DRAWINGS"), held, Paragraph("I claim: 1. A pin."), held])
    assert draft.claims[0].text.startswith("A pin.")
