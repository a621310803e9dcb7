from collections.abc import Iterator

from wherein.checks.antecedents import fixes
from wherein.checks.antecedents.faults import Fault
from wherein.checks.antecedents.judge import verdicts
from wherein.checks.antecedents.outcome import Basis
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule
from wherein.checks.wording import listed


def _find(review: Review) -> Iterator[Finding]:
    for verdict in verdicts(review, Basis.MODIFIER):
        fault = verdict.fault
        if fault.renames:
            introduced = fault.outcome.candidates[0]
            message = (
                f'"{fault.reference.words}" has no antecedent: {fault.place_of(introduced)} '
                f'introduces "{introduced.words}", without {_added_words(fault)}.'
            )
            mends = fixes.rename(fault, fixes.name_to_use(introduced)), fixes.introduce(fault)
            yield verdict.finding(RULE, message, mends, [introduced])


def _added_words(fault: Fault) -> str:
    name = fault.reading.tokens[fault.mention.first : fault.mention.stop]
    words = dict.fromkeys(f'"{token.text}"' for token in name if token.stem in fault.outcome.added)
    return listed(list(words), "or")


RULE = Rule(
    name="antecedent-modifier",
    severity=Severity.ERROR,
    summary="A reference adds or changes a word of the element's name",
    why=(
        'After "a lever", "the aluminum lever" may be the same lever with a new limitation, or '
        "another lever. The reader cannot tell which."
    ),
    authority="35 U.S.C. 112(b); MPEP 2173.05(e)",
    flagged=(
        """1. A latch comprising a lever.
        2. The latch of claim 1, wherein «said aluminum lever» is hollow.""",
        "1. A latch comprising a first lever, wherein «the second lever» is hollow.",
    ),
    accepted=(
        """1. A latch comprising a lever.
        2. The latch of claim 1, wherein the lever is hollow and made of aluminum.""",
        "1. A method comprising filtering a signal and storing the filtered signal.",
        "1. A catheter comprising a shaft having a lumen, wherein the shaft lumen is round.",
    ),
    find=_find,
)
