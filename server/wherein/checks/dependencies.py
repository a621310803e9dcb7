"""The references from one claim to another, as the dependency rules see them."""

from dataclasses import dataclass

from wherein.draft.model import Claim, Dependency, Draft
from wherein.draft.paragraphs import Span


@dataclass(frozen=True)
class Reference:
    claim: Claim
    dependency: Dependency
    parents: tuple[Claim, ...]  # those that exist
    missing: tuple[int, ...]

    @property
    def span(self) -> Span:
        return self.claim.passage.locate(self.dependency.start, self.dependency.end)

    @property
    def words(self) -> str:
        return self.claim.text[self.dependency.start : self.dependency.end]


def pending_claims(draft: Draft) -> list[Claim]:
    """The claims that are not canceled and have words to check."""
    return [claim for claim in draft.claims if not claim.canceled and claim.text.strip()]


def references(draft: Draft) -> list[Reference]:
    found = []
    for claim in pending_claims(draft):
        for dependency in claim.dependencies:
            named = {number: draft.claim(number) for number in dependency.claims}
            parents = tuple(parent for parent in named.values() if parent)
            missing = tuple(number for number, parent in named.items() if not parent)
            found.append(Reference(claim, dependency, parents, missing))
    return found


def label_span(claim: Claim) -> Span:
    """What to mark for a fault of the whole claim: its typed number, or else its first word."""
    if claim.number_span:
        return claim.number_span
    first_word = claim.text.partition(" ")[0]
    return claim.passage.locate(0, len(first_word))
