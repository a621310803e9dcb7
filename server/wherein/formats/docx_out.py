"""Writing DOCX: into the attorney's own document, or into a new one."""

from wherein.formats.load import draft_from_bytes, file_kind
from wherein.formats.paragraph_numbers import sequence_note
from wherein.formats.word.creating import new_docx
from wherein.formats.word.document import Document
from wherein.formats.word.editing import apply_edits
from wherein.formats.word.inserting import Addition, insert_paragraphs

__all__ = [
    "Addition",
    "apply_edits",
    "as_docx",
    "insert_paragraphs",
    "new_docx",
    "renumbering_note",
]


def as_docx(data: bytes, name: str) -> bytes:
    """A DOCX file as it is, or a new one with the words of a text or XML file."""
    if file_kind(data, name) == "docx":
        return data
    return new_docx(draft_from_bytes(data, name, need_claims=False))


def renumbering_note(docx: bytes) -> str | None:
    """A line for the attorney if the document's typed paragraph numbers need attention."""
    return sequence_note(Document(docx).paragraphs)
