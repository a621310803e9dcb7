"""One paragraph for one claim feature and one figure, without the rest of the draft."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from wherein.draft.figures import find_figures
from wherein.draft.mentions import find_numerals
from wherein.draft.model import Component
from wherein.draft.nouns import name_key
from wherein.draft.paragraphs import plain
from wherein.errors import BadInput
from wherein.writing.composer.claim_phrases import Node, claim_phrases
from wherein.writing.composer.introductions import Introductions
from wherein.writing.composer.narrator import Force, Narrator
from wherein.writing.composer.numbering import ClaimedNames, Numbering
from wherein.writing.composer.parts import shown_parts
from wherein.writing.composer.restating import Restating
from wherein.writing.style import HouseStyle
from wherein.writing.written import WrittenParagraph, paragraph_of

_LEADS = ("referring to", "with reference to", "turning to")


@dataclass(frozen=True)
class ParagraphRequest:
    feature: str
    claim: str = ""
    parent_claim: str = ""
    figure: str = ""
    brief: str = ""
    components: Sequence[Component] = ()
    previous_paragraph: str = ""
    paragraph_number: int | None = None


def write_paragraph(request: ParagraphRequest, style: HouseStyle) -> WrittenParagraph:
    text, start, end = _feature_in_claim(request)
    names = {name_key(component.name or "") for component in request.components}
    claim = claim_phrases(text, names)
    context = [claim_phrases(_tidy(other), names) for other in (request.parent_claim,) if other]
    claimed = ClaimedNames(each.phrases for each in [*context, claim])
    previous = plain(request.previous_paragraph)
    introductions = Introductions(numerals=(found.numeral for found in find_numerals(previous)))
    turn = zlib.crc32(request.feature.encode(errors="replace"))
    narrator = Narrator(style, introductions, claimed, turn)
    numbering = Numbering([request.components], (), claimed)

    def wanted(node: Node) -> bool:
        return node.feature.start < end and start < node.feature.end

    first = claim.features[0].feature.start if claim.features else len(text)
    restated = Restating(claim, wanted, start < first, style.noun).sentences()
    if not restated:
        raise BadInput("the feature has no words to describe")
    narrator.lead = _lead(request.figure, previous, turn)
    sentences = []
    for index, each in enumerate(restated):
        force = (Force.DETAIL if index else Force.OPTION) if claim.dependent else Force.FEATURE
        sentences.append(narrator.say(each.tokens, force, numbering, "claim"))
    said = {s.text[a:b] for s in sentences for a, b in s.numerals}
    rest = [component for component in request.components if component.numeral not in said]
    for tokens in shown_parts(request.figure, rest, introductions.numerals, also=True):
        sentences.append(narrator.say(tokens, Force.FACT, numbering, "figure"))
    return paragraph_of(sentences, request.figure or None)


def _tidy(text: str) -> str:
    return re.sub(r"^\d+\s*[.)]\s+", "", " ".join(plain(text).split()))


def _feature_in_claim(request: ParagraphRequest) -> tuple[str, int, int]:
    """The claim's text and the feature's place in it. A feature given alone gets a bare claim."""
    feature, claim = _tidy(request.feature), _tidy(request.claim)
    start = claim.find(feature.rstrip(".;,"))
    if start >= 0 and claim:
        return claim, start, start + len(feature)
    if re.match(r"(?:An?|The) .*\b(?:claim \d|comprising)", feature):
        return feature, 0, len(feature)
    shape = claim_phrases(claim) if claim else None
    if shape and shape.preamble and shape.features:
        preamble = claim[: shape.features[0].feature.start]
    else:
        is_step = re.match(r"(?:\w+ly )?\w+ing (?!\w+ing\b)", feature)
        preamble = f"A {'method' if is_step else 'system'} comprising: "
    return preamble + feature, len(preamble), len(preamble) + len(feature)


def _lead(figure: str, previous: str, turn: int) -> str:
    if not figure:
        return ""
    if any(figure.upper() in found.figures for found in find_figures(previous)):
        return f"still referring to FIG. {figure}"
    return f"{_LEADS[turn % len(_LEADS)]} FIG. {figure}"
