"""The claims that a claim rests on."""

from wherein.draft.model import Claim, Draft

MOST_PATHS = 32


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


def dependency_paths(draft: Draft, claim: Claim, most: int = MOST_PATHS) -> list[tuple[Claim, ...]]:
    """Chains from an independent claim down to this one, which ends each.

    Multiple dependencies double the paths with every claim, so at most `most` are given. They
    are spread over the parents, and a chain stops where it would run in a circle.
    """
    paths = []
    waiting: list[tuple[tuple[Claim, ...], frozenset[int], int]] = [
        ((claim,), frozenset([claim.number]), most)
    ]
    while waiting:
        path, seen, share = waiting.pop()
        parents = [p for p in parent_claims(draft, path[0]) if p.number not in seen][:share]
        if not parents:
            paths.append(path)
        for place, parent in reversed(list(enumerate(parents))):
            parent_share = (share + place) // len(parents)
            waiting.append(((parent, *path), seen | {parent.number}, parent_share))
    return paths
