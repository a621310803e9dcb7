"""The signs that a figure shows a feature."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import log1p
from typing import NamedTuple

from wherein.engines.encoder import Encoder
from wherein.writing.mapping.blocks import LIKELY, BlockFinder, BlockMatch
from wherein.writing.mapping.limitations import Limitation, Named
from wherein.writing.mapping.names import SURE, PartFinder, PartMatch
from wherein.writing.mapping.stems import Rarity, stems
from wherein.writing.mapping.views import View

_SIGNAL = re.compile(r"\b(?:pulse|period|waveform|timing|interval|duty|cycle)s?\b")
_ON_SCREEN = re.compile(r"\b(?:display|present|select)(?:s|ing|ed)?\b")


class Signs(NamedTuple):
    """Most run from 0 to 1. A "lead" is measured against the figure that does best."""

    terms: float  # its parts bear the feature's terms, rare ones above all
    all_terms: float  # it lacks none that another figure has
    element: float  # it has the very part that the feature adds
    words: float  # its names and boxes hold the feature's words
    words_lead: float  # the same, with its brief description
    debut_lead: float  # what is new in the feature is first drawn here
    block: float  # a block states the step
    block_lead: float
    narrows: float  # it shows the feature that this one narrows
    meaning: float  # by the sentence encoder; 0 for the average figure
    kind: float  # a graph for a signal, or a screen for what is displayed
    section: float  # sections and close-ups show how parts meet, which is what claims are about
    close_up: float
    prior_art: float


@dataclass(frozen=True)
class Evidence:
    view: View
    parts: tuple[PartMatch, ...]
    blocks: tuple[BlockMatch, ...]  # the likely ones
    signs: Signs


class Survey:
    """The figures of one draft, ready to be held against each of its features."""

    def __init__(
        self, views: Sequence[View], limitations: Sequence[Limitation], encoder: Encoder | None
    ) -> None:
        self.views = views
        self._encoder = encoder
        self._in_figures = Rarity(view.all_stems for view in views)
        self._in_claims = Rarity(limitation.stems for limitation in limitations)
        self.parts = PartFinder(views, limitations)
        self._blocks = BlockFinder(views, limitations)
        self._debuts = list(_debuts(views))
        self._vectors = encoder.encode([_in_words(view) for view in views]) if encoder else None

    def weigh(self, limitation: Limitation, narrowed: Collection[str]) -> list[Evidence]:
        """The evidence for each figure. `narrowed` are those of the feature that this narrows."""
        weights = {w: self._in_figures[w] * self._in_claims[w] for w in sorted(limitation.stems)}

        def share(held: frozenset[str]) -> float:
            return sum(weights[w] for w in weights if w in held) / (sum(weights.values()) or 1)

        terms = limitation.terms
        blocks = [self._blocks.matches(limitation, view) for view in self.views]
        block = [sum(m.likeness for m in found) / len(limitation.actions) for found in blocks]
        element = self._likenesses(limitation.element)
        by_terms, block_lead = self._terms(terms), _lead(block, at_least=LIKELY)
        words_lead = _lead([share(view.all_stems) for view in self.views])
        debut_lead = _lead([self._in_figures.total(limitation.added & new) for new in self._debuts])
        all_terms, meaning = self._all_terms(terms), self._meaning(limitation)
        rows = [self.parts.matches(term) for term in terms]
        return [
            Evidence(
                view,
                tuple(match for row in rows if (match := row[i])),
                tuple(match for match in blocks[i] if match.likeness >= LIKELY),
                Signs(
                    terms=by_terms[i],
                    all_terms=all_terms[i],
                    element=element[i],
                    words=share(view.drawn_stems),
                    words_lead=words_lead[i],
                    debut_lead=debut_lead[i],
                    block=block[i],
                    block_lead=block_lead[i],
                    narrows=view.number in narrowed,
                    meaning=meaning[i],
                    kind=_is_right_kind(view, limitation.text),
                    section=view.is_section,
                    close_up=view.is_close_up,
                    prior_art=view.is_prior_art,
                ),
            )
            for i, view in enumerate(self.views)
        ]

    def _likenesses(self, term: Named | None) -> list[float]:
        matches = self.parts.matches(term) if term else [None] * len(self.views)
        return [match.likeness if match else 0 for match in matches]

    def _terms(self, terms: Sequence[Named]) -> list[float]:
        """Each figure's share of the terms that any figure has."""
        shares = [0.0] * len(self.views)
        possible, surest = 0.0, 0.0
        for term in terms:
            likenesses = self._likenesses(term)
            if best := max(likenesses):
                in_figures = log1p(len(self.views) * best / sum(likenesses))
                weight = in_figures * max(self._in_claims[word] for word in term.stems)
                shares = [old + weight * new for old, new in zip(shares, likenesses, strict=True)]
                possible += weight * best
                surest = max(surest, best)
        return [share / (possible or 1) * min(surest / SURE, 1) for share in shares]

    def _all_terms(self, terms: Sequence[Named]) -> list[bool]:
        rows = [[likeness >= SURE for likeness in self._likenesses(term)] for term in terms]
        drawn = [row for row in rows if any(row)]
        return [bool(drawn) and all(row[i] for row in drawn) for i in range(len(self.views))]

    def _meaning(self, limitation: Limitation) -> list[float]:
        if self._encoder is None or self._vectors is None:
            return [0.0] * len(self.views)
        cosines = self._vectors @ self._encoder.encode([limitation.text])[0]
        return [float(lead) for lead in cosines - cosines.mean()]


def _lead(values: Sequence[float], at_least: float = 1e-9) -> list[float]:
    best = max(*values, at_least)
    return [value / best for value in values]


def _is_right_kind(view: View, feature: str) -> bool:
    if view.is_graph:
        return bool(_SIGNAL.search(feature))
    return view.is_screen and bool(_ON_SCREEN.search(feature))


def _debuts(views: Sequence[View]) -> Iterator[set[str]]:
    """For each figure, the stems of its blocks and of the parts that no earlier figure has."""
    seen: set[str] = set()
    for view in views:
        names = [part.name or "" for part in view.parts if part.numeral not in seen]
        yield {word for text in (*names, *(b.text for b in view.blocks)) for word in stems(text)}
        seen.update(part.numeral for part in view.parts)


def _in_words(view: View) -> str:
    texts = [*(part.name or "" for part in view.parts), *(block.text for block in view.blocks)]
    return f"{view.brief} {', '.join(dict.fromkeys(texts))}"
