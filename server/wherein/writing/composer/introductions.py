"""What the description has already introduced: "a pin 330" at first, and "the pin 330" after."""

from collections.abc import Iterable

from wherein.draft.nouns import is_plural, name_key
from wherein.writing.composer.english import indefinite_article, is_mass_noun
from wherein.writing.composer.numbering import RELATIONAL, Name, name_of
from wherein.writing.composer.phrases import Phrase, at, spelt

_DISTRIBUTES = frozenset("each every respective respectively corresponding per another".split())
# After these, "a" says what kind of thing something is.
_CLASSIFIES = frozenset("is are be being as not no without".split())
_COUNTS = ("plurality of", "pair of", "set of", "at least one", "one or more")


class Introductions:
    """`complete` says that `earlier` is all that the description has said, so the rest is new."""

    def __init__(
        self, earlier: str = "", numerals: Iterable[str] = (), complete: bool = False
    ) -> None:
        self._earlier = f" {name_key(earlier)} " if earlier else ""
        self._names: set[Name] = set()
        self._several: set[str] = set()
        self._complete = complete
        self.numerals = set(numerals)

    def articles(
        self, tokens: Phrase, first: int, stop: int, numerals: list[str], claimed: set[Name]
    ) -> tuple[int, str] | None:
        """Note a mention. If its article must change, give its index and the new word, if any."""
        name, plural = name_of(tokens[first:stop]), is_plural(tokens[stop - 1].text)
        known = bool(self.numerals & set(numerals)) if numerals else self._has_named(name)
        change = self._change(tokens, first, stop, numerals, known, name in claimed)
        self._names.add(name)
        self.numerals.update(numerals)
        self._several.update(numerals if plural else ())
        return change

    def _has_named(self, name: Name) -> bool:
        return name in self._names or f" {' '.join(name)} " in self._earlier

    def _change(
        self, tokens: Phrase, first: int, stop: int, numerals: list[str], known: bool, claimed: bool
    ) -> tuple[int, str] | None:
        count = next(
            (c for c in _COUNTS if spelt(tokens[max(first - 3, 0) : first]).endswith(c)), ""
        )
        index = first - len(count.split()) - 1
        article, noun = at(tokens, index).lower, tokens[stop - 1]
        if (
            at(tokens, index).tag == "BARE"
            and known
            and at(tokens, index - 1).lower not in _CLASSIFIES
        ):
            return index, "the"
        if article in ("a", "an") and numerals and known:
            one_of_several = not count and bool(self._several & set(numerals))
            distributes = any(token.lower in _DISTRIBUTES for token in tokens[:stop])
            if not (one_of_several or distributes or at(tokens, index - 1).lower in _CLASSIFIES):
                return index, "the"
        is_new = self._complete and not known and (claimed or numerals)
        if article != "the" or not is_new or self._has_named(name_of(tokens[first:stop])):
            return None
        is_partitive = at(tokens, index - 1).lower == "of" and not at(tokens, index - 2).term
        if is_partitive or (noun.lower in RELATIONAL and not claimed):
            return None
        if count.endswith(" of"):
            return index, "a"
        if count or is_plural(noun.text) or is_mass_noun(noun.text):
            return index, ""
        return index, indefinite_article(tokens[first].text)
