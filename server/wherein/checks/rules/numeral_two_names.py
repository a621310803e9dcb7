import re
from collections.abc import Iterator
from itertools import pairwise

from wherein.checks.finding import Edit, Finding, Fix, Safety, Severity
from wherein.checks.names import ACTS, GENERIC, Words, akin, contrast, differ_in_kind, same_side
from wherein.checks.rule import Review, Rule
from wherein.checks.usage import (
    Usage,
    Use,
    are_counterparts,
    is_introduction,
    stands_alone,
    usage,
    whole_span,
)
from wherein.checks.wording import listed
from wherein.draft.model import Draft
from wherein.draft.nouns import name_key

SETTLED = 3  # mentions that make a name a numeral's own
_NAMES_WEIGHED = 12
_NO_PART = ACTS | {"first", "second", "third", "arrow", "numeral"}
_GLOSS = re.compile(r"\b(?:or|such as|e\.g\.|i\.e\.|for example),? (?:an? )?$")
_GLOSS_REACH = 60  # characters
_MENTIONS_WEIGHED = 4
_NEARBY = 10  # paragraphs


def _find(review: Review) -> Iterator[Finding]:
    draft, index = review.draft, review.shared(usage)
    for uses in index.by_numeral.values():
        usual = uses[0]
        second_names = []
        for use in uses[1:_NAMES_WEIGHED] if usual.words[-1] not in _NO_PART else ():
            unrelated = _is_unrelated(use, uses)
            if not (unrelated or _names_another_kind(use.words, usual.words)):
                continue
            if use.words[-1] in _NO_PART or not stands_alone(use.first, draft):
                continue
            if _follows_its_part(use, usual, draft):
                continue
            plainly_other = unrelated or contrast(use.words, usual.words)
            owner = _owner(use, index)
            if owner and usual.count >= 2 * use.count and _could_be_meant(owner, use, usual):
                yield from _wrong_numeral(use, usual, owner, plainly_other, draft)
            elif plainly_other and _is_second_name(use, usual, draft):
                second_names.append(use)
        if second_names:
            yield _second_names(second_names, usual, draft)


def _is_unrelated(use: Use, uses: list[Use]) -> bool:
    """False also where a third name, such as "coil spring", joins "coil" to "spring"."""
    usual = uses[0]
    others = (other for other in uses[:_NAMES_WEIGHED] if other is not use)
    return not akin(use.words, usual.words) and not any(
        use.words[-1] in other.words and akin(other.words, usual.words) for other in others
    )


def _names_another_kind(name: Words, usual: Words) -> bool:
    """A "housing base" is no "housing cover", though the "housing" may be."""
    shortened = set(name) <= set(usual) or set(usual) <= set(name)
    other_noun = len(name) > 1 and not shortened and not akin(name[-1:], usual[-1:])
    return other_noun or differ_in_kind(name, usual)


def _owner(use: Use, index: Usage) -> Use | None:
    """The other numeral that this name clearly belongs to."""
    best, *others = index.by_name[use.words][:3]
    rivals = [other for other in others if other is not use]
    if are_counterparts(best.numeral, use.numeral) or best.count < 2 * use.count:
        return None
    return None if rivals and rivals[0].count * 2 > best.count else best


def _could_be_meant(owner: Use, use: Use, usual: Use) -> bool:
    """A numeral that is seldom used, and only far away, is another embodiment's."""
    here = use.first.numeral_span.paragraph
    near = not owner.paragraphs.isdisjoint(range(here - _NEARBY, here + _NEARBY + 1))
    return near or (_are_settled(owner, usual, use) and not akin(use.words, usual.words))


def _are_settled(owner: Use, usual: Use, use: Use) -> bool:
    return min(owner.count, usual.count) >= SETTLED * use.count


def _wrong_numeral(
    use: Use, usual: Use, owner: Use, plainly_other: bool, draft: Draft
) -> Iterator[Finding]:
    numeral = owner.first.numeral
    sure = plainly_other and _are_settled(owner, usual, use)
    for mention in use.mentions:
        edit = Edit(mention.numeral_span, numeral)
        yield RULE.finding(
            whole_span(mention, draft),
            f'Elsewhere, {mention.numeral} goes with "{usual.first.name}", '
            f'and "{mention.name}" with {numeral}.',
            severity=Severity.ERROR if sure else Severity.WARNING,
            fixes=[Fix(f"Change to {numeral}", Safety.REVIEW, (edit,))],
            related=[whole_span(usual.first, draft), whole_span(owner.first, draft)],
        )


