import pytest

from tests.formats.word_files import BY, docx, listed, p, run, styled, table
from wherein.formats.load import draft_from_bytes


def read(*blocks):
    return draft_from_bytes(docx(*blocks), "draft.docx", need_claims=False)


def labels(*properties):
    return [
        paragraph.label
        for paragraph in read(*(p("x", properties=one) for one in properties)).paragraphs
    ]


def field(code, *result):
    begin, separate, end = [
        f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>' for step in ("begin", "separate", "end")
    ]
    return f"{begin}<w:r><w:instrText>{code}</w:instrText></w:r>{separate}{''.join(result)}{end}"


def test_levels_count_and_restart():
    found = labels(listed(1), listed(1, 1), listed(1, 1), listed(1, 2), listed(1), listed(1, 1))
    assert found == ["1.", "(a)", "(b)", "1.iv", "2.", "(a)"]


def test_numbering_through_styles():
    off = styled("Claim") + listed(0)
    found = labels(
        styled("Claim"), styled("Feature"), off, styled("FirmClaim"), listed(4), styled("Loop")
    )
    assert found == ["1.", "(a)", "", "2.", "3.", ""]


def test_a_list_set_to_start_at_another_number():
    assert labels(listed(1), listed(3), listed(3), listed(1)) == ["1.", "21.", "22.", "23."]


def test_four_digit_paragraph_numbers():
    assert labels(styled("Body"), listed(1), styled("Body")) == ["[0001]", "1.", "[0002]"]


def test_claims_numbered_by_a_field():
    number = field("AUTONUM")
    draft = read(p("CLAIMS"), p(number, "A hinge."), p(number, "The hinge of claim 1."))
    assert [(claim.number, claim.parents) for claim in draft.claims] == [(1, ()), (2, (1,))]


@pytest.mark.parametrize(
    ("middle", "text"),
    [
        (f"<w:ins {BY}>{run('new')}</w:ins>", "new"),
        (f"<w:del {BY}><w:r><w:delText>old</w:delText><w:tab/></w:r></w:del>", ""),
        (
            f"<w:moveFrom {BY}>{run('old')}</w:moveFrom><w:moveTo {BY}>{run('new')}</w:moveTo>",
            "new",
        ),
        (run("old", "<w:strike/>") + run("new", '<w:strike w:val="0"/>'), "new"),
        (run("note", "<w:vanish/>") + run("note", '<w:rStyle w:val="Note"/>'), ""),
        (field("REF _Ref1 \\r", run("3")), "3"),
        (f'<w:fldSimple w:instr="SEQ">{run("3")}</w:fldSimple>', "3"),
        (
            f'<w:commentRangeStart w:id="1"/>{run("pin")}<w:commentRangeEnd w:id="1"/>'
            '<w:r><w:commentReference w:id="1"/></w:r><w:r><w:footnoteReference w:id="2"/></w:r>',
            "pin",
        ),
        (f"<w:hyperlink>{run('link')}</w:hyperlink>", "link"),
        (f"<w:sdt><w:sdtPr/><w:sdtContent>{run('typed')}</w:sdtContent></w:sdt>", "typed"),
        (
            f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run('Click')}</w:sdtContent></w:sdt>",
            "",
        ),
        ("<w:r><w:noBreakHyphen/><w:softHyphen/><w:tab/><w:br/></w:r>", "\u2011\t\n"),
        ('<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>', "μ"),
        (run("q", '<w:rFonts w:ascii="Symbol"/>'), "θ"),
        (run("10") + run("3", '<w:vertAlign w:val="superscript"/>'), "10³"),
        (run("CO") + run("2", '<w:vertAlign w:val="subscript"/>'), "CO2"),
        (
            "<m:oMath><m:f><m:num><m:r><m:t>a+b</m:t></m:r></m:num>"
            "<m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>",
            "(a+b)/2",
        ),
    ],
)
def test_text_reads_as_it_shows(middle, text):
    assert read(p("[", middle, "]")).paragraphs[0].text == f"[{text}]"


def test_a_deleted_claim_gives_up_its_number_and_a_deleted_mark_joins_paragraphs():
    gone = listed(1) + f"<w:rPr><w:del {BY}/></w:rPr>"
    draft = read(
        p("A hinge ", properties=gone),
        p("comprising a pin.", properties=listed(1)),
        p(f"<w:del {BY}><w:r><w:delText>Old.</w:delText></w:r></w:del>", properties=gone),
        p("The hinge of claim 1.", properties=listed(1)),
    )
    assert [(claim.number, claim.text) for claim in draft.claims] == [
        (1, "A hinge comprising a pin."),
        (2, "The hinge of claim 1."),
    ]


def test_tables_and_styles():
    deleted_row = (
        f"<w:tbl><w:tr><w:trPr><w:del {BY}/></w:trPr><w:tc>{p('old')}</w:tc></w:tr></w:tbl>"
    )
    draft = read(p("Sizes", properties=styled("H1")), table(p("a"), p("b")), deleted_row)
    assert [(one.text, one.style, one.in_table) for one in draft.paragraphs] == [
        ("Sizes", "Heading 1", False),
        ("a", "", True),
        ("b", "", True),
    ]


def test_a_text_box_is_read_once_and_stays_out_of_the_claim():
    box = f"<w:txbxContent>{p('for review')}</w:txbxContent>"
    shape = (
        f"<w:r><mc:AlternateContent><mc:Choice><w:drawing>{box}</w:drawing></mc:Choice>"
        f"<mc:Fallback><w:pict>{box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )
    draft = read(p("CLAIMS"), p("1. A hinge comprising:", shape), p("a pin."))
    assert [paragraph.text for paragraph in draft.paragraphs[2:]] == ["a pin.", "for review"]
    assert draft.claims[0].text == "A hinge comprising:\na pin."
