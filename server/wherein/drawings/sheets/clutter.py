"""Numbers that are not reference numerals: the values on a graph's axes, and a screen's data."""

import re
from collections.abc import Callable, Iterator, Sequence
from math import isclose, log10
from statistics import median

from wherein.drawings.labels import digits_in, plain_marks
from wherein.drawings.sheets.callouts import Callout
from wherein.drawings.sheets.shapes import Text

_VALUE = re.compile(r"-?\d{1,6}(?:\.\d+)?")


def without_axis_values(callouts: list[Callout], texts: Sequence[Text]) -> list[Callout]:
    named = {callout.text for callout in callouts if callout.name and callout.lead}
    boxed = {c.text for c in callouts if c.name and c.marks}
    values = [t for t in texts if _VALUE.fullmatch(plain_marks(t.text)) and t not in named | boxed]
    ticks: set[Text] = set()
    for row in _aligned(values, lambda text: text.box.center[1]):
        ticks.update(_scale(row, lambda text: text.box.center[0]))
    for edge in (lambda t: t.box.right, lambda t: t.box.left, lambda t: t.box.center[0]):
        for column in _aligned(values, edge):
            ticks.update(_scale(column, lambda text: -text.box.center[1]))
    return [c for c in callouts if not any(c.text.box == tick.box for tick in ticks)]


def _aligned(texts: Sequence[Text], place: Callable[[Text], float]) -> Iterator[list[Text]]:
    run: list[Text] = []
    for text in sorted(texts, key=place):
        if run and place(text) - place(run[-1]) > 0.4 * text.size:
            yield run
            run = []
        run.append(text)
    yield run


def _scale(texts: list[Text], place: Callable[[Text], float]) -> Iterator[Text]:
    """Evenly spaced round values, as numerals down the side of a figure seldom are."""
    texts = sorted(texts, key=place)
    for first, second, third in zip(texts, texts[1:], texts[2:], strict=False):
        values = [_value(text) for text in (first, second, third)]
        gaps = place(second) - place(first), place(third) - place(second)
        if min(values) > 0 and values[1] / values[0] == values[2] / values[1] == 10:
            yield from (first, second, third) if isclose(*gaps, rel_tol=0.08) else ()
            continue
        steps = values[1] - values[0], values[2] - values[1]
        step = min(steps, key=abs)  # a value between two of them may have been missed
        if not (min(gaps) and _is_round(abs(step)) and abs(sum(steps)) < 3.1 * abs(step)):
            continue
        rate = steps[0] / gaps[0]
        if not isclose(rate, steps[1] / gaps[1], rel_tol=0.08):
            continue
        on_scale = [
            text
            for text in texts
            if abs(values[0] + rate * (place(text) - place(first)) - _value(text)) < abs(step) / 4
            and isclose(round(_value(text) / step), _value(text) / step)
        ]
        from_zero = any(_value(text) <= 0 for text in on_scale)
        if from_zero or (step > 0 and len(on_scale) >= (4 if step >= 5 else 5)):
            yield from on_scale


def _value(text: Text) -> float:
    return float(plain_marks(text.text))


def _is_round(step: float) -> bool:
    return step > 0 and round(10 ** (log10(step) % 1), 3) in (1, 2, 2.5, 3, 4, 5, 6, 10)


def without_strays(callouts: list[Callout], known: frozenset[str], scanned: bool) -> list[Callout]:
    """A number that nothing marks as a numeral must at least look like the sheet's numerals."""
    sure = [c for c in callouts if (c.lead or c.text.underlined) and c.text.confidence > 0.9]
    sure = [c for c in sure if _digits(c) > 1] or sure
    if not sure:
        return [c for c in callouts if not scanned or _digits(c) > 1 or c.numeral in known]
    lengths = {_digits(callout) for callout in sure}
    size = median(callout.text.size for callout in sure)

    def belongs(callout: Callout) -> bool:
        alike = 0.75 < callout.text.size / size < 1.35
        usual_length = _digits(callout) in lengths
        if callout.lead or callout.text.underlined:
            if not scanned or _digits(callout) > 1:
                return not scanned or 0.5 < callout.text.size / size < 2
            return alike and (min(lengths) < 3 or callout.text.confidence > 0.98)
        if callout.numeral in known:
            return True
        if not callout.set_apart:
            return callout.marks is not None and (usual_length or _digits(callout) == 3)
        if not scanned:
            return usual_length or _digits(callout) > 1 or callout.name is not None
        return _digits(callout) > 1 and (alike or callout.name is not None)

    return [callout for callout in callouts if belongs(callout)]


def _digits(callout: Callout) -> int:
    return digits_in(callout.numeral)
