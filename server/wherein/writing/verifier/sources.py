"""What a paragraph must say and what it may say, read once for all its candidates."""

import re
from collections.abc import Sequence

from wherein.draft.figures import find_figures
from wherein.draft.mentions import find_numerals
from wherein.draft.model import Component
from wherein.draft.numerals import numeral_key
from wherein.draft.paragraphs import plain
from wherein.draft.tokens import token_ranges
from wherein.writing.composer.narrator import Sentence
from wherein.writing.paragraph import ParagraphRequest
from wherein.writing.verifier.facts import Facts
from wherein.writing.verifier.grammar import runs
from wherein.writing.verifier.names import Names
from wherein.writing.verifier.numerals import NumeralFinder, Numerals
from wherein.writing.verifier.phrases import Term
from wherein.writing.verifier.statement import CLAIM_REFERENCE, Statement, read_statement
from wherein.writing.verifier.tokens import name_keys, spelling

_NUMBER_IN_PLACE = re.compile(r"(?=(\w+) (\w*\d\w*)\b ?(\w*))")


class Sources:
    """The previous paragraph lends its numerals and nothing else: no words in it, whatever they
    ask of a model, become something that this paragraph may say.
    """

    def __init__(self, request: ParagraphRequest, composed: Sequence[Sentence] = ()) -> None:
        self.figure = request.figure.upper()
        claims = [_tidy(text) for text in (request.feature, request.claim, request.parent_claim)]
        brief, told = _tidy(request.brief), [sentence.text for sentence in composed]
        parts, lent = request.components, _carried_over(request)
        spellings = {s.text[start:end] for s in composed for start, end in s.numerals}
        spellings |= {part.numeral for part in (*parts, *lent)}
        self._finder, self._known = NumeralFinder(spellings), set(map(numeral_key, spellings))
        self._spellings = {_spelling(part.name) for part in parts if part.name}
        names = " ; ".join(part.name or "" for part in parts)
        values = CLAIM_REFERENCE.sub(" ", " ; ".join([*claims, names]))
        self._values = {
            pair
            for before, number, after in _NUMBER_IN_PLACE.findall(values)
            for pair in ((before, number), (number, after))
        }
        feature, *context = (self._read_claim(text) for text in claims)
        shown, *written = (self._read_prose(text) for text in (brief, *told))
        for term in shown.terms:  # "FIG. 1 shows a pump" is no second pump
            term.article = "the"
        self.required = written or [feature]
        self.statements = [feature, *context, shown, *written]
        terms = [term for statement in self.statements for term in statement.terms]
        self._values |= {(token.text, "") for term in terms for token in term.tokens}
        self._spellings |= {
            _spelling(statement.text[term.tokens[0].start : term.tokens[-1].end])
            for statement in self.required
            for term in statement.terms
            if not term.is_measure and term.tokens[0].text.isalpha()
        }
        self.names = Names(terms, [term for each in written for term in each.terms], parts, lent)
        self.facts = Facts(self.statements, self.names, likely_only=True)
        self.shown = Facts([feature, shown, *written], self.names, likely_only=True)
        self.runs = runs([feature]) | runs(context) | runs(written)
        self.figures = {f for text in (brief, *told) for m in find_figures(text) for f in m.figures}
        self.characters = frozenset("".join([*claims, brief, *told, names, *spellings]))
        self.is_optional = any(CLAIM_REFERENCE.search(text) for text in claims[:2])

    def _read_claim(self, text: str) -> Statement:
        bare, _ = self._finder.take(text, lambda found: bool(found["bracket"]))
        return read_statement(bare, self.figure, self._spellings)

    def _read_prose(self, text: str) -> Statement:
        bare, numerals = self._finder.take(text, lambda f: self._is_known(f) and self._may_label(f))
        return read_statement(bare, self.figure, self._spellings, numerals)

    def read(self, sentence: str, topic: Term | None) -> tuple[Statement, Numerals]:
        """A model's sentence, and whatever it wrote as numerals."""
        bare, numerals = self._finder.take(sentence, self._may_label)
        return read_statement(bare, self.figure, self._spellings, numerals, topic), numerals

    def _is_known(self, found: re.Match[str]) -> bool:
        return numeral_key(found["numeral"]) in self._known

    def _may_label(self, found: re.Match[str]) -> bool:
        """False for a number that stands where the claims have it: "pH 7", "holds 64 entries"."""
        number, text = found["numeral"], found.string
        before = re.findall(r"\w+", text[max(found.start() - 40, 0) : found.start()])[-1:]
        after = re.findall(r"^ (\w+)", text[found.end() : found.end() + 40])
        pairs = [*((word, number) for word in before), *((number, word) for word in after)]
        if not self._is_known(found):
            pairs.append((number, ""))
        return not any(pair in self._values for pair in pairs)


def _tidy(text: str) -> str:
    return re.sub(r"^\d+\s*[.)]\s+", "", " ".join(plain(text).split()))


def _spelling(name: str) -> str:
    return spelling([name[start:end] for start, end in token_ranges(name)] or [""])


def _carried_over(request: ParagraphRequest) -> list[Component]:
    """The previous paragraph's parts, but for any whose name or numeral the figure has."""
    taken = {numeral_key(part.numeral) for part in request.components}
    heads = {name_keys(part.name or "")[-1:] for part in request.components}
    return [
        Component(found.numeral, found.name)
        for found in find_numerals(plain(request.previous_paragraph))
        if numeral_key(found.numeral) not in taken and name_keys(found.name)[-1:] not in heads
    ]
