from dataclasses import replace

import pytest

from wherein.checks.fees import count_claims
from wherein.checks.finding import Severity
from wherein.checks.fingerprint import fingerprint
from wherein.checks.options import Fees, Options
from wherein.checks.run import check
from wherein.checks.serialise import serialise
from wherein.checks.tree import claim_tree
from wherein.draft import cache
from wherein.draft.model import Component
from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft, read_text
from wherein.drawings.model import Box, DrawnFigure, Reading
from wherein.formats.text import apply_text_edits

HINGE = "1. A hinge comprising a pin.\n"
PARTS = "DETAILED DESCRIPTION\n" + "The pin 120 turns in the leaf 110.\n" * 5


def found(text, rule, **options):
    return [f for f in check(read_text(text), options=Options(**options)) if f.rule == rule]


def prints(text, rule):
    return [fingerprint(finding, read_text(text)) for finding in found(text, rule)]


def test_a_sound_claim_set_has_no_findings():
    assert check(read_text(HINGE + "2. The hinge of claim 1, wherein the pin is hollow.")) == []


@pytest.mark.parametrize("text", ["", "CLAIMS", "CLAIMS\n1.", "ABSTRACT\nDETAILED DESCRIPTION"])
def test_a_draft_with_nothing_in_it_has_no_findings(text):
    assert check(read_text(text)) == []


def test_a_rule_can_be_switched_off_or_regraded():
    text, rule = HINGE + "2. The hinge of claim 5, being brass.", "dependency-missing"
    assert [f.severity for f in found(text, rule)] == [Severity.ERROR]
    assert [f.severity for f in found(text, rule, rules={rule: Severity.HINT})] == [Severity.HINT]
    assert found(text, rule, rules={rule: None}) == []


def test_regrading_does_not_raise_what_the_rule_itself_doubts():
    text, rule = HINGE + "2. The latch of claim 1, being brass.", "claim-preamble-mismatch"
    graded = found(text, rule, rules={rule: Severity.ERROR})
    assert [finding.severity for finding in graded] == [Severity.WARNING]


def test_the_limiting_words_and_fee_thresholds_are_options():
    text = "DETAILED DESCRIPTION\nThe pin must be vital (c++).\nCLAIMS\n" + HINGE + "2. A latch."
    words = found(text, "limiting-word", limiting_words=("Vital", "c++"))
    assert [finding.subject for finding in words] == ["vital", "c++"]
    assert found(text, "limiting-word", limiting_words=()) == []
    assert len(found(text, "claim-count", fees=Fees(total_claims=1, independent_claims=1))) == 2


def test_a_second_opinion_may_demote_and_add_and_the_options_still_hold():
    draft = read_text(HINGE + "2. The hinge of claim 5, being brass.")

    def opinion(_, findings):
        first = next(finding for finding in findings if finding.rule == "dependency-missing")
        added = [replace(first, rule=rule) for rule in ("claim-status", "claim-numbering")]
        return [replace(first, severity=Severity.HINT), *added]

    findings = check(draft, options=Options(rules={"claim-status": None}), opinion=opinion)
    grades = [(finding.rule, finding.severity) for finding in findings]
    assert grades == [("claim-numbering", "error"), ("dependency-missing", "hint")]


def test_a_dismissal_survives_moving_renumbering_and_amending():
    rule = "claim-exemplary-wording"
    claim = "The hinge of claim {}, being of a metal such as brass."
    before = prints(f"{HINGE}2. {claim.format(1)}", rule)
    after = (
        "BACKGROUND\nDoors slam.\nCLAIMS\n1. (New) A latch.\n2. (Original) A hinge.\n"
        f"3. (Original) {claim.format(2)}\n4. (New) The hinge of claim 2, of wood such as oak."
    )
    assert [f.claim for f in found(after, rule)] == [3, 4]
    assert [f.claim for f in found(after, rule, dismissed=frozenset(before))] == [4]


def test_parallel_claims_are_dismissed_separately():
    body = "wherein a long thin round pin is of a metal such as brass."
    text = f"{HINGE}2. The hinge of claim 1, {body}\n3. A latch.\n4. The latch of claim 3, {body}"
    assert len(set(prints(text, "claim-exemplary-wording"))) == 2


def test_offsets_count_utf16_units_in_findings_and_fixes():
    draft = read_text("1. A hinge comprising a pin of width 𝛼 and a 𝛽 leaf")
    (finding,) = [f for f in serialise(check(draft), draft) if f.rule == "claim-punctuation"]
    units = draft.paragraphs[0].text.encode("utf-16-le")
    for place in (finding, finding.fixes[0].edits[0]):
        assert units[2 * place.start : 2 * place.end].decode("utf-16-le") == place.text == "leaf"


def test_the_tree_is_an_outline_with_every_claim_once():
    draft = read_text(
        HINGE + "2. A latch.\n3. The hinge of claim 1, wherein:\nthe pin is hollow.\n"
        "4. The hinge of claim 3 or 1, being red.\n5. The hinge of claim 5, being blue."
    )
    tree = claim_tree(draft)
    assert [(n.number, n.depth) for n in tree] == [(1, 0), (3, 1), (4, 2), (2, 0), (5, 0)]
    assert [node.gist for node in tree[:2]] == ["A hinge", "the pin is hollow"]


