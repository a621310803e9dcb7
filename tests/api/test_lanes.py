import threading

import anyio

from wherein.api.drafts import DraftIn, Revisions
from wherein.api.service import Lane
from wherein.draft.reading import read_text


def edit(base, text):
    return DraftIn(base=base, changes=[{"start": 1, "end": 2, "paragraphs": [{"text": text}]}])


def test_only_a_small_edit_to_an_ordinary_draft_shares_the_typing_lane():
    revisions = Revisions()
    usual = revisions.remember(read_text("CLAIMS\n1. A hinge."), None)
    claims = "\n".join(f"{number}. A hinge." for number in range(1, 301))
    large = revisions.remember(read_text(f"CLAIMS\n{claims}"), None)
    assert revisions.is_brief(edit(usual, "1. A latch."))
    assert not revisions.is_brief(edit(usual, "1. A latch " + "and a pin " * 1000))
    assert not revisions.is_brief(edit(large, "1. A latch."))
    assert not revisions.is_brief(edit(None, "1. A latch."))


def test_one_user_cannot_fill_a_shared_lane():
    order, queued = [], threading.Event()

    def note(name):
        return lambda: order.append(queued.wait() and name)

    async def both():
        shared, eager, patient = Lane(), Lane(), Lane()
        async with anyio.create_task_group() as group:
            for _ in range(3):
                group.start_soon(eager.run_in, shared, note("eager"))
            group.start_soon(patient.run_in, shared, note("patient"))
            await anyio.wait_all_tasks_blocked()
            queued.set()

    anyio.run(both)
    assert order.index("patient") <= 1
    assert len(order) == 4
