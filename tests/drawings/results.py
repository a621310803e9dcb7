"""What was read, in a form that is short to compare."""

from pathlib import Path

from wherein.drawings.reading import read_drawing

SAVED = Path(__file__).parent / "saved"
EXAMPLES = Path(__file__).parents[2] / "examples"


def saved(name):
    return read_drawing(name, (SAVED / name).read_bytes())


def names(figures):
    return {f.number: {c.numeral: c.name for c in f.components} for f in figures}


def numerals(figures):
    return {number: set(parts) for number, parts in names(figures).items()}


def relations(figures):
    return {
        f"{r.source} {r.kind} {r.target} {r.label}".strip() for f in figures for r in f.relations
    }


def steps(figures):
    return [step.numeral + "?" * step.decision for figure in figures for step in figure.steps]
