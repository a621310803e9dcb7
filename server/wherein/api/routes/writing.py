"""Writing the detailed description."""

from collections.abc import Iterable
from dataclasses import replace

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictBool

from wherein.api.destinations import Destination, destination
from wherein.api.drafts import DraftIn
from wherein.api.routes.drawings import Label
from wherein.api.routes.feature_map import (
    FeatureJson,
    FigureJson,
    present_features,
    present_figures,
)
from wherein.api.service import Case, Served, Service
from wherein.draft.model import SectionKind
from wherein.drawings.model import DrawnFigure
from wherein.writing.description import write_description, write_figure
from wherein.writing.mapping import FeatureMap
from wherein.writing.style import HouseStyle
from wherein.writing.written import WrittenParagraph

router = APIRouter(tags=["writing"])


class WritingRequest(DraftIn):
    figure: Label | None = Field(None, description="Such as 2A. Null is the whole description.")
    without: list[Label] = Field([], max_length=2000, description="The figure's parts to omit.")
    include_described: StrictBool = Field(False, description="For one figure: write it all again.")


class SentenceJson(BaseModel):
    text: str
    origin: str


class OfferJson(BaseModel):
    text: str
    source: str
    figure: str | None
    bold: list[tuple[int, int]]
    added: list[tuple[int, int]] = Field(description="Words of a model's that no input has.")
    sentences: list[SentenceJson]


class Writing(BaseModel):
    paragraphs: list[OfferJson]
    figure: FigureJson | None = Field(description="Null too if it is neither drawn nor listed.")
    features: list[FeatureJson] = Field(description="Those that are mapped to the figure.")
    destination: Destination


@router.post("/write")
async def write(sent: WritingRequest, service: Served) -> Writing:
    """Paragraphs for what the draft does not yet describe. Nothing is kept."""
    return await service.writing.run(lambda: _write(sent, service))


def written_paragraphs(
    sent: WritingRequest, case: Case, mapped: FeatureMap, style: HouseStyle
) -> list[WrittenParagraph]:
    if sent.figure is None:
        return list(write_description(case.draft, case.figures, style, mapped).paragraphs)
    if sent.figure not in mapped.figures:
        return []
    omitted = frozenset(sent.without)
    drawn = [_without(f, omitted) if f.number == sent.figure else f for f in case.figures]
    return write_figure(case.draft, drawn, sent.figure, style, mapped, sent.include_described)


def _write(sent: WritingRequest, service: Service) -> Writing:
    case, style = service.case(sent), service.settings.house_style
    mapped = case.feature_map()
    figure, features = None, []
    if sent.figure in mapped.figures:
        figure = next(f for f in present_figures(case, mapped) if f.number == sent.figure)
        features = [
            feature
            for feature in present_features(case, mapped)
            if any(place.figure == sent.figure for place in feature.chosen)
        ]
    return Writing(
        paragraphs=[offer(each, style) for each in written_paragraphs(sent, case, mapped, style)],
        figure=figure,
        features=features,
        destination=destination(case.draft, SectionKind.DETAILED_DESCRIPTION),
    )


def _without(figure: DrawnFigure, numerals: frozenset[str]) -> DrawnFigure:
    return replace(
        figure,
        components=tuple(part for part in figure.components if part.numeral not in numerals),
        steps=tuple(step for step in figure.steps if step.numeral not in numerals),
        relations=tuple(r for r in figure.relations if not numerals & {r.source, r.target}),
    )


def offer(paragraph: WrittenParagraph, style: HouseStyle) -> OfferJson:
    return OfferJson(
        text=paragraph.text,
        source=paragraph.source,
        figure=paragraph.figure,
        bold=in_utf16(paragraph.text, paragraph.numerals if style.bold_numerals else ()),
        added=in_utf16(paragraph.text, paragraph.added),
        sentences=[SentenceJson(text=s.text, origin=s.origin) for s in paragraph.sentences],
    )


def in_utf16(text: str, ranges: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    def units(offset: int) -> int:
        return len(text[:offset].encode("utf-16-le")) // 2

    return [(units(start), units(end)) for start, end in ranges]
