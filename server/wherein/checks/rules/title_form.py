import re
from collections.abc import Iterator

from wherein.checks.finding import Edit, Finding, Fix, Safety, Severity
from wherein.checks.rule import Review, Rule
from wherein.draft.headings import run_in_start
from wherein.draft.lines import text_start
from wherein.draft.model import SectionKind
from wherein.draft.paragraphs import Span, plain

LONGEST_TITLE = 500  # characters

_DROPPED_OPENING = re.compile(
    r"((?:an?|the|improved|improvements? (?:in|for|of|to)|new|novel) +)+(?=\w)(?!radio|and)", re.I
)


def _find(review: Review) -> Iterator[Finding]:
    for index in review.draft.body(SectionKind.TITLE):
        text = plain(review.draft.paragraphs[index].text).rstrip()
        start = run_in_start(text) or text_start(text)
        if start < len(text):
            yield from _faults(index, text, start)
            return


def _faults(index: int, text: str, start: int) -> Iterator[Finding]:
    if len(text) - start > LONGEST_TITLE:
        message = f"The title has {len(text) - start} characters; the limit is {LONGEST_TITLE}."
        yield RULE.finding(Span(index, start + LONGEST_TITLE, len(text)), message, subject="length")
    if found := _DROPPED_OPENING.match(text, start):
        words, letter = found[0].rstrip(), text[found.end()]
        edit = Edit(Span(index, start, found.end() + 1), letter.upper())
        yield RULE.finding(
            Span(index, start, start + len(words)),
            f'The Office deletes "{words}" from the start of a title.',
            severity=Severity.HINT,
            fixes=[Fix(f'Delete "{words}"', Safety.REVIEW, (edit,))],
            subject="opening",
        )


RULE = Rule(
    name="title-form",
    severity=Severity.ERROR,
    summary="The title is too long, or opens with a word that the Office deletes",
    why='A title may not exceed 500 characters. An opening such as "A", "The", "Improved" or '
    '"Novel" is removed when the title is recorded, which is a hint.',
    authority="37 CFR 1.72(a); MPEP 606",
    flagged=(
        """TITLE
        «An Improved» Hinge""",
        f"TITLE\n{'Door hinge' * 50}« and pin»",
    ),
    accepted=("TITLE\nAnti-Slam Hinge", "TITLE\nNew Radio Beam Selection"),
    find=_find,
)
