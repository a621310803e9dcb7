"""References that put earlier words together in a new way: "the filtered signal"."""

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.mentions import Mention, mention_of
from wherein.checks.antecedents.names import Name
from wherein.checks.antecedents.outcome import Basis, Outcome
from wherein.checks.antecedents.scope import Found, Place, Scope
from wherein.checks.antecedents.spelling import root

_NEAR = 8  # tokens
_STEP_NOUNS = grammar.words("step act operation process stage")
_RESULT_NOUNS = grammar.words("result output product outcome")


def explain_modifiers(name: Name, closest: Found, added: tuple[str, ...], scope: Scope) -> Outcome:
    """A new modifier is sound if the claims have already said that of the element."""
    heads = scope.places(root(name[-1]))
    unexplained = tuple(stem for stem in added if not _said_of(stem, heads, scope))
    if not unexplained:
        return Outcome(Basis.DESCRIBED, (closest,))
    familiar = all(scope.places(root(stem)) for stem in unexplained)
    return Outcome(Basis.MODIFIER, (closest,), unexplained, familiar)


def _said_of(modifier: str, heads: list[Place], scope: Scope) -> bool:
    if modifier.endswith("ly"):
        return True
    places = scope.places(root(modifier))
    if modifier in grammar.ORDINALS:  # "a first of the pins"
        places = [p for p in places if p.reading.tokens[p.token + 1].lower in ("of", "one")]
    elif modifier.endswith(("ed", "ing")) and any(map(_is_verb, places)):
        return True
    places = [place for place in places if not _names_another(place, heads[0])] if heads else []
    return any(
        place.position == head.position and abs(place.token - head.token) <= _NEAR
        for place in places
        for head in heads
    )


def _names_another(place: Place, head: Place) -> bool:
    """Whether the word is a modifier in the name of some other element."""
    tokens, last = place.reading.tokens, place.token
    while tokens[last + 1].term == "I":
        last += 1
    return last > place.token and tokens[last].root != head.reading.tokens[head.token].root


def _is_verb(place: Place) -> bool:
    return place.reading.tokens[place.token].tag.startswith("VB")


def from_earlier_words(name: Name, reference: Mention, scope: Scope) -> Outcome | None:
    """Basis in words that were not read as the end of a term."""
    places = scope.places(root(name[-1]))
    verbatim = [place for place in places if _spells(name, place)]
    for place in verbatim:
        if _may_end_a_term(place):
            return Outcome(Basis.EXACT, (_found_at(place, len(name)),))
    if step := _step(name, reference, places, scope):
        return Outcome(Basis.STEP, (_found_at(step, 1),))
    if verbatim:
        return Outcome(Basis.IN_NAME, (_enclosing(verbatim[0], len(name)),))
    return None


def _spells(name: Name, place: Place) -> bool:
    """Whether the name ends here, perhaps with more modifiers, and is not itself a reference."""
    tokens, first = place.reading.tokens, place.token
    if tokens[first].stem != name[-1]:
        return False
    wanted = [stem for stem in name[:-1] if stem not in grammar.SELECTORS]
    while first > 0 and place.token - first < len(name) + 3:
        if tokens[first - 1].lower in grammar.DETERMINERS:
            break
        if wanted and tokens[first - 1].stem == wanted[-1]:
            wanted.pop()
        elif not wanted and not tokens[first - 1].term:
            break
        first -= 1
    return not wanted and tokens[first - 1].lower not in grammar.DEFINITE


def _may_end_a_term(place: Place) -> bool:
    """The tagger may have run on into a verb, as in "a spring urges" or "a tab extending"."""
    following = place.reading.tokens[place.token + 1]
    if following.start == place.reading.tokens[place.token].start:
        return False
    return following.term != "I" or not following.is_noun or following.lower.endswith("ing")


def _step(name: Name, reference: Mention, places: list[Place], scope: Scope) -> Place | None:
    """The verb behind "the annealing", "the comparison" or "the heating step"."""
    if name[-1] in _STEP_NOUNS | _RESULT_NOUNS and len(name) > 1:
        places = [place for stem in name[:-1] for place in scope.places(root(stem))]
        return next((place for place in places if not _in_reference(place)), None)
    if grammar.ORDINALS.intersection(name):
        return None
    head = name[-1]
    agent = head.endswith(("er", "or"))  # "sensing" does not introduce a sensor
    if agent or not all(scope.places(root(m)) or m.endswith(("al", "ly")) for m in name[:-1]):
        return None
    return next((place for place in places if _is_verb(place) or _is_adjective(place, head)), None)


def _is_adjective(place: Place, head: str) -> bool:
    token = place.reading.tokens[place.token]
    return token.stem != head and not token.is_noun and not token.term


def _in_reference(place: Place) -> bool:
    return place.reading.tokens[place.token - 1].lower in grammar.DEFINITE


def _found_at(place: Place, length: int) -> Found:
    first, stop = max(place.token + 1 - length, 0), place.token + 1
    mention = mention_of(place.reading.tokens, first, first, stop, "", "")
    return Found(place.position, place.reading, mention)


def _enclosing(place: Place, length: int) -> Found:
    mention = place.reading.mention_at(place.token)
    return Found(place.position, place.reading, mention) if mention else _found_at(place, length)
