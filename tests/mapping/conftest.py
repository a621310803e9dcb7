import pytest

from wherein.draft.model import Component
from wherein.draft.reading import read_text
from wherein.drawings.model import DrawnFigure, Step


@pytest.fixture
def drafted():
    """A draft from its claims, and from the lines of two sections if they are given."""

    def draft(claims, briefs="", description=""):
        return read_text(
            f"BRIEF DESCRIPTION OF THE DRAWINGS\n{briefs}\n"
            f"DETAILED DESCRIPTION\n{description}\nCLAIMS\n{claims}"
        )

    return draft


@pytest.fixture
def figure():
    """A figure from parts such as "10 gate, 12 post", and steps such as "302 open the gate"."""

    def drawn(number, parts="", steps="", relations=()):
        named, blocks = (
            [entry.partition(" ")[::2] for entry in text.split(", ") if entry]
            for text in (parts, steps)
        )
        components = tuple(Component(numeral, name or None) for numeral, name in named + blocks)
        flow = tuple(Step(*block) for block in blocks)
        return DrawnFigure("parts.csv", number, components, flow, tuple(relations))

    return drawn
