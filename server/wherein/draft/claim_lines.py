"""What each line of a claim set is: a claim's first line, or more of the claim before."""

import re
from dataclasses import dataclass
from functools import lru_cache

from wherein.draft.dependencies import HIGHEST_CLAIM
from wherein.draft.headings import LEAD_IN
from wherein.draft.lines import PARAGRAPH_NUMBER, line_ranges
from wherein.draft.paragraphs import plain

_NUMBER = re.compile(
    r"""(?:\[\[\d+\.?\]\]\s*)?
    (?P<word>[\[【]?claims?\s*|\[c?|\()?
    (?P<numbers>(?P<first>\d{1,4})
        (?:\s*+\.?\s*+(?:[-–—]{1,2}|to|through|and|&)\s*(?P<last>\d{1,4})
            (?=\W*(?:$|[a-z]*\s?[cn]\w+)))?)
    (?P<mark>\s?[.):\]】]{1,2}(?!\d)|\s*[-–—](?=\s)|(?=\s|$))\s*""",
    re.IGNORECASE | re.VERBOSE,
)
_STATUS_WORDS = (
    r"original(?:ly\s+(?:presented|filed))?|cancell?ed|deleted|withdrawn|new(?:ly\s+\w+)?"
    r"|not\s+entered|(?:currently|presently|previously|once|twice)[\s-]+\w+|amended|allowed"
)
_STATUS = re.compile(
    rf"[(\[]\s*(?P<status>(?:{_STATUS_WORDS})\b[^()\[\]]{{0,40}})[)\]][.:]?\s*"
    r"|(?:(?:is|are)\s+)?(?P<bare>cancell?ed)\.?$",
    re.IGNORECASE,
)
# Claims pasted from a PDF or a web page may all stand on one line.
_RUN_TOGETHER = re.compile(
    r"(?<=[a-z\d)]\.)(?<![Ff]ig\.|\sNo\.) +(?=\d{1,3}\. +(?:An? |The |\([A-Z]))"
)
_STATUS_SPELLINGS = {
    "cancelled": "canceled",
    "deleted": "canceled",
    "presently amended": "currently amended",
    "newly added": "new",
}


@dataclass(frozen=True)
class Opening:
    """A number that may begin a claim."""

    numbers: range  # several for "1-5. (canceled)"; empty for a claim not yet numbered
    mark: str  # how the number is written, such as "9." or "(9)"
    place: tuple[int, int] | None  # the typed number; None when Word numbers the paragraph
    status: str | None
    text_start: int


@dataclass(frozen=True)
class Line:
    start: int
    end: int
    text: str
    opening: Opening | None

    @property
    def words(self) -> str:
        """The line without its number and status."""
        return self.text[self.opening.text_start - self.start :] if self.opening else self.text


@lru_cache(maxsize=16_384)
def claim_lines(text: str, label: str) -> tuple[Line, ...]:
    """A paragraph's lines, without any "What is claimed is:"."""
    cleaned = plain(text)
    lines = []
    for start, end in line_ranges(text) or ([(len(text), len(text))] if label else []):
        for prefix in (PARAGRAPH_NUMBER, LEAD_IN):
            if found := prefix.match(cleaned, start, end):
                start, label = found.end(), ""
        opening = _automatic(cleaned, start, end, label) or _typed(cleaned, start, end)
        label = ""
        if opening:
            for gap in _RUN_TOGETHER.finditer(cleaned, opening.text_start, end):
                lines.append(Line(start, gap.start(), cleaned[start : gap.start()], opening))
                start, opening = gap.end(), _typed(cleaned, gap.end(), end)
        if opening or start < end:
            lines.append(Line(start, end, cleaned[start:end], opening))
    return tuple(lines)


def _automatic(text: str, start: int, end: int, label: str) -> Opening | None:
    number = _NUMBER.fullmatch(plain(label).strip())
    if not number or PARAGRAPH_NUMBER.match(label):
        return None
    status, text_start = _status(text, start, end)
    first = int(number["first"])
    return Opening(range(first, first + 1), _mark(number), None, status, text_start)


def _typed(text: str, start: int, end: int) -> Opening | None:
    number = _NUMBER.match(text, start, end)
    if not number:
        return None
    status, text_start = _status(text, number.end(), end)
    first, last = int(number["first"]), int(number["last"] or number["first"])
    if number["last"]:
        if not first < last <= HIGHEST_CLAIM or not (status or text_start == end):
            return None
        status = status or "canceled"
    return Opening(
        range(first, last + 1), _mark(number), number.span("numbers"), status, text_start
    )


def _mark(number: re.Match[str]) -> str:
    return f"{(number['word'] or '').strip().lower()}9{number['mark'].strip()}"


def _status(text: str, start: int, end: int) -> tuple[str | None, int]:
    found = _STATUS.match(text, start, end)
    if not found:
        return None, start
    status = " ".join(re.findall(r"[a-z]+", (found["status"] or found["bare"]).lower()))
    if status.startswith("withdrawn") and status.endswith("amended"):
        status = "withdrawn - currently amended"
    elif status.startswith("cancel"):
        status = "canceled"
    return _STATUS_SPELLINGS.get(status, status), found.end()
