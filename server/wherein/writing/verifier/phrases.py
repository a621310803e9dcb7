"""A statement as a row of phrases, each some linking words and the term that they lead to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from wherein.draft.not_numerals import is_quantity
from wherein.draft.nouns import is_plural
from wherein.writing.verifier.tokens import NOT, Role, Token

Name = tuple[str, ...]

_OPENERS = frozenset(
    {Role.COMMA, Role.AND, Role.ITEM, Role.COLON, Role.STOP}
    | {Role.RELATIVE, Role.CLAUSE, Role.CONDITION}
)
_BEFORE_A_NAME = frozenset({Role.ARTICLE, Role.COUNT, Role.LIMIT, Role.NUMBER})
_ABBREVIATION = re.compile(r" ?\([A-Z][\w/&-]{1,9}\)")
_IDLE = frozenset({"example", "exemplary", "illustrative"})
_SIGNS = frozenset("%°℃")


@dataclass(eq=False)
class Term:
    """One mention of a thing: a part, a signal, a measure."""

    name: Name
    tokens: Sequence[Token]  # of the name
    end: int  # where a numeral goes
    article: str = ""
    counts: Sequence[Token] = ()  # such as "at least two"
    is_measure: bool = False
    is_pronoun: bool = False
    numerals: tuple[str, ...] = ()
    owner: "Term | None" = None
    fellows: list["Term"] = field(default_factory=list)  # "second arm" in "first and second arms"

    @property
    def start(self) -> int:
        return min(token.start for token in (*self.counts, *self.tokens))

    @property
    def is_new(self) -> bool:
        return self.article not in ("the", "its") and not self.is_pronoun

    @property
    def is_plural(self) -> bool:
        return not self.fellows and not self.is_pronoun and is_plural(self.tokens[-1].text)

    @property
    def count(self) -> str:
        return " ".join(token.key for token in self.counts if token.key != NOT)

    @property
    def is_denied(self) -> bool:
        return any(token.key == NOT for token in self.counts)


@dataclass
class Phrase:
    openers: list[Token] = field(default_factory=list)  # the marks and conjunctions before it
    words: list[Token] = field(default_factory=list)
    term: Term | None = None

    def opened_by(self, *roles: Role) -> bool:
        return any(token.role in roles for token in self.openers)

    def has(self, *roles: Role) -> bool:
        return any(token.role in roles for token in self.words)

    @property
    def linking(self) -> list[Token]:
        return [token for token in self.words if token.role is not Role.MANNER]

    @property
    def is_predicate(self) -> bool:
        """True for "coupled to" and "slidable in"; false for "to" and "substantially along"."""
        if self.has(Role.FINITE, Role.VERB, Role.PURPOSE):
            return True
        return bool(self.linking) and self.linking[0].role is not Role.PREPOSITION

    @property
    def is_lettered(self) -> bool:
        return any(token.is_lettered for token in self.openers)

    @property
    def is_finite(self) -> bool:
        return self.has(Role.FINITE)


def phrases_of(text: str, tokens: Sequence[Token]) -> list[Phrase]:
    phrases = [Phrase()]
    for item in _with_terms(text, tokens):
        last = phrases[-1]
        if last.term or (isinstance(item, Token) and _starts_another(last, item)):
            phrases.append(last := Phrase())
        if isinstance(item, Term):
            last.term = item
        else:
            (last.openers if item.role in _OPENERS else last.words).append(item)
    return phrases


def _starts_another(phrase: Phrase, token: Token) -> bool:
    if token.role is Role.FINITE:  # "the signal received | is sent"
        return phrase.has(Role.VERB) and not phrase.is_finite and token.key == ""
    if token.role is Role.PURPOSE:  # "is trained | to assess"
        keys = {word.key for word in phrase.words} - {""}
        return bool(keys) and NOT not in keys and phrase.words[-1].role is Role.VERB
    return token.role in _OPENERS and bool(phrase.words)


def _with_terms(text: str, tokens: Sequence[Token]) -> Iterator[Token | Term]:
    index = 0
    while index < len(tokens):
        first = index
        while index < len(tokens) and tokens[index].role in _BEFORE_A_NAME:
            index += 1
            if tokens[index - 1].role is Role.NUMBER:
                break
        before, stop = list(tokens[first:index]), _end_of_name(tokens, index)
        if stop > index or (before and before[-1].role is Role.NUMBER):
            term = _term(text, before, list(tokens[index:stop]))
            index = stop + (stop < len(tokens) and tokens[stop].start < term.end)
            yield term
        elif before:  # "each", "this" or "at least", standing alone
            yield from (_alone(token) for token in before if token.text not in ("a", "an"))
        else:
            token, index = tokens[index], index + 1
            is_pronoun = token.role is Role.PRONOUN
            yield Term(("it",), [token], token.end, is_pronoun=True) if is_pronoun else token


def _alone(token: Token) -> Token | Term:
    if token.text.lower() in ("this", "these", "those"):  # of what, nobody can check
        return Term(("this",), [replace(token, key="this")], token.end, article="the")
    return replace(
        token, role=Role.OTHER, key={"the": "", "a": token.text}.get(token.key, token.key)
    )


def _end_of_name(tokens: Sequence[Token], first: int) -> int:
    stop = first
    while stop < len(tokens):
        token = tokens[stop]
        is_sign = token.text in _SIGNS and stop and tokens[stop - 1].role is Role.NUMBER
        continues = token.role is Role.NAME and (stop == first or not token.begins)
        if not (is_sign or continues):
            break
        stop += 1
    return stop


def _term(text: str, before: list[Token], name: list[Token]) -> Term:
    counts = [token for token in before if token.role is not Role.ARTICLE]
    articles = [token.key for token in before if token.role is Role.ARTICLE]
    number = counts[-1] if counts and counts[-1].role is Role.NUMBER else None
    is_measure = False
    if number and (not name or is_quantity(text, number.start, number.start + len(number.key))):
        # The limit is part of the value: "at least 5 mm" is not "5 mm".
        is_measure = len(name) < 2
        name = [token for token in counts if token.role is not Role.COUNT] + name
        counts = [token for token in counts if token.role is Role.COUNT]
    name = [token for token in name[:-1] if token.key not in _IDLE] + name[-1:]
    abbreviation = _ABBREVIATION.match(text, name[-1].end)
    end = abbreviation.end() if abbreviation else name[-1].end
    terms = [
        Term(tuple(t.key for t in each), each, end, "".join(articles[-1:]), counts, is_measure)
        for each in _shared_out(name)
    ]
    for term in terms if len(terms) > 1 else ():
        term.fellows = terms
    return terms[0]


def _shared_out(name: list[Token]) -> list[list[Token]]:
    """Both names in "first and second arms"; otherwise the one."""
    parts: list[list[Token]] = [[]]
    for token in name:
        if token.text in ("and", ","):
            parts += [[]] if parts[-1] else []
        else:
            parts[-1].append(token)
    shared = parts[-1][len(parts[0]) :]
    if len(parts) == 1 or not shared or not is_plural(name[-1].text):
        return [name]
    return [*(part + shared for part in parts[:-1]), parts[-1]]
