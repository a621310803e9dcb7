"""Writing DOCX: into the attorney's own document, or into a new one."""

from wherein.errors import BadInput
from wherein.formats.load import draft_from_bytes, file_kind, naming
from wherein.formats.paragraph_numbers import sequence_note
from wherein.formats.word.creating import new_docx
from wherein.formats.word.document import Document
from wherein.formats.word.editing import apply_edits
from wherein.formats.word.inserting import Addition, insert_paragraphs
from wherein.formats.word.package import Package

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
    if file_kind(data, name) != "docx":
        return new_docx(draft_from_bytes(data, name, need_claims=False))
    with naming(name):
        if Package(data).is_template_or_has_macros:
            raise BadInput('this is a template or has macros; save it as a "Word Document" (.docx)')
    return data


def renumbering_note(docx: bytes) -> str | None:
    """A line for the attorney if the document's typed paragraph numbers need attention."""
    return sequence_note(Document(docx).paragraphs)
