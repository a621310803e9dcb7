"""Every suggestion passes the attorney's own checks before it is shown."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from wherein.checks.catalogue import all_rules
from wherein.checks.finding import Finding, Severity
from wherein.checks.options import DEFAULTS
from wherein.checks.rule import Review
from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft
from wherein.writing.sections.suggestion import NewClaim

_CLAIM_RULES = ("antecedent-", "claim-", "dependency-")
# These judge a whole listing, and an excerpt of one would fail them.
_OF_THE_LISTING = frozenset({"claim-numbering", "claim-count", "claim-status"})


def _findings(lines: Iterable[str], rules: tuple[str, ...]) -> list[Finding]:
    review = Review(read_draft([Paragraph(line) for line in lines]), (), DEFAULTS)
    names = (name for name in all_rules() if name.startswith(rules) and name not in _OF_THE_LISTING)
    return [finding for name in names for finding in all_rules()[name].find(review)]


def is_proper_title(title: str) -> bool:
    return bool(title) and not _findings(["TITLE", title], ("title-",))


def is_proper_abstract(abstract: str) -> bool:
    found = _findings(["ABSTRACT", abstract], ("abstract-",))
    return bool(abstract) and all(each.severity is Severity.HINT for each in found)


def faults(claims: Sequence[NewClaim]) -> list[Finding]:
    """Errors and warnings. A span's paragraph is the claim's place, counting from 1."""
    found = _findings(["CLAIMS", *map(_on_one_line, claims)], _CLAIM_RULES)
    return [finding for finding in found if finding.severity is not Severity.HINT]


def errors(claims: Sequence[NewClaim]) -> list[Finding]:
    return [finding for finding in faults(claims) if finding.severity is Severity.ERROR]


def _on_one_line(claim: NewClaim) -> str:
    """A manual line break, as Word has it, keeps the lines apart and the offsets right."""
    return str(claim).replace("\n", "\x0b")


def with_introductions(claim: NewClaim) -> NewClaim:
    """Prose says "the floor" of what it never introduced. A claim must say "a floor"."""
    edits = {
        edit.span.start: edit
        for finding in faults([claim])
        if finding.rule in ("antecedent-missing", "antecedent-modifier")
        for fix in finding.fixes
        for edit in fix.edits
        if edit.replacement in ("a", "an", "")
    }
    line = str(claim)
    for _, edit in sorted(edits.items(), reverse=True):
        line = line[: edit.span.start] + edit.replacement + line[edit.span.end :]
    return replace(claim, text=line.removeprefix(f"{claim.number}. "))
