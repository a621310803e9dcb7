"""Loads whatever a check would otherwise load in the middle of someone's typing."""

from wherein.checks.options import Options
from wherein.checks.run import check
from wherein.draft.reading import read_text

_SAMPLE = """\
BRIEF DESCRIPTION OF THE DRAWINGS
FIG. 1 is a side view of a latch.
DETAILED DESCRIPTION
The latch 10 has arms 12 and a spring 14.
CLAIMS
1. A latch comprising: a plurality of arms; and a spring that biases the arms toward the keeper.
2. The latch of claim 1, wherein the spring is coiled.
"""


def warm_up(options: Options) -> None:
    check(read_text(_SAMPLE), options=options)
