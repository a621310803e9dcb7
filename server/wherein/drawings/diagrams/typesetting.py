"""Where a shape's text falls, for formats that leave that to the program that shows it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from svgelements import Matrix

from wherein.drawings.diagrams.geometry import placed, turn_of
from wherein.drawings.labels import tidy
from wherein.drawings.model import Box
from wherein.drawings.sheets.shapes import Text, box_around, corners

LETTER_WIDTH = 0.55  # of the font's size, on average
_LEADING = 1.2
_MAX_LINE = 1000


@dataclass(frozen=True)
class Setting:
    frame: Box
    size: float
    across: float = 0.5  # 0 is flush left, 1 flush right
    down: float = 0.5  # 0 is at the top
    wraps: bool = True
    underlined: bool = False  # at the end


def set_text(
    lines: Sequence[str], setting: Setting, matrix: Matrix, key: str | None = None
) -> list[Text]:
    lines = [line for line in (tidy(line)[:_MAX_LINE] for line in lines) if line]
    frame, size = setting.frame, setting.size
    widths = [len(line) * LETTER_WIDTH * size for line in lines]
    room = max(frame.width, 4 * size) if setting.wraps else max(widths, default=0)
    heights = [ceil(width / room) * _LEADING * size for width in widths] if size > 0 else []
    top = frame.top + (frame.height - sum(heights)) * setting.down
    texts = []
    for line, width, height in zip(lines, widths, heights, strict=False):
        left = frame.left + (frame.width - min(width, room)) * setting.across
        box = Box(left, top + 0.2 * size, left + min(width, room), top + height - 0.2 * size)
        turn = turn_of(matrix.a, matrix.b)
        texts.append(Text(line, box_around(placed(corners(box), matrix)), size, key, turn))
        top += height
    return [*texts[:-1], *(replace(last, underlined=setting.underlined) for last in texts[-1:])]
