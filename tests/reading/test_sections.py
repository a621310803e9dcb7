import textwrap

import pytest

from wherein.draft.headings import heading_kind
from wherein.draft.model import SectionKind as Kind
from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft, read_text


def layout(*lines):
    return [(section.kind, list(section.body)) for section in read_text("\n".join(lines)).sections]


@pytest.mark.parametrize(
    ("heading", "kind"),
    [
        ("TITLE OF THE INVENTION", Kind.TITLE),
        ("Cross-Reference to Related Application(s)", Kind.RELATED_APPLICATIONS),
        ("CLAIM OF PRIORITY", Kind.RELATED_APPLICATIONS),
        ("1. Field of the Invention", Kind.FIELD),
        ("Description of Related Art", Kind.BACKGROUND),
        ("brief summary", Kind.SUMMARY),
        ("BRIEF DESCRIPTION OF THE INVENTION", Kind.SUMMARY),
        ("BRIEF DESCRIPTION OF THE SEVERAL VIEWS OF THE DRAWINGS", Kind.BRIEF_DESCRIPTION),
        ("BRIEF DISCRIPTION OF THE DRAWINGS", Kind.BRIEF_DESCRIPTION),
        ("DETAILED DESCRIPTION OF THE DRAWINGS", Kind.DETAILED_DESCRIPTION),
        ("[0010] Description of Embodiments:", Kind.DETAILED_DESCRIPTION),
        ("IV.\tBest Mode for Carrying Out the Invention", Kind.DETAILED_DESCRIPTION),
        ("C L A I M S", Kind.CLAIMS),
        ("What is claimed is:", Kind.CLAIMS),
        ("I/We claim:", Kind.CLAIMS),
        ("Having described our invention, we claim:", Kind.CLAIMS),
        ("Listing of Claims:", Kind.CLAIMS),
        ("\fABSTRACT\xa0OF THE DISCLOSURE", Kind.ABSTRACT),
        ("The detailed description refers to the figures in which:", None),
        ("Claims are set out below.", None),
        ("Decryption", None),
        ("a background", None),
    ],
)
def test_headings(heading, kind):
    assert heading_kind(heading) is kind


def test_sections_in_any_order():
    assert layout(
        "Abstract", "A hinge.", "Claims", "I claim:", "1. A hinge.", "Summary", "Hinges."
    ) == [
        (Kind.ABSTRACT, [1]),
        (Kind.CLAIMS, [3, 4]),
        (Kind.SUMMARY, [6]),
    ]


@pytest.mark.parametrize(
    "front",
    [
        ["Door hinge"],
        ["Title: Door hinge"],
        ["Docket 12-A", "TITLE", "Door hinge"],
        ["DESCRIPTION", "Door hinge"],
    ],
)
def test_the_title(front):
    draft = read_text("\n".join([*front, "BACKGROUND", "Doors swing."]))
    assert draft.body(Kind.TITLE) == [len(front) - 1]
    assert draft.section(Kind.DETAILED_DESCRIPTION) is None


def test_a_subheading_does_not_end_the_description():
    found = layout("SUMMARY", "Hinges.", "DETAILED DESCRIPTION", "Summary", "It swung.")
    assert found == [(Kind.SUMMARY, [1]), (Kind.DETAILED_DESCRIPTION, [3, 4])]


def test_a_table_of_contents_and_a_column_caption_are_no_headings():
    paragraphs = [
        Paragraph("CLAIMS", style="Toc 1"),
        Paragraph("DETAILED DESCRIPTION"),
        Paragraph("Claim", in_table=True),
    ]
    assert read_draft(paragraphs).section(Kind.CLAIMS) is None


def test_a_draft_without_headings():
    assert layout(
        "Door hinge",
        "FIG. 1 is a side view.",
        "FIG. 2 is a top view.",
        "FIG. 3 is a section through the leaf 12 and the pin 14.",
        "FIG. 1 shows a hinge 10 with a leaf 12 and a pin 14.",
        "1. Hinge with a pin.",
        "2. Hinge according to claim 1.",
    ) == [
        (Kind.TITLE, [0]),
        (Kind.BRIEF_DESCRIPTION, [1, 2, 3]),
        (Kind.DETAILED_DESCRIPTION, [4]),
        (Kind.CLAIMS, [5, 6]),
    ]


def test_figures_listed_under_the_heading_of_the_description():
    listed = ["DETAILED DESCRIPTION OF THE DRAWINGS", "FIG. 1 is a view.", "FIG. 2 is a section."]
    assert layout(*listed, "In FIG. 1, a hinge 10 is shut.") == [
        (Kind.BRIEF_DESCRIPTION, [1, 2]),
        (Kind.DETAILED_DESCRIPTION, [3]),
    ]
    assert layout(*listed, "DESCRIPTION OF EMBODIMENTS")[0] == (Kind.BRIEF_DESCRIPTION, [1, 2])
    assert layout(*listed, "The hinge 10 is shut.") == [(Kind.DETAILED_DESCRIPTION, [1, 2, 3])]


def test_numbered_lists_in_a_description_are_not_claims():
    examples = ["1. A hinge comprising a pin.", "2. The hinge of clause 1, wherein it is steel."]
    steps = ["1. Open the door.", "2. Oil the pin."]
    assert (
        read_text("\n".join(["DETAILED DESCRIPTION", *examples, "Use it so.", *steps])).claims == ()
    )


def test_drawing_sheets_after_the_abstract_are_not_part_of_it():
    assert layout("ABSTRACT", "A hinge.", "", "Figure 1") == [
        (Kind.ABSTRACT, [1]),
        (Kind.OTHER, [2, 3]),
    ]


def test_nothing_at_all():
    assert read_draft([]).sections == ()


@pytest.mark.parametrize("width", [45, 60, 72, 80])
@pytest.mark.parametrize("between", ["\n", "\n\n", "\r\n"])
def test_hard_wrapped_text_reads_like_unwrapped(width, between):
    lines = [
        "DETAILED DESCRIPTION",
        "[0001] FIG. 1 shows a self-closing hinge 100 that has a first leaf 110, a second leaf 120 "
        "and a torsion spring 140, which is wound about a steel pin 130 that joins the two leaves.",
        "CLAIMS",
        "1. A hinge for hanging a heavy door from an upright frame of a building, comprising:",
        "a first leaf that is shaped to be screwed to the frame and has a row of knuckles; and",
        "a pin.",
        "2. The hinge for hanging a heavy door from an upright frame of claim 1, wherein the pin "
        "has a length of between 20 and 90 mm.",
    ]
    wrapped = between.join(between[:1].join(textwrap.wrap(line, width)) for line in lines)
    draft = read_text(wrapped)
    assert [paragraph.text for paragraph in draft.paragraphs if paragraph.text] == lines
    assert len(draft.paragraphs) == len(wrapped.splitlines())
