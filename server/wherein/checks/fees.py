"""Counts claims as the Office does for its fees (37 CFR 1.75(c); MPEP 607)."""

from dataclasses import dataclass

from wherein.checks.dependencies import pending_claims
from wherein.draft.model import Claim, Draft


@dataclass(frozen=True)
class CountedClaim:
    claim: Claim
    counts_as: int
    multiple: bool  # a proper multiple dependent claim, which adds a surcharge


def count_claims(draft: Draft) -> list[CountedClaim]:
    counted = []
    counts: dict[int, int] = {}
    rests_on_multiple: set[int] = set()
    for claim in pending_claims(draft):
        parents = claim.parents
        chained = not rests_on_multiple.isdisjoint(parents)
        alternative = all(dependency.alternative for dependency in claim.dependencies)
        multiple = len(parents) > 1 and alternative and not chained
        if multiple:
            counts[claim.number] = len(parents)
        else:
            counts[claim.number] = counts.get(parents[0], 1) if len(parents) == 1 else 1
        if chained or len(parents) > 1:
            rests_on_multiple.add(claim.number)
        counted.append(CountedClaim(claim, counts[claim.number], multiple))
    return counted
