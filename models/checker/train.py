"""Step 2: train the token classifier. The run is seeded, and resumes from its last checkpoint."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean

import torch
import typer
from tokenizers import Tokenizer
from torch.nn.utils.rnn import pad_sequence

from models.checker.build import UNKNOWN
from models.checker.network import CHECKPOINT, DEFAULT_BASE, Network, load_tokenizer
from models.corpus import Record, read_records
from wherein.checks.antecedents.neural.checker import TAGS
from wherein.checks.antecedents.neural.windows import Window, encode

BATCH = 16
SAVE_EVERY = 100  # steps
_WARM_UP = 0.05
_NEW_LAYERS_PACE = 10  # The echoes and the classifier start from nothing.


def schedule(examples: Sequence[Record], passes: int, chooser: Random) -> list[list[Record]]:
    """Made-up windows are seen once. Natural ones are seen in every pass but the first."""
    natural = [example for example in examples if example["kind"] == "natural"]
    made_up = [example for example in examples if example["kind"] != "natural"]
    chooser.shuffle(made_up)
    batches = []
    for number in range(passes):
        lot = made_up[number::passes] + (natural if number else [])
        chooser.shuffle(lot)
        lot.sort(key=lambda example: (len(example["context"]) + len(example["words"])) // 8)
        alike = [lot[first : first + BATCH] for first in range(0, len(lot), BATCH)]
        batches += chooser.sample(alike, len(alike))
    return batches


def _tensors(batch: list[Record], tokenizer: Tokenizer) -> list[torch.Tensor]:
    """Token ids, echoes, the attention mask and tags."""
    rows = []
    for example in batch:
        encoded = encode(Window(example["context"], example["words"], example["echoes"]), tokenizer)
        tags = [UNKNOWN] * len(encoded.ids)
        for word, token in encoded.starts.items():
            tags[token] = example["tags"][word]
        rows.append((encoded.ids, encoded.echoes, [1] * len(tags), tags))
    return [
        pad_sequence([torch.tensor(row) for row in column], True, padding)
        for column, padding in zip(zip(*rows, strict=True), (0, 0, 0, UNKNOWN), strict=True)
    ]


def _optimizer(network: Network, rate: float) -> torch.optim.Optimizer:
    new = [*network.echoes.parameters(), *network.encoder.classifier.parameters()]
    old = [p for p in network.encoder.base_model.parameters() if p.requires_grad]
    groups = [{"params": old, "peak": rate}, {"params": new, "peak": rate * _NEW_LAYERS_PACE}]
    return torch.optim.AdamW(groups, fused=True)


def _step(
    network: Network, optimizer: torch.optim.Optimizer, batch: list[torch.Tensor], bfloat16: bool
) -> float:
    device = network.echoes.weight.device
    *inputs, tags = (tensor.to(device) for tensor in batch)
    with torch.autocast(device.type, torch.bfloat16, enabled=bfloat16):
        scores = network(*inputs).float().view(-1, len(TAGS))
    loss = torch.nn.functional.cross_entropy(scores, tags.view(-1), reduction="sum") / BATCH
    optimizer.zero_grad()
    torch.autograd.backward(loss)
    torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
    optimizer.step()
    return loss.item()


def main(
    examples: Path,
    run: Path,
    base: str = DEFAULT_BASE,
    passes: int = 4,
    rate: float = 3e-5,
    bfloat16: bool = True,
    dropout: bool = True,
    seed: int = 0,
) -> None:
    windows = [example for line in read_records([examples]) for example in line["examples"]]
    batches = schedule(windows, passes, Random(seed))
    torch.manual_seed(seed)
    network = Network(base).to("cuda" if torch.cuda.is_available() else "cpu").train(dropout)
    tokenizer, optimizer = load_tokenizer(base), _optimizer(network, rate)
    run.mkdir(parents=True, exist_ok=True)
    done = 0
    if (run / CHECKPOINT).exists():
        checkpoint = torch.load(run / CHECKPOINT, "cpu", weights_only=True)
        network.load_state_dict(checkpoint["network"])
        optimizer.load_state_dict(checkpoint["optimizer"])
        done = checkpoint["done"]
    losses = []
    for step, batch in enumerate(batches[done:], done + 1):
        torch.manual_seed(seed + step)  # so that a resumed run drops out the same units
        share = step / (len(batches) + 1)
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * min(share / _WARM_UP, 1 - share)
        losses.append(_step(network, optimizer, _tensors(batch, tokenizer), bfloat16))
        if step % SAVE_EVERY == 0 or step == len(batches):
            state = {"network": network.state_dict(), "optimizer": optimizer.state_dict()}
            torch.save({"base": base, "done": step, **state}, run / "saving")
            (run / "saving").replace(run / CHECKPOINT)
            typer.echo(f"step {step} of {len(batches)}: loss {fmean(losses):.3f}", err=True)
            losses.clear()


if __name__ == "__main__":
    typer.run(main)
