"""What every engine does: turn a prompt into several texts. It knows nothing of patents."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Prompt:
    text: str
    most_tokens: int  # in one answer
    instructions: str = ""  # none for a tuned model, which simply continues the text
    examples: tuple[tuple[str, str], ...] = ()  # each a text and its answer


class EngineFailed(Exception):
    """The message says why, in a line for the attorney. It never quotes a prompt."""


class Engine(Protocol):
    @property
    def tuned(self) -> bool:
        """Whether the model was trained on the tagged form, and so takes no instructions."""

    def generate(self, prompts: Sequence[Prompt], count: int) -> AsyncGenerator[str, None]:
        """`count` samples for the first of these prompts that fits, each as soon as it is whole.

        Closing or cancelling the generator stops the work. Raises EngineFailed.
        """
