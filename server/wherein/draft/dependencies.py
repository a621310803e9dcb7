"""The words by which a claim refers to other claims."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from wherein.draft.model import Dependency

HIGHEST_CLAIM = 999

_CHOICE = r"(?:(?:any|either|each|at\s+least|one\s+or\s+more)\s*(?:one\s+)?(?:of\s+)?|one\s+of\s+)"
_EARLIER = (
    r"(?:pro?e?c[e]+ding|previous|foregoing|aforementioned|above(?:-mentioned)?|prior|earlier)"
)
_CLAIM = r"(?:claims?|cliams?|clams?|calims?)"
_THROUGH = r"(?:[-–—−~]{1,2}|to\b|through\b|thru\b)"
_JOIN = r"(?:,\s*)?(?:and\s*/\s*or|or|and|&)\b|,"
# What follows shows that the number belongs to the claim's body: "claim 1, 5 wt% of ...".
_NOT_QUANTITY = r"(?!\d|[.,]\d+\s*%|\.\d|\s*(?:%|°|wt\b|[mμnk]?[gmlL]\b)|[-,][\d,]*-?[a-z]{3})"
_NEXT_NUMBER = rf"\s*(?:{_THROUGH}|{_JOIN})\s*(?:(?:of\s+)?{_CHOICE}?{_CLAIM}\s*)?\d{{1,3}}"
_REFERENCE = re.compile(
    rf"""(?:\b(?P<choice>{_CHOICE})(?:the\s+)?|\bthe\s+(?={_EARLIER}))?
    (?:\b(?P<earlier>{_EARLIER})\s+(?P<kind>[a-z]+\s+)??)?
    (?P<word>{_CLAIM})(?![a-z])
    (?:\s*(?:nos?\.\s*|\.\s*|numbers?\s+|\#|of\s+|in\s+|claim\s+)?
        (?P<numbers>\(?\d{{1,4}}(?!\d)(?:{_NEXT_NUMBER}{_NOT_QUANTITY})*)
    |\s+(?P<above>above\b))?""",
    re.IGNORECASE | re.VERBOSE,
)
# Slips that still show the claim to be dependent: "of claim l", "of claim ," and "of 3, wherein".
_SLIP = re.compile(
    r"""[^,:;]{0,120}?\s(?:of|in|to)\s+
    (?P<words>claim\s+(?P<one>[lI])\b|claims?(?:\s+(?:[_X?]+|\[[^\]]{0,9}\]))?|(?P<number>\d{1,3}))
    (?=\s*,?\s*(?:wherein|further|in\swhich|characteri[sz]ed)\b|(?<!\d)\s*(?:,|$))""",
    re.VERBOSE,
)
_ITEM = re.compile(rf"(\d+)(?:\s*{_THROUGH}\s*(?:claims?\s*)?(\d+))?", re.IGNORECASE)
_CUE = re.compile(
    r"(?:of|to|in|by|with|per|from|under|as|on|or|and|according|claimed|recited|defined)"
    r"[\s,]*(?:the\s+|said\s+)?$",
    re.IGNORECASE,
)
_BODY = re.compile(r"\b(?:comprising|comprises|consisting|wherein)\b|[:;]", re.IGNORECASE)
_AFTER_PARENT = re.compile(r",? (?:wherein|further|(?:in )?which)\b")
_QUOTED = re.compile(r"[“\"][^“”\"]{0,80}$")


@dataclass(frozen=True)
class _Reference:
    start: int
    end: int
    claims: tuple[int, ...]
    alternative: bool
    preceding: slice | None = None  # which earlier claims are meant, where none is named


def find_dependencies(text: str, earlier: Sequence[int] = ()) -> tuple[Dependency, ...]:
    """The references in a claim's text. `earlier` is what "any preceding claim" stands for."""
    found = []
    for reference in _references(text):
        claims = tuple(earlier[reference.preceding]) if reference.preceding else reference.claims
        alternative = reference.alternative or len(claims) < 2
        found.append(Dependency(reference.start, reference.end, claims, alternative))
    return tuple(found)


@lru_cache(maxsize=4096)
def _references(text: str) -> tuple[_Reference, ...]:
    return tuple(_scan(text)) or tuple(_slips(text))


def _slips(text: str) -> Iterator[_Reference]:
    slip = _SLIP.match(text)
    if not slip or _BODY.search(slip[0]):
        return
    if not slip["number"]:
        yield _Reference(*slip.span("words"), (1,) if slip["one"] else (), True)
    elif re.search(r"^The (?:\S+ ){1,4}of \d|(?:claimed in|according to) \d", slip[0]):
        yield _Reference(*slip.span("words"), (int(slip["number"]),), True)


def _scan(text: str) -> Iterator[_Reference]:
    if not re.search(_CLAIM, text.lower()):
        return
    for found in _REFERENCE.finditer(text):
        if not _refers(text, found):
            continue
        choice = (found["choice"] or "").lower()
        one_of = bool(choice) and not choice.startswith(("each", "at", "one or"))
        if numbers := found["numbers"]:
            either = re.search(r"(?<![/a-z])or\b", numbers.lower().replace("/ ", "/"))
            alternative = one_of or bool(either and not re.search(r"(?i)and|&", numbers))
            yield _Reference(found.start(), found.end(), _spell_out(numbers), alternative)
        elif found["earlier"] or found["above"]:
            single = not found["word"].lower().endswith("s")
            any_one = one_of or (single and text[: found.start()].endswith(" a "))
            preceding = slice(-1 if single and not any_one else 0, None)
            yield _Reference(found.start(), found.end(), (), any_one, preceding)


def _refers(text: str, found: re.Match[str]) -> bool:
    """False where the words are only quoted or are the invention's own, as in insurance."""
    before = text[max(found.start() - 90, 0) : found.start()]
    in_preamble = found.start() < 300 and not _BODY.search(text, 0, found.start())
    quoted = _QUOTED.search(before) and (before.count('"') % 2 or "“" in before.rpartition("”")[2])
    if quoted and not in_preamble:
        return False
    cued = bool(_CUE.search(before[-24:]))
    if not found["numbers"]:
        about_claims = re.search(r"(?i)prior|earlier|previous", found["earlier"] or "")
        return cued and (not about_claims or bool(found["choice"]) or _opens_dependent(text))
    if before[-1:].isalpha() and not cued:  # "reclaim 5"
        return False
    if cued or found["choice"]:
        return True
    # The word before it may have been left out: "A method as set forth claim 20, wherein".
    ends_preamble = _AFTER_PARENT.match(text, found.end())
    return in_preamble and bool(ends_preamble or not text.startswith(("A ", "An ")))


def _opens_dependent(text: str) -> bool:
    return text[:4].lower() == "the " or bool(re.match(r"[^,:;]{0,120}according to", text))


@lru_cache(maxsize=1024)
def _spell_out(numbers: str) -> tuple[int, ...]:
    claims: dict[int, None] = {}
    for first, last in _ITEM.findall(numbers):
        ends = (int(first), int(last or first))
        is_range = ends[0] <= ends[1] <= HIGHEST_CLAIM
        claims.update(dict.fromkeys(range(ends[0], ends[1] + 1) if is_range else ends))
    return tuple(claims)
