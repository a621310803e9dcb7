"""Findings as the command and the API give them, with offsets in UTF-16 units as Word counts."""

import re
from bisect import bisect_left
from collections.abc import Iterable

from pydantic import BaseModel

from wherein.checks.finding import Finding, Fix, Safety, Severity
from wherein.checks.fingerprint import fingerprint
from wherein.draft.cache import by_text
from wherein.draft.model import Draft
from wherein.draft.paragraphs import Span

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class PlaceJson(BaseModel):
    paragraph: int
    start: int
    end: int
    text: str


class EditJson(PlaceJson):
    replacement: str


class FixJson(BaseModel):
    title: str
    safety: Safety
    edits: list[EditJson]


class FindingJson(BaseModel):
    file: str | None
    rule: str
    severity: Severity
    claim: int | None
    paragraph: int
    start: int
    end: int
    text: str
    message: str
    fixes: list[FixJson]
    related: list[PlaceJson]
    fingerprint: str


def serialise(
    findings: Iterable[Finding], draft: Draft, file: str | None = None
) -> list[FindingJson]:
    return [
        FindingJson(
            file=file,
            rule=finding.rule,
            severity=finding.severity,
            claim=finding.claim,
            **vars(place(finding.span, draft)),
            message=finding.message,
            fixes=[_fix(fix, draft) for fix in finding.fixes],
            related=[place(span, draft) for span in finding.related],
            fingerprint=fingerprint(finding, draft),
        )
        for finding in findings
    ]


def place(span: Span, draft: Draft) -> PlaceJson:
    text = draft.paragraphs[span.paragraph].text
    wide = () if text.isascii() else _wide_characters(text)
    return PlaceJson(
        paragraph=span.paragraph,
        start=span.start + bisect_left(wide, span.start),
        end=span.end + bisect_left(wide, span.end),
        text=text[span.start : span.end],
    )


def _fix(fix: Fix, draft: Draft) -> FixJson:
    edits = [
        EditJson(**vars(place(edit.span, draft)), replacement=edit.replacement)
        for edit in fix.edits
    ]
    return FixJson(title=fix.title, safety=fix.safety, edits=edits)


@by_text
def _wide_characters(text: str) -> tuple[int, ...]:
    return tuple(found.start() for found in _TWO_UNITS.finditer(text))
