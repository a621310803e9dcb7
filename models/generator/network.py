"""An encoder-decoder or a decoder-only model, and examples as each takes them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence

from models.corpus import Record

IGNORED = -100  # a label that adds nothing to the loss

Tensors = dict[str, torch.Tensor]


@dataclass(frozen=True)
class Encoded:
    prompt: list[int]
    answer: list[int]


class Network:
    def __init__(self, name: str | Path) -> None:
        """`name` is a model on the hub, or a folder that training wrote."""
        from transformers import (
            AutoConfig,
            AutoModelForCausalLM,
            AutoModelForSeq2SeqLM,
            AutoTokenizer,
        )

        config = AutoConfig.from_pretrained(name)
        if hasattr(config, "dropout_rate"):  # T5's costs a quarter of the time on a CPU
            config.dropout_rate = 0.0
        self.is_encoder_decoder: bool = config.is_encoder_decoder
        kind = AutoModelForSeq2SeqLM if self.is_encoder_decoder else AutoModelForCausalLM
        self.model: Any = kind.from_pretrained(name, config=config, dtype=torch.float32)
        self.tokenizer: Any = AutoTokenizer.from_pretrained(name)

    def learn_tags(self, examples: Iterable[Record]) -> bool:
        """Add the tags to a vocabulary that cannot spell them, as T5's cannot. True if it grew."""
        if self.tokenizer.unk_token_id not in self._ids("<"):
            return False
        names = {n for each in examples for n in re.findall(r"</(\w+)>", each["prompt"])}
        names |= {"fig", "com", "num", "paragraph"} if names else set()
        added = self.tokenizer.add_tokens(
            [f"<{end}{n}>" for n in sorted(names) for end in ("", "/")]
        )
        if len(self.tokenizer) > self.model.get_input_embeddings().num_embeddings:
            self.model.resize_token_embeddings(len(self.tokenizer))
        return bool(added)

    def encode(self, example: Record) -> Encoded:
        end = [self.tokenizer.eos_token_id]
        prompt = self.tokenizer(example["prompt"], verbose=False).input_ids
        return Encoded(prompt, self._ids(example["answer"]) + end)

    def can_spell(self, encoded: Encoded) -> bool:
        return self.tokenizer.unk_token_id not in encoded.answer[:-1]

    def tensors(self, batch: Sequence[Encoded]) -> Tensors:
        if self.is_encoder_decoder:
            inputs, labels = [each.prompt for each in batch], [each.answer for each in batch]
        else:
            inputs = [each.prompt + each.answer for each in batch]
            labels = [[IGNORED] * len(each.prompt) + each.answer for each in batch]
        return {
            "input_ids": _padded(inputs, 0),
            "attention_mask": _padded([[1] * len(row) for row in inputs], 0),
            "labels": _padded(labels, IGNORED),
        }

    def save(self, folder: Path) -> None:
        self.model.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)

    def _ids(self, text: str) -> list[int]:
        return list(self.tokenizer(text, add_special_tokens=False, verbose=False).input_ids)


def _padded(rows: Sequence[list[int]], value: int) -> torch.Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=value)
