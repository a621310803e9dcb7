"""Step 1: make training windows from labelled errors, planted errors and sound claims.

The run is seeded for each patent, and resumes after the last patent that it wrote.
"""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from random import Random
from typing import Annotated

import typer
from rich.progress import track

from models.checker.corruptions import Planted, Site, corrupt
from models.checker.labels import LABELS, Patent, read_patents
from models.corpus import Record, read_records
from wherein.checks.antecedents.ancestry import Ancestry
from wherein.checks.antecedents.neural.checker import BEGIN, INSIDE, OUTSIDE
from wherein.checks.antecedents.neural.echoes import wording
from wherein.checks.antecedents.neural.windows import texts_above, windows
from wherein.checks.antecedents.outcome import Basis
from wherein.checks.antecedents.resolver import Resolved, resolve

UNKNOWN = -100  # left out of the loss
INDEPENDENT_SHARE = 0.4  # about that of the labelled errors


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    error: bool | None  # None where the resolver doubts and there is no label


def examples_of(patent: Patent, planted: int) -> Iterator[Record]:
    resolved = resolve(patent.draft)
    usable = [i for i, reading in enumerate(resolved.claim_set.readings) if reading.text]
    marks = {position: _marks(patent, resolved, position) for position in usable}
    copies: Counter[object] = Counter()
    for position in usable:
        above = texts_above(resolved.claims, resolved.ancestries[position])
        text = resolved.claims[position].text
        wanted = []
        for mark in (mark for mark in marks[position] if mark.error is not None):
            # A phrase that a drafter copied into every claim would be learnt by heart.
            copies[words := (text[mark.start : mark.end], mark.error)] += 1
            wanted += [mark.start] if copies[words] <= 1 + bool(mark.error) else []
        yield from _examples("natural", text, above, marks[position], wanted)
    chooser = Random(patent.id)
    usable = [position for position in usable if not resolved.ancestries[position].broken]
    independent = [position for position in usable if not resolved.ancestries[position].sometimes]
    dependent = [position for position in usable if position not in independent]
    for _ in range(planted if independent and dependent else 0):
        position = chooser.choice(
            independent if chooser.random() < INDEPENDENT_SHARE else dependent
        )
        yield from _made_up(Site(resolved, position, chooser), marks[position])


def _marks(patent: Patent, resolved: Resolved, position: int) -> list[Mark]:
    """A granted claim is not taken to be free of errors."""
    passage = resolved.claims[position].passage
    opening = passage.pieces[0]
    marks = [
        Mark(span.start - opening.start, span.end - opening.start, verdict == "error")
        for span, verdict in patent.labels.items()
        if span.paragraph == opening.paragraph
    ]
    for each in resolved.resolutions[position]:
        start, end = each.reference.reading.range_of(each.reference.mention)
        doubted = not each.outcome.sound and each.outcome.basis is not Basis.REINTRODUCED
        if doubted and not each.repeats and not patent.verdict(passage.locate(start, end)):
            marks.append(Mark(start, end, None))
    return marks


def _made_up(site: Site, marks: list[Mark]) -> Iterator[Record]:
    claims, ancestry = site.resolved.claims, site.resolved.ancestries[site.position]
    text = site.reading.text
    found = corrupt(site) if site.chooser.random() < 0.7 else None
    if not found:
        anywhere = site.chooser.choice(wording(text).ranges or [(0, 0)])[0]
        yield from _examples("sound", text, texts_above(claims, ancestry), marks, [anywhere])
        return
    kind, planted = found
    if planted.above is not None:
        ancestry = Ancestry(always=planted.above)
        marks = marks + _later_references(site, planted)
    text = text[: planted.start] + planted.words + text[planted.end :]
    yield from _examples(
        kind, text, texts_above(claims, ancestry), _moved(marks, planted), [planted.start]
    )


def _later_references(site: Site, planted: Planted) -> list[Mark]:
    """A wrong dependency may cost other references their basis too."""
    found = (each.reference for each in site.resolved.resolutions[site.position])
    ranges = (site.reading.range_of(each.mention) for each in found)
    return [Mark(start, end, None) for start, end in ranges if start > planted.start]


def _moved(marks: list[Mark], planted: Planted) -> list[Mark]:
    end = planted.start + len(planted.words)
    shift = end - planted.end
    return [
        *(mark for mark in marks if mark.end <= planted.start),
        *(
            replace(m, start=m.start + shift, end=m.end + shift)
            for m in marks
            if m.start >= planted.end
        ),
        Mark(planted.start, end, True),
    ]


def _examples(
    kind: str, text: str, above: list[str], marks: list[Mark], wanted: list[int]
) -> Iterator[Record]:
    """The windows that judge any of the `wanted` offsets."""
    if not wanted:
        return
    ranges = wording(text).ranges
    tags = [OUTSIDE] * len(ranges)
    for mark in marks:
        inside = [
            i for i, (start, end) in enumerate(ranges) if mark.start < end and start < mark.end
        ]
        for index in inside if mark.error is not False else ():
            tags[index] = UNKNOWN if mark.error is None else BEGIN if index == inside[0] else INSIDE
    for window, first, core in windows(text, above):
        if any(ranges[core[0]][0] <= offset < ranges[core[-1]][1] for offset in wanted):
            judged = [
                tags[i] if i in core else UNKNOWN for i in range(first, first + len(window.words))
            ]
            yield {"kind": kind, "independent": not above, **asdict(window), "tags": judged}


def main(
    patents: list[Path],
    output: Annotated[Path, typer.Option()],
    labels: Path = LABELS,
    planted: Annotated[int, typer.Option(help="Windows to make up from each patent")] = 16,
    unlabelled: Annotated[bool, typer.Option(help="Plant in patents with no labels too")] = True,
) -> None:
    output.parent.mkdir(parents=True, exist_ok=True)
    output.touch()
    done = {line["id"] for line in read_records([output])}
    waiting = [p for p in read_patents(patents, labels) if p.split == "train" and p.id not in done]
    waiting = [patent for patent in waiting if unlabelled or patent.read != "none"]
    with output.open("a", encoding="utf-8") as lines:
        for patent in track(waiting, "Building"):
            line = {"id": patent.id, "examples": list(examples_of(patent, planted))}
            print(json.dumps(line), file=lines, flush=True)


if __name__ == "__main__":
    typer.run(main)
