"""What a rule reports, and the edits that would mend it."""

from dataclasses import dataclass
from enum import StrEnum

from wherein.draft.paragraphs import Span


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    HINT = "hint"

    @property
    def weight(self) -> int:
        return ("hint", "warning", "error").index(self.value)


class Safety(StrEnum):
    SAFE = "safe"  # mends the fault and cannot change what is claimed
    REVIEW = "review"  # could change the claim's scope: the attorney decides


@dataclass(frozen=True)
class Edit:
    span: Span
    replacement: str


@dataclass(frozen=True)
class Fix:
    title: str
    safety: Safety
    edits: tuple[Edit, ...]


@dataclass(frozen=True)
class Finding:
    rule: str
    severity: Severity
    span: Span
    message: str
    claim: int | None = None
    fixes: tuple[Fix, ...] = ()
    related: tuple[Span, ...] = ()  # other places that the message speaks of
    # Set when the finding is about a thing (a term, a numeral) and not about the words around it.
    # A dismissal then holds wherever that thing is next flagged.
    subject: str = ""
