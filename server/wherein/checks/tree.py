"""Which claim depends on which."""

import re
from dataclasses import dataclass

from wherein.draft.cache import by_claim
from wherein.draft.features import outline as read_outline
from wherein.draft.model import Claim, Draft
from wherein.draft.paragraphs import Span

_LEAD_IN = re.compile(
    r"^[, ]*(?:and )?(?:wherein|in which|characteri[sz]ed in that"
    r"|further (?:compris|includ)ing)?[:, ]*"
)
_LONGEST_GIST = 200  # characters


@dataclass(frozen=True)
class ClaimNode:
    number: int
    preamble: str
    status: str | None
    parents: tuple[int, ...]  # as written, whether or not they exist
    depth: int  # 0 for an independent claim, and for one with no earlier parent to hang from
    span: Span  # the claim's first paragraph
    gist: str  # an independent claim's preamble, or the start of what a dependent one adds

    @property
    def independent(self) -> bool:
        return not self.parents


def claim_tree(draft: Draft) -> list[ClaimNode]:
    """Every claim once, as an outline: each is followed by the claims that hang from it.

    A multiple dependent claim hangs from its first parent. The outline is flat because a chain
    of claims can be deeper than recursion allows.
    """
    roots: list[int] = []
    children: list[list[int]] = [[] for _ in draft.claims]
    earlier: dict[int, int] = {}
    for index, claim in enumerate(draft.claims):
        parent = next((earlier[number] for number in claim.parents if number in earlier), None)
        (roots if parent is None else children[parent]).append(index)
        earlier.setdefault(claim.number, index)
    outline = []
    waiting = [(index, 0) for index in reversed(roots)]
    while waiting:
        index, depth = waiting.pop()
        outline.append(_node(draft.claims[index], depth))
        waiting += [(child, depth + 1) for child in reversed(children[index])]
    return outline


def _node(claim: Claim, depth: int) -> ClaimNode:
    preamble = _preamble(claim.text)
    adds = claim.text[claim.dependencies[0].end :] if claim.parents else ""
    adds = _LEAD_IN.sub("", " ".join(adds[:_LONGEST_GIST].split())).rstrip(".;:, ")
    gist = f"({claim.status})" if claim.canceled else adds or preamble
    span = claim.passage.pieces[0]
    return ClaimNode(claim.number, preamble, claim.status, claim.parents, depth, span, gist)


@by_claim
def _preamble(claim: str) -> str:
    return " ".join((read_outline(claim).preamble or claim).split())
