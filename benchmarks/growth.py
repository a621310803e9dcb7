"""How the time to read and check a draft grows with its size, and with input meant to be slow.

python -m benchmarks.growth [keystroke] [claims] [words] [awkward]

Times are of the processor, in milliseconds. Exits 1 if anything grows much faster than its input.
"""

import argparse
import gc
import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, pairwise
from random import Random
from statistics import median
from time import process_time

from wherein.checks.catalogue import all_rules
from wherein.checks.options import DEFAULTS
from wherein.checks.rule import Review
from wherein.draft.reading import read_text
from wherein.draft.words import tag_all
from wherein.drawings.model import DrawnFigure

RUNAWAY = 9  # times slower on four times the input: linear is 4, quadratic 16
NOTICEABLE = 40  # ms; shorter times are too noisy to compare

_KINDS = "drive locking guide sealing return pivot feed cooling support control".split()
_PARTS = "shaft lever plate spring valve sensor bracket roller nozzle gear piston cam".split()
_fresh = count()  # Each draft is new text, so that no cache has seen it.


def _part(random: Random) -> str:
    return f"{random.choice(_KINDS)} {random.choice(_PARTS)}"


def claim_set(claims: int, chained: bool = False) -> str:
    random = Random(next(_fresh))
    lines, root, first = ["CLAIMS"], 1, ""
    for number in range(1, claims + 1):
        size = f"{random.randrange(10**6)} mm"
        if number == 1 or (number % 9 == 1 and not chained):
            root, first = number, _part(random)
            lines += [f"{number}. A machine comprising:", f"a {first} that is {size} long;"]
            lines += [f"a {_part(random)} coupled to the {first} and facing it;" for _ in range(5)]
            lines += [f"and a housing that substantially encloses the {first}."]
        else:
            lines.append(
                f"{number}. The machine of claim {number - 1 if chained else root}, further "
                f"comprising a {_part(random)} mounted {size} from the {first}, wherein the "
                f"{_part(random)} is configured to move when the {first} turns."
            )
    return "\n".join(lines)


