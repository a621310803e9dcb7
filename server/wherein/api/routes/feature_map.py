"""The map from claim features to figures, with the drawings that it rests on."""

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictInt

from wherein.api.drafts import DraftIn
from wherein.api.errors import Refused
from wherein.api.routes.drawings import Label, Version
from wherein.api.service import Case, Served, Service
from wherein.draft.model import Component
from wherein.drawings.model import DrawnFigure, Reading
from wherein.drawings.reading import READERS
from wherein.drawings.upload import MAX_BYTES
from wherein.store.matter import Id
from wherein.writing.mapping import (
    FeatureId,
    FeatureMap,
    Placement,
    Proposal,
    confirm,
    coverage,
    propose_map,
    refresh_confirmations,
)

router = APIRouter(tags=["map"])


class PlacementJson(BaseModel):
    figure: Label
    numerals: list[Label] = Field(max_length=500)
    blocks: list[Label] = Field(max_length=500, description="Of a flowchart, for steps.")

    def placement(self) -> Placement:
        first = self.blocks[0] if self.blocks else None
        return Placement(self.figure, tuple(self.numerals), first, tuple(self.blocks[1:]))


class ProposalJson(PlacementJson):
    confidence: float
    reason: str


class FeatureJson(BaseModel):
    claim: int
    position: int
    text: str
    confirmed: bool
    chosen: list[ProposalJson]
    proposals: list[ProposalJson]
    described_in: list[int]


class FigureJson(BaseModel):
    number: str | None
    brief: str | None
    drawing: str | None = Field(description="The id of the file that shows it.")
    page: int | None
    components: list[Component]
    blocks: list[str] = Field(description="The numerals that are a flowchart's blocks.")
    readings: list[Reading]
    notes: list[str]


class DrawingJson(BaseModel):
    id: str
    name: str


class OrphanJson(BaseModel):
    """A confirmed feature that is no longer in the claims."""

    claim: int
    text: str


class MapJson(BaseModel):
    version: int | None
    drawings: list[DrawingJson]
    corrections: int
    figures: list[FigureJson]
    features: list[FeatureJson]
    orphans: list[OrphanJson]
    notices: list[str]
    accepts: list[str] = Field(description="The file name endings that can be read.")
    largest_file: int = Field(description="In bytes.")


class Decision(DraftIn):
    matter: Id
    version: Version
    claim: StrictInt
    position: StrictInt
    placements: list[PlacementJson] | None = Field(
        max_length=200, description="Empty says that it is not drawn. Null withdraws the decision."
    )


@router.post("/map")
async def feature_map(sent: DraftIn, service: Served) -> MapJson:
    """The figures, and for each feature where it is drawn and described."""
    return await service.writing.run(lambda: _present(service.case(sent)))


@router.post("/map/confirmations", status_code=204)
async def confirm_feature(sent: Decision, service: Served) -> None:
    """Record where a feature is drawn. No proposal ever overwrites this."""
    await service.writing.run(lambda: _decide(sent, service))


def _decide(sent: Decision, service: Service) -> None:
    case = service.case(sent)
    assert case.matter
    kept = refresh_confirmations(case.draft, case.matter.confirmations)
    feature_id = FeatureId(sent.claim, sent.position)
    feature = propose_map(case.draft, case.figures, kept).feature(feature_id)
    if feature is None:
        raise Refused(404, "not-found", "The claims have no such feature.")
    kept = [other for other in kept if other != feature.confirmation]
    if sent.placements is not None:
        places = [place.placement() for place in sent.placements]
        kept.append(confirm(case.draft, feature_id, places))
    service.matters.set_confirmations(sent.matter, sent.version, kept)


def _present(case: Case) -> MapJson:
    mapped, matter = case.feature_map(), case.matter
    return MapJson(
        version=matter.version if matter else None,
        drawings=[DrawingJson(id=d.id, name=d.name) for d in matter.drawings] if matter else [],
        corrections=len(matter.corrections) if matter else 0,
        figures=present_figures(case, mapped),
        features=present_features(case, mapped),
        orphans=[OrphanJson(claim=o.feature.claim, text=o.feature.text) for o in mapped.orphans],
        notices=list(mapped.notices),
        accepts=" ".join(READERS.values()).split(),
        largest_file=MAX_BYTES,
    )


def present_features(case: Case, mapped: FeatureMap) -> list[FeatureJson]:
    covered = coverage(case.draft, mapped)
    return [
        FeatureJson(
            claim=feature.id.claim,
            position=feature.id.position,
            text=feature.text,
            confirmed=feature.confirmed,
            chosen=list(map(_proposal, feature.chosen)),
            proposals=list(map(_proposal, feature.proposals)),
            described_in=list(covered[feature.id].paragraphs),
        )
        for feature in mapped.features
    ]


def _proposal(proposal: Proposal) -> ProposalJson:
    return ProposalJson.model_validate(proposal, from_attributes=True)


def present_figures(case: Case, mapped: FeatureMap) -> list[FigureJson]:
    """Every figure that is drawn or listed, then the views that have no number."""
    drawn = {figure.number: figure for figure in case.figures}
    figures = [drawn.get(number) or DrawnFigure("", number, ()) for number in mapped.figures]
    figures += [figure for figure in case.figures if figure.number is None]
    briefs: dict[str | None, str] = {figure.number: figure.brief for figure in case.draft.figures}
    ids = {drawing.name: drawing.id for drawing in case.matter.drawings} if case.matter else {}
    return [
        FigureJson(
            number=figure.number,
            brief=briefs.get(figure.number),
            drawing=ids.get(figure.file),
            page=figure.page,
            components=list(figure.components),
            blocks=[step.numeral for step in figure.steps],
            readings=list(figure.readings),
            notes=list(figure.notes),
        )
        for figure in figures
    ]
