"""The XML manifest that tells Word where the pane is."""

from collections import Counter
from importlib.resources import files
from urllib.parse import urlencode, urlsplit
from uuid import NAMESPACE_URL, uuid5

from jinja2 import Environment, StrictUndefined
from lxml import etree

from wherein.errors import BadInput

LOCAL_ID = "6f1b0c52-8d0e-4b7a-9c35-7e2a41d9f1a6"

# The longest value that Word takes for each kind of resource.
_LONGEST = {"Images": 2018, "Urls": 2018, "ShortStrings": 125, "LongStrings": 250}
_LONGEST_ID = 32
_KIND_WANTED = {
    "Image": "Images",
    "Runtime": "Urls",
    "FunctionFile": "Urls",
    "SourceLocation": "Urls",
    "Label": "ShortStrings",
    "Title": "ShortStrings",
    "Description": "LongStrings",
}


def local_manifest(port: int, token: str) -> str:
    """The pane's address holds the token. Only Word and the user can read it, and no web page."""
    origin = f"https://localhost:{port}"
    return _render(LOCAL_ID, origin, f"{origin}/?{urlencode({'key': token})}")


def shared_manifest(url: str) -> str:
    """For central deployment. It holds no credential, since everyone in the firm can read it."""
    try:
        parts = urlsplit(url)
        valid = parts.scheme == "https" and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or "@" in parts.netloc or any(letter.isspace() for letter in url):
        raise BadInput("--url should be an HTTPS address, such as https://wherein.example.com")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise BadInput("--url should name the server alone, with nothing after its host and port")
    origin = f"https://{parts.netloc.lower()}"
    return _render(str(uuid5(NAMESPACE_URL, origin)), origin, f"{origin}/")


def _render(addin_id: str, origin: str, pane: str) -> str:
    source = files(__package__).joinpath("manifest.xml.j2").read_text(encoding="utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined)
    manifest = environment.from_string(source).render(id=addin_id, origin=origin, pane=pane) + "\n"
    if faults := manifest_faults(manifest):
        raise BadInput(f"Word would refuse the manifest: {faults[0]}")
    return manifest


def manifest_faults(manifest: str) -> list[str]:
    """What makes Word drop an add-in without a word, and a schema does not catch."""
    try:
        root = etree.fromstring(manifest.encode(), etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError:
        return ["it is not well-formed XML"]
    faults = []
    kinds = {}
    for group in root.iterfind(".//{*}Resources/*"):
        kind = etree.QName(group).localname
        for resource in group.iterfind("*"):
            name, value = resource.get("id", ""), resource.get("DefaultValue", "")
            kinds[name] = kind
            faults += _resource_faults(kind, name, value)
    ids = Counter(element.get("id") for element in root.iterfind(".//*[@id]"))
    faults += [f'the id "{name}" is used twice' for name, count in ids.items() if count > 1]
    for element in root.iterfind(".//*[@resid]"):
        name, wanted = element.get("resid", ""), _KIND_WANTED.get(etree.QName(element).localname)
        if kinds.get(name, "") != wanted:
            faults.append(f'"{name}" is not among the {wanted or "resources"}')
    return faults


def _resource_faults(kind: str, name: str, value: str) -> list[str]:
    faults = []
    if len(name) > _LONGEST_ID:
        faults.append(f'the id "{name}" is longer than {_LONGEST_ID} characters')
    if len(value) > _LONGEST.get(kind, 0):
        faults.append(f'the value of "{name}" is too long')
    if kind in ("Images", "Urls") and not value.startswith("https://"):
        faults.append(f'"{name}" is not an HTTPS address')
    return faults
