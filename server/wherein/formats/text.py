"""Plain text files, in and out."""

import re
from collections.abc import Iterable

from bs4 import UnicodeDammit

from wherein.draft.paragraphs import Paragraph, Span
from wherein.draft.plain_text import Stretch, paragraph_stretches, text_paragraphs
from wherein.errors import BadInput
from wherein.formats.edits import edits_by_paragraph

MOST_LINES = 100_000

_NOT_TEXT = "this is not a DOCX, USPTO XML or plain text file"
_BINARY = re.compile("[\x00\x01\x03\x04\x06\x0e-\x19]")


def read_text_file(data: bytes) -> list[Paragraph]:
    text, _ = _decode(data)
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise BadInput(f"the file has more than {MOST_LINES:,} lines")
    return text_paragraphs(text)


def apply_text_edits(source: bytes, edits: Iterable[tuple[Span, str]]) -> bytes:
    """The file with these spans replaced, in its own encoding and with its own line ends."""
    text, encoding = _decode(source)
    stretches = paragraph_stretches(text)
    pieces, end = [], 0
    for index, changes in edits_by_paragraph(edits).items():
        for span, replacement in changes:
            start = _offset(stretches[index], span.start, closing=False)
            pieces += [text[end:start], replacement]
            end = max(start, _offset(stretches[index], span.end, closing=True))
    has_mark = encoding.startswith("utf") and source.startswith("\ufeff".encode(encoding))
    try:
        return "".join(["\ufeff" * has_mark, *pieces, text[end:]]).encode(encoding)
    except UnicodeEncodeError:
        raise BadInput("the new text does not fit the file's encoding; save it as UTF-8") from None


def _decode(data: bytes) -> tuple[str, str]:
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup
    if text is None or decoded.original_encoding is None:
        raise BadInput(f"{_NOT_TEXT} (UTF-8 is safest)")
    if control := _BINARY.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise BadInput(f"{_NOT_TEXT}: line {line} holds a control character")
    return text, decoded.original_encoding


def _offset(stretches: list[Stretch], offset: int, closing: bool) -> int:
    for place, (start, end) in enumerate(stretches, 1):
        if offset < end - start or (offset == end - start and (closing or place == len(stretches))):
            return start + offset
        offset -= end - start
    raise ValueError("an edit lies outside its paragraph")
