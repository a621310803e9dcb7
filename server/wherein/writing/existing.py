"""What the detailed description already says, so that none of it is written again."""

import re
from dataclasses import dataclass

from wherein.draft.lines import prose
from wherein.draft.model import Draft, SectionKind

SHORTEST_DISCUSSION = 6  # words; less is a figure's name that has only just been typed
_BLOCK = re.compile(r"\b(?:[Aa]t|[Ii]n) (?:block |step |operation )?(\w*\d\w*)")


@dataclass(frozen=True)
class Existing:
    text: str
    figures: frozenset[str]
    numerals: frozenset[str]
    blocks: frozenset[str]


def existing_description(draft: Draft) -> Existing:
    body = {i: prose(draft.paragraphs[i]) for i in draft.body(SectionKind.DETAILED_DESCRIPTION)}
    text = "\n".join(body.values())
    figures = frozenset(
        figure
        for mention in draft.figure_mentions
        if len(body.get(mention.span.paragraph, "").split()) >= SHORTEST_DISCUSSION
        for figure in mention.figures
    )
    numerals = frozenset(
        mention.numeral
        for mention in draft.component_mentions
        if mention.numeral_span.paragraph in body
    )
    return Existing(text, figures, numerals, frozenset(_BLOCK.findall(text)))
