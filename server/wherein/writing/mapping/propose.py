"""Proposes figures for each claim feature."""

from collections.abc import Sequence

from wherein.draft.model import Draft
from wherein.drawings.model import DrawnFigure
from wherein.writing.mapping.model import (
    Confirmation,
    FeatureId,
    FeatureMap,
    MappedFeature,
    Proposal,
)
from wherein.writing.mapping.stems import stems


def propose_map(
    draft: Draft, figures: Sequence[DrawnFigure], confirmed: Sequence[Confirmation] = ()
) -> FeatureMap:
    mapped = []
    for claim in draft.claims:
        for position, feature in enumerate(() if claim.canceled else claim.outline.features):
            found = (_propose(set(stems(feature.full_text)), figure) for figure in figures)
            proposals = tuple(sorted(filter(None, found), key=lambda p: -p.confidence))
            feature_id = FeatureId(claim.number, position)
            mapped.append(MappedFeature(feature_id, feature.full_text, proposals, proposals[:1]))
    numbers = [f.number for f in draft.figures] + [f.number for f in figures if f.number]
    return FeatureMap(tuple(mapped), tuple(dict.fromkeys(numbers)), tuple(confirmed))


def _propose(wanted: set[str], figure: DrawnFigure) -> Proposal | None:
    parts = [part for part in figure.components if part.name and set(stems(part.name)) <= wanted]
    if not parts or not figure.number:
        return None
    blocks = {step.numeral for step in figure.steps}
    return Proposal(
        figure.number,
        tuple(part.numeral for part in parts if part.numeral not in blocks),
        next((part.numeral for part in parts if part.numeral in blocks), None),
        confidence=len(parts) / (len(parts) + 1),
        reason="Shows " + ", ".join(f"the {part.name} {part.numeral}" for part in parts),
    )
