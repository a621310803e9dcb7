"""Marking changes as tracked."""

from datetime import UTC, datetime
from itertools import count

from wherein.formats.safe_xml import Element
from wherein.formats.word.markup import W, new

AUTHOR = "Wherein"


class Revisions:
    def __init__(self, document: Element) -> None:
        used = (element.get(W + "id", "") for element in document.iter(W + "*"))
        highest = max((int(i) for i in used if i.isdecimal() and len(i) < 10), default=0)
        self._identifiers = count(highest + 1)
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def identifier(self) -> str:
        return str(next(self._identifiers))

    def mark(self, name: str, *children: Element) -> Element:
        """An "ins", a "del" or a "pPrChange" around these elements."""
        return new(name, *children, id=self.identifier(), author=AUTHOR, date=self._date)
