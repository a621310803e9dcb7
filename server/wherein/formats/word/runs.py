"""The text of a paragraph as it reads with changes accepted, and where each piece is stored."""

from dataclasses import dataclass, field

from wherein.formats.safe_xml import Element
from wherein.formats.scripts import scripted
from wherein.formats.word.markup import COMPATIBILITY, MATH, W, child, switch, value
from wherein.formats.word.styles import Styles

_UNREAD = frozenset(W + name for name in ("pPr", "del", "moveFrom", "sdtPr", "sdtEndPr"))
_CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "cr": "\n", W + "noBreakHyphen": "\u2011"}
_SYMBOL_FONT = dict(
    zip(
        map(ord, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-¢²£³°±´¸¹»®¥·ÖÅ×"),
        "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ−′″≤≥°±×÷≠≈→∞•√⊕⋅",
        strict=True,
    )
)
_PRIVATE_USE = {0xF000 + code: _SYMBOL_FONT.get(code, chr(code)) for code in range(0x20, 0x100)}
_MATH_MARKS = {
    MATH + "den": ("/", ""),
    MATH + "sup": ("^", ""),
    MATH + "sub": ("_", ""),
    MATH + "rad": ("√(", ")"),
    MATH + "d": ("(", ")"),
}


@dataclass(frozen=True)
class Piece:
    text: str
    element: Element | None  # a child of a run; None in an equation


@dataclass
class Content:
    pieces: list[Piece] = field(default_factory=list)
    text_boxes: list[Element] = field(default_factory=list)
    auto_numbered: bool = False  # it opens with an AUTONUM field, whose number is not stored
    field_codes: list[bool] = field(default_factory=list)  # for each open field: still in its code?


def read_content(paragraph: Element, styles: Styles) -> Content:
    content = Content()
    _read_children(paragraph, content, styles, styles.of(paragraph))
    return content


def _read_children(parent: Element, content: Content, styles: Styles, style: str | None) -> None:
    for element in parent:
        if element.tag == W + "r":
            _read_run(element, content, styles, style)
        elif element.tag == MATH + "oMath":
            content.pieces.append(Piece(_equation(element), None))
        elif is_read(element):
            _note_field(element.get(W + "instr"), content)
            _read_children(element, content, styles, style)


def is_read(element: Element) -> bool:
    """False for deletions, settings, a content control's prompt, and a fallback's second copy."""
    if not isinstance(element.tag, str) or element.tag in _UNREAD:
        return False
    if element.tag == W + "sdt":
        return not switch(element, "sdtPr", "showingPlcHdr")
    parent = element.getparent()
    alternative = parent is not None and parent.tag == COMPATIBILITY + "AlternateContent"
    return not alternative or element.getprevious() is None


def _read_run(run: Element, content: Content, styles: Styles, style: str | None) -> None:
    formatting = child(run, "rPr")
    unseen = _is_unseen(formatting, styles, style)
    for element in run:
        if element.tag == W + "fldChar":
            _follow_field(element.get(W + "fldCharType"), content.field_codes)
        elif element.tag == W + "instrText":
            _note_field(element.text, content)
        elif element is formatting or unseen or any(content.field_codes):
            continue
        elif text := _characters(element):
            before = content.pieces[-1].text if content.pieces else ""
            content.pieces.append(Piece(_as_shown(text, formatting, before), element))
        else:
            content.text_boxes += _text_boxes(element)


def _is_unseen(formatting: Element | None, styles: Styles, paragraph_style: str | None) -> bool:
    """Hidden text, and text struck through to amend it away."""
    run_style = value(formatting, "rStyle")
    for name in ("vanish", "strike", "dstrike"):
        setting = child(formatting, name)
        for style in (run_style, paragraph_style):
            if setting is None and style:
                setting = styles.lookup(style, "rPr", name)
        if switch(setting):
            return True
    return False


def _follow_field(step: str | None, codes: list[bool]) -> None:
    if step == "begin":
        codes.append(True)
    elif codes and step == "separate":
        codes[-1] = False
    elif codes:
        codes.pop()


def _note_field(code: str | None, content: Content) -> None:
    if code and code.strip().upper().startswith("AUTONUM"):
        content.auto_numbered = not any(piece.text.strip() for piece in content.pieces)


def _characters(element: Element) -> str:
    if element.tag == W + "t":
        return element.text or ""
    if element.tag == W + "br":
        return "\f" if element.get(W + "type") == "page" else "\n"
    if element.tag == W + "sym":
        try:
            symbol = chr(0xF000 | int(element.get(W + "char", ""), 16) & 0xFF)
        except ValueError:
            return "\ufffd"
        return symbol.translate(_PRIVATE_USE) if element.get(W + "font") == "Symbol" else "\ufffd"
    return _CHARACTERS.get(str(element.tag), "")


def _as_shown(text: str, formatting: Element | None, before: str) -> str:
    fonts = child(formatting, "rFonts")
    if fonts is not None and fonts.get(W + "ascii") == "Symbol":
        text = text.translate(_SYMBOL_FONT).translate(_PRIVATE_USE)
    position = value(formatting, "vertAlign")
    if position in ("superscript", "subscript"):
        return scripted(before, text, raised=position == "superscript")
    return text


def _text_boxes(element: Element) -> list[Element]:
    if element.tag == W + "txbxContent":
        return [element]
    return [box for inner in element if is_read(inner) for box in _text_boxes(inner)]


def _equation(element: Element) -> str:
    if element.tag == MATH + "t":
        return element.text or ""
    parts = [_equation(inner) for inner in element if is_read(inner)]
    text = "".join(parts)
    if len(text) > 1 and element.tag in (MATH + "num", MATH + "den", MATH + "sup"):
        text = text if text.isalnum() else f"({text})"
    before, after = _MATH_MARKS.get(str(element.tag), ("", ""))
    return f"{before}{text}{after}" if text else ""
