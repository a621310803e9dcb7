"""The stricter test that an edit must pass: it may not even settle what the claim leaves open."""

import re
from collections import Counter
from itertools import pairwise

from wherein.draft.figures import find_figures
from wherein.draft.nouns import is_plural
from wherein.draft.words import tag_words
from wherein.writing.mapping.stems import stems

_TO_KEEP = re.compile(r"\b(?:means for|and/or|configured to|when|such that)\b|(?<!,) where\b")
_SLIP = re.compile(r"\bthat (?:is |are )?\w+ing\b|\bmay be (?:where|that|which)\b|\b(\d\w*), \1\b")
_INDEFINITE = re.compile(r"(?i)\ban? ")
# "... a pin 12. The pin 12 may ...", where the claim went straight on from the pin.
_SPLIT = re.compile(r"\b([\w/-]+(?: [\w/-]+){0,7})\. The \1\b")
_PURPOSE = re.compile(r" for (\w+ing)\b")
_CLAUSE_START = re.compile(r"\binclud(?:es?|ing)\b|[,;.]")


def only_rewords(old: str, new: str) -> bool:
    joined_again = _SPLIT.sub(r"\1", new)
    return (
        new.replace(",", "") != old.replace(",", "")
        and _figures(new) == _figures(old)
        and Counter(_TO_KEEP.findall(new)) == Counter(_TO_KEEP.findall(old))
        and len(_INDEFINITE.findall(new)) >= len(_INDEFINITE.findall(old))
        and new.count(" to ") <= old.count(" to ")  # "and form" is not "to form"
        and _slips(new) <= _slips(old)
        and not _words(joined_again) - _words(old)
        and not _splits_a_pair(old, new)
        and not _settles_a_purpose(old, new)
    )


def _figures(text: str) -> list[tuple[str, ...]]:
    return [found.figures for found in find_figures(text)]


def _words(text: str) -> Counter[str]:
    """To name a thing again, other than at a split, is to choose a subject for some verb."""
    return Counter(word for word in stems(text) if word not in stems("embodiment example"))


def _slips(text: str) -> int:
    """Counted, since the claim's own words may look like one."""
    count, article = len(_SLIP.findall(text)), ""
    for word, following in pairwise(tag_words(text)):
        ends_name = bool(word.term) and following.term != "I"
        count += ends_name and article in ("a", "an") and word.tag == "NNS"  # "a layers"
        article = article if word.term and not ends_name else word.lower
    return count


def _splits_a_pair(old: str, new: str) -> bool:
    """In "a pin and a rod which are hollow", the rod is not the only one."""
    return any(
        not is_plural(re.sub(r" \d\w*$", "", name).split()[-1])
        and re.search(rf"{re.escape(name)},? (?:which|that) (?:are|have)\b", old)
        for name in _SPLIT.findall(new)
    )


def _settles_a_purpose(old: str, new: str) -> bool:
    """In "a guide fixed to a lens for focusing", either of them may focus."""
    gone = Counter(_PURPOSE.findall(old)) - Counter(_PURPOSE.findall(new))
    for purpose in (found for found in _PURPOSE.finditer(old) if found[1] in gone):
        start = purpose.start() - len(_CLAUSE_START.split(old[: purpose.start()])[-1])
        if sum(w.term == "B" and start <= w.start < purpose.start() for w in tag_words(old)) != 1:
            return True
    return False
