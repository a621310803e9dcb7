"""Finding a clause's own verbs, and putting "may" before them.

A clause that is left as it stands is still right, so every doubt ends in leaving it.
"""

from wherein.writing.composer.english import base_form
from wherein.writing.composer.phrases import FINITE, JOINERS, MAIN, Phrase, Token, at, spelt

_SUBORDINATORS = frozenset(
    """that which who whom whose when whenever where wherein whereby whereas while if unless
    whether until because although though how what""".split()
)
# Each of these opens a clause only sometimes: "after the lid closes", but "after closing".
_PREPOSITIONS_TOO = frozenset({"after", "before", "as", "once", "since", "than", "so"})
_NO_SUBJECT_FOLLOWS = frozenset({"VBN", "VBG", "IN", "TO"})
# "May" would weaken or reverse these.
_EXACT = frozenset(
    """not no never none neither nor cannot only solely exclusively consist consists consisting
    must""".split()
)
_ADVERBS = frozenset({"further", "also", "then", "first", "thereby", "still", "least", "at"})


def is_adverb(token: Token) -> bool:
    return not token.term and (token.lower in _ADVERBS or token.lower.endswith("ly"))


def before_adverbs(tokens: Phrase, verb: int) -> int:
    """Where "at least partially" starts, in "at least partially defines"."""
    while verb > 0 and (
        is_adverb(tokens[verb - 1])
        or (tokens[verb - 1].lower in JOINERS and _between_adverbs(tokens, verb - 1))
    ):
        verb -= 1
    return verb


def _between_adverbs(tokens: Phrase, index: int) -> bool:
    return all(at(tokens, index + side).lower.endswith("ly") for side in (-1, 1))


def is_finite(token: Token) -> bool:
    return not token.term and (token.tag in FINITE or token.lower in ("was", "were"))


def opens_subordinate(tokens: Phrase, index: int) -> bool:
    token, following = tokens[index], at(tokens, index + 1)
    if token.lower in _PREPOSITIONS_TOO and index == 0:
        comma = next((i for i, t in enumerate(tokens) if t.text == ","), 0)
        return any(map(is_finite, tokens[:comma]))
    if token.lower in _PREPOSITIONS_TOO and following.lower in ("it", "they"):
        return is_finite(at(tokens, index + 2))
    if token.lower not in _SUBORDINATORS or token.term or token.tag in ("DT", "ASIDE"):
        return False
    if token.lower in ("that", "which", "who"):
        return following.lower != "of"
    elliptical = following.tag in _NO_SUBJECT_FOLLOWS or following.lower in ("present", "needed")
    return not (elliptical and not following.term and following.lower != "at")


def main_verbs(tokens: Phrase) -> list[int] | None:
    """The finite verbs that belong to no subordinate clause, or None if that is unclear."""
    mains: list[int] = []
    unclosed, previous = 0, -1
    for index, token in enumerate(tokens):
        if opens_subordinate(tokens, index):
            unclosed += 1
        elif is_finite(token):
            between = {t.lower for t in tokens[previous + 1 : index]}
            shares_subject = at(tokens, before_adverbs(tokens, index) - 1).lower in JOINERS | {","}
            after_main = bool(mains) and mains[-1] == previous
            if unclosed:
                unclosed -= 1
            elif not mains:
                joined = at(tokens, before_adverbs(tokens, index) - 1).lower in JOINERS
                if not (previous >= 0 and (joined or (shares_subject and "," not in between))):
                    mains.append(index)
            elif between & _PREPOSITIONS_TOO and not shares_subject:
                pass
            elif not (shares_subject or between & JOINERS):
                return None
            elif after_main:
                mains.append(index)
            previous = index
    return mains


def has_main_verb(tokens: Phrase) -> bool:
    return main_verbs(tokens) != []


def with_main_verbs(tokens: Phrase) -> Phrase:
    mains = set(main_verbs(tokens) or ())
    if 0 in mains:
        return tokens
    return [token.retagged(MAIN) if i in mains else token for i, token in enumerate(tokens)]


def hedged(tokens: Phrase) -> Phrase | None:
    """The sentence with "may", or None if it has no verb to hedge or must keep its exact force."""
    verbs = [index for index, token in enumerate(tokens) if token.tag == MAIN]
    if not verbs or _is_exact(tokens, verbs) or _has_stray_verb(tokens, verbs):
        return None
    result = list(tokens)
    for verb in reversed(verbs):
        if tokens[verb].lower in ("can", "may", "might", "could"):
            continue
        if tokens[verb].lower in ("will", "would", "shall", "should", "was", "were", "does", "do"):
            return None
        if to := _infinitive_after_be(tokens, verb):  # "is to send" as "may send"
            result[verb : to + 1] = [Token("may", "MD"), *tokens[verb + 1 : to]]
            continue
        result[verb] = Token(base_form(tokens[verb].text), "VB")
        if result[verb].text == "be" and at(result, verb + 1).lower in (
            "each",
            "also",
            "both",
            "all",
        ):
            result[verb : verb + 2] = [result[verb + 1], result[verb]]
        if not _shares_may(tokens, verb):
            place = before_adverbs(tokens, verb)
            floats = at(tokens, place - 1).lower == "each" and at(tokens, place - 2).term
            result.insert(place - bool(floats), Token("may", "MD"))
    return result


def _infinitive_after_be(tokens: Phrase, verb: int) -> int:
    to = verb + 1 + is_adverb(at(tokens, verb + 1))
    is_due = tokens[verb].lower in ("is", "are") and at(tokens, to).lower == "to"
    return to if is_due and at(tokens, to + 1).tag in ("VB", "RB", ",") else 0


def _shares_may(tokens: Phrase, verb: int) -> bool:
    """In "may receive and store", one "may" serves both."""
    return at(tokens, verb - 1).lower in JOINERS | {","} and at(tokens, verb - 2).tag == MAIN


def _has_stray_verb(tokens: Phrase, verbs: list[int]) -> bool:
    """In "the unit stores a key that is long, and sends it", "may" would settle who sends."""
    if tokens[verbs[-1]].lower in ("comprises", "comprise", "includes", "include"):
        return False
    later = [i for i in range(verbs[-1] + 1, len(tokens)) if is_finite(tokens[i])]
    return len(later) == 2 and spelt(tokens[later[1] - 2 : later[1]]) == ", and"


def _is_exact(tokens: Phrase, verbs: list[int]) -> bool:
    near = [*tokens[:2], *(t for verb in verbs for t in tokens[max(verb - 2, 0) : verb + 4])]
    return any(token.lower in _EXACT for token in near) or " if and only if " in spelt(tokens)
