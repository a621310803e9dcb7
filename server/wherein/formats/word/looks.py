"""How a document's own body paragraphs and headings look, for new ones to follow."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass

from lxml import etree

from wherein.draft.headings import LEAD_IN, looks_like_heading
from wherein.draft.lines import PARAGRAPH_NUMBER, prose, text_start
from wherein.draft.model import Draft, SectionKind
from wherein.formats.safe_xml import Element
from wherein.formats.word.building import copy_properties, set_property
from wherein.formats.word.document import Document, Stored
from wherein.formats.word.markup import new

DESCRIPTION = (
    SectionKind.RELATED_APPLICATIONS,
    SectionKind.FIELD,
    SectionKind.BACKGROUND,
    SectionKind.SUMMARY,
    SectionKind.BRIEF_DESCRIPTION,
    SectionKind.DETAILED_DESCRIPTION,
)
_ONE_OFF = ("sectPr", "pageBreakBefore", "framePr", "vanish", "specVanish", "highlight")


@dataclass(frozen=True)
class Look:
    paragraph: Element  # pPr
    run: Element  # rPr
    spaced: bool = False  # the attorney leaves an empty paragraph after each


@dataclass(frozen=True)
class TypedNumber:
    run: Element  # rPr
    digits: int
    gap: str  # between the number and the words


def body_look(document: Document, draft: Draft, kind: SectionKind) -> Look:
    """The commonest look in the section, or failing that in the nearest thing to it."""
    own, description = draft.body(kind), draft.body(*DESCRIPTION)
    numbered = kind in DESCRIPTION
    for indexes in (own, description):
        if models := _prose(document, indexes) or _awaiting_text(document, indexes):
            look = _commonest(document, models)
            return look if numbered or indexes is own else _unnumbered(look)
    for indexes in (draft.body(SectionKind.ABSTRACT), draft.body(SectionKind.CLAIMS)):
        if models := _prose(document, indexes):
            look = _commonest(document, models)
            is_claim = models[0] in draft.body(SectionKind.CLAIMS)
            return _unnumbered(look, keep_indent=not is_claim)
    return Look(new("pPr"), new("rPr"))


def heading_look(document: Document, draft: Draft, body: Look) -> tuple[Look, bool]:
    """The look of the draft's section headings, and whether they are typed in capitals."""
    for kind in (*reversed(DESCRIPTION), SectionKind.CLAIMS, SectionKind.ABSTRACT):
        section = draft.section(kind)
        if section and section.heading is not None:
            words = prose(draft.paragraphs[section.heading])
            if not LEAD_IN.match(words):
                return _commonest(document, [section.heading]), words.isupper()
    look = _unnumbered(body)
    set_property(look.paragraph, new("keepNext"))
    return look, True


def typed_number(document: Document, draft: Draft) -> TypedNumber | None:
    """How the attorney types "[0001]", if that is how the description is numbered."""
    for index in reversed(draft.body(*DESCRIPTION)):
        stored = document.stored[index]
        if found := PARAGRAPH_NUMBER.match(stored.paragraph.text):
            gap = found[0][len(found[0].rstrip()) :]
            first = next(piece for piece in stored.pieces if piece.text.strip())
            run = None if first.element is None else first.element.getparent()
            formatting = copy_properties(run, "rPr", *_ONE_OFF)
            return TypedNumber(formatting, len(found["number"]), gap or " ")
    return None


def _prose(document: Document, indexes: Sequence[int]) -> list[int]:
    """The running text, without the lists, formulas and tables that stand within it."""
    paragraphs = document.paragraphs
    worded = [i for i in indexes if prose(paragraphs[i]) and not looks_like_heading(paragraphs[i])]
    numbered = [
        i for i in worded if PARAGRAPH_NUMBER.match(paragraphs[i].label or paragraphs[i].text)
    ]
    return numbered or [i for i in worded if not paragraphs[i].in_table] or worded


def _awaiting_text(document: Document, indexes: Sequence[int]) -> list[int]:
    return [i for i in indexes if PARAGRAPH_NUMBER.match(document.paragraphs[i].label)]


def _commonest(document: Document, indexes: Sequence[int]) -> Look:
    paragraphs: Counter[bytes] = Counter()
    runs: Counter[bytes] = Counter()
    settings: dict[bytes, Element] = {}
    for index in indexes:
        stored = document.stored[index]
        weight = len(stored.paragraph.text) + 1
        paragraphs[_note(settings, copy_properties(stored.element, "pPr", *_ONE_OFF))] += weight
        for run, length in _worded_runs(stored):
            runs[_note(settings, copy_properties(run, "rPr", *_ONE_OFF))] += length
    paragraph = settings[paragraphs.most_common(1)[0][0]]
    formatting = settings[runs.most_common(1)[0][0]] if runs else copy_properties(paragraph, "rPr")
    return Look(paragraph, formatting, _is_spaced(document, indexes))


def _note(settings: dict[bytes, Element], properties: Element) -> bytes:
    key = etree.tostring(properties)
    settings.setdefault(key, properties)
    return key


def _worded_runs(stored: Stored) -> list[tuple[Element | None, int]]:
    runs, end = [], -text_start(stored.paragraph.text)
    for piece in stored.pieces:
        end += len(piece.text)
        if piece.element is not None and end > 0:
            runs.append((piece.element.getparent(), min(end, len(piece.text))))
    return runs


def _is_spaced(document: Document, indexes: Sequence[int]) -> bool:
    """Whether one empty paragraph, and only one, follows most of these."""
    spaced = 0
    for index in indexes:
        after = document.paragraphs[index + 1 : index + 3]
        blank = [not (paragraph.text.strip(" \t\xa0") or paragraph.label) for paragraph in after]
        spaced += blank == [True, False] and bool(after[1].text.strip())
    return spaced > len(indexes) / 2


def _unnumbered(look: Look, keep_indent: bool = False) -> Look:
    owner = new("p", deepcopy(look.paragraph))
    paragraph = copy_properties(owner, "pPr", *(() if keep_indent else ("ind", "tabs")))
    set_property(paragraph, new("numPr", new("numId", val="0")))
    return Look(paragraph, look.run, look.spaced)
