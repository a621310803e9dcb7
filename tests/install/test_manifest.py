import re
from pathlib import Path

import pytest
from lxml import etree

from wherein.errors import BadInput
from wherein.install.manifest import local_manifest, manifest_faults, shared_manifest

ADDIN = Path(__file__).parents[2] / "addin"
MANIFEST = local_manifest(7112, 'a&b"<c')


def values(manifest, path, attribute):
    return [
        element.get(attribute) for element in etree.fromstring(manifest.encode()).iterfind(path)
    ]


def test_the_panes_address_carries_the_token():
    [address] = values(MANIFEST, "{*}DefaultSettings/{*}SourceLocation", "DefaultValue")
    assert address == "https://localhost:7112/?key=a%26b%22%3Cc"


def test_a_shared_manifest_has_no_credential_and_an_id_of_its_own():
    manifest = shared_manifest("https://Wherein.example.com/")
    assert "key=" not in manifest
    assert "localhost" not in manifest
    assert manifest == shared_manifest("https://wherein.example.com")
    others = [MANIFEST, manifest, shared_manifest("https://other.example.com")]
    assert len({re.search("<Id>(.*)</Id>", one)[1] for one in others}) == 3


@pytest.mark.parametrize(
    "url",
    [
        "http://a.example",
        "a.example",
        "https://",
        "https://a.example/x",
        "https://a:b",
        "https://u@a",
    ],
)
def test_an_unusable_address_is_refused(url):
    with pytest.raises(BadInput, match="--url"):
        shared_manifest(url)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('resid="Insert.Tip"', 'resid="Gone"', "not among the LongStrings"),
        ('<Label resid="Name"', '<Label resid="Pane.Url"', "not among the ShortStrings"),
        ('id="Mark.Error"', f'id="{"x" * 33}"', "longer than 32"),
        ('id="Mark.Error"', 'id="Name"', "used twice"),
        ('DefaultValue="Warning"', f'DefaultValue="{"x" * 126}"', "too long"),
        ("https://localhost:7112/icons/16", "http://localhost/16", "not an HTTPS"),
        ("</OfficeApp>", "", "not well-formed"),
    ],
)
def test_faults_are_found(old, new, fault):
    assert manifest_faults(MANIFEST) == []
    [found] = manifest_faults(MANIFEST.replace(old, new))
    assert fault in found


def test_the_manifest_and_the_pane_agree():
    for path in re.findall(r'https://localhost:7112/([^"?]+)"', MANIFEST):
        assert (ADDIN / "public" / path).is_file()
    popup_lines = re.findall(r"ResourceId: .*", (ADDIN / "src/word/marks.ts").read_text())
    named = set(re.findall(r'"(.+?)"', "\n".join(popup_lines)))
    assert len(named) == 4
    assert named <= set(values(MANIFEST, ".//{*}ShortStrings/*", "id"))
    [action] = re.findall("<FunctionName>(.*)</", MANIFEST)
    assert f'"action": "{action}"' in (ADDIN / "public/shortcuts.json").read_text()
