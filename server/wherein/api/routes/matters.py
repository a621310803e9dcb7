"""Matters and their dismissals."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wherein.api.drafts import Id
from wherein.api.service import Served
from wherein.store.matters import Document, Matter

router = APIRouter(prefix="/matters", tags=["matters"])


class DocumentJson(BaseModel):
    key: Id = Field(description="Tells the file from its copies. The pane hashes its address.")
    name: str = Field(max_length=500, pattern=r"^[^\x00]*$")


class NewMatter(BaseModel):
    document: DocumentJson
    copy_of: Id | None = None


class MatterJson(BaseModel):
    id: str
    document: DocumentJson


@router.post("", status_code=201)
def create_matter(sent: NewMatter, service: Served) -> MatterJson:
    document = Document(sent.document.key, sent.document.name)
    return _present(service.matters.create(document, sent.copy_of))


@router.get("/{matter}")
def get_matter(matter: Id, service: Served) -> MatterJson:
    return _present(service.matters.get(matter))


@router.put("/{matter}/document", status_code=204)
def move_matter(matter: Id, sent: DocumentJson, service: Served) -> None:
    """Give the matter to a file that was saved, moved or renamed."""
    service.matters.move(matter, Document(sent.key, sent.name))


@router.delete("/{matter}", status_code=204)
def delete_matter(matter: Id, service: Served) -> None:
    """Delete the matter with its drawings, corrections, map and dismissals."""
    service.matters.delete(matter)


@router.put("/{matter}/dismissals/{fingerprint}", status_code=204)
def dismiss_finding(matter: Id, fingerprint: Id, service: Served) -> None:
    service.matters.dismiss(matter, fingerprint)


@router.delete("/{matter}/dismissals/{fingerprint}", status_code=204)
def restore_finding(matter: Id, fingerprint: Id, service: Served) -> None:
    service.matters.restore(matter, fingerprint)


def _present(matter: Matter) -> MatterJson:
    document = DocumentJson(key=matter.document.key, name=matter.document.name)
    return MatterJson(id=matter.id, document=document)
