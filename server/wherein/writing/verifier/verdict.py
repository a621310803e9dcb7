"""Repair what is mechanical, take out a sentence that is wrong, and mark the words left over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum

from wherein.draft.figures import figures_named
from wherein.writing.composer.narrator import Sentence
from wherein.writing.style import HouseStyle
from wherein.writing.verifier.additions import Additions, additions_in
from wherein.writing.verifier.grammar import is_broken, loops
from wherein.writing.verifier.limitations import lost_limitations
from wherein.writing.verifier.numerals import Numerals, Range, keys_of, put_back
from wherein.writing.verifier.phrases import Term
from wherein.writing.verifier.sources import Sources
from wherein.writing.verifier.statement import HEDGE, Statement
from wherein.writing.verifier.tidying import sentences_of, tidied
from wherein.writing.verifier.tokens import Role

LONGEST_CANDIDATE = 8000  # characters
MOST_ADDED_WORDS = 4  # in a sentence, unless the model is asked to elaborate

_ORDINARY = re.compile(r"[A-Za-z0-9 .,;:()/%'\"‘’“”–—-]")
_CLAIMS = re.compile(r"(?i)\bclaims? \d|\bclaimed\b|^(?:the|this) (?:present )?invention\b")
_LEAD = re.compile(r"[A-Z][a-z ]+ FIG\. \w+, ")
_HEDGED = re.compile(rf"(?i)\b(?:may|can|optionally|{HEDGE})\b")


class Fault(StrEnum):
    CHARACTER = "held a character that no input holds"
    FIGURE = "named another figure"
    LEGALESE = "spoke of the claims or the invention"
    BROKEN = "was broken"
    LOOP = "repeated itself"
    NUMBER = "gave a number that the inputs do not give there"
    NEGATION = "denied something that the inputs do not deny"
    RELATION = "related parts in a way that the inputs do not"
    INVENTION = "said too much that the inputs do not say"


@dataclass(frozen=True)
class Checked:
    sentence: Sentence
    added: tuple[Range, ...]


@dataclass
class Verdict:
    sentences: list[Checked] = field(default_factory=list)
    repairs: list[str] = field(default_factory=list)  # for the attorney, a line each
    faults: list[Fault] = field(default_factory=list)  # of the sentences that were taken out
    lost: list[str] = field(default_factory=list)  # limitations

    @property
    def passed(self) -> bool:
        return bool(self.sentences) and not self.lost


def verify(text: str, sources: Sources, style: HouseStyle, elaborate: bool = False) -> Verdict:
    verdict = _verify(text, sources, style, elaborate)
    sentences = [checked.sentence.text for checked in verdict.sentences]
    if not (verdict.passed and sources.is_optional) or any(map(_HEDGED.search, sentences)):
        return verdict
    # A dependent claim's feature, told as a plain fact, could be read into the broader claim.
    again = _verify(_as_option(sentences, style), sources, style, elaborate)
    return replace(again, repairs=[*verdict.repairs, "Made it optional."], faults=verdict.faults)


def _verify(text: str, sources: Sources, style: HouseStyle, elaborate: bool) -> Verdict:
    verdict = Verdict()
    kept: list[Statement] = []
    seen: set[tuple[str, ...]] = set()
    topic: Term | None = None
    for sentence in sentences_of(text[:LONGEST_CANDIDATE]):
        repairs: list[str] = []
        sentence = tidied(sentence, style, repairs.append)
        statement, written = sources.read(sentence, topic)
        additions = additions_in(statement, sources)
        gist = tuple(token.key for token in statement.tokens if token.key not in ("", "a", "the"))
        gist += tuple(numeral for listed in written.values() for numeral in listed)
        faults = [*_faults_of_form(sentence, statement, sources), *[Fault.LOOP] * (gist in seen)]
        if fault := next(iter([*faults, *_faults_of_fact(additions, elaborate)]), None):
            verdict.faults.append(fault)
            verdict.repairs.append(f"Took out a sentence that {fault}.")
            topic = None  # so that "it" cannot come to mean something else
            continue
        numerals = _right_numerals(statement, sources, additions)
        verdict.repairs += [*repairs, *_numeral_repairs(statement.text, written, numerals)]
        final, places, added = put_back(statement.text, numerals, additions.ranges(statement))
        verdict.sentences.append(Checked(Sentence(final, "model", tuple(places)), tuple(added)))
        kept.append(statement)
        seen.add(gist)
        topic = statement.topic
    verdict.lost = list(dict.fromkeys(lost_limitations(sources, kept)))
    verdict.repairs = list(dict.fromkeys(verdict.repairs))
    return verdict


def _faults_of_form(sentence: str, statement: Statement, sources: Sources) -> Iterator[Fault]:
    # Such as a look-alike digit, or a mark that hides text or turns it round.
    if not set(_ORDINARY.sub("", sentence)) <= sources.characters:
        yield Fault.CHARACTER
    figures = set(figures_named(sentence))
    if figures - {sources.figure} - (sources.figures if sources.figure in figures else set()):
        yield Fault.FIGURE
    if _CLAIMS.search(sentence):
        yield Fault.LEGALESE
    if is_broken(sentence, statement):
        yield Fault.BROKEN
    if loops(statement, sources.runs):
        yield Fault.LOOP


def _faults_of_fact(additions: Additions, elaborate: bool) -> Iterator[Fault]:
    added = additions.tokens
    if additions.relates_parts and not elaborate:
        yield Fault.RELATION
    # A marked number could still be read as a numeral, or be trusted as the inventor's value.
    if any(token.role is Role.NUMBER or re.search(r"\d", token.key) for token in added):
        yield Fault.NUMBER
    if additions.denies:
        yield Fault.NEGATION
    words = {token.start for token in added if token.key and token.role is not Role.PREPOSITION}
    if not elaborate and (len(words) > MOST_ADDED_WORDS or not additions.supported):
        yield Fault.INVENTION


def _right_numerals(statement: Statement, sources: Sources, additions: Additions) -> Numerals:
    def right(term: Term) -> tuple[str, ...]:
        is_possessive = statement.text[term.end :].startswith(("'", "’"))
        if term.is_pronoun or term.is_measure or is_possessive or term in additions.altered:
            return ()
        listed = sources.names.numerals(term, term in additions.listed)
        # Where the claims do not show which part is meant, it may be another of the same name.
        is_doubtful = additions.tokens or (term.is_plural and len(term.numerals) > 1)
        is_changed = term.numerals and keys_of(listed) != keys_of(term.numerals)
        return () if is_doubtful and is_changed else listed

    numerals: Numerals = {}
    for term in statement.terms:
        each = [right(one) for one in term.fellows or [term]]
        if all(each) and (len(each) == 1 or all(len(listed) == 1 for listed in each)):
            numerals[term.end] = tuple(numeral for listed in each for numeral in listed)
    for term in statement.terms:
        term.numerals = numerals.get(term.end, ())
    return numerals


def _numeral_repairs(bare: str, written: Numerals, right: Numerals) -> Iterator[str]:
    for place in sorted({*written, *right}):
        was, now = ", ".join(written.get(place, ())), ", ".join(right.get(place, ()))
        word = bare[:place].split()[-1]
        if was and not now:
            yield f"Took {was} off “{word}”."
        elif was != now:
            yield f"Numbered “{word}” {now}{f', not {was}' if was else ''}."


def _as_option(sentences: list[str], style: HouseStyle) -> str:
    first = next((i for i, text in enumerate(sentences) if not text.startswith("FIG")), 0)
    text, opener = sentences[first], f"in some {style.noun}s, "
    if lead := _LEAD.match(text):
        text = lead[0] + opener + text[lead.end() :]
    else:
        text = opener + (text if text[1:2].isupper() else text[0].lower() + text[1:])
    return " ".join([*sentences[:first], text, *sentences[first + 1 :]])
