"""A small application, and a short way to ask for suggestions."""

from wherein.draft.reading import read_text
from wherein.writing.sections.suggest import Request, suggest

HINGE = """\
DOOR HINGE
DETAILED DESCRIPTION
[0001] FIG. 1 shows a hinge 10 having a leaf 12, a pin 14 and a spring 16.
[0002] In some embodiments, the pin 14 may be made of a metal, such as brass. It is cheap.
[0003] The spring 16 may be a coil spring. The cap 18 has a diameter of 5 mm, preferably 4 mm.
[0004] The hinge 10 may also include a damper 20 fixed to leaf 12. The latch 22 is red.
CLAIMS
1. A hinge comprising:
a leaf;
a pin fixed to the leaf; and
a spring for biasing the leaf.
2. The hinge of claim 1, wherein the spring is a coil spring.
3. The hinge of claim 1, further comprising a cap on the pin.
4. A computer-implemented method of closing a door, the method comprising:
receiving, by a processor, an angle of the door; and
driving, by the processor, a motor based on the angle.
5. The method of claim 4, further comprising storing the angle.
6. The method of claim 5, wherein the angle is stored in a table.
ABSTRACT
A hinge has a leaf, a pin and a spring. The spring biases the leaf.
"""


def ask(mapping, text=None, draft=None, **more):
    return suggest(Request(mapping, draft and read_text(draft), text, **more))


def best(mapping, text=None, draft=None, **more):
    return " ".join(ask(mapping, text, draft, **more)[0].text.split())
