"""The zip archive around a Word document."""

import io
import posixpath
import re
import zlib
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from lxml import etree

from wherein.errors import BadInput
from wherein.formats.files import MEGABYTE
from wherein.formats.safe_xml import Element, parse_xml
from wherein.formats.word.markup import W, child

LARGEST_UNPACKED = 250 * MEGABYTE
LARGEST_PART = 60 * MEGABYTE
MOST_ELEMENTS = 3_000_000
MOST_PARTS = 5_000

_DAMAGED = "the DOCX file is damaged or incomplete; open it in Word and save it again"
_NOT_WORD = "this is not a Word document; save the draft from Word as .docx"
_NOT_PLAIN = re.compile(r"(?:template|macroEnabled(?:Template)?)\.main\+xml$")
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


class Package:
    """A DOCX file. Saving it rewrites the main text and copies every other part as it is."""

    def __init__(self, data: bytes) -> None:
        try:
            self._archive = ZipFile(io.BytesIO(data))
        except _ZIP_ERRORS:
            raise BadInput(_DAMAGED) from None
        _check_parts(self._archive.infolist())
        self._main = self._related("", "officeDocument") or ""
        document = self._parse(self._main)
        if document is not None and "purl.oclc.org/ooxml/word" in str(document.tag):
            raise BadInput('this is "Strict Open XML"; save it from Word as a "Word Document"')
        body = child(document, "body")
        if document is None or body is None:
            raise BadInput(_NOT_WORD)
        if next(body.iter(W + "altChunk"), None) is not None:
            raise BadInput("the DOCX holds imported text; open it in Word and save it again")
        self.document: Element = document
        self.body: Element = body

    @property
    def is_template_or_has_macros(self) -> bool:
        """Word refuses to open either under a name that ends in .docx."""
        types = self._parse("[Content_Types].xml")
        kinds = () if types is None else types.iterchildren(etree.Element)
        return any(_NOT_PLAIN.search(kind.get("ContentType", "")) for kind in kinds)

    def part(self, kind: str) -> Element | None:
        """The document's "styles" or "numbering"."""
        return self._parse(self._related(self._main, kind) or "")

    def save(self) -> bytes:
        main = etree.tostring(
            self.document.getroottree(), encoding="UTF-8", xml_declaration=True, standalone=True
        )
        saved = io.BytesIO()
        with ZipFile(saved, "w") as archive:
            for name in dict.fromkeys(self._archive.namelist()):
                entry = ZipInfo(name, self._archive.getinfo(name).date_time)
                data = main if name == self._main else self._read(name)
                archive.writestr(entry, data, ZIP_DEFLATED)
        return saved.getvalue()

    def _related(self, source: str, kind: str) -> str | None:
        folder, name = posixpath.split(source)
        relations = self._parse(posixpath.join(folder, "_rels", f"{name}.rels"))
        for relation in () if relations is None else relations.iterchildren(etree.Element):
            if relation.get("Type", "").endswith(f"/{kind}"):
                target = posixpath.join("/", folder, relation.get("Target", ""))
                return posixpath.normpath(target).lstrip("/")
        return None

    def _parse(self, name: str) -> Element | None:
        if name not in self._archive.namelist():
            return None
        too_large = self._archive.getinfo(name).file_size > LARGEST_PART
        data = b"" if too_large else self._read(name)
        if too_large or data.count(b"<") - data.count(b"</") > MOST_ELEMENTS:
            raise BadInput("the DOCX unpacks to far more text than any draft holds")
        return parse_xml(data)

    def _read(self, name: str) -> bytes:
        try:
            with self._archive.open(name) as part:
                return part.read(self._archive.getinfo(name).file_size + 1)
        except _ZIP_ERRORS:
            raise BadInput(_DAMAGED) from None


def _check_parts(parts: list[ZipInfo]) -> None:
    if len(parts) > MOST_PARTS:
        raise BadInput(f"the DOCX has more than {MOST_PARTS:,} parts")
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise BadInput(f"the DOCX unpacks to more than {LARGEST_UNPACKED // MEGABYTE} MB")
    if any(part.flag_bits & 1 for part in parts):
        raise BadInput("the file has a password; save a copy without one")
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise BadInput(_NOT_WORD)
