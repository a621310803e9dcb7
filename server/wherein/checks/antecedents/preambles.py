"""The words that name another claim's subject, which the dependency rules check."""

import re
from collections.abc import Iterator

from wherein.checks.antecedents.ancestry import Ancestry
from wherein.checks.antecedents.mentions import Mention
from wherein.checks.antecedents.reading import Reading
from wherein.draft.model import Claim, Dependency

_LONGEST_PREAMBLE = 400  # characters
_BODY = re.compile(r"compris|consisting|wherein|[:;]")
_LINK = re.compile(r"(?: [\w-]+){0,6}? (?:of|in|to|by|with) ")  # " as set forth in "


def own_mentions(claim: Claim, reading: Reading, ancestry: Ancestry) -> Iterator[Mention]:
    """All but the words that name another claim's subject: "the hinge of claim 1"."""
    for mention in reading.mentions:
        start, end = reading.range_of(mention)
        if mention.opening == 0 and (ancestry.broken or not claim.dependencies):
            continue
        if not any(_belongs(claim.text, start, end, found) for found in claim.dependencies):
            yield mention


def _belongs(text: str, start: int, end: int, dependency: Dependency) -> bool:
    if start >= dependency.end:
        return False
    if start < _LONGEST_PREAMBLE and not _BODY.search(text, 0, dependency.start):
        return True
    return end > dependency.start or bool(_LINK.fullmatch(text, end, dependency.start))
