"""The parts that a claim lists as its own, and not what they act on or are made of."""

import re

from wherein.draft.cache import by_claim
from wherein.draft.terms import Term, find_terms

_OPENS_LIST = re.compile(r"(?:\b(?:compris(?:ing|es)|includ(?:ing|es))|[:;\n])[\s,:]*(?:and\s+)?$")
_CONTINUES_LIST = re.compile(r",?\s+(?:and\s+)?")
# "wherein the pin comprises a brass alloy" says what the pin is.
_SAYS_WHAT_KIND = re.compile(r"\bwherein [^;:,]{0,80}\b(?:comprises|includes)\s+$")


@by_claim
def listed_elements(claim: str) -> tuple[Term, ...]:
    elements: list[Term] = []
    for term in filter(_introduces, find_terms(claim)):
        continues = elements and _CONTINUES_LIST.fullmatch(claim, elements[-1].end, term.start)
        if (continues or _opens_list(claim, term.start)) and not claim.startswith(" of ", term.end):
            elements.append(term)
    return tuple(elements)


def _introduces(term: Term) -> bool:
    return term.determiner in ("a", "an") or (not term.determiner and bool(term.quantifier))


def _opens_list(claim: str, start: int) -> bool:
    if not _OPENS_LIST.search(claim, max(start - 30, 0), start):
        return False
    return not _SAYS_WHAT_KIND.search(claim, max(start - 120, 0), start)
