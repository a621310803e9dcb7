"""Words, title, abstract, claim, dependent claims: from any one of them, the others."""

from collections.abc import Iterator
from dataclasses import replace

from wherein.writing.sections.mappings import Mapping, Stage
from wherein.writing.sections.suggest import Request, suggest
from wherein.writing.sections.suggestion import Suggestion, in_sequence

_TOWARDS_CLAIMS: tuple[Mapping, ...] = ("words2title", "title2abstract", "abstract2claim", "dep")
_TOWARDS_TITLE: dict[Stage, tuple[Mapping, ...]] = {
    "abstract": ("abstract2title",),
    "claim": ("claim2abstract", "abstract2title"),
}


def flow(start: Stage, request: Request) -> Iterator[tuple[Mapping, list[Suggestion]]]:
    """`count` is for the dependent claims, which are left out if there is no model."""
    onward = _TOWARDS_CLAIMS[("words", "title", "abstract", "claim").index(start) :]
    if request.engine is None:
        onward = onward[:-1]
    for chain in (_TOWARDS_TITLE.get(start, ()), onward):
        step, invented = request, False
        for mapping in chain:
            found = suggest(
                replace(step, mapping=mapping, count=request.count if mapping == "dep" else 1)
            )
            if invented:  # a rule's restatement of a model's idea is still that idea
                found = [replace(each, source="model") for each in found]
            yield mapping, in_sequence(found)
            if not found:
                break
            step = replace(request, text=found[0].text, claim=None)
            invented = found[0].source == "model"
