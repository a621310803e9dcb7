import re
from collections.abc import Iterator

from wherein.checks.abstract import abstract_spans
from wherein.checks.finding import Edit, Finding, Fix, Safety, Severity
from wherein.checks.rule import Review, Rule
from wherein.draft.cache import by_text
from wherein.draft.paragraphs import Span, plain

_FAULTS = re.compile(
    r"\b(?:(?P<said>(?<!is )(?<!are )(?<!be )[Ss]aid)"
    r"|(?P<means>(?<!by )(?<!By )(?<!This )(?<!which )(?<!-)means(?! of\b| that\b))"
    r"|(?P<filler>(?:The|This) (?:present )?(?:invention|disclosure|application) "
    r"(?:generally )?(?:relates|concerns|describes|provides|discloses|is directed)"
    r"|Disclosed (?:herein )?(?:is|are))"
    r"|(?P<praise>novel|superior|prior art))\b"
)
_MESSAGES = {
    "said": '"{}" is claim language, which the abstract should avoid.',
    "means": '"{}" is claim language, which the abstract should avoid.',
    "filler": '"{}" can be implied. The abstract may begin with the subject itself.',
    "praise": '"{}": the abstract should not speak of merits or compare with the prior art.',
}


def _find(review: Review) -> Iterator[Finding]:
    places: dict[str, list[Span]] = {}
    for span in review.shared(abstract_spans):
        for kind, start, end in _faults(span.text(review.draft.paragraphs)):
            place = Span(span.paragraph, span.start + start, span.start + end)
            places.setdefault(kind, []).append(place)
    for kind, spans in places.items():
        words = [span.text(review.draft.paragraphs) for span in spans]
        fixes = []
        if kind == "said":
            articles = ("The" if word == "Said" else "the" for word in words)
            edits = tuple(map(Edit, spans, articles))
            fixes.append(Fix('Change each "said" in the abstract to "the"', Safety.SAFE, edits))
        yield RULE.finding(
            spans[0],
            _MESSAGES[kind].format(words[0]),
            severity=Severity.WARNING if kind in ("said", "means") else Severity.HINT,
            fixes=fixes,
            related=spans[1:],
            subject=kind,
        )


@by_text
def _faults(text: str) -> tuple[tuple[str, int, int], ...]:
    return tuple((found.lastgroup or "", *found.span()) for found in _FAULTS.finditer(plain(text)))


RULE = Rule(
    name="abstract-wording",
    severity=Severity.WARNING,
    summary="The abstract uses claim language, filler or praise",
    why='The abstract is narrative. "Said" and "means" draw an objection; phrases that can be '
    "implied, and statements of merit, are hints.",
    authority="MPEP 608.01(b)",
    flagged=(
        """ABSTRACT
        «Disclosed is» a hinge with a pin and «means» for oiling «said» pin.""",
    ),
    accepted=(
        """ABSTRACT
        A hinge closes by means of a spring, and is said to be self-closing.""",
    ),
    find=_find,
)
