"""The mappings' names, and the section that each one writes."""

from typing import Literal

Mapping = Literal[
    "claim2title",
    "abstract2title",
    "claim2abstract",
    "abstract2claim",
    "summary",
    "method2system",
    "method2medium",
    "unclaimed",
    "title2abstract",
    "dep",
    "words2title",
    "words2abstract",
    "words2claim",
]
Direction = Literal["forward", "backward", "both"]  # where a completion adds its words
Stage = Literal["words", "title", "abstract", "claim"]
Written = Literal["title", "abstract", "summary", "claims"]

NOTHING_PASSED = "Nothing could be written from this that passes the checks."
NOTHING_UNCLAIMED = "No plain statement about a claimed element was found that the claims lack."


def section_of(mapping: Mapping) -> Written:
    sections: tuple[Written, ...] = ("title", "abstract", "summary")
    return next((section for section in sections if mapping.endswith(section)), "claims")


def invents(mapping: Mapping) -> bool:
    return mapping.startswith(("title2", "words2", "dep"))


def why_none(mapping: Mapping) -> str:
    return NOTHING_UNCLAIMED if mapping == "unclaimed" else NOTHING_PASSED
