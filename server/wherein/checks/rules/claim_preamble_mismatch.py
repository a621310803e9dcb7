import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from wherein.checks.dependencies import pending_claims
from wherein.checks.finding import Edit, Finding, Fix, Safety, Severity
from wherein.checks.names import GENERIC, name_words
from wherein.checks.rule import Review, Rule
from wherein.checks.wording import claims_named
from wherein.draft.cache import by_claim
from wherein.draft.model import Claim
from wherein.draft.paragraphs import Span

_NAME_END = (
    r"of|for|to|in|on|as|with|by|from|according|accordingly|that|which|where\w*|when|having|"
    r"compris\w+|consisting|including|containing|storing|encoding|configured|adapted|operable|"
    r"capable|suitable|useful|characteri[sz]ed|(?:defined|recited|claimed|described|set)(?= \w\w )|"
    r"\w+(?:ed|ing|able)(?= (?:an?|the|to|by|in|on|with|for|from|at|into|within|thereon)\b)|"
    r"set forth"
)
_SUBJECT = re.compile(
    r"(?:(?:An?|The|One or more|At least one) +)?"
    r"(?P<name>\S+?(?:,? +\S+?){0,14}?)"
    rf"(?=[:;]|,? +(?:{_NAME_END}|claims?)(?![\w-])|, +(?:the|said) )"
)
_LINK = re.compile(
    r" *,? *(?:of|according (?:to|with)|in accordance with|(?:as )?(?:\w+ (?:forth )?)?(?:in|by)) *"
)
# "In a network, a method of ..." opens with the setting, and may name its subject anywhere after.
_SETTING = re.compile(r"(?:In|Within|For|At|On|As|By|With)\b(?![- ]vi[tv])")
_METHODS = frozenset({"method", "process"})
_ANYTHING = frozenset({"invention", "improvement", "combination", "matter", "use"})
_MACHINES = frozenset({"apparatus", "arrangement", "device"})
_REACH = 300


@dataclass(frozen=True)
class _Subject:
    """What a claim's first words call the thing claimed."""

    name: str
    start: int
    end: int
    words: tuple[str, ...]

    @property
    def is_method(self) -> bool:
        return not _METHODS.isdisjoint(self.words[-1:])


@dataclass(frozen=True)
class _Mismatch:
    claim: Claim
    subject: _Subject
    root: Claim
    theirs: _Subject
    latest: Claim | None
    echoes: list[Span] = field(default_factory=list)  # the same name in the claims under this one

    @property
    def crosses_class(self) -> bool:
        return self.subject.is_method != self.theirs.is_method

    @property
    def severity(self) -> Severity:
        if self.crosses_class:
            return Severity.ERROR
        # "The device" for a "surgical instrument" is loose, but names nothing else.
        is_loose = self.subject.name in _MACHINES and self.theirs.words[-1] not in GENERIC
        return Severity.HINT if is_loose else Severity.WARNING

    @property
    def span(self) -> Span:
        return self.claim.passage.locate(self.subject.start, self.subject.end)

    @property
    def reference(self) -> Span:
        words = self.claim.dependencies[0]
        return self.claim.passage.locate(words.start, words.end)


def _find(review: Review) -> Iterator[Finding]:
    roots: dict[int, Claim] = {}
    mismatches: dict[object, list[_Mismatch]] = {}
    above: dict[int, _Mismatch] = {}
    latest = None  # the claim that heads the run of claims being read
    for claim in review.shared(pending_claims):
        number = next((number for number in claim.parents if number in roots), None)
        parent = None if number is None else review.draft.claim(number)
        subject = _subject(claim.text[:_REACH])
        if not (subject and parent and _continues_parent(claim, subject)):
            latest = roots.setdefault(claim.number, claim)
            continue
        root = roots.setdefault(claim.number, roots[parent.number])
        if _may_mean(subject, root):
            continue
        if _may_mean(subject, parent):
            if parent.number in above:
                above[claim.number] = above[parent.number]
                above[claim.number].echoes.append(claim.passage.locate(subject.start, subject.end))
            continue
        theirs = _subject(root.text[:_REACH])
        assert theirs
        mismatch = above[claim.number] = _Mismatch(claim, subject, root, theirs, latest)
        if mismatch.crosses_class:
            mismatches[id(claim)] = [mismatch]
        elif subject.words[-1] not in _preamble_words(root.text[:_REACH]):  # "An array of sensors"
            # A run of claims that all say "system" for "device" is one slip.
            mismatches.setdefault((root.number, subject.name, id(latest)), []).append(mismatch)
    yield from map(_finding, mismatches.values())


