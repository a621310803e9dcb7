"""A draft's pending claims, each independent claim with those that narrow it."""

import re
from dataclasses import dataclass
from functools import cached_property

from wherein.draft.model import Claim, Draft
from wherein.draft.nouns import singular
from wherein.draft.words import tag_all
from wherein.writing.composer.claim_phrases import claim_phrases
from wherein.writing.composer.noun_phrases import head_of
from wherein.writing.composer.phrases import ASIDE, NUMERAL, Phrase
from wherein.writing.sections.suggestion import NewClaim
from wherein.writing.sections.wording import text_of, with_whole_name

_NAMED = re.compile(r"The ([\w -]{1,80}?),? (?:of|according to|as (?:\w+ ){0,2}in) (?:claim|any)")


@dataclass(frozen=True)
class Family:
    independent: Claim
    dependents: list[Claim]

    @property
    def claims(self) -> list[Claim]:
        return [self.independent, *self.dependents]

    @cached_property
    def name(self) -> str:
        """For a dependent claim's preamble: as the others have it, or else as claimed."""
        found = next((_NAMED.match(claim.text) for claim in self.dependents), None)
        return found[1] if found else text_of(self._name)

    @property
    def noun(self) -> str:
        """What is claimed: "hinge" for "A door hinge comprising"."""
        return singular(self._name[-1].lower) if self._name else ""

    @cached_property
    def _name(self) -> Phrase:
        preamble = with_whole_name(claim_phrases(self.independent.text).preamble)
        if re.match(r"In an?\b", self.independent.text):  # "In a door, a hinge comprising"
            commas = [i for i, t in enumerate(preamble[:-2]) if t.text == ","]
            opening = (i for i in commas if preamble[i + 1].lower in ("a", "an"))
            preamble = preamble[max(opening, default=0) + 1 :]
        head = head_of(preamble)
        name = preamble[head.first : head.stop] if head else []
        return [token for token in name if token.tag not in (ASIDE, NUMERAL)]

    @property
    def is_method(self) -> bool:
        return self.noun in ("method", "process")


def pending(draft: Draft) -> list[Claim]:
    return [claim for claim in draft.claims if claim.text and not claim.canceled]


def families(draft: Draft) -> list[Family]:
    """A claim that only makes or uses what another claims heads a family of its own."""
    claims = pending(draft)
    tag_all(claim.text for claim in claims)
    found: list[Family] = []
    by_claim: dict[int, Family] = {}
    for claim in claims:
        family = next((by_claim[n] for n in claim.parents if n in by_claim), None)
        narrows = bool(claim.parents) and claim_phrases(claim.text).dependent
        if family and narrows:
            family.dependents.append(claim)
        elif narrows:  # on a claim that is missing, canceled or later: the checker says so
            continue
        else:
            found.append(family := Family(claim, []))
        by_claim[claim.number] = family
    return found


def next_number(draft: Draft) -> int:
    return max((claim.number for claim in draft.claims), default=0) + 1


def as_new(claim: Claim) -> NewClaim:
    return NewClaim(claim.number, claim.text)
