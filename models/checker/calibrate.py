"""Step 4: fit the exported checker's output to natural errors that it was not trained on."""

import json
from dataclasses import asdict
from pathlib import Path

import typer
from rich.progress import track

from models.checker.labels import LABELS, labelled_patents
from models.checker.logistic import fit
from wherein.checks.antecedents.neural.calibration import CALIBRATION_FILE, Calibration, log_odds
from wherein.checks.antecedents.neural.checker import Checker
from wherein.checks.antecedents.neural.views import View, views

_PENALTY = 0.5


def _fit(seen: list[tuple[View, bool]], with_rules: bool = False) -> list[float]:
    """With nothing to fit to, the checker is not believed."""
    if not seen:
        return [-9.0, 0.0, 0.0] if with_rules else [-9.0, 0.0]
    rows = [
        log_odds(v.checker, v.rules or 0) if with_rules else log_odds(v.checker) for v, _ in seen
    ]
    weights = fit(rows, [error for _, error in seen], [1] * len(seen), _PENALTY)
    return [round(float(weight), 3) for weight in weights]


def main(model: Path, patents: list[Path], labels: Path = LABELS) -> None:
    checker = Checker(model)
    seen = [
        (view, patent.verdict(view.span) == "error")
        for patent in track(labelled_patents(patents, labels, "calibration"), "Checking")
        for view in views(patent.draft, checker)
        if view.definite and (patent.verdict(view.span) or patent.read != "some")
    ]
    calibration = Calibration(
        alone=_fit(seen),
        both=_fit([each for each in seen if each[0].rules is not None], with_rules=True),
        unsupported=_fit([each for each in seen if each[0].rules is None and not each[0].repeated]),
    )
    (model / CALIBRATION_FILE).write_text(json.dumps(asdict(calibration)) + "\n", encoding="utf-8")
    typer.echo(f"{len(seen)} references, {sum(error for _, error in seen)} errors", err=True)


if __name__ == "__main__":
    typer.run(main)
