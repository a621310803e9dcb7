"""Cuts a claim into what the encoder reads at one time, the same way for training and for use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tokenizers import Tokenizer

from wherein.checks.antecedents.ancestry import Ancestry
from wherein.checks.antecedents.neural.echoes import Echo, Wording, echo, wording
from wherein.checks.antecedents.scope import both_ends
from wherein.draft.model import Claim

WINDOW = 26  # words
MARGIN = 4  # words at either end that a neighbouring window judges
CONTEXT = 18  # words from the parent claims and from earlier in this one
MOST_TOKENS = 128
_PASSAGE = range(-3, 3)  # the words quoted around an echo


@dataclass(frozen=True)
class Window:
    context: tuple[str, ...]
    words: tuple[str, ...]
    echoes: tuple[int, ...]


@dataclass(frozen=True)
class Encoded:
    ids: list[int]
    echoes: list[int]
    starts: dict[int, int]  # the first token of each of the window's words


def texts_above(claims: Sequence[Claim], ancestry: Ancestry) -> list[str]:
    return [claims[position].text for position in both_ends(ancestry.always)]


def windows(text: str, above: Sequence[str]) -> Iterator[tuple[Window, int, range]]:
    """Each window, the index of its first word in `wording(text)`, and the words that it judges."""
    claim, ancestors = wording(text), [wording(each) for each in above]
    echoes = [echo(claim, index, ancestors) for index in range(len(claim.words))]
    judged = 0
    while judged < len(claim.words):
        first = max(judged - MARGIN, 0)
        stop = min(first + WINDOW, len(claim.words))
        core = range(judged, stop if stop == len(claim.words) else stop - MARGIN)
        wanted = sorted((not claim.definite[i], *echoes[i]) for i in core)
        context = _context([*ancestors, claim], first, [each[1:] for each in wanted])
        kinds = tuple(int(each[0]) for each in echoes[first:stop])
        yield Window(context, claim.words[first:stop], kinds), first, core
        judged = core.stop


def _context(
    claims: list[Wording], first: int, echoes: list[tuple[Echo, int, int]]
) -> tuple[str, ...]:
    """The earlier passages that the window echoes; near misses in references come first."""
    lengths = [len(claim.words) for claim in claims[:-1]] + [first]
    if sum(lengths) <= CONTEXT:
        return tuple(word for c, n in zip(claims, lengths, strict=True) for word in c.words[:n])
    chosen: set[tuple[int, int]] = set()
    for kind, number, place in echoes:
        if kind > Echo.NEW and len(chosen) + len(_PASSAGE) <= CONTEXT:
            around = (place + shift for shift in _PASSAGE)
            chosen.update((number, index) for index in around if 0 <= index < lengths[number])
    context = []
    for number, index in sorted(chosen):
        context.append(claims[number].words[index])
        if (number, index + 1) not in chosen:
            context.append("|")
    return tuple(context)


def encode(window: Window, tokenizer: Tokenizer) -> Encoded:
    """The tokenizer must truncate at `MOST_TOKENS`, which only chemical names ever reach."""
    found = tokenizer.encode(list(window.context), list(window.words), is_pretokenized=True)
    echoes: list[int] = []
    starts: dict[int, int] = {}
    for token, (part, word) in enumerate(zip(found.sequence_ids, found.word_ids, strict=True)):
        if part == 1 and word is not None:
            echoes.append(window.echoes[word])
            starts.setdefault(word, token)
        else:
            echoes.append(int(Echo.CONTEXT))
    return Encoded(found.ids, echoes, starts)
