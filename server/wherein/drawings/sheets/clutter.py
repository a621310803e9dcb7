"""Numbers that are not reference numerals: the values in graphs, tables and screens."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import isclose, log10
from operator import attrgetter
from statistics import median

from wherein.drawings.labels import digits_in, plain_marks
from wherein.drawings.sheets.callouts import Callout
from wherein.drawings.sheets.layout import Layout
from wherein.drawings.sheets.shapes import Text

_VALUE = re.compile(r"-?\d{1,6}(?:\.\d+)?")


def without_axis_values(callouts: list[Callout], texts: Sequence[Text]) -> list[Callout]:
    named = {callout.text for callout in callouts if callout.name and callout.lead}
    boxed = {c.text for c in callouts if c.name and c.marks}
    values = [t for t in texts if _VALUE.fullmatch(plain_marks(t.text)) and t not in named | boxed]
    rows = _aligned(values, lambda text: text.box.center[1])
    scales = [set(_scale(row, lambda text: text.box.center[0])) for row in rows]
    for edge in (lambda t: t.box.right, lambda t: t.box.left, lambda t: t.box.center[0]):
        columns = _aligned(values, edge)
        scales += (set(_scale(column, lambda text: -text.box.center[1])) for column in columns)
    # Parts in a row are often numbered 110, 120, 130 as well.
    pointing = {callout.text for callout in callouts if _is_pointing(callout)}
    axes = [s for s in scales if 2 * len(s & pointing) < len(s) or any(_value(t) <= 0 for t in s)]
    places = {tick.box for axis in axes for tick in axis}
    return [callout for callout in callouts if callout.text.box not in places]


def _is_pointing(callout: Callout) -> bool:
    """Ticks and grid lines are level or upright, as lead lines hardly ever are."""
    if callout.lead is None:
        return callout.text.underlined
    steps = [(abs(x - u), abs(y - v)) for (x, y), (u, v) in pairwise(callout.lead.points)]
    return sum(max(s) for s in steps if min(s) > 0.15 * max(s)) > sum(map(max, steps)) / 2


def without_table_values(callouts: list[Callout], layout: Layout) -> list[Callout]:
    """A bare number in a grid of cells is data. Layers and registers abut in one direction only."""

    def is_data(callout: Callout) -> bool:
        cell = layout.holder(callout.text)
        if cell is None or callout.lead or callout.name or callout.text.underlined:
            return False
        box, (x, y) = cell.box, cell.box.center
        across, down = ((box.left, y), (box.right, y)), ((x, box.top), (x, box.bottom))
        return all(
            any(
                other is not cell and abs(side(other.box) - side(box)) < 0.3 * layout.size
                for point in points
                for other in layout.edges_near(point, 0.45 * layout.size)
            )
            for points, side in ((across, attrgetter("height")), (down, attrgetter("width")))
        )

    return [callout for callout in callouts if not is_data(callout)]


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
    on_scale: list[Text] = []
    for first, second, third in zip(texts, texts[1:], texts[2:], strict=False):
        if third in on_scale:
            continue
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
    series = Counter(map(_series, callouts))

    def belongs(callout: Callout) -> bool:
        # The figures of one sheet may be lettered in different sizes.
        twins = sum(0.9 < callout.text.size / other.text.size < 1.1 for other in sure)
        alike = 0.75 < callout.text.size / size < 1.35 or twins > 2
        usual_length = _digits(callout) in lengths
        if callout.lead or callout.text.underlined:
            if not scanned or _digits(callout) > 1:
                return not scanned or alike or 0.5 < callout.text.size / size < 2
            return alike and (min(lengths) < 3 or callout.text.confidence > 0.98)
        if callout.numeral in known:
            return True
        if not callout.set_apart:
            if callout.marks is None:  # the words under an icon, as in "Server 110"
                return series[_series(callout)] > 1 and _digits(callout) > 2
            return usual_length or _digits(callout) == 3
        if not scanned:
            return usual_length or _digits(callout) > 1 or callout.name is not None
        return _digits(callout) > 1 and (alike or callout.name is not None)

    return [callout for callout in callouts if belongs(callout)]


def _series(callout: Callout) -> str:
    """ "1" for the numerals from 100 to 199."""
    return re.sub(r"\d\d?(?:\D.*)?$", "", callout.numeral, count=1)


def _digits(callout: Callout) -> int:
    return digits_in(callout.numeral)
