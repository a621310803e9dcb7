from random import Random

from wherein.draft import retagging, words
from wherein.draft.retagging import Retagging

CLAIM = (
    "A hinge comprising a first leaf (12) having a knuckle, a pin that is said to turn in said "
    "knuckle, a torsion spring wound around the pin and biasing the first leaf toward a stop, and "
    "a damper that slows the first leaf when the door closes, wherein the damper holds oil beside "
    "a port in the knuckle."
)


def test_an_edited_claim_is_tagged_as_it_would_be_whole():
    chooser, pieces = Random(0), CLAIM.split()
    for _ in range(60):
        words._tag([" ".join(pieces)])
        start = chooser.randrange(len(pieces) + 1)
        typed = chooser.sample(CLAIM.split(), chooser.randrange(4))
        pieces[start : start + chooser.randrange(3)] = typed
        edited = words._tag([" ".join(pieces)])
        retagging._versions.clear()
        assert edited == words._tag([" ".join(pieces)])


def test_only_the_words_near_an_edit_are_tagged():
    old = [f"w{number}" for number in range(100)]
    Retagging.of(old).labels(old)
    plan = Retagging.of([*old[:50], "new", *old[50:]])
    assert len(plan.wanted) == 4 * retagging.REACH + 1
    assert plan.labels(plan.wanted) == plan.words
