"""Proposes figures for each claim feature, around what the attorney has confirmed."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from threading import Lock

from cachetools import LRUCache

from wherein.draft.model import Draft
from wherein.drawings.model import DrawnFigure
from wherein.engines.encoder import Encoder, EncoderUnavailable, load_encoder
from wherein.writing.mapping.choice import map_feature
from wherein.writing.mapping.confirmations import locate_confirmations
from wherein.writing.mapping.evidence import Survey
from wherein.writing.mapping.limitations import pending_claims, read_limitations
from wherein.writing.mapping.model import (
    Confirmation,
    FeatureId,
    FeatureMap,
    MappedFeature,
    Proposal,
)
from wherein.writing.mapping.reasons import quoted
from wherein.writing.mapping.views import View, figure_views, lone_figure

CONFIRMED = "You confirmed this."
REMEMBERED_FEATURES = 5_000


def _size(feature_map: FeatureMap) -> int:
    return 50 + len(feature_map.features) + len(feature_map.figures)


# Typing in the description changes neither the claims nor, as a rule, the figures.
_maps: LRUCache[Hashable, FeatureMap] = LRUCache(REMEMBERED_FEATURES, _size)
_lock = Lock()


def propose_map(
    draft: Draft,
    figures: Sequence[DrawnFigure],
    confirmed: Sequence[Confirmation] = (),
    *,
    by_meaning: bool = True,
) -> FeatureMap:
    """Map every feature of every pending claim. `by_meaning=False` leaves the encoder out."""
    views = tuple(figure_views(draft, figures))
    notices = list(_notices(draft, figures, views))
    encoder = None
    try:
        encoder = load_encoder() if by_meaning and len(views) > 1 else None
    except EncoderUnavailable as error:
        notices.append(f"{error} Features were matched to figures by their words alone.")
    claims = tuple((claim.number, claim.text, claim.parents) for claim in pending_claims(draft))
    key = (claims, views, tuple(confirmed), encoder)
    with _lock:
        feature_map = _maps.get(key)
    if feature_map is None:
        feature_map = _map(draft, views, confirmed, encoder)
        with _lock:
            if _size(feature_map) <= REMEMBERED_FEATURES:
                _maps[key] = feature_map
    return replace(feature_map, notices=(*notices, *_confirmation_notices(feature_map)))


def _map(
    draft: Draft, views: Sequence[View], confirmed: Sequence[Confirmation], encoder: Encoder | None
) -> FeatureMap:
    limitations = read_limitations(draft)
    survey = Survey(views, limitations, encoder)
    confirmations, orphans = locate_confirmations(draft, confirmed)
    mapped: dict[FeatureId, MappedFeature] = {}
    for limitation in limitations:
        feature = map_feature(survey, limitation, mapped)
        confirmation = confirmations.get(feature.id)
        mapped[feature.id] = _as_confirmed(feature, confirmation) if confirmation else feature
    numbers = tuple(view.number for view in views)
    return FeatureMap(tuple(mapped.values()), numbers, tuple(orphans))


def _as_confirmed(feature: MappedFeature, confirmation: Confirmation) -> MappedFeature:
    chosen = tuple(
        Proposal(p.figure, p.numerals, p.block, p.more_blocks, confidence=1.0, reason=CONFIRMED)
        for p in confirmation.placements
    )
    figures = {place.figure for place in chosen}
    others = tuple(proposal for proposal in feature.proposals if proposal.figure not in figures)
    return replace(feature, proposals=chosen + others, chosen=chosen, confirmation=confirmation)


def _notices(draft: Draft, figures: Sequence[DrawnFigure], views: Sequence[View]) -> Iterator[str]:
    if not views:
        yield "No figure is drawn or listed, so no feature can be mapped."
    if not lone_figure(draft, figures):
        for file in dict.fromkeys(f.file for f in figures if f.number is None and f.components):
            yield f"Parts in {file} have no figure number, so no feature is mapped to them."
    drawn = {figure.number for figure in figures}
    if unnamed := [view.number for view in views if view.nameless and view.number in drawn]:
        yield (
            f"Some numerals in FIG{'S' * (len(unnamed) > 1)}. {', '.join(unnamed)} have no name, "
            "so features that are drawn there may be missed. Name them, or add a parts list."
        )
    twins = {c.number for c in draft.claims if not c.canceled and draft.claim(c.number) is not c}
    for number in sorted(twins):
        yield f"Two claims have the number {number}. Only the first is mapped."


def _confirmation_notices(feature_map: FeatureMap) -> Iterator[str]:
    for orphan in feature_map.orphans:
        was = orphan.feature
        yield f"You confirmed {quoted(was.text)} in claim {was.claim}, but it is gone."
    for feature in feature_map.features:
        for place in feature.chosen:
            if place.figure not in feature_map.figures:
                yield (
                    f"You confirmed FIG. {place.figure} for a feature of claim {feature.id.claim}, "
                    "but that figure is no longer drawn or listed."
                )
