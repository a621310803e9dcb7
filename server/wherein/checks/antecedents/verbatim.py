"""A name's words where they stand earlier, though no term was found to end there."""

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.names import Name
from wherein.checks.antecedents.scope import Place, Scope
from wherein.checks.antecedents.spelling import root

_SKIPPED = 3  # modifiers that may stand between the name's own


def spelt_out(name: Name, scope: Scope) -> list[Place]:
    """The places where the name ends, other than in a reference."""
    places = scope.places(root(name[-1]))
    return [place for place in places if _spells(name, place) and not _is_reference(place)]


def _spells(name: Name, place: Place) -> bool:
    tokens = place.reading.tokens
    if tokens[place.token].stem != name[-1]:
        return False
    wanted = [stem for stem in name[:-1] if stem not in grammar.SELECTORS]
    for token in reversed(tokens[max(place.token - len(name) - _SKIPPED, 0) : place.token]):
        if not wanted or token.lower in grammar.DETERMINERS or token.tag == "IN":
            break
        if token.stem == wanted[-1]:
            wanted.pop()
    return not wanted


def _is_reference(place: Place) -> bool:
    """Words after a verb or an "and" that the tagger ran into a reference are not part of it."""
    mention = place.reading.mention_at(place.token)
    if not (mention and place.in_reference):
        return False
    inside = place.reading.tokens[mention.first + 1 : place.token]
    before = place.reading.tokens[mention.first : place.token]
    return not any(
        token.tag == "VBG" and last.is_noun for last, token in zip(before, inside, strict=False)
    )


def may_end_a_term(place: Place) -> bool:
    """The tagger may have run on, as into "a tab extending" or "a marker viewable"."""
    tokens, following = place.reading.tokens, place.following
    if following.start == tokens[place.token].start:
        return False
    if following.term != "I" or following.lower in grammar.CONJUNCTIONS:
        return True
    if following.tag.startswith("VB") or not following.is_noun:
        return True
    # "a spring urges the": no plural follows "a"
    mention = place.reading.mention_at(place.token)
    last = tokens[place.token + 2].term != "I"
    return bool(last and mention and mention.determiner in ("a", "an") and following.tag == "NNS")
