import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.word_files import archive, docx, p, parts
from wherein.draft.model import SectionKind
from wherein.draft.reading import read_draft
from wherein.errors import BadInput
from wherein.formats.files import LARGEST_FILE, write_atomically
from wherein.formats.load import draft_from_bytes, load_draft
from wherein.formats.records import record_paragraphs
from wherein.formats.text import apply_text_edits

TEXT = "CLAIMS\n1. A “hinge” of 5 µm.\n3. The hinge of claim 1.\n"
XML = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE us-patent-grant SYSTEM "us-patent-grant-v45-2014-04-03.dtd" [ ]>
<us-patent-grant>
<us-bibliographic-data-grant><invention-title>Hinge</invention-title></us-bibliographic-data-grant>
<abstract><p num="0000">A hinge swings.</p></abstract>
<description>
<?brief-description-of-drawings description="Drawings" end="lead"?>
<description-of-drawings>
<p num="0001"><figref>FIG. 1</figref><i>a </i>is a side view.</p>
</description-of-drawings>
<?DETDESC description="Detailed Description" end="lead"?>
<heading>DETAILED DESCRIPTION</heading>
<p num="0002">A pin <b>12</b><i>a </i>lasts 10<sup>6</sup> turns.</p>
</description>
<claims>
<claim num="00001"><claim-text><b>1</b>. A hinge comprising:
<claim-text>a leaf; and</claim-text><claim-text>a pin.</claim-text></claim-text></claim>
<claim><claim-text>2. The hinge of <claim-ref>claim 1</claim-ref>.</claim-text></claim>
</claims>
</us-patent-grant>"""
OLD_OFFICE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(500)
GOOD = docx(p("CLAIMS"), p("1. A hinge."))
ENTITY = '<!DOCTYPE x [<!ENTITY a "secret">]>'
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_is_read_and_edited_as_it_was_saved(encoding, line_end):
    text = TEXT.replace("\n", line_end)
    draft = draft_from_bytes(text.encode(encoding), "claims.txt")
    assert draft.claims[0].text == "A “hinge” of 5 µm."
    edited = apply_text_edits(text.encode(encoding), [(draft.claims[1].number_span, "2")])
    assert edited == text.replace("3.", "2.").encode(encoding)


def test_editing_wrapped_text_keeps_its_lines():
    text = "1. A hinge comprising a leaf and a pin that are\r\nboth of steel.\r\n"
    text += "2. The hinge with the leaf and the pin of claim\r\n   7, wherein it is small."
    claim = draft_from_bytes(text.encode(), "claims.txt").claims[1]
    digit = claim.passage.locate(claim.dependencies[0].end - 1, claim.dependencies[0].end)
    assert apply_text_edits(text.encode(), [(digit, "1")]) == text.replace("7", "1").encode()


def test_uspto_xml():
    draft = draft_from_bytes(XML.encode(), "grant.xml")
    assert [claim.text for claim in draft.claims] == [
        "A hinge comprising:\na leaf; and\na pin.",
        "The hinge of claim 1.",
    ]
    assert [figure.number for figure in draft.figures] == ["1A"]
    assert [(part.numeral, part.name) for part in draft.components] == [("12a", "pin")]
    (described,) = (draft.paragraphs[i] for i in draft.body(SectionKind.DETAILED_DESCRIPTION))
    assert (described.label, described.text) == ("[0002]", "A pin 12a lasts 10⁶ turns.")


def test_a_record():
    record = {"title": "Hinge", "abstract": "It swings.", "claims": ["1. A hinge having:\na pin."]}
    draft = read_draft(record_paragraphs(record))
    assert [section.kind for section in draft.sections] == ["title", "claims", "abstract"]
    assert draft.claims[0].text == "A hinge having:\na pin."


BAD_FILES = {
    "empty": ("a.docx", lambda: b"", "empty"),
    "blank": ("a.docx", lambda: docx(p(" ")), "empty"),
    "renamed text": ("a.docx", TEXT.encode, "not a DOCX"),
    "old Word": ("a.doc", lambda: OLD_OFFICE, "old .doc"),
    "password": ("a.docx", lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
    "PDF": ("a.pdf", lambda: b"%PDF-1.7", "a PDF"),
    "picture": ("a.png", lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a DOCX"),
    "NUL": ("a.txt", lambda: b"CLAIMS\n1. A\0 secret.", "line 2 holds a control character"),
    "other zip": ("a.docx", lambda: archive({"a.txt": "secret"}), "not a Word document"),
    "cut short": ("a.docx", lambda: GOOD[:-30], "damaged"),
    "broken XML": ("a.docx", lambda: docx("<secret>"), "damaged"),
    "no claims": ("a.txt", lambda: b"It is a secret.", "no claims"),
    "zip bomb": (
        "a.docx",
        lambda: archive({**parts(GOOD), "word/document.xml": bytes(70 << 20)}),
        "unpacks",
    ),
    "DOCX entity": ("a.docx", lambda: docx(p("&a;"), prolog=ENTITY), "entities"),
    "XML entity": ("a.xml", lambda: f"{ENTITY}<x>&a;</x>".encode(), "entities"),
    "UTF-16 entity": ("a.xml", lambda: f"{ENTITY}<x>&a;</x>".encode("utf-16"), "entities"),
    "other XML": ("a.xml", lambda: b"<?xml version='1.0'?><secret/>", "not a USPTO"),
    "bulk XML": ("a.xml", (XML * 2).encode, "several"),
    "large file": ("a.txt", lambda: bytes(LARGEST_FILE + 1), "larger than 50 MB"),
    "long draft": ("a.txt", lambda: b"secret " * 500_000, "3,000,000 characters"),
    "many lines": ("a.txt", lambda: b"\n" * 100_001, "100,000 lines"),
    "many claims": ("a.txt", lambda: b"CLAIMS\n" + b"1. A secret.\n" * 2001, "2,000 claims"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_bad_input_gets_one_line_that_quotes_nothing(case):
    name, make, reason = BAD_FILES[case]
    with pytest.raises(BadInput, match=rf"^{name}: [^\n]*{reason}[^\n]*$") as refusal:
        draft_from_bytes(make(), name)
    assert "secret" not in str(refusal.value)


def test_a_missing_file_and_a_folder(tmp_path):
    for path in (tmp_path / "missing.docx", tmp_path):
        with pytest.raises(BadInput, match="cannot be read"):
            load_draft(path)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.sampled_from([GOOD, XML.encode()]), st.data())
def test_a_damaged_file_is_read_or_refused(original, data):
    damaged = bytearray(original)
    damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 255))
    try:
        assert draft_from_bytes(bytes(damaged), "draft").claims
    except BadInput as refusal:
        assert "\n" not in str(refusal)


def test_writing_replaces_the_whole_file_or_nothing(tmp_path):
    path = tmp_path / "out.docx"
    path.write_bytes(b"old")
    write_atomically(path, b"new")
    (tmp_path / "folder").mkdir()
    for bad in (tmp_path / "folder", tmp_path / "missing" / "out.docx"):
        with pytest.raises(BadInput, match="cannot be written"):
            write_atomically(bad, b"new")
    assert path.read_bytes() == b"new"
    assert sorted(entry.name for entry in tmp_path.iterdir()) == ["folder", "out.docx"]
