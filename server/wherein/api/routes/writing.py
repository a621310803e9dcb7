"""Writing the detailed description."""

from dataclasses import replace

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wherein.api.destinations import Destination, destination
from wherein.api.drafts import DraftIn
from wherein.api.routes.drawings import Label
from wherein.api.routes.feature_map import (
    FeatureJson,
    FigureJson,
    present_features,
    present_figures,
)
from wherein.api.service import Served, Service
from wherein.draft.model import SectionKind
from wherein.drawings.model import DrawnFigure
from wherein.writing.description import write_description, write_figure
from wherein.writing.style import HouseStyle
from wherein.writing.written import WrittenParagraph

router = APIRouter(tags=["writing"])


class WritingRequest(DraftIn):
    figure: Label | None = Field(None, description="Such as 2A. Null is the whole description.")
    without: list[Label] = Field([], max_length=2000, description="The figure's parts to omit.")
    include_described: bool = Field(False, description="For one figure: write it all again.")


class SentenceJson(BaseModel):
    text: str
    origin: str


class OfferJson(BaseModel):
    text: str
    source: str
    figure: str | None
    bold: list[tuple[int, int]]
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


def _write(sent: WritingRequest, service: Service) -> Writing:
    case, style = service.case(sent), service.settings.house_style
    mapped = case.feature_map()
    figure, features = None, []
    written: list[WrittenParagraph] = []
    if sent.figure is None:
        written += write_description(case.draft, case.figures, style, mapped).paragraphs
    elif sent.figure in mapped.figures:
        figure = next(f for f in present_figures(case, mapped) if f.number == sent.figure)
        features = [
            feature
            for feature in present_features(case, mapped)
            if any(place.figure == sent.figure for place in feature.chosen)
        ]
        omitted = frozenset(sent.without)
        drawn = [_without(f, omitted) if f.number == sent.figure else f for f in case.figures]
        written = write_figure(
            case.draft, drawn, sent.figure, style, mapped, sent.include_described
        )
    return Writing(
        paragraphs=[_offer(paragraph, style) for paragraph in written],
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


def _offer(paragraph: WrittenParagraph, style: HouseStyle) -> OfferJson:
    def in_utf16(offset: int) -> int:
        return len(paragraph.text[:offset].encode("utf-16-le")) // 2

    bold = paragraph.numerals if style.bold_numerals else ()
    return OfferJson(
        text=paragraph.text,
        source=paragraph.source,
        figure=paragraph.figure,
        bold=[(in_utf16(start), in_utf16(end)) for start, end in bold],
        sentences=[SentenceJson(text=s.text, origin=s.origin) for s in paragraph.sentences],
    )
