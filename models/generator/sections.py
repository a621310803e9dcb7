"""Examples of the mappings that invent, and of completions, from a patent's own text."""

import re
from collections.abc import Iterator
from itertools import accumulate
from random import Random
from typing import get_args

from models.corpus import Record
from wherein.engines.engine import PromptForm
from wherein.writing.mapping.topics import sentence_ranges
from wherein.writing.sections.mappings import Direction
from wherein.writing.sections.prompts import (
    Kind,
    abstract_prompt,
    as_written,
    completion_prompt,
    limitation_prompt,
)
from wherein.writing.sections.suggestion import NewClaim

LONGEST_ABSTRACT, LONGEST_CLAIM, LONGEST_LIMITATION = 115, 130, 45  # words
LONG_COMPLETIONS = 0.35  # the share of abstracts and claims, which are dear to train on

_SIGNS = re.compile(r" ?\( ?\d+[a-z]?(?: ?[,;] ?\d+[a-z]?)* ?\)")
_LIMITATION = re.compile(r"\bclaim \d+ ?,? ((?:wherein|further comprising)\b.*)")
_LEGAL = {"comprises": "includes", "comprising": "including", "said": "the", "Said": "The"}


def section_examples(
    patent: Record, form: PromptForm, chooser: Random
) -> Iterator[tuple[str, str, str]]:
    """Each is the task's name, the prompt and the answer."""
    title, abstract = _title(patent), _abstract(patent["abstract"])
    claims = {claim["number"]: claim | {"text": _tidy(claim["text"])} for claim in patent["claims"]}
    independent = {
        number: claim["text"]
        for number, claim in claims.items()
        if not claim["parents"] and 20 <= len(claim["text"].split()) <= LONGEST_CLAIM
    }
    if title and abstract:
        yield "title2abstract", abstract_prompt(title, form).text, abstract
    limitations = [
        (independent[claim["parents"][0]], found[1])
        for claim in claims.values()
        if claim["parents"] and claim["parents"][0] in independent
        if (found := _LIMITATION.search(claim["text"]))
        if len(found[1].split()) <= LONGEST_LIMITATION
    ]
    if limitations:
        parent, limitation = chooser.choice(limitations)
        yield "dep", limitation_prompt([NewClaim(1, parent)], form).text, limitation
    texts: dict[Kind, str] = {"title": title, "abstract": abstract}
    texts["claim"] = next((text for text in independent.values() if "comprising" in text), "")
    for kind, text in texts.items():
        if len(text.split()) >= 4 and (kind == "title" or chooser.random() < LONG_COMPLETIONS):
            direction = chooser.choice(get_args(Direction))
            prompt = completion_prompt(kind, _few_words(text, direction, chooser), direction, form)
            yield f"words2{kind}", prompt.text, as_written(text, direction, form)


def _few_words(text: str, direction: Direction, chooser: Random) -> str:
    words = text.split()
    count = min(chooser.randint(2, 5), len(words) - 2)
    inner = chooser.randint(1, min(len(words) - count - 1, 25))
    first = {"forward": 0, "backward": len(words) - count, "both": inner}[direction]
    return " ".join(words[first : first + count]).strip(".,;:")


def _tidy(text: str) -> str:
    return re.sub(r" (?=[,;.](?: |$))", "", " ".join(_SIGNS.sub("", text).split()))


def _title(patent: Record) -> str:
    """In sentence case, as people type a title. An acronym is one that the abstract has too."""
    acronyms = set(re.findall(r"\b\w*[A-Z]{2}\w*", patent["abstract"]))
    words = [word if word in acronyms else word.lower() for word in patent["title"].split()]
    title = re.sub(r"^(?:an?|the) ", "", " ".join(words))
    return title[:1].upper() + title[1:] if len(words) <= 25 else ""


def _abstract(text: str) -> str:
    """Its first sentences, without the words that an abstract should not have."""
    text = re.sub(rf"\b(?:{'|'.join(_LEGAL)})\b", lambda found: _LEGAL[found[0]], _tidy(text))
    sentences = [text[start:end].strip() for start, end in sentence_ranges(text)]
    lengths = accumulate(len(sentence.split()) for sentence in sentences)
    kept = [s for s, length in zip(sentences, lengths, strict=True) if length <= LONGEST_ABSTRACT]
    text = " ".join(kept)
    return text if len(text.split()) >= 45 and text.endswith(".") else ""
