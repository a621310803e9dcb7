"""Step 5: score the rules alone, the checker alone and both, on natural errors held out from both.

Only claim sets read from end to end count, since the others hide what the resolver misses.
A flag is an error or a warning. One on arguable words counts neither way, unless it is red.
"""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import track

from models.checker.labels import LABELS, Patent, labelled_patents
from wherein.checks.antecedents.judge import grade
from wherein.checks.antecedents.neural.calibration import calibrated, load_calibration
from wherein.checks.antecedents.neural.checker import load_checker
from wherein.checks.antecedents.neural.views import views
from wherein.checks.antecedents.opinion import second_opinion
from wherein.checks.catalogue import all_rules
from wherein.checks.finding import Severity
from wherein.checks.options import Options
from wherein.checks.run import check
from wherein.draft.paragraphs import Span

Flag = tuple[Span, Severity | None]


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, patent: Patent, flags: Iterable[Flag]) -> None:
        """The same words count once in a claim."""

        def words(span: Span) -> tuple[int, str]:
            return span.paragraph, span.text(patent.draft.paragraphs).lower()

        loud = [(span, s) for span, s in flags if s in (Severity.ERROR, Severity.WARNING)]
        found, found_red = set(), set()
        for span, severity in {words(span): (span, s) for span, s in reversed(loud)}.values():
            verdict = patent.verdict(span) or "fine"
            hit = {words(other) for other, v in patent.labelled(span).items() if v == "error"}
            self.counts.update(["flags", verdict])
            found |= hit
            if severity is Severity.ERROR:
                self.counts.update(["red", f"red {verdict}"])
                found_red |= hit
        errors = {words(span) for span, verdict in patent.labels.items() if verdict == "error"}
        self.counts.update(sets=1, errors=len(errors), found=len(found), found_red=len(found_red))

    def scores(self) -> dict[str, float]:
        n = self.counts
        precision = _percent(n["error"], n["error"] + n["fine"])
        recall = _percent(n["found"], n["errors"])
        return {
            "sets": n["sets"],
            "errors": n["errors"],
            "recall": recall,
            "precision": precision,
            "f1": round(2 * precision * recall / (precision + recall or 1), 1),
            "red_recall": _percent(n["found_red"], n["errors"]),
            "red_precision": _percent(n["red error"], n["red"]),
            "false_alarms_per_set": round(n["fine"] / (n["sets"] or 1), 2),
            "flags_per_set": round(n["flags"] / (n["sets"] or 1), 2),
        }


def _percent(part: int, whole: int) -> float:
    return round(100 * part / whole, 1) if whole else 0.0


def _flags(patent: Patent, model: Path) -> dict[str, list[Flag]]:
    others = (name for name in all_rules() if not name.startswith("antecedent-"))
    findings = check(patent.draft, options=Options(rules=dict.fromkeys(others)))
    alone = load_calibration(model).alone
    suspects = (view for view in views(patent.draft, load_checker(model)) if view.definite)
    return {
        "rules": [(f.span, f.severity) for f in findings],
        "checker": [(view.span, grade(calibrated(alone, view.checker))) for view in suspects],
        "both": [(f.span, f.severity) for f in second_opinion(patent.draft, findings, model)],
    }


def main(model: Path, patents: list[Path], labels: Path = LABELS) -> None:
    tallies = {name: Tally() for name in ("rules", "checker", "both")}
    tested = [p for p in labelled_patents(patents, labels, "test") if p.read == "whole"]
    for patent in track(tested, "Checking", console=Console(stderr=True)):
        for name, flags in _flags(patent, model).items():
            tallies[name].add(patent, flags)
    for name, tally in tallies.items():
        typer.echo(json.dumps({"judge": name, **tally.scores()}))


if __name__ == "__main__":
    typer.run(main)
