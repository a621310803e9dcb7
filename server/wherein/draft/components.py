"""The components that a draft names."""

from collections.abc import Sequence

from wherein.draft.mentions import find_numerals
from wherein.draft.model import Component, ComponentMention, Section
from wherein.draft.paragraphs import Paragraph, Span


def read_components(
    paragraphs: Sequence[Paragraph], sections: Sequence[Section]
) -> tuple[tuple[ComponentMention, ...], tuple[Component, ...]]:
    mentions = tuple(
        ComponentMention(
            f.numeral, f.name, Span(i, f.start, f.end), Span(i, f.name_start, f.name_end)
        )
        for section in sections
        for i in section.body
        for f in find_numerals(paragraphs[i].text)
    )
    names = {m.numeral: m.name for m in reversed(mentions)}
    return mentions, tuple(Component(*item) for item in reversed(names.items()))
