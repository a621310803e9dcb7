import io

import docx as python_docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.word_files import (
    BY,
    PAGE_BREAK,
    archive,
    docx,
    listed,
    p,
    parts,
    run,
    styled,
    table,
)
from wherein.draft.model import SectionKind
from wherein.draft.paragraphs import Span
from wherein.errors import BadInput
from wherein.formats.docx_out import (
    Addition,
    apply_edits,
    as_docx,
    insert_paragraphs,
    renumbering_note,
)
from wherein.formats.word.document import Document
from wherein.formats.word.markup import W, child, new, value

NEW = Addition(SectionKind.DETAILED_DESCRIPTION, "A pin 12 <turns>.", bold=((6, 8),))
HEADING = p("DETAILED DESCRIPTION", properties=styled("H1"))
CLAIMS = p("CLAIMS", properties=styled("H1")) + p("A hinge comprising a pin.", properties=listed(1))
TAIL = ["CLAIMS", "1. A hinge comprising a pin."]
SECTION_BREAK = '<w:sectPr><w:type w:val="nextPage"/></w:sectPr>'


def lines(data):
    return [f"{one.label} {one.text}".strip(" ") for one in Document(data).paragraphs]


def rejected(data):
    """The file as it is after rejecting Wherein's tracked changes."""
    document = Document(data)
    for change in list(document.package.body.iter(W + "ins", W + "del", W + "pPrChange")):
        parent = change.getparent()
        if change.get(W + "author") != "Wherein":
            continue
        if change.tag == W + "pPrChange":
            parent[:] = [*change[0], *parent.iterchildren(W + "rPr", W + "sectPr")]
        elif parent.tag == W + "rPr":
            parent.replace(change, new("del"))
        elif change.tag == W + "ins":
            parent.remove(change)
        else:
            change.tag = W + "smartTag"
            for text in change.iter(W + "delText"):
                text.tag = W + "t"
    return document.package.save()


def test_new_paragraphs_take_the_look_and_number_of_the_body():
    font = '<w:rFonts w:ascii="Arial"/><w:sz w:val="22"/>'
    body = p(run("Door", "<w:i/>"), run(" hinges come in pairs.", font), properties=styled("Body"))
    source = docx(
        HEADING, body, p("a short item.", properties=listed(3)), p(PAGE_BREAK), p("CLAIMS")
    )
    result = insert_paragraphs(source, [NEW])
    assert lines(result)[3:] == ["[0002] A pin 12 <turns>.", "\f", "CLAIMS"]
    runs = Document(result).stored[3].element.findall(W + "r")
    assert [[setting.tag.removeprefix(W) for setting in child(one, "rPr")] for one in runs] == [
        ["rFonts", "sz"],
        ["rFonts", "b", "sz"],
        ["rFonts", "sz"],
    ]
    before, after = parts(source), parts(result)
    assert [name for name in before if before[name] != after[name]] == ["word/document.xml"]


def test_typed_numbers_continue():
    body = p(run("[0009]", "<w:b/>"), "<w:r><w:tab/></w:r>", "Doors swing.")
    result = insert_paragraphs(docx(HEADING, body, CLAIMS), [NEW, NEW])
    assert lines(result)[2:4] == ["[0010]\tA pin 12 <turns>.", "[0011]\tA pin 12 <turns>."]
    number, gap, *_ = Document(result).stored[2].element.findall(W + "r")
    assert child(number, "rPr", "b") is not None
    assert child(gap, "rPr", "b") is None
    assert renumbering_note(result) is None


def test_typed_numbers_further_down_are_left_alone():
    source = docx(HEADING, p("[0001] Doors swing."), p("[0002] Gates do too."), CLAIMS)
    result = insert_paragraphs(source, [Addition(NEW.section, "So do lids.", after=1)])
    assert lines(result)[1:4] == [
        "[0001] Doors swing.",
        "[0001.1] So do lids.",
        "[0002] Gates do too.",
    ]
    assert "[0001.1]" in renumbering_note(result)


def test_closing_words_stay_last():
    closing = "While examples have been described, others are possible."
    result = insert_paragraphs(docx(HEADING, p("Doors swing."), p(closing), CLAIMS), [NEW])
    assert lines(result)[1:4] == ["Doors swing.", NEW.text, closing]


def test_a_list_of_reference_signs_stays_last():
    signs = p("Reference Signs List") + table(p("10"), p("hinge")) + p("12 pin.")
    result = insert_paragraphs(docx(HEADING, p("Doors swing."), signs, CLAIMS), [NEW])
    assert lines(result)[1:4] == ["Doors swing.", NEW.text, "Reference Signs List"]


def test_marked_words_are_highlighted():
    body = p(run("Doors swing.", '<w:sz w:val="22"/><w:lang w:val="en-US"/>'))
    added = Addition(NEW.section, "A steel pin 12.", bold=((12, 14),), marked=((2, 13),))
    runs = Document(insert_paragraphs(docx(HEADING, body), [added])).stored[2].element[1:]
    assert {
        one.findtext(W + "t"): " ".join(setting.tag.removeprefix(W) for setting in one[0])
        for one in runs
    } == {
        "A ": "sz lang",
        "steel pin ": "sz highlight lang",
        "1": "b sz highlight lang",
        "2": "b sz lang",
        ".": "sz lang",
    }


