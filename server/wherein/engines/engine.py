"""What every engine does: turn a prompt into several texts. It knows nothing of patents."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

# What a model takes: instructions, Patentformer's tagged inputs, or passages to edit, a line each.
PromptForm = Literal["instruct", "tagged", "editor"]


@dataclass(frozen=True)
class Prompt:
    text: str
    most_tokens: int  # in one answer
    instructions: str = ""  # none for a tuned model, which simply continues the text
    examples: tuple[tuple[str, str], ...] = ()  # each a text and its answer
    invents: bool = False  # whether answers should differ widely, or keep close to the text


class EngineFailed(Exception):
    """The message says why, in a line for the attorney. It never quotes a prompt."""


class Engine(Protocol):
    @property
    def form(self) -> PromptForm: ...

    def generate(self, prompts: Sequence[Prompt], count: int) -> AsyncGenerator[str, None]:
        """Up to `count` samples for the first of these prompts that fits, each once it is whole.

        Closing or cancelling the generator stops the work. Raises EngineFailed.
        """
