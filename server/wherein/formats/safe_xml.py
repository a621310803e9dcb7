"""Parsing XML without ever expanding an entity or fetching a DTD."""

from lxml import etree

from wherein.errors import BadInput

Element = etree._Element

_ENTITIES = "the file uses XML entities, which are not read because they can be unsafe"


def parse_xml(data: bytes) -> Element:
    if b"<!ENTITY" in data:
        raise BadInput(_ENTITIES)
    parser = etree.XMLParser(resolve_entities=False, load_dtd=False, no_network=True)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        # The parser's own message may quote the draft.
        raise BadInput(f"the file is damaged: its XML breaks off at line {error.lineno}") from None
    dtd = root.getroottree().docinfo.internalDTD
    if dtd is not None and (dtd.entities() or next(root.iter(etree.Entity), None) is not None):
        raise BadInput(_ENTITIES)
    return root
