"""The references that the rules have to judge, with what the rest of the draft says of them."""

from dataclasses import dataclass, field
from functools import cached_property

from wherein.checks.antecedents.ancestry import Ancestry
from wherein.checks.antecedents.matching import introduces, same_name
from wherein.checks.antecedents.mentions import Mention
from wherein.checks.antecedents.outcome import Basis, Outcome, Resolution
from wherein.checks.antecedents.reading import Reading
from wherein.checks.antecedents.resolver import Resolved, resolve
from wherein.checks.antecedents.scope import Found, Scope
from wherein.checks.antecedents.spelling import root
from wherein.checks.antecedents.tokens import Token
from wherein.draft.model import Draft
from wherein.draft.paragraphs import Span


@dataclass
class Fault:
    resolved: Resolved
    resolution: Resolution
    again: list[Found] = field(default_factory=list)  # the same words, later in the claim

    @property
    def reference(self) -> Found:
        return self.resolution.reference

    @property
    def outcome(self) -> Outcome:
        return self.resolution.outcome

    @property
    def mention(self) -> Mention:
        return self.reference.mention

    @property
    def reading(self) -> Reading:
        return self.reference.reading

    @property
    def after(self) -> Token:
        return self.reading.tokens[self.mention.stop]

    @property
    def number(self) -> int:
        return self.resolved.number(self.reference)

    @property
    def span(self) -> Span:
        return self.resolved.span(self.reference)

    @property
    def ancestry(self) -> Ancestry:
        return self.resolved.ancestries[self.reference.position]

    @cached_property
    def scope(self) -> Scope:
        claims, position = self.resolved.claim_set, self.reference.position
        return Scope(claims, self.ancestry.always, position, self.mention.opening)

    @cached_property
    def later(self) -> Found | None:
        """Its introduction, if that comes further on in the same claim."""
        scope = Scope(self.resolved.claim_set, 0, self.reference.position, len(self.reading.tokens))
        found = same_name(self.mention.names[-1], scope)
        return next((f for f in found if f.mention.opening > self.mention.opening), None)

    @cached_property
    def elsewhere(self) -> Found | None:
        """Its introduction in a claim that is not above this one; the nearest earlier, if any."""
        position = self.reference.position
        others = ~(self.ancestry.always | 1 << position)
        earlier = (1 << position) - 1
        for claims in (others & earlier, others & ~earlier):
            scope = Scope(self.resolved.claim_set, claims, position, 0)
            if found := same_name(self.mention.names[-1], scope):
                return found[-1] if claims & earlier else found[0]
        return None

    @cached_property
    def lookalike(self) -> Found | None:
        """An earlier element with the same modifiers and another noun."""
        *modifiers, head = self.mention.names[-1]
        for place in reversed(self.scope.places(root(modifiers[-1])) if modifiers else ()):
            other = place.reading.mention_at(place.token)
            if other and other.modifiers.issuperset(modifiers) and other.head != head:
                found = Found(place.position, place.reading, other)
                if introduces(found) and len(other.names[-1]) <= len(modifiers) + 2:
                    return found
        return None

    @property
    def renames(self) -> bool:
        """Whether it looks like an earlier element under a changed name, and not like another."""
        if self.outcome.basis is not Basis.MODIFIER or self.later or self.elsewhere:
            return False
        earlier, own = set(self.outcome.candidates[0].mention.names[-1]), self.mention.names[-1]
        return len(earlier.difference(own)) <= 1 and earlier != {"means"}

    def is_sibling(self, other: Found) -> bool:
        """Whether it is in an earlier claim under the same independent claim."""
        family = self.resolved.ancestries[other.position].always | 1 << other.position
        return other.position < self.reference.position and bool(family & self.ancestry.always)

    def place_of(self, other: Found) -> str:
        same = other.position == self.reference.position
        return "this claim" if same else f"claim {self.resolved.number(other)}"


def find_faults(draft: Draft) -> list[Fault]:
    """Each fault once in each claim."""
    resolved = resolve(draft)
    faults: dict[object, Fault] = {}
    for resolutions in resolved.resolutions:
        for resolution in (each for each in resolutions if not each.outcome.sound):
            position, _, mention = resolution.reference
            first = faults.get((position, mention.names, mention.definite))
            if first and first.outcome.basis is resolution.outcome.basis:
                first.again.append(resolution.reference)
            elif not (resolution.repeats and resolution.repeats.position == position):
                key = position, mention.names, mention.definite
                faults[resolution if first else key] = Fault(resolved, resolution)
    return list(faults.values())
