"""A name's words where they stand earlier, though no term was found to end there."""

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.boundaries import is_postposed
from wherein.checks.antecedents.mentions import Number
from wherein.checks.antecedents.names import Name
from wherein.checks.antecedents.scope import Place, Scope
from wherein.checks.antecedents.spelling import root

_SKIPPED = 3  # modifiers that may stand between the name's own


def spelt_out(name: Name, scope: Scope) -> list[Place]:
    """The places where the name ends, other than in a reference."""
    places = scope.places(root(name[-1]))
    return [place for place in places if _spells(name, place) and not place.in_reference]


def _spells(name: Name, place: Place) -> bool:
    tokens = place.reading.tokens
    if tokens[place.token].stem != name[-1]:
        return False
    if len(name) == 1 and place.is_verb and not name[0].endswith("ing"):
        return False  # "To seal" introduces no seal.
    wanted = [stem for stem in name[:-1] if stem not in grammar.SELECTORS]
    for token in reversed(tokens[max(place.token - len(name) - _SKIPPED, 0) : place.token]):
        if not wanted or token.lower in grammar.DETERMINERS or token.tag == "IN":
            break
        if token.stem == wanted[-1]:
            wanted.pop()
    return not wanted


def may_end_a_term(place: Place) -> bool:
    """What follows may be no part of the name: "a tab extending", "a spring urges"."""
    tokens, following = place.reading.tokens, place.following
    if following.start == tokens[place.token].start:
        return False
    if following.term != "I" or following.lower in grammar.CONJUNCTIONS:
        return True
    mention = place.reading.mention_at(place.token)
    # No plural follows "a": "a spring urges", "a memory storing instructions".
    clash = bool(mention and mention.determiner in ("a", "an") and mention.number is Number.MANY)
    if tokens[place.token + 2].term == "I":
        return clash and following.lower.endswith("ing")
    if is_postposed(following, tokens[place.token + 2]):
        return True
    return clash or not following.is_noun or following.lower.endswith(("ing", "ed", "ingly"))
