"""Parallel claims say the same things. The description says them once and then refers back."""

import re
from collections.abc import Iterator, Sequence

from wherein.draft.figures import figure_order
from wherein.draft.nouns import singular
from wherein.writing.composer.claim_phrases import Node
from wherein.writing.composer.english import base_form
from wherein.writing.composer.noun_phrases import head_of, referring_to
from wherein.writing.composer.phrases import NUMERAL, Phrase, Token, listed, phrase, spelt
from wherein.writing.composer.stems import Stem

SHORTEST_REPEAT = 4  # words; "a processor" is quicker said again than referred to
_FILLER = frozenset("a an the , ; : and wherein further also be step".split())
# "the processor is further configured to" and "further comprising" introduce the same step.
_ACTOR = re.compile(
    r"(?:wherein )?the (?:\S+ ){1,16}?(?:(?:configured|operable|adapted|programmed|executable) to"
    r"|causes? the (?:\S+ ){1,6}?to(?: further)?|further (?:comprises?|includes?)(?= \w+ing\b)) "
)

Gist = tuple[str, ...]


def _gist(tokens: Phrase) -> Gist:
    words = (
        base_form(token.text) if token.tag[:2] == "VB" else singular(token.text).lower()
        for token in tokens
        if token.tag != NUMERAL
    )
    return tuple(word.replace("comprise", "include") for word in words if word not in _FILLER)


def adds_nothing(announcement: Phrase, said: Sequence[str]) -> bool:
    """Whether "Some embodiments provide a method of ..." only repeats these sentences."""
    known = {singular(word) for text in said for word in re.findall(r"[\w-]+", text.lower())}
    return {singular(token.lower) for token in announcement[3:]} - _FILLER <= known


def _whole(node: Node) -> Phrase:
    return [token for part in node.walk() for token in [*phrase(part.feature.joiner), *part.tokens]]


def is_step(tokens: Phrase) -> bool:
    return head_of(tokens) is None and spelt(tokens[:1]) != "wherein"


def _candidates(feature: Node) -> Iterator[Node]:
    """A nested element means nothing apart from what holds it, but a nested step does."""
    yield feature
    yield from (child for child in feature.children if is_step(child.tokens))


class Repeats:
    """What has been described, by claim and figure."""

    def __init__(self) -> None:
        self._said: dict[Gist, tuple[int, str]] = {}

    def note(self, claim: int, feature: Node, figure: str) -> None:
        for node in _candidates(feature):
            self._said.setdefault(_gist(_whole(node)), (claim, figure))

    def find(self, claim: int, feature: Node, any_actor: bool) -> dict[int, str]:
        """The parts of a feature that another claim has had described, by where they start."""
        found = {}
        for node in _candidates(feature):
            tokens = _whole(node)
            actor = _ACTOR.match(spelt(tokens)) if any_actor else None
            for gist in {_gist(tokens), _gist(tokens[actor[0].count(" ") if actor else 0 :])}:
                other, figure = self._said.get(gist, (claim, ""))
                if other != claim and len(gist) >= SHORTEST_REPEAT:
                    found[node.feature.start] = figure
        return found


def cross_reference(items: Sequence[Phrase], figures: Sequence[str], stem: Stem) -> Phrase:
    """What completes the stem in place of items that are described elsewhere."""
    named = sorted(set(figures), key=figure_order) if all(figures) else []
    where = phrase("described above")
    if named:
        label = "FIGS." if len(named) > 1 else "FIG."
        where += [*phrase(f"with reference to {label}"), *listed([[Token(n)] for n in named])]
    if stem.takes_verbs or any(map(is_step, items)):
        verb = phrase("perform") if stem.takes_verbs else []
        related = phrase(", and any of the related operations described herein")
        return [*verb, *phrase("the corresponding operations"), *where, *related]
    names = [name for item in items if (name := referring_to(item)) and item[0].lower != "the"]
    if any(spelt(name[-1:]) == "means" for name in names) or not names:
        return [*phrase("the corresponding features"), *where]
    distinct = list({spelt(name): name for name in names}.values())
    return [*listed(distinct), *phrase(", as"), *where]
