import pytest

from wherein.draft.ancestry import ancestors
from wherein.draft.dependencies import find_dependencies
from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft, read_text


def claims_of(*lines):
    return read_text("\n".join(["CLAIMS", *lines])).claims


def numbers(claims):
    return [claim.number for claim in claims]


@pytest.mark.parametrize(
    "form",
    [
        "{}. ",
        "{}.",
        "{}.\t",
        "{}) ",
        "({}) ",
        "{}: ",
        "Claim {}. ",
        "[Claim {}] ",
        "{} ",
        "{}.\xa0",
    ],
)
def test_typed_numbers(form):
    draft = read_text(f"CLAIMS\n{form.format(1)}A hinge.\n{form.format(2)}The hinge of claim 1.")
    assert [claim.text for claim in draft.claims] == ["A hinge.", "The hinge of claim 1."]
    assert [claim.number_span.text(draft.paragraphs) for claim in draft.claims] == ["1", "2"]


def test_word_numbers_the_claims_and_their_features():
    first, second = read_draft(
        [
            Paragraph("What is claimed is:"),
            Paragraph("A hinge comprising:", "1."),
            Paragraph("a leaf; and", "(a)"),
            Paragraph("a pin.", "(b)"),
            Paragraph("(New) The hinge of claim 1.", "2."),
        ]
    ).claims
    assert (first.text, first.number_span) == ("A hinge comprising:\na leaf; and\na pin.", None)
    assert (second.number, second.status, second.parents) == (2, "new", (1,))


def test_claims_divided_by_line_breaks_in_one_paragraph():
    text = "I claim: 1. A hinge comprising:\x0ba pin.\x0b2. The hinge of claim 1."
    claims = read_draft([Paragraph(text)]).claims
    assert [claim.text for claim in claims] == [
        "A hinge comprising:\na pin.",
        "The hinge of claim 1.",
    ]


@pytest.mark.parametrize("mark", [".", ")"])
def test_numbered_steps_stay_in_their_claim(mark):
    steps = [f"1{mark} mixing flour;", f"2{mark} kneading; and", f"3{mark} baking."]
    claims = claims_of("1. A method comprising:", *steps, "2. The method of claim 1.")
    assert numbers(claims) == [1, 2]
    assert claims[0].text.endswith("baking.")


def test_a_line_that_opens_with_a_quantity_is_no_claim():
    claims = claims_of("1. A dough comprising:", "2 parts water; and", "2.5 parts flour.")
    assert numbers(claims) == [1]


@pytest.mark.parametrize("typed", [[1, 2, 2, 4], [1, 3, 2], [1, 5, 2, 3], [1, 1], [7, 8]])
def test_faulty_numbering_is_kept_for_the_checker(typed):
    assert numbers(claims_of(*(f"{n}. A hinge comprising a pin." for n in typed))) == typed


def test_a_missing_period_does_not_swallow_the_next_claim():
    assert numbers(claims_of("1. A hinge comprising a pin", "2. Kit of two pins.")) == [1, 2]


@pytest.mark.parametrize(
    ("typed", "status"),
    [
        ("(Original)", "original"),
        ("(Currently Amended)", "currently amended"),
        ("(presently amended)", "currently amended"),
        ("[Previously presented]", "previously presented"),
        ("(Withdrawn – Currently Amended)", "withdrawn - currently amended"),
        ("(Amended)", "amended"),
    ],
)
def test_status_identifiers(typed, status):
    (claim,) = claims_of(f"1. {typed} A hinge.")
    assert (claim.status, claim.text) == (status, "A hinge.")


@pytest.mark.parametrize(
    "typed",
    ["1-3. (Canceled)", "1.-3. (cancelled)", "1 – 3 (Canceled).", "Claims 1-3 are canceled."],
)
def test_canceled_ranges(typed):
    claims = claims_of(typed, "4. (New) A hinge.")
    assert [(claim.number, claim.canceled) for claim in claims] == [
        (1, True),
        (2, True),
        (3, True),
        (4, False),
    ]


def test_bracketed_deletions_are_read_as_made():
    draft = read_text("3. (Amended) The hinge of claim [[1]]2, wherein [[a]] the pin[[s]] is long.")
    (claim,) = draft.claims
    assert claim.text == "The hinge of claim 2, wherein the pin is long."
    assert claim.parents == (2,)
    start = claim.text.index("the pin")
    assert claim.passage.locate(start, start + 7).text(draft.paragraphs) == "the pin"


def test_a_sole_claim_needs_no_number():
    (claim,) = read_text("I claim:\nA hinge comprising:\na pin.").claims
    assert (claim.number, claim.text) == (1, "A hinge comprising:\na pin.")


def test_claims_that_have_lost_their_numbers():
    claims = claims_of(
        "A hinge comprising:",
        "a pin.",
        "The hinge of claim 1, wherein it is red.",
        "A kit of pins.",
    )
    assert [(claim.number, claim.parents) for claim in claims] == [(1, ()), (2, (1,))]


