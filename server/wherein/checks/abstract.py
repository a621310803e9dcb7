"""The abstract's own words."""

from wherein.draft.headings import run_in_start
from wherein.draft.lines import text_start
from wherein.draft.model import Draft, SectionKind
from wherein.draft.paragraphs import Span


def abstract_spans(draft: Draft) -> list[Span]:
    """Its paragraphs of prose. A title, a docket number or "(FIG. 1)" beside it is not prose."""
    spans = []
    for index in draft.body(SectionKind.ABSTRACT):
        text = draft.paragraphs[index].text.rstrip()
        start = run_in_start(text) or text_start(text)
        words = text[start:].split()
        if len(words) > 20 or (len(words) > 5 and text.endswith(".") and not text.isupper()):
            spans.append(Span(index, start, len(text)))
    return spans
