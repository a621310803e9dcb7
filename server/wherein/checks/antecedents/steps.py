"""References to a step, or to its result: "the annealing", "the comparison", "the heating step"."""

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.mentions import Mention
from wherein.checks.antecedents.names import Name
from wherein.checks.antecedents.scope import Place, Scope
from wherein.checks.antecedents.spelling import root

_STEP_NOUNS = grammar.words("step act operation process stage")
_RESULT_NOUNS = grammar.words("result outcome")
_AGENT_ENDINGS = ("er", "or")  # "sensing" does not introduce a sensor


def earlier_step(name: Name, reference: Mention, scope: Scope) -> Place | None:
    """The verb of the step that the reference names."""
    *modifiers, head = name
    after = scope.reading.tokens[reference.stop : reference.stop + 5]
    if head in _STEP_NOUNS and after[0].lower in ("of", "for"):
        verbs = [token.root for token in after if token.lower.endswith("ing")][:1]
        return next((place for verb in verbs for place in scope.places(verb)), None)
    if grammar.ORDINALS.intersection(modifiers):
        return None
    if modifiers and head in _STEP_NOUNS | _RESULT_NOUNS:
        places = (place for stem in reversed(modifiers) for place in scope.places(root(stem)))
        return next((place for place in places if not place.in_reference), None)
    return made_from(name, scope) if head.endswith("ing") else None


def names_a_step(reference: Mention, scope: Scope) -> bool:
    """As "the step of tanning" does, which no reader could take for an inherent part."""
    tokens, stop = scope.reading.tokens, reference.stop
    is_step_of = reference.head == "step" and tokens[stop].lower == "of"
    return is_step_of and tokens[stop + 1].lower.endswith("ing")


def made_from(name: Name, scope: Scope) -> Place | None:
    """The earlier verb or adjective that the name's noun comes from."""
    *modifiers, head = name
    if grammar.ORDINALS.intersection(modifiers) or head.endswith(_AGENT_ENDINGS):
        return None
    if not all(scope.places(root(stem)) or stem in grammar.SELECTORS for stem in modifiers):
        return None
    return next((place for place in scope.places(root(head)) if _gives(place, head)), None)


def _gives(place: Place, noun: str) -> bool:
    """A verb, or an adjective as "thick" is to "thickness", that is no part of a longer name."""
    token = place.reading.tokens[place.token]
    if token.term:
        return (
            token.lower.endswith("ing") and place.following.term != "I" and not place.in_reference
        )
    return place.is_verb or token.stem != noun
