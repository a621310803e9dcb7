"""How drafters habitually use a word, counted in published patents."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

CUSTOMS_FILE = Path(__file__).with_name("customs.tsv")


class Custom(NamedTuple):
    """Each is a share of the patents that use the word."""

    assumed: float = 0.0  # "the" with no introduction: "the ground", "the length"
    relational: float = 0.0  # followed by "of": a part or a property
    bare: float = 0.0  # singular with no article: a material or a quality
    countable: float = 0.0  # introduced with "a" and then referred to: an element
    assumed_modifier: float = 0.0  # in a name with no introduction: "the total weight"
    numbered: float = 0.0  # followed by a reference numeral in the description: a drawn part


@cache
def _customs() -> dict[str, Custom]:
    rows = (line.split("\t") for line in CUSTOMS_FILE.read_text(encoding="utf-8").splitlines())
    return {word: Custom(*map(float, shares)) for word, *shares in rows}


def custom(stem: str) -> Custom:
    return _customs().get(stem, Custom())
