"""Remembers what was worked out from a text, since most of a draft outlives each keystroke."""

from collections.abc import Callable
from threading import Lock
from typing import TypeVar

from cachetools import LRUCache

Result = TypeVar("Result")

BUDGET = 2_000_000  # characters; a 100-page draft is about a tenth of this
_ENTRY_COST = 100


def by_text(work: Callable[[str], Result]) -> Callable[[str], Result]:
    """Cache a function of one text, bounded by the length of the texts and not by their count."""
    known: LRUCache[str, tuple[int, Result]] = LRUCache(BUDGET, lambda entry: entry[0])
    lock = Lock()

    def cached(text: str) -> Result:
        with lock:
            entry = known.get(text)
        if entry is None:
            entry = len(text) + _ENTRY_COST, work(text)
            if entry[0] <= BUDGET:
                with lock:
                    known[text] = entry
        return entry[1]

    return cached
