"""A claim or a sentence, read in one way whoever wrote it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from wherein.draft.figures import find_figures
from wherein.draft.words import tag_words
from wherein.writing.verifier.parser import Parser
from wherein.writing.verifier.phrases import Term, phrases_of
from wherein.writing.verifier.relations import FIGURE, Relation
from wherein.writing.verifier.tokens import Role, Token, tokens_of

HEDGE = (
    r"(?:in|according to) (?:some|certain|various|such|other|another|one or more|at least one|one"
    r"|an|this|these|the(?: illustrated| depicted)?) (?:example |exemplary )?"
    r"(?:embodiment|example|implementation|aspect)s?\b|for example\b"
)
CLAIM_REFERENCE = re.compile(
    r"(?i),? (?:of|according to|in accordance with|(?:as )?(?:\w+ed |set forth )?(?:in|by)) "
    r"(?:any (?:one )?of )?"
    r"(?:claims? \d+(?:(?:,|,? or|,? and| to| through| ?[-–]) ?(?:claim )?\d+)*"
    r"|(?:any |the ){0,2}(?:preceding|previous) claims?) ?"
)
_OWN = "¤"  # stands for the paragraph's own figure
_FRAMES = re.compile(
    rf"""(?ix)(?:,\ )?\(?\b(?:
      (?:still\ |now\ |again\ )?(?:referring|turning|with\ (?:continued\ |further\ )?reference)
        (?:\ now|\ again|\ still)?\ to\ {_OWN}+
    | (?:and\ )?as\ (?:is\ |best\ |also\ |further\ )?(?:shown|illustrated|depicted|seen)
        (?:\ in\ {_OWN}+)?
    | such\ as\ (?:that|the\ one)\ (?:shown\ in|illustrated\ in|of)\ {_OWN}+
    | (?:in|of)\ {_OWN}+
    | (?-x:{HEDGE})
    | (?:in\ addition|in\ particular|specifically)(?=,)
    )\)?,?"""
)
_LETTER = r"(?:\(?(?:[a-z]|[ivx]{2,4})\)|[a-z]\.) "
_LIST_MARKER = re.compile(rf"(?:^|(?<=[;:,.] )|(?<=and )){_LETTER}")
_BEFORE_LETTER = re.compile(rf"[;:] (?:and |or )?{_LETTER}")


@dataclass(frozen=True)
class Statement:
    text: str  # without its numerals
    tokens: list[Token]
    terms: list[Term]
    relations: list[Relation]
    has_main_verb: bool
    topic: Term | None


def read_statement(
    text: str,
    figure: str,
    spellings: Collection[str] = (),
    numerals: Mapping[int, tuple[str, ...]] | None = None,
    topic: Term | None = None,
) -> Statement:
    """`numerals` were taken out of the text, and go by the place where they stood."""
    masked, figures = _masked(text, figure)
    tokens = [
        replace(token, role=Role.NAME, key=FIGURE, end=figures[token.start][0], begins=True)
        if token.start in figures
        else replace(token, is_lettered=bool(_BEFORE_LETTER.match(text, token.start)))
        for token in tokens_of(tag_words(masked), spellings)
    ]
    phrases = phrases_of(masked, tokens)
    terms = [each for p in phrases if p.term for each in p.term.fellows or [p.term]]
    preamble = preamble_end(text)
    for term in terms:
        written = (numerals or {}).get(term.end, ())
        is_shared_out = len(term.fellows) == len(written) > 1
        term.numerals = (written[term.fellows.index(term)],) if is_shared_out else written
        if term.start in figures and len(term.name) == 1:
            term.name, term.is_measure = (FIGURE, *figures[term.start][1]), True
        if term.end <= preamble:  # "A hinge as in claim 1" introduces no hinge
            term.article = "the"
    parser = Parser(phrases, topic)
    return Statement(text, tokens, terms, parser.relations, parser.has_main_verb, parser.topic)


def preamble_end(text: str) -> int:
    """Where a dependent claim stops naming its parent; 0 for any other text."""
    found = CLAIM_REFERENCE.search(text)
    return found.start() if found else 0


def _masked(text: str, own: str) -> tuple[str, dict[int, tuple[int, tuple[str, ...]]]]:
    """The text without the words that state nothing. Every other word keeps its place."""
    figures = {found.start: (found.end, found.figures) for found in find_figures(text)}
    for start, (end, numbers) in figures.items():
        text = text[:start] + (_OWN if numbers == (own,) else "§") * (end - start) + text[end:]
    for pattern in (_FRAMES, CLAIM_REFERENCE, _LIST_MARKER):
        text = pattern.sub(lambda found: " " * len(found[0]), text)
    for start, (end, _) in figures.items():
        if text[start] != " ":
            text = text[:start] + "FIG".ljust(end - start) + text[end:]
    return text, figures
