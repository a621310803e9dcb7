"""Each mapping, from a draft or from words alone, to suggestions that have passed the checks."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from wherein.checks.abstract import abstract_spans
from wherein.draft.headings import run_in_start
from wherein.draft.lines import prose
from wherein.draft.model import Draft, SectionKind
from wherein.draft.paragraphs import plain
from wherein.draft.reading import read_text
from wherein.engines.engine import Engine
from wherein.errors import BadInput
from wherein.writing.sections.abstract_claims import claims_of_abstract
from wherein.writing.sections.abstracts import abstracts
from wherein.writing.sections.categories import Category, restated, support_notes
from wherein.writing.sections.families import Family, families, next_number, pending
from wherein.writing.sections.ideas import Inventor
from wherein.writing.sections.mappings import Direction, Mapping
from wherein.writing.sections.prompts import Kind
from wherein.writing.sections.proofreading import is_proper_abstract, is_proper_title
from wherein.writing.sections.suggestion import Suggestion
from wherein.writing.sections.summaries import summary
from wherein.writing.sections.titles import titles_of_abstract, titles_of_claim, with_categories
from wherein.writing.sections.unclaimed import unclaimed
from wherein.writing.sections.wording import in_words
from wherein.writing.style import HouseStyle

LONGEST_TEXT = 40_000  # characters, of the words that are given and of any one claim
LONGEST_ABSTRACT = 6_000
LONGEST_TITLE = 500


@dataclass(frozen=True)
class Request:
    mapping: Mapping
    draft: Draft | None = None
    text: str | None = None  # used in place of the draft's title, abstract or claims
    claim: int | None = None
    count: int = 1
    direction: Direction = "forward"
    style: HouseStyle = HouseStyle()  # noqa: RUF009 (it is frozen)
    engine: Engine | None = None

    @cached_property
    def claims(self) -> Draft:
        if self.text is None and self.draft:
            return self.draft
        text = self.words(LONGEST_TEXT, "claims")
        is_numbered = re.search(r"(?m)\A(?i:claim )?\d+ ?[.):]|^ *\d+\.\s+(?:An?|The) ", text)
        return read_text(f"CLAIMS\n{text if is_numbered else f'1. {text}'}")

    @cached_property
    def families(self) -> list[Family]:
        if any(len(claim.text) > LONGEST_TEXT for claim in self.claims.claims):
            raise BadInput(f"A claim is over the limit of {LONGEST_TEXT:,} characters.")
        if not (found := families(self.claims)):
            raise BadInput("There is no independent claim to work from.")
        if self.claim is None:
            return found
        if found := [f for f in found if self.claim in (claim.number for claim in f.claims)]:
            return found
        raise BadInput(f"Claim {self.claim} is not pending, or rests on no claim that is.")

    def words(self, longest: int, what: str, in_draft: str = "") -> str:
        text = (in_draft if self.text is None else self.text).strip()
        if not re.search(r"[^\W\d_]{2}", text):
            raise BadInput(f"There {'are' if what[-1] == 's' else 'is'} no {what} to work from.")
        if len(text) > longest:
            raise BadInput(f"The text is over the limit of {longest:,} characters for the {what}.")
        return text

    @property
    def abstract(self) -> str:
        draft = self.draft
        spans = [span.text(draft.paragraphs) for span in abstract_spans(draft)] if draft else []
        return self.words(LONGEST_ABSTRACT, "abstract", plain(" ".join(spans)))

    @property
    def title(self) -> str:
        draft = self.draft
        lines = [prose(draft.paragraphs[i]) for i in draft.body(SectionKind.TITLE)] if draft else []
        line = next(filter(None, lines), "")
        return self.words(LONGEST_TITLE, "title", line[run_in_start(line) or 0 :])

    @property
    def next_number(self) -> int:
        return next_number(self.draft) if self.draft else 1

    @property
    def inventor(self) -> Inventor:
        if self.engine is None:
            raise BadInput(
                f"{self.mapping} invents, so it needs a model, and the engine is the composer. "
                'Set WHEREIN_ENGINE, or --engine, to "local" or to a model server\'s URL.'
            )
        return Inventor(self.engine, self.count)


def suggest(request: Request) -> list[Suggestion]:
    """Up to `count` distinct suggestions, best first. Raises BadInput, and EngineFailed."""
    return list(islice(_distinct(_MAPPINGS[request.mapping](request)), request.count))


def _distinct(suggestions: Iterable[Suggestion]) -> Iterator[Suggestion]:
    seen = set()
    for suggestion in suggestions:
        if suggestion.text not in seen:
            seen.add(suggestion.text)
            yield suggestion


def _titles(titles: Iterable[str]) -> Iterator[Suggestion]:
    return (Suggestion((title,)) for title in titles if is_proper_title(title))


def _claim_titles(request: Request) -> Iterator[Suggestion]:
    kinds = ["method" if family.is_method else family.noun for family in request.families]
    each = [list(titles_of_claim(family.independent.text)) for family in request.families[:4]]
    method = next(
        (t[0] for t, kind in zip(each, kinds, strict=False) if t and kind == "method"), ""
    )
    return _titles(with_categories(title, kinds, method) for titles in each for title in titles)


def _claim_abstracts(request: Request) -> Iterator[Suggestion]:
    written = (each for f in request.families for each in abstracts(f.independent.text))
    return (each for each in written if is_proper_abstract(each.text))


def _summary(request: Request) -> Iterator[Suggestion]:
    used = {claim.number for family in request.families for claim in family.claims}
    lost = [claim.number for claim in pending(request.claims) if claim.number not in used]
    notes = (
        [f"Left out, for want of an earlier parent: {in_words('claim', lost)}."]
        if lost and not request.claim
        else []
    )
    yield replace(summary(request.families, request.style), notes=tuple(notes))


def _restated(request: Request, category: Category) -> Iterator[Suggestion]:
    methods = [family for family in request.families if family.is_method]
    if not methods:
        raise BadInput(
            f"Claim {request.claim} is no method claim."
            if request.claim
            else "There is no independent method claim to restate."
        )
    draft = request.draft or request.claims
    written = restated(methods[0], category, next_number(draft))
    yield replace(written, notes=(*written.notes, *support_notes(draft)))


def _unclaimed(request: Request) -> Iterator[Suggestion]:
    if not request.claims.body(SectionKind.DETAILED_DESCRIPTION, SectionKind.SUMMARY):
        raise BadInput("There is no description to work from.")
    return unclaimed(request.claims, request.families)


def _dependents(request: Request) -> list[Suggestion]:
    inventor, family = request.inventor, request.families[0]
    parent = next((c for c in family.claims if c.number == request.claim), family.independent)
    return inventor.dependents(request.claims, parent, family.name)


def _completions(request: Request, kind: Kind) -> list[Suggestion]:
    inventor, words = request.inventor, request.words(LONGEST_TITLE, "words")
    return inventor.completions(kind, words, request.direction, request.next_number)


_MAPPINGS: dict[Mapping, Callable[[Request], Iterable[Suggestion]]] = {
    "claim2title": _claim_titles,
    "abstract2title": lambda request: _titles(titles_of_abstract(request.abstract)),
    "claim2abstract": _claim_abstracts,
    "abstract2claim": lambda request: claims_of_abstract(request.abstract, request.next_number),
    "summary": _summary,
    "method2system": lambda request: _restated(request, "system"),
    "method2medium": lambda request: _restated(request, "medium"),
    "unclaimed": _unclaimed,
    "title2abstract": lambda request: request.inventor.abstracts(request.title),
    "dep": _dependents,
    "words2title": lambda request: _completions(request, "title"),
    "words2abstract": lambda request: _completions(request, "abstract"),
    "words2claim": lambda request: _completions(request, "claim"),
}
