"""Checking a draft."""

from collections.abc import Sequence
from functools import partial

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictInt

from wherein.api.drafts import DraftIn, Paragraphs, read_paragraphs
from wherein.api.errors import Refused
from wherein.api.service import Case, Served, Service
from wherein.checks.antecedents.links import links as find_links
from wherein.checks.antecedents.opinion import second_opinion
from wherein.checks.catalogue import all_rules
from wherein.checks.finding import Finding, Severity
from wherein.checks.run import check as run_checks
from wherein.checks.serialise import FindingJson, PlaceJson, place, serialise
from wherein.checks.tree import claim_tree
from wherein.draft.figures import figure_order
from wherein.draft.model import Draft, SectionKind
from wherein.store.matter import Matter

router = APIRouter(tags=["checks"])


class WholeDraft(BaseModel):
    paragraphs: Paragraphs


class Findings(BaseModel):
    findings: list[FindingJson]


class SortedFindings(Findings):
    dismissed: list[FindingJson]


class ClaimJson(BaseModel):
    number: int
    gist: str
    status: str | None
    parents: list[int]
    depth: int
    paragraphs: list[int]


class SectionJson(BaseModel):
    kind: SectionKind
    heading: int | None
    start: int
    end: int


class Review(SortedFindings):
    revision: str
    claims: list[ClaimJson]
    sections: list[SectionJson]
    figures: list[str]
    opinion: bool = Field(description="Whether `/opinion` has anything to add.")


class LinksRequest(DraftIn):
    claim: StrictInt


class LinkJson(BaseModel):
    claim: int
    reference: PlaceJson
    introduced_in: int
    introduction: PlaceJson


class RuleJson(BaseModel):
    name: str
    severity: Severity
    summary: str
    why: str
    authority: str


@router.post("/check")
async def check(sent: WholeDraft, service: Served) -> Findings:
    """The rules' findings for a whole draft."""

    def work() -> Findings:
        draft = read_paragraphs([paragraph.paragraph() for paragraph in sent.paragraphs])
        return Findings(findings=serialise(run_checks(draft, options=service.options), draft))

    return await service.checking.run(work)


@router.post("/review")
async def review(sent: DraftIn, service: Served) -> Review:
    """The same findings from only the changed paragraphs, with the draft's outline."""
    # Outside the lane that everyone shares, so that nobody waits on another's query.
    matter = await service.checking.run(partial(service.matter, sent)) if sent.matter else None
    work = partial(_review, sent, matter, service)
    if service.revisions.is_brief(sent):
        return await service.checking.run_in(service.typing, work)
    return await service.checking.run(work)


@router.post("/opinion")
async def opinion(sent: DraftIn, service: Served) -> SortedFindings:
    """A review's findings after the neural checker has weighed them. Under load it is refused."""

    def work() -> SortedFindings:
        case = service.case(sent)
        second = second_opinion if service.options.second_opinion else None
        return _sorted(run_checks(case.draft, case.figures, service.options, second), case)

    if service.opining.busy:
        raise Refused(503, "busy", "The neural checker is busy. The rules' findings stand.")
    return await service.opining.run(work)


@router.post("/links")
async def links(sent: LinksRequest, service: Served) -> list[LinkJson]:
    """Where each reference of one claim, such as "the lever", was introduced."""

    def work() -> list[LinkJson]:
        draft = service.case(sent).draft
        return [
            LinkJson(
                claim=link.claim,
                reference=place(link.reference, draft),
                introduced_in=link.introduced_in,
                introduction=place(link.introduction, draft),
            )
            for link in find_links(draft)
            if link.claim == sent.claim
        ]

    return await service.checking.run(work)


@router.get("/rules")
async def rules() -> list[RuleJson]:
    """Every rule, with its reason and its authority."""
    return [RuleJson.model_validate(rule, from_attributes=True) for rule in all_rules().values()]


def _review(sent: DraftIn, matter: Matter | None, service: Service) -> Review:
    case = service.case_in(matter, sent)
    draft = case.draft
    found = _sorted(run_checks(draft, case.figures, service.options), case)
    numbers = {figure.number for figure in case.figures} | {
        figure.number for figure in draft.figures
    }
    return Review(
        findings=found.findings,
        dismissed=found.dismissed,
        revision=service.revisions.remember(draft, sent.base),
        claims=_claims(draft),
        sections=[
            SectionJson(kind=s.kind, heading=s.heading, start=s.body.start, end=s.body.stop)
            for s in draft.sections
        ],
        figures=sorted(filter(None, numbers), key=figure_order),
        opinion=service.options.second_opinion,
    )


def _sorted(findings: Sequence[Finding], case: Case) -> SortedFindings:
    dismissed = case.matter.dismissed if case.matter else frozenset()
    found = serialise(findings, case.draft)
    return SortedFindings(
        findings=[finding for finding in found if finding.fingerprint not in dismissed],
        dismissed=[finding for finding in found if finding.fingerprint in dismissed],
    )


def _claims(draft: Draft) -> list[ClaimJson]:
    pieces = {claim.passage.pieces[0]: claim.passage.pieces for claim in draft.claims if claim.text}
    return [
        ClaimJson(
            number=node.number,
            gist=node.gist,
            status=node.status,
            parents=list(node.parents),
            depth=node.depth,
            paragraphs=sorted({span.paragraph for span in pieces.get(node.span, [node.span])}),
        )
        for node in claim_tree(draft)
    ]
