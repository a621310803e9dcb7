"""Asking a model for what no rule can know. Its answers are ideas, and pass the same checks."""

import asyncio
import re
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass

from wherein.draft.ancestry import ancestors
from wherein.draft.model import Claim, Draft
from wherein.engines.engine import Engine, Prompt
from wherein.writing.mapping.stems import stems
from wherein.writing.sections.families import as_new, next_number
from wherein.writing.sections.idea_checks import (
    abstract_idea,
    bare,
    claim_idea,
    completes,
    key,
    title_idea,
    typical_first,
)
from wherein.writing.sections.mappings import Direction
from wherein.writing.sections.prompts import (
    Kind,
    abstract_prompt,
    as_written,
    completion_prompt,
    limitation_prompt,
)
from wherein.writing.sections.suggestion import NewClaim, Suggestion

SAMPLES_EACH = 3  # for each suggestion that is wanted, since some fail and some repeat
MOST_SAMPLES = 16
SMALL_MODEL_SAMPLES, SMALL_MODEL_ROUNDS = 8, 6  # more of its samples fail, and they are cheap
SHARED_WORDS = 2  # of its title, that an abstract must use
OPENING = 130  # words of a claim that is too long for the model

_LIMITATION = re.compile(r"(?:.{0,200}?\bclaim \d+,? )?((?i:wherein|further comprising)\b.*)")


@dataclass(frozen=True)
class Inventor:
    engine: Engine
    count: int

    def abstracts(self, title: str) -> list[Suggestion]:
        subject = set(stems(title))

        def accept(text: str) -> Suggestion | None:
            is_about_it = len(subject.intersection(stems(text))) >= min(len(subject), SHARED_WORDS)
            return abstract_idea(text) if is_about_it else None

        return self._ask([abstract_prompt(title, self.engine.form)], accept)

    def completions(
        self, kind: Kind, words: str, direction: Direction, number: int
    ) -> list[Suggestion]:
        def accept(text: str) -> Suggestion | None:
            text = as_written(text, direction, self.engine.form)
            if not completes(text, words, direction) and kind != "title":
                return None
            if kind == "claim":
                return claim_idea(NewClaim(number, text))
            found = title_idea(text) if kind == "title" else abstract_idea(text)
            return found if found and completes(found.text, words, direction) else None

        return self._ask([completion_prompt(kind, words, direction, self.engine.form)], accept)

    def dependents(self, draft: Draft, parent: Claim, name: str) -> list[Suggestion]:
        """The model writes only the limitation, so the number, parent and preamble are right."""
        chain = [*map(as_new, ancestors(draft, parent)), as_new(parent)]

        def accept(text: str) -> Suggestion | None:
            found = _LIMITATION.match(text)
            if not found or re.search(r"\bclaims? \d", found[1]):
                return None
            limitation = found[1][0].lower() + found[1][1:].rstrip(".")
            is_known = any(key(limitation) in key(claim.text) for claim in draft.claims)
            is_known |= set(stems(limitation)) <= {w for each in chain for w in stems(each.text)}
            text = f"The {name} of claim {parent.number}, {limitation}."
            return None if is_known else claim_idea(NewClaim(next_number(draft), text), chain)

        opening = NewClaim(chain[0].number, " ".join(chain[0].text.split()[:OPENING]))
        prompts = [limitation_prompt(claims, self.engine.form) for claims in (chain, [opening])]
        return self._ask(prompts, accept)

    def _ask(
        self, prompts: Sequence[Prompt], accept: Callable[[str], Suggestion | None]
    ) -> list[Suggestion]:
        """It blocks, so call it from a thread that runs no event loop. Raises EngineFailed."""
        found: dict[str, Suggestion] = {}

        async def gather() -> None:
            async with aclosing(self._samples(prompts)) as samples:
                async for sample in samples:
                    if (text := bare(sample)) and (idea := accept(text)):
                        found.setdefault(key(idea.text), idea)
                    if len(found) == self.count:
                        return

        asyncio.run(gather())
        return list(found.values())

    async def _samples(self, prompts: Sequence[Prompt]) -> AsyncGenerator[str, None]:
        count = min(self.count * SAMPLES_EACH, MOST_SAMPLES)
        if self.engine.form != "editor":
            async with aclosing(self.engine.generate(prompts, count)) as samples:
                async for sample in samples:
                    yield sample
            return
        for _ in range(SMALL_MODEL_ROUNDS):
            lot = self.engine.generate(prompts, max(count, SMALL_MODEL_SAMPLES))
            for sample in typical_first([sample async for sample in lot]):
                yield sample
