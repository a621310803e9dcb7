"""What the checker and the rules each make of the doubtful words in a draft."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from wherein.checks.antecedents.faults import Fault, find_faults
from wherein.checks.antecedents.grammar import DEFINITE
from wherein.checks.antecedents.judge import chance_of_error
from wherein.checks.antecedents.neural.checker import Checker
from wherein.checks.antecedents.neural.windows import texts_above
from wherein.checks.antecedents.outcome import Basis
from wherein.checks.antecedents.resolver import resolve
from wherein.draft.model import Draft
from wherein.draft.paragraphs import Span

SUSPECT = 0.05  # Below this the checker's output is not worth a look.


@dataclass(frozen=True)
class View:
    claim: int
    span: Span
    words: str
    checker: float  # uncalibrated
    rules: float | None = None  # None if they find no fault here
    repeated: bool = False  # of a fault that is reported at its first place

    @property
    def definite(self) -> bool:
        """False for a bare noun or a pronoun."""
        return self.words.split()[0].lower() in DEFINITE


def views(draft: Draft, checker: Checker) -> Iterator[View]:
    resolved = resolve(draft)
    faults: dict[int, list[Fault]] = defaultdict(list)
    for fault in find_faults(draft):
        if fault.outcome.basis is not Basis.REINTRODUCED and not fault.resolution.repeats:
            faults[fault.reference.position].append(fault)
    for position, claim in enumerate(draft.claims):
        reading = resolved.claim_set.readings[position]
        tagged = checker.tag(reading.text, texts_above(draft.claims, resolved.ancestries[position]))
        judged = [reading.range_of(fault.mention) for fault in faults[position]]
        for fault, where in zip(faults[position], judged, strict=True):
            chances = tagged.chance_at(*where), chance_of_error(fault)
            yield View(claim.number, fault.span, fault.reference.words, *chances)
        unsound = (each for each in resolved.resolutions[position] if not each.outcome.sound)
        doubted = [reading.range_of(each.reference.mention) for each in unsound]
        for suspect in tagged.suspects(SUSPECT):
            start, end = suspect.start, suspect.end
            if not any(a < end and start < b for a, b in judged):
                words = " ".join(claim.text[start:end].split())
                repeated = any(a < end and start < b for a, b in doubted)
                span = claim.passage.locate(start, end)
                yield View(claim.number, span, words, suspect.chance, None, repeated)
