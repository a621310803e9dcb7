"""How often the first proposal is a figure that shows the feature.

    python -m benchmarks.mapping DATA [--split dev test] [--misses]

DATA holds patents/{dev,train}-mixed.jsonl.gz. The labels in benchmarks/labels are model-labelled
from the descriptions, which the map never sees. A feature is `shown` in some figures, or states a
`property` of a part that they show (a material, say), or is in `none`. The weights are fitted on
`train`; `dev` was read while the map was designed, and `test` was not.
"""

import argparse
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.undescribed import without_description
from models.corpus import read_records
from wherein.draft.model import Draft
from wherein.draft.reading import read_draft
from wherein.drawings.model import DrawnFigure
from wherein.engines.encoder import load_encoder
from wherein.writing.mapping import FeatureId, MappedFeature, propose_map
from wherein.writing.mapping.stems import FILLER

LABELS = Path(__file__).parent / "labels"
SOURCES = {"train": "train-mixed", "dev": "dev-mixed", "test": "dev-mixed"}


@dataclass(frozen=True)
class Label:
    feature: FeatureId
    figures: frozenset[str]


@dataclass(frozen=True)
class Case:
    id: str
    draft: Draft
    figures: list[DrawnFigure]
    labels: list[Label]


@dataclass(frozen=True)
class Outcome:
    case: Case
    label: Label
    feature: MappedFeature

    @property
    def is_right(self) -> bool:
        return any(first.figure in self.label.figures for first in self.feature.proposals[:1])


def labelled_cases(data: Path, split: str) -> list[Case]:
    lines = (LABELS / f"mapping-{split}.jsonl").read_text(encoding="utf-8").splitlines()
    labels = {entry["id"]: entry["features"] for entry in map(json.loads, lines)}
    cases = []
    for record in read_records([data / "patents" / f"{SOURCES[split]}.jsonl.gz"]):
        if record["id"] in labels:
            paragraphs, figures = without_description(record)
            draft = read_draft(paragraphs)
            found = [_label(draft, entry) for entry in labels[record["id"]]]
            cases.append(Case(record["id"], draft, figures, found))
    return cases


def _label(draft: Draft, entry: dict[str, Any]) -> Label:
    """A label gives an offset in its claim, so it outlives changes in how claims are divided."""
    claim = draft.claim(entry["claim"])
    assert claim
    starts = [feature.start for feature in claim.outline.features]
    position = max(sum(start <= entry["offset"] + 8 for start in starts) - 1, 0)
    return Label(FeatureId(claim.number, position), frozenset(entry["figures"]))


def outcomes(cases: Sequence[Case], by_meaning: bool = True) -> list[Outcome]:
    found = []
    for case in cases:
        feature_map = propose_map(case.draft, case.figures, by_meaning=by_meaning)
        for label in case.labels:
            feature = feature_map.feature(label.feature)
            assert feature
            found.append(Outcome(case, label, feature))
    return found


def by_word_overlap(outcome: Outcome) -> bool:
    """The figure whose brief description, names and boxes share most words; the first of equals."""
    texts = {figure.number: figure.brief for figure in outcome.case.draft.figures}
    for figure in outcome.case.figures:
        names = " ".join(component.name or "" for component in figure.components)
        texts[figure.number or ""] = f"{texts.get(figure.number or '', '')} {names}"
    wanted = _words(outcome.feature.text)
    best = max(texts, key=lambda number: len(wanted & _words(texts[number])), default=None)
    return best in outcome.label.figures


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+", text.lower())) - FILLER


def is_told_when_withheld(outcome: Outcome) -> bool:
    """Whether the feature gets no figure once its part or its block is taken out."""
    case = outcome.case
    names = _drawn_as(outcome)
    figures = [
        replace(
            figure,
            components=tuple(c for c in figure.components if c.name not in names),
            steps=tuple(step for step in figure.steps if step.text not in names),
        )
        for figure in case.figures
    ]
    feature = propose_map(case.draft, figures).feature(outcome.feature.id)
    return feature is not None and not feature.chosen


def _drawn_as(outcome: Outcome) -> set[str | None]:
    """The words of the blocks that state a step, or the name of the part that opens a feature."""
    text, chosen = outcome.feature.text, outcome.feature.chosen
    if not chosen or not outcome.is_right:
        return set()
    drawn = [component for figure in outcome.case.figures for component in figure.components]
    if re.match(r"\w+ing ", text):
        return {component.name for component in drawn if component.numeral in chosen[0].blocks}
    opening = re.sub(r"^an? (?:plurality of )?", "a ", text.lower())
    return {c.name for c in drawn if c.name and opening.startswith(f"a {c.name.lower()}")}


def _share(hits: Sequence[bool]) -> str:
    return f"{100 * mean(hits):5.1f}% ({sum(hits)}/{len(hits)})" if hits else "none"


def report_first(title: str, cases: Sequence[Case]) -> None:
    drawn = [o for o in outcomes(cases) if o.label.figures]
    by_words = [o for o in outcomes(cases, by_meaning=False) if o.label.figures]
    print(f"First proposal right, {title} ({len(cases)} patents)")
    print("  the map            ", _share([o.is_right for o in drawn]))
    print("  without the encoder", _share([o.is_right for o in by_words]))
    print("  plain word overlap ", _share([by_word_overlap(o) for o in drawn]))


def report_details(every: Sequence[Outcome]) -> None:
    drawn = [o for o in every if o.label.figures]
    top = [any(p.figure in o.label.figures for p in o.feature.proposals[:3]) for o in drawn]
    print("Right among the first three", _share(top))
    for low, high in ((0, 0.5), (0.5, 0.7), (0.7, 1.01)):
        band = [
            o for o in every if any(low <= p.confidence < high for p in o.feature.proposals[:1])
        ]
        print(f"Right at a confidence from {low} to {high:.1f}", _share([o.is_right for o in band]))
    nowhere = [not o.feature.chosen for o in every if not o.label.figures]
    withheld = [is_told_when_withheld(o) for o in drawn if _drawn_as(o)]
    print("Given no figure")
    print("  of features in none", _share(nowhere))
    print("  of features in some", _share([not o.feature.chosen for o in drawn]))
    print("  of parts and steps taken out of the drawings", _share(withheld))


def list_misses(every: Sequence[Outcome]) -> None:
    for outcome in every:
        feature, truth = outcome.feature, sorted(outcome.label.figures)
        if bool(truth) != bool(feature.chosen) or (truth and not outcome.is_right):
            got = [proposal.figure for proposal in feature.proposals[:3]]
            mark = "" if feature.chosen else " (none chosen)"
            print(f"{outcome.case.id} claim {feature.id.claim}: {got}{mark}, not {truth}")
            print(f"    {feature.text[:140]}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the claim-to-figure map.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=list(SOURCES), nargs="+", default=["dev", "test"])
    parser.add_argument("--misses", action="store_true", help="list what was mapped wrongly")
    arguments = parser.parse_args()
    if load_encoder() is None:
        parser.error("the sentence encoder is switched off")
    cases: list[Case] = []
    for split in arguments.split:
        own = labelled_cases(arguments.data, split)
        report_first(split, own)
        cases += own
    if len(arguments.split) > 1:
        report_first("together", cases)
    every = outcomes(cases)
    report_details(every)
    if arguments.misses:
        list_misses(every)


if __name__ == "__main__":
    main()
