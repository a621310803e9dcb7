"""Real sentences, turned back into claim language by rule. The way back adds no fact."""

import re
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from wherein.draft.lexicon import can_be
from wherein.writing.composer.english import base_form, gerund
from wherein.writing.mapping.topics import sentence_ranges

LONGEST = 55  # words

# A numeral shows where the subject ends, so no parser is needed.
_STATEMENT = re.compile(
    r"The (?P<subject>(?:[a-z-]+ ){1,4}\d+[a-z]?) (?:(?:may|can) )?(?:also |further )?"
    r"(?!may |can |will )(?P<verb>[a-z]+) (?P<rest>[^;:]+)\."
)
_RELATIVE = re.compile(r"(?<=\d) (?:that|which) ([a-z]+s)\b")


def stiffened(paragraph: str, chooser: Random) -> Iterator[tuple[str, str]]:
    """Pairs of claim language and the one or two real sentences that it was made from."""
    sentences = [paragraph[start:end].strip() for start, end in sentence_ranges(paragraph)]
    for first, second in pairwise(sentences):
        real = f"{first} {second}"
        if len(real.split()) <= LONGEST and real.isascii() and (one := _joined(first, second)):
            yield _in_claim_words(one, chooser), real


def _joined(first: str, second: str) -> str | None:
    found = _STATEMENT.fullmatch(second)
    if not (found and first.endswith(".") and found["subject"] in first):
        return None
    verb = base_form(found["verb"])
    if not can_be(verb, "verb") or found["verb"].endswith(("ed", "ing")):
        return None
    if first.endswith(f"{found['subject']}."):
        link = "" if verb == "be" else f"{gerund(verb)} "
        return f"{first[:-1]} {link}{found['rest']}."
    return f"{first[:-1]}, the {found['subject']} {gerund(verb)} {found['rest']}."


def _in_claim_words(text: str, chooser: Random) -> str:
    text = _RELATIVE.sub(_as_purpose, text)
    if chooser.random() < 0.3:
        text = re.sub(r"\binclud(?=es?\b|ing\b)", "compris", text)
        text = re.sub(r"\bthe(?= (?:[a-z-]+ ){1,2}\d)", "said", text)
    return text


def _as_purpose(found: re.Match[str]) -> str:
    verb = base_form(found[1])
    is_action = can_be(verb, "verb") and verb not in ("be", "have", "include")
    return f" for {gerund(verb)}" if is_action else found[0]
