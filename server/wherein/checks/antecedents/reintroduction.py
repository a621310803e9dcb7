"""An element that is introduced for a second time."""

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.matching import same_name
from wherein.checks.antecedents.mentions import Mention
from wherein.checks.antecedents.outcome import Basis, Outcome
from wherein.checks.antecedents.scope import Found, Scope


def reintroduced(mention: Mention, scope: Scope) -> Outcome | None:
    here = Found(scope.position, scope.reading, mention)
    if not _is_new_element(here) or scope.reading.before(mention, 1)[0] in grammar.POSSESSION:
        return None  # Two elements may each have "a surface".
    earlier = next(filter(_is_new_element, same_name(mention.names[0], scope)), None)
    return Outcome(Basis.REINTRODUCED, (earlier,)) if earlier else None


def _is_new_element(found: Found) -> bool:
    """Not "a length of ...", nor what something else is said to be."""
    mention, reading = found.mention, found.reading
    return (
        mention.determiner in ("a", "an")
        and len(mention.names) == 1
        and not mention.modifiers & grammar.SELECTORS
        and reading.tokens[mention.stop].lower not in ("of", "between", "thereof")
        and reading.before(mention, 1)[0] not in grammar.COPULAS
    )
