"""Names a finding by its words and not by its place, so that a dismissal survives editing."""

import re
from hashlib import blake2s

from wherein.checks.finding import Finding
from wherein.draft.cache import by_claim
from wherein.draft.model import Claim, Draft

CONTEXT_WORDS = 5
_REACH = 200  # characters, enough to hold those words
_WORD = re.compile(r"[^\W\d_]+")  # Digits are left out: claims and paragraphs get renumbered.
_STATUS = re.compile(r"\s*\d*\.?\s*\([A-Za-z -]{3,40}\)")


def fingerprint(finding: Finding, draft: Draft) -> str:
    parts = [finding.subject] if finding.subject else _surroundings(finding, draft)
    words = "\n".join([finding.rule, *parts])
    return blake2s(words.encode(errors="replace"), digest_size=8).hexdigest()


def _surroundings(finding: Finding, draft: Draft) -> list[str]:
    span = finding.span
    text = draft.paragraphs[span.paragraph].text
    claim = None if finding.claim is None else draft.claim(finding.claim)
    status = _STATUS.match(text) if claim and claim.status else None
    first = max(span.start - _REACH, status.end() if status else 0)
    flagged = text[span.start : span.end]
    return [
        _opening(claim) if claim else "",
        " ".join(_words(text[first : span.start])[-CONTEXT_WORDS:]),
        " ".join(_words(flagged) if claim else flagged.lower().split()),
        " ".join(_words(text[span.end : span.end + _REACH])[:CONTEXT_WORDS]),
    ]


def _opening(claim: Claim) -> str:
    """Tells "The method of" from "The system of", whose claims often run in parallel."""
    return " ".join(_words(claim.text[:_REACH])[:3])


@by_claim  # most findings outlive an edit
def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())
