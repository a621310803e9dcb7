"""The two OCR networks that ship inside the rapidocr package.

They are run directly. rapidocr's own pipeline can download models, pads every short numeral to a
full line's width, and discards the second guesses that the draft chooses between.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import files

import cv2
import numpy as np
import onnxruntime
from numpy.typing import NDArray

Gray = NDArray[np.uint8]  # 0 is black

_LINE_HEIGHT = 48
_MAX_LINE_WIDTH = 1600
_BATCH = 8
_SYMBOLS = "′″’‘“”–—°±×µ≤≥αβγδθλφΔΩ"


@dataclass(frozen=True)
class Letter:
    guesses: tuple[tuple[str, float], ...]  # with their probabilities, the likeliest first

    @property
    def best(self) -> str:
        return self.guesses[0][0]

    @property
    def confidence(self) -> float:
        return self.guesses[0][1]


@cache
def _network(kind: str) -> onnxruntime.InferenceSession:
    model = next(f for f in files("rapidocr") or () if f.match(f"models/*_{kind}_*.onnx"))
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.enable_cpu_mem_arena = False  # or a server keeps a large sheet's memory for good
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(model.locate()), options, ["CPUExecutionProvider"])


@cache
def _alphabet() -> tuple[list[int], list[str]]:
    """The outputs that are Latin letters, digits and signs. The first is "no letter here"."""
    listed = _network("rec").get_modelmeta().custom_metadata_map["character"].splitlines()
    letters = ["", *listed, " "]
    kept = [i for i, c in enumerate(letters) if c.isascii() or c in _SYMBOLS or "À" <= c <= "ÿ"]
    return kept, [letters[i] for i in kept]


def _run(kind: str, pictures: Gray) -> NDArray[np.float32]:
    batch = np.repeat(pictures[:, None].astype(np.float32) / 127.5 - 1, 3, axis=1)
    return np.asarray(_network(kind).run(None, {"x": batch})[0])


def find_lettering(sheet: Gray, scale: float) -> NDArray[np.float32]:
    """For each pixel of the sheet, looked at in this scale, how likely it is to be mid-text."""
    height, width = (max(32, round(side * scale / 32) * 32) for side in sheet.shape)
    small = cv2.resize(sheet, (width, height), interpolation=cv2.INTER_AREA)
    return np.asarray(_run("det", np.asarray(small, np.uint8)[None])[0, 0])


def read_lines(pictures: Sequence[Gray]) -> list[list[Letter]]:
    """The letters in each picture of one line of text."""
    lines = [_to_line_height(picture) for picture in pictures]
    batches: list[list[int]] = []
    for index in sorted(range(len(lines)), key=lambda index: lines[index].shape[1]):
        if (
            batches
            and len(batches[-1]) < _BATCH
            and _same_width(lines[batches[-1][0]], lines[index])
        ):
            batches[-1].append(index)
        else:
            batches.append([index])
    read: dict[int, list[Letter]] = {}
    for batch in batches:
        width = _padded_width(lines[batch[-1]])
        padded = np.full((len(batch), _LINE_HEIGHT, width), 255, np.uint8)
        for row, index in enumerate(batch):
            padded[row, :, : lines[index].shape[1]] = lines[index]
        for frames, index in zip(_run("rec", padded), batch, strict=True):
            read[index] = _decode(frames)
    return [read[index] for index in range(len(lines))]


def _padded_width(line: Gray) -> int:
    return -(-len(line[0]) // 16) * 16


def _same_width(first: Gray, second: Gray) -> bool:
    """Padding sways a reading, so a line's result must not depend on its batch."""
    return _padded_width(first) == _padded_width(second)


def _to_line_height(picture: Gray) -> Gray:
    width = round(picture.shape[1] * _LINE_HEIGHT / picture.shape[0])
    size = (min(max(width, 16), _MAX_LINE_WIDTH), _LINE_HEIGHT)
    method = cv2.INTER_AREA if picture.shape[0] > _LINE_HEIGHT else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(picture, size, interpolation=method), np.uint8)


def _decode(frames: NDArray[np.float32]) -> list[Letter]:
    kept, alphabet = _alphabet()
    frames = frames[:, kept]
    best = frames.argmax(axis=1)
    letters = []
    for run in np.split(np.arange(len(best)), np.flatnonzero(np.diff(best)) + 1):
        if best[run[0]] != 0:
            peak = run[frames[run, best[run[0]]].argmax()]
            likeliest = np.argsort(-frames[peak])[:5]
            guesses = tuple((alphabet[i], float(frames[peak, i])) for i in likeliest)
            letters.append(Letter(guesses))
    return letters
