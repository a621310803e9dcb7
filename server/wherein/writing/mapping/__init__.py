"""The map from claim features to figures, and how much of it the description covers."""

from wherein.writing.mapping.confirmations import confirm, refresh_confirmations
from wherein.writing.mapping.described import coverage
from wherein.writing.mapping.model import (
    Confirmation,
    FeatureCoverage,
    FeatureId,
    FeatureMap,
    MappedFeature,
    Placement,
    Proposal,
)
from wherein.writing.mapping.propose import propose_map

__all__ = [
    "Confirmation",
    "FeatureCoverage",
    "FeatureId",
    "FeatureMap",
    "MappedFeature",
    "Placement",
    "Proposal",
    "confirm",
    "coverage",
    "propose_map",
    "refresh_confirmations",
]
