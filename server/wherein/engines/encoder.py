"""Sentence embeddings from all-MiniLM-L6-v2, computed on this machine."""

import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from threading import Lock

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

SETTING = "WHEREIN_ENCODER"  # a folder that holds the model, or "off"
REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL_FILE = "onnx/model_quantized.onnx"
TOKENIZER_FILE = "tokenizer.json"

DIMENSIONS = 384
MOST_TOKENS = 128  # what the model was trained on
REMEMBERED_TEXTS = 10_000
SECONDS_TO_CONNECT = 3
SECONDS_BEFORE_RETRY = 600

_LONGEST_TEXT = 10 * MOST_TOKENS

Vectors = NDArray[np.float32]


class EncoderUnavailable(Exception):
    """The message says why, in a line for the attorney."""


class Encoder:
    def __init__(self, model: Path, tokenizer: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # texts are short, and the server has other work
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(
            str(model), options, providers=["CPUExecutionProvider"]
        )
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        self._known: LRUCache[str, Vectors] = LRUCache(REMEMBERED_TEXTS)
        self._lock = Lock()

    def encode(self, texts: Sequence[str]) -> Vectors:
        """A row of unit length for each text, so that a dot product is a cosine."""
        rows = [self._vector(text[:_LONGEST_TEXT]) for text in texts]
        return np.stack(rows) if rows else np.zeros((0, DIMENSIONS), np.float32)

    def _vector(self, text: str) -> Vectors:
        with self._lock:
            vector = self._known.get(text)
        if vector is None:
            vector = self._run(text)
            with self._lock:
                self._known[text] = vector
        return vector

    def _run(self, text: str) -> Vectors:
        # One text at a time: in a quantised model, a text's vector depends on its batch.
        whole_characters = text.encode(errors="replace").decode()
        ids = np.array([self._tokenizer.encode(whole_characters).ids], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)


_encoders: dict[str, Encoder] = {}
_failures: dict[str, tuple[float, str]] = {}
_loading = Lock()
_downloading = Lock()


def load_encoder() -> Encoder | None:
    """The shared encoder, downloaded on first use; None if it is switched off.

    Raises EncoderUnavailable. A caller never waits for another's download, and a failure is
    remembered for a while, so that only the first caller pays for it.
    """
    setting = os.environ.get(SETTING, "").strip()
    if setting.lower() == "off":
        return None
    if setting in _encoders:
        return _encoders[setting]
    failed_at, reason = _failures.get(setting, (0.0, ""))
    if reason and time.monotonic() - failed_at < SECONDS_BEFORE_RETRY:
        raise EncoderUnavailable(reason)
    if _downloading.locked():
        raise EncoderUnavailable("The sentence encoder is still downloading.")
    try:
        files = _in_folder(Path(setting).expanduser()) if setting else _from_hub()
        with _loading:
            if setting not in _encoders:
                _encoders[setting] = _open(*files)
    except EncoderUnavailable as error:
        _failures[setting] = time.monotonic(), str(error)
        raise
    return _encoders[setting]


def _open(model: Path, tokenizer: Path) -> Encoder:
    try:
        encoder = Encoder(model, tokenizer)
        encoder.encode(["a hinge"])
    except Exception as error:  # neither library has a narrower class for a bad file
        message = f"The sentence encoder in {tokenizer.parent} cannot be loaded."
        raise EncoderUnavailable(message) from error
    return encoder


def _in_folder(folder: Path) -> tuple[Path, Path]:
    names = (MODEL_FILE, Path(MODEL_FILE).name)
    model = next((folder / name for name in names if (folder / name).is_file()), None)
    if model is None or not (folder / TOKENIZER_FILE).is_file():
        raise EncoderUnavailable(
            f"{SETTING} names {folder}, which does not hold {names[1]} and {TOKENIZER_FILE}."
        )
    return model, folder / TOKENIZER_FILE


def _from_hub() -> tuple[Path, Path]:
    from huggingface_hub import try_to_load_from_cache

    model, tokenizer = (
        try_to_load_from_cache(REPOSITORY, name, revision=REVISION)
        for name in (MODEL_FILE, TOKENIZER_FILE)
    )
    if isinstance(model, str) and isinstance(tokenizer, str):
        return Path(model), Path(tokenizer)
    with _downloading:
        try:
            return _download()
        except Exception as error:  # the client's errors vary with its version
            raise EncoderUnavailable(
                "The sentence encoder could not be downloaded from huggingface.co "
                f"(set {SETTING} to a folder that holds it, or to off)."
            ) from error


def _download() -> tuple[Path, Path]:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    # Without a connection the download itself would retry for minutes.
    url = hf_hub_url(REPOSITORY, TOKENIZER_FILE, revision=REVISION)
    get_hf_file_metadata(url, token=False, timeout=SECONDS_TO_CONNECT)
    print(f"Downloading the sentence encoder, {REPOSITORY} (24 MB, once)", file=sys.stderr)
    model, tokenizer = (
        Path(hf_hub_download(REPOSITORY, name, revision=REVISION, token=False))
        for name in (MODEL_FILE, TOKENIZER_FILE)
    )
    return model, tokenizer
