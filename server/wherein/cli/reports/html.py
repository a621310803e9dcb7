"""A report in one self-contained page: the claim tree, the findings and the marked-up claims."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files as package_files

from jinja2 import Environment, StrictUndefined

from wherein.checks.catalogue import all_rules
from wherein.checks.finding import Finding, Severity
from wherein.checks.tree import ClaimNode, claim_tree
from wherein.cli.reports import CheckedFile, in_context, tally, whereabouts
from wherein.draft.model import Claim, Draft
from wherein.draft.paragraphs import Span, plain


@dataclass(frozen=True)
class _Stretch:
    text: str
    severity: Severity | None = None


@dataclass(frozen=True)
class _ShownClaim:
    claim: Claim
    lines: list[list[_Stretch]]
    findings: list[Finding]


@dataclass(frozen=True)
class _ShownFile:
    file: CheckedFile
    tree: list[tuple[ClaimNode, list[Finding]]]
    claims: list[_ShownClaim]
    elsewhere: list[Finding]


def show(files: Sequence[CheckedFile]) -> None:
    # Character references keep the page right whatever encoding the shell saves it in.
    sys.stdout.write(render(files).encode("ascii", "xmlcharrefreplace").decode())


def render(files: Sequence[CheckedFile]) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    source = (package_files(__package__) / "report.html").read_text(encoding="utf-8")
    names = {finding.rule for file in files for finding in file.findings}
    return environment.from_string(source).render(
        files=[_shown_file(file) for file in files],
        rules=[rule for rule in all_rules().values() if rule.name in names],
        tally=tally,
        whereabouts=whereabouts,
        in_context=in_context,
        worst=_worst,
    )


def _shown_file(file: CheckedFile) -> _ShownFile:
    # By paragraph, not by number, which two claims may share.
    owners = {
        span.paragraph: claim
        for claim in reversed(file.draft.claims)
        for span in (*claim.passage.pieces, claim.number_span)
        if span
    }
    by_claim: dict[int, list[Finding]] = defaultdict(list)
    elsewhere: list[Finding] = []
    for finding in file.findings:
        owner = owners.get(finding.span.paragraph)
        if owner and finding.claim not in (None, owner.number):
            owner = file.draft.claim(finding.claim or 0)
        (by_claim[id(owner)] if owner else elsewhere).append(finding)
    claims = [_shown_claim(claim, by_claim[id(claim)], file.draft) for claim in file.draft.claims]
    at = {(shown.claim.number, shown.claim.passage.pieces[0]): shown.findings for shown in claims}
    tree = [(node, at[node.number, node.span]) for node in claim_tree(file.draft)]
    return _ShownFile(file, tree, claims, elsewhere)


def _shown_claim(claim: Claim, findings: list[Finding], draft: Draft) -> _ShownClaim:
    lines = [list(_stretches(piece, findings, draft)) for piece in claim.passage.pieces]
    return _ShownClaim(claim, lines, findings)


def _stretches(piece: Span, findings: list[Finding], draft: Draft) -> Iterator[_Stretch]:
    """The piece cut where findings begin and end. Where they overlap, the gravest shows."""
    grades: list[Severity | None] = [None] * (piece.end - piece.start)
    for finding in sorted(findings, key=lambda finding: finding.severity.weight):
        span = finding.span
        if span.paragraph == piece.paragraph:
            for offset in range(max(span.start, piece.start), min(span.end, piece.end)):
                grades[offset - piece.start] = finding.severity
    text, start = plain(piece.text(draft.paragraphs)), 0
    for end in range(1, len(text) + 1):
        if end == len(text) or grades[end] is not grades[start]:
            yield _Stretch(text[start:end], grades[start])
            start = end


def _worst(findings: list[Finding]) -> Severity:
    return max((finding.severity for finding in findings), key=lambda grade: grade.weight)
