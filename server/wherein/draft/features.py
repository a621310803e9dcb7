"""A claim's preamble, transition and nested features."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

DEEPEST_LIST = 8

_TRANSITION = re.compile(
    r"\b(?:(?:further|also|additionally|still further) )?"
    r"(?:compris(?:ing|es)|consist(?:ing|s)(?: essentially)? of|characteri[sz]ed (?:by|in that))"
    r"(?: (?:the )?(?:\w+ )?(?:steps?|acts?|operations?) of\b|(?: the)? steps(?=:)"
    r"|,? in combination(?=[,:]))?",
    re.IGNORECASE,
)
_LOOSE_TRANSITION = re.compile(r"\b(?:includ(?:ing|es)|having|containing)\b", re.IGNORECASE)
_REFERENCE = re.compile(
    r"\b(?:claims?\s*\d+(?:\s*(?:[,–-]|or|and|to|through|and/or|, or|, and)\s*(?:claim )?\d+)*"
    r"|(?:preceding|previous|foregoing|above) claims?)",
    re.IGNORECASE,
)
_AFTER_REFERENCE = re.compile(
    r"[\s,:;]*(?:(?:and|which|that) )?"
    r"(?P<transition>(?:(?:further|also|additionally|still further) )?"
    r"(?:compris(?:ing|es)|includ(?:ing|es)|having|containing|characteri[sz]ed (?:by|in that)"
    r"|consist(?:ing|s)(?: essentially)? of)"
    r"(?: (?:the |a )?(?:\w+ )?(?:steps?|acts?|operations?) of\b)?)",
    re.IGNORECASE,
)
_BREAK = re.compile(
    r"(?P<before_marker>(?:[,.\n]| (?=and ))"
    r"(?=\s*(?:and )?\(?(?:[b-hB-H2-9]|ii|iii|iv|vi{0,3})\)\s))"
    r"|[()\[\]]|;|(?<!\d):|:(?!\d)|\n|,(?= +(?:and +)?wherein\b)"
)
_LEAD = re.compile(
    r"[\s,]*(?:(?P<joiner>and/or|and|or)\b[\s,]*)?"
    r"(?P<marker>(?:\(?(?:[a-zA-Z]\d?|(?P<twice>[a-z])(?P=twice)|[ivx]{1,4}|\d{1,2})\)"
    r"|[a-z]\.(?= )|[•–—-](?= ))\s*)?"
)
_TAIL = re.compile(r"(?:[\s,.]|\b(?P<joiner>and/or|and|or)\b){0,12}$")
_NOUN_OPENING = re.compile(
    r"(?:an?|the|said|at least|one|two|three|four|first|second|means|each|plural|\d\w*)\b",
    re.IGNORECASE,
)
_SERIES = re.compile(r"an? (?:[\w-]+ ){0,2}[\w-]+, an? .* and an? ")
_CLAUSE_OPENING = re.compile(r"(?:wherein|whereby|where|in which|characteri[sz]ed)\b")


@dataclass(frozen=True)
class Feature:
    """One limitation. If it opens a list, `text` is the words before the colon."""

    text: str
    start: int  # in the claim's text
    end: int
    children: tuple["Feature", ...] = ()
    joiner: str = ""  # the "and" or "or" that stands before it
    marker: str = ""  # such as "(a)"

    def walk(self) -> Iterator["Feature"]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def full_text(self) -> str:
        """The feature with its nested list, on one line."""
        items = "; ".join(f"{child.joiner} {child.full_text}".strip() for child in self.children)
        return f"{self.text}: {items}" if items else self.text


@dataclass(frozen=True)
class Outline:
    preamble: str  # from the start of the claim's text
    transition: str  # empty in "The hinge of claim 1, wherein ..."
    features: tuple[Feature, ...]


@dataclass
class _Item:
    start: int
    end: int
    joiner: str
    marker: str
    opens_list: bool
    kind: str
    is_series: bool  # a whole list in itself: "a top, a bottom, and a side"
    children: list["_Item"] = field(default_factory=list)


@lru_cache(maxsize=4096)  # every claim is outlined again at each keystroke
def outline(claim: str) -> Outline:
    preamble_end, transition, body_start = _divide(claim)
    features = tuple(_freeze(item, claim) for item in _nest(list(_items(claim, body_start))))
    return Outline(claim[:preamble_end].rstrip(" ,\n"), transition, features)


def _divide(claim: str) -> tuple[int, str, int]:
    """Where the preamble ends, the transition, and where the body starts."""
    colon = re.search(r"(?<!\d):|:(?!\d)", claim)
    head = claim[: colon.start()] if colon else claim
    transitions = list(_TRANSITION.finditer(head))
    reference = _REFERENCE.search(head, 0, transitions[0].start() if transitions else len(head))
    if reference and (
        found := _AFTER_REFERENCE.match(claim, reference.end())
        or re.compile(r"[\s,:;]*(?:and )?(?=where|in which)").match(claim, reference.end())
        or (claim[:4].lower() == "the " and re.compile(r"[\s,]*").match(claim, reference.end()))
    ):
        return reference.end(), found.groupdict().get("transition", ""), found.end()
    if transitions:
        found = _own_transition(head, transitions[0], transitions[-1], bool(colon))
        return found.start(), found[0], found.end()
    loose = list(_LOOSE_TRANSITION.finditer(head))
    if colon and not (loose and not head[loose[-1].end() :].strip()):
        return colon.start(), "", colon.end()
    if loose:
        found = loose[-1] if colon else loose[0]
        return found.start(), found[0], found.end()
    return 0, "", 0


def _own_transition(
    head: str, first: re.Match[str], last: re.Match[str], has_colon: bool
) -> re.Match[str]:
    """The claim's own, where the preamble also says what some other thing includes."""
    if last is first or not has_colon or head[last.end() :].strip():
        return first
    # "A method of cutting a sheet comprising paper, the method comprising:"
    restated = re.search(r",\s+(?:the|said|which)\b[^,]{0,60}$", head[: last.start()])
    subject = restated and re.findall(r"\w+", restated[0])[-1]
    if subject and re.search(rf"\b{subject}\b", head[: first.start()], re.I):
        return last
    # "A probe for a chamber, the chamber including a wall, comprising:"
    is_set_off = head[: last.start()].rstrip().endswith(",")
    if is_set_off and "compris" in last[0] and "compris" not in first[0]:
        return last
    return first if re.match(r" an? |.*,", head[first.end() :], re.DOTALL) else last


