"""Which figures each part of the draft speaks of."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from wherein.draft.model import Draft, FigureMention, SectionKind

_WHOLE = re.compile(r"\d+")
_VIEW = re.compile(r"(?<!\w)\(([A-Za-z]\d?)\)")


def whole_figure(number: str) -> str:
    """The figure that a partial view belongs to: "2" for "2A"."""
    found = _WHOLE.match(number)
    return found[0] if found else number


@dataclass(frozen=True)
class FigureSet:
    numbers: frozenset[str]
    wholes: frozenset[str]

    @classmethod
    def of(cls, numbers: Iterable[str]) -> "FigureSet":
        numbers = frozenset(numbers)
        return cls(numbers, frozenset(map(whole_figure, numbers)))

    def covers(self, number: str) -> bool:
        """FIG. 2 stands for FIG. 2A, and the reverse; FIG. 2A does not stand for FIG. 2B."""
        return number in self.wholes or not self.numbers.isdisjoint((number, whole_figure(number)))


def mentions_in(draft: Draft, *kinds: SectionKind) -> list[FigureMention]:
    paragraphs = set(draft.body(*kinds))
    return [mention for mention in draft.figure_mentions if mention.span.paragraph in paragraphs]


def listed_figures(draft: Draft) -> FigureSet:
    """Those with a brief description, and the views that one names: "FIG. 2A being", "(B) is"."""
    numbers = [figure.number for figure in draft.figures]
    wholes = {(figure.span.paragraph, whole_figure(figure.number)) for figure in draft.figures}
    for brief, whole in {(figure.brief, whole_figure(figure.number)) for figure in draft.figures}:
        numbers += [whole + view.upper() for view in _VIEW.findall(brief)]
    for mention in mentions_in(draft, SectionKind.BRIEF_DESCRIPTION):
        numbers += [
            n for n in mention.figures if (mention.span.paragraph, whole_figure(n)) in wholes
        ]
    return FigureSet.of(numbers)
