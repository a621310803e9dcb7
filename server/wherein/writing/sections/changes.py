"""Whether the claims have changed since the abstract or the summary was written.

A stamp holds, for each of the two, a hash of its text and one of each claim that it then rested on.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from hashlib import blake2b

from wherein.draft.lines import prose
from wherein.draft.model import Claim, Draft, SectionKind
from wherein.draft.tokens import REFERENCE_SIGN
from wherein.writing.sections.families import pending
from wherein.writing.sections.wording import in_words

WATCHED = (SectionKind.ABSTRACT, SectionKind.SUMMARY)
_DIGITS = 8
_STAMP = re.compile(rf"(abstract|summary):((?:[0-9a-f]{{{_DIGITS}}})+)")


@dataclass(frozen=True)
class Outdated:
    section: SectionKind
    message: str
    claims: tuple[int, ...]  # that are new or reworded
    paragraph: int  # the section's first


def compare(
    draft: Draft, stamp: str = "", reviewed: Collection[str] = ()
) -> tuple[list[Outdated], str]:
    """What is out of date, and the stamp to keep. A rewritten or reviewed section starts afresh."""
    stamped = {kind: re.findall("." * _DIGITS, hashes) for kind, hashes in _STAMP.findall(stamp)}
    outdated, stamps = [], []
    for kind in WATCHED:
        texts = {i: words for i in draft.body(kind) if (words := prose(draft.paragraphs[i]))}
        if not texts:
            continue
        written = _hash(" ".join(texts.values()))
        # An abstract restates the independent claims, and a summary all of them.
        watched = (c for c in pending(draft) if kind is SectionKind.SUMMARY or not c.parents)
        now = {claim.number: _hash(_substance(claim)) for claim in watched}
        then = stamped.get(kind, [])
        if then[:1] != [written] or kind in reviewed:
            then = [written, *now.values()]
        before = set(then[1:])
        changed = tuple(number for number, hashed in now.items() if hashed not in before)
        if changed or before - set(now.values()):
            outdated.append(Outdated(kind, _message(kind, changed), changed, min(texts)))
        stamps.append(f"{kind}:{''.join(then)}")
    return outdated, " ".join(stamps)


def _substance(claim: Claim) -> str:
    """Renumbering, or adding reference signs, changes nothing that these sections say."""
    text = claim.text
    for reference in reversed(claim.dependencies):
        text = text[: reference.start] + text[reference.end :]
    return re.sub(r"\bsaid\b", "the", REFERENCE_SIGN.sub(" ", text))


def _hash(text: str) -> str:
    words = " ".join(re.findall(r"\w+(?:\.\d+)?|[<>≤≥=%+−±]", text.lower()))
    return blake2b(words.encode(errors="replace"), digest_size=_DIGITS // 2).hexdigest()


def _message(kind: SectionKind, changed: tuple[int, ...]) -> str:
    what = "A claim has been removed"
    if changed:
        what = f"{in_words('Claim', changed)} {'have' if changed[1:] else 'has'} changed"
    return f"{what} since the {kind} was written."
