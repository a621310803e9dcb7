"""A document's styles, and what each inherits."""

from wherein.formats.safe_xml import Element
from wherein.formats.word.markup import W, child, value


class Styles:
    def __init__(self, part: Element | None) -> None:
        styles = [] if part is None else part.findall(W + "style")
        self._styles = {style.get(W + "styleId"): style for style in styles}
        self._default = next(
            (
                style.get(W + "styleId")
                for style in styles
                if style.get(W + "type") == "paragraph"
                and style.get(W + "default") in ("1", "true")
            ),
            None,
        )
        self._found: dict[tuple[str | None, ...], Element | None] = {}

    def of(self, paragraph: Element) -> str | None:
        """The identifier of a paragraph's style."""
        return value(paragraph, "pPr", "pStyle") or self._default

    def name(self, style: str | None) -> str:
        """The name that Word shows, which has a capital where the file has "heading 1"."""
        name = value(self._styles.get(style), "name") or style or ""
        return name[:1].upper() + name[1:]

    def lookup(self, style: str | None, *path: str) -> Element | None:
        """A property of the style, or of the nearest style that it is based on."""
        key = (style, *path)
        if key not in self._found:
            found, seen = None, set()
            while found is None and style in self._styles and style not in seen:
                seen.add(style)
                found = child(self._styles[style], *path)
                style = value(self._styles[style], "basedOn")
            self._found[key] = found
        return self._found[key]
