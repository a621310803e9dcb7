"""Finds the attorney's confirmations again after the claims were reworded or renumbered."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from wherein.draft.ancestry import ancestors, parent_claims
from wherein.draft.cache import by_text
from wherein.draft.model import Draft
from wherein.errors import BadInput
from wherein.writing.mapping.limitations import pending_claims
from wherein.writing.mapping.model import Confirmation, FeatureId, Placement, Wording
from wherein.writing.mapping.phrases import phrases
from wherein.writing.mapping.stems import ORDINALS, WHEN, stems

SAME_FEATURE = 0.5  # the least likeness of two wordings of one feature
LOOKALIKE = 0.3
MOST_LOOKALIKES = 16
LONGEST_CONTEXT = 600  # characters

Wordings = dict[FeatureId, Wording]


def confirm(
    draft: Draft, feature_id: tuple[int, int], placements: Iterable[Placement]
) -> Confirmation:
    """Record where the attorney says that a feature is drawn; nowhere, if there are no places."""
    wordings = _wordings(draft)
    feature = FeatureId(*feature_id)
    if feature not in wordings:
        raise BadInput(f"Claim {feature.claim} has no feature {feature.position + 1}.")
    return _confirmation(wordings, feature, placements)


def refresh_confirmations(draft: Draft, confirmed: Sequence[Confirmation]) -> list[Confirmation]:
    """The confirmations in today's wording, so that small changes do not add up to a loss."""
    wordings = _wordings(draft)
    found, orphans = locate_confirmations(draft, confirmed)
    return [*orphans, *(_confirmation(wordings, at, old.placements) for at, old in found.items())]


def locate_confirmations(
    draft: Draft, confirmed: Sequence[Confirmation]
) -> tuple[dict[FeatureId, Confirmation], list[Confirmation]]:
    """The feature of each confirmation, and the confirmations whose feature is gone.

    Of two that were made on the same wording, the later replaces the earlier.
    """
    if not confirmed:
        return {}, []
    wordings = _wordings(draft)
    latest = list({confirmation.feature: confirmation for confirmation in confirmed}.values())
    matches = [
        (match[0], place, match[1])
        for place, confirmation in enumerate(latest)
        if (match := _match(confirmation, wordings))
    ]
    found: dict[FeatureId, int] = {}
    for _, place, feature in sorted(matches, reverse=True):
        found.setdefault(feature, place)
    placed = set(found.values())
    return (
        {feature: latest[place] for feature, place in sorted(found.items())},
        [confirmation for place, confirmation in enumerate(latest) if place not in placed],
    )


def _confirmation(
    wordings: Wordings, feature: FeatureId, placements: Iterable[Placement]
) -> Confirmation:
    own = wordings[feature]
    others = [w for at, w in wordings.items() if at != feature and _alike(own, w, LOOKALIKE)]
    others.sort(key=lambda other: -_fit(own, other))
    places = (Placement(p.figure, p.numerals, p.block, p.more_blocks) for p in placements)
    return Confirmation(own, tuple(places), tuple(others[:MOST_LOOKALIKES]))


def _match(confirmation: Confirmation, wordings: Wordings) -> tuple[float, FeatureId] | None:
    """Each lookalike takes its own feature too, so that it is not mistaken for this one."""
    own = confirmation.feature
    candidates = {at: w for at, w in wordings.items() if _alike(own, w, SAME_FEATURE)}
    # Twins, alike in every word, pair off in their order. If one came or went, numbers decide.
    seekers = sorted([own, *confirmation.lookalikes], key=lambda seeker: seeker.claim)
    twins = [sum(w.text == own.text for w in each) for each in (seekers, candidates.values())]
    by_number = 0.01 * (twins[0] != twins[1])
    pairs = [
        (-_fit(seeker, wording) - by_number * (seeker.claim == wording.claim), place, at)
        for place, seeker in enumerate(seekers)
        for at, wording in candidates.items()
    ]
    settled: set[int] = set()
    taken: set[FeatureId] = set()
    for misfit, place, at in sorted(pairs):
        if place in settled or at in taken:
            continue
        if seekers[place] is not own:
            settled.add(place)
            taken.add(at)
        elif _same_subject(own.text, candidates[at].text):
            return -misfit, at
    return None


def _wordings(draft: Draft) -> Wordings:
    wordings = {}
    for claim in pending_claims(draft):
        root = next(iter(ancestors(draft, claim)), claim)
        above = [f.full_text for c in parent_claims(draft, claim)[:1] for f in c.outline.features]
        texts = [feature.full_text for feature in claim.outline.features]
        for position, text in enumerate(texts):
            near = [*texts[max(position - 3, 0) : position], *texts[position + 1 : position + 4]]
            context = "; ".join([*near, *above[:4]])[:LONGEST_CONTEXT]
            wording = Wording(text, root.outline.preamble, context, claim.number)
            wordings[FeatureId(claim.number, position)] = wording
    return wordings


def _alike(one: Wording, other: Wording, least: float) -> bool:
    return _likeness(one.text, other.text) >= least


def _fit(one: Wording, other: Wording) -> float:
    return (
        2 * _likeness(one.text, other.text)
        + _likeness(one.preamble, other.preamble)
        + _likeness(one.context, other.context)
        + 0.02 * (one.text == other.text)
    )


def _likeness(one: str, other: str) -> float:
    """From 0 to 1. It favours a text that only grew, as features do in amendment."""
    (words, pairs), (other_words, other_pairs) = _marks(one), _marks(other)
    if not words or not other_words:
        return float(one == other)
    shared = len(words & other_words)
    likeness = shared / (len(words) + len(other_words)) + shared / min(
        2 * len(words), 2 * len(other_words)
    )
    in_order = (1 + 2 * len(pairs & other_pairs)) / (1 + len(pairs) + len(other_pairs))
    return likeness * (0.9 + 0.1 * in_order)


@by_text
def _marks(text: str) -> tuple[frozenset[str], frozenset[tuple[str, str]]]:
    return frozenset(stems(text)), frozenset(pairwise(stems(text)))


def _same_subject(one: str, other: str) -> bool:
    """False for "a spring coupled to the base" and "a damper coupled to the base"."""
    first, second = (phrases(text)[0].stems if phrases(text) else () for text in (one, other))
    if not first or not second:
        return first == second
    ordinals = ORDINALS.intersection(first), ORDINALS.intersection(second)
    if all(ordinals) and ordinals[0].isdisjoint(ordinals[1]):
        return False
    if first[-1] in second or second[-1] in first:
        return True
    # The words were only reordered, or one of the two has a condition in front.
    return set(first) <= set(stems(other)) and (
        set(second) <= set(stems(one)) or bool(WHEN.match(other))
    )
