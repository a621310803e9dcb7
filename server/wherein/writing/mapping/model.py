"""The map from claim features to figures."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple


class FeatureId(NamedTuple):
    """A top-level feature, with any list that is nested in it."""

    claim: int  # the claim's number
    position: int  # in `claim.outline.features`


@dataclass(frozen=True)
class Placement:
    """Where a feature is drawn."""

    figure: str  # such as "2A"
    numerals: tuple[str, ...] = ()  # the feature's parts in that figure
    block: str | None = None  # the flowchart block, for a step
    more_blocks: tuple[str, ...] = ()  # for a feature that lists several steps

    @property
    def blocks(self) -> tuple[str, ...]:
        return (self.block, *self.more_blocks) if self.block else ()


@dataclass(frozen=True, kw_only=True)
class Proposal(Placement):
    confidence: float  # from 0 to 1
    reason: str


@dataclass(frozen=True)
class Wording:
    """What a feature is known by, since its number and position change."""

    text: str
    preamble: str  # of the independent claim, which tells parallel claims apart
    context: str  # the rest of its claim, and the claim that it depends on
    claim: int  # only breaks ties, and names the claim in messages


@dataclass(frozen=True)
class Confirmation:
    """The attorney's decision on one feature. No placements means that it is not drawn."""

    feature: Wording
    placements: tuple[Placement, ...]
    # Similar features that were not meant, so that none inherits this if the feature is deleted.
    lookalikes: tuple[Wording, ...] = ()


@dataclass(frozen=True)
class MappedFeature:
    id: FeatureId
    text: str
    proposals: tuple[Proposal, ...]  # best first
    chosen: tuple[Proposal, ...]  # none when no figure shows the feature
    confirmation: Confirmation | None = None  # as it was given to `propose_map`

    @property
    def confirmed(self) -> bool:
        return self.confirmation is not None


@dataclass(frozen=True)
class FeatureMap:
    features: tuple[MappedFeature, ...]  # in the order of the claims
    figures: tuple[str, ...] = ()  # every figure that is drawn or listed, in order
    orphans: tuple[Confirmation, ...] = ()  # confirmations whose feature is gone
    notices: tuple[str, ...] = ()  # for the attorney, a line each

    @cached_property
    def _by_id(self) -> dict[tuple[int, int], MappedFeature]:
        return {feature.id: feature for feature in self.features}

    def feature(self, feature_id: tuple[int, int]) -> MappedFeature | None:
        return self._by_id.get(feature_id)

    def in_figure(self, figure: str) -> list[tuple[MappedFeature, Proposal]]:
        """The features that are mapped to a figure, each with its place there."""
        return [
            (feature, place)
            for feature in self.features
            for place in feature.chosen
            if place.figure == figure
        ]

    @property
    def undrawn(self) -> list[MappedFeature]:
        return [feature for feature in self.features if not feature.chosen]


@dataclass(frozen=True)
class FeatureCoverage:
    figures: tuple[str, ...]
    paragraphs: tuple[int, ...]  # of the detailed description; together they state the feature

    @property
    def drawn(self) -> bool:
        return bool(self.figures)

    @property
    def described(self) -> bool:
        return bool(self.paragraphs)
