"""Which features are drawn, and which the detailed description already states."""

import re
from collections.abc import Sequence
from functools import reduce
from operator import add

from wherein.draft.features import Feature
from wherein.draft.model import Draft, SectionKind
from wherein.writing.mapping.model import FeatureCoverage, FeatureId, FeatureMap
from wherein.writing.mapping.phrases import HAS, Phrase, phrases
from wherein.writing.mapping.statements import introduces, read_prose, states

MOST_PARAGRAPHS = 3  # that one long feature may run over
_ELEMENT = re.compile(r"(?:an?|at least one|one or more)\b", re.IGNORECASE)


def coverage(draft: Draft, feature_map: FeatureMap) -> dict[FeatureId, FeatureCoverage]:
    """For each feature of the map, its figures and the paragraphs that describe it."""
    description = _Description(draft)
    covered = {}
    for mapped in feature_map.features:
        claim = draft.claim(mapped.id.claim)
        features = claim.outline.features if claim else ()
        found = features[mapped.id.position : mapped.id.position + 1]
        covered[mapped.id] = FeatureCoverage(
            tuple(dict.fromkeys(place.figure for place in mapped.chosen)),
            description.paragraphs_of(found[0]) if found else (),
        )
    return covered


class _Description:
    def __init__(self, draft: Draft) -> None:
        body = draft.body(SectionKind.DETAILED_DESCRIPTION)
        read = {index: read_prose(draft.paragraphs[index].text) for index in body}
        self._indexes = [index for index, prose in read.items() if prose.stems]
        self._prose = [read[index] for index in self._indexes]
        self._found: dict[str, list[int]] = {}

    def paragraphs_of(self, feature: Feature) -> tuple[int, ...]:
        """Nothing, unless the feature and every item nested in it are described."""
        return tuple(self._indexes[place] for place in sorted(self._places(feature)))

    def _places(self, feature: Feature) -> set[int]:
        items = [self._places(child) for child in feature.children]
        wanted = phrases(feature.text)
        if items and wanted and wanted[-1].stems == (HAS,):  # the items supply it
            wanted = wanted[:-1]
        if not all(items):
            return set()
        listed = set().union(*items)
        if not wanted:
            return listed
        if feature.text not in self._found:
            is_bare = len(wanted) == 1 and not items and bool(_ELEMENT.match(feature.text))
            self._found[feature.text] = self._stating(wanted, is_bare)
        own = set(self._found[feature.text])
        if not items or not own:
            return own
        # "a processor" is named all over; the mention that opens the list is the one to show.
        return listed | {min(own, key=lambda place: abs(place - min(listed)))}

    def _stating(self, wanted: Sequence[Phrase], is_bare: bool) -> list[int]:
        stems = frozenset(word for phrase in wanted for word in phrase.stems)
        able = [place for place, prose in enumerate(self._prose) if stems <= prose.stems]
        if is_bare:
            return [place for place in able if introduces(self._prose[place], wanted[0])]
        stating = [place for place in able if states(self._prose[place], wanted)]
        return stating or self._running_over(wanted, stems)

    def _running_over(self, wanted: Sequence[Phrase], stems: frozenset[str]) -> list[int]:
        """A feature too long for one paragraph, described in those that follow each other."""
        if len(stems) < 12:
            return []
        lacking = [stems - prose.stems for prose in self._prose]
        for count in range(2, MOST_PARAGRAPHS + 1):
            for first in range(len(lacking) - count + 1):
                run = slice(first, first + count)
                if frozenset.intersection(*lacking[run]):
                    continue
                if states(reduce(add, self._prose[run]), wanted):
                    return list(range(first, first + count))
        return []
