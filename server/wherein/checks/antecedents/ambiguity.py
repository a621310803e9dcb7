"""Whether a shortened name fits several elements with nothing to choose between them."""

from collections.abc import Sequence

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.mentions import Mention, Number
from wherein.checks.antecedents.scope import Found, Scope

_QUALIFIERS = grammar.words("of that which whose having")


def rivals(reference: Mention, fitting: Sequence[Found], scope: Scope) -> tuple[Found, ...]:
    """The different elements that the reference fits, if it has to choose and cannot."""
    if reference.number is not Number.ONE or _chooses(reference, scope):
        return ()
    if any(found.mention.opening == 0 for found in fitting):
        return ()  # "the device" is the one that is claimed
    elements: dict[frozenset[str], Found] = {}
    for found in filter(is_element, fitting):
        for name in found.mention.names:
            if reference.modifiers <= {*name}:
                elements.setdefault(frozenset(name), found)
    distinct = [found for name, found in elements.items() if not any(n < name for n in elements)]
    return tuple(dict.fromkeys(distinct)) if len(distinct) > 1 else ()


def _chooses(reference: Mention, scope: Scope) -> bool:
    """As in "each said arm", "the other arm" and "the arm of the crank"."""
    before = scope.reading.before(reference, 2)
    after = scope.reading.tokens[reference.stop]
    return bool(
        reference.count
        or reference.modifiers & grammar.SELECTORS
        or grammar.DISTRIBUTIVE.intersection(before)
        or after.lower in _QUALIFIERS
        or after.tag == "VBN"
    )


def is_element(found: Found) -> bool:
    """Not a bare noun in passing, nor what something else is said to be."""
    mention = found.mention
    counted = mention.determiner in grammar.INDEFINITE or mention.count or len(mention.names) > 1
    numbered = mention.modifiers & grammar.ORDINALS
    return bool(counted or numbered) and found.reading.before(mention, 1)[0] not in grammar.COPULAS
