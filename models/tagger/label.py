"""Step 2: turn the parser's annotations into labels, corrected by each patent's own evidence.

A label is a Penn tag, with "|B" or "|I" added inside a term. A numeral shows where a name ends,
and so does the same name standing elsewhere before punctuation.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from models.corpus import Record
from wherein.draft.tokens import REFERENCE_SIGN, token_ranges

LONGEST_NAME = 7
_ARTICLES = {"a", "an", "the", "each"}
_MODIFIES = {"compound", "amod", "nummod", "nmod", "npadvmod", "advmod"}
_OUTSIDE_TERMS = {"DT", "PDT", "IN", "TO", "VBZ", "VBP", "MD", "POS", "PRP$", "WDT", "WRB", ":"}
_COUNT = re.compile(
    r"(?:(?:at|least|most|only|more|than|one|two|three|four|five|six|seven|eight|nine|ten|or|and"
    r"|about|approximately|multiple|plural|several|[\d.]+|,) )+"
)
_NUMERAL = re.compile(r"\d{1,4}[a-zA-Z]?")
_MERGED_TAGS = {"NNP": "NN", "NNPS": "NNS", "HYPH": "SYM", "NFP": "SYM", "FW": "NN", "$": "SYM"}


@dataclass
class Token:
    text: str
    tag: str
    role: str
    head: int
    term: str = ""

    @property
    def label(self) -> str:
        return f"{self.tag}|{self.term}" if self.term else self.tag


def label_patent(patent: Record) -> Iterator[list[Token]]:
    claims = [_mark_terms(_retokenize(claim)) for claim in patent["claims"]]
    sentences = [_mark_terms(_retokenize(sentence)) for sentence in patent["sentences"]]
    for sentence in sentences:
        _end_terms_at_numerals(sentence)
    known = Counter(name for tokens in claims + sentences for name in _closed_names(tokens))
    for claim in claims:
        _follow_known_names(claim, known)
        yield [token for token in claim if not REFERENCE_SIGN.fullmatch(token.text)]
    for sentence in sentences:
        yield [token for token in sentence if token.tag != "NUMERAL"]


def _retokenize(annotated: Record) -> list[Token]:
    """The parser cuts at hyphens and we do not: a word takes the analysis of its main piece."""
    text, pieces = annotated["text"], annotated["tokens"]
    ranges = token_ranges(text)
    word_at = {offset: i for i, (start, end) in enumerate(ranges) for offset in range(start, end)}
    tokens = [Token(text[start:end], "NN", "dep", i) for i, (start, end) in enumerate(ranges)]
    for offset, piece, tag, role, head in pieces:
        index, head_index = word_at.get(offset), word_at.get(pieces[head][0])
        if index is None or head_index is None or (tag == "HYPH" and piece != tokens[index].text):
            continue
        if head_index != index or role == "ROOT":
            token = tokens[index]
            token.tag, token.role, token.head = _MERGED_TAGS.get(tag, tag), role, head_index
    for token in tokens:
        if token.tag.startswith("NN") and not any(map(str.isalnum, token.text)):
            token.tag = "." if token.text == "." else "SYM"
    return tokens


def _mark_terms(tokens: list[Token]) -> list[Token]:
    """A term is a noun with the modifiers on its left, less determiners and counts."""
    index = len(tokens) - 1
    while index >= 0:
        if tokens[index].tag.startswith("NN"):
            first = _left_edge(tokens, index)
            count = _COUNT.match("".join(f"{token.text} " for token in tokens[first:index]))
            _set_term(tokens, first + (len(count[0].split()) if count else 0), index + 1)
            index = first
        index -= 1
    return tokens


def _left_edge(tokens: list[Token], noun: int) -> int:
    first, modified = noun, {noun}
    for index in range(noun - 1, max(noun - 2 * LONGEST_NAME, 0) - 1, -1):
        token = tokens[index]
        if not _can_be_inside_term(tokens, index):
            break
        if token.role in _MODIFIES and token.head in modified:
            first = index
            modified.add(index)
    words = [token.text for token in tokens[first:noun]]
    return first + words.index("(") + 1 if words.count("(") > words.count(")") else first


def _can_be_inside_term(tokens: list[Token], index: int) -> bool:
    token = tokens[index]
    if token.text == ",":
        return index > 0 and tokens[index - 1].tag in ("JJ", "VBN")  # "a thin, flat plate"
    if token.text == ")":
        return index > 1 and tokens[index - 2].text == "("  # "an integrated circuit (IC) die"
    if token.text == "(":
        return index + 3 < len(tokens) and tokens[index + 2].text == ")"
    return token.tag not in _OUTSIDE_TERMS and token.text not in ("having", "comprising", ";")


def _set_term(tokens: list[Token], first: int, stop: int) -> None:
    for index in range(first, stop):
        tokens[index].term = "I" if index > first else "B"
    if stop < len(tokens) and tokens[stop].term == "I":
        tokens[stop].term = "B"


def _claim_name(tokens: list[Token], first: int, stop: int) -> None:
    """Make these words one term, whatever the parser took them for."""
    _set_term(tokens, first, stop)
    for token in tokens[first:stop]:
        token.tag = {"VBZ": "NNS", "VBP": "NN", "VB": "NN", "VBD": "VBN"}.get(token.tag, token.tag)
    if not tokens[stop - 1].tag.startswith("NN"):
        tokens[stop - 1].tag = "NN"


def _end_terms_at_numerals(tokens: list[Token]) -> None:
    for index, token in enumerate(tokens[1:-1], 1):
        before = tokens[index - 1]
        if not (_NUMERAL.fullmatch(token.text) and (before.term or before.tag == "NUMERAL")):
            continue
        start = index - 1
        while start > 0 and tokens[start].term == "I":
            start -= 1
        token.tag, token.term = "NUMERAL", ""
        if before.term:
            _claim_name(tokens, start, index)
        joins = tokens[index + 1].text in (",", "and") and index + 2 < len(tokens)
        if joins and _NUMERAL.fullmatch(tokens[index + 2].text):
            tokens[index + 1].tag = "NUMERAL"


def _term_after(tokens: list[Token], article: int) -> int:
    stop = article + 1
    while stop < len(tokens) and tokens[stop].term == ("I" if stop > article + 1 else "B"):
        stop += 1
    return stop


def _closed_names(tokens: list[Token]) -> Iterator[tuple[str, ...]]:
    """Terms whose end is beyond doubt."""
    for index, token in enumerate(tokens):
        stop = _term_after(tokens, index)
        if token.text.lower() in _ARTICLES and index + 1 < stop < len(tokens):
            after = tokens[stop]
            if after.tag == "NUMERAL" or after.text in (",", ";", ".", "is", "are", "of"):
                yield tuple(word.text.lower() for word in tokens[index + 1 : stop])


def _follow_known_names(tokens: list[Token], known: Counter[tuple[str, ...]]) -> None:
    words = [token.text.lower() for token in tokens] + [""]
    for index in (i for i, word in enumerate(words) if word in _ARTICLES):
        first, stop = index + 1, _term_after(tokens, index)
        last = min(first + LONGEST_NAME, len(tokens))
        ends = [end for end in range(first + 1, last + 1) if known[tuple(words[first:end])]]
        if not ends or ends[-1] == stop:
            continue
        end = ends[-1]
        if end > stop and words[end] not in _ARTICLES and known[tuple(words[first:end])] > 1:
            _claim_name(tokens, first, end)
        elif end == stop - 1 and tokens[end].tag == "NNS" and words[stop] in _ARTICLES:
            tokens[end].tag, tokens[end].term = "VBZ", ""  # "the spring urges the"
