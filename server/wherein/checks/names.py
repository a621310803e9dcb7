"""Compares the names of things, whatever their number, case or hyphens."""

from functools import lru_cache

from wherein.draft.nouns import name_key


@lru_cache(maxsize=65_536)
def name_words(name: str) -> tuple[str, ...]:
    """The words of a name, in lower case and in the singular."""
    return tuple(name_key(name).split())
