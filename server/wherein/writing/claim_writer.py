"""Writing a draft's claim features, each once, with the numerals that fit where they stand."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from wherein.draft.ancestry import parent_claims
from wherein.draft.model import Component, Draft
from wherein.draft.nouns import name_key
from wherein.draft.words import tag_all
from wherein.drawings.model import DrawnFigure
from wherein.writing.composer.claim_phrases import Node, claim_phrases
from wherein.writing.composer.introductions import Introductions
from wherein.writing.composer.narrator import Force, Narrator
from wherein.writing.composer.numbering import ClaimedNames, Numbering
from wherein.writing.composer.parts import parts_of
from wherein.writing.composer.repeats import Repeats, adds_nothing, is_step
from wherein.writing.composer.restating import Restated, Restating
from wherein.writing.existing import Existing
from wherein.writing.layout import ENOUGH, SHORT, TOO_LONG, Layout
from wherein.writing.mapping import FeatureId, FeatureMap
from wherein.writing.style import HouseStyle

_MARKER_REFERENCE = re.compile(r"\b(?:steps?|components?|of|in) \(?(?:[a-hA-H]|[ivx]{1,4})\)")


class ClaimWriter:
    def __init__(
        self,
        draft: Draft,
        figures: Sequence[DrawnFigure],
        feature_map: FeatureMap,
        style: HouseStyle,
        existing: Existing,
    ) -> None:
        self._figures = {figure.number: figure for figure in figures}
        self._parts = [
            *(part for figure in figures for part in parts_of(figure)),
            *_undrawn(draft, figures),
        ]
        names = frozenset(name_key(part.name) for part in self._parts if part.name)
        claims = {c.number: c for c in reversed(draft.claims) if c.text and not c.canceled}
        tag_all(claim.text for claim in claims.values())
        self._claims = {
            number: claim_phrases(claim.text, names) for number, claim in claims.items()
        }
        self._keep_markers = any(_MARKER_REFERENCE.search(claim.text) for claim in claims.values())
        self._families = self._find_families(draft)
        self._family_figures: dict[int, dict[str, None]] = defaultdict(dict)
        for feature in feature_map.features:
            if not self.is_dependent(feature.id.claim):
                figures_of_claim = self._family_figures[feature.id.claim]
                figures_of_claim.update(dict.fromkeys(place.figure for place in feature.chosen))
        # With its independent claim, since "a section" in both of them is two sections.
        claimed = ClaimedNames(
            [tokens for n in dict.fromkeys((family, number)) for tokens in self._claims[n].phrases]
            for number, family in self._families.items()
            if number in self._claims and family in self._claims
        )
        introductions = Introductions(existing.text, existing.numerals, complete=True)
        self.narrator = Narrator(style, introductions, claimed)
        self._repeats = Repeats()
        self._begun: set[int] = set()
        self._referred_back: set[int] = set()
        self._has_referred_back = "described above" in existing.text
        self.described: set[FeatureId] = set()
        self.written: set[FeatureId] = set()
        self.parallel: set[FeatureId] = set()  # said for another claim, and so not said again

    def _find_families(self, draft: Draft) -> dict[int, int]:
        """Each claim's independent claim."""
        families: dict[int, int] = {}
        for claim in draft.claims:
            parents = [p.number for p in parent_claims(draft, claim) if p.number in families]
            narrows = parents and self.is_dependent(claim.number)
            families[claim.number] = families[parents[0]] if narrows else claim.number
        return families

    def family(self, feature: FeatureId) -> int:
        return self._families[feature.claim]

    def is_dependent(self, claim: int) -> bool:
        return claim in self._claims and self._claims[claim].dependent

    def is_step(self, feature: FeatureId) -> bool:
        """As opposed to a remark on a step that another claim recites."""
        claim = self._claims[feature.claim]
        return not claim.dependent or (
            bool(claim.transition) and is_step(self._node(feature).tokens)
        )

    def is_method(self, claim: int) -> bool:
        preamble = self._claims[claim].preamble if claim in self._claims else []
        return any(token.lower in ("method", "process") for token in preamble[:6])

    def numbering(self, figure: str | None, family: int | None = None) -> Numbering:
        def parts(numbers: Iterable[str | None]) -> list[Component]:
            return [
                part for n in numbers if n in self._figures for part in parts_of(self._figures[n])
            ]

        related = self._family_figures.get(family or 0, {})
        nearby = [parts([figure] if figure else []), parts(related), parts([None])]
        # Another figure's "spring" may be any spring, unless the reader has met it.
        known = self.narrator.introductions.numerals
        elsewhere = [p for p in self._parts if " " in (p.name or "") or p.numeral in known]
        return Numbering(nearby, elsewhere, self.narrator.claimed)

    def note_described(self, feature: FeatureId, figure: str = "") -> None:
        self.described.add(feature)
        self._begun.add(feature.claim)
        self._repeats.note(feature.claim, self._node(feature), figure)

    def _node(self, feature: FeatureId) -> Node:
        return self._claims[feature.claim].features[feature.position]

    def write(
        self, features: Iterable[FeatureId], figure: str | None, layout: Layout, block: str = ""
    ) -> None:
        """With `block`, the first feature is that block of the flowchart."""
        for claim, group in groupby(features, key=lambda feature: feature.claim):
            waiting = [f for f in group if f not in self.written and f not in self.described]
            if waiting:
                layout.break_after(self._room(claim, layout.claim, at_block=bool(block)))
                self._write_claim(claim, waiting, figure, layout, block)
                block = ""

    def _room(self, claim: int, previous: int | None, at_block: bool) -> int:
        """How many words a paragraph may have and still take in this claim."""
        if previous is None or at_block or claim == previous:
            return ENOUGH
        if self._families[claim] != self._families[previous]:
            return 0
        return ENOUGH if self.is_dependent(previous) else SHORT

    def _write_claim(
        self, claim: int, features: list[FeatureId], figure: str | None, layout: Layout, block: str
    ) -> None:
        phrases, family = self._claims[claim], self._families[claim]
        tops = {self._node(feature).feature.start: feature for feature in features}
        wanted = {node.feature.start for f in features for node in self._node(f).walk()}
        repeats: dict[int, str] = {}
        for feature in features[bool(block) :]:
            repeats |= self._repeats.find(claim, self._node(feature), family in self._referred_back)
        self.parallel.update(tops[start] for start in repeats if start in tops)
        if repeats and not phrases.dependent:
            self._referred_back.add(family)
        if self._has_referred_back and set(tops) <= set(repeats):
            return
        restating = Restating(
            phrases,
            lambda node: node.feature.start in wanted,
            with_preamble=claim not in self._begun,
            noun=self.narrator.style.noun,
            keep_markers=self._keep_markers,
            blocks={min(tops): block} if block else {},
            repeats={start: "" if n == figure else n for start, n in repeats.items()},
        )
        self._begun.add(claim)
        self._narrate(claim, restating.sentences(), self.numbering(figure, family), layout)
        for feature in features:
            self._repeats.note(claim, self._node(feature), figure or "")

    def _narrate(
        self, claim: int, restated: list[Restated], numbering: Numbering, layout: Layout
    ) -> None:
        phrases = self._claims[claim]
        positions = {node.feature.start: i for i, node in enumerate(phrases.features)}
        previous: tuple[Node, ...] = ()
        for index, each in enumerate(restated):
            if not each.nodes and len(restated) > 1 and adds_nothing(each.tokens, layout.said[-1:]):
                continue  # the figure's opening has just named the invention
            starts = (node.feature.start for node in each.nodes)
            features = [
                FeatureId(claim, positions[start]) for start in starts if start in positions
            ]
            if each.nodes[:1] != previous[:1]:
                layout.break_after(TOO_LONG)
            previous = each.nodes
            force = (
                (Force.DETAIL if index else Force.OPTION) if phrases.dependent else Force.FEATURE
            )
            layout.add(self.narrator.say(each.tokens, force, numbering, f"claim {claim}"), features)
            self.written.update(features)


def _undrawn(draft: Draft, figures: Sequence[DrawnFigure]) -> list[Component]:
    drawn = {part.numeral for figure in figures for part in figure.components}
    return [part for part in draft.components if part.numeral not in drawn]
