"""Plants an antecedent error in a sound claim, of the kinds that people make."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from lemminflect import getInflection

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.customs import custom
from wherein.checks.antecedents.mentions import Mention, Number
from wherein.checks.antecedents.outcome import Basis, Resolution
from wherein.checks.antecedents.reading import Reading
from wherein.checks.antecedents.resolver import Resolved
from wherein.checks.antecedents.scope import Found, Scope
from wherein.checks.antecedents.spelling import root
from wherein.draft.nouns import singular

_CUSTOMARY = 0.2  # "the length" is no error, so such nouns are not planted


@dataclass(frozen=True)
class Planted:
    start: int  # what is replaced in the claim's text
    end: int
    words: str  # the error
    above: int | None = None  # the claims above, if the dependency was changed


@dataclass(frozen=True)
class Site:
    """A claim to plant an error in."""

    resolved: Resolved
    position: int
    chooser: Random

    @property
    def reading(self) -> Reading:
        return self.resolved.claim_set.readings[self.position]

    def scope(self, mention: Mention) -> Scope:
        above = self.resolved.ancestries[self.position].sometimes
        return Scope(self.resolved.claim_set, above, self.position, mention.opening)

    def is_new(self, word: str, mention: Mention) -> bool:
        return not self.scope(mention).places(root(word))

    def references(self) -> list[Resolution]:
        """The plain and sound ones, shuffled. A dependent claim's preamble is never among them."""
        sound = [
            each
            for each in self.resolved.resolutions[self.position]
            if each.outcome.basis is Basis.EXACT and _is_plain(each.reference)
        ]
        return self.chooser.sample(sound, len(sound))

    def introductions(self) -> list[Found]:
        """Those of the whole claim set, shuffled."""
        found = [
            Found(position, reading, mention)
            for position, reading in enumerate(self.resolved.claim_set.readings)
            for mention in reading.mentions
            if mention.determiner in ("a", "an") and mention.opening
        ]
        found = [f for f in found if _is_plain(f) and custom(f.mention.head).assumed < _CUSTOMARY]
        return self.chooser.sample(found, len(found))

    def replace(self, found: Found, name: str, determiner: str | None = None) -> Planted:
        determiner = found.mention.determiner if determiner is None else determiner
        return Planted(*self.reading.range_of(found.mention), f"{determiner} {name}".strip())


def _is_plain(found: Found) -> bool:
    mention = found.mention
    last = found.reading.tokens[mention.stop - 1]
    return len(mention.names) == 1 and not mention.count and last.is_noun and last.text.islower()


def _lost_introduction(site: Site) -> Planted | None:
    """ "A valve" becomes "the valve", or "said valve" where the claims say "said"."""
    for found in site.introductions():
        name = found.mention.names[0]
        if found.position == site.position and site.is_new(name[-1], found.mention):
            said = " said " in site.reading.text or site.chooser.random() < 0.1
            return site.replace(found, found.name, "said" if said else "the")
    return None


def _stranger(site: Site) -> Planted | None:
    """A reference names an element of another claim."""
    for reference in (each.reference for each in site.references()[:1]):
        for other in site.introductions():
            if site.is_new(other.mention.head, reference.mention):
                return site.replace(reference, other.name)
    return None


def _wrong_dependency(site: Site) -> Planted | None:
    """The claim skips the parent that introduces an element."""
    parents = site.resolved.ancestries[site.position].parents
    above = site.resolved.ancestries[parents[0]].always if len(parents) == 1 else 0
    references = site.references() if above else []
    for each in sorted(references, key=lambda each: each.reference.mention.opening):
        found = each.reference
        scope = Scope(site.resolved.claim_set, above, site.position, found.mention.opening)
        if not scope.places(root(found.mention.head)):
            return Planted(*site.reading.range_of(found.mention), found.words, above)
    return None


def _new_modifier(site: Site) -> Planted | None:
    for reference in (each.reference for each in site.references()[:1]):
        words = reference.name.split()
        for other in site.introductions():
            modifier = other.name.split()[0]
            if other.mention.modifiers and site.is_new(modifier, reference.mention):
                kept = words[1:] if len(words) > 1 and site.chooser.random() < 0.5 else words
                return site.replace(reference, " ".join([modifier, *kept]))
    return None


def _new_ordinal(site: Site) -> Planted | None:
    for reference in (each.reference for each in site.references()[:1]):
        earlier = site.scope(reference.mention).mentions(reference.mention.head)
        for ordinal in ("second", "third"):
            if all(ordinal not in found.mention.modifiers for found in earlier):
                words = [word for word in reference.name.split() if word not in grammar.ORDINALS]
                return site.replace(reference, " ".join([ordinal, *words]))
    return None


def _new_noun(site: Site) -> Planted | None:
    """ "The control device" becomes "the control element"."""
    for reference in [e.reference for e in site.references() if " " in e.reference.name][:1]:
        for other in site.introductions():
            if site.is_new(other.mention.head, reference.mention):
                return site.replace(
                    reference, f"{reference.name.rpartition(' ')[0]} {other.name.split()[-1]}"
                )
    return None


def _dropped_ordinal(site: Site) -> Planted | None:
    """ "The second arm" becomes "the arm", where there are two."""
    for reference in (each.reference for each in site.references()):
        ordinal, _, rest = reference.name.partition(" ")
        earlier = site.scope(reference.mention).mentions(reference.mention.head)
        numbered = [found.mention.modifiers & grammar.ORDINALS for found in earlier]
        one = reference.mention.number is Number.ONE
        if one and ordinal in grammar.ORDINALS and all(numbered) and len(set(numbered)) > 1:
            return site.replace(reference, rest)
    return None


def _other_number(site: Site) -> Planted | None:
    for reference in (each.reference for each in site.references()):
        mention = reference.mention
        earlier = site.scope(mention).mentions(mention.head)
        if mention.number is Number.EITHER or " each " in site.reading.text:
            continue
        if {(f.mention.number, f.mention.names) for f in earlier} == {
            (mention.number, mention.names)
        }:
            *modifiers, noun = reference.name.split()
            one = mention.number is Number.ONE
            other = getInflection(noun, "NNS")[0] if one else singular(noun)
            return site.replace(reference, " ".join([*modifiers, other])) if other != noun else None
    return None


def _bare_noun(site: Site) -> Planted | None:
    for each in site.references():
        counted = each.outcome.candidates[0].mention.determiner in ("a", "an")
        if counted and each.reference.reading.before(each.reference.mention, 1)[0] != "each":
            return site.replace(each.reference, each.reference.name, "")
    return None


def _pronoun(site: Site) -> Planted | None:
    for reference in (each.reference for each in site.references()):
        if reference.mention.number is Number.ONE:
            return site.replace(reference, "it", "")
    return None


# Each with how often it is tried.
CORRUPTIONS: dict[Callable[[Site], Planted | None], int] = {
    _lost_introduction: 6,
    _stranger: 3,
    _wrong_dependency: 10,
    _new_modifier: 4,
    _new_ordinal: 1,
    _new_noun: 2,
    _dropped_ordinal: 8,
    _other_number: 2,
    _bare_noun: 2,
    _pronoun: 1,
}


def corrupt(site: Site) -> tuple[str, Planted] | None:
    """The kind of error, and the error."""
    kinds = site.chooser.choices(list(CORRUPTIONS), list(CORRUPTIONS.values()), k=3)
    for kind in kinds:
        if planted := kind(site):
            return kind.__name__.strip("_").replace("_", " "), planted
    return None
