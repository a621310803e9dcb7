"""Mending a claim's slips of grammar, where only one mending is possible."""

from wherein.draft.lexicon import is_known, word_set
from wherein.writing.composer.english import indefinite_article
from wherein.writing.composer.phrases import ASIDE, MAIN, Phrase, at, term_end

# Unlike "an oil" or "a code", these are never counted.
_UNCOUNTED = word_set("circuitry equipment firmware hardware information machinery software")
_NEVER_DOUBLED = word_set("an and are from is of or the to with")  # "a" may be a symbol


def without_slips(tokens: Phrase) -> Phrase:
    """ "an change", "a equipment" and "of of". A slip that might hide a lost word is left."""
    result: Phrase = []
    for index, token in enumerate(tokens):
        following = at(tokens, index + 1)
        is_doubled = token.text in _NEVER_DOUBLED and token.text == following.text
        if is_doubled and token.tag != ASIDE:
            continue
        if not _is_article(tokens, index):
            result.append(token)
        elif not _counts_the_uncounted(tokens, index):
            is_word = following.text.islower() and is_known(following.text)
            result.append(token.reworded(indefinite_article(following.text)) if is_word else token)
    return result


def _is_article(tokens: Phrase, index: int) -> bool:
    """Not the symbol in "where a is an integer" or "a length a along the axis"."""
    token, following = tokens[index], at(tokens, index + 1)
    is_indefinite = token.text in ("a", "an") and token.tag == "DT"
    return is_indefinite and following.term == "B" and not following.joined


def _counts_the_uncounted(tokens: Phrase, article: int) -> bool:
    stop = term_end(tokens, article + 1)
    after = at(tokens, stop)
    # In "an information processing unit" or "a hardware or software module", the name goes on.
    is_whole = after.tag in ("", "IN", "WDT", "WRB", "MD", "VBZ", MAIN)
    return tokens[stop - 1].text in _UNCOUNTED and is_whole
