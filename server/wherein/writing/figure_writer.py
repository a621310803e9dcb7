"""One figure's paragraphs: what it is, the features that it shows, and its other parts."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wherein.draft.figures import find_figures
from wherein.draft.words import tag_words
from wherein.drawings.model import DrawnFigure, Relation, RelationKind
from wherein.writing.claim_writer import ClaimWriter
from wherein.writing.composer.claim_phrases import tidy
from wherein.writing.composer.flowcharts import block_sentence, branch_sentences
from wherein.writing.composer.narrator import Force
from wherein.writing.composer.parts import (
    PARTS_IN_A_SENTENCE,
    named,
    parts_of,
    shown_parts,
    structure,
)
from wherein.writing.composer.phrases import Phrase, Token, phrase
from wherein.writing.existing import Existing
from wherein.writing.layout import ENOUGH, TOO_LONG, Layout
from wherein.writing.mapping import FeatureId, Placement
from wherein.writing.written import WrittenParagraph

_INVENTION = re.compile(r"\b(?:(?P<owned>\w+) of )?(?:the|this) (?:present )?invention\b")
_OF_A_DISCLOSURE = re.compile(r"(?:embodiment|example|implementation|aspect|teaching|principle)s?")
_STATES = {
    RelationKind.CONTAINS: re.compile(r"includ|compris|\bha(?:s|ve|ving)\b|contain"),
    RelationKind.CONNECTS: re.compile(r"coupl|connect"),
}


@dataclass
class FigureWriter:
    number: str
    drawing: DrawnFigure
    opening: str  # such as "FIG. 2 is a side view of a hinge"; empty if another figure shares it
    places: Mapping[FeatureId, Placement]
    claims: ClaimWriter
    existing: Existing

    def paragraphs(self) -> list[WrittenParagraph]:
        layout = self._layout = Layout(self.number)
        narrator = self.claims.narrator
        if self.number in self.existing.figures:
            narrator.lead = f"referring again to FIG. {self.number}"
        elif self.opening:
            self._say(_opening(self.opening, narrator.style.noun), Force.FACT, "brief description")
        else:
            narrator.lead = f"referring to FIG. {self.number}"
        if self.drawing.steps:
            self._write_flowchart()
        self.claims.write(self.places, self.number, layout)
        self._write_structure()
        narrator.lead = ""
        layout.break_after(TOO_LONG)
        self._write_other_parts()
        return layout.paragraphs()

    def _say(self, tokens: Phrase, force: Force, origin: str = "") -> None:
        numbering = self.claims.numbering(self.number)
        origin = origin or f"FIG. {self.number}"
        self._layout.add(self.claims.narrator.say(tokens, force, numbering, origin))

    def _write_flowchart(self) -> None:
        order = [step.numeral for step in self.drawing.steps]
        arrows = [
            arrow
            for arrow in self.drawing.relations
            if arrow.kind is RelationKind.FOLLOWS and {arrow.source, arrow.target} <= set(order)
        ]
        at_blocks, method = self._features_at_blocks(), self._method()
        self.claims.write(at_blocks.get("", ()), self.number, self._layout)
        for step in self.drawing.steps:
            here = at_blocks.get(step.numeral, [])
            is_new = step.numeral not in self.existing.blocks
            recited = bool(here) and self.claims.is_step(here[0])
            if is_new and not recited:
                self._layout.break_after(ENOUGH)
                self._say(block_sentence(step, method), Force.FEATURE)
            self.claims.write(here, self.number, self._layout, step.numeral if recited else "")
            branches = [arrow for arrow in arrows if arrow.source == step.numeral and is_new]
            for tokens in branch_sentences(step, branches, method, order):
                self._say(tokens, Force.FEATURE)
        self._layout.break_after(0)

    def _features_at_blocks(self) -> dict[str, list[FeatureId]]:
        """One family of claims tells the flowchart; any parallel family follows it.

        A step of the independent claim that has no block stays after the step before it. Those
        that come before any block are under the empty string.
        """
        claims = self.claims
        told = claims.described | claims.written
        at_one = {
            feature: place.blocks[0]
            for feature, place in self.places.items()
            if len(place.blocks) == 1 and feature not in told
        }
        families = Counter(f for f in map(claims.family, at_one) if claims.is_method(f))
        teller = max(families, key=families.__getitem__, default=None)
        at_blocks: dict[str, list[FeatureId]] = defaultdict(list)
        block = ""
        for feature in self.places:
            if claims.family(feature) == teller and (feature in at_one or feature.claim == teller):
                block = at_one.get(feature, block)
                at_blocks[block].append(feature)
        return at_blocks

    def _method(self) -> Phrase:
        titles = [
            p for p in parts_of(self.drawing) if re.search("(?i)method|process$", p.name or "")
        ]
        if len(titles) == 1 and titles[0].name:
            return named(titles[0].name, [titles[0].numeral], definite=True)
        return [*phrase("the"), Token("method", "NN")]

    def _write_structure(self) -> None:
        said = [*self._layout.said, *re.split(r"(?<=\.) |\n", self.existing.text)]
        unsaid = [relation for relation in self.drawing.relations if not _is_said(relation, said)]
        parts = {part.numeral: part for part in parts_of(self.drawing)}
        narrator = self.claims.narrator
        for index, tokens in enumerate(structure(unsaid, parts, narrator.introductions.numerals)):
            if not index and self._layout.claim is not None:
                self._layout.break_after(0)
                narrator.lead = f"as shown in FIG. {self.number}"
            self._say(tokens, Force.FEATURE)

    def _write_other_parts(self) -> None:
        known = self.claims.narrator.introductions.numerals
        parts = [part for part in parts_of(self.drawing) if part.numeral not in known]
        is_bare = len(self._layout.said) <= 1 and self.number not in self.existing.figures
        if is_bare:  # nothing has been said of this figure but what it is
            opening = " ".join(self._layout.said).split()
            familiar = known - {word.strip(",.") for word in opening}
            again = [part for part in parts_of(self.drawing) if part.numeral in familiar]
            parts = [*again[:PARTS_IN_A_SENTENCE], *parts]
        also = not is_bare or bool(re.match(r"\S+ \S+ (?:shows|illustrates)", self.opening))
        for tokens in shown_parts(self.number, parts, known, also):
            self._say(tokens, Force.FACT)


def _opening(brief: str, noun: str) -> Phrase:
    """The brief description's first sentence, with its figure's name left as it is."""
    named_figures = find_figures(brief)
    start = named_figures[0].end if named_figures and not named_figures[0].start else 0
    rest = re.split(r"(?<=[a-z\d)]{2})\. (?=[A-Z][a-z])", brief[start:].strip())[0].rstrip(".;, ")
    rest = _INVENTION.sub(lambda found: _unlimited(found, noun), rest)
    # The tagger knows claims, in which a sentence's subject is never a figure.
    words = tag_words(f"wherein the figure {rest}.")[3:-1]
    return [Token(brief[:start]), *tidy(words)] if start else tidy(words)


def _unlimited(invention: re.Match[str], noun: str) -> str:
    """Calling what a figure shows "the invention" can narrow the claims."""
    owned = invention["owned"]
    if not owned:
        return "the present disclosure"
    is_general = _OF_A_DISCLOSURE.fullmatch(owned)
    return f"{owned} of the present disclosure" if is_general else f"{owned} of an {noun}"


def _is_said(relation: Relation, sentences: Sequence[str]) -> bool:
    verb = _STATES.get(relation.kind)
    ends = [re.compile(rf"\b{re.escape(end)}(?!\w)") for end in (relation.source, relation.target)]
    return any(
        verb and relation.source in sentence and all(p.search(sentence) for p in (*ends, verb))
        for sentence in sentences
    )
