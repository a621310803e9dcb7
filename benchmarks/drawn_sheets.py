"""Draw labelled sheets for benchmarks/drawings.py, with what the real sample lacks: suffixes
such as 204-1 and 102', lead lines that touch their numerals, graphs, and many typefaces.

    python benchmarks/drawn_sheets.py OUT FONT... [--sheets 20] [--seed 0]
"""

import argparse
import itertools
import json
import math
import random
import textwrap
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

Area = tuple[float, float, float, float]
Parts = dict[str, str | None]

_NAMES = ["Pump", "Flow Sensor", "MEMORY", "Motor driver", "I/O Interface", "Valve 1", "Radio"]
_STEPS = ["Receive a reading", "Open the valve for 10 seconds", "STORE THE RESULT", "Send an alert"]
_SCREEN = ["12:45 PM", "Inbox (12)", "$25.00", "March 14", "85%", "Room 12", "3 of 20", "Send"]
_LABELS = ["FIG. {}"] * 3 + ["Fig. {}", "Figure {}", "FIG.{}", "FIGURE {}", "Fig-{}", "FIG {}"]
_SUFFIXES = ["a", "b", "c", "d", "A", "B", "-1", "-2", "-N", "'", "'", "''", "(1)"]


class Artist:
    def __init__(self, seed: int, fonts: list[Path]) -> None:
        self.random = random.Random(seed)
        self.sideways = self.random.random() < 0.35
        self.image = Image.new("L", (3300, 2550) if self.sideways else (2550, 3300), 255)
        self.pen = ImageDraw.Draw(self.image)
        self.size = self.random.randint(32, 60)
        self.font = ImageFont.truetype(fonts[seed % len(fonts)], self.size)
        self.display = ImageFont.truetype(
            self.random.choice(fonts), self.size * self.random.uniform(1.2, 2)
        )
        self.width = self.random.randint(2, 5)
        self.next = self.random.choice([2, 10, 10, 100, 100, 200, 700, 1100])
        self.label = self.random.choice(_LABELS)
        self.ruled = self.random.random() < 0.2  # every numeral is underlined

    def numeral(self) -> str:
        self.next += self.random.choice([1, 2, 2, 5])
        return f"{self.next}{self.random.choice(_SUFFIXES) if self.random.random() < 0.3 else ''}"

    def write(self, x: float, y: float, text: str, underline: str = "") -> Area:
        """`underline` is the end of the text that has a rule under it."""
        self.pen.text((x, y), text, font=self.font, anchor="mm")
        left, top, right, bottom = self.pen.textbbox((x, y), text, font=self.font, anchor="mm")
        if underline:
            under = y + 0.36 * self.size + self.random.randint(1, 8)
            self.pen.line((right - self.font.getlength(underline), under, right, under), width=3)
        return left, top, right, bottom

    def callout(self, x: float, y: float, to: tuple[float, float]) -> str:
        """A numeral and its curved lead line, which now and then touches it."""
        numeral = self.numeral()
        left, top, right, bottom = self.write(x, y, numeral, numeral * self.ruled)
        gap = self.random.choice([-1, 4, 8, 8, 12, 12, 16])
        start = np.clip(to, (left - gap, top - gap), (right + gap, bottom + gap))
        start[1] = y if not left <= start[0] <= right and abs(to[0] - x) > 90 else start[1]
        along = np.linspace(0, 1, 30)[:, None]
        sway = (to - start)[::-1] * (1, -1) * self.random.uniform(-0.2, 0.2)
        points = start + (to - start) * along + sway * np.sin(2 * math.pi * along) * along
        self.pen.line(points.ravel().tolist(), width=max(self.width - 1, 2))
        return numeral

    def braced(self, x: float, y: float) -> str:
        numeral = self.numeral()
        self.write(x - self.font.getlength(numeral) / 2 - 8, y, numeral)
        half = self.size * self.random.uniform(0.7, 1.5)
        arm = [(x + 24, -half), (x + 13, 10 - half), (x + 11, -9), (x, 0)]
        brace = [*arm, *((across, -down) for across, down in reversed(arm))]
        self.pen.line([(across, y + down) for across, down in brace], width=3)
        return numeral

    def machine(self, area: Area) -> Parts:
        left, top, right, bottom = area
        left, right, top = left + 260, right - 260, top + 130
        self.pen.rounded_rectangle((left, top, right, bottom), 40, width=self.width)
        for _ in range(9):
            x, y = self.random.uniform(left, right - 160), self.random.uniform(top, bottom - 160)
            radius = self.random.randint(10, 70)
            self.pen.ellipse((x, y, x + 2 * radius, y + 2 * radius), width=self.width)
        for x in range(int(left) + 20, int(right) - 60, 24):
            self.pen.line((x, bottom, x + 40, bottom - 50), width=2)
        for y in range(int(top) + 20, int(bottom) - 90, 56):
            self.pen.line((left + 60, y, left + 60, y + 36), width=self.width)
        parts: Parts = {}
        for edge, out in ((left, -1), (right, 1)):
            y = top + self.random.uniform(0, 60)
            while y < bottom:
                to = edge - out * self.random.uniform(0, 150), y + self.random.uniform(-50, 50)
                if out < 0 and self.random.random() < 0.15:
                    parts[self.braced(edge - 45, y := y + self.size)] = None
                    y += self.size
                else:
                    parts[self.callout(edge + out * self.random.uniform(130, 190), y, to)] = None
                y += self.size * self.random.uniform(1.2, 5)
        x = left + 100
        while x < right - 100:
            y = top - self.random.uniform(60, 110)
            parts[self.callout(x, y, (x + self.random.uniform(-40, 40), top + 60))] = None
            x += self.font.getlength(f"{self.next}-N") + self.size * self.random.uniform(0.4, 3)
        return parts

    def blocks(self, area: Area) -> Parts:
        left, top, right, bottom = area
        words = self.random.choice([_NAMES, _STEPS])
        place = self.random.choice(["under", "after", "corner", "beside", "beside", "hooked"])
        x, pitch = (left + right) / 2 - 60, 6 * self.size
        parts: Parts = {}
        for row, name in enumerate(words[: int((bottom - top) / pitch)]):
            y, half = top + (row + 0.4) * pitch, 7 * self.size
            box = x - half, y - 2 * self.size, x + half, y + 2 * self.size
            self.pen.rounded_rectangle(box, 20 * (row % 2), width=self.width)
            if row:
                self.pen.line((x, box[3] - pitch, x, box[1]), width=self.width)
                self.pen.regular_polygon((x, box[1] - 14, 14), 3, rotation=180, fill=0)
            lines = textwrap.wrap(name, 17)
            if place == "beside":
                numeral = self.callout(box[2] + 150, y - self.size, (box[2], y))
            elif place == "hooked":
                numeral = self.callout(box[2] - 30, box[1] - self.size, (box[2] - 170, box[1]))
            elif place == "corner":
                numeral = self.numeral()
                inset = self.font.getlength(numeral) / 2 + 14
                self.write(box[2] - inset, box[3] - 0.65 * self.size, numeral, numeral * self.ruled)
            else:
                numeral = self.numeral()
                lines[-1:] = (
                    [lines[-1], numeral] if place == "under" else [f"{lines[-1]} {numeral}"]
                )
            for index, line in enumerate(lines):
                down = (index - (len(lines) - 1) / 2) * 1.15 * self.size
                self.write(x, y + down, line, numeral * line.endswith(numeral))
            parts[numeral] = name
        return parts

    def screen(self, area: Area) -> Parts:
        left, top, right, bottom = area
        x, half = (left + right) / 2, 5 * self.size
        self.pen.rounded_rectangle((x - half, top, x + half, bottom), 50, width=self.width)
        parts: Parts = {self.callout(x - half - 160, top + 40, (x - half, top + 90)): None}
        for row, shown in enumerate(_SCREEN[: int((bottom - top) / self.size / 2.5) - 1]):
            y = top + (row + 1) * 2.5 * self.size
            self.write(x, y, shown)
            self.pen.line((x - half, y + self.size, x + half, y + self.size), width=2)
            if row % 2:
                parts[self.callout(x + half + 150, y - 20, (x + half - 50, y))] = None
        return parts

    def graph(self, area: Area) -> Parts:
        left, top, right, bottom = area
        left, bottom = left + 220, bottom - 90
        self.pen.line((left, top, left, bottom, right, bottom), width=self.width)
        up, along = self.random.choices([1, 5, 10, 20, 50, 100], k=2)
        lowest = self.random.choice([0, 0, -2, 1])
        for tick in range(5):
            x, y = left + tick * (right - left) / 4.4, bottom - tick * (bottom - top) / 4.2
            self.pen.line((left - 15, y, left, y), width=2)
            self.pen.line((x, bottom, x, bottom + 15), width=2)
            self.pen.text((left - 30, y), str((lowest + tick) * up), font=self.font, anchor="rm")
            self.write(x, bottom + 25 + self.size / 2, str(tick * along))
        middle = (left + right) / 2, (top + bottom) / 2
        self.pen.line((left, bottom, right, top), width=self.width)
        return {self.callout(middle[0] - 200, middle[1] - 90, middle): None}

    def table(self, area: Area) -> Parts:
        left, top, right, _ = area
        wide, high = (right - left - 200) / 3, 2 * self.size
        for row, column in itertools.product(range(4), range(3)):
            x, y = left + column * wide, top + 150 + row * high
            self.pen.rectangle((x, y, x + wide + 2, y + high + 2), width=3)
            value = str(self.random.randint(5, 400)) if row else ["Speed", "Load", "Time"][column]
            self.write(x + wide / 2, y + high / 2, value)
        return {self.callout(right - 80, top + 70, (right - 200, top + 190)): None}

    def row(self, area: Area) -> Parts:
        """Like parts, evenly spaced and evenly numbered, as the values on an axis are."""
        left, top, right, _ = area
        parts: Parts = {}
        for index in range(5):
            x, numeral = left + (index + 0.5) * (right - left) / 5, str(110 + 10 * index)
            self.pen.ellipse((x - 70, top + 200, x + 70, top + 340), width=self.width)
            bottom = self.write(x + 40, top + 80, numeral)[3]
            self.pen.line((x + 35, bottom + 10, x, top + 200), width=3)
            parts[numeral] = None
        return parts

    def caption(self, area: Area, number: str) -> None:
        left, _, right, bottom = area
        under = left + (right - left) * self.random.choice([0.5, 0.5, 0.25, 0.75]), bottom + 120
        label = self.label.format(number)
        self.pen.text(under, label, font=self.display, anchor="mm")
        left, _, right, bottom = self.pen.textbbox(under, label, font=self.display, anchor="mm")
        if "-" in label:
            self.pen.line((left, bottom + 4, right, bottom + 4), width=6)
        elif self.random.random() < 0.15:
            self.write(under[0], bottom + 0.8 * self.size, "(PRIOR ART)")

    def sheet(self) -> dict[str, Parts]:
        width, height = self.image.size
        count = self.random.choice([1, 2, 2] if self.sideways else [1, 2, 3])
        first, lettered = self.random.randint(1, 24), self.random.random() < 0.4
        kinds = (
            [self.machine] * 3 + [self.blocks] * 3 + [self.graph, self.screen, self.table, self.row]
        )
        figures = {}
        for index in range(count):
            across, down = (count, 1) if self.sideways else (1, count)
            left = 380 + (index % across) * (width - 600) / across
            top = 400 + (index % down) * (height - 550) / down
            area = left, top, left + (width - 600) / across - 90, top + (height - 550) / down - 290
            number = f"{first}{'ABC'[index]}" if lettered else str(first + index)
            figures[number] = self.random.choice(kinds)(area)
            self.caption(area, number)
        return figures

    def printed(self) -> Image.Image:
        """As the Office publishes it: on its side if wide, under a header, in black and white."""
        image = self.image.rotate(90, expand=True) if self.sideways else self.image
        header = "U.S. Patent      Mar. 3, 2020      Sheet 2 of 9      US 10,000,000 B2"
        ImageDraw.Draw(image).text((400, 190), header, font=self.font.font_variant(size=52))
        image = image.rotate(
            self.random.uniform(-0.4, 0.4), Image.Resampling.BILINEAR, fillcolor=255
        )
        image = image.filter(ImageFilter.GaussianBlur(self.random.uniform(0.3, 1.0)))
        if self.random.random() < 0.2:
            return image.point(lambda level: 60 + level * 195 // 255).convert("1")  # halftone
        white_from = self.random.randint(130, 200)
        return image.point(lambda level: 255 * (level > white_from)).convert("1")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("fonts", type=Path, nargs="+")
    parser.add_argument("--sheets", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    with (options.out / "labels.jsonl").open("w") as labels:
        for seed in range(options.seed, options.seed + options.sheets):
            artist = Artist(seed, options.fonts)
            figures = artist.sheet()
            artist.printed().save(options.out / f"sheet{seed}.tif", compression="group4")
            print(json.dumps({"file": f"sheet{seed}.tif", "figures": figures}), file=labels)
