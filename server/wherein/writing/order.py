"""Under which figure each claim feature is told.

A feature may be drawn in several figures or in none, but it is told once. A claim's features
stay in their order, and a dependent claim never comes before the claim that it narrows.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from wherein.draft.model import Draft
from wherein.writing.mapping import FeatureId, FeatureMap, MappedFeature


def telling_figures(draft: Draft, feature_map: FeatureMap) -> dict[FeatureId, str | None]:
    """None is the end of the description, after the last figure."""
    ranks = {figure: rank for rank, figure in enumerate(feature_map.figures)}
    told: dict[FeatureId, str | None] = {}
    begun: dict[int, int] = {}  # the rank of the figure that introduces each claim
    for number, group in groupby(feature_map.features, key=lambda feature: feature.id.claim):
        features, claim = list(group), draft.claim(number)
        earliest = min((begun[n] for n in claim.parents if n in begun), default=0) if claim else 0
        places = _places(features, ranks, earliest)
        begun[number] = places[0] if places else earliest
        for index, feature in enumerate(features):
            told[feature.id] = feature_map.figures[places[index]] if places else None
            if feature.confirmed:
                told[feature.id] = feature.chosen[0].figure if feature.chosen else None
    return told


def _places(features: Sequence[MappedFeature], ranks: dict[str, int], earliest: int) -> list[int]:
    """A figure's rank for each of one claim's features, or nothing if none of them is drawn."""
    drawn = [[ranks[place.figure] for place in feature.chosen] for feature in features]
    if not any(drawn):
        return []
    # A feature's first figure is its best, so it counts twice.
    votes = Counter(rank for its in drawn for rank in (*its[:1], *its) if rank >= earliest)
    home = min(votes, key=lambda rank: (-votes[rank], rank), default=earliest)
    places: list[int] = []
    for feature, its in zip(features, drawn, strict=True):
        if home in its:
            places.append(home)
        elif its and feature.chosen[0].numerals and not feature.chosen[0].block:
            places.append(its[0])  # a part of its own, unlike a step, can wait for its figure
        else:
            places.append(places[-1] if places else home)
    for index in range(len(places) - 2, -1, -1):
        places[index] = min(places[index], places[index + 1])
    return [max(place, home) for place in places]
