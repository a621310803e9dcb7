"""Typed paragraph numbers for new paragraphs. The attorney's own are never changed."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from wherein.draft.lines import PARAGRAPH_NUMBER
from wherein.draft.paragraphs import Paragraph


def numbers_after(
    paragraphs: Sequence[Paragraph], after: int, count: int, digits: int
) -> list[str]:
    """The next numbers, or if later paragraphs have those, "[0042.1]", "[0042.2]" and so on."""
    whole, part = ([(0, 0), *_typed(paragraphs[: after + 1])])[-1]
    later = _typed(paragraphs[after + 1 :])
    if not later or later[0][0] > whole + count or later[0] < (whole, part):
        return [f"[{whole + step:0{digits}}]" for step in range(1, count + 1)]
    return [f"[{whole:0{digits}}.{part + step}]" for step in range(1, count + 1)]


def sequence_note(paragraphs: Sequence[Paragraph]) -> str | None:
    """A line for the attorney if the typed numbers do not simply count upwards."""
    numbers = _typed(paragraphs)
    for before, number in pairwise([(numbers[0][0] - 1, 0), *numbers] if numbers else []):
        if number[1]:
            return (
                f"Paragraph numbers are typed, so new paragraphs are numbered from "
                f"[{number[0]:04}.{number[1]}] to leave yours unchanged. Renumber before filing."
            )
        if number[0] != before[0] + 1:
            return f"Typed paragraph numbers are out of sequence at [{number[0]:04}]."
    return None


def _typed(paragraphs: Iterable[Paragraph]) -> list[tuple[int, int]]:
    numbers = (PARAGRAPH_NUMBER.match(paragraph.text) for paragraph in paragraphs)
    return [(int(found["number"]), int(found["part"] or 0)) for found in numbers if found]
