"""Step 5: perplexity, ROUGE, BLEU and chrF on held-out patents, for each task."""

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from math import exp
from pathlib import Path
from random import Random
from typing import Annotated, Any

import torch
import typer
from rouge_score.rouge_scorer import RougeScorer
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF
from tqdm import tqdm

from models.corpus import Record, read_records
from models.generator.intervals import Sums, with_interval
from models.generator.network import Encoded, Network
from wherein.writing.candidates.prompts import without_tags

Figures = dict[str, dict[str, float]]
_ROUGES = ("rouge1", "rouge2", "rougeL")


def perplexity(network: Network, examples: Sequence[Encoded]) -> dict[str, float]:
    rows = []
    for each in tqdm(examples, "Perplexity"):
        loss = network.model(**_on_device(network, each)).loss.item()
        rows.append((loss * len(each.answer), len(each.answer)))
    return with_interval(rows, lambda sums: exp(sums[0] / sums[1]))


def overlap(texts: Sequence[str], references: Sequence[str]) -> Figures:
    pairs = list(zip(texts, references, strict=True))
    scorer = RougeScorer(_ROUGES)
    scores = [scorer.score(reference, text) for text, reference in pairs]
    figures = {
        name: with_interval([(s[name].fmeasure, 1) for s in scores], lambda t: 100 * t[0] / t[1])
        for name in _ROUGES
    }
    for name, metric in (("bleu", BLEU()), ("chrf", CHRF())):
        # sacreBLEU's own bootstrap resamples these counts too, but gives no interval's ends.
        counts = metric._extract_corpus_statistics(list(texts), [list(references)])
        figures[name] = with_interval(counts, partial(_from_counts, metric))
    return figures


def _from_counts(metric: Any, sums: Sums) -> float:
    return float(metric._compute_score_from_stats([int(count) for count in sums]).score)


def _on_device(network: Network, example: Encoded) -> dict[str, torch.Tensor]:
    return {name: t.to(network.model.device) for name, t in network.tensors([example]).items()}


def _answer(network: Network, example: Encoded, most_tokens: int) -> str:
    prompt = torch.tensor([example.prompt], device=network.model.device)
    ids = network.model.generate(
        prompt, attention_mask=torch.ones_like(prompt), max_new_tokens=most_tokens, do_sample=False
    )[0]
    written = ids if network.is_encoder_decoder else ids[len(example.prompt) :]
    return str(network.tokenizer.decode(written, skip_special_tokens=True))


def main(
    model: Annotated[Path, typer.Argument(help="The `model` folder that step 3 wrote.")],
    examples: Annotated[Path, typer.Argument(help="The folder that step 2 wrote.")],
    limit: Annotated[int, typer.Option(help="Examples of each task.")] = 200,
    write: Annotated[bool, typer.Option(help="Without it, only perplexity.")] = True,
    most_tokens: Annotated[int, typer.Option(help="In an answer.")] = 300,
    seed: int = 0,
) -> None:
    network = Network(model)
    network.model.to("cuda" if torch.cuda.is_available() else "cpu").eval()
    by_task: dict[str, list[Record]] = defaultdict(list)
    for record in read_records([examples / "held-out.jsonl"]):
        by_task[record["task"]].append(record)
    if not by_task:
        raise typer.BadParameter(f"{examples} holds no held-out example: give step 2 more patents")
    for task, records in by_task.items():
        records = Random(seed).sample(records, min(len(records), limit))
        encoded = [network.encode(record) for record in records]
        with torch.inference_mode():
            figures = {"perplexity": perplexity(network, encoded)}
            if write:
                texts = [_answer(network, each, most_tokens) for each in tqdm(encoded, "Writing")]
                references = [without_tags(record["answer"]) for record in records]
                figures |= overlap([without_tags(text) for text in texts], references)
        typer.echo(json.dumps({"task": task, "examples": len(records), **figures}))


if __name__ == "__main__":
    typer.run(main)
