"""Supplying the articles that claims leave out, as translated ones often do."""

import re

from wherein.draft.lexicon import word_set
from wherein.draft.nouns import is_plural
from wherein.writing.composer.english import indefinite_article, is_mass_noun
from wherein.writing.composer.numbering import ORDINALS, RELATIONAL, Numbering, is_idiom, name_of
from wherein.writing.composer.phrases import ASIDE, MAIN, Phrase, Token, at, term_ranges

# After "made of" or "type of", a noun is a material or a kind, and needs no article.
_BEFORE_A_KIND = word_set(
    """made formed composed consist consists consisting free type kind sort form piece amount
    volume layer sheet length concentration weight flow source beam plurality pair"""
)
_HOLDING = re.compile(r"(?:compris|includ|defin|hav)(?:es?|ing)|has|contains?|containing")


def with_missing_articles(tokens: Phrase, numbering: Numbering) -> Phrase:
    """ "of upper ring" becomes "of the upper ring", where the ring is surely a single thing."""
    result = list(tokens)
    for first, stop in reversed(list(term_ranges(tokens))):
        if not _is_bare(tokens, first, stop):
            continue
        name = name_of(tokens[first:stop])
        is_aspect = name[-1] in RELATIONAL and at(tokens, stop).lower == "of"
        is_countable = len(name) > 1 and (name[0] in ORDINALS or is_aspect)
        if is_countable or numbering.numerals(tokens, first, stop):
            is_new = _HOLDING.fullmatch(at(tokens, first - 1).lower)
            article = indefinite_article(tokens[first].text) if is_new else "the"
            result.insert(first, Token(article, "DT"))
    return result


def _is_bare(tokens: Phrase, first: int, stop: int) -> bool:
    before, noun = at(tokens, first - 1), tokens[stop - 1]
    if noun.tag != "NN" or is_plural(noun.text) or is_mass_noun(noun.text):
        return False
    if not name_of(tokens[first:stop]) or is_idiom(tokens, first, stop):
        return False
    if before.lower == "of" and at(tokens, first - 2).lower in _BEFORE_A_KIND:
        return False
    is_verb = before.tag in ("VBZ", "VBP", "VB", MAIN) or bool(_HOLDING.fullmatch(before.lower))
    is_preposition = before.tag == "IN" and before.lower not in ("per", "as", "than")
    after = at(tokens, stop)
    is_labelled = after.tag in ("CD", ASIDE, "POS")  # "step (a)"
    is_paired = after.tag == "CC" and bool(at(tokens, stop + 1).term)  # "pin and leaf"
    return (is_verb or is_preposition) and not (is_labelled or is_paired)
