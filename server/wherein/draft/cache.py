"""Remembers what was worked out from a text, since most of a draft outlives each keystroke."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Result = TypeVar("Result")

BUDGET = 4_000_000  # characters; a 200,000-word draft is about a third of this
_ENTRY_COST = 100


def by_text(work: Callable[[str], Result]) -> Callable[[str], Result]:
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
        if spent > BUDGET:
            recent, older, spent = {}, recent, 0
        recent[text] = result
        spent += len(text) + _ENTRY_COST
        return result

    return cached
