"""Claims, and what a model might make of them. Added words are shown in [brackets]."""

from wherein.draft.model import Component
from wherein.writing.paragraph import ParagraphRequest
from wherein.writing.style import HouseStyle
from wherein.writing.verifier.sources import Sources
from wherein.writing.verifier.verdict import verify


def request(feature, parts, preamble="A door stop comprising: ", rest="", **more):
    components = [Component(*reversed(part.rsplit(" ", 1))) for part in parts.split(", ")]
    claim = f"{preamble}{feature}{rest}."
    return ParagraphRequest(feature, claim, figure="2", components=components, **more)


def verdict_on(request, text, elaborate=False, composed=()):
    return verify(text, Sources(request, composed), HouseStyle(), elaborate)


def shown(verdict):
    """What the attorney would see, or None if the candidate is dropped."""
    texts = []
    for checked in verdict.sentences:
        text = checked.sentence.text
        for start, end in reversed(checked.added):
            text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
        texts.append(text)
    return " ".join(texts) if verdict.passed else None


SPRING = request(
    "a spring coupled to the base and biasing the plunger toward the floor",
    "door stop 10, base 12, plunger 14, spring 16, pad 18",
    "A door stop comprising: a base; a plunger slidable in the base; ",
    "; and a flexible pad on the plunger",
    brief="FIG. 2 is a section through the door stop of FIG. 1.",
    previous_paragraph="A hinge 40 carries the door 42.",
)
GOOD = "The spring 16 may be coupled to the base 12 and may bias the plunger 14 toward the floor."
ARMS = request(
    "a first arm connected to the frame and a second arm connected to the seat",
    "first arm 22, second arm 24, frame 20, seat 26",
    "A chair comprising: a frame; a seat; ",
)
LAYERS = request(
    "a first layer having a thickness of at least 5 mm and a second layer having a thickness "
    "between 10 mm and 20 mm, wherein the first layer does not contact the core",
    "first layer 5, second layer 10, core 7",
    "A panel comprising: a core; ",
)
VALVE = request(
    "a controller configured to open the valve when the pressure exceeds a limit and to close the "
    "vent when the temperature exceeds the limit",
    "controller 30, valve 32, vent 34",
    "A boiler comprising: a valve; a vent; ",
)
SIGNALS = request(
    "sending, by a processor, a first signal to a pump and sending a second signal to a fan",
    "processor 102, pump 104, fan 106",
    "A method comprising: ",
)
CHOICE = request(
    "The door stop of claim 1, wherein the pad comprises rubber or cork and has a plurality of "
    "non-slip ribs",
    "pad 18, ribs 19",
    "",
    parent_claim="A door stop comprising: a base; and a pad on the base.",
)
ENDS = request(
    "a pin having a first end fixed to the leaf, and a rod having a first end fixed to the cap",
    "pin 12, first end 13, rod 14, leaf 16, cap 18",
    "A hinge comprising: a leaf; a cap; ",
)
