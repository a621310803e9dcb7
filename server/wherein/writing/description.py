"""The detailed description: each figure in turn, then the features that no figure shows."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from wherein.draft.model import Draft
from wherein.drawings.model import DrawnFigure
from wherein.writing.briefs import figure_subject
from wherein.writing.claim_writer import ClaimWriter
from wherein.writing.existing import Existing, existing_description
from wherein.writing.figure_writer import FigureWriter
from wherein.writing.layout import Layout
from wherein.writing.mapping import FeatureId, FeatureMap, Placement, coverage, propose_map
from wherein.writing.order import telling_figures
from wherein.writing.style import HouseStyle
from wherein.writing.written import WrittenParagraph


@dataclass(frozen=True)
class Description:
    paragraphs: tuple[WrittenParagraph, ...]
    written: frozenset[FeatureId]
    described: frozenset[FeatureId]  # by the draft as it stood
    parallel: frozenset[FeatureId]  # the same as another claim's feature, and not repeated


def write_description(
    draft: Draft,
    figures: Sequence[DrawnFigure],
    style: HouseStyle,
    feature_map: FeatureMap | None = None,
) -> Description:
    """Everything that the draft does not yet describe."""
    writer = _Writer(draft, figures, style, feature_map or propose_map(draft, figures))
    paragraphs: list[WrittenParagraph] = []
    told: dict[str | None, list[FeatureId]] = defaultdict(list)
    for feature, figure in telling_figures(draft, writer.feature_map).items():
        told[figure].append(feature)
    for number in writer.feature_map.figures:
        drawn = {feature.id: place for feature, place in writer.feature_map.in_figure(number)}
        places = {feature: drawn.get(feature, Placement(number)) for feature in told[number]}
        paragraphs += writer.figure(number, places)
    layout, claims = Layout(None), writer.claims
    claims.write(told[None], None, layout)
    return Description(
        (*paragraphs, *layout.paragraphs()),
        frozenset(claims.written - claims.parallel),
        frozenset(claims.described),
        frozenset(claims.parallel),
    )


def write_figure(
    draft: Draft,
    figures: Sequence[DrawnFigure],
    number: str,
    style: HouseStyle,
    feature_map: FeatureMap | None = None,
    include_described: bool = False,
) -> list[WrittenParagraph]:
    """One figure's paragraphs, its opening first."""
    feature_map = feature_map or propose_map(draft, figures)
    writer = _Writer(draft, figures, style, feature_map, include_described)
    return writer.figure(number, {f.id: place for f, place in feature_map.in_figure(number)})


class _Writer:
    def __init__(
        self,
        draft: Draft,
        figures: Sequence[DrawnFigure],
        style: HouseStyle,
        feature_map: FeatureMap,
        include_described: bool = False,
    ) -> None:
        self.feature_map = feature_map
        self._draft, self._figures = draft, figures
        self._existing = existing_description(draft)
        if include_described:
            self._existing = Existing("", frozenset(), frozenset(), frozenset())
        self.claims = ClaimWriter(draft, figures, feature_map, style, self._existing)
        self._openings: set[str] = set()
        for feature, found in ({} if include_described else coverage(draft, feature_map)).items():
            if found.described:
                self.claims.note_described(feature, found.figures[0] if found.drawn else "")

    def figure(self, number: str, places: dict[FeatureId, Placement]) -> list[WrittenParagraph]:
        undrawn = DrawnFigure("", number, ())
        drawing = next((figure for figure in self._figures if figure.number == number), undrawn)
        opening = self._opening(number)
        shared = opening in self._openings
        self._openings.add(opening)
        opening = "" if shared else opening
        return FigureWriter(
            number, drawing, opening, places, self.claims, self._existing
        ).paragraphs()

    def _opening(self, number: str) -> str:
        for figure in self._draft.figures:
            if figure.number == number:
                return figure.brief
        subject = figure_subject(self._draft, self._figures, number)
        return f"FIG. {number} {subject}" if subject else ""
