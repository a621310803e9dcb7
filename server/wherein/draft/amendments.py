"""A claim as amended, where its deletions are typed in [[double brackets]]."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from wherein.draft.paragraphs import Passage, Span

_DELETION = re.compile(
    r"(?:(?<=\s)|^)\[\[[^\[\]]*\]\] +|(?: (?=\[\[[^\[\]]*\]\][,;:.]))?\[\[[^\[\]]*\]\]"
)


@dataclass(frozen=True)
class AmendedPassage(Passage):
    """A passage whose text lacks the deletions that its pieces still hold."""

    cuts: tuple[int, ...]  # where in `text` something was deleted
    removed: tuple[int, ...]  # how much was deleted before each cut, and after the last

    def locate(self, start: int, end: int) -> Span:
        first = start + self.removed[bisect_right(self.cuts, start)]
        last = end + self.removed[bisect_left(self.cuts, end)]
        return super().locate(first, max(first, last))


def as_amended(passage: Passage) -> Passage:
    if "[[" not in passage.text:
        return passage
    cuts, removed = [], [0]
    for deletion in _DELETION.finditer(passage.text):
        cuts.append(deletion.start() - removed[-1])
        removed.append(removed[-1] + len(deletion[0]))
    text = _DELETION.sub("", passage.text).rstrip()
    return AmendedPassage(text, passage.pieces, tuple(cuts), tuple(removed))
