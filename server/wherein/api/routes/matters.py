"""Matters: who may see them, their dismissals, and taking them to another server."""

from typing import Annotated

from fastapi import APIRouter, Path, Response, UploadFile
from pydantic import BaseModel, Field, ValidationError

from wherein.api.service import Served
from wherein.errors import BadInput
from wherein.store.matter import Contents, Document, FileName, Heading, Id
from wherein.store.users import NAME_PATTERN

router = APIRouter(prefix="/matters", tags=["matters"])

UserName = Annotated[str, Path(pattern=NAME_PATTERN, description="As `/me` gives it to them.")]


class DocumentJson(BaseModel):
    key: Id = Field(description="Tells the file from its copies. The pane hashes its address.")
    name: FileName


class NewMatter(BaseModel):
    document: DocumentJson
    copy_of: Id | None = None


class MatterJson(BaseModel):
    id: str
    document: DocumentJson
    owner: str
    shared_with: list[str]


@router.post("", status_code=201)
def create_matter(sent: NewMatter, service: Served) -> MatterJson:
    """An empty matter, or a copy that then goes its own way and is shared with nobody."""
    document = Document(sent.document.key, sent.document.name)
    return _present(service.matters.create(document, sent.copy_of))


@router.get("")
def list_matters(service: Served) -> list[MatterJson]:
    """The caller's own matters and those shared with them, newest first."""
    return list(map(_present, service.matters.headings()))


@router.post("/import", status_code=201)
def import_matter(file: UploadFile, service: Served) -> MatterJson:
    """A new matter of the caller's, from an export."""
    try:
        contents = Contents.model_validate_json(file.file.read())
    except ValidationError:
        raise BadInput("That file is not a matter that Wherein exported, or is damaged.") from None
    return _present(service.matters.import_(contents))


@router.get("/{matter}")
def get_matter(matter: Id, service: Served) -> MatterJson:
    """Its document, its owner and who it is shared with."""
    return _present(service.matters.get(matter))


@router.get("/{matter}/export", response_model=Contents)
def export_matter(matter: Id, service: Served) -> Response:
    """Its drawings, corrections, map and dismissals, as one file."""
    contents = service.matters.export(matter).model_dump_json()
    headers = {"Content-Disposition": f'attachment; filename="wherein-{matter}.json"'}
    return Response(contents, media_type="application/json", headers=headers)


@router.put("/{matter}/document", status_code=204)
def move_matter(matter: Id, sent: DocumentJson, service: Served) -> None:
    """Give the matter to a file that was saved, moved or renamed."""
    service.matters.move(matter, Document(sent.key, sent.name))


@router.delete("/{matter}", status_code=204)
def delete_matter(matter: Id, service: Served) -> None:
    """Delete the matter with its drawings, map, dismissals and jobs. Only its owner may."""
    service.matters.delete(matter)


@router.put("/{matter}/shares/{user}", status_code=204)
def share_matter(matter: Id, user: UserName, service: Served) -> None:
    """Let a colleague read and change the matter. Only its owner may."""
    service.matters.share(matter, user)


@router.delete("/{matter}/shares/{user}", status_code=204)
def unshare_matter(matter: Id, user: UserName, service: Served) -> None:
    """Take that back, and delete the colleague's jobs for the matter."""
    service.matters.unshare(matter, user)


@router.put("/{matter}/dismissals/{fingerprint}", status_code=204)
def dismiss_finding(matter: Id, fingerprint: Id, service: Served) -> None:
    """Move a finding to a review's `dismissed`, where it stays when its text moves."""
    service.matters.dismiss(matter, fingerprint)


@router.delete("/{matter}/dismissals/{fingerprint}", status_code=204)
def restore_finding(matter: Id, fingerprint: Id, service: Served) -> None:
    """Undo a dismissal."""
    service.matters.restore(matter, fingerprint)


def _present(matter: Heading) -> MatterJson:
    return MatterJson(
        id=matter.id,
        document=DocumentJson(key=matter.document.key, name=matter.document.name),
        owner=matter.owner,
        shared_with=list(matter.shared_with),
    )
