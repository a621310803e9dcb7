"""A small application, and the calls that tests of the laptop and of a firm both make."""

import time

DRAFT = """\
BRIEF DESCRIPTION OF THE DRAWINGS
FIG. 1 is a side view of a door stop.
FIG. 2 is a section through the door stop.
DETAILED DESCRIPTION
CLAIMS
1. A door stop comprising: a base; and a plunger slidable in the base.
2. The door stop of claim 1, wherein the magnet is round.
"""

PARTS = b"figure,numeral,name\n1,10,door stop\n1,12,base\n2,12,base\n2,14,plunger\n"

SHEET = b"""<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400">
<rect x="80" y="80" width="240" height="100" fill="none" stroke="black"/>
<text x="120" y="135" font-size="18">Plunger 14</text>
<text x="170" y="330" font-size="24">FIG. 2</text></svg>"""


def whole_draft(lines, **more):
    """A request body that holds a whole draft."""
    paragraphs = [{"text": line} for line in lines]
    return {"changes": [{"start": 0, "end": 0, "paragraphs": paragraphs}], **more}


def eventually(question, seconds=300):
    """The first true answer. The limit only ends a test that would otherwise hang."""
    deadline = time.monotonic() + seconds
    while not (answer := question()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return answer


def ended(client, job):
    def if_ended():
        seen = client.get(f"/jobs/{job['id']}").json()
        return seen if seen["state"] not in ("queued", "running") else None

    return eventually(if_ended)


def upload(client, matter, name, content):
    """What became of one file."""
    form = {"matter": matter} if matter else {}
    job = client.post("/jobs/drawings", files={"files": (name, content)}, data=form).json()
    [read] = ended(client, job)["drawings"]
    return read


def code(response):
    assert list(response.json()) == ["error"]
    return response.status_code, response.json()["error"]["code"]
