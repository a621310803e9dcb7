"""What is offered to the attorney."""

from dataclasses import dataclass, replace
from typing import Literal

from wherein.draft.paragraphs import Span


@dataclass(frozen=True)
class NewClaim:
    number: int
    text: str  # a line for each element; a tab for each level of indent

    def __str__(self) -> str:
        return f"{self.number}. {self.text}"


@dataclass(frozen=True)
class Citation:
    span: Span
    label: str  # "[0042]", or "paragraph 57" where the draft has no numbers


@dataclass(frozen=True)
class Suggestion:
    """Either prose or claims."""

    paragraphs: tuple[str, ...] = ()
    claims: tuple[NewClaim, ...] = ()
    cites: tuple[Citation, ...] = ()
    notes: tuple[str, ...] = ()
    source: Literal["composer", "model"] = "composer"  # a model's is an idea to verify

    @property
    def text(self) -> str:
        return "\n".join([*self.paragraphs, *map(str, self.claims)])


def in_sequence(dependents: list[Suggestion]) -> list[Suggestion]:
    """Proposals that are each numbered as the next claim, numbered so that all can be added."""
    return [
        replace(each, claims=tuple(replace(c, number=c.number + place) for c in each.claims))
        for place, each in enumerate(dependents)
    ]
