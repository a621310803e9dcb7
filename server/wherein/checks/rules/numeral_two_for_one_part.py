import re
from collections.abc import Iterator

from wherein.checks.finding import Edit, Finding, Fix, Safety, Severity
from wherein.checks.names import ACTS
from wherein.checks.ordinary_words import is_ordinary
from wherein.checks.rule import Review, Rule
from wherein.checks.usage import (
    Use,
    are_counterparts,
    base_of,
    is_introduction,
    is_reference,
    stands_alone,
    usage,
    whole_span,
)
from wherein.draft.model import Draft

SETTLED = 3  # mentions that make a numeral a name's own
_NEARBY = 2  # paragraphs
_REACH = 120  # characters
_NEW_VIEW = re.compile(r"\b(?:[Ee]mbodiment|FIG|Fig)")
_PART_OF = re.compile(r"\b(\w+) of the $")


def _find(review: Review) -> Iterator[Finding]:
    index = review.shared(usage)
    bases: dict[str, int] = {}
    for numeral, uses in index.by_numeral.items():
        bases[base_of(numeral)] = bases.get(base_of(numeral), 0) + len(uses)
    for words, (usual, *others) in index.by_name.items():
        if words[-1] in ACTS or (len(words) == 1 and is_ordinary(words[0])):
            continue
        strays = [
            use
            for use in others
            if use.count <= min(2, usual.count / SETTLED)
            and bases[base_of(use.numeral)] == 1
            and _is_same_part(use, usual, review.draft)
        ]
        if len(strays) == 1:  # Several are a series, as in "the curve 82, the curve 83".
            yield from _findings(strays[0], usual, review.draft, only_other=len(others) == 1)


def _is_same_part(use: Use, usual: Use, draft: Draft) -> bool:
    """Another embodiment's part is introduced, or is numbered alike, or is described apart."""
    mention = use.first
    ours, theirs = base_of(use.numeral), base_of(usual.numeral)
    if are_counterparts(ours, theirs):
        return False
    if not stands_alone(mention, draft) or is_introduction(mention, draft):
        return False
    here = mention.numeral_span.paragraph
    near = not usual.paragraphs.isdisjoint(range(here - _NEARBY, here + _NEARBY + 1))
    later = usual.first.numeral_span < mention.numeral_span
    if not (near and later):
        return False
    return _is_slip(ours, theirs) or (is_reference(mention, draft) and not _is_apart(use, draft))


def _is_apart(use: Use, draft: Draft) -> bool:
    """As in "another embodiment, the pin 160" or "the tip of the pin 122"."""
    span = use.first.name_span
    text = draft.paragraphs[span.paragraph].text
    start = max(span.start - _REACH, 0)
    whole = _PART_OF.search(text, start, span.start)
    return bool(_NEW_VIEW.search(text, start, span.end + _REACH // 4)) or bool(
        whole and is_ordinary(whole[1])
    )


def _is_slip(one: str, other: str) -> bool:
    """Digits swapped, dropped or doubled."""
    short, long = sorted((one, other), key=len)
    dropped = any(long[:i] + long[i + 1 :] == short for i in range(len(long)))
    return dropped or sorted(one) == sorted(other)


def _findings(use: Use, usual: Use, draft: Draft, only_other: bool) -> Iterator[Finding]:
    numeral = usual.first.numeral
    for mention in use.mentions:
        edit = Edit(mention.numeral_span, numeral)
        yield RULE.finding(
            whole_span(mention, draft),
            f'"{mention.name}" has the numeral {numeral} in {usual.count} other places, '
            f"and {mention.numeral} is never introduced.",
            severity=Severity.WARNING if only_other else Severity.HINT,
            fixes=[Fix(f"Change to {numeral}", Safety.REVIEW, (edit,))],
            related=[whole_span(usual.first, draft)],
        )


RULE = Rule(
    name="numeral-two-for-one-part",
    severity=Severity.WARNING,
    summary="One part has two numerals",
    why="A part keeps one numeral throughout. A like part of another embodiment, introduced with "
    "its own numeral, is left alone.",
    authority="37 CFR 1.84(p)(4); MPEP 608.01(g)",
    flagged=(
        """DETAILED DESCRIPTION
        A hinge 100 has a pin 120. The pin 120 is steel, and the pin 120 is hollow.
        A cap 130 closes the «pin 102».""",
    ),
    accepted=(
        """DETAILED DESCRIPTION
        A hinge 100 has a pin 120. The pin 120 is steel, and the pin 120 is hollow.
        Another hinge has a pin 160. In a third hinge 200, the pin 220 is brass.""",
        """DETAILED DESCRIPTION
        A hinge 100 has a pin 120. The pin 120 is steel, and the pin 120 is hollow.
        In the embodiment of FIG. 4, the pin 165 is brass.""",
        """DETAILED DESCRIPTION
        A curve 81 is steep. The curve 81 rises, and the curve 81 peaks.
        The curve 82 is flat, and the curve 83 falls.""",
    ),
    find=_find,
)
