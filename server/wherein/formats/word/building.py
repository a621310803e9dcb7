"""Making runs, and setting properties in the order that Word insists on."""

import re
from copy import deepcopy

from wherein.formats.safe_xml import Element
from wherein.formats.word.markup import XML_SPACE, W, child, new, remove

_OPENING_PROPERTIES = {
    W + "pPr": "pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr".split(),
    W + "rPr": """ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike
        outline shadow emboss imprint noProof snapToGrid vanish webHidden color spacing w kern
        position sz szCs highlight""".split(),
}
_REVISION_MARKS = ("ins", "del", "moveFrom", "moveTo", "rPrChange", "pPrChange", "numberingChange")
_SPECIAL = {"\t": "tab", "\n": "br", "\x0b": "br", "\x1e": "noBreakHyphen"}
_NOT_XML = re.compile("[\x00-\x08\x0c-\x1d\x1f\ud800-\udfff\ufffe\uffff]")


def new_run(text: str, formatting: Element | None) -> Element:
    run = new("r")
    if formatting is not None and len(formatting):
        run.append(deepcopy(formatting))
    for part in re.split("([\t\n\x0b\x1e])", _NOT_XML.sub("", text)):
        if part in _SPECIAL:
            run.append(new(_SPECIAL[part]))
        elif part:
            run.append(set_text(new("t"), part))
    return run


def set_text(element: Element, text: str) -> Element:
    element.text = text
    element.set(XML_SPACE, "preserve")
    return element


def copy_properties(owner: Element | None, name: str, *without: str) -> Element:
    """A copy of a paragraph's "pPr" or a run's "rPr", free of anyone's tracked changes."""
    original = child(owner, name)
    copy = new(name) if original is None else deepcopy(original)
    for element in list(copy.iter(*(W + unwanted for unwanted in (*_REVISION_MARKS, *without)))):
        remove(element)
    return copy


def set_property(properties: Element, setting: Element) -> None:
    order = [W + name for name in _OPENING_PROPERTIES[str(properties.tag)]]
    remove(properties.find(str(setting.tag)))
    earlier = order[: order.index(str(setting.tag))]
    properties.insert(sum(element.tag in earlier for element in properties), setting)


def paragraph_mark(properties: Element) -> Element:
    """The formatting of the paragraph's own mark, made if there is none."""
    mark = child(properties, "rPr")
    if mark is None:
        mark = new("rPr")
        closing = sum(element.tag in (W + "sectPr", W + "pPrChange") for element in properties)
        properties.insert(len(properties) - closing, mark)
    return mark
