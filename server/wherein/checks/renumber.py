"""Renumbers claims, and the references to them, after a move or a deletion."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from wherein.checks.finding import Edit
from wherein.checks.wording import claims_named
from wherein.draft.dependencies import find_dependencies
from wherein.draft.model import Claim, Dependency, Draft, SectionKind
from wherein.draft.paragraphs import plain
from wherein.errors import BadInput

_ITEM = re.compile(
    r"(?P<first>\d+)(?:(?P<through>\s*(?:[-–—−~]{1,2}|to|through|thru)\s*(?:claims?\s*)?)"
    r"(?P<last>\d+))?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class ClaimChange:
    old: int
    new: int
    references: tuple[tuple[str, str], ...]  # each reference that changes: before and after


@dataclass(frozen=True)
class Renumbering:
    """While there are `obstacles` there are no `edits`: a stale number would name another claim."""

    changes: tuple[ClaimChange, ...]
    edits: tuple[Edit, ...]
    obstacles: tuple[str, ...]  # what only the attorney can decide
    notes: tuple[str, ...]  # what to look at afterwards


def plan_renumbering(draft: Draft) -> Renumbering:
    """Number the claims in the order in which they stand. Each keeps the parents that it had."""
    _refuse_unless_typed_and_unfiled(draft)
    counts = Counter(claim.number for claim in draft.claims)
    numbers = {c.number: new for new, c in enumerate(draft.claims, 1) if counts[c.number] == 1}
    changes, edits, obstacles = [], [], []
    notes: list[str] = []
    for new, claim in enumerate(draft.claims, 1):
        if claim.number_span and new != claim.number:
            edits.append(Edit(claim.number_span, str(new)))
        reworded = []
        for dependency in claim.dependencies:
            if obstacle := _obstacle(claim, dependency, counts):
                obstacles.append(obstacle)
                continue
            replacements = list(_replacements(claim, dependency, numbers))
            edits += [Edit(claim.passage.locate(a, b), words) for a, b, words in replacements]
            if replacements:
                reworded.append(_before_and_after(claim, dependency, replacements))
            notes += _notes(claim, new, dependency, numbers)
        if reworded or new != claim.number:
            changes.append(ClaimChange(claim.number, new, tuple(reworded)))
    notes += _mentions_elsewhere(draft, numbers)
    return Renumbering(
        tuple(changes), () if obstacles else tuple(edits), tuple(obstacles), tuple(notes)
    )


def _refuse_unless_typed_and_unfiled(draft: Draft) -> None:
    if amended := next((claim for claim in draft.claims if claim.status), None):
        raise BadInput(
            f'claim {amended.number} is marked "{amended.status}", and filed claims keep their '
            "numbers (37 CFR 1.126)"
        )
    if len(draft.claims) > 1 and not all(claim.number_span for claim in draft.claims):
        raise BadInput(
            "Word numbers these claims itself, so the numbers that they had before are lost; "
            "make each dependency a cross-reference, which Word updates"
        )


def _items(claim: Claim, dependency: Dependency) -> list[re.Match[str]]:
    return list(_ITEM.finditer(claim.text, dependency.start, dependency.end))


def _obstacle(claim: Claim, dependency: Dependency, counts: Mapping[int, int]) -> str | None:
    items = _items(claim, dependency)
    written = [int(number) for item in items for number in item.group("first", "last") if number]
    if gone := [number for number in written if not counts[number]]:
        return f"Claim {claim.number} refers to {claims_named(gone)}, no longer there."
    if items and (twice := [number for number in dependency.claims if counts[number] > 1]):
        return f"Claim {claim.number} refers to claim {twice[0]}; several claims have that number."
    if not items and len(dependency.claims) == 1 and dependency.claims[0] != claim.number - 1:
        return f"Claim {claim.number} refers to the preceding claim, which has changed."
    return None


def _replacements(
    claim: Claim, dependency: Dependency, numbers: Mapping[int, int]
) -> Iterator[tuple[int, int, str]]:
    items = _items(claim, dependency)
    joiner = " or " if dependency.alternative else " and "
    for item in items:
        first, last = int(item["first"]), int(item["last"] or item["first"])
        low, high = sorted((first, last))
        members = [number for number in dependency.claims if low <= number <= high]
        kept = sorted(numbers[number] for number in members if number in numbers)
        if kept != sorted(members):
            runs = _runs(kept, item["through"] or "-")
            last_joiner = joiner if item is items[-1] and len(items) == 1 else ", "
            words = last_joiner.join(filter(None, (", ".join(runs[:-1]), runs[-1])))
            yield item.start(), item.end(), words


def _runs(numbers: list[int], through: str) -> list[str]:
    """Such as ["1-3", "5"]."""
    present = set(numbers)
    firsts = [number for number in numbers if number - 1 not in present]
    lasts = [number for number in numbers if number + 1 not in present]
    return [str(a) if a == b else f"{a}{through}{b}" for a, b in zip(firsts, lasts, strict=True)]


def _before_and_after(
    claim: Claim, dependency: Dependency, replacements: list[tuple[int, int, str]]
) -> tuple[str, str]:
    before = after = claim.text[dependency.start : dependency.end]
    for start, end, words in reversed(replacements):
        after = after[: start - dependency.start] + words + after[end - dependency.start :]
    return before, after


def _notes(
    claim: Claim, new: int, dependency: Dependency, numbers: Mapping[int, int]
) -> Iterator[str]:
    if not _items(claim, dependency):
        if any(number > claim.number for number in dependency.claims) or any(
            old < claim.number and place > new for old, place in numbers.items()
        ):
            yield f"The claims that precede new claim {new}, and that it refers to, have changed."
        return
    if gone := [number for number in dependency.claims if number not in numbers]:
        yield f"The range in new claim {new} loses deleted {claims_named(gone)}."
    if later := [numbers[old] for old in dependency.claims if numbers.get(old, 0) > new]:
        yield f"New claim {new} stands before its parent, {claims_named(later)}."


def _mentions_elsewhere(draft: Draft, numbers: Mapping[int, int]) -> Iterator[str]:
    """These are left alone, since the description may speak of another patent's claims."""
    kinds = (SectionKind.SUMMARY, SectionKind.DETAILED_DESCRIPTION, SectionKind.ABSTRACT)
    for index in draft.body(*kinds):
        text = plain(draft.paragraphs[index].text)
        for found in find_dependencies(text) if "laim" in text else ():
            if any(numbers.get(number) != number for number in found.claims):
                words = text[found.start : found.end]
                yield f'Paragraph {index + 1} says "{words}", which is left as it is.'
