"""Which block of a flowchart states a step."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from wherein.drawings.model import Step
from wherein.writing.mapping.limitations import Limitation
from wherein.writing.mapping.stems import WHEN, Rarity, stems
from wherein.writing.mapping.views import View

LIKELY = 0.3  # from here on, the block is taken to be the step
CLEAR_LEAD = 0.25
VERB_SHARE = 0.2
CONDITION_SHARE = 0.75

_CONDITION = re.compile(
    rf"^{WHEN.pattern}[^,]*,|(?<!determine)(?<!determining)(?<!check) {WHEN.pattern}.*"
)


@dataclass(frozen=True)
class BlockMatch:
    block: Step
    likeness: float


class BlockFinder:
    def __init__(self, views: Sequence[View], limitations: Sequence[Limitation]) -> None:
        self._rarity = Rarity(stems(block.text) for view in views for block in view.blocks)
        self._steps = {each.id: each for each in limitations if each.is_step}
        self._in_claim: dict[int, list[Limitation]] = {}
        for step in self._steps.values():
            self._in_claim.setdefault(step.id.claim, []).append(step)
        self._known: dict[tuple[str, str], BlockMatch | None] = {}

    def matches(self, limitation: Limitation, view: View) -> list[BlockMatch]:
        """The nearest block for each action, unless it is much more like another step."""
        found = self._nearest(limitation, view)
        if not found or not limitation.is_step or limitation.is_clause:
            return found
        above = [self._steps[other] for other in limitation.earlier if other in self._steps]
        others = [s for s in (*above, *self._in_claim[limitation.id.claim]) if s is not limitation]
        rivals = [rival for other in others for rival in self._nearest(other, view)]
        return [
            match
            for match in found
            if all(
                rival.likeness <= match.likeness + CLEAR_LEAD
                for rival in rivals
                if rival.block == match.block
            )
        ]

    def _nearest(self, limitation: Limitation, view: View) -> list[BlockMatch]:
        actions = limitation.actions if view.blocks else ()
        for action in actions:
            if (action, view.number) not in self._known:
                self._known[action, view.number] = _match(action, view.blocks, self._rarity)
        return [match for action in actions if (match := self._known[action, view.number])]


def _match(action: str, blocks: Sequence[Step], rarity: Rarity) -> BlockMatch | None:
    words, act = stems(action), stems(_CONDITION.sub("", action))
    matches = []
    for block in blocks:
        likeness = _likeness(words, stems(block.text), rarity)
        if act != words:  # "run the pump if the soil is dry" is the act's block, not the test's
            likeness = max(CONDITION_SHARE * likeness, _likeness(act, stems(block.text), rarity))
        matches.append(BlockMatch(block, likeness))
    best = max(matches, key=lambda match: match.likeness)
    return best if best.likeness else None


def _likeness(action: Sequence[str], block: Sequence[str], rarity: Rarity) -> float:
    """A box abridges its step, so its own words count for more than those that it leaves out."""
    shared = rarity.total(set(action).intersection(block))
    if not shared:
        return 0.0
    of_block, of_action = shared / rarity.total(set(block)), shared / rarity.total(set(action))
    overlap = of_block**0.6 * of_action**0.4
    return float((1 - VERB_SHARE) * overlap + VERB_SHARE * (block[0] in action[:2]))
