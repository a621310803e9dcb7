"""Which block of a flowchart states a step."""

from collections.abc import Sequence
from dataclasses import dataclass

from wherein.drawings.model import Step
from wherein.writing.mapping.stems import Rarity, stems

VERB_SHARE = 0.2


@dataclass(frozen=True)
class BlockMatch:
    block: Step
    likeness: float


def match_block(
    action: str, blocks: Sequence[Step], rarity: Rarity, cosines: Sequence[float] | None
) -> BlockMatch | None:
    """The nearest block. `cosines` are the action's with each block, if there is an encoder."""
    likenesses = [_by_words(stems(action), stems(block.text), rarity) for block in blocks]
    if cosines is not None:
        likenesses = [_with_meaning(*pair) for pair in zip(likenesses, cosines, strict=True)]
    best = max(likenesses, default=0)
    return BlockMatch(blocks[likenesses.index(best)], best) if best > 0 else None


MEANING_SHARE = 0.0


def _with_meaning(by_words: float, cosine: float) -> float:
    return (1 - MEANING_SHARE) * by_words + MEANING_SHARE * max(cosine - 0.3, 0) / 0.7


def _by_words(action: Sequence[str], block: Sequence[str], rarity: Rarity) -> float:
    """A box abridges its step, so its own words count for more than those that it leaves out."""
    shared = rarity.total(set(action) & set(block))
    if not shared:
        return 0.0
    of_block, of_action = shared / rarity.total(set(block)), shared / rarity.total(set(action))
    overlap = of_block**0.6 * of_action**0.4
    return float((1 - VERB_SHARE) * overlap + VERB_SHARE * (block[0] in action[:2]))