@pytest.mark.parametrize("stand_in", ["", "1a", "X", "##"])
def test_a_claim_put_in_between_others_follows_the_highest_number(stand_in):
    added = "The hinge of claim 1, wherein it is red."
    draft = read_text(
        f"1. A hinge comprising a pin.\n{stand_in and stand_in + '. '}{added}\n2. A kit of claim 1."
    )
    assert numbers(draft.claims) == [1, 3, 2]
    claim = draft.claim(3)
    assert (claim.text, claim.parents) == (added, (1,))
    assert (claim.number_span.text(draft.paragraphs) if claim.number_span else "") == stand_in


def test_claims_pasted_on_one_line():
    claims = claims_of("1. A pin as in Fig. 2. The pin is long. 2. The pin of claim 1. 3. A cap.")
    assert [claim.text for claim in claims] == [
        "A pin as in Fig. 2. The pin is long.",
        "The pin of claim 1.",
        "A cap.",
    ]


def test_direction_marks_that_word_puts_before_cross_references():
    assert claims_of("4. The hinge of any of claims \u200e1-\u200e3.")[0].parents == (1, 2, 3)


def test_a_note_in_brackets_is_no_part_of_a_claim():
    (claim,) = claims_of("1. A hinge comprising:", "[Ask about claim 9.]", "a pin.", "[TBD]")
    assert (claim.text, claim.parents) == ("A hinge comprising:\na pin.", ())


def test_captions_and_signatures_are_left_out():
    claims = claims_of("1. A hinge.", "Method claims", "2. A method.", "Respectfully submitted,")
    assert [claim.text for claim in claims] == ["A hinge.", "A method."]


def test_half_typed_claims():
    claims = claims_of(
        "1. A screen comprising:", "a frame;", "background", "2. The screen of claim", "3."
    )
    assert numbers(claims) == [1, 2, 3]
    assert [found.claims for found in claims[1].dependencies] == [()]
    assert claims[2].text == ""


@pytest.mark.parametrize(
    ("words", "parents", "alternative"),
    [
        ("of claim 1", (1,), True),
        ("according to Claim\xa02", (2,), True),
        ("as claimed in claim 3", (3,), True),
        ("as set forth in claim No. 3", (3,), True),
        ("of claim 2 or 3", (2, 3), True),
        ("of claim 1 or claim 3", (1, 3), True),
        ("of any one of claims 1, 2, and 3", (1, 2, 3), True),
        ("of one of claims 2–4", (2, 3, 4), True),
        ("of any of claims 1 to 2 or 4", (1, 2, 4), True),
        ("of any preceding claim", (1, 2, 3, 4), True),
        ("according to any one of the preceding claims", (1, 2, 3, 4), True),
        ("of the preceding claim", (4,), True),
        ("of claims 1-3", (1, 2, 3), False),
        ("of claim 3 and 4", (3, 4), False),
        ("of claim 3 and/or 4", (3, 4), False),
        ("of the preceding claims", (1, 2, 3, 4), False),
        ("of claim l", (1,), True),
        ("of 3", (3,), True),
    ],
)
def test_dependency_wordings(words, parents, alternative):
    (found,) = find_dependencies(f"The hinge {words}, wherein the pin is steel.", (1, 2, 3, 4))
    assert (found.claims, found.alternative) == (parents, alternative)


@pytest.mark.parametrize(
    ("text", "parents"),
    [
        ("A door comprising: a frame; and the hinge of claim 2.", [(2,)]),
        ("A method as set forth claim 20, wherein it is cold.", [(20,)]),
        ("The alloy of claim 1, 5 wt% of which is tin.", [(1,)]),
        ("A mixture of the salt of claim 1 and 2-butanol.", [(1,)]),
        ("A method comprising: printing a box marked claim 1.", []),
        ("A method comprising: showing the words “status of claim 1”.", []),
        ("A method comprising: comparing an insurance claim to prior claims.", []),
        ("A pack of 6, wherein each can is tin.", []),
    ],
)
def test_what_is_and_is_not_a_reference(text, parents):
    assert [found.claims for found in find_dependencies(text)] == parents


def test_any_preceding_claim_skips_canceled_ones():
    assert claims_of("1. A pin.", "2. (Canceled)", "3. The pin of any preceding claim.")[
        2
    ].parents == (1,)


def test_ancestry_follows_every_parent():
    draft = read_text(
        "1. A pin comprising steel.\n2. The pin of claim 1.\n3. The pin of claim 1 or 2.\n"
        "4. The pin of claim 3.\n5. The pin of claim 9."
    )
    assert numbers(ancestors(draft, draft.claim(4))) == [1, 2, 3]
    assert ancestors(draft, draft.claim(5)) == []


def test_ancestry_survives_a_circle():
    circle = read_text("1. The pin of claim 2.\n2. The pin of claim 1.")
    assert numbers(ancestors(circle, circle.claim(1))) == [2]
