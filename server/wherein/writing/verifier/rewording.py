"""The stricter test that an edit must pass: it may not even settle what the claim leaves open."""

import re
from collections import Counter
from itertools import pairwise

from wherein.draft.figures import find_figures
from wherein.draft.words import tag_words
from wherein.writing.mapping.stems import stems
from wherein.writing.verifier.tidying import sentences_of

# Each carries law or scope. "For heating" claims an ability, and "referring to FIG. 4, in some
# embodiments" neither confines a feature to that figure nor says that the figure has it.
_TO_KEEP = re.compile(
    r"(?i)\b(?:for \w+ing|and/or|configured to|when|such that|\w+ (?:embodiment|example)s?)\b"
    r"|(?<!,) where\b|\b\w+ \w+ fig\."
)
_SLIP = re.compile(r"\bthat (?:is |are )?\w+ing\b|\bmay be (?:where|that|which)\b|\b(\d\w*), \1\b")
_SMALL = re.compile(r"\b(?:an?|the|which|that)\b|[,; ]")
_INDEFINITE = re.compile(r"(?i)\ban? ")


def only_rewords(old: str, new: str) -> bool:
    """No word may come more often: to name a thing again is to choose a subject for some verb."""
    return (
        re.sub("[,; ]", "", new) != re.sub("[,; ]", "", old)
        and not Counter(stems(new)) - Counter(stems(old))
        and _kept(new) == _kept(old)
        and len(_INDEFINITE.findall(new)) >= len(_INDEFINITE.findall(old))
        and all(new.count(word) <= old.count(word) for word in (" to ", " and "))
        and _slips(new) <= _slips(old)
        and not _strands_an_option(old, new)
        # A verb changes its form only where a sentence is split or two are joined.
        and (new.count(". ") != old.count(". ") or _SMALL.sub("", new) == _SMALL.sub("", old))
    )


def _kept(text: str) -> tuple[list[tuple[str, ...]], list[str]]:
    return [found.figures for found in find_figures(text)], _TO_KEEP.findall(text.lower())


def _strands_an_option(old: str, new: str) -> bool:
    """Without "may", what is split from "In some embodiments, ..." would be said of them all."""
    has_option = re.search(r"\b(?:embodiment|example)s?,", old)
    return bool(has_option) and _flat_sentences(new) > _flat_sentences(old)


def _flat_sentences(text: str) -> int:
    return sum(" may " not in sentence for sentence in sentences_of(text))


def _slips(text: str) -> int:
    """Counted, since the claim's own words may look like one."""
    count, article = len(_SLIP.findall(text)), ""
    for word, following in pairwise(tag_words(text)):
        ends_name = bool(word.term) and following.term != "I"
        count += ends_name and article in ("a", "an") and word.tag == "NNS"  # "a layers"
        article = article if word.term and not ends_name else word.lower
    return count
