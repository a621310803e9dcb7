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
    if any(found.mention.number in (reference.number, Number.EITHER) for found in candidates):
        return True
    if reference.number is Number.ONE:
        return _singled_out(reference, scope)
    return len(candidates) > 1 or _one_for_each(candidates[0])


def _singled_out(reference: Mention, scope: Scope) -> bool:
    """As in "each said pin", "the respective pin", and "one of the pins" ... "the pin"."""
    before = scope.reading.before(reference, 2)
    if (
        before[0] in _SINGLES_OUT
        or before[0].endswith(("ing", "ive"))
        and before[1] in _SINGLES_OUT
    ):
        return True
    if reference.count or reference.modifiers & grammar.SELECTORS:
        return True
    return any(_one_of(found) for found in scope.mentions(reference.head))


def _one_of(found: Found) -> bool:
    before = found.reading.before(found.mention, 2)
    return before[0] in _SINGLES_OUT or (before[0] == "of" and before[1] in _SINGLES_OUT)


def _one_for_each(found: Found) -> bool:
    """As in "arms, each having a tip" ... "the tips"."""
    mention, tokens = found.mention, found.reading.tokens
    if mention.determiner in grammar.DISTRIBUTIVE or mention.modifiers & _MULTIPLIES:
        return True
    earlier = tokens[max(mention.opening - _LOOK_BACK, 0) : mention.opening]
    later = tokens[mention.stop : mention.stop + _LOOK_BACK // 4]
    return any(token.lower in _MULTIPLIES for token in (*earlier, *later))
