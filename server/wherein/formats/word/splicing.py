"""Joining new paragraphs to a document without disturbing its pages, tables or sections."""

from wherein.draft.headings import heading_kind
from wherein.draft.model import SectionKind
from wherein.formats.safe_xml import Element
from wherein.formats.word.building import copy_properties, paragraph_mark, set_property
from wherein.formats.word.document import Document, Stored
from wherein.formats.word.markup import W, child, new, remove
from wherein.formats.word.revisions import Revisions


def splice(
    document: Document, after: int, paragraphs: list[Element], revisions: Revisions | None
) -> None:
    """Put the paragraphs after the one at this index, or first of all if it is -1."""
    if after < 0:
        if document.paragraphs:  # what was first still starts a page
            paragraphs[-1].append(new("r", new("br", type="page")))
        _track(paragraphs, revisions)
        document.package.body[:0] = paragraphs
        return
    stored = document.stored[after]
    anchor = _outermost(document, after)
    _track(paragraphs, revisions)
    for paragraph in reversed(paragraphs):
        anchor.addnext(paragraph)
    if anchor is stored.element:
        _hand_over_ending(stored, paragraphs[-1], revisions)


def _track(paragraphs: list[Element], revisions: Revisions | None) -> None:
    if revisions:
        for paragraph in paragraphs:
            properties, *runs = paragraph
            set_property(paragraph_mark(properties), revisions.mark("ins"))
            if runs:
                paragraph.append(revisions.mark("ins", *runs))


def _outermost(document: Document, index: int) -> Element:
    """The paragraph, or the table or content control that it is in, unless that holds a heading."""
    anchor = document.stored[index].element
    headings = {
        ancestor
        for stored in document.stored
        if heading_kind(stored.paragraph.text) not in (None, SectionKind.OTHER)
        for ancestor in stored.element.iterancestors(W + "tbl", W + "sdt")
    }
    for container in anchor.iterancestors(W + "tbl", W + "sdt"):
        is_last = list(container.iter(W + "p"))[-1] is document.stored[index].element
        if not is_last and (container.tag == W + "sdt" or container in headings):
            break
        parent = container.getparent()
        if parent is not None and parent.tag not in (W + "tbl", W + "tr"):
            anchor = container
    return anchor


def _hand_over_ending(stored: Stored, last: Element, revisions: Revisions | None) -> None:
    """A page or section break that closes the old paragraph now closes the last new one.

    This is what Word does when one types Enter before the break. Tracked, the old paragraph's
    mark is the new one, so that rejecting the change leaves the document as it was.
    """
    page_break = _closing_page_break(stored)
    section = child(stored.element, "pPr", "sectPr")
    ends_story = next(last.itersiblings(W + "p", W + "tbl", W + "sdt"), None) is None
    if page_break is not None:
        last.append(new("r", page_break))
    if revisions and (page_break is not None or section is not None or ends_story):
        if child(stored.element, "pPr") is None:
            stored.element.insert(0, new("pPr"))
        mark = paragraph_mark(stored.element[0])
        if child(mark, "ins") is None:
            set_property(mark, revisions.mark("ins"))
            remove(child(last, "pPr", "rPr", "ins"))
            before = copy_properties(stored.element, "pPr", "rPr", "sectPr")
            last[0].append(revisions.mark("pPrChange", before))
    if section is not None:
        last[0].insert(len(last[0]) - (child(last[0], "pPrChange") is not None), section)


def _closing_page_break(stored: Stored) -> Element | None:
    for piece in reversed(stored.pieces):
        if piece.text == "\f":
            return piece.element if stored.paragraph.text.strip() else None
        if piece.text.strip():
            break
    return None
