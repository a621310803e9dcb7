"""Reading a draft from a file of any supported kind."""

import io
from pathlib import Path

from wherein.draft.model import Draft
from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft, read_text
from wherein.errors import BadInput


def load_draft(path: Path, *, need_claims: bool = True) -> Draft:
    try:
        return draft_from_bytes(path.read_bytes(), path.name, need_claims=need_claims)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None


def draft_from_bytes(data: bytes, name: str, *, need_claims: bool = True) -> Draft:
    if data.startswith(b"PK"):
        import docx

        draft = read_draft([Paragraph(p.text) for p in docx.Document(io.BytesIO(data)).paragraphs])
    else:
        draft = read_text(data.decode("utf-8-sig"))
    if need_claims and not draft.claims:
        raise BadInput(f"{name}: no claims found")
    return draft
