"""Sentences for a flowchart's own blocks and branches."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wherein.draft.lexicon import can_be
from wherein.draft.nouns import is_plural
from wherein.draft.words import tag_words
from wherein.drawings.model import Relation, Step
from wherein.writing.composer.claim_phrases import tidy
from wherein.writing.composer.clauses import has_main_verb, with_main_verbs
from wherein.writing.composer.english import (
    base_form,
    gerund,
    indefinite_article,
    is_base_verb,
    is_mass_noun,
    present_form,
)
from wherein.writing.composer.lettering import as_in_prose
from wherein.writing.composer.noun_phrases import head_of, is_plural_subject
from wherein.writing.composer.phrases import (
    ARTICLES,
    ASIDE,
    JOINERS,
    MAIN,
    NUMERAL,
    Phrase,
    Token,
    at,
    phrase,
    term_ranges,
    trimmed,
)
from wherein.writing.composer.stems import including

_AUXILIARIES = frozenset("is are was were has have can should will does do".split())
_TERMINALS = {"start": "begin", "begin": "begin", "end": "end", "stop": "end", "done": "end"}
_COMPARISONS = {">": "is greater than", "<": "is less than", "=": "is equal to"}
_RELATIONS = frozenset("above below within over under been in on at greater less equal".split())
_YES, _NO = ("yes", "y", "true"), ("no", "n", "false")


def at_block(numeral: str) -> Phrase:
    return [*phrase("at block"), Token(numeral, NUMERAL), *phrase(",")]


def block_sentence(step: Step, method: Phrase) -> Phrase:
    """What a block says, for a block that no claim recites."""
    words = _lettering(step.text)
    if words.lower() in _TERMINALS:
        verb = Token(present_form(_TERMINALS[words.lower()], plural=False), MAIN)
        return [*method, verb, *at_block(step.numeral)[:-1]]
    start = [*at_block(step.numeral), *including(method).next()]
    if condition := _condition(step):
        return [*start, *phrase("determining whether"), *condition]
    if words.split(" ")[0] in ARTICLES and has_main_verb(clause := _parsed("wherein", words)):
        return [*at_block(step.numeral), *with_main_verbs(clause)]
    if action := _action(words):
        return [*start, *action]
    # Words that cannot be parsed are quoted rather than guessed at.
    kind = "the decision" if step.decision else "the operation"
    return [*start, *phrase(kind), Token(f"“{' '.join(step.text.split())}”", ASIDE)]


def branch_sentences(
    step: Step, branches: Sequence[Relation], method: Phrase, order: Sequence[str]
) -> Iterator[Phrase]:
    """Where the method goes from a block, unless it simply goes on to the next."""
    here = order.index(step.numeral)
    for branch in sorted(branches, key=lambda branch: branch.label.lower() in _NO):
        there = order.index(branch.target)
        if len(branches) == 1 and there == here + 1 and not branch.label:
            continue
        verb = Token("returns" if there <= here else "proceeds", MAIN)
        goes = [*method, verb, *phrase("to block"), Token(branch.target, NUMERAL)]
        yield [*_when(step, branch.label.strip()), *goes]


def _when(step: Step, label: str) -> Phrase:
    if not label:
        return [*phrase("from block"), *at_block(step.numeral)[2:]]
    # The block's own sentence has introduced whatever the condition names.
    condition = [t.retagged("BARE") if t.lower in ("a", "an") else t for t in _condition(step)]
    if label.lower() in _YES and condition:
        return [*phrase("if"), *condition, *at_block(step.numeral)]
    if label.lower() in _NO and (denied := _negated(condition)):
        return [*phrase("if"), *denied, *at_block(step.numeral)]
    result = [*phrase("if the result"), *at_block(step.numeral)[:-1], Token("is")]
    return [*result, Token(f"“{label}”", ASIDE), *phrase(",")]


def _negated(condition: Phrase) -> Phrase:
    """Only a single plain test can be denied by adding "not"."""
    verb = next((i for i, token in enumerate(condition) if token.tag == "AUX"), None)
    if verb is None or any(t.lower in JOINERS | {"not", "no", "any", "all"} for t in condition):
        return []
    return [*condition[: verb + 1], Token("not"), *condition[verb + 1 :]]


def _lettering(text: str) -> str:
    words = " ".join(text.split()).rstrip("?. ")
    if all(word[0].isupper() for word in words.split() if len(word) > 3):
        return as_in_prose(words)
    return words[0].lower() + words[1:] if words[1:2].islower() else words


def _action(words: str) -> Phrase:
    """ "receive moisture reading" as "receiving a moisture reading"."""
    pieces = words.split()
    verb = next((i for i, piece in enumerate(pieces) if not piece.endswith("ly")), 0)
    if not pieces or not can_be(pieces[verb].lower(), "verb"):
        return []
    after = "".join(pieces[verb + 1 : verb + 2])
    is_manner = after.endswith("ing") and can_be(pieces[verb].lower(), "adj")  # "dry etching"
    if not (pieces[verb].endswith("ing") or is_manner):
        if not (is_base_verb(pieces[verb]) or pieces[verb].endswith("s")):
            return []
        pieces[verb] = gerund(base_form(pieces[verb]))
    for index in range(verb + 1, len(pieces) - 1):
        following = pieces[index + 2 : index + 3]
        is_verb = index == verb + 1 or following in (["a"], ["an"], ["the"])
        in_infinitive = "to" in pieces[:index] and any(
            map(is_base_verb, pieces[pieces.index("to") + 1 :][:1])
        )
        if (
            pieces[index] in JOINERS
            and is_base_verb(pieces[index + 1])
            and is_verb
            and not in_infinitive
        ):
            pieces[index + 1] = gerund(pieces[index + 1])
    tokens = _parsed("comprising", " ".join(pieces))
    if at(tokens, verb).term:  # without an article, "opening valve" reads as one term
        tokens[verb] = tokens[verb].retagged("VBG")
        if at(tokens, verb + 1).term:
            tokens[verb + 1] = replace(tokens[verb + 1], term="B")
    return _with_articles(tokens)


def _parsed(context: str, words: str) -> Phrase:
    """The tagger knows claims, so the words are put where they would stand in one."""
    return trimmed(tidy(tag_words(f"The method of claim 1, {context} {words}.")[7:-1]))


def _with_articles(tokens: Phrase) -> Phrase:
    """Blocks are lettered without articles. The narrator turns "the" into "a" where it is new."""
    result = list(tokens)
    for first, stop in reversed(list(term_ranges(tokens))):
        before, noun = at(tokens, first - 1), tokens[stop - 1]
        is_bare = not first or (
            before.tag in ("VBG", "IN", "TO", "AUX") and before.lower not in ("per", "as", "of")
        )
        idiom = noun.lower in ("response", "accordance", "respect", "order", "parallel", "time")
        if is_bare and not (
            idiom or is_plural(noun.text) or is_mass_noun(noun.text) or noun.tag == ASIDE
        ):
            result.insert(first, Token(indefinite_article(tokens[first].text), "BARE"))
    return result


def _condition(step: Step) -> Phrase:
    """ "Is the reading low?" as "the reading is low". Empty if the block asks nothing clear."""
    words = _lettering(step.text)
    if not (step.decision or step.text.strip().endswith("?")) or not words:
        return []
    first, _, rest = words.partition(" ")
    if first.lower() in _AUXILIARIES:
        return _statement(first.lower(), rest)
    if asked := re.match(r"(?:determine|check|decide) (?:whether|if) (.+)", words, re.I):
        tokens = _with_articles(_parsed("wherein", asked[1]))
        return [t.retagged("AUX") if t.lower in ("is", "are") else t for t in tokens]
    if compared := re.fullmatch(r"([^<>=]+?) ?([<>=]) ?([^<>=]+)", words):
        return _statement("is", f"{compared[1]} {_COMPARISONS[compared[2]][3:]} {compared[3]}")
    return _statement("", words)


def _statement(auxiliary: str, words: str) -> Phrase:
    """Put the verb back after the subject, whose end is the first word that is not a noun's."""
    pieces = words.split()
    if auxiliary in ("is", "are") and pieces[:1] == ["there"]:
        return [
            Token("there"),
            Token(auxiliary, "AUX"),
            *_parsed("comprising", " ".join(pieces[1:])),
        ]
    cut = _predicate_start(pieces, wants_verb=auxiliary in ("does", "do", "can", "should", "will"))
    if not cut:
        return []
    subject = _with_articles(_parsed("comprising", " ".join(pieces[:cut])))
    if head_of(subject) is None:
        return []
    plural = is_plural_subject(subject)
    rest = _with_articles(
        _parsed("wherein it is", " ".join(pieces[cut:]))[2:] or phrase(pieces[cut])
    )
    if auxiliary in ("does", "do"):
        return [*subject, Token(present_form(pieces[cut], plural)), *rest[1:]]
    return [*subject, Token(auxiliary or present_form("be", plural), "AUX"), *rest]


def _predicate_start(pieces: list[str], wants_verb: bool) -> int:
    first = 2 if pieces[:1] in (["a"], ["an"], ["the"]) else 1
    for index in range(first, len(pieces)):
        word, is_last = pieces[index].lower(), index == len(pieces) - 1
        if pieces[index - 1] in ("of", "the", "a", "an"):
            continue
        if wants_verb:
            takes_object = pieces[index + 1 : index + 2] in (["a"], ["an"], ["the"])
            if is_base_verb(word) and (takes_object or not can_be(word, "noun")):
                return index
        elif word in _RELATIONS or (is_last and (word.endswith("ed") or can_be(word, "adj"))):
            return index
    return 0
