"""The ways in which `wherein check` presents its findings."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from wherein.checks.finding import Finding, Severity
from wherein.draft.lines import PARAGRAPH_NUMBER
from wherein.draft.model import Draft, SectionKind
from wherein.draft.paragraphs import Span, plain

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LONGEST_QUOTE = 120


@dataclass(frozen=True)
class CheckedFile:
    name: str
    draft: Draft
    findings: list[Finding]


def printable(text: str) -> str:
    """The text without the characters that would act on a terminal."""
    return _CONTROL.sub(" ", plain(text))


def tally(findings: Iterable[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    parts = [f"{n} {grade}{'s' if n > 1 else ''}" for grade in Severity if (n := counts[grade])]
    return ", ".join(parts) or "nothing to report"


def whereabouts(finding: Finding, draft: Draft) -> str:
    """The place as an attorney would cite it: by claim, by paragraph number, or by section."""
    if finding.claim is not None:
        return f"claim {finding.claim}"
    index = finding.span.paragraph
    paragraph = draft.paragraphs[index]
    if number := PARAGRAPH_NUMBER.match(paragraph.label) or PARAGRAPH_NUMBER.match(paragraph.text):
        return number[0].strip()
    section = next((s for s in draft.sections if index in s.body or index == s.heading), None)
    if not section or section.kind is SectionKind.OTHER:
        return f"paragraph {index + 1}"
    if index == section.heading or len(section.body) == 1:
        return str(section.kind)
    return f"{section.kind}, paragraph {index - section.body.start + 1}"


def in_context(span: Span, draft: Draft, reach: int) -> tuple[str, str, str]:
    """The flagged words, and whole words for up to `reach` characters on each side."""
    text = draft.paragraphs[span.paragraph].text
    before = printable(text[max(span.start - reach, 0) : span.start])
    after = printable(text[span.end : span.end + reach])
    words = printable(text[span.start : span.end])
    if span.start > reach:
        before = "… " + before.partition(" ")[2]
    if span.end + reach < len(text):
        after = after.rpartition(" ")[0] + " …"
    if len(words) > _LONGEST_QUOTE:
        words, after = words[:_LONGEST_QUOTE], "…"
    return before.lstrip(), words, after.rstrip()
