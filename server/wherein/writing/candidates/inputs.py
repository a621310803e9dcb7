"""What a model is given for one paragraph, and is held to."""

from collections.abc import Sequence
from dataclasses import dataclass

from wherein.draft.ancestry import parent_claims
from wherein.draft.mentions import possible_numerals
from wherein.draft.model import Component, Draft
from wherein.writing.mapping import FeatureMap
from wherein.writing.paragraph import ParagraphRequest
from wherein.writing.style import HouseStyle
from wherein.writing.written import WrittenParagraph


@dataclass(frozen=True)
class Inputs:
    request: ParagraphRequest
    composed: WrittenParagraph
    style: HouseStyle
    # Later paragraphs build on this one, so whatever takes its place must say all that it says.
    in_description: bool = False


def inputs_of_paragraphs(
    paragraphs: Sequence[WrittenParagraph], draft: Draft, feature_map: FeatureMap, style: HouseStyle
) -> list[Inputs]:
    """For each of the composer's paragraphs of a description."""
    briefs = {figure.number: figure.brief for figure in draft.figures}
    all_inputs, previous = [], ""
    for paragraph in paragraphs:
        features = filter(None, map(feature_map.feature, paragraph.features))
        numbers = dict.fromkeys(feature.claim for feature in paragraph.features)
        claims = [claim for number in numbers if (claim := draft.claim(number))]
        parents = {p.number: p.text for claim in claims for p in parent_claims(draft, claim)[:1]}
        request = ParagraphRequest(
            feature="; ".join(feature.text for feature in features),
            claim=" ".join(claim.text for claim in claims),
            parent_claim=" ".join(text for n, text in parents.items() if n not in numbers),
            figure=paragraph.figure or "",
            brief=briefs.get(paragraph.figure or "", ""),
            components=_numbered_parts(paragraph),
            previous_paragraph=previous,
        )
        all_inputs.append(Inputs(request, paragraph, style, in_description=True))
        previous = paragraph.text
    return all_inputs


def _numbered_parts(paragraph: WrittenParagraph) -> list[Component]:
    numerals = {paragraph.text[start:end] for start, end in paragraph.numerals}
    names = {found.numeral: found.name for found in reversed(possible_numerals(paragraph.text))}
    return [Component(n, names[n] or None) for n in reversed(names) if n in numerals]
