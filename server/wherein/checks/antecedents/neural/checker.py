"""Runs an exported checker."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from cachetools import LRUCache
from numpy.typing import NDArray
from tokenizers import Tokenizer

from wherein.checks.antecedents.neural.echoes import wording
from wherein.checks.antecedents.neural.windows import MOST_TOKENS, Window, encode, windows

SHIPPED = Path(__file__).parent / "minilm"
TAGS = ("O", "B-ERR", "I-ERR")
OUTSIDE, BEGIN, INSIDE = range(3)
_LONGEST_SPAN = 10  # words
_REMEMBERED_WINDOWS = 5000

Chances = NDArray[np.float32]  # a row for each word, a column for each tag


@dataclass(frozen=True)
class Suspect:
    start: int  # in the claim's text
    end: int
    chance: float


@dataclass(frozen=True)
class Tagged:
    ranges: Sequence[tuple[int, int]]
    chances: Chances

    def chance_at(self, start: int, end: int) -> float:
        """That an error begins in these characters."""
        rows = [i for i, (a, b) in enumerate(self.ranges) if a < end and start < b]
        return float(self.chances[rows, BEGIN].max(initial=0))

    def suspects(self, least: float) -> Iterator[Suspect]:
        stop = 0
        for first in map(int, np.flatnonzero(self.chances[:, BEGIN] >= least)):
            if first < stop:
                continue
            chance, stop = float(self.chances[first, BEGIN]), first + 1
            last = min(first + _LONGEST_SPAN, len(self.ranges))
            while stop < last and self.chances[stop, INSIDE] > chance / 2:
                stop += 1
            yield Suspect(self.ranges[first][0], self.ranges[stop - 1][1], chance)


class Checker:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # The rules must keep answering while this runs.
        self._session = onnxruntime.InferenceSession(
            folder / "model.onnx", options, providers=["CPUExecutionProvider"]
        )
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        self._remembered: LRUCache[Window, Chances] = LRUCache(_REMEMBERED_WINDOWS)
        self._lock = threading.Lock()

    def tag(self, text: str, above: Sequence[str]) -> Tagged:
        parts = [np.zeros((0, len(TAGS)), np.float32)]
        for window, first, core in windows(text, above):
            parts.append(self._chances(window)[core.start - first : core.stop - first])
        return Tagged(wording(text).ranges, np.concatenate(parts))

    def _chances(self, window: Window) -> Chances:
        with self._lock:
            chances = self._remembered.get(window)
        if chances is None:
            chances = self._run(window)
            with self._lock:
                self._remembered[window] = chances
        return chances

    def _run(self, window: Window) -> Chances:
        """One window at a time: in a batch, int8 scaling would let neighbours change a result."""
        encoded = encode(window, self._tokenizer)
        ids = np.array([encoded.ids], np.int64)
        echoes = np.array([encoded.echoes], np.int64)
        inputs = {"ids": ids, "echoes": echoes, "mask": np.ones_like(ids)}
        by_token = self._session.run(None, inputs)[0][0]
        chances = np.zeros((len(window.words), len(TAGS)), np.float32)
        chances[list(encoded.starts)] = by_token[list(encoded.starts.values())]
        return chances


@cache
def load_checker(folder: Path = SHIPPED) -> Checker:
    return Checker(folder)