@by_claim
def _subject(opening: str) -> _Subject | None:
    found = None if _SETTING.match(opening) else _SUBJECT.match(opening)
    words = name_words(found["name"]) if found else ()
    return _Subject(found["name"], *found.span("name"), words) if found and words else None


def _continues_parent(claim: Claim, subject: _Subject) -> bool:
    """False for "A door comprising the hinge of claim 1", which claims something else."""
    return bool(_LINK.fullmatch(claim.text, subject.end, claim.dependencies[0].start))


def _may_mean(subject: _Subject, other: Claim) -> bool:
    theirs = _subject(other.text[:_REACH])
    head = subject.words[-1]
    if not theirs or head in _ANYTHING or not _ANYTHING.isdisjoint(theirs.words):
        return True
    if subject.is_method != theirs.is_method:
        return subject.is_method and not _METHODS.isdisjoint(theirs.words)
    return head in theirs.words or theirs.words[-1] in subject.words


def _finding(run: list[_Mismatch]) -> Finding:
    first, *others = run
    theirs, latest = first.theirs, first.latest
    edits = tuple(Edit(span, theirs.name) for each in run for span in (each.span, *each.echoes))
    fixes = [Fix(f'Change to "{theirs.name}"', Safety.REVIEW, edits)]
    single = all(len(each.claim.parents) == 1 for each in run)
    if latest and single and _may_mean(first.subject, latest):
        edits = tuple(Edit(each.reference, f"claim {latest.number}") for each in run)
        fixes.insert(0, Fix(f"Depend on claim {latest.number}", Safety.REVIEW, edits))
    claims = claims_named([each.claim.number for each in run]).capitalize()
    return RULE.finding(
        first.span,
        f'{claims} {"say" if others else "says"} "{first.subject.name}", but claim '
        f'{first.root.number} is directed to the "{theirs.name}". '
        "Check the dependency and the preamble.",
        claim=first.claim.number,
        severity=first.severity,
        fixes=fixes,
        related=[first.root.passage.locate(theirs.start, theirs.end), *(o.span for o in others)],
    )


@by_claim
def _preamble_words(opening: str) -> frozenset[str]:
    return frozenset(name_words(re.split(r":|\bcompris", opening, maxsplit=1)[0]))


RULE = Rule(
    name="claim-preamble-mismatch",
    severity=Severity.ERROR,
    summary="A dependent claim names a different thing from its parent",
    why="The claim usually depends on the wrong parent, or was copied from another set. It is an "
    "error between a method and a thing, and a warning between two things.",
    authority="35 U.S.C. 112(b), (d); MPEP 608.01(n) III, 2173.05(e)",
    flagged=(
        """1. A hinge comprising a pin.
        2. A method of oiling a hinge, comprising applying oil.
        3. The «method» of claim 1, wherein the oil is warm.""",
        """1. A method of operating a pump, comprising opening a valve.
        2. The «pump» according to claim 1, wherein the valve is brass.
        3. The pump of claim 2, wherein the valve is small.""",
        """1. An apparatus comprising a pin.
        2. The «system» as recited in claim 1, wherein the pin is hollow.
        3. The system as recited in claim 1, wherein the pin is steel.""",
    ),
    accepted=(
        """1. A self-closing door hinge comprising a pin.
        2. The hinge of claim 1, wherein the pin is hollow.
        3. A door comprising the hinge of claim 1.
        4. The door of claim 3, further comprising a latch.
        5. A method of making the hinge of claim 1, comprising casting the pin.
        6. The invention of claim 1, wherein the pin is steel.""",
        """1. One or more non-transitory computer-readable media storing a program.
        2. The medium of claim 1, wherein the program is compiled.""",
        """1. In a network of sensors, a method comprising polling the sensors.
        2. The method of claim 1, wherein the polling is periodic.""",
    ),
    find=_find,
)