def application(words: int) -> str:
    random = Random(next(_fresh))
    figures = range(1, words // 2000 + 2)
    lines = ["A Machine", "BACKGROUND", "Machines wear.", "BRIEF DESCRIPTION OF THE DRAWINGS"]
    lines += [f"FIG. {figure} is a view of a machine." for figure in figures]
    lines.append("DETAILED DESCRIPTION")
    for paragraph in range(words // 100):
        figure = paragraph // 20 + 1
        parts = [f"{_part(Random(n))} {n}" for n in range(100 * figure, 100 * figure + 40, 2)]
        sentences = (
            f"The {random.choice(parts)} must stand {random.randrange(10**6)} mm from the "
            f"{random.choice(parts)} while the {_part(random)} is at rest."
            for _ in range(5)
        )
        lines.append(f"FIG. {figure} shows this. {' '.join(sentences)}")
    return "\n".join([*lines, claim_set(17), "ABSTRACT", "A machine has a housing and a shaft."])


def _in_claim(unit: str) -> Callable[[int], str]:
    return lambda size: f"CLAIMS\n1. A pin.\n2. The pin of claim 1 {_repeat(unit, size)}x."


def _in_prose(unit: str) -> Callable[[int], str]:
    headings = "TITLE", "BRIEF DESCRIPTION OF THE DRAWINGS", "DETAILED DESCRIPTION", "ABSTRACT"
    return lambda size: (
        "CLAIMS\n1. A pin.\n"
        + "".join(
            f"{heading}\nFIG. 1 has a pin 12 {_repeat(unit, size)}x.\n" for heading in headings
        )
    )


def _repeat(unit: str, size: int) -> str:
    return f"n{next(_fresh)} " + unit * (size // len(unit))


def _many_claims(parent: str) -> Callable[[int], str]:
    def text(size: int) -> str:
        claims = [f"1. A pin {next(_fresh)} mm long."]
        for n in range(2, size // 80):
            words = parent.format(previous=n - 1, before=max(n - 2, 1))
            claims.append(f"{n}. The pin of {words}, wherein the cap is {next(_fresh)} mm wide.")
        return "\n".join(claims)

    return text


_UNITS = (
    *("a", "1", " ", ".", ",", "(", ")", "[[", "-", "a-", "A ", "a ", "1, ", "1-", "; ", ": "),
    *("the ", "the a", "said pin ", "the pin 12 ", "a pin, ", "the first and ", "of the pin "),
    *("claim 1 or ", "claims 1-999, ", "FIG. 1, ", "FIGS. 1-199 and ", "comprising ", "wherein "),
    *("means for ", "a plurality of ", "pin. The ", "formula ", "12a-", "(a) ", "pin;\n", "𝛼 "),
)
AWKWARD: dict[str, Callable[[int], str]] = {
    **{f"claim of {unit!r}": _in_claim(unit) for unit in _UNITS},
    **{f"prose of {unit!r}": _in_prose(unit) for unit in _UNITS},
    "each claim on the last two": _many_claims("claim {before} or {previous}"),
    "each claim on a missing one": _many_claims("claim 999"),
}


@dataclass(frozen=True)
class Timing:
    stages: dict[str, float]  # reading, the tagger, and each rule

    @property
    def total(self) -> float:
        return sum(self.stages.values())

    def of(self, *prefixes: str) -> float:
        return sum(time for stage, time in self.stages.items() if stage.startswith(prefixes))

    def columns(self) -> list[float]:
        named = [self.of(prefix) for prefix in ("reading", "tagger", "antecedent-")]
        return [*named, self.total - sum(named), self.total]


def timed(text: str, with_drawings: bool = False) -> Timing:
    gc.collect()
    marks = [("", process_time())]
    draft = read_text(text)
    marks.append(("reading", process_time()))
    tag_all(claim.text for claim in draft.claims)
    marks.append(("tagger", process_time()))
    figures = (DrawnFigure("", None, draft.components[1:]),) if with_drawings else ()
    review = Review(draft, figures, DEFAULTS)
    for rule in all_rules().values():
        list(rule.find(review))
        marks.append((rule.name, process_time()))
    steps = pairwise(marks)
    return Timing({stage: 1000 * (end - start) for (_, start), (stage, end) in steps})


def _heading(title: str) -> None:
    names = ("reading", "tagger", "antecedent", "other rules", "total")
    print(f"\n{title:34}", *(f"{name:>11}" for name in names))


def _row(label: str, timings: list[Timing]) -> None:
    columns = zip(*(timing.columns() for timing in timings), strict=True)
    print(f"{label:34}", *(f"{median(column):11.1f}" for column in columns), flush=True)


def _edited(text: str) -> str:
    return text.replace(" turns.", f" turns {next(_fresh)} times.", 1)


def _runaways(label: str, small: Timing, large: Timing) -> list[str]:
    return [
        f"{label}: {stage} takes {small.stages[stage]:.0f} ms, and {time:.0f} ms on four times that"
        for stage, time in large.stages.items()
        if time > NOTICEABLE and time > RUNAWAY * small.stages[stage]
    ]


def series(title: str, make: Callable[[int], str], sizes: tuple[int, int, int]) -> list[str]:
    _heading(title)
    firsts = []
    for size in sizes:
        text = make(size)
        firsts.append(timed(text, with_drawings=True))
        _row(f"{size:,}, first check", firsts[-1:])
        _row(f"{size:,}, after an edit", [timed(_edited(text), True) for _ in range(3)])
    return _runaways(title, firsts[0], firsts[-1])


def awkward() -> list[str]:
    runaways, slowest = [], []
    for label, make in AWKWARD.items():
        small, large = timed(make(6_000), True), timed(make(24_000), True)
        runaways += _runaways(label, small, large)
        slowest.append((large.total, label, large))
    _heading(f"Slowest of {len(AWKWARD)} awkward inputs")
    for _, label, timing in sorted(slowest, key=lambda entry: -entry[0])[:5]:
        _row(label, [timing])
    return runaways


def keystroke() -> list[str]:
    _heading("17 claims, median of 30")
    texts = [claim_set(17) for _ in range(30)]
    _row("first check", [timed(text) for text in texts])
    _row("after an edit", [timed(_edited(text)) for text in texts])
    return []


def claims() -> list[str]:
    chain = series("Claims in one chain", lambda size: claim_set(size, True), (75, 150, 300))
    return chain + series("Claims", claim_set, (75, 150, 300))


def words() -> list[str]:
    return series("Words", application, (50_000, 100_000, 200_000))


def main() -> None:
    parts = {part.__name__: part for part in (keystroke, claims, words, awkward)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    chosen = parser.parse_args().parts or list(parts)
    timed(application(1000), with_drawings=True)  # loads the tagger and the word lists
    gc.freeze()
    runaways = [line for name in chosen for line in parts[name]()]
    print("\n" + ("\n".join(runaways) or "Nothing grows much faster than its input."))
    sys.exit(bool(runaways))


if __name__ == "__main__":
    main()
