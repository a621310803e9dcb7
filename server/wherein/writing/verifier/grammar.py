"""Signs that a sentence is broken, or is going round in circles."""

import re
from collections import Counter
from collections.abc import Iterable

from wherein.writing.verifier.statement import Statement

Run = tuple[str, ...]

_RUN = 3  # words that say something
_SLIP = re.compile(
    r"""(?x)[^.]$ | ^[^\w(] | [,;:]\ ?[,;:.](?!\d) | [?!] | \(\)
    | \b(?:an?|the|and|or|of|may|which|that|including|includes?|having|is|are)[.;]
    | \b(?:an?|the)\ (?:an?|the|and|or|of|is|are|may)\b
    | \b(?:may|can)\ (?:also\ |further\ )?(?:is|are|has|may|includes|included|including)\b
    | \b(?P<word>[a-z]+)\ (?P=word)(?![\w-])"""
)


def is_broken(sentence: str, statement: Statement) -> bool:
    unbalanced = any(sentence.count(a) != sentence.count(b) for a, b in ("()", "[]", "“”"))
    return unbalanced or bool(_SLIP.search(sentence)) or not statement.has_main_verb


def runs(statements: Iterable[Statement]) -> Counter[Run]:
    """How often each short run of words is said."""
    counts: Counter[Run] = Counter()
    for statement in statements:
        keys = [token.key for token in statement.tokens if token.key not in ("", "a", "the")]
        counts.update(zip(*(keys[offset:] for offset in range(_RUN)), strict=False))
    return counts


def loops(statement: Statement, given: Counter[Run]) -> bool:
    """Whether a run comes more often than the inputs have it. A long name may well come twice."""
    return any(count > max(given[run], 2) for run, count in runs([statement]).items())
