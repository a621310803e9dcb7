"""Titles, abstracts, summaries and claims, written from one another."""

from collections.abc import Iterator
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictInt

from wherein.api.destinations import Destination, destination
from wherein.api.drafts import DraftIn, Text
from wherein.api.routes.writing import in_utf16
from wherein.api.service import Served, Service
from wherein.checks.abstract import abstract_spans
from wherein.draft.lines import prose
from wherein.draft.model import Draft, SectionKind
from wherein.engines.engine import EngineFailed
from wherein.writing.sections.changes import compare
from wherein.writing.sections.families import families, pending
from wherein.writing.sections.mappings import (
    Direction,
    Mapping,
    Written,
    invents,
    section_of,
    why_none,
)
from wherein.writing.sections.suggest import Request
from wherein.writing.sections.suggest import suggest as write_suggestions
from wherein.writing.sections.suggestion import Citation, NewClaim, Suggestion

router = APIRouter(tags=["sections"])


class SuggestRequest(DraftIn):
    mapping: Mapping
    claim: StrictInt | None = Field(None, description="To start from. Null is the first that fits.")
    count: StrictInt = Field(3, ge=1, le=10)
    text: Text | None = Field(None, description="To use in place of the draft's own words.")
    direction: Direction = Field("forward", description="For words2...: where words are added.")


class LineJson(BaseModel):
    text: str
    like: int | None = Field(description="A paragraph to look like, before the destination's.")


class CitationJson(BaseModel):
    paragraph: int
    start: int
    end: int
    label: str


class SuggestionJson(BaseModel):
    paragraphs: list[LineJson]
    source: Literal["composer", "model"]
    idea: bool = Field(description="A model invented it, so the attorney must verify it.")
    cites: list[CitationJson]
    notes: list[str]


class Suggestions(BaseModel):
    suggestions: list[SuggestionJson] = Field(description="Alternatives, best first.")
    section: Written
    replaces: list[int] = Field(description="The paragraphs that hold that section today.")
    destination: Destination
    notices: list[str]


class SectionsRequest(DraftIn):
    stamp: str | None = Field(None, max_length=100_000, description="From the last answer.")
    reviewed: list[Literal["abstract", "summary"]] = Field([], max_length=2)


class OutdatedJson(BaseModel):
    section: Literal["abstract", "summary"]
    message: str
    claims: list[int]
    paragraph: int


class Standing(BaseModel):
    stamp: str = Field(description="Hashes only. Keep it with the document.")
    engine: bool = Field(description="Whether there is a model, for the mappings that invent.")
    methods: list[int] = Field(description="The independent method claims.")
    outdated: list[OutdatedJson]


@router.post("/suggest")
async def suggest(sent: SuggestRequest, service: Served) -> Suggestions:
    """A title, an abstract, a summary or claims that have passed the checks."""
    # Waiting for a model must not hold up the composer's paragraphs.
    lane = service.verifying if invents(sent.mapping) else service.writing
    return await lane.run(lambda: _suggest(sent, service))


@router.post("/sections")
async def sections(sent: SectionsRequest, service: Served) -> Standing:
    """Whether the claims have changed since the abstract or the summary was written."""

    def work() -> Standing:
        draft = service.case(sent).draft
        outdated, stamp = compare(draft, sent.stamp or "", sent.reviewed)
        return Standing(
            stamp=stamp,
            engine=service.model_writer is not None,
            methods=[family.independent.number for family in families(draft) if family.is_method],
            outdated=[OutdatedJson.model_validate(o, from_attributes=True) for o in outdated],
        )

    return await service.writing.run(work)


def _suggest(sent: SuggestRequest, service: Service) -> Suggestions:
    draft, section = service.case(sent).draft, section_of(sent.mapping)
    engine = service.model_writer.engine if service.model_writer else None
    style = service.settings.house_style
    request = Request(
        sent.mapping, draft, sent.text, sent.claim, sent.count, sent.direction, style, engine
    )
    try:
        found, notice = write_suggestions(request), why_none(sent.mapping)
    except EngineFailed as error:
        found, notice = [], str(error)
    for each in found:
        if each.source == "model":
            service.record_model_text(sent.matter, each.text)
    return Suggestions(
        suggestions=[_present(each, draft, section) for each in found],
        section=section,
        replaces=_replaced(draft, SectionKind(section)),
        destination=destination(draft, SectionKind(section)),
        notices=[] if found else [notice],
    )


def _replaced(draft: Draft, kind: SectionKind) -> list[int]:
    if kind is SectionKind.ABSTRACT:
        return [span.paragraph for span in abstract_spans(draft)]
    filled = [index for index in draft.body(kind) if prose(draft.paragraphs[index])]
    return [] if kind is SectionKind.CLAIMS else filled[:1] if kind is SectionKind.TITLE else filled


def _present(suggestion: Suggestion, draft: Draft, section: Written) -> SuggestionJson:
    titles = _replaced(draft, SectionKind.TITLE) if section == "title" else []
    in_capitals = any(draft.paragraphs[index].text.isupper() for index in titles)
    lines = [
        LineJson(text=p.upper() if in_capitals else p, like=None) for p in suggestion.paragraphs
    ]
    return SuggestionJson(
        paragraphs=[
            *lines,
            *(line for claim in suggestion.claims for line in _lines(claim, draft)),
        ],
        source=suggestion.source,
        idea=suggestion.source == "model",
        cites=[_citation(cite, draft) for cite in suggestion.cites],
        notes=list(suggestion.notes),
    )


def _lines(claim: NewClaim, draft: Draft) -> Iterator[LineJson]:
    """Numbered and indented as the draft's own claims are."""
    own = [list(dict.fromkeys(s.paragraph for s in c.passage.pieces)) for c in pending(draft)]
    first = own[-1][0] if own else None
    element = next((places[1] for places in own if places[1:]), None)
    is_listed = first is not None and bool(draft.paragraphs[first].label)
    opening, *elements = (claim.text if is_listed else str(claim)).split("\n")
    if is_listed and element is None:  # Word would number each new paragraph
        opening, elements = "\x0b".join([opening, *elements]), []
    yield LineJson(text=opening, like=first)
    by_style = element is not None and not draft.paragraphs[element].text.startswith("\t")
    for line in elements:
        yield LineJson(
            text=line.removeprefix("\t" * by_style), like=first if element is None else element
        )


def _citation(cite: Citation, draft: Draft) -> CitationJson:
    span = cite.span
    [(start, end)] = in_utf16(draft.paragraphs[span.paragraph].text, [(span.start, span.end)])
    return CitationJson(paragraph=span.paragraph, start=start, end=end, label=cite.label)
