"""Titles, abstracts and claims against those that the patents really have.

    python benchmarks/suggestions.py RECORDS [--limit 200]

RECORDS holds PatentTransformer-2's test records as `abstract2title.jsonl.gz` and so on, each line
with a `source`, a `target` and the `paper_output` of its best model.
"""

import argparse
import gzip
import json
from pathlib import Path
from statistics import mean

from rouge_score.rouge_scorer import RougeScorer

from wherein.engines.embedded import Embedded
from wherein.engines.encoder import load_encoder
from wherein.writing.sections.mappings import Mapping
from wherein.writing.sections.proofreading import errors
from wherein.writing.sections.suggest import Request, suggest
from wherein.writing.sections.suggestion import NewClaim

MAPPINGS: tuple[Mapping, ...] = (
    "abstract2title",
    "claim2abstract",
    "abstract2claim",
    "title2abstract",
)


def figures(mapping: Mapping, texts: list[str], targets: list[str]) -> dict[str, float]:
    scorer, pairs = RougeScorer(["rouge1"]), list(zip(texts, targets, strict=True))
    shares = {"rouge1": [scorer.score(target, text)["rouge1"].fmeasure for text, target in pairs]}
    if encoder := load_encoder():
        shares["similarity"] = list((encoder.encode(texts) * encoder.encode(targets)).sum(axis=1))
    if mapping == "abstract2claim":  # no claim at all counts as a claim with an error
        claims = (NewClaim(1, text.removeprefix("1. ")) for text in texts)
        shares["no_error"] = [bool(claim.text) and not errors([claim]) for claim in claims]
    return {name: round(100 * mean(map(float, each)), 1) for name, each in shares.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path)
    parser.add_argument("--limit", type=int, default=200)
    parser.add_argument("--out", type=Path, help="a folder, for the outputs")
    options = parser.parse_args()
    engine = Embedded()
    for mapping in MAPPINGS:
        with gzip.open(options.records / f"{mapping}.jsonl.gz", "rt", encoding="utf-8") as lines:
            records = [json.loads(line) for line in lines][: options.limit]
        found = (
            suggest(Request(mapping, text=record["source"], engine=engine)) for record in records
        )
        outputs = {
            "ours": [each[0].text if each else "" for each in found],
            "paper": [record["paper_output"] for record in records],
        }
        if options.out:
            (options.out / f"{mapping}.json").write_text(json.dumps(outputs))
        targets = [record["target"] for record in records]
        for who, texts in outputs.items():
            print(mapping, who, figures(mapping, texts, targets), "empty:", texts.count(""))


if __name__ == "__main__":
    main()
