"""Where the pane should put new paragraphs, and which of the draft's own they should look like."""

from collections import Counter
from collections.abc import Sequence

from pydantic import BaseModel, Field

from wherein.draft.headings import looks_like_heading
from wherein.draft.lines import PARAGRAPH_NUMBER, prose
from wherein.draft.model import Draft, SectionKind
from wherein.draft.paragraphs import Paragraph
from wherein.formats.placing import end_of_section, place_for_section

_UNNUMBERED = (SectionKind.TITLE, SectionKind.CLAIMS, SectionKind.ABSTRACT, SectionKind.OTHER)
_DESCRIPTION = tuple(kind for kind in SectionKind if kind not in _UNNUMBERED)


class Destination(BaseModel):
    after: int = Field(description="The paragraph to follow. -1 is the very start.")
    like: int | None = Field(description="A paragraph with the right style and numbering.")
    spaced: bool = Field(description="Whether the draft parts its paragraphs with empty ones.")
    heading: str | None = Field(description="To insert first, when the section is missing.")
    heading_like: int | None


def destination(draft: Draft, kind: SectionKind) -> Destination:
    sections = [section for section in draft.sections if section.kind is kind]
    models = _body_text(draft, kind)
    if not models and kind in _DESCRIPTION:
        models = _body_text(draft, *_DESCRIPTION)
    like = _commonest(draft, models)
    typed = like is not None and PARAGRAPH_NUMBER.match(draft.paragraphs[like].text)
    heading_like = _a_heading(draft)
    return Destination(
        after=(
            end_of_section(draft, sections[-1], before_closing=not typed)
            if sections
            else place_for_section(draft, kind)
        ),
        like=like,
        spaced=_is_spaced(draft, _body_text(draft, *_DESCRIPTION)),
        heading=None if sections else _heading(draft, kind, heading_like),
        heading_like=heading_like,
    )


def _body_text(draft: Draft, *kinds: SectionKind) -> list[int]:
    return [index for index in draft.body(*kinds) if _is_body_text(draft.paragraphs[index])]


def _is_body_text(paragraph: Paragraph) -> bool:
    if PARAGRAPH_NUMBER.match(paragraph.label):  # A template's may still be empty.
        return True
    return bool(prose(paragraph)) and not paragraph.in_table and not looks_like_heading(paragraph)


def _commonest(draft: Draft, indexes: Sequence[int]) -> int | None:
    def look(index: int) -> tuple[str, bool, bool]:
        paragraph = draft.paragraphs[index]
        return paragraph.style, bool(paragraph.label), bool(PARAGRAPH_NUMBER.match(paragraph.text))

    counts = Counter(map(look, indexes))
    return max(indexes, key=lambda index: counts[look(index)], default=None)


def _is_spaced(draft: Draft, indexes: Sequence[int]) -> bool:
    following = [draft.paragraphs[i + 1] for i in indexes if i + 1 < len(draft.paragraphs)]
    blank = sum(not paragraph.text.strip() and not paragraph.label for paragraph in following)
    return blank >= 2 and 2 * blank > len(following)


def _a_heading(draft: Draft) -> int | None:
    """A heading of the draft's own. "What is claimed is:" opens a section, but is no model."""
    headings = (s.heading for s in draft.sections if s.kind is not SectionKind.TITLE)
    return next(
        (i for i in headings if i is not None and ":" not in draft.paragraphs[i].text), None
    )


def _heading(draft: Draft, kind: SectionKind, like: int | None) -> str:
    if like is None or draft.paragraphs[like].text.isupper():
        return kind.upper()
    return kind.title().replace(" Of The ", " of the ")
