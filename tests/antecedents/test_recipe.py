"""Runs the whole recipe on a tiny DeBERTa, with made-up patents."""

import json
from random import Random

import pytest
import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from transformers import DebertaV2Config, DebertaV2Model, PreTrainedTokenizerFast

from models.checker import build, calibrate, evaluate, export, train, weigh
from models.checker.network import CHECKPOINT
from wherein.checks.antecedents.neural.checker import Checker

PARTS = "pin leaf spring bracket lever pawl cam rotor nozzle gasket piston wheel".split()


def _patent(number):
    """The last claim has an error, which is labelled."""
    a, b, c, d, stranger = Random(number).sample(PARTS, 5)
    claims = [
        f"1. A device comprising a {a} and a {b}, wherein the {a} is fixed to the {b}.",
        f"2. The device of claim 1, further comprising a {c} fixed to said {a}.",
        f"3. The device of claim 2, wherein the {c} is fixed to a {d}.",
        f"4. The device of claim 1, wherein the {stranger} is steel.",
    ]
    start = claims[3].index(f"the {stranger}")
    label = [3, start, start + len(stranger) + 4, "error"]
    return {"id": f"P{number}", "claims": claims}, {
        "id": f"P{number}",
        "read": "whole",
        "labels": [label],
    }


def _tiny_deberta(folder, texts):
    tokenizer = Tokenizer(models.WordLevel(unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.Lowercase()
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    words = sorted(
        {w for text in texts for w in text.lower().replace(",", " , ").replace(".", " . ").split()}
    )
    vocabulary = {word: i for i, word in enumerate(["[PAD]", "[CLS]", "[SEP]", "[UNK]", *words])}
    tokenizer.model = models.WordLevel(vocabulary, unk_token="[UNK]")
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    torch.manual_seed(0)
    config = DebertaV2Config(  # the attention of deberta-v3-base, at a small size
        vocab_size=len(vocabulary),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=64,
        relative_attention=True,
        position_buckets=16,
        pos_att_type=["p2c", "c2p"],
        share_att_key=True,
        norm_rel_ebd="layer_norm",
        position_biased_input=False,
        initializer_range=0.1,
    )
    DebertaV2Model(config).save_pretrained(folder)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recipe")
    records, labels = zip(*map(_patent, range(60)), strict=True)
    for name, lines in (("patents.jsonl", records), ("labels.jsonl", labels)):
        (folder / name).write_text("".join(json.dumps(line) + "\n" for line in lines))
    _tiny_deberta(folder / "base", [claim for record in records for claim in record["claims"]])
    _build(folder, "examples.jsonl")
    return folder


def _build(folder, name):
    build.main([folder / "patents.jsonl"], folder / name, folder / "labels.jsonl", planted=160)


def _train(folder, run, examples="examples.jsonl"):
    train.main(folder / examples, folder / run, str(folder / "base"), rate=2e-3, bfloat16=False)


@pytest.fixture(scope="module")
def model(folder):
    _train(folder, "run")
    export.main(folder / "run", folder / "model")
    calibrate.main(folder / "model", [folder / "patents.jsonl"], folder / "labels.jsonl")
    return folder / "model"


def test_a_tiny_deberta_learns_to_find_a_planted_error(model):
    parent = "A device comprising a cam and a wheel, wherein the cam is fixed to the wheel."
    claim = "The device of claim 1, wherein the wheel is fixed to said nozzle."
    suspects = Checker(model).tag(claim, [parent]).suspects(0.5)
    assert [claim[each.start : each.end] for each in suspects] == ["said nozzle"]


def test_each_judge_is_scored(folder, model, capsys):
    evaluate.main(model, [folder / "patents.jsonl"], folder / "labels.jsonl")
    scores = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [score["judge"] for score in scores] == ["rules", "checker", "both"]
    assert all(score["errors"] > 5 and score["f1"] > 90 for score in scores)


def test_a_preamble_is_never_taught_as_an_error(folder):
    lines = (folder / "examples.jsonl").read_text().splitlines()
    examples = [example for line in lines for example in json.loads(line)["examples"]]
    assert {"natural", "sound", "wrong dependency", "bare noun"} <= {e["kind"] for e in examples}
    assert all(e["tags"][:5] == [0] * 5 for e in examples if e["words"][0] == "The")


def test_an_interrupted_build_resumes(folder):
    whole = (folder / "examples.jsonl").read_text()
    (folder / "part.jsonl").write_text("".join(whole.splitlines(keepends=True)[:-3]))
    _build(folder, "part.jsonl")
    assert (folder / "part.jsonl").read_text() == whole


def test_interrupted_training_resumes_to_the_same_weights(folder, monkeypatch):
    lines = (folder / "examples.jsonl").read_text().splitlines(keepends=True)
    (folder / "few.jsonl").write_text("".join(lines[:2]))
    monkeypatch.setattr(train, "SAVE_EVERY", 3)
    _train(folder, "straight", "few.jsonl")
    steps = [train._step] * 4
    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(train, "_step", lambda *arguments: steps.pop()(*arguments))
        _train(folder, "resumed", "few.jsonl")
    _train(folder, "resumed", "few.jsonl")
    one, other = (torch.load(folder / run / CHECKPOINT) for run in ("straight", "resumed"))
    torch.testing.assert_close(one["network"], other["network"])


def test_the_rules_weights_follow_the_labels(folder):
    weigh.main([folder / "patents.jsonl"], folder / "labels.jsonl", folder / "weights.json")
    assert json.loads((folder / "weights.json").read_text())["name: always"] > 0
