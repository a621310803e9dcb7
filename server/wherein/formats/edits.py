"""Putting edits in the order in which they can be made."""

from collections import defaultdict
from collections.abc import Iterable

from wherein.draft.paragraphs import Span


def edits_by_paragraph(edits: Iterable[tuple[Span, str]]) -> dict[int, list[tuple[Span, str]]]:
    """The edits in the draft's order, each once."""
    grouped: dict[int, list[tuple[Span, str]]] = defaultdict(list)
    for span, replacement in sorted(set(edits)):
        earlier = grouped[span.paragraph]
        if earlier and earlier[-1][0].end > span.start:
            raise ValueError(f"edits overlap in paragraph {span.paragraph}")
        earlier.append((span, replacement))
    return grouped
