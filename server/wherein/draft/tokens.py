"""Cutting claim text into words for the tagger, the same way for training and for use."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from wherein.draft.lexicon import base_forms

if TYPE_CHECKING:
    from spacy.tokens import Doc
    from spacy.vocab import Vocab

_SIGN = r"\d{1,4}[a-zA-Z]?['’′]{0,2}"
REFERENCE_SIGN = re.compile(rf"\( ?{_SIGN}(?:(?: ?[,;–-] ?| and | or | to ){_SIGN}){{0,20}} ?\)")
_TOKEN = re.compile(
    rf"""(?-x:{REFERENCE_SIGN.pattern})
    | and/or
    | (?:e\.g|i\.e|etc)\.
    | ['’]s\b
    | \w+(?:(?:[-/]|(?<=\d)[.,:](?=\d))\w+)*(?:\(s\))?   # "non-stick", "I/O", "0.5", "pin(s)"
    | \S""",
    re.VERBOSE,
)


def token_ranges(text: str) -> list[tuple[int, int]]:
    return [found.span() for found in _TOKEN.finditer(text)]


def tagger_input(vocab: "Vocab", tokens: Sequence[str]) -> "Doc":
    """The words as the tagger sees them: "said" is "the", and each carries its dictionary uses."""
    from spacy.tokens import Doc

    words = [
        "the" if token.lower() == "said" and following != "to" else token
        for token, following in zip(tokens, [*tokens[1:], ""], strict=False)
    ]
    # spaCy's embedding layer reads only its own attributes, so the uses travel as the lemma.
    return Doc(vocab, words=words, lemmas=[_dictionary_uses(word.lower()) for word in words])


@lru_cache(maxsize=20_000)
def _dictionary_uses(word: str) -> str:
    """Such as "NOUN+ VERB+" for "urges": the plus marks an inflected form."""
    last = word.rpartition("-")[2]
    forms = {use: base_forms(last, use) for use in ("adj", "adv", "noun", "verb")}
    uses = (use.upper() + "+" * (last not in bases) for use, bases in forms.items() if bases)
    return " ".join(uses) or "unknown"
