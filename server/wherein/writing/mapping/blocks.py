"""Which block of a flowchart states a step."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from wherein.drawings.model import Step
from wherein.writing.mapping.stems import WHEN, Rarity, stems

LIKELY = 0.3  # from here on, the block is taken to be the step
VERB_SHARE = 0.2
CONDITION_SHARE = 0.75

_CONDITION = re.compile(
    rf"^{WHEN.pattern}[^,]*,|(?<!determine)(?<!determining)(?<!check) {WHEN.pattern}.*"
)


@dataclass(frozen=True)
class BlockMatch:
    block: Step
    likeness: float


def match_block(action: str, blocks: Sequence[Step], rarity: Rarity) -> BlockMatch | None:
    words, act = stems(action), stems(_CONDITION.sub("", action))
    matches = []
    for block in blocks:
        likeness = _likeness(words, stems(block.text), rarity)
        if act != words:  # "run the pump if the soil is dry" is the act's block, not the test's
            likeness = max(CONDITION_SHARE * likeness, _likeness(act, stems(block.text), rarity))
        matches.append(BlockMatch(block, likeness))
    best = max(matches, key=lambda match: match.likeness, default=None)
    return best if best and best.likeness else None


def _likeness(action: Sequence[str], block: Sequence[str], rarity: Rarity) -> float:
    """A box abridges its step, so its own words count for more than those that it leaves out."""
    shared = rarity.total(set(action).intersection(block))
    if not shared:
        return 0.0
    of_block, of_action = shared / rarity.total(set(block)), shared / rarity.total(set(action))
    overlap = of_block**0.6 * of_action**0.4
    return float((1 - VERB_SHARE) * overlap + VERB_SHARE * (block[0] in action[:2]))
