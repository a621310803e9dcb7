"""Whatever is written in a usual way is read back as it was meant."""

import textwrap

from hypothesis import given, settings
from hypothesis import strategies as st

from wherein.draft.figures import find_figures
from wherein.draft.mentions import find_numerals
from wherein.draft.reading import read_text

seeded = settings(max_examples=100, derandomize=True, deadline=None, database=None)
spaces = st.sampled_from([" ", "\xa0", "  ", " \u200e"])
BODIES = [
    "comprising a pin of 2.5 mm.",
    "comprising:\na leaf;\n2 pins; and\na cap.",
    "comprising the steps of:\n1) drilling; and\n2) reaming.",
    "wherein the leaf that is screwed to the frame has a row of between 3 and 12 knuckles.",
]


@st.composite
def claim_sets(draw):
    mark = draw(st.sampled_from(["{}.", "Claim {}.", "{}. (Original)", "[Claim {}]"]))
    lines, expected = [], []
    for number in range(1, draw(st.integers(1, 6)) + 1):
        parents = sorted(draw(st.sets(st.integers(1, number), max_size=3)) - {number})
        named = f"claim{draw(spaces)}{' or '.join(map(str, parents))}"
        preamble = f"The hinge of {named}," if parents else "A hinge"
        lines.append(
            f"{mark.format(number)}{draw(spaces)}{preamble} {draw(st.sampled_from(BODIES))}"
        )
        expected.append((number, tuple(parents)))
    return "\n".join(lines), expected


@seeded
@given(claim_sets(), st.sampled_from(["CLAIMS\n", "We claim:\n"]), st.sampled_from([50, 72, 999]))
def test_claims(claim_set, heading, width):
    text, expected = claim_set
    wrapped = "\n".join(textwrap.fill(line, width) for line in (heading + text).split("\n"))
    assert [(claim.number, claim.parents) for claim in read_text(wrapped).claims] == expected


@seeded
@given(
    st.sampled_from(["FIGS.", "Figs.", "Figures", "FIGs"]),
    spaces,
    st.sampled_from(["-", "–", "\u2011", " to ", " through "]),
    st.integers(1, 120),
    st.integers(1, 9),
)
def test_ranges_of_figures(word, space, dash, first, more):
    (found,) = find_figures(f"As {word}{space}{first}{dash}{first + more} show, it swings.")
    assert found.figures == tuple(str(number) for number in range(first, first + more + 1))


@seeded
@given(
    st.sampled_from(["pin", "first leaf", "torsion spring", "RF front end", "O-ring"]),
    spaces,
    st.integers(10, 1899),
    st.sampled_from(["", "a", "B", "-1", "(c)", "'"]),
    st.sampled_from([" is long.", ", which turns.", " (FIG. 2).", " of 5 mm."]),
)
def test_numerals(name, space, number, suffix, rest):
    (found,) = find_numerals(f"It has a {name}{space}{number}{suffix}{rest}")
    assert (found.numeral, found.name) == (f"{number}{suffix}", name)
