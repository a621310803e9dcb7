"""Modifiers that are new to a name, but only repeat what the claims have said of the element."""

from collections.abc import Sequence

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.mentions import Mention
from wherein.checks.antecedents.scope import Found, Place, Scope
from wherein.checks.antecedents.spelling import root

_NEAR = 8  # tokens between an element and a word that describes it
_OWNER_REACH = 60  # tokens between an element and the parts that it is said to have


def unexplained(added: Sequence[str], element: Found, scope: Scope) -> tuple[str, ...]:
    """Those of the added modifiers that the earlier words do not account for."""
    owner = max((_owner_words(stem, element, scope) for stem in added), key=len, default=set())
    rest = [stem for stem in added if stem not in owner and not stem.endswith("ly")]
    return tuple(stem for stem in rest if not _said_of(stem, element, scope))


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
    elif modifier.endswith(("ed", "ing")) and any(place.is_verb for place in places):
        return True  # "filtering a signal" ... "the filtered signal"
    places = [place for place in places if _stands_alone(place)]
    heads = scope.places(root(head)) if places else []
    return any(
        place.position == other.position and abs(place.token - other.token) <= _NEAR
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
        return True
    in_list = place.following.lower in grammar.CONJUNCTIONS  # "an entrance and an exit facet"
    last = place.token == mention.stop - 1
    predicate = place.reading.before(mention, 1)[0] in grammar.COPULAS
    return predicate or (last and not mention.definite and (in_list or not mention.determiner))
