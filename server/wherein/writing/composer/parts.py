"""Sentences about what a figure itself shows: its parts, and what holds or joins them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil

from wherein.draft.model import Component
from wherein.draft.nouns import is_plural, name_key
from wherein.draft.numerals import numeral_order
from wherein.drawings.model import DrawnFigure, Relation, RelationKind
from wherein.writing.composer.english import indefinite_article, is_mass_noun, plural_form
from wherein.writing.composer.lettering import as_in_prose
from wherein.writing.composer.phrases import ARTICLES, COMMA, NUMERAL, Phrase, Token, listed, phrase
from wherein.writing.composer.predicates import predicated
from wherein.writing.composer.stems import including

PARTS_IN_A_SENTENCE = 7


def parts_of(figure: DrawnFigure) -> list[Component]:
    """A figure's components, without the blocks of a flowchart."""
    blocks = {step.numeral for step in figure.steps}
    return [part for part in figure.components if part.numeral not in blocks]


def named(name: str, numerals: Sequence[str], definite: bool = False) -> Phrase:
    """ "a washer 350", or "washers 350, 352". The narrator mends the article."""
    words = as_in_prose(name).split()
    words = words[words[0] in ARTICLES and len(words) > 1 :]
    if len(numerals) > 1 and not is_plural(words[-1]):
        words[-1] = plural_form(words[-1])
    tokens = [Token(word, "NN", "I" if index else "B") for index, word in enumerate(words)]
    for index, numeral in enumerate(numerals):
        tokens += [COMMA, Token(numeral, NUMERAL)] if index else [Token(numeral, NUMERAL)]
    if definite:
        return [Token("the", "DT"), *tokens]
    countless = is_plural(words[-1]) or is_mass_noun(words[-1])
    return tokens if countless else [Token(indefinite_article(words[0]), "DT"), *tokens]


def _grouped(components: Iterable[Component], known: set[str]) -> list[Phrase]:
    groups: dict[str, list[Component]] = defaultdict(list)
    seen: set[str] = set()
    for component in components:
        if component.name and component.name.strip() and component.numeral not in seen:
            seen.add(component.numeral)
            groups[name_key(component.name)].append(component)
    return [
        named(group[0].name or "", numerals, definite=set(numerals) <= known)
        for group in groups.values()
        for numerals in [sorted((part.numeral for part in group), key=numeral_order)]
    ]


def shown_parts(
    figure: str, components: Iterable[Component], known: set[str], also: bool
) -> Iterator[Phrase]:
    """Parts that no claim mentions are named as shown, with no relation between them."""
    parts = _grouped(components, known)
    label = Token(f"FIG. {figure}" if figure else "the figure")
    count = ceil(len(parts) / PARTS_IN_A_SENTENCE)
    for index in range(count):
        batch = parts[index * len(parts) // count : (index + 1) * len(parts) // count]
        turn = index + also
        if turn % 3 == 2:
            start = [*phrase("also shown in"), label, Token("are")]
        else:
            start = [label, *phrase(("further shows", "also shows")[turn % 3] if turn else "shows")]
        yield [*start, *listed(batch, mark=_mark(batch))]


def _mark(parts: list[Phrase]) -> str:
    return ";" if len(parts) > 2 and any(COMMA in part for part in parts) else ","


def structure(
    relations: Iterable[Relation], parts: Mapping[str, Component], known: set[str]
) -> Iterator[Phrase]:
    """What a block diagram states: which box is in which, and which are joined."""
    targets: dict[tuple[RelationKind, str], list[Component]] = defaultdict(list)
    joined: set[frozenset[str]] = set()
    for relation in relations:
        ends = frozenset((relation.source, relation.target))
        is_named = len(ends) == 2 and all(end in parts and parts[end].name for end in ends)
        if relation.kind is not RelationKind.FOLLOWS and is_named and ends not in joined:
            joined.add(ends)
            targets[relation.kind, relation.source].append(parts[relation.target])
    for kind, source in sorted(targets, key=lambda key: key[0] is not RelationKind.CONTAINS):
        subject = _grouped([parts[source]], known)[0]
        others = _grouped(targets[kind, source], known)
        if kind is RelationKind.CONTAINS:
            yield [*including(subject).next(), *listed(others, mark=_mark(others))]
        else:
            coupled = [Token("coupled", "VBN"), Token("to", "IN")]
            yield predicated(subject, [*coupled, *listed(others, mark=_mark(others))])
