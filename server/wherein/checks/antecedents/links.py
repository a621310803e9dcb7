"""The way from each reference to its introduction."""

from dataclasses import dataclass

from wherein.checks.antecedents.outcome import Basis
from wherein.checks.antecedents.resolver import resolve
from wherein.draft.model import Draft
from wherein.draft.paragraphs import Span


@dataclass(frozen=True)
class Link:
    claim: int
    reference: Span
    introduced_in: int
    introduction: Span


def links(draft: Draft) -> list[Link]:
    """In reading order. "The first and second arms" may have two; a doubtful reference has none."""
    resolved = resolve(draft)
    return [
        Link(
            resolved.number(resolution.reference),
            resolved.span(resolution.reference),
            resolved.number(introduction),
            resolved.span(introduction),
        )
        for resolutions in resolved.resolutions
        for resolution in resolutions
        if resolution.outcome.sound or resolution.outcome.basis is Basis.IMPLIED
        for introduction in resolution.outcome.candidates
    ]
