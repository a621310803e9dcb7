"""A multiple dependent claim is one claim for each path, and needs basis in every one."""

from collections.abc import Sequence
from dataclasses import replace

from wherein.checks.antecedents.ancestry import Ancestry, parents_without
from wherein.checks.antecedents.mentions import Mention
from wherein.checks.antecedents.outcome import Basis, Outcome, Resolution
from wherein.checks.antecedents.references import resolve_reference
from wherein.checks.antecedents.scope import Found, Scope, both_ends


def along_every_path(mention: Mention, scope: Scope, traced: Sequence[Ancestry]) -> Resolution:
    """Paths can double with every claim, so they are never listed.

    Most references have their basis in the claims that all paths share. For the rest, it is enough
    to know which other claims would give basis, and whether a path gets round them all.
    """
    ancestry = traced[scope.position]
    reference, outcome = resolve_reference(mention, scope)
    failing: list[int] = []
    forks = ancestry.sometimes != ancestry.always
    if forks and not outcome.sound and (suppliers := _suppliers(mention, scope, ancestry)):
        failing = parents_without(traced, scope.position, sum(1 << each for each in suppliers))
        reference, outcome = next(iter(suppliers.values()))
        if failing:
            outcome = Outcome(Basis.MISSING, outcome.candidates)
    return Resolution(Found(scope.position, scope.reading, reference), outcome, None, (*failing,))


def _suppliers(
    mention: Mention, scope: Scope, ancestry: Ancestry
) -> dict[int, tuple[Mention, Outcome]]:
    """The claims, on some paths only, that each give the reference its basis."""
    with_word = 0
    for token in scope.reading.tokens[mention.first : mention.stop]:
        with_word |= scope.claims.with_root.get(token.root, 0)
    found = {
        position: resolve_reference(mention, replace(scope, above=ancestry.always | 1 << position))
        for position in both_ends(with_word & ancestry.sometimes & ~ancestry.always)
    }
    return {at: each for at, each in found.items() if each[1].sound and each[1].candidates}
