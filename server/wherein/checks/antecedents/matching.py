"""Matches one name against the names that came before it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.ambiguity import is_element, rivals
from wherein.checks.antecedents.descriptions import not_done_to, not_said_of
from wherein.checks.antecedents.mentions import Mention
from wherein.checks.antecedents.names import Name, initials
from wherein.checks.antecedents.number import agrees
from wherein.checks.antecedents.outcome import Basis, Outcome
from wherein.checks.antecedents.reading import whole
from wherein.checks.antecedents.scope import Found, Scope

_MOST_TRIED = 4


def introduces(found: Found) -> bool:
    """The opening of a dependent claim names the invention, though it says "the"."""
    return not found.mention.definite or found.mention.opening == 0


def same_name(name: Name, scope: Scope) -> list[Found]:
    key = whole(name)
    return [
        found
        for found in scope.mentions(key)
        if introduces(found)
        and any(whole(each) == key for each in found.mention.names + found.mention.aliases)
    ]


def match(name: Name, reference: Mention, scope: Scope) -> Outcome:
    exact = same_name(name, scope)
    if exact and agrees(reference, exact, scope):
        if not any(found.mention.determiner or is_element(found) for found in exact):
            # A word in passing, as in "a type of valve", does not settle which of two is meant.
            numbered = [f for f in scope.mentions(name[-1]) if _is_numbered(f, name)]
            if several := rivals(reference, numbered, scope):
                return Outcome(Basis.AMBIGUOUS, several)
        return Outcome(Basis.EXACT, _best(exact, reference))
    kin = _with_head(name, reference, scope)
    if fitting := [found for found in kin if not added_to(found, name)]:
        if not agrees(reference, fitting, scope):
            return Outcome(Basis.NUMBER, _best(exact or fitting, reference))
        if several := rivals(reference, fitting, scope):
            return Outcome(Basis.AMBIGUOUS, several)
        return Outcome(Basis.SHORTENED, _best(fitting, reference))
    if exact:
        return Outcome(Basis.NUMBER, _best(exact, reference))
    return _with_new_modifiers(name, kin, scope) if kin else Outcome(Basis.MISSING)


def _is_numbered(found: Found, name: Name) -> bool:
    return introduces(found) and bool(found.mention.modifiers.difference(name) & grammar.ORDINALS)


def _with_new_modifiers(name: Name, kin: list[Found], scope: Scope) -> Outcome:
    nearest = sorted(kin, key=lambda found: _distance(found, name))[:_MOST_TRIED]
    left = [not_done_to(added_to(found, name), name[-1], scope) for found in nearest]
    for found, added in zip(nearest, left, strict=True):
        # A word that takes the place of another makes a new name, whatever has been said.
        only_adds = found.mention.modifiers <= {*name} | grammar.SELECTORS
        if not only_adds and not added and (renaming := _functions(added_to(found, name))):
            return Outcome(Basis.MODIFIER, (found,), renaming)
        if not added or (only_adds and not not_said_of(added, found, scope)):
            return Outcome(Basis.DESCRIBED, (found,))
    return Outcome(Basis.MODIFIER, (nearest[0],), left[0])


def _functions(added: tuple[str, ...]) -> tuple[str, ...]:
    """ "The stretched strand" tells what was done to a strand; "the sending unit" is a name."""
    return tuple(stem for stem in added if stem.endswith("ing"))


def _with_head(name: Name, reference: Mention, scope: Scope) -> list[Found]:
    head = name[-1]
    keys = [head, whole(name[-2:])] if len(name) > 1 else [head]
    if scope.reading.tokens[reference.stop - 1].text.removesuffix("s").isupper():
        keys.append(head.upper())
    return [found for key in keys for found in scope.mentions(key) if introduces(found)]


def added_to(found: Found, name: Name) -> tuple[str, ...]:
    """The modifiers in `name` that the earlier mention lacks."""
    earlier = found.mention
    if "mentioned" in name:  # "the first-mentioned arm"
        name = name[name.index("mentioned") :]
    added = [
        stem
        for stem in name[:-1]
        if stem not in earlier.modifiers and stem not in grammar.SELECTORS and stem != earlier.head
    ]
    others = earlier.names + earlier.aliases
    return tuple(stem for stem in added if not _respelt(stem, name, others, earlier.modifiers))


@lru_cache(maxsize=20_000)
def _respelt(stem: str, name: Name, others: tuple[Name, ...], modifiers: frozenset[str]) -> bool:
    """Closed up, opened out or abbreviated."""
    for other in others:
        if _closed_up(stem, other) or any(
            stem in word and _closed_up(word, name) for word in other
        ):
            return True
        if 1 < len(stem) <= 5 and stem in initials(other):
            return True
    spelt_out = initials(name[:-1])
    return any(len(short) > 2 and short == spelt_out for short in modifiers)


def _closed_up(word: str, name: Name) -> bool:
    return any(word == one + other for one, other in pairwise(name))


def _distance(found: Found, name: Name) -> tuple[int, int]:
    return len(added_to(found, name)), len(found.mention.modifiers.difference(name))


def _best(candidates: Sequence[Found], reference: Mention) -> tuple[Found]:
    """The first that is introduced with an article or a count, in the same number if possible."""

    def rank(found: Found) -> tuple[bool, bool]:
        mention = found.mention
        formal = mention.count or mention.determiner in grammar.INDEFINITE
        return not formal, mention.number is not reference.number

    return (min(candidates, key=rank),)
