"""Which parts of speech an English word can be, and its base form as each."""

import gzip
from functools import cache
from importlib.util import find_spec
from pathlib import Path

# Common in patents, but listed only as verbs or adjectives, or not at all.
_MISSING_NOUNS = (
    "act bar ceramic crimp interconnect log lug nub resist stud subassembly tab template top"
)


@cache
def _table() -> dict[str, str]:
    # Importing lemminflect imports spaCy, which takes a second; its word list alone does not.
    package = find_spec("lemminflect")
    assert package and package.origin
    rows = gzip.decompress(
        (Path(package.origin).parent / "resources" / "lemma_lu.csv.gz").read_bytes()
    )
    table = dict(row.rpartition(",")[::2] for row in rows.decode().splitlines())
    for noun in _MISSING_NOUNS.split():
        table[f"{noun},noun"] = table[f"{noun}s,noun"] = noun
    return table


def base_forms(word: str, part_of_speech: str) -> list[str]:
    """The base forms of a lower-case word as a "noun", "verb", "adj" or "adv"; likeliest first."""
    forms = _table().get(f"{word},{part_of_speech}")
    return forms.split("/") if forms else []


def can_be(word: str, part_of_speech: str) -> bool:
    return f"{word},{part_of_speech}" in _table()


def is_known(word: str) -> bool:
    return any(can_be(word, part) for part in ("noun", "verb", "adj", "adv"))


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