def test_missing_sections_get_headings_like_the_others():
    summary = p("Summary", properties=styled("H1")) + p("Doors swing.", properties=styled("Body"))
    additions = [
        Addition(SectionKind.ABSTRACT, "A hinge."),
        NEW,
        Addition(SectionKind.BRIEF_DESCRIPTION, "FIG. 1 is a view."),
    ]
    result = insert_paragraphs(docx(summary, p(PAGE_BREAK), CLAIMS), additions)
    assert lines(result)[2:] == [
        "Brief Description of the Drawings",
        "[0002] FIG. 1 is a view.",
        "Detailed Description",
        "[0003] A pin 12 <turns>.",
        "\f",
        *TAIL,
        "Abstract",
        "A hinge.",
    ]
    assert value(Document(result).stored[4].element, "pPr", "pStyle") == "H1"


def test_a_description_before_bare_claims_is_not_numbered_as_a_claim():
    result = insert_paragraphs(docx(CLAIMS), [NEW])
    assert lines(result) == ["DETAILED DESCRIPTION", NEW.text + "\f", *TAIL]


def test_new_paragraphs_follow_a_table_rather_than_enter_it():
    result = insert_paragraphs(
        docx(HEADING, p("Sizes vary."), table(p("a"), p("b")), CLAIMS), [NEW]
    )
    added = Document(result).paragraphs[4]
    assert (added.text, added.in_table) == (NEW.text, False)


def test_breaks_that_close_the_last_paragraph_still_come_before_the_claims():
    last = p("Doors swing.", PAGE_BREAK, properties=SECTION_BREAK)
    result = insert_paragraphs(docx(HEADING, last, CLAIMS), [NEW])
    assert lines(result)[1:] == ["Doors swing.", NEW.text + "\f", *TAIL]
    breaks = [child(one.element, "pPr", "sectPr") is not None for one in Document(result).stored]
    assert breaks == [False, False, True, False, False]


@pytest.mark.parametrize(
    "source",
    [
        docx(HEADING, p("Doors swing.", properties=styled("Body")), CLAIMS),
        docx(
            p("DETAILED DESCRIPTION", PAGE_BREAK, properties=styled("H1") + SECTION_BREAK), CLAIMS
        ),
        docx(CLAIMS),
        docx(CLAIMS, HEADING),
    ],
    ids=["plain", "before a break", "at the start", "at the end"],
)
def test_tracked_paragraphs_can_be_accepted_or_rejected(source):
    result = insert_paragraphs(source, [NEW, NEW], tracked=True)
    assert lines(result) == lines(insert_paragraphs(source, [NEW, NEW]))
    assert Document(rejected(result)).paragraphs == Document(source).paragraphs


def test_an_edit_keeps_the_formatting_of_what_it_replaces():
    source = docx(p("of claim ", run("1", "<w:b/>"), run("2, wherein", "<w:i/>")))
    result = apply_edits(source, [(Span(0, 9, 11), "9")])
    runs = Document(result).stored[0].element.findall(W + "r")
    assert [(one.findtext(W + "t"), child(one, "rPr", "b") is not None) for one in runs] == [
        ("of claim ", False),
        ("9", True),
        (", wherein", False),
    ]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.integers(0, 20), min_size=4, max_size=4),
    st.sampled_from(["", "X", " y\t"]),
    st.booleans(),
)
def test_any_edits_give_the_text_that_was_asked_for(offsets, words, tracked):
    source = docx(
        p(
            "<w:r><w:t>one</w:t><w:tab/><w:t>two</w:t></w:r>",
            f"<w:ins {BY}>{run(' three')}</w:ins>",
            run("hidden", "<w:vanish/>"),
            f"<w:hyperlink>{run(' four')}</w:hyperlink>",
            " 5",
        )
    )
    text = Document(source).paragraphs[0].text
    a, b, c, d = sorted(offsets)
    result = apply_edits(source, [(Span(0, c, d), "Z"), (Span(0, a, b), words)], tracked=tracked)
    if a < d:
        expected = text[:a] + words + text[b:c] + "Z" + text[d:]
        assert Document(result).paragraphs[0].text == expected
    assert b"hidden" in parts(result)["word/document.xml"]
    assert Document(result).package.body.find(f".//{W}ins//{W}ins") is None
    if tracked:
        assert Document(rejected(result)).paragraphs[0].text == text


def test_a_text_draft_becomes_a_docx_ready_for_its_description():
    text = "Hinge\n\nSUMMARY\n[0001] Doors\x07 swing.\n\nCLAIMS\n1. A hinge comprising:\n  a pin"
    text += " having:\n    a head."
    result = insert_paragraphs(as_docx(text.encode(), "draft.txt"), [NEW])
    opened = python_docx.Document(io.BytesIO(result))
    assert [(one.style.name, one.text) for one in opened.paragraphs] == [
        ("Title", "Hinge"),
        ("Heading 1", "SUMMARY"),
        ("Body Text", "[0001] Doors swing."),
        ("Heading 1", "DETAILED DESCRIPTION"),
        ("Body Text", "[0002] A pin 12 <turns>."),
        ("Heading 1", "CLAIMS"),
        ("Claim", "1. A hinge comprising:"),
        ("Claim Feature", "a pin having:"),
        ("Claim Feature", "a head."),
    ]
    assert opened.paragraphs[-1].paragraph_format.left_indent.inches == 1
    assert opened.paragraphs[5].paragraph_format.page_break_before


@pytest.mark.parametrize("kind", ["wordprocessingml.template", "ms-word.document.macroEnabled"])
def test_a_file_that_word_would_not_open_as_a_docx_is_refused(kind):
    types = f'<Types><Override ContentType="application/vnd.{kind}.main+xml"/></Types>'
    with pytest.raises(BadInput, match=r"^draft: this is a template or has macros"):
        as_docx(archive({**parts(docx(CLAIMS)), "[Content_Types].xml": types}), "draft")