def _is_second_name(use: Use, usual: Use, draft: Draft) -> bool:
    if use.words[-1] in GENERIC or usual.words[-1] in GENERIC or same_side(use.words, usual.words):
        return False
    stands_out = usual.count >= SETTLED or _are_both_introduced(use, usual, draft)
    return stands_out and not _is_glossed(use, usual, draft)


def _are_both_introduced(use: Use, usual: Use, draft: Draft) -> bool:
    return is_introduction(use.first, draft) and is_introduction(usual.first, draft)


def _is_second_part(use: Use, usual: Use, draft: Draft) -> bool:
    """Most second names are synonyms. A second part is introduced, and described apart."""
    earlier, later = sorted((use, usual), key=lambda each: each.first.numeral_span)
    apart = earlier.mentions[-1].numeral_span.paragraph < later.first.numeral_span.paragraph
    return apart and use.count > 1 and _are_both_introduced(use, usual, draft)


def _second_names(uses: list[Use], usual: Use, draft: Draft) -> Finding:
    """One finding for the numeral, however many names it has."""
    parts = [use for use in uses if _is_second_part(use, usual, draft)]
    shown = (parts or uses)[0]
    others = [usual, *(use for use in uses if use is not shown)]
    names = listed([f'"{other.first.name}"' for other in others])
    return RULE.finding(
        whole_span(shown.first, draft),
        f"Elsewhere, {shown.first.numeral} goes with {names}. "
        "One part should keep one name, and two parts need two numerals.",
        severity=Severity.WARNING if parts else Severity.HINT,
        related=[whole_span(other.first, draft) for other in others],
        subject=" ".join([shown.numeral, *sorted(" ".join(use.words) for use in uses)]),
    )


def _follows_its_part(use: Use, usual: Use, draft: Draft) -> bool:
    """In "the house of the mill 8", the numeral may be the house's."""
    span = use.first.name_span
    before = draft.paragraphs[span.paragraph].text[max(span.start - _GLOSS_REACH, 0) : span.start]
    return name_key(before).endswith(tuple(f"{usual.words[-1]} of {a}" for a in ("the", "a", "an")))


def _is_glossed(use: Use, usual: Use, draft: Draft) -> bool:
    """Whether the text pairs the names: one stands by the other, with no numeral of its own."""
    for ours, theirs in ((use, usual), (usual, use)):
        head = theirs.words[-1]
        for mention in ours.mentions[:_MENTIONS_WEIGHED] if head != ours.words[-1] else ():
            span = mention.name_span
            text = draft.paragraphs[span.paragraph].text
            before = text[max(span.start - _GLOSS_REACH, 0) : span.start].rpartition(". ")[2]
            after = text[span.end : span.end + _GLOSS_REACH].partition(". ")[0]
            words = [*name_key(f"{before} {after}").split(), "."]
            if head in words and _GLOSS.search(before):
                return True
            if any(word == head and not then[0].isdigit() for word, then in pairwise(words)):
                return True
    return False


RULE = Rule(
    name="numeral-two-names",
    severity=Severity.ERROR,
    summary="One numeral names two different parts",
    why="A numeral never designates two parts. It is an error where the name plainly belongs to "
    "another numeral, and milder where the two names may be synonyms.",
    authority="37 CFR 1.84(p)(4); MPEP 608.01(g)",
    flagged=(
        """DETAILED DESCRIPTION
        A hinge 100 has a leaf 110 and a pin 120. The pin 120 joins the leaf 110 to a frame.
        The leaf 110 turns about the pin 120, and the «pin 110» may be hollow.""",
        """DETAILED DESCRIPTION
        A first arm 12 and a second arm 14 meet. The first arm 12 is longer than the second arm 14.
        The first arm 12 and the second arm 14 are steel, and the «first arm 14» is plated.""",
        """DETAILED DESCRIPTION
        A hinge has a spring 140. The spring 140 is steel. A «washer 140» lies under a cap 150.""",
    ),
    accepted=(
        """DETAILED DESCRIPTION
        A torsion spring 140 biases a leaf 110. The spring 140 is short.
        A central processing unit 150 runs. The CPU 150, or the processor 150, counts turns.""",
        """DETAILED DESCRIPTION
        A mill 1 has a house 8. The house 8 turns on the mill 1, and the house 8 tops the mill 1.
        Wind strikes the house of the mill 8.""",
        """DETAILED DESCRIPTION
        A clip has an inner side 32. The inner side 32 is flat, and the inner side 32 is smooth.
        A magnet lies under the inner face 32.""",
    ),
    find=_find,
)
