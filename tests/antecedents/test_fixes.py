import pytest

from wherein.checks.antecedents.fixes import article_for

SIBLING = """
    1. A hinge comprising a leaf.
    2. The hinge of claim 1, further comprising an axle.
    3. The hinge of claim 1, wherein the axle is hollow."""


@pytest.mark.parametrize(
    ("claims", "endings"),
    [
        (SIBLING, ["claim 2, wherein the axle is hollow.", "claim 1, wherein an axle is hollow."]),
        ("A hinge comprising a leaf held by said screws.", ["held by screws."]),
        (
            "A hinge comprising a leaf held by the plurality of screws.",
            ["held by a plurality of screws."],
        ),
        (
            "A tap comprising a flow control device, wherein the flow control element is shut.",
            ["the flow control device is shut.", "a flow control element is shut."],
        ),
        (
            "A tap having a lever, wherein said steel lever is bent and said steel lever is red.",
            [
                "said lever is bent and said lever is red.",
                "a steel lever is bent and said steel lever is red.",
            ],
        ),
        (
            "A vise comprising upper and lower jaws, wherein the jaw is fixed.",
            ["the upper jaw is fixed.", "the lower jaw is fixed."],
        ),
        (
            "A lock comprising a plurality of pins, wherein said pin is brass.",
            [
                "each of said plurality of pins is brass.",
                "at least one of said plurality of pins is brass.",
            ],
        ),
    ],
)
def test_each_fix_mends_the_claim(checked, claims, endings):
    result = checked(claims)
    [finding] = result.findings
    for fix, ending in zip(finding.fixes, endings, strict=True):
        fixed = result.fixed(fix)
        assert fixed.text.endswith(ending)
        assert fixed.findings == []


@pytest.mark.parametrize(
    "phrase",
    ["an axle", "a unit", "an unlocked door", "an LED", "a USB port", "an X-ray tube", "an hour",
     "a one-way valve", "an O-ring", "an 8-bit bus", "a lever", "an n-type layer", "a U-bolt"],
)  # fmt: skip
def test_the_article_goes_by_sound(phrase):
    article, words = phrase.split(" ", 1)
    assert article_for(words) == article
