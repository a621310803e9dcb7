"""Replacing words in a Word document while keeping their formatting."""

from collections.abc import Iterable
from copy import deepcopy
from itertools import accumulate

from wherein.draft.paragraphs import Span
from wherein.errors import BadInput
from wherein.formats.edits import edits_by_paragraph
from wherein.formats.safe_xml import Element
from wherein.formats.word.building import copy_properties, new_run, set_text
from wherein.formats.word.document import Document, Stored
from wherein.formats.word.markup import W, child, new, remove
from wherein.formats.word.revisions import Revisions


def apply_edits(
    source: bytes, edits: Iterable[tuple[Span, str]], *, tracked: bool = False
) -> bytes:
    """The DOCX with each span replaced. Spans are those of the draft read from `source`."""
    document = Document(source)
    revisions = Revisions(document.package.document)
    for index, changes in edits_by_paragraph(edits).items():
        stored = document.stored[index]
        for span, replacement in reversed(changes):  # so that earlier offsets stay true
            _replace(stored, span, replacement, revisions, tracked)
        _drop_emptied(stored)
    return document.package.save()


def _replace(stored: Stored, span: Span, text: str, revisions: Revisions, tracked: bool) -> None:
    if not 0 <= span.start <= span.end <= len(stored.paragraph.text):
        raise ValueError("an edit lies outside its paragraph")
    old = _isolate(stored, span)
    if text:
        run = new_run(text, copy_properties(old[0] if old else None, "rPr"))
        inserted = revisions.mark("ins", run) if tracked else run
        if not old:
            stored.element.append(inserted)
        else:
            (_close_insertion(old[-1], revisions) if tracked else old[-1]).addnext(inserted)
    for run in old:
        if tracked and span.start < span.end:
            deletion = revisions.mark("del")
            run.addprevious(deletion)
            deletion.append(run)
            for words in run.iterchildren(W + "t"):
                words.tag = W + "delText"
        else:
            remove(run)


def _isolate(stored: Stored, span: Span) -> list[Element]:
    """Runs that hold the span's text and nothing else; one empty run for an empty span."""
    runs: list[Element] = []
    starts = accumulate((len(piece.text) for piece in stored.pieces), initial=0)
    for piece, start in zip(stored.pieces, starts, strict=False):
        low, high = max(span.start - start, 0), min(span.end - start, len(piece.text))
        at_point = span.start == span.end and low == high and not runs
        if low < high or at_point:
            if piece.element is None:
                raise BadInput("text inside an equation cannot be changed")
            _split(piece.element, high)
            runs.append(_split(piece.element, low))
    return runs


def _split(element: Element, offset: int) -> Element:
    """Move all that follows this offset of a run's child to a new run, and return that."""
    run = element.getparent()
    assert run is not None
    rest = new("r", *element.itersiblings())
    if element.tag == W + "t":
        text = element.text or ""
        set_text(element, text[:offset])
        if text[offset:]:
            rest.insert(0, set_text(new("t"), text[offset:]))
    elif offset == 0:
        rest.insert(0, element)
    if child(run, "rPr") is not None:
        rest.insert(0, copy_properties(run, "rPr"))
    run.addnext(rest)
    return rest


def _close_insertion(run: Element, revisions: Revisions) -> Element:
    """Insertions cannot nest, so one that holds this run is divided just after it."""
    parent = run.getparent()
    if parent is None or parent.tag not in (W + "ins", W + "moveTo"):
        return run
    rest = deepcopy(parent)
    rest[:] = list(run.itersiblings())
    rest.set(W + "id", revisions.identifier())
    parent.addnext(rest)
    return parent


def _drop_emptied(stored: Stored) -> None:
    for path in (f".//{W}t", f".//{W}r", f"{W}ins"):
        for element in stored.element.findall(path):
            if not element.text and all(inner.tag == W + "rPr" for inner in element):
                remove(element)
