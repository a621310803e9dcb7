"""Whether a singular may refer to a plural, or the reverse."""

from collections.abc import Sequence

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.mentions import Mention, Number
from wherein.checks.antecedents.scope import Found, Scope

_SINGLES_OUT = grammar.DISTRIBUTIVE | grammar.words("a an one another")
_MULTIPLIES = grammar.words("each every respective respectively corresponding per")
_LOOK_BACK = 40  # tokens


def agrees(reference: Mention, candidates: Sequence[Found], scope: Scope) -> bool:
    if reference.number is Number.EITHER:
        return True
    if any(_allows(found, reference, scope) for found in candidates):
        return True
    if reference.number is Number.ONE:
        return _singled_out(reference, scope)
    if reference.count == "plurality of":
        return False
    several = len({found.mention.names for found in candidates}) > 1
    several = (
        several or sum(found.mention.determiner in grammar.INDEFINITE for found in candidates) > 1
    )
    return several or any(map(_one_for_each, candidates))


def _allows(found: Found, reference: Mention, scope: Scope) -> bool:
    introduction = found.mention
    if introduction.determiner in grammar.DISTRIBUTIVE and found.position != scope.position:
        return reference.number is Number.MANY  # "Each pin" picks one only for its own claim.
    by_alias = introduction.head != reference.head  # "a set of pins" ... "the set"
    return by_alias or introduction.number in (reference.number, Number.EITHER)


def _singled_out(reference: Mention, scope: Scope) -> bool:
    """As in "each said pin", "the respective pin", and "one of the pins" ... "the pin"."""
    before = scope.reading.before(reference, 2)
    if before[0] in _SINGLES_OUT or (before[1] in _SINGLES_OUT and reference.determiner == "said"):
        return True
    if reference.count or reference.modifiers & grammar.SELECTORS:
        return True
    earlier = scope.mentions(reference.head)
    return any(one_of_several(found) for found in earlier if found.position == scope.position)


def one_of_several(found: Found) -> bool:
    before = found.reading.before(found.mention, 2)
    return before[0] in _SINGLES_OUT or (before[0] == "of" and before[1] in _SINGLES_OUT)


def _one_for_each(found: Found) -> bool:
    """As in "arms, each having a tip" ... "the tips"."""
    mention, tokens = found.mention, found.reading.tokens
    if mention.determiner in grammar.DISTRIBUTIVE or mention.modifiers & _MULTIPLIES:
        return True
    for token in reversed(tokens[max(mention.opening - _LOOK_BACK, 0) : mention.opening]):
        if token.lower in _MULTIPLIES:
            return True
        if token.lower == "wherein":
            break
    return any(token.lower in _MULTIPLIES for token in tokens[mention.stop : mention.stop + 5])
