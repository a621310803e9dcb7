"""A new DOCX, laid out for filing, for a draft that came as text or XML."""

import io
from bisect import bisect_right

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Inches, Pt, RGBColor

from wherein.draft.headings import LEAD_IN
from wherein.draft.lines import PARAGRAPH_NUMBER, prose
from wherein.draft.model import Draft, SectionKind
from wherein.draft.paragraphs import Paragraph
from wherein.formats.safe_xml import Element
from wherein.formats.word.building import new_run
from wherein.formats.word.markup import child, new, remove

FONT = "Times New Roman"
INDENT = Inches(0.5)
DEEPEST_INDENT = 4

_STYLES = ("Normal", "Title", "Heading 1", "Body Text", "Claim", "Claim Feature")


def new_docx(draft: Draft) -> bytes:
    """The draft's words, without its empty paragraphs; so read the result to get its spans."""
    document = _blank_document()
    styles = {name: document.styles[name].style_id for name in _STYLES}
    depths = _claim_depths(draft)
    end = document.element.body[-1]
    for section in draft.sections:
        new_page = section.kind in (SectionKind.CLAIMS, SectionKind.ABSTRACT)
        for index in [section.heading, *section.body]:
            if index is None or not prose(paragraph := draft.paragraphs[index]):
                continue
            depth = depths.get(index)
            style = _style(paragraph, section.kind, index == section.heading, depth)
            properties = new("pPr", new("pStyle", val=styles[style]))
            if new_page and end.getprevious() is not None:
                properties.append(new("pageBreakBefore"))
            if depth and depth > 1:
                properties.append(new("ind", left=str(depth * INDENT.twips)))
            end.addprevious(new("p", properties, *_runs(paragraph)))
            new_page = False
    saved = io.BytesIO()
    document.save(saved)
    return saved.getvalue()


def _claim_depths(draft: Draft) -> dict[int, int]:
    """How far in each paragraph of a claim stands, going by how it was typed; 0 for its first."""
    depths: dict[int, int] = {}
    for claim in draft.claims:
        first = claim.number_span or claim.passage.pieces[0]
        features = [piece for piece in claim.passage.pieces if piece.paragraph > first.paragraph]
        indents = sorted({piece.start for piece in features})[:DEEPEST_INDENT]
        depths |= {piece.paragraph: bisect_right(indents, piece.start) for piece in features}
        depths[first.paragraph] = 0
    return depths


def _style(paragraph: Paragraph, kind: SectionKind, opens_section: bool, depth: int | None) -> str:
    if LEAD_IN.fullmatch(prose(paragraph)):
        return "Normal"
    if opens_section or paragraph.style.startswith("Heading"):
        return "Heading 1"
    if depth is not None:
        return "Claim Feature" if depth else "Claim"
    return "Title" if kind is SectionKind.TITLE else "Body Text"


def _runs(paragraph: Paragraph) -> list[Element]:
    """A paragraph's number is bold, by 37 CFR 1.52(b)(6)."""
    text = f"{paragraph.label} {paragraph.text.strip()}".lstrip()
    if not (found := PARAGRAPH_NUMBER.match(text)):
        return [new_run(text, None)]
    number = found[0].rstrip()
    return [new_run(number, new("rPr", new("b"))), new_run(text[len(number) :], None)]


def _blank_document() -> Document:
    """Margins, spacing and page numbers as 37 CFR 1.52 asks."""
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    page = document.sections[0]
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Inches(1)
    for name in ("Claim", "Claim Feature"):
        document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    for name in _STYLES:
        style = document.styles[name]
        remove(child(style.element, "rPr"))
        remove(child(style.element, "pPr", "pBdr"))
        style.font.name, style.font.size, style.font.color.rgb = FONT, Pt(12), RGBColor(0, 0, 0)
        layout = style.paragraph_format
        layout.line_spacing, layout.space_before, layout.space_after = 1.5, Pt(0), Pt(6)
        if name in ("Title", "Heading 1"):
            layout.alignment, layout.space_before = WD_ALIGN_PARAGRAPH.CENTER, Pt(12)
    document.styles["Claim"].paragraph_format.space_before = Pt(12)
    document.styles["Claim Feature"].paragraph_format.left_indent = INDENT
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(new("fldSimple", new_run("1", None), instr="PAGE"))
    return document
