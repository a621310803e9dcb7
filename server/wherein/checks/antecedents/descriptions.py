"""Modifiers that are new to a name, but only repeat what the claims have said of the element."""

from collections.abc import Sequence

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.mentions import Mention
from wherein.checks.antecedents.scope import Found, Place, Scope
from wherein.checks.antecedents.spelling import root
from wherein.draft.lexicon import can_be

_NEAR = 8  # tokens between an element and a word that describes it
_OBJECT_REACH = 20  # tokens between a verb and what it acts on
_OWNER_REACH = 60  # tokens between an element and the parts that it is said to have


def not_done_to(added: Sequence[str], head: str, scope: Scope) -> tuple[str, ...]:
    """Without adverbs, and without "filtered" if the claims speak of filtering such a thing."""
    rest = (stem for stem in added if not (stem.endswith("ly") and not can_be(stem, "noun")))
    return tuple(stem for stem in rest if not _done_to(stem, head, scope))


def not_said_of(added: Sequence[str], element: Found, scope: Scope) -> tuple[str, ...]:
    """Without the name of the element's owner, and without words that stand beside it."""
    owner = max((_owner_words(stem, element, scope) for stem in added), key=len, default=set())
    return tuple(s for s in added if s not in owner and not _said_of(s, element, scope))


def is_participle(stem: str) -> bool:
    return can_be(stem, "verb") and (stem.endswith(("ed", "ing")) or not can_be(stem, "noun"))


def _done_to(modifier: str, head: str, scope: Scope) -> bool:
    if not (modifier.endswith("ed") or is_participle(modifier)):
        return False
    places = [p for p in scope.places(root(modifier)) if p.is_verb and not p.in_reference]
    if modifier.endswith("ing"):  # "a data-processing system" does not process a circuit
        places = [place for place in places if not place.reading.tokens[place.token].term]
    return _near(places, head, scope, _OBJECT_REACH)


def _owner_words(stem: str, part: Found, scope: Scope) -> set[str]:
    """After "a shaft having a lumen" or "a lumen of the shaft" it is "the shaft lumen"."""
    for owner in scope.mentions(stem):
        if owner.position == part.position and _owns(owner.mention, part):
            return {stem, *owner.mention.modifiers}
    return set()


def _owns(owner: Mention, part: Found) -> bool:
    tokens, mention = part.reading.tokens, part.mention
    if owner.opening == mention.stop + 1:
        return tokens[mention.stop].lower in ("of", "in", "on", "for", "from")
    if not 0 <= mention.opening - owner.stop <= _OWNER_REACH:
        return False
    return any(t.lower in grammar.POSSESSION for t in tokens[owner.stop : owner.stop + 4])


def _said_of(modifier: str, element: Found, scope: Scope) -> bool:
    head = element.mention.head
    places = [place for place in scope.places(root(modifier)) if not _in_name_of(place, head)]
    if modifier in grammar.ORDINALS:  # "a first of the pins"
        places = [place for place in places if place.following.lower in ("of", "one")]
    return _near([place for place in places if _stands_alone(place)], head, scope, _NEAR)


def _near(places: Sequence[Place], head: str, scope: Scope, reach: int) -> bool:
    heads = scope.places(root(head)) if places else []
    return any(
        place.position == other.position and 0 < abs(place.token - other.token) <= reach
        for place in places
        for other in heads
    )


def _in_name_of(place: Place, head: str) -> bool:
    """An earlier use of the same doubtful name proves nothing, nor does another such element."""
    mention = place.reading.mention_at(place.token)
    return bool(mention and mention.head == head)


def _stands_alone(place: Place) -> bool:
    """Not a word of another element's name, unless it is that of a quality or a material."""
    mention = place.reading.mention_at(place.token)
    if mention is None:
        return place.reading.tokens[place.token].tag != "RB"  # "distally" makes no end distal
    in_list = place.following.lower in grammar.CONJUNCTIONS  # "an entrance and an exit facet"
    last = place.token == mention.stop - 1
    predicate = place.reading.before(mention, 1)[0] in grammar.COPULAS
    return predicate or (last and not mention.definite and (in_list or not mention.determiner))
