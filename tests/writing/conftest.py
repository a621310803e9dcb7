import pytest

from wherein.draft.model import Component
from wherein.writing.paragraph import ParagraphRequest, write_paragraph
from wherein.writing.style import HouseStyle

HINGE = {
    "300": "hinge",
    "310": "first leaf",
    "320": "second leaf",
    "330": "pin",
    "340": "torsion spring",
}


@pytest.fixture
def restate():
    """What the composer makes of a feature, without its sentences on the figure's other parts."""

    def write(feature, claim=None, parts=HINGE, **style):
        components = [Component(*part) for part in parts.items()]
        request = ParagraphRequest(feature, claim or feature, components=components)
        sentences = write_paragraph(request, HouseStyle(**style)).sentences
        return " ".join(sentence.text for sentence in sentences if sentence.origin == "claim")

    return write
