"""What a firm may change about the checks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from wherein.checks.finding import Severity

LIMITING_WORDS = (
    "the present invention",
    "the invention",
    "this invention",
    "must",
    "always",
    "never",
    "necessary",
    "required",
    "essential",
    "critical",
    "preferred",
    "i.e.",
    "prior art",
    "conventional",
)


@dataclass(frozen=True)
class Fees:
    """How many claims the filing fee covers, and when that was last known to be so."""

    as_of: date = date(2024, 1, 1)  # 37 CFR 1.16(h), (i), as in MPEP Rev. 01.2024
    total_claims: int = 20
    independent_claims: int = 3


@dataclass(frozen=True)
class Options:
    rules: Mapping[str, Severity | None] = field(default_factory=dict)  # None switches one off
    limiting_words: tuple[str, ...] = LIMITING_WORDS
    fees: Fees = Fees()
    dismissed: frozenset[str] = frozenset()  # fingerprints
    second_opinion: bool = False

    def is_on(self, rule: str) -> bool:
        return self.rules.get(rule, Severity.HINT) is not None


DEFAULTS = Options()
