"""Reading a draft from a file of any supported kind."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Literal

from wherein.draft.model import Draft
from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft
from wherein.errors import BadInput
from wherein.formats.files import LARGEST_FILE, MEGABYTE, read_file

MOST_CHARACTERS = 3_000_000
MOST_CLAIMS = 2_000

FileKind = Literal["docx", "xml", "text"]

_OLD_OFFICE_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"  # encrypted DOCX files are of this kind too
_OTHER_FORMATS = {b"%PDF-": "a PDF", b"{\\rtf": "an RTF file", b"\xffWPC": "a WordPerfect file"}
_XML_START = re.compile(rb"\s*<(?:\?xml|!DOCTYPE|us-patent|html)", re.IGNORECASE)


def load_draft(path: Path, *, need_claims: bool = True) -> Draft:
    return draft_from_bytes(read_file(path), str(path), need_claims=need_claims)


def draft_from_bytes(data: bytes, name: str, *, need_claims: bool = True) -> Draft:
    """Read a file's contents. `name` is for messages, each of which begins with it."""
    kind = file_kind(data, name)
    with naming(name):
        paragraphs = _paragraphs(data, kind)
        if sum(len(paragraph.text) for paragraph in paragraphs) > MOST_CHARACTERS:
            raise BadInput(f"the draft has more than {MOST_CHARACTERS:,} characters")
        if need_claims and not any(paragraph.text.strip() for paragraph in paragraphs):
            raise BadInput("the document is empty")
        draft = read_draft(paragraphs)
        if len(draft.claims) > MOST_CLAIMS:
            raise BadInput(f"the draft has more than {MOST_CLAIMS:,} claims")
        if need_claims and not draft.claims:
            raise BadInput('no claims found; number them "1.", "2." under the heading "CLAIMS"')
    return draft


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Begin any refusal with the file's name."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None


def file_kind(data: bytes, name: str) -> FileKind:
    """What the file is, by its contents; the name only says what it was meant to be."""
    if refusal := _refusal(data, PurePath(name)):
        raise BadInput(f"{name}: {refusal}")
    if data.startswith(b"PK\x03\x04"):
        return "docx"
    start = data[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    return "xml" if _XML_START.match(start) else "text"


def _refusal(data: bytes, name: PurePath) -> str | None:
    if not data:
        return "the file is empty"
    if len(data) > LARGEST_FILE:
        return f"the file is larger than {LARGEST_FILE // MEGABYTE} MB"
    if data.startswith(_OLD_OFFICE_FILE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            return "the document has a password; save a copy without one from Word"
        return "this is an old .doc file; save it from Word as .docx"
    for signature, description in _OTHER_FORMATS.items():
        if data.startswith(signature):
            return f"this is {description}; save the draft as .docx or plain text"
    if name.suffix.lower() in (".docx", ".docm", ".dotx") and not data.startswith(b"PK\x03\x04"):
        if name.name.startswith("~$"):
            return "this is the lock file that Word keeps beside an open document"
        return "this is not a DOCX file, although it is named like one"
    return None


def _paragraphs(data: bytes, kind: FileKind) -> list[Paragraph]:
    # Each reader's libraries load only when it is needed, so that commands start quickly.
    if kind == "docx":
        from wherein.formats.word.document import Document

        return Document(data).paragraphs
    if kind == "xml":
        from wherein.formats.uspto_xml import read_uspto_xml

        return read_uspto_xml(data)
    from wherein.formats.text import read_text_file

    return read_text_file(data)
