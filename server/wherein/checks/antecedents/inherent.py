"""Whether a part or a property says whose it is, and so needs no introduction."""

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.customs import custom
from wherein.checks.antecedents.mentions import Mention
from wherein.checks.antecedents.scope import Scope

_PART_OR_PROPERTY = 0.5  # the share of patents in which "of" follows the noun
_QUALIFIES = grammar.words("of in on at for from that")
_OWNS = grammar.words("of thereof between therebetween")


def has_owner(reference: Mention, scope: Scope) -> bool:
    """Whether the words say of what: "the end of the rod"."""
    tokens = scope.reading.tokens
    after = reference.stop
    if reference.head in ("step", "act"):
        return False  # "The step of drying" names a step, and not its owner.
    if tokens[after].lower in ("and", "or", "and/or"):  # "the size and shape of the rod"
        sibling = scope.reading.mention_at(after + 1)
        after = sibling.stop if sibling and sibling.determiner != "a" else after
    return tokens[after].lower in _OWNS


def is_part_of_nothing(reference: Mention, scope: Scope) -> bool:
    """Whether a part or a property stands with no word of whose it is: "fixed to the end"."""
    after = scope.reading.tokens[reference.stop]
    qualified = after.tag in ("VBN", "VBG", "WDT", "WRB", "JJ") or after.lower in _QUALIFIES
    return (
        custom(reference.head).relational > _PART_OR_PROPERTY
        and len(reference.names[-1]) <= 2
        and not any(stem.endswith("ed") for stem in reference.modifiers)
        and not qualified
        and not has_owner(reference, scope)
        and not names_owner(reference, scope)
    )


def names_owner(reference: Mention, scope: Scope) -> bool:
    """Whether the name itself says of what: "the rod length"."""
    name = reference.names[-1]
    return len(name) > 1 and any(
        found.mention.head == name[-2] for found in scope.mentions(name[-2])
    )
