"""The names that a term gives: one for "a front axle", two for "front and rear axles"."""

from collections.abc import Sequence

from wherein.checks.antecedents.grammar import CONJUNCTIONS, DETERMINERS, ORDINALS, is_label
from wherein.checks.antecedents.tokens import Token

Name = tuple[str, ...]  # stems; the last is the head noun
_IN_ORDER = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"


def names_in(tokens: Sequence[Token]) -> tuple[Name, ...]:
    """A name for each element. Joined modifiers share the end of the last name."""
    *others, last = _conjuncts(tokens)
    if not _is_enumeration(tokens, others):
        return (tuple(stem for conjunct in (*others, last) for stem in conjunct),)
    shared = last[1:] if len(last) > 1 else last
    return (*(_joined(conjunct, shared) for conjunct in others), last)


def _joined(modifiers: Name, shared: Name) -> Name:
    return (*modifiers, *shared[min(len(modifiers), len(shared)) - 1 :])


def _is_enumeration(tokens: Sequence[Token], others: list[Name]) -> bool:
    """Commas alone only pile up adjectives, as in "a short, narrow waist"."""
    return bool(others) and (
        any(token.lower in ("and", "or", "and/or") for token in tokens)
        or all(conjunct[-1] in ORDINALS for conjunct in others)
    )


def _conjuncts(tokens: Sequence[Token]) -> list[Name]:
    conjuncts: list[list[str]] = [[]]
    for index, token in enumerate(tokens):
        if token.lower in CONJUNCTIONS:
            conjuncts.append([])
        elif token.lower in ("to", "through") and 0 < index < len(tokens) - 1:
            conjuncts += [*_between(tokens[index - 1].stem, tokens[index + 1].stem), []]
        elif token.stem[0].isalnum() and (token.lower not in DETERMINERS or token.text == "A"):
            conjuncts[-1].append(token.stem)
    found = [tuple(conjunct) for conjunct in conjuncts if conjunct] or [(tokens[-1].stem,)]
    if len(found[-1]) > 1 and is_label(tokens[-1].text):
        *modifiers, head, label = found[-1]
        found[-1] = (*modifiers, label, head)
    return found


def _between(first: str, last: str) -> list[list[str]]:
    """What "first through fourth" leaves unsaid."""
    order = _IN_ORDER.split()
    if first in order and last in order:
        return [[ordinal] for ordinal in order[order.index(first) + 1 : order.index(last)]]
    return []


def aliases_in(tokens: Sequence[Token]) -> tuple[Name, ...]:
    """Other names that the term declares: "LCD" for "display (LCD)", and "Q1" for "switch Q1"."""
    last = tokens[-1]
    alias = last.alias or (last.stem if len(tokens) > 1 and is_label(last.text) else "")
    aliases: list[Name] = [(alias,)] if alias else []
    start = 0
    for index, token in enumerate(tokens):
        if token.lower in CONJUNCTIONS:  # "a nut and washer assembly" may be a nut and more
            if index > start and tokens[index - 1].is_noun:
                aliases.append(tuple(each.stem for each in tokens[start:index]))
            start = index + 1
    return tuple(aliases)


def initials(name: Name) -> str:
    return "".join(stem[0] for stem in name)
