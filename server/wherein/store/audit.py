"""Who touched which matter. It holds ids, counts and hashes, and no word of a draft."""

from collections.abc import Iterator
from hashlib import sha256

from sqlalchemy import Engine, select
from sqlalchemy.orm import Session

from wherein.store.tables import AuditRow, UserRow


def record(
    session: Session, user_id: str | None, action: str, matter_id: str | None, **details: str | int
) -> None:
    """In the caller's transaction, so that a change and its record stand or fall together."""
    session.add(AuditRow(user_id=user_id, action=action, matter_id=matter_id, details=details))


def record_model_text(
    session: Session, user_id: str, matter_id: str | None, text: str, **details: str | int
) -> None:
    """Whoever has the paragraph can tell from its hash that a model wrote it."""
    digest = sha256(text.encode(errors="replace")).hexdigest()
    record(session, user_id, "model-wrote", matter_id, sha256=digest, **details)


def trail(
    engine: Engine, matter_id: str | None = None, user_name: str | None = None
) -> Iterator[dict[str, object]]:
    query = select(AuditRow, UserRow.name).outerjoin(UserRow).order_by(AuditRow.id)
    if matter_id:
        query = query.where(AuditRow.matter_id == matter_id)
    if user_name:
        query = query.where(UserRow.name == user_name.lower())
    with Session(engine) as session:
        for row, name in session.execute(query.execution_options(yield_per=1000)):
            at = row.at.isoformat(timespec="seconds")
            yield {"at": at, "user": name, "action": row.action, "matter": row.matter_id} | dict(
                row.details
            )
