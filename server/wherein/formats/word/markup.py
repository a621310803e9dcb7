"""Small helpers for WordprocessingML."""

from lxml import etree

from wherein.formats.safe_xml import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


def child(element: Element | None, *names: str) -> Element | None:
    """The first element down this path of names."""
    for name in names:
        if element is None:
            break
        element = next(element.iterchildren(W + name), None)
    return element


def value(element: Element | None, *names: str) -> str | None:
    found = child(element, *names)
    return None if found is None else found.get(W + "val")


def number(element: Element | None, *names: str) -> int | None:
    digits = value(element, *names) or ""
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


def switch(element: Element | None, *names: str) -> bool | None:
    """An on-or-off property; None where it is not set."""
    found = child(element, *names)
    return None if found is None else found.get(W + "val") not in ("0", "false", "off")


def new(name: str, *children: Element, **attributes: str) -> Element:
    element = etree.Element(W + name, {W + key: text for key, text in attributes.items()})
    element.extend(children)
    return element


def remove(element: Element | None) -> None:
    if element is not None and (parent := element.getparent()) is not None:
        parent.remove(element)
