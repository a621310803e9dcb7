"""Writes a whole detailed description, with a result for each paragraph."""

from contextlib import closing

from pydantic import BaseModel, TypeAdapter

from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft
from wherein.drawings.model import DrawnFigure
from wherein.jobs.inputs import request_of
from wherein.jobs.workshop import Workshop
from wherein.store.leases import Lease
from wherein.writing.candidates.inputs import inputs_of_paragraphs
from wherein.writing.description import write_description
from wherein.writing.mapping import Confirmation, propose_map
from wherein.writing.style import HouseStyle
from wherein.writing.written import WrittenParagraph

_PLAN = TypeAdapter(tuple[WrittenParagraph, ...])


class Request(BaseModel):
    """The draft and its matter as they were when the job was asked for."""

    paragraphs: tuple[Paragraph, ...]
    figures: tuple[DrawnFigure, ...]
    confirmations: tuple[Confirmation, ...]
    style: HouseStyle


class Written(BaseModel):
    paragraph: WrittenParagraph
    notices: tuple[str, ...]


def work(lease: Lease, workshop: Workshop) -> None:
    request = request_of(lease, Request)
    draft = read_draft(request.paragraphs)
    feature_map = propose_map(draft, request.figures, request.confirmations)
    # The composer's paragraphs are kept, since a second worker may be of another version, or lack
    # the encoder, and would then part the text differently.
    if kept := lease.input("plan"):
        plan = _PLAN.validate_json(kept)
    else:
        plan = write_description(draft, request.figures, request.style, feature_map).paragraphs
        lease.plan("plan", _PLAN.dump_json(plan), len(plan))
    if workshop.model_writer is None:
        for paragraph in plan[lease.job.done :]:
            _save(lease, Written(paragraph=paragraph, notices=feature_map.notices))
        return
    left = inputs_of_paragraphs(plan, draft, feature_map, request.style)[lease.job.done :]
    with closing(workshop.model_writer.best_of_each(left)) as chosen:
        for best in chosen:
            notices = feature_map.notices + best.notices
            _save(lease, Written(paragraph=best.paragraph, notices=notices))


def _save(lease: Lease, written: Written) -> None:
    by_model = written.paragraph.source != "composer"
    lease.save(written.model_dump_json().encode(), written.paragraph.text if by_model else None)
