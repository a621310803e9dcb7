"""What a model's text must be before it is shown as an idea."""

import re
from collections import Counter
from collections.abc import Sequence

from wherein.draft.lexicon import is_known, word_set
from wherein.writing.sections.mappings import Direction
from wherein.writing.sections.proofreading import errors, is_proper_abstract, is_proper_title
from wherein.writing.sections.prose import without_praise
from wherein.writing.sections.suggestion import NewClaim, Suggestion
from wherein.writing.sections.wording import as_title, in_lines, word_count

_LABEL = re.compile(r"(?i)^[#*\s]*(?:(?:title|abstract|claim(?: \d+)?)\**[:.]\**|\d+\.)\s*")
_TALKS = re.compile(r"(?i)(?:here(?: is|'s|’s| are)|sure|certainly|sorry|i(?: am| can|'m|’m)\w*)\b")
_STAMMERS = re.compile(
    r"\b([a-z]{2,}(?: [a-z]+){0,2}),? (?:and )?\1\b(?=[ ,.;]*$|[,.;])|\b([a-z]{3,}) \2\b"
)
_NOT_LISTED = word_set("between through without therein thereof thereby wherein whether toward")
_PLAIN_WORDS = {"comprises": "includes", "comprising": "including", "wherein": "where"}


def bare(sample: str) -> str:
    """Without a label or quotation marks. Empty if the model stammers, or talks of its task."""
    text = " ".join(_LABEL.sub("", sample).split()).strip('"“”*` ')
    return "" if _TALKS.match(text) or _STAMMERS.search(text) else text


def key(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


def completes(text: str, words: str, direction: Direction) -> bool:
    whole, given = f" {key(text)} ", f" {re.sub(r'^(?:an?|the) ', '', key(words))} "
    before, found, after = (whole.rpartition if direction == "backward" else whole.partition)(given)
    opens, closes = before.strip() in ("", "a", "an", "the"), not after.strip()
    wanted = {"forward": (True, False), "backward": (False, True), "both": (False, False)}
    return bool(found) and (opens, closes) == wanted[direction]


def title_idea(text: str) -> Suggestion | None:
    title = as_title(without_praise(text).rstrip("."))
    is_title = is_proper_title(title) and word_count(title) <= 25 and ". " not in title
    return Suggestion((title,), source="model") if is_title else None


def abstract_idea(text: str) -> Suggestion | None:
    text = re.sub(rf"\b(?:{'|'.join(_PLAIN_WORDS)})\b", lambda found: _PLAIN_WORDS[found[0]], text)
    is_whole = text.endswith(".") and word_count(text) >= 25
    return Suggestion((text,), source="model") if is_whole and is_proper_abstract(text) else None


def claim_idea(claim: NewClaim, chain: Sequence[NewClaim] = ()) -> Suggestion | None:
    claims = [*chain, claim]
    has_body = chain or re.search(r"\b(?:comprising|consisting)\b", claim.text)
    if not has_body or any(error.span.paragraph == len(claims) for error in errors(claims)):
        return None
    return Suggestion(claims=(NewClaim(claim.number, in_lines(claim.text)),), source="model")


def typical_first(samples: Sequence[str]) -> list[str]:
    """A small model's samples each go astray in their own way, and agree where they do not."""
    bags = {sample: Counter(key(sample).split()) for sample in samples}
    users = Counter(word for bag in bags.values() for word in bag)

    def standing(sample: str) -> tuple[bool, float]:
        own = bags[sample]
        coins_a_word = any(users[w] == 1 and w.isalpha() and w[5:] and not _is_word(w) for w in own)
        others = (bags[other] for other in samples)
        agreement = sum((own & bag).total() / max(own.total() + bag.total(), 1) for bag in others)
        return not coins_a_word, agreement

    return sorted(bags, key=standing, reverse=True)


def _is_word(word: str) -> bool:
    return is_known(word) or is_known(word.removesuffix("ly")) or word in _NOT_LISTED
