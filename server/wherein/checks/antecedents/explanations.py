"""Where a missing element is introduced, if it is anywhere out of the reference's reach."""

from wherein.checks.antecedents import fixes
from wherein.checks.antecedents.faults import Fault
from wherein.checks.antecedents.scope import Found
from wherein.checks.finding import Fix
from wherein.checks.wording import claims_named


def out_of_reach(fault: Fault) -> tuple[str, Fix | None, Found] | None:
    """The message, the change of dependency that would mend it, and the introduction."""
    problem = f'"{fault.reference.words}" has no antecedent'
    if failing := fault.resolution.fails_through:
        other = fault.outcome.candidates[0]
        parents = claims_named([fault.resolved.claims[parent].number for parent in failing])
        message = (
            f"{problem} when claim {fault.number} depends on {parents}: "
            f"it is introduced in {fault.place_of(other)}."
        )
        return message, fixes.depend_on(fault, other), other
    if later := fault.later:
        return f'{problem}: "{later.words}" comes only later in the claim.', None, later
    if other_claim := fault.elsewhere:
        message = (
            f"{problem}: it is introduced in {fault.place_of(other_claim)}, "
            f"which claim {fault.number} does not depend on."
        )
        return message, fixes.depend_on(fault, other_claim), other_claim
    return None
