"""Resolves one reference in one scope, trying each kind of reasoning in turn."""

from wherein.checks.antecedents import boundaries, grammar
from wherein.checks.antecedents.ambiguity import is_element
from wherein.checks.antecedents.idioms import is_idiom
from wherein.checks.antecedents.matching import match, same_name
from wherein.checks.antecedents.mentions import Mention
from wherein.checks.antecedents.names import Name
from wherein.checks.antecedents.outcome import Basis, Outcome
from wherein.checks.antecedents.scope import Scope
from wherein.checks.antecedents.steps import earlier_step, made_from
from wherein.checks.antecedents.verbatim import may_end_a_term, spelt_out


def resolve_reference(reference: Mention, scope: Scope) -> tuple[Mention, Outcome]:
    """The outcome, and the reference with its end moved if the claims' own names move it."""
    joined = boundaries.through_participle(reference, scope.reading)
    if joined and any(map(is_element, same_name(joined.names[-1][-2:], scope))):
        reference = joined
    outcome = _resolve_names(reference, scope)
    if outcome.sound:
        return reference, outcome
    if is_idiom(reference, scope.reading):
        return reference, Outcome(Basis.IDIOM)
    for other in boundaries.longer(reference, scope.reading):
        if all(same_name(name, scope) for name in other.names):
            return other, _resolve_names(other, scope)
        if len(other.names) == 1 and scope.mentions(other.head):
            second = match(other.names[0], other, scope)
            if second.basis is Basis.SHORTENED:
                return other, second
    for other in boundaries.shorter(reference, scope.reading):
        second = _resolve_names(other, scope)
        if second.basis in (Basis.EXACT, Basis.SHORTENED):
            return other, second
    return reference, outcome


def _resolve_names(reference: Mention, scope: Scope) -> Outcome:
    """Every element of "the first and second arms" needs its own basis."""
    *others, last = reference.names
    outcomes = [_resolve_conjunct(name, reference, scope) for name in others]
    outcomes.append(_resolve_name(last, reference, scope))
    if fault := next((outcome for outcome in outcomes if not outcome.sound), None):
        return fault
    candidates = dict.fromkeys(found for outcome in outcomes for found in outcome.candidates)
    return Outcome(outcomes[-1].basis, tuple(candidates)) if others else outcomes[0]


def _resolve_conjunct(name: Name, reference: Mention, scope: Scope) -> Outcome:
    """The first word of "the nut and lock washer" may share the noun, or be a noun itself."""
    outcome = _resolve_name(name, reference, scope)
    if outcome.sound:
        return outcome
    readings = [(*name[:length], name[-1]) for length in range(1, len(name) - 1)]
    if not grammar.ORDINALS.issuperset(name[:-1]):
        readings += [name[:length] for length in range(1, len(name))]
    seconds = (match(each, reference, scope) for each in readings)
    return next((second for second in seconds if second.sound), outcome)


def _resolve_name(name: Name, reference: Mention, scope: Scope) -> Outcome:
    outcome = match(name, reference, scope)
    if outcome.basis not in (Basis.MISSING, Basis.MODIFIER):
        return outcome
    places = spelt_out(name, scope)
    if place := next(filter(may_end_a_term, places), None):
        return Outcome(Basis.EXACT, (place.as_found(len(name)),))
    if place := earlier_step(name, reference, scope):
        return Outcome(Basis.STEP, (place.as_found(),))
    if not outcome.candidates and (place := made_from(name, scope)):
        return Outcome(Basis.IMPLIED, (place.as_found(),))
    return Outcome(Basis.IN_NAME, (places[0].enclosing(),)) if places else outcome
