import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wherein.checks.dependencies import pending_claims
from wherein.checks.finding import Edit, Finding, Fix, Safety, Severity
from wherein.checks.rule import Review, Rule
from wherein.draft.cache import by_claim

_MOST_OF_A_KIND = 3
_SENTENCE_BREAK = re.compile(r"\.(?=\s+(?:[A-Z][a-z]* [a-z]|[a-z]{2})|\n)")
_WORD_BEFORE = re.compile(r"(?<![\w.'’])(?:[a-z]{3,}|claim \d+)$")
_SENTENCE_OPENING = re.compile(r"\s+(?:The|An?|Said|Each|Wherein) ")
_ABBREVIATIONS = frozenset(
    "approx equiv conc temp const diam subsp viii xiii xvii xviii mole mols mass pers".split()
)
_DOUBLED = re.compile(r"(?<!\\)[,;:](?: ?[,;]|\.(?![\d.]| \.))")
_BRACKET = re.compile(r"[()]")
_LIST_MARKER = re.compile(r"(?<![\w(])(?:[A-Za-z]{1,2}[\d′']?|[ivxIVX]+|\d\d?[a-z]?)$")
_LAST_WORD = re.compile(r"[^\W\d_]+(?P<stop>[,;:]?)$")
# A formula or a table that ends a claim is often a picture, which the text lacks.
_LEADS_TO_FORMULA = re.compile(
    r"\b(?:[Ff]ormula|[Ee]quation|following|follows|below|[Tt]able|(?:chemical|the) structure)"
    r"[^;]*$|:$|___$"
)


class _Fault(NamedTuple):
    start: int
    end: int
    message: str
    severity: Severity
    replacement: str | None = None
    safety: Safety = Safety.REVIEW


def _find(review: Review) -> Iterator[Finding]:
    for claim in review.shared(pending_claims):
        for fault in _faults(claim.text):
            span = claim.passage.locate(fault.start, fault.end)
            fixes = []
            if fault.replacement is not None:
                title = f'Change to "{fault.replacement}"'
                fixes.append(Fix(title, fault.safety, (Edit(span, fault.replacement),)))
            message = f"Claim {claim.number} {fault.message}."
            yield RULE.finding(
                span, message, claim=claim.number, severity=fault.severity, fixes=fixes
            )


@by_claim
def _faults(text: str) -> tuple[_Fault, ...]:
    text = text.rstrip()
    looks = (_capital, _final_period, _inner_periods, _doubled_marks, _parentheses)
    return tuple(fault for look in looks for fault in islice(look(text), _MOST_OF_A_KIND))


def _capital(text: str) -> Iterator[_Fault]:
    if found := re.match(r"(?:an?|the)\b", text):
        fault = "must begin with a capital letter"
        yield _Fault(*found.span(), fault, Severity.ERROR, found[0].capitalize())


def _final_period(text: str) -> Iterator[_Fault]:
    if text.rstrip("”\"'’)]}\\").endswith("."):
        return
    fault = "must end with a period"
    start = max(text.rfind(" "), text.rfind("\n")) + 1
    ending = text[start:]
    word = ending.rstrip(",;:")
    if not word or _LEADS_TO_FORMULA.search(text[-120:]) or word in ("and", "or", "of", "is"):
        yield _Fault(start, len(text), fault, Severity.HINT)
    else:
        severity = Severity.ERROR if _LAST_WORD.search(ending[-30:]) else Severity.WARNING
        yield _Fault(start, len(text), fault, severity, f"{word}.")


def _inner_periods(text: str) -> Iterator[_Fault]:
    for period in _SENTENCE_BREAK.finditer(text):
        word = _WORD_BEFORE.search(text, max(period.start() - 30, 0), period.start())
        if not word or word[0] in _ABBREVIATIONS:
            continue
        if len(word[0]) > 3 or _SENTENCE_OPENING.match(text, period.end()):
            fault = "has a period before its end; a claim is one sentence"
            yield _Fault(word.start(), period.end(), fault, Severity.ERROR)
    if text.endswith("..") and not text.endswith("..."):
        yield _Fault(len(text) - 2, len(text), "ends with two periods", Severity.WARNING, ".")


def _doubled_marks(text: str) -> Iterator[_Fault]:
    for found in _DOUBLED.finditer(text):
        kept = found[0][-1] if found.end() == len(text) else found[0][0]
        yield _Fault(*found.span(), "has two punctuation marks together", Severity.WARNING, kept)


def _parentheses(text: str) -> Iterator[_Fault]:
    """Reports the first stray one only: in a formula, one slip unsettles all that follow."""
    if text.count("(") == text.count(")"):
        return
    opened: list[int] = []
    for found in _BRACKET.finditer(text):
        if found[0] == "(":
            opened.append(found.start())
        elif opened:
            opened.pop()
        elif not _LIST_MARKER.search(text, max(found.start() - 6, 0), found.start()):
            yield _Fault(*found.span(), "closes a parenthesis that is not open", Severity.WARNING)
            return
    if opened:
        yield _Fault(opened[0], opened[0] + 1, "leaves a parenthesis open", Severity.WARNING)


RULE = Rule(
    name="claim-punctuation",
    severity=Severity.ERROR,
    summary="A claim is not one well-punctuated sentence",
    why="A claim begins with a capital letter and ends with a period, and has no other period "
    "except in abbreviations. Doubled marks and stray parentheses are warnings.",
    authority="MPEP 608.01(m)",
    flagged=(
        """1. A hinge comprising a «spring.» The spring is flat.
        2. The hinge of claim 1, wherein the spring is «steel»""",
        """CLAIMS
        1. «a» hinge comprising a pin«,,» a leaf «(»12 and a spring«;.»
        2. The hinge of claim 1, wherein the pin is «steel;»""",
    ),
    accepted=(
        """1. An alloy comprising approx. 1.5 wt. % tin, heated to 300° C. for 10 min. in air.
        2. The alloy of claim 1, comprising: a) zinc; b) lead (Pb); and iii) iron.
        3. A method comprising: a. culturing E. coli; and b. adding Bacillus sp. cells.
        4. The method of claim 3, further comprising displaying “Done.”""",
    ),
    find=_find,
)
