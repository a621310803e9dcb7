"""Gathering lines into claims."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from wherein.draft.amendments import as_amended
from wherein.draft.claim_lines import Line, Opening, claim_lines
from wherein.draft.dependencies import HIGHEST_CLAIM, find_dependencies
from wherein.draft.model import Claim
from wherein.draft.paragraphs import Paragraph, Passage, Span

_PREAMBLE = re.compile(r"(?:An?|The|In an?|One or more|At least one|Use|AN|THE)\s")
_CLAIM_WORDS = re.compile(
    r"\b(?:compris(?:ing|es)|consisting|wherein|characteri[sz]ed|claims?\s*\d)|:$", re.IGNORECASE
)
_NAMES_PARENT = re.compile(r"[^;:]{0,200}?\b(?:claims?\s*\d|preceding\s+claim)", re.IGNORECASE)
_LISTS_EXAMPLES = re.compile(
    r"\b(?:of|to|in)\s+(?:any\s+)?(?:one\s+)?(?:of\s+)?"
    r"(?:clause|embodiment|example|aspect|paragraph|item|statement)s?\s+\d",
    re.IGNORECASE,
)
_CONTINUES = re.compile(r"[a-z(]|Where(?:in|by)\b|.*;(?: and| or)?$")


@dataclass
class _Gathered:
    paragraph: int
    opening: Opening
    lines: list[tuple[int, Line]] = field(default_factory=list)
    step: tuple[str, int] | None = None  # the last item of a numbered list inside the claim

    @property
    def finished(self) -> bool:
        words = self.lines[-1][1].text
        return words.endswith((".", ".”", '."', ".]]")) or self.opening.status == "canceled"


def read_claims(paragraphs: Sequence[Paragraph], body: Iterable[int]) -> tuple[Claim, ...]:
    """The claims in these paragraphs, in the order and with the numbers that the draft gives."""
    claims = []
    canceled: set[int] = set()
    earlier: tuple[int, ...] = ()
    for gathered in _gather(paragraphs, body):
        opening = gathered.opening
        passage = as_amended(_passage(gathered))
        number_span = Span(gathered.paragraph, *opening.place) if opening.place else None
        dependencies = find_dependencies(passage.text, earlier)
        for number in opening.numbers:
            if len(opening.numbers) > 1 and number in canceled:
                continue
            claim = Claim(number, passage, number_span, opening.status, dependencies)
            claims.append(claim)
            if claim.canceled:
                canceled.add(number)
            elif len(earlier) < HIGHEST_CLAIM:
                earlier += (number,)
    return tuple(claims)


def find_claims(paragraphs: Sequence[Paragraph], body: range) -> range | None:
    """Where the claims stand among paragraphs that have no heading to say so."""
    start = _first_claim(paragraphs, body)
    gathered = [] if start is None else _gather(paragraphs, range(start, body.stop))
    return range(gathered[0].paragraph, gathered[-1].lines[-1][0] + 1) if gathered else None


def _first_claim(paragraphs: Sequence[Paragraph], body: range) -> int | None:
    """The start of the first list whose items name claims, or else of the last that reads so."""
    start, reads_as_claims, mid_sentence = None, False, False
    for index, line in _lines(paragraphs, body):
        opening, words = line.opening, line.words
        if opening and (opening.status or _NAMES_PARENT.match(words)):
            return index if start is None else start
        if opening and _LISTS_EXAMPLES.search(words):
            reads_as_claims = False
        elif opening and opening.mark != "9" and words[:1].isupper():
            has_preamble, has_claim_words = _PREAMBLE.match(words), _CLAIM_WORDS.search(words)
            if opening.numbers.start == 1 and not (mid_sentence and reads_as_claims):
                start = index
                reads_as_claims = bool(has_claim_words or (has_preamble and index == body.start))
            elif start is None and has_preamble and has_claim_words:
                start, reads_as_claims = index, True
        mid_sentence = not words.endswith(".")
    return start if reads_as_claims else None


def _lines(paragraphs: Sequence[Paragraph], body: Iterable[int]) -> Iterator[tuple[int, Line]]:
    for index in body:
        for line in claim_lines(paragraphs[index].text, paragraphs[index].label):
            yield index, line


def _gather(paragraphs: Sequence[Paragraph], body: Iterable[int]) -> list[_Gathered]:
    lines = list(_lines(paragraphs, body))
    claims: list[_Gathered] = []
    for index, line in lines:
        current = claims[-1] if claims else None
        if line.opening and _opens_claim(line, line.opening, current):
            claims.append(_Gathered(index, line.opening, [(index, line)]))
        elif current and line.text:
            if line.opening:
                current.step = (line.opening.mark, line.opening.numbers.start)
            current.lines.append((index, line))
    claims = claims or _unnumbered_claim(lines)
    for claim in claims:
        _drop_trailing_matter(claim, last=claim is claims[-1])
    return claims


def _opens_claim(line: Line, opening: Opening, current: _Gathered | None) -> bool:
    """Steps, table rows and wrapped quantities begin with numbers too."""
    words, number = line.words, opening.numbers.start
    if opening.status:
        return True
    has_preamble = bool(_PREAMBLE.match(words))
    if has_preamble and _NAMES_PARENT.match(words):
        return True
    if current is None:
        return opening.mark != "9" or has_preamble
    is_next = number == current.opening.numbers.stop
    is_step = number == 1 or current.step == (opening.mark, number - 1)
    if opening.mark != current.opening.mark:
        return has_preamble and (is_next or current.finished) and not (is_step and not is_next)
    if current.finished:
        return is_next or has_preamble or not is_step
    if is_step:
        return has_preamble and is_next and bool(_CLAIM_WORDS.search(words))
    return is_next or has_preamble


def _unnumbered_claim(lines: list[tuple[int, Line]]) -> list[_Gathered]:
    """A sole claim need not have a number."""
    for place, (index, line) in enumerate(lines):
        if _PREAMBLE.match(line.text) and _CLAIM_WORDS.search(line.text):
            return [
                _Gathered(index, Opening(range(1, 2), "", None, None, line.start), lines[place:])
            ]
    return []


def _drop_trailing_matter(claim: _Gathered, last: bool) -> None:
    """A caption between claims, or a signature after them, is no part of the claim before."""
    for place in range(1, len(claim.lines)):
        before, line = claim.lines[place - 1][1], claim.lines[place][1]
        if before.words.endswith(".") and not _CONTINUES.match(line.text):
            rest = claim.lines[place:]
            if last or (len(rest) < 3 and not rest[-1][1].text.endswith(".")):
                del claim.lines[place:]
                return


def _passage(claim: _Gathered) -> Passage:
    (index, first), *rest = claim.lines
    start = claim.opening.text_start
    pieces = [(Span(index, start, first.end), first.text[start - first.start :])]
    pieces += [(Span(index, line.start, line.end), line.text) for index, line in rest]
    if rest and start == first.end:
        del pieces[0]
    return Passage("\n".join(text for _, text in pieces), tuple(span for span, _ in pieces))
