"""The claims that a claim rests on."""

from wherein.draft.model import Claim, Draft


def parent_claims(draft: Draft, claim: Claim) -> list[Claim]:
    """The parents that exist and still have text. A claim is never its own parent."""
    parents = (draft.claim(number) for number in claim.parents if number != claim.number)
    return [parent for parent in parents if parent and not parent.canceled]


def ancestors(draft: Draft, claim: Claim) -> list[Claim]:
    """Every claim that this one rests on by any path, once each, in ascending order."""
    found = {claim.number: claim}
    waiting = [claim]
    while waiting:
        for parent in parent_claims(draft, waiting.pop()):
            if parent.number not in found:
                found[parent.number] = parent
                waiting.append(parent)
    return [found[number] for number in sorted(found) if number != claim.number]
