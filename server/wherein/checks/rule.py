"""A rule, and what it is given to look at."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from wherein.checks.finding import Finding, Fix, Severity
from wherein.checks.options import Options
from wherein.draft.model import Draft
from wherein.draft.paragraphs import Span
from wherein.drawings.model import DrawnFigure

Facts = TypeVar("Facts")


@dataclass(frozen=True)
class Review:
    """One check of one draft."""

    draft: Draft
    figures: tuple[DrawnFigure, ...]
    options: Options
    _facts: dict[object, Any] = field(default_factory=dict, repr=False, compare=False)

    def shared(self, work: Callable[[Draft], Facts]) -> Facts:
        """`work(draft)`, done once however many rules ask for it."""
        if work not in self._facts:
            self._facts[work] = work(self.draft)
        facts: Facts = self._facts[work]
        return facts


@dataclass(frozen=True)
class Example:
    """A draft with a paragraph to a line. «Guillemets» enclose exactly the words to be flagged."""

    text: str
    drawn: tuple[tuple[str, str, str | None], ...] = ()  # figure, numeral, name


@dataclass(frozen=True, kw_only=True)
class Rule:
    """Each module of `wherein.checks.rules` defines one of these as `RULE`, named as the module."""

    name: str
    severity: Severity
    summary: str  # one line: the defect
    why: str
    authority: str
    flagged: tuple[Example | str, ...]  # the first is shown in the catalogue
    accepted: tuple[Example | str, ...]
    find: Callable[[Review], Iterable[Finding]]

    def finding(
        self,
        span: Span,
        message: str,
        *,
        claim: int | None = None,
        severity: Severity | None = None,
        fixes: Iterable[Fix] = (),
        related: Iterable[Span] = (),
        subject: str = "",
    ) -> Finding:
        grade = severity or self.severity
        return Finding(
            self.name, grade, span, message, claim, tuple(fixes), tuple(related), subject
        )
