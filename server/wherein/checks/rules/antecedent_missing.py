from collections.abc import Iterator

from wherein.checks.antecedents import fixes
from wherein.checks.antecedents.explanations import out_of_reach
from wherein.checks.antecedents.inherent import is_part_of_nothing
from wherein.checks.antecedents.judge import Verdict, verdicts
from wherein.checks.antecedents.outcome import Basis
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule


def _find(review: Review) -> Iterator[Finding]:
    for verdict in verdicts(review, Basis.MISSING, Basis.IN_NAME, Basis.IMPLIED, Basis.MODIFIER):
        if not verdict.fault.renames:
            yield _explain(verdict)


def _explain(verdict: Verdict) -> Finding:
    fault = verdict.fault
    problem = f'"{fault.reference.words}" has no antecedent'
    introduce = fixes.introduce(fault)
    if elsewhere := out_of_reach(fault):
        message, redirect, introduction = elsewhere
        return verdict.finding(RULE, message, [redirect, introduce], [introduction])
    longer = fault.outcome.candidates[0] if fault.outcome.basis is Basis.IN_NAME else None
    other = fault.lookalike
    renamed = other and other.mention.names[-1][-2:-1] == fault.mention.names[-1][-2:-1]
    if near := longer or (other if renamed else None):
        message = f'{problem}. The nearest is "{near.words}" in {fault.place_of(near)}.'
        rename = fixes.rename(fault, fixes.name_to_use(near))
        return verdict.finding(RULE, message, [rename, introduce], [near])
    if is_part_of_nothing(fault.mention, fault.scope):
        return verdict.finding(RULE, f"{problem}, and nothing says of what.", [introduce])
    return verdict.finding(RULE, f"{problem}.", [introduce])


RULE = Rule(
    name="antecedent-missing",
    severity=Severity.ERROR,
    summary='"The" or "said" refers to an element that was never introduced',
    why=(
        "Only the earlier words of a claim, and the claims that it depends on, can introduce an "
        "element. Without that the reader cannot tell what is meant, and the claim is indefinite."
    ),
    authority="35 U.S.C. 112(b); MPEP 2173.05(e)",
    flagged=(
        """1. A hinge comprising a leaf.
        2. The hinge of claim 1, further comprising a pin.
        3. The hinge of claim 1, wherein «the pin» is hollow.""",
        "1. A hinge comprising a leaf, wherein «said spring» urges the leaf outward.",
        "1. A hinge comprising a leaf, wherein a label is fixed to «the front side».",
    ),
    accepted=(
        """1. A hinge comprising a leaf.
        2. The hinge of claim 1, further comprising a pin.
        3. The hinge of claim 2, wherein the pin is hollow.""",
        "1. A hinge comprising a pin, wherein the length of the pin exceeds 5 mm.",
        "1. A method comprising annealing a wire, wherein the annealing is done under argon.",
    ),
    find=_find,
)
