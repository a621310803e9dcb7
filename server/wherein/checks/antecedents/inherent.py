"""What needs no introduction: "the length of the rod", "the ground"."""

from functools import cache
from pathlib import Path

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.mentions import Mention
from wherein.checks.antecedents.scope import Scope

CUSTOMS_FILE = Path(__file__).with_name("customary_nouns.tsv")
_OWNS = grammar.words("of thereof between therebetween")


@cache
def _customs() -> dict[str, float]:
    rows = (line.split("\t") for line in CUSTOMS_FILE.read_text(encoding="utf-8").splitlines())
    return {noun: float(share) for noun, share in rows}


def custom(noun: str) -> float:
    """The share of the patents using this noun that somewhere give it "the" and no introduction.

    It is high for what everything has or everyone knows, such as a length or the ground.
    """
    return _customs().get(noun, 0.0)


def has_owner(reference: Mention, scope: Scope) -> bool:
    """Whether the words say of what: "the end of the rod"."""
    tokens = scope.reading.tokens
    after = reference.stop
    if tokens[after].lower in ("and", "or", "and/or"):  # "the size and shape of the rod"
        sibling = scope.reading.mention_at(after + 1)
        after = sibling.stop if sibling and sibling.determiner != "a" else after
    return tokens[after].lower in _OWNS


def names_owner(reference: Mention, scope: Scope) -> bool:
    """Whether the name itself says of what: "the rod length"."""
    name = reference.names[-1]
    return len(name) > 1 and any(
        found.mention.head == name[-2] for found in scope.mentions(name[-2])
    )
