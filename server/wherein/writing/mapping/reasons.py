"""Why a figure is proposed, in the attorney's words."""

from collections.abc import Sequence
from textwrap import shorten

from wherein.draft.model import Component
from wherein.drawings.model import Step
from wherein.writing.composer.parts import named
from wherein.writing.composer.phrases import render
from wherein.writing.mapping.evidence import Evidence
from wherein.writing.mapping.limitations import Limitation
from wherein.writing.mapping.model import MappedFeature
from wherein.writing.mapping.names import AKIN, is_generic
from wherein.writing.mapping.stems import ORDINALS, WORD, stems

MOST_LISTED = 4
LONGEST_QUOTE = 56  # characters


def reason(
    limitation: Limitation,
    evidence: Evidence,
    parts: Sequence[Component],
    steps: Sequence[Step],
    narrowed: MappedFeature | None,
) -> str:
    sentences = [
        _blocks(steps),
        _parts(evidence, parts),
        _narrowed(limitation, narrowed, has_more=bool(parts or steps)),
    ]
    if not parts and not steps:
        sentences.append(_brief(limitation, evidence))
    if not any(sentences):
        sentences.append(_in_general(limitation, evidence))
    element = limitation.element
    has_element = steps or any(m.term == element and m.likeness >= AKIN for m in evidence.parts)
    if element and not is_generic(element.stems) and evidence.view.parts and not has_element:
        sentences.append(f"No part there is named like the {element.name}.")
    if evidence.view.is_prior_art:
        sentences.append("Its brief description marks it as prior art.")
    return " ".join(filter(None, sentences))


def quoted(feature: str) -> str:
    return f"“{shorten(feature, LONGEST_QUOTE, placeholder='…')}”"


def _blocks(steps: Sequence[Step]) -> str:
    if len(steps) == 1:
        return f"Block {steps[0].numeral} reads “{steps[0].text}”."
    return f"Blocks {_listed([step.numeral for step in steps])} state its steps." if steps else ""


def _parts(evidence: Evidence, parts: Sequence[Component]) -> str:
    numerals: dict[str, list[str]] = {}
    for part in parts:
        numerals.setdefault(part.name or "", []).append(part.numeral)
    if numerals:
        shown = [render(named(name, own, definite=True))[0] for name, own in numerals.items()]
        return f"It shows {_listed(shown)}."
    nearest = max(evidence.parts, key=lambda match: match.likeness, default=None)
    if nearest is None or nearest.likeness < AKIN:
        return ""
    part = nearest.parts[0]
    return f"The {part.name} {part.numeral} may be the claim's “{nearest.term.name}”."


def _narrowed(limitation: Limitation, narrowed: MappedFeature | None, has_more: bool) -> str:
    if narrowed is None or (has_more and not limitation.is_clause):
        return ""
    relation = "narrows" if limitation.is_clause else "builds on"
    earlier = f"{quoted(narrowed.text)} of claim {narrowed.id.claim}"
    return f"The feature {relation} {earlier}, which is drawn there."


def _brief(limitation: Limitation, evidence: Evidence) -> str:
    shared = _words_among(limitation.text, evidence.view.brief_stems)
    return f"Its brief description mentions {shared}." if shared else ""


def _in_general(limitation: Limitation, evidence: Evidence) -> str:
    view = evidence.view
    if shared := _words_among(limitation.text, view.drawn_stems):
        return f"Its words include {shared}."
    if evidence.signs.kind:
        return "It is a graph of signals." if view.is_graph else "It shows a screen."
    if view.parts or view.blocks:
        return "Little in it matches the feature."
    subject = "a method" if view.is_flowchart else "what is claimed"
    return f"Its brief description says that it shows {subject}."


def _words_among(text: str, wanted: frozenset[str]) -> str:
    words = {stems(word): word for word in WORD.findall(text.lower()) if word not in ORDINALS}
    return _listed([f"“{word}”" for key, word in words.items() if not wanted.isdisjoint(key)])


def _listed(items: Sequence[str]) -> str:
    if len(items) > MOST_LISTED + 1:
        items = [*items[:MOST_LISTED], f"{len(items) - MOST_LISTED} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
