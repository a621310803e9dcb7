"""Drafts as callers send them: whole, or as changes to one that the server still remembers."""

import re
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from secrets import token_urlsafe
from threading import Lock
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, StrictBool, StrictInt

from wherein.api.errors import Refused
from wherein.draft.model import Draft
from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft
from wherein.store.matter import Id

MAX_PARAGRAPHS = 50_000
MAX_CHARACTERS = 4_000_000
REMEMBERED_CHARACTERS = 2 * MAX_CHARACTERS
_PARAGRAPH_COST = 40
_REVISION_COST = REMEMBERED_CHARACTERS // 16  # at least, so that short drafts are forgotten too
_USUAL_CLAIMS = 60
_SMALL_EDIT = 5_000  # characters

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def _whole_characters(value: object) -> object:
    """Word can hold half of a surrogate pair. Its stand-in is as long, so offsets still hold."""
    if isinstance(value, str) and not value.isascii():
        return _HALF_A_CHARACTER.sub("\ufffd", value)
    return value


Text = Annotated[str, BeforeValidator(_whole_characters)]


class ParagraphIn(BaseModel):
    text: Text
    label: Text | None = Field(None, description="Word's list number, which `text` lacks.")
    style: Text | None = None
    in_table: StrictBool = False

    def paragraph(self) -> Paragraph:
        return Paragraph(self.text, self.label or "", self.style or "", self.in_table)


Paragraphs = Annotated[list[ParagraphIn], Field(max_length=MAX_PARAGRAPHS, fail_fast=True)]


class Change(BaseModel):
    """Puts `paragraphs` in the place of those from `start` up to `end`."""

    start: StrictInt = Field(ge=0)
    end: StrictInt = Field(ge=0)
    paragraphs: Paragraphs


class DraftIn(BaseModel):
    base: Id | None = Field(None, description="A review's `revision`. Null is the empty draft.")
    changes: list[Change] = Field([], max_length=100, description="Applied one after another.")
    matter: Id | None = None


def read_paragraphs(paragraphs: Sequence[Paragraph]) -> Draft:
    if len(paragraphs) > MAX_PARAGRAPHS or _characters(paragraphs) > MAX_CHARACTERS:
        limits = f"{MAX_PARAGRAPHS:,} paragraphs or {MAX_CHARACTERS:,} characters"
        raise Refused(413, "too-large", f"The draft has more than {limits}.")
    return read_draft(paragraphs)


def _characters(paragraphs: Sequence[Paragraph]) -> int:
    return sum(len(p.text) + len(p.label) + len(p.style) for p in paragraphs)


@dataclass(frozen=True)
class _Revision:
    draft: Draft
    base: str | None
    cost: int


class Revisions:
    """One user's recent drafts, in memory only. One that was forgotten is sent whole again."""

    def __init__(self) -> None:
        self._recent: OrderedDict[str, _Revision] = OrderedDict()
        self._lock = Lock()

    def read(self, sent: DraftIn) -> Draft:
        base = self.recall(sent.base) if sent.base else None
        if base and not sent.changes:
            return base
        paragraphs = list(base.paragraphs) if base else []
        for change in sent.changes:
            if not change.start <= change.end <= len(paragraphs):
                raise Refused(422, "invalid-request", "A change lies outside the draft.")
            paragraphs[change.start : change.end] = [p.paragraph() for p in change.paragraphs]
        return read_paragraphs(paragraphs)

    def is_brief(self, sent: DraftIn) -> bool:
        """Whether it is a small edit to a draft of ordinary size that has just been checked."""
        with self._lock:
            base = self._recent.get(sent.base or "")
        if base is None or base.cost > _REVISION_COST or len(base.draft.claims) > _USUAL_CLAIMS:
            return False
        typed = sum(len(p.text) + _PARAGRAPH_COST for c in sent.changes for p in c.paragraphs)
        return typed <= _SMALL_EDIT

    def recall(self, revision: str) -> Draft:
        with self._lock:
            if revision not in self._recent:
                message = "The server no longer has that revision. Send the whole draft."
                raise Refused(409, "unknown-revision", message)
            self._recent.move_to_end(revision)
            return self._recent[revision].draft

    def remember(self, draft: Draft, base: str | None) -> str:
        name = token_urlsafe(16)
        cost = _characters(draft.paragraphs) + _PARAGRAPH_COST * len(draft.paragraphs)
        with self._lock:
            # The base stays, for requests that are on their way. The one before it can go.
            if base and base in self._recent:
                self._recent.pop(self._recent[base].base or "", None)
            self._recent[name] = _Revision(draft, base, max(cost, _REVISION_COST))
            while sum(kept.cost for kept in self._recent.values()) > REMEMBERED_CHARACTERS:
                self._recent.popitem(last=False)
        return name