def test_a_multiple_dependent_claim_and_its_descendants_count_once_for_each_parent():
    parents = ["claim 1", "claim 1 or 2", "claim 3", "claim 2 or 4", "claims 1 and 2"]
    text = HINGE + "".join(f"{n}. The hinge of {p}, being red.\n" for n, p in enumerate(parents, 2))
    assert [entry.counts_as for entry in count_claims(read_text(text))] == [1, 1, 2, 2, 1, 1]


def test_the_cache_keeps_what_is_in_use_and_forgets_the_rest():
    calls = []
    work = cache.by_text(calls.append, budget=1000)
    for number in range(100):
        work("kept")
        work(f"passing {number}")
    work("passing 0")
    assert (calls.count("kept"), calls.count("passing 0")) == (1, 2)


@pytest.mark.parametrize(
    ("text", "rule", "results"),
    [
        (
            HINGE + "2. A method of oiling.\n3. The method of claim 1, done warm.",
            "claim-preamble-mismatch",
            ["3. The method of claim 2, done warm.", "3. The hinge of claim 1, done warm."],
        ),
        (
            HINGE + "2. A hinge.\n3. The hinge of claims 1 and 2, being red.",
            "dependency-not-alternative",
            ["3. The hinge of any one of claims 1 and 2, being red."],
        ),
        (
            HINGE + "2. The hinge of 1, wherein it is red.",
            "dependency-missing",
            ["2. The hinge of claim 1, wherein it is red."],
        ),
        ("1. A hinge comprising a pin;", "claim-punctuation", ["1. A hinge comprising a pin."]),
        ("TITLE\nAn improved door hinge", "title-form", ["Door hinge"]),
        (
            "ABSTRACT\nA hinge has a pin. Said pin holds said hinge.",
            "abstract-wording",
            ["A hinge has a pin. The pin holds the hinge."],
        ),
        (
            HINGE + "2. The latch of claim 1, being red.\n3. The latch of claim 2, being long.",
            "claim-preamble-mismatch",
            ["3. The hinge of claim 2, being long."],
        ),
        (
            "DETAILED DESCRIPTION\nA hinge has a pin, a leaf, a cap, a nut and a hollow shaft.\n"
            "CLAIMS\n1. A hinge comprising a pin, a leaf, a cap, a nut and a holow shaft.",
            "support-missing",
            ["1. A hinge comprising a pin, a leaf, a cap, a nut and a hollow shaft."],
        ),
        (PARTS + "Oil wets the pin (110).", "numeral-two-names", ["Oil wets the pin (120)."]),
        (PARTS + "Oil wets the pin 110.", "numeral-two-names", ["Oil wets the pin 120."]),
        (PARTS + "Oil wets the pin 102.", "numeral-two-for-one-part", ["Oil wets the pin 120."]),
        (PARTS + "A cap 130 ends the pin.", "numeral-dropped", ["A cap 130 ends the pin 120."]),
    ],
)
def test_what_each_fix_writes(text, rule, results):
    (finding,) = found(text, rule)
    edits = [[(edit.span, edit.replacement) for edit in fix.edits] for fix in finding.fixes]
    fixed = [apply_text_edits(text.encode(), each).decode() for each in edits]
    assert [each.splitlines()[-1] for each in fixed] == results
    assert not any(found(each, rule) for each in fixed)


def test_a_numeral_read_from_a_scan_is_graded_by_the_confidence_of_its_reading():
    draft = read_text(PARTS + "FIG. 1 also shows a cap 130, a nut 140, a bolt 150 and a rim 160.")
    sureness = dict.fromkeys(["110", "120", "130", "140", "150", "160", "170"], 0.95) | {"180": 0.5}
    readings = tuple(Reading(n, 0, Box(0, 0, 1, 1), value) for n, value in sureness.items())
    figure = DrawnFigure("scan.png", "1", tuple(map(Component, sureness)), readings=readings)
    grades = {finding.subject: finding.severity for finding in check(draft, [figure])}
    assert grades == {"170": Severity.WARNING, "180": Severity.HINT}


def test_the_names_of_one_numeral_are_one_finding():
    text = PARTS + "Oil wets the rod 120. Rust eats the dowel 120."
    (finding,) = found(text, "numeral-two-names")
    assert finding.message.startswith('Elsewhere, 120 goes with "pin" and "dowel".')


def test_a_numeral_with_its_letter_split_off_is_not_taken_for_another():
    assert found(PARTS + "Oil wets the pin 110 b, which turns.", "numeral-two-names") == []


def test_the_ways_of_saying_the_invention_are_one_finding():
    text = "SUMMARY\nThis invention is a hinge. The present invention has a pin."
    (finding,) = found(text, "limiting-word")
    assert len(finding.related) == 1


def test_a_loose_word_for_the_thing_claimed_is_only_a_hint():
    (finding,) = found(HINGE + "2. The device of claim 1, being red.", "claim-preamble-mismatch")
    assert finding.severity is Severity.HINT


def test_a_list_that_puts_numerals_before_names_is_not_read_the_other_way():
    assert found(PARTS + "100 hole in the pin 110 leaf 120 pin", "numeral-two-names") == []


def test_blank_paragraphs_above_a_lone_claim_do_not_hide_it():
    draft = read_draft([Paragraph(""), Paragraph("1. A hinge with a pin")])
    assert [finding.rule for finding in check(draft)] == ["claim-punctuation"]
