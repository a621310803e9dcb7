"""How far the writing has come. What is absent from a half-written draft is not yet a fault."""

from wherein.draft.lines import text_start
from wherein.draft.model import Draft, SectionKind

DESCRIPTION = (SectionKind.SUMMARY, SectionKind.BRIEF_DESCRIPTION, SectionKind.DETAILED_DESCRIPTION)
MOSTLY = 2 / 3


def is_written(draft: Draft, *kinds: SectionKind) -> bool:
    """Whether any section of these kinds has words under it."""
    return any(
        text_start(text := draft.paragraphs[index].text) < len(text)
        for section in draft.sections
        if section.kind in kinds
        for index in section.body
    )


def mostly_done(done: int, total: int, share: float = MOSTLY) -> bool:
    return total > 0 and done / total >= share
