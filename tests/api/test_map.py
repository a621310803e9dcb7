import re

import pytest

from tests.api.calls import SHEET, upload


@pytest.fixture
def view(client, lines, whole, matter):
    return lambda lines=lines, of=matter: client.post("/map", json=whole(lines, matter=of)).json()


@pytest.fixture
def decide(client, lines, whole, matter, view):
    def send(placements, version=None):
        decision = {"claim": 1, "position": 1, "version": version or view()["version"]}
        sent = whole(lines, matter=matter, placements=placements, **decision)
        return client.post("/map/confirmations", json=sent)

    return send


def parts(view, number):
    [figure] = [figure for figure in view["figures"] if figure["number"] == number]
    return {part["numeral"]: part["name"] for part in figure["components"]}


def plunger(view):
    [feature] = [feature for feature in view["features"] if "plunger" in feature["text"]]
    return feature["confirmed"], [place["figure"] for place in feature["chosen"]]


def test_drawings_can_be_read_without_a_matter(client):
    read = upload(client, None, "C:\\x\\list.txt", b"FIG. 3\n30 cap")
    figure = {"figure": "3", "components": [{"numeral": "30", "name": "cap"}]}
    assert read == {"file": "list.txt", "refusal": None, "figures": [figure]}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("a.dwg", b"x", "DXF"), ("a.pdf", b"not a PDF", "a.pdf"), ("parts.csv", b"", "empty")],
)
def test_a_bad_file_is_refused_and_loses_nothing(client, matter, view, name, content, cause):
    before = view()
    assert cause in upload(client, matter, name, content)["refusal"]
    assert view() == before


def test_a_sheet_is_pictured_and_belongs_to_its_matter_alone(client, matter, view):
    assert upload(client, matter, "sheet.svg", SHEET)["refusal"] is None
    [figure] = [figure for figure in view()["figures"] if figure["readings"]]
    assert [reading["numeral"] for reading in figure["readings"]] == ["14"]
    sheet = f"drawings/{figure['drawing']}/sheets/{figure['page']}"
    assert client.get(f"/matters/{matter}/{sheet}").content.startswith(b"\x89PNG")
    assert client.get(f"/matters/another/{sheet}").status_code == 404


def test_a_correction_survives_a_new_upload_and_can_be_undone(client, matter, view):
    change = {"figure": "2", "read": "14", "numeral": "16", "name": "piston"}
    client.post(
        f"/matters/{matter}/corrections/parts", json=change | {"version": view()["version"]}
    )
    upload(client, matter, "parts.csv", b"figure,numeral,name\n2,14,plunger\n2,18,cap\n")
    assert parts(view(), "2") == {"16": "piston", "18": "cap"}
    assert len(view()["drawings"]) == 1
    client.delete(f"/matters/{matter}/corrections/last", params={"version": view()["version"]})
    assert parts(view(), "2") == {"14": "plunger", "18": "cap"}


def test_a_figure_can_be_renumbered(client, matter, view):
    change = {"read": "2", "numerals": ["12", "14"], "version": view()["version"]}
    route = f"/matters/{matter}/corrections/figures"
    assert client.post(route, json=change | {"number": "two"}).status_code == 422
    client.post(route, json=change | {"number": "Fig. 2(a)"})
    assert "14" in parts(view(), "2A")


def test_a_confirmation_outlives_uploads_rewording_and_renumbering(
    client, matter, lines, view, decide
):
    assert plunger(view()) == (False, ["2"])
    decide([{"figure": "1", "numerals": ["12"], "blocks": []}])
    upload(client, matter, "more.txt", b"FIG. 3\n14 plunger\n12 base")
    lines[5:] = [
        "1. A wedge comprising a sole.",
        "2. A door stop comprising: a base; a cap; and a plunger freely slidable in the base.",
    ]
    assert plunger(view(lines)) == (True, ["1"])


def test_a_decision_can_be_replaced_and_withdrawn(view, decide):
    decide([{"figure": "1", "numerals": [], "blocks": []}])
    decide([])
    assert plunger(view()) == (True, [])
    decide(None)
    assert plunger(view()) == (False, ["2"])
    assert view()["orphans"] == []


def test_the_second_of_two_panes_gets_a_conflict(view, decide):
    version = view()["version"]
    assert decide([], version).status_code == 204
    late = decide([{"figure": "1", "numerals": [], "blocks": []}], version)
    assert (late.status_code, late.json()["error"]["code"]) == (409, "version-conflict")
    assert plunger(view()) == (True, [])


def test_a_copy_goes_its_own_way(client, matter, view, decide):
    decide([])
    sent = {"document": {"key": "other", "name": "copy.docx"}, "copy_of": matter}
    copy = client.post("/matters", json=sent).json()["id"]
    assert client.delete(f"/matters/{matter}").status_code == 204
    assert view()["error"]["code"] == "unknown-matter"
    assert plunger(view(of=copy)) == (True, [])
    assert parts(view(of=copy), "2") == {"12": "base", "14": "plunger"}


def test_an_exported_matter_is_imported_whole(client, matter, view, decide):
    upload(client, matter, "sheet.svg", SHEET)
    decide([])
    change = {"figure": "2", "read": "14", "numeral": "16", "version": view()["version"]}
    client.post(f"/matters/{matter}/corrections/parts", json=change)
    client.put(f"/matters/{matter}/dismissals/abc")
    exported = client.get(f"/matters/{matter}/export")
    client.delete(f"/matters/{matter}")
    imported = client.post("/matters/import", files={"file": ("m.json", exported.content)}).json()
    assert client.get(f"/matters/{imported['id']}/export").content == exported.content
    again = view(of=imported["id"])
    assert plunger(again) == (True, [])
    assert "16" in parts(again, "2")
    sheet = f"/matters/{imported['id']}/drawings/{again['drawings'][1]['id']}/sheets/0"
    assert client.get(sheet).content.startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "damage",
    [
        lambda export: export[:-20],
        lambda export: export.replace(b"matter-1", b"matter-2"),
        lambda export: export.replace(b"stop.docx", b"\\u0000"),
        lambda export: re.sub(rb'"left":[\d.]+', b'"left":NaN', export),
    ],
)
def test_a_damaged_export_adds_nothing(client, matter, damage):
    upload(client, matter, "sheet.svg", SHEET)
    before = client.get("/matters").json()
    damaged = damage(client.get(f"/matters/{matter}/export").content)
    assert client.post("/matters/import", files={"file": ("m", damaged)}).status_code == 422
    assert client.get("/matters").json() == before