def _cuts(claim: str, start: int) -> Iterator[tuple[int, int, str]]:
    """The stretches between semicolons, colons and line ends, outside brackets."""
    balanced = claim.count("(") == claim.count(")") and claim.count("[") == claim.count("]")
    depth = 0
    for found in _BREAK.finditer(claim, start):
        mark = found[0]
        if mark in "([":
            depth += balanced
        elif mark in ")]":
            depth = max(depth - 1, 0)
        elif depth == 0 and _ends_item(claim[start : found.start()], found):
            yield start, found.start(), mark
            start = found.end()
    yield start, len(claim), ""


def _ends_item(item: str, mark: re.Match[str]) -> bool:
    if mark["before_marker"]:  # "(a) a base, (b) a lid", but not "steps (a) and (b)"
        lead = _LEAD.match(item)
        if lead and lead["marker"] and not item.endswith(")"):
            return True
        if mark[0] != "\n":
            return False
    # A line may also end in the middle of a feature, where text was wrapped or pasted.
    return mark[0] != "\n" or bool(re.search(r"(?:(?<!wherein),|, and|, or)\s*$", item[-12:]))


def _items(claim: str, body_start: int) -> Iterator[_Item]:
    joiner = ""
    for start, end, mark in _cuts(claim, body_start):
        lead = _LEAD.match(claim, start, end)
        assert lead
        tail = _TAIL.search(claim, max(lead.end(), end - 24), end)
        assert tail
        joiner = lead["joiner"] or joiner
        if tail.start() > lead.end():
            text = claim[lead.end() : tail.start()]
            kind, is_series = _kind(text), bool(_SERIES.match(text))
            marker = (lead["marker"] or "").strip()
            yield _Item(lead.end(), tail.start(), joiner, marker, mark == ":", kind, is_series)
            joiner = ""
        joiner = tail["joiner"] or joiner


def _kind(text: str) -> str:
    """Items of one list are alike, so a change of kind shows where a nested list has ended."""
    if _CLAUSE_OPENING.match(text):
        return "clause"
    if _NOUN_OPENING.match(text):
        return "element"
    if re.match(r"(?:\w+ly )?[\w-]+ing\b", text):
        return "step"
    return "other"


def _nest(items: list[_Item]) -> list[_Item]:
    lists: list[list[_Item]] = [[]]
    for index, item in enumerate(items):
        marked = next((later for later in items[index : index + 4] if later.marker), None)
        while len(lists) > 1 and _has_ended(lists[-1], lists[-2], item, marked):
            lists.pop()
        lists[-1].append(item)
        if item.opens_list and len(lists) < DEEPEST_LIST:
            lists.append(item.children)
    return lists[0]


def _has_ended(inner: list[_Item], outer: list[_Item], item: _Item, marked: _Item | None) -> bool:
    """`marked` is the next item that has a letter or a number."""
    if not inner:
        return False
    first = inner[0]
    if first.marker and item.marker:
        return _marker_style(item.marker, inner[-1].marker) != _marker_style(first.marker, "")
    if item.marker and outer[-1].marker:
        return True
    if first.marker and marked and not any(each.marker for each in outer):
        return False  # a remark between "(a)" and "(b)"
    if item.kind == "clause":
        return first.kind != "clause" and outer[-1].kind == "clause"
    if any(earlier.joiner for earlier in inner[-3:]) or (len(inner) == 1 and first.is_series):
        return True
    if item.kind == first.kind or item.kind == "other":
        return False
    if item.joiner and any(earlier.joiner for earlier in outer):
        return False  # the outer list has had its "and"
    return item.kind == outer[0].kind and first.kind != "clause"


def _marker_style(marker: str, previous: str) -> str:
    letters = marker.strip("().")
    if re.fullmatch(r"[ivx]+", letters) and previous.strip("().") not in ("h", "u", "w"):
        return "roman"
    return re.sub(r"[a-z]", "a", re.sub(r"[A-Z]", "A", re.sub(r"\d+", "1", letters)))


def _freeze(item: _Item, claim: str) -> Feature:
    children = tuple(_freeze(child, claim) for child in item.children)
    text = claim[item.start : item.end].replace("\n", " ")
    return Feature(text, item.start, item.end, children, item.joiner, item.marker)
