"""Score the reading of scanned sheets, and time it.

    python benchmarks/drawings.py FOLDER

The folder's labels.jsonl has a line for each sheet: its `file`, and its `figures`, each of which
maps numerals to the text in their boxes or to null.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from wherein.drawings.reading import read_each

Figures = Mapping[str, Mapping[str, str | None]]


def facts(figures: Figures) -> dict[str, set[tuple[str, ...]]]:
    parts = [(f.upper(), n.upper(), name) for f in figures for n, name in figures[f].items()]
    return {
        "numerals": {(numeral,) for _, numeral, _ in parts},
        "figure labels": {(figure.upper(),) for figure in figures},
        "numerals in the right figure": {(figure, numeral) for figure, numeral, _ in parts},
        "text in the box": {(n, "".join(name.lower().split())) for _, n, name in parts if name},
    }


def main(folder: Path) -> None:
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()
    seconds = []
    for line in (folder / "labels.jsonl").read_text().splitlines():
        sheet = json.loads(line)
        start = time.perf_counter()
        figures = read_each([folder / sheet["file"]]).figures
        seconds.append(time.perf_counter() - start)
        ours = facts({f.number or "?": {c.numeral: c.name for c in f.components} for f in figures})
        for kind, truth in facts(sheet["figures"]).items():
            right[kind] += 2 * len(truth & ours[kind])
            total[kind] += len(truth) + len(ours[kind])
    for kind, count in total.items():
        print(f"{kind}: F1 {100 * right[kind] / (count or 1):.1f}")
    print(f"seconds a sheet: mean {sum(seconds) / len(seconds):.1f}, longest {max(seconds):.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    main(parser.parse_args().folder)
