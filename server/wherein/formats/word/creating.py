"""A new DOCX, laid out for filing, for a draft that came as text or XML."""

import io

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Inches, Pt, RGBColor

from wherein.draft.headings import LEAD_IN
from wherein.draft.lines import PARAGRAPH_NUMBER, prose
from wherein.draft.model import Draft, SectionKind
from wherein.formats.word.building import new_run
from wherein.formats.word.markup import child, new, remove

FONT = "Times New Roman"


def new_docx(draft: Draft) -> bytes:
    """The draft's words, without its empty paragraphs; so read the result to get its spans."""
    document = _blank_document()
    styles = {name: document.styles[name].style_id for name in _STYLES}
    claim_starts = {
        claim.number_span.paragraph if claim.number_span else claim.passage.pieces[0].paragraph
        for claim in draft.claims
    }
    end = document.element.body[-1]
    first = True
    for section in draft.sections:
        new_page = section.kind in (SectionKind.CLAIMS, SectionKind.ABSTRACT)
        for index in [section.heading, *section.body]:
            if index is None or not prose(paragraph := draft.paragraphs[index]):
                continue
            is_heading = index == section.heading or paragraph.style.startswith("Heading")
            if LEAD_IN.fullmatch(prose(paragraph)):
                style = "Normal"
            elif is_heading or section.kind is SectionKind.TITLE:
                style = "Heading 1" if is_heading else "Title"
            elif section.kind is SectionKind.CLAIMS:
                style = "Claim" if index in claim_starts else "Claim Feature"
            else:
                style = "Body Text"
            properties = new("pPr", new("pStyle", val=styles[style]))
            if new_page and not first:
                properties.append(new("pageBreakBefore"))
            text = f"{paragraph.label} {paragraph.text.strip()}".lstrip()
            number = PARAGRAPH_NUMBER.match(text)
            cut = len(number[0].rstrip()) if number else 0
            runs = [new_run(text[:cut], new("rPr", new("b")))] if number else []
            end.addprevious(new("p", properties, *runs, new_run(text[cut:], None)))
            new_page = first = False
    saved = io.BytesIO()
    document.save(saved)
    return saved.getvalue()


_STYLES = ("Normal", "Title", "Heading 1", "Body Text", "Claim", "Claim Feature")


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
    document.styles["Claim Feature"].paragraph_format.left_indent = Inches(0.5)
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(new("fldSimple", new_run("1", None), instr="PAGE"))
    return document
