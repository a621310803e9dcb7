"""Which claims stand above each claim: on every dependency path, or only on some."""

from collections.abc import Sequence
from dataclasses import dataclass

from wherein.checks.antecedents.scope import positions
from wherein.draft.model import Claim


@dataclass(frozen=True)
class Ancestry:
    parents: tuple[int, ...] = ()  # positions of the alternatives
    always: int = 0  # sets of claims, as in `scope`
    sometimes: int = 0  # includes `always`
    referred: tuple[int, ...] = ()  # every claim that it names, as an alternative or not
    broken: bool = False  # a parent is missing, canceled or later, here or higher up


def trace(claims: Sequence[Claim]) -> list[Ancestry]:
    traced: list[Ancestry] = []
    earlier: dict[int, int] = {}
    for position, claim in enumerate(claims):
        traced.append(_ancestry(claim, position, earlier, traced))
        if not claim.canceled:
            earlier[claim.number] = position
    return traced


def _ancestry(
    claim: Claim, position: int, earlier: dict[int, int], traced: list[Ancestry]
) -> Ancestry:
    if not claim.dependencies and not _lost_its_reference(claim):
        return Ancestry()
    always = sometimes = 0
    choices: tuple[int, ...] = ()
    referred: tuple[int, ...] = ()
    broken = not claim.dependencies
    for dependency in claim.dependencies:
        parents = tuple(earlier[number] for number in dependency.claims if number in earlier)
        lines = [traced[parent].always | 1 << parent for parent in parents]
        common = -1 if lines else 0
        for parent, line in zip(parents, lines, strict=True):
            common &= line
            sometimes |= traced[parent].sometimes | line
        always |= common
        choices, referred = max(choices, parents, key=len), referred + parents
        broken = broken or all(traced[parent].broken for parent in parents)
    if broken:
        # The dependency rules report it. Until it is mended, any earlier claim may be meant.
        everything = (1 << position) - 1
        return Ancestry((), everything, everything, broken=True)
    return Ancestry(choices, always, sometimes, referred)


def _lost_its_reference(claim: Claim) -> bool:
    """Such as "The hinge 2, wherein", or a dependent claim that is half typed."""
    opening = claim.text[:200].lower()
    return claim.number > 1 and opening.startswith("the ") and not opening.startswith("the use")


def parents_without(traced: Sequence[Ancestry], position: int, suppliers: int) -> list[int]:
    """The parents through which some path meets none of the `suppliers`."""
    supplied = suppliers
    first = (suppliers & -suppliers).bit_length()
    for above in positions(traced[position].sometimes >> first << first):
        ancestry = traced[above]
        by_all = ancestry.parents and all(supplied >> parent & 1 for parent in ancestry.parents)
        if by_all or ancestry.always & supplied:
            supplied |= 1 << above
    return [parent for parent in traced[position].parents if not supplied >> parent & 1]
