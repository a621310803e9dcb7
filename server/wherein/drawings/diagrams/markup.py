"""XML and HTML inside diagram files."""

from lxml import etree, html

Element = etree._Element


def parse_xml(data: bytes) -> Element:
    """The root element, with namespaces dropped from the tags."""
    # Embedded pictures need `huge_tree`; libxml2 still refuses runaway entities.
    parser = etree.XMLParser(remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(data, parser)
    for element in root.iter(etree.Element):
        element.tag = etree.QName(element).localname
    return root


def number(element: Element | None, name: str, default: float = 0) -> float:
    try:
        return default if element is None else float(element.get(name, default))
    except ValueError:
        return default


def html_lines(markup: str | Element) -> list[str]:
    if isinstance(markup, str):
        markup = html.fragment_fromstring(markup, create_parent="div")
    for block in markup.iter("br", "div", "p", "li", "tr", "h1", "h2", "h3"):
        block.text = "\n" + (block.text or "")
        block.tail = "\n" + (block.tail or "")
    return "".join(map(str, markup.itertext())).splitlines()
