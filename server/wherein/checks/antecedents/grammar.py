"""The small closed classes of words that claim grammar rests on."""

import re


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DEFINITE = words("the said")
INDEFINITE = words("a an another")
DISTRIBUTIVE = words("each every any either")
FINITE = ("VBZ", "VBP", "MD")  # the tags of a clause's own verb
DETERMINERS = DEFINITE | INDEFINITE | DISTRIBUTIVE | words("no this these those its their whose")
CONJUNCTIONS = words("and or and/or ,")
COPULAS = words("is are being be as")
TRANSITIONS = words("comprising comprises comprise consisting including includes having has have")
POSSESSION = TRANSITIONS | words("with include defining defines containing contains 's ’s")
CLAUSE_ENDS = words("; : wherein whereby")

NUMBERS = words("one two three four five six seven eight nine ten eleven twelve")
COUNTS = NUMBERS | words("multiple plural several")
COLLECTIVES = words("plurality multiplicity multitude pair set group series")

ORDINALS = words(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
)
# These pick among elements that are already there, and so limit nothing.
SELECTORS = words(
    "respective corresponding associated other another same entire whole remaining individual "
    "particular given various different aforementioned aforesaid resulting resultant "
    "said such each two only thus so then above mentioned at least one more"
)
PRONOUNS = words(
    "one ones other others same latter former like following foregoing next last rest both it them"
)

_LABEL = re.compile(r"[A-Zα-ω]['’′]?|[A-Za-zα-ω]{0,3}\d+[a-z]?|[IVX]{2,4}")


def is_label(word: str) -> bool:
    """Such as the last word of "axis A" or "transistor Q1"."""
    return bool(_LABEL.fullmatch(word))
