"""What a draft holds, in the attorney's words."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from wherein.draft.features import Outline, outline
from wherein.draft.paragraphs import Paragraph, Passage, Span


class SectionKind(StrEnum):
    TITLE = "title"
    RELATED_APPLICATIONS = "related applications"
    FIELD = "field"
    BACKGROUND = "background"
    SUMMARY = "summary"
    BRIEF_DESCRIPTION = "brief description of the drawings"
    DETAILED_DESCRIPTION = "detailed description"
    CLAIMS = "claims"
    ABSTRACT = "abstract"
    OTHER = "other"


@dataclass(frozen=True)
class Section:
    kind: SectionKind
    heading: int | None  # the heading's paragraph, if there is one
    body: range  # the paragraphs under it


@dataclass(frozen=True)
class Dependency:
    """Words that refer to other claims, such as "any one of claims 1-3"."""

    start: int  # in the claim's text
    end: int
    claims: tuple[int, ...]
    alternative: bool = True  # false for "claims 1 and 2", which is improper


@dataclass(frozen=True)
class Claim:
    number: int
    passage: Passage  # without the number and the status identifier
    number_span: Span | None = None  # None when Word numbers the claim, or nothing does
    status: str | None = None  # such as "currently amended"; always spelt "canceled"
    dependencies: tuple[Dependency, ...] = ()

    @property
    def text(self) -> str:
        return self.passage.text

    @property
    def parents(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(n for found in self.dependencies for n in found.claims))

    @property
    def canceled(self) -> bool:
        return self.status in ("canceled", "not entered")

    @cached_property
    def outline(self) -> Outline:
        return outline(self.text)


@dataclass(frozen=True)
class Component:
    """A drawn part. A drawing may give a numeral and no name."""

    numeral: str
    name: str | None = None


@dataclass(frozen=True)
class ComponentMention:
    """A numeral in the text with the name before it. "arms 102, 104" is two mentions."""

    numeral: str
    name: str  # as written, except that "first and second arms 102, 104" is shared out
    numeral_span: Span
    name_span: Span
    abbreviation: str | None = None  # "CPU" in "central processing unit (CPU) 12"


@dataclass(frozen=True)
class UnnamedNumeral:
    """A numeral with no name before it, as in "At 402, the valve opens"."""

    numeral: str
    span: Span


@dataclass(frozen=True)
class FigureMention:
    """Words such as "FIGS. 2A-2C", with the figures that they name spelt out."""

    figures: tuple[str, ...]
    span: Span


@dataclass(frozen=True)
class Figure:
    """A figure that the brief description of the drawings lists."""

    number: str  # such as "2A"
    brief: str
    span: Span


@dataclass(frozen=True)
class Draft:
    paragraphs: tuple[Paragraph, ...]
    sections: tuple[Section, ...]
    claims: tuple[Claim, ...]
    figures: tuple[Figure, ...]
    figure_mentions: tuple[FigureMention, ...]
    component_mentions: tuple[ComponentMention, ...]
    components: tuple[Component, ...]  # each numeral once, under its usual name
    unnamed_numerals: tuple[UnnamedNumeral, ...] = ()

    @cached_property
    def _claims_by_number(self) -> dict[int, Claim]:
        return {claim.number: claim for claim in reversed(self.claims)}

    def claim(self, number: int) -> Claim | None:
        return self._claims_by_number.get(number)

    def section(self, kind: SectionKind) -> Section | None:
        return next((section for section in self.sections if section.kind is kind), None)

    def body(self, *kinds: SectionKind) -> list[int]:
        """The paragraphs, in order, of every section of these kinds."""
        return [i for section in self.sections if section.kind in kinds for i in section.body]
