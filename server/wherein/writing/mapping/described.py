"""Which features are drawn, and which the detailed description already states."""

from wherein.draft.model import Draft, SectionKind
from wherein.writing.mapping.model import FeatureCoverage, FeatureId, FeatureMap
from wherein.writing.mapping.stems import stems


def coverage(draft: Draft, feature_map: FeatureMap) -> dict[FeatureId, FeatureCoverage]:
    body = draft.body(SectionKind.DETAILED_DESCRIPTION)
    said = {index: set(stems(draft.paragraphs[index].text)) for index in body}
    found = {}
    for feature in feature_map.features:
        wanted = set(stems(feature.text))
        found[feature.id] = FeatureCoverage(
            tuple(place.figure for place in feature.chosen),
            tuple(index for index in body if wanted <= said[index]),
        )
    return found
