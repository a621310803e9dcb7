from hypothesis import given, settings
from hypothesis import strategies as st

from wherein.checks.antecedents import resolver
from wherein.checks.antecedents.links import links


def test_a_sibling_gives_no_basis(checked):
    result = checked("""
        1. A hinge comprising a leaf.
        2. The hinge of claim 1, further comprising a pin.
        3. The hinge of claim 1, wherein the pin is hollow.""")
    [finding] = result.findings
    assert (finding.claim, finding.severity) == (3, "error")
    assert "introduced in claim 2, which claim 3 does not depend on" in finding.message
    assert [result.words(span) for span in finding.related] == ["a pin"]


def test_every_path_must_give_basis(checked):
    [finding] = checked("""
        1. A hinge comprising a leaf.
        2. The hinge of claim 1, further comprising a pin.
        3. The hinge of claim 1 or 2, wherein the pin is hollow.""").flags
    assert "when claim 3 depends on claim 1" in finding.message


def test_each_path_may_give_basis_in_its_own_claim(checked):
    result = checked("""
        1. A hinge comprising a leaf.
        2. The hinge of claim 1, further comprising a steel pin.
        3. The hinge of claim 1, further comprising a brass pin.
        4. The hinge of claim 2 or 3, wherein the leaf is flat.
        5. The hinge of claim 4, wherein the pin is hollow.""")
    assert result.flagged == []


def test_a_reference_in_the_body_brings_in_that_claim(checked):
    result = checked("""
        1. A hinge comprising a leaf.
        2. A door comprising a panel and the hinge of claim 1, wherein the leaf is on the panel.""")
    assert result.findings == []


def test_an_inherited_fault_is_a_hint(checked):
    result = checked("""
        1. A hinge comprising a leaf fixed to said bracket, said bracket being flat.
        2. The hinge of claim 1, wherein said bracket is steel.""")
    assert [(f.claim, f.severity) for f in result.findings] == [(1, "error"), (2, "hint")]


def test_a_step_done_to_a_faulty_element_is_no_second_fault(checked):
    result = checked("A method comprising peeling said bulb, and slicing the peeled bulb.")
    assert result.flagged == [("missing", "said bulb")]


def test_each_singles_one_out_only_in_its_own_claim(checked):
    parent = "1. A lock comprising a plurality of pins, each pin having a slot cut into the pin."
    assert checked(parent).findings == []
    [finding] = checked(f"{parent}\n2. The lock of claim 1, wherein said pin is brass.").findings
    assert (finding.rule, finding.claim) == ("antecedent-number", 2)


def test_a_broken_dependency_does_not_flood_its_claim(checked):
    result = checked("""
        1. A hinge comprising a leaf and a pin.
        2. The hinge of claim 7, wherein the pin passes through the leaf.""")
    assert result.findings == []


def test_basis_reaches_down_a_long_chain_of_multiple_dependencies(checked):
    claims = ["1. A hinge comprising a leaf.", "2. The hinge of claim 1, having a pin."]
    claims += [
        f"{n}. The hinge of claim {n - 2} or {n - 1}, wherein the leaf is flat."
        for n in range(3, 90)
    ]
    claims += ["90. The hinge of claim 89, wherein the leaf holds the pin."]
    assert checked("\n".join(claims)).flagged == [("missing", "the pin")]


def test_links_lead_to_the_introduction(checked):
    result = checked("""
        1. A clamp comprising a first jaw and a second jaw.
        2. The clamp of claim 1, wherein the first and second jaws hold the gasket.""")
    found = [
        (
            link.claim,
            result.words(link.reference),
            link.introduced_in,
            result.words(link.introduction),
        )
        for link in links(result.draft)
    ]
    assert found == [
        (2, "the first and second jaws", 1, "a first jaw"),
        (2, "the first and second jaws", 1, "a second jaw"),
    ]


PARTS = st.sampled_from(["pin", "leaf", "spring", "bracket"])
CLAIMS = st.lists(
    st.tuples(st.sets(st.integers(0, 20), min_size=1, max_size=3), PARTS, PARTS), max_size=7
)


def _claim_set(dependents):
    """The text, and for each claim what is introduced on each of its paths."""
    lines, paths, faulty = ["1. A hinge comprising a knuckle."], [[{"knuckle"}]], set()
    for number, (choices, used, added) in enumerate(dependents, 2):
        parents = sorted({choice % (number - 1) for choice in choices})
        named = " or ".join(str(parent + 1) for parent in parents)
        lines.append(f"{number}. The hinge of claim {named}, wherein said {used} is on a {added}.")
        above = [path for parent in parents for path in paths[parent]]
        if not all(used in path for path in above):
            faulty.add(number)
        paths.append([path | {added} for path in above])
    return "\n".join(lines), faulty


@settings(max_examples=60, deadline=None, derandomize=True)
@given(dependents=CLAIMS)
def test_faults_are_those_that_walking_every_path_finds(checked, dependents):
    text, faulty = _claim_set(dependents)
    findings = checked(text).findings
    assert {f.claim for f in findings if f.rule == "antecedent-missing"} == faulty


@settings(max_examples=30, deadline=None, derandomize=True)
@given(before=CLAIMS, after=CLAIMS)
def test_a_recheck_equals_a_fresh_check(checked, before, after):
    checked(_claim_set(before)[0])
    edited = _claim_set(after[:1] + before[1:])[0]
    rechecked = checked(edited).findings
    resolver._resolved.clear()
    resolver._readings.clear()
    assert rechecked == checked(edited).findings


WORDS = st.sampled_from(
    'a an the said of and or , ; ( ) " first second pin pins plurality at least one each claim 1 '
    "wherein having 's - / through to set step A (12) same é \n".split(" ")
)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(words=st.lists(WORDS, max_size=14))
def test_half_typed_claims_give_spans_inside_the_text(checked, words):
    result = checked(f"1. A lock having pins.\n2. The lock of claim 1, {' '.join(words)}")
    spans = [f.span for f in result.findings] + [link.reference for link in links(result.draft)]
    assert all(result.words(span).strip() for span in spans)
