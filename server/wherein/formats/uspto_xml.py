"""A grant or a published application in the USPTO's XML, version 4."""

import re
from collections.abc import Iterator

from lxml import etree

from wherein.draft.headings import heading_kind
from wherein.draft.model import SectionKind
from wherein.draft.paragraphs import Paragraph
from wherein.errors import BadInput
from wherein.formats.safe_xml import Element, parse_xml
from wherein.formats.scripts import scripted

_ROOTS = ("us-patent-grant", "us-patent-application")
_BLOCKS = frozenset({"p", "heading", "claim", "claim-text", "li", "dt", "dd", "row", "title"})
# The office marks these sections even where the applicant gave them no heading.
_MARKED_SECTIONS = {
    "brief-description-of-drawings": SectionKind.BRIEF_DESCRIPTION,
    "detailed-description": SectionKind.DETAILED_DESCRIPTION,
    "DETDESC": SectionKind.DETAILED_DESCRIPTION,
}


def read_uspto_xml(data: bytes) -> list[Paragraph]:
    if data.count(b"<?xml ") > 1:
        raise BadInput("the file holds several XML documents; give one patent to a file")
    root = parse_xml(data.lstrip())
    if root.tag not in _ROOTS:
        raise BadInput("this XML is not a USPTO grant or application of version 4")
    paragraphs = []
    for title in root.iterfind("*/invention-title"):
        paragraphs += _paragraphs(title, "Title")
    for description in root.iterfind("description"):
        paragraphs += _description(description)
    for name in ("claims", "abstract"):
        for part in root.iterfind(name):
            paragraphs += [Paragraph(name.upper(), style="Heading 1"), *_paragraphs(part)]
    return paragraphs


def _description(description: Element) -> Iterator[Paragraph]:
    expected = None
    for child in description:
        if isinstance(child, etree._ProcessingInstruction):
            if 'end="lead"' in (child.text or ""):
                expected = _MARKED_SECTIONS.get(child.target, expected)
            continue
        for paragraph in _paragraphs(child):
            if expected and heading_kind(paragraph.text) is None:
                yield Paragraph(expected.upper(), style="Heading 1")
            expected = None
            yield paragraph


def _paragraphs(element: Element, style: str = "") -> list[Paragraph]:
    lines: list[tuple[Element, list[str]]] = [(element, [])]
    _gather(element, element, lines)
    paragraphs = []
    numbered = set()
    for block, parts in lines:
        if text := re.sub(r"[ \n\r]+", " ", "".join(parts)).strip():
            number = block.get("num", "") if block.tag == "p" and block not in numbered else ""
            numbered.add(block)
            label = f"[{number}]" if number.isdigit() and number.strip("0") else ""
            block_style = "Heading 1" if block.tag == "heading" else style
            paragraphs.append(Paragraph(text, label, block_style, block.tag == "row"))
    return paragraphs


def _gather(element: Element, block: Element, lines: list[tuple[Element, list[str]]]) -> None:
    """Add an element's text to the last line, starting a new line at each block."""
    if not isinstance(element.tag, str):
        return
    inner = element if element.tag in _BLOCKS else block
    if inner is not block or element.tag == "br":
        lines.append((inner, []))
    parts = lines[-1][1]
    text = element.text or ""
    if element.tag in ("sub", "sup") and parts:
        text = scripted(parts[-1], text, raised=element.tag == "sup")
    parts += filter(None, ["\t" if element.tag == "entry" else "", text])
    for child in element:
        _gather(child, inner, lines)
        if child.tail:
            lines[-1][1].append(child.tail)
    if inner is not block:
        lines.append((block, []))
