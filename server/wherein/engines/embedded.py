"""The generator that ships with Wherein: an encoder-decoder in 8 bits, run on this machine."""

import asyncio
import os
from collections.abc import AsyncGenerator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from wherein.engines.engine import EngineFailed, Prompt, PromptForm

SHIPPED = Path(__file__).with_name("generator")
TOKENIZER_FILE = "tokenizer.json"
MOST_TOKENS = 768  # in one input; attention's memory grows with the square
MOST_THREADS = 4
MOST_BEAMS = 8
# In log probability, below the likeliest edit. Those further down are mostly slips of grammar.
MARGIN = 2.25

_SAMPLING = {"sampling_topk": 20, "sampling_temperature": 0.6}
_AGAINST_CIRCLING = {"no_repeat_ngram_size": 4, "repetition_penalty": 1.3}


class Embedded:
    """Any thread and any event loop may use it. Requests take their turn."""

    def __init__(self, folder: Path = SHIPPED, form: PromptForm = "editor") -> None:
        self.form = form
        self._folder = folder
        self._model: _Model | None = None
        self._thread = ThreadPoolExecutor(1, "generator")

    async def generate(self, prompts: Sequence[Prompt], count: int) -> AsyncGenerator[str, None]:
        """Stopping drops a request that is waiting. One under way runs on, for a second or two."""
        loop = asyncio.get_running_loop()
        for text in await loop.run_in_executor(self._thread, self._write, prompts, count):
            yield text

    def _write(self, prompts: Sequence[Prompt], count: int) -> list[str]:
        model = self._model = self._model or _Model(self._folder)
        if self.form == "editor" and not prompts[0].invents:
            return model.edits(prompts[0], min(count, MOST_BEAMS))
        for prompt in prompts:
            if model.fits(prompt.text):
                return model.samples(prompt, count)
        raise EngineFailed("The text is too long for the embedded model.")


class _Model:
    """All the answers to a prompt are written in one batch, over one encoding of it."""

    def __init__(self, folder: Path) -> None:
        threads = min(max((os.cpu_count() or 1) - 1, 1), MOST_THREADS)  # a core is the checker's
        try:
            from ctranslate2 import Translator
            from tokenizers import Tokenizer

            self._translator = Translator(str(folder), compute_type="int8", intra_threads=threads)
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        except Exception as error:  # neither library has a narrower class for a bad file
            raise EngineFailed(f"The embedded model in {folder} cannot be loaded.") from error

    def fits(self, text: str) -> bool:
        return len(self._tokenizer.encode(text)) <= MOST_TOKENS

    def samples(self, prompt: Prompt, count: int) -> list[str]:
        options = {"beam_size": 1, "num_hypotheses": count, **_SAMPLING}
        options |= _AGAINST_CIRCLING if prompt.invents else {}
        [result] = self._translate([prompt.text], prompt.most_tokens, **options)
        return [self._tokenizer.decoder.decode(tokens) for tokens in result.hypotheses]

    def edits(self, prompt: Prompt, count: int) -> list[str]:
        """A line for each of the prompt's. The likeliest first, then any that differ in one."""
        lines = prompt.text.split("\n")
        if not all(self.fits(line) and self._can_spell(line) for line in lines):
            return []
        beams = {"beam_size": count, "num_hypotheses": count, "length_penalty": 0}
        results = self._translate(lines, prompt.most_tokens, return_scores=True, **beams)
        best = [result.hypotheses[0] for result in results]
        others = sorted(
            (result.scores[0] - score, [*best[:place], tokens, *best[place + 1 :]])
            for place, result in enumerate(results)
            for score, tokens in zip(result.scores[1:], result.hypotheses[1:], strict=True)
        )
        near = [best, *(edit for behind, edit in others if behind <= MARGIN)]
        return ["\n".join(map(self._tokenizer.decoder.decode, edit)) for edit in near[:count]]

    def _can_spell(self, text: str) -> bool:
        """It has no "µ" or "≤", and would write the text without them."""
        return bool(self._tokenizer.decode(self._tokenizer.encode(text).ids) == text)

    def _translate(self, texts: Sequence[str], most_tokens: int, **options: Any) -> Any:
        return self._translator.translate_batch(
            [self._tokenizer.encode(text).tokens for text in texts],
            max_batch_size=4,
            max_decoding_length=min(most_tokens, MOST_TOKENS),
            disable_unk=True,
            **options,
        )
