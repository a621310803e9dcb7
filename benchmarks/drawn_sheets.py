"""Draw labelled sheets for benchmarks/drawings.py, with what the real sample lacks: suffixes
such as 204-1 and 102', lead lines that touch their numerals, graphs, and many typefaces.

    python benchmarks/drawn_sheets.py OUT FONT... [--sheets 20] [--seed 0]
"""

import argparse
import json
import math
import random
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

Area = tuple[float, float, float, float]
Parts = dict[str, str | None]

_NAMES = ["Pump", "Flow Sensor", "MEMORY", "Motor driver", "Radio", "POWER SUPPLY", "Valve"]
_STEPS = ["Receive a reading", "Open the valve for 10 seconds", "STORE THE RESULT", "Send an alert"]


class Artist:
    def __init__(self, seed: int, font: Path) -> None:
        self.random = random.Random(seed)
        self.sideways = self.random.random() < 0.35
        self.image = Image.new("L", (3300, 2550) if self.sideways else (2550, 3300), 255)
        self.pen = ImageDraw.Draw(self.image)
        self.size = self.random.randint(34, 62)
        self.font = ImageFont.truetype(font, self.size)
        self.width = self.random.randint(2, 5)
        self.next = self.random.choice([2, 10, 100, 100, 200, 700, 1100])
        self.label = self.random.choice(["FIG. {}", "FIG. {}", "Fig. {}", "Figure {}", "FIG.{}"])

    def numeral(self) -> str:
        self.next += self.random.choice([1, 2, 2, 5])
        suffixes = ["a", "b", "c", "A", "B", "-1", "-2", "-N", "'", "'", "''"]
        return f"{self.next}{self.random.choice(suffixes) if self.random.random() < 0.35 else ''}"

    def write(self, x: float, y: float, text: str, underline: bool = False) -> Area:
        self.pen.text((x, y), text, font=self.font, anchor="mm")
        left, top, right, bottom = self.pen.textbbox((x, y), text, font=self.font, anchor="mm")
        if underline:
            under = bottom + self.random.randint(0, 7)
            self.pen.line((left, under, right, under), width=3)
        return left, top, right, bottom

    def callout(self, x: float, y: float, to: tuple[float, float]) -> str:
        """A numeral and its curved lead line, which now and then touches it."""
        numeral = self.numeral()
        left, top, right, bottom = self.write(x, y, numeral)
        gap = self.random.choice([-1, 4, 8, 8, 12, 12, 16])
        start = np.clip(to, (left - gap, top - gap), (right + gap, bottom + gap))
        start[1] = y if not left <= start[0] <= right and abs(to[0] - x) > 90 else start[1]
        along = np.linspace(0, 1, 30)[:, None]
        sway = (to - start)[::-1] * (1, -1) * self.random.uniform(-0.1, 0.1)
        points = start + (to - start) * along + sway * np.sin(2 * math.pi * along) * along
        self.pen.line(points.ravel().tolist(), width=max(self.width - 1, 2))
        return numeral

    def machine(self, area: Area) -> Parts:
        left, top, right, bottom = area
        left, right = left + 260, right - 260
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
                parts[self.callout(edge + out * self.random.uniform(130, 190), y, to)] = None
                y += self.size * self.random.uniform(1.2, 4)
        return parts

    def blocks(self, area: Area) -> Parts:
        left, top, right, bottom = area
        words = self.random.choice([_NAMES, _STEPS])
        inside = self.random.random() < 0.5
        x, pitch = (left + right) / 2 - 60, 5 * self.size
        parts: Parts = {}
        for row, name in enumerate(words[: int((bottom - top) / pitch)]):
            y = top + (row + 0.4) * pitch
            half = max(self.font.getlength(text) for text in words) / 2 + 30
            box = x - half, y - 1.6 * self.size, x + half, y + 1.6 * self.size
            self.pen.rectangle(box, width=self.width)
            if row:
                self.pen.line((x, box[3] - pitch, x, box[1]), width=self.width)
                self.pen.regular_polygon((x, box[1] - 14, 14), 3, rotation=180, fill=0)
            self.write(x, y - 0.6 * self.size * inside, name)
            if inside:
                self.write(x, y + 0.6 * self.size, numeral := self.numeral(), underline=True)
            else:
                numeral = self.callout(box[2] + 150, y - self.size, (box[2], y))
            parts[numeral] = name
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

    def sheet(self) -> dict[str, Parts]:
        width, height = self.image.size
        count = self.random.choice([1, 2, 2] if self.sideways else [1, 2, 3])
        first, lettered = self.random.randint(1, 24), self.random.random() < 0.4
        figures = {}
        for index in range(count):
            across, down = (count, 1) if self.sideways else (1, count)
            left = 380 + (index % across) * (width - 600) / across
            top = 400 + (index % down) * (height - 550) / down
            area = left, top, left + (width - 600) / across - 90, top + (height - 550) / down - 290
            number = f"{first}{'ABC'[index]}" if lettered else str(first + index)
            kind = self.random.choice([self.machine] * 3 + [self.blocks] * 2 + [self.graph])
            figures[number] = kind(area)
            font = self.font.font_variant(size=self.size * self.random.uniform(1.5, 1.8))
            under = (area[0] + area[2]) / 2, area[3] + 130
            self.pen.text(under, self.label.format(number), font=font, anchor="mm")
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
        if self.random.random() < 0.25:
            return image.point(lambda level: 60 + level * 195 // 255).convert("1")  # halftone
        return image.point(lambda level: 255 * (level > 150)).convert("1")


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
            artist = Artist(seed, options.fonts[seed % len(options.fonts)])
            figures = artist.sheet()
            artist.printed().save(options.out / f"sheet{seed}.tif", compression="group4")
            print(json.dumps({"file": f"sheet{seed}.tif", "figures": figures}), file=labels)
