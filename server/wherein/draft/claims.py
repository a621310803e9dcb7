"""Gathering lines into claims."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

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
_STAND_IN = re.compile(r"(?:(?P<number>\d{1,3}[a-zA-Z]|[Xx#?_]{1,3})[.)] +)?")
_LIMITS = re.compile(r"\b(?:wherein|compris|characteri[sz]ed|in which)")
_NOTE = re.compile(r"\[[A-Za-z]{3,}(?:[ :][^\[\]]*)?\]")  # "[Ask the inventor.]" on its own line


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
    listed: set[int] = set()  # as canceled, or in a range
    earlier: tuple[int, ...] = ()
    found = _gather(paragraphs, body)
    # A claim not yet numbered follows the highest, so that no reference changes its meaning.
    spare = count(max((one.opening.numbers.stop for one in found), default=1))
    for gathered in found:
        opening = gathered.opening
        passage = as_amended(_passage(gathered))
        number_span = Span(gathered.paragraph, *opening.place) if opening.place else None
        dependencies = find_dependencies(passage.text, earlier)
        in_range = len(opening.numbers) > 1
        for number in opening.numbers or [next(spare)]:
            if in_range and number in listed:
                continue
            claim = Claim(number, passage, number_span, opening.status, dependencies)
            claims.append(claim)
            if in_range or claim.canceled:
                listed.add(number)
            if not claim.canceled and len(earlier) < HIGHEST_CLAIM:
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
    top = next((index for index in body if paragraphs[index].text.strip()), None)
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
                reads_as_claims = bool(has_claim_words or (has_preamble and index == top))
            elif start is None and has_preamble and has_claim_words:
                start, reads_as_claims = index, True
        mid_sentence = not words.endswith(".")
    return start if reads_as_claims else None


def _lines(paragraphs: Sequence[Paragraph], body: Iterable[int]) -> Iterator[tuple[int, Line]]:
    for index in body:
        for line in claim_lines(paragraphs[index].text, paragraphs[index].label):
            yield index, line


def _gather(paragraphs: Sequence[Paragraph], body: Iterable[int]) -> list[_Gathered]:
    lines = [each for each in _lines(paragraphs, body) if not _NOTE.fullmatch(each[1].text)]
    claims = _divide(lines, []) or _without_numbers(lines)
    for claim in claims:
        _drop_trailing_matter(claim, last=claim is claims[-1])
    return claims


def _divide(lines: list[tuple[int, Line]], claims: list[_Gathered]) -> list[_Gathered]:
    for index, line in lines:
        current = claims[-1] if claims else None
        if line.opening and _opens_claim(line, line.opening, current):
            claims.append(_Gathered(index, line.opening, [(index, line)]))
        elif current and (opening := _not_yet_numbered(line, current)):
            claims.append(_Gathered(index, opening, [(index, line)]))
        elif current and line.text:
            if line.opening:
                current.step = (line.opening.mark, line.opening.numbers.start)
            current.lines.append((index, line))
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


def _not_yet_numbered(line: Line, current: _Gathered) -> Opening | None:
    """A claim put in after another, with no number or with a stand-in such as "3a." or "X."."""
    stand_in = _STAND_IN.match(line.text)
    assert stand_in
    words, before = line.text[stand_in.end() :], current.opening
    if not (current.finished and _PREAMBLE.match(words) and _LIMITS.search(words)):
        return None
    if before.mark and not (stand_in[0] or _NAMES_PARENT.match(words) or words.endswith(":")):
        return None
    place = (line.start, line.start + stand_in.end("number")) if stand_in[0] else None
    none = range(before.numbers.stop, before.numbers.stop)
    return Opening(none, before.mark, place, None, line.start + stand_in.end())


def _without_numbers(lines: list[tuple[int, Line]]) -> list[_Gathered]:
    """A sole claim need not have a number, and claims copied out of Word can lose theirs."""
    for place, (index, line) in enumerate(lines):
        if _PREAMBLE.match(line.text) and _CLAIM_WORDS.search(line.text):
            opening = Opening(range(1, 2), "", None, None, line.start)
            return _divide(lines[place + 1 :], [_Gathered(index, opening, [(index, line)])])
    return []


def _drop_trailing_matter(claim: _Gathered, last: bool) -> None:
    """A caption between claims, or a signature after them, is no part of the claim before."""
    if not last and claim.lines[-1][1].text.endswith("."):
        return
    for place in range(1 if last else max(len(claim.lines) - 2, 1), len(claim.lines)):
        before, line = claim.lines[place - 1][1], claim.lines[place][1]
        if before.words.endswith(".") and not _CONTINUES.match(line.text):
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
