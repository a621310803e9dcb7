"""The recipe, on models with a few thousand random weights."""

import asyncio
import json
import shutil

import pytest
import torch
import transformers

from models.generator import evaluate, examples, export, train
from models.generator.intervals import with_interval
from models.generator.network import Network
from wherein.engines.embedded import SHIPPED, TOKENIZER_FILE, Embedded
from wherein.engines.engine import Prompt

SMALL = {"pad_token_id": 0, "eos_token_id": 1, "vocab_size": 32100}


@pytest.fixture(scope="module")
def built(step, paired, tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    step(examples, paired, "--out", folder, "--task", "paragraph")
    shutil.copy(folder / "train.jsonl", folder / "held-out.jsonl")
    return folder


def base(kind, folder):
    torch.manual_seed(0)
    if kind == "t5":
        sizes = {"d_model": 16, "d_kv": 8, "d_ff": 16, "num_layers": 1, "num_heads": 2}
        config = transformers.T5Config(**SMALL, **sizes, decoder_start_token_id=0)
        model = transformers.T5ForConditionalGeneration(config)
    else:
        sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}
        config = transformers.LlamaConfig(**SMALL, **sizes, num_attention_heads=2)
        model = transformers.LlamaForCausalLM(config)
    model.save_pretrained(folder)
    tokens = {"pad_token": "<pad>", "eos_token": "</s>", "unk_token": "<unk>"}
    file = str(SHIPPED / TOKENIZER_FILE)
    transformers.PreTrainedTokenizerFast(tokenizer_file=file, **tokens).save_pretrained(folder)
    return folder


@pytest.mark.parametrize(("kind", "lora"), [("t5", 0), ("t5", 2), ("llama", 0), ("llama", 2)])
def test_a_model_learns_and_exports(step, built, tmp_path, kind, lora):
    def scores(passes):
        out = tmp_path / str(passes)
        options = ["--lora", lora, "--passes", passes, "--learning-rate", 0.02]
        step(train, built, "--base", start, "--out", out, *options)
        return json.loads(step(evaluate, out / "model", built, "--most-tokens", 4))

    start = base(kind, tmp_path / "base")
    before, after = scores(1), scores(4)
    assert after["perplexity"]["value"] < 0.9 * before["perplexity"]["value"]
    assert set(after) >= {"rouge1", "rouge2", "rougeL", "bleu", "chrf"}
    model, out = tmp_path / "4" / "model", tmp_path / "exported"
    assert (tmp_path / "4" / "adapter" / "adapter_config.json").exists() == bool(lora)
    right, wrong = ("embedded", "vllm") if kind == "t5" else ("vllm", "embedded")
    assert "encoder-decoders" in step(export, model, "--out", out, "--to", wrong, code=2)
    step(export, model, "--out", out, "--to", right)
    if kind == "llama":
        assert Network(out).tokenizer.tokenize("<com>") == ["<com>"]
        return

    async def samples():
        return [text async for text in Embedded(out, "tagged").generate([Prompt("<com>", 4)], 3)]

    assert len(asyncio.run(samples())) == 3


def test_an_interrupted_run_ends_as_a_whole_one_does(step, built, tmp_path, monkeypatch):
    def weights(out):
        step(train, built, "--base", start, "--out", out, "--passes", 2, "--batch-tokens", 1)
        return Network(out / "model").model.state_dict()

    start, tensors, calls = base("t5", tmp_path / "base"), Network.tensors, []
    monkeypatch.setattr(train, "SAVE_EVERY", 3)
    whole = weights(tmp_path / "whole")

    def fail_once(network, batch):
        calls.append(batch)
        if len(calls) == 5:
            raise InterruptedError
        return tensors(network, batch)

    monkeypatch.setattr(Network, "tensors", fail_once)
    with pytest.raises(InterruptedError):
        weights(tmp_path / "cut")
    torch.testing.assert_close(weights(tmp_path / "cut"), whole)
    assert len(calls) == 5 + 3


def test_figures_have_intervals():
    same = evaluate.overlap(
        ["the pin holds the cap in place"] * 3, ["the pin holds the cap in place"] * 3
    )
    assert {name: figure["low"] for name, figure in same.items()} == dict.fromkeys(same, 100)
    coin = with_interval([(0, 1), (1, 1)] * 200, lambda sums: sums[0] / sums[1])
    assert coin == pytest.approx({"value": 0.5, "low": 0.45, "high": 0.55}, abs=0.011)
