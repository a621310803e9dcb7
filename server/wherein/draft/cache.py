"""Remembers what was worked out from a text, since most of a draft outlives each keystroke."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Result = TypeVar("Result")

BUDGET = 4_000_000  # characters; a 200,000-word draft is about a third of this
CLAIMS_BUDGET = 600_000  # 300 long claims, or those of fifty drafts
_ENTRY_COST = 100


def by_text(work: Callable[[str], Result], budget: int = BUDGET) -> Callable[[str], Result]:
    """Cache a function of one text, bounded by the length of the texts and not by their count.

    Callers share the result, so it must not be changed.
    """
    recent: dict[str, Result] = {}
    older: dict[str, Result] = {}
    spent = 0

    @wraps(work)
    def cached(text: str) -> Result:
        nonlocal recent, older, spent
        try:
            return recent[text]
        except KeyError:
            previous = older
        result = previous[text] if text in previous else work(text)
        if spent > budget:
            recent, older, spent = {}, recent, 0
        recent[text] = result
        spent += len(text) + _ENTRY_COST
        return result

    return cached


def by_claim(work: Callable[[str], Result]) -> Callable[[str], Result]:
    """For a claim's text, of which every keystroke leaves a version that is never seen again."""
    return by_text(work, CLAIMS_BUDGET)
