"""Patentformer's score, by which verified paragraphs are ranked."""

from dataclasses import dataclass

from wherein.draft.figures import figures_named
from wherein.engines.encoder import Encoder
from wherein.writing.paragraph import ParagraphRequest
from wherein.writing.written import WrittenParagraph


@dataclass(frozen=True)
class Score:
    total: float
    similarity: float | None  # the cosine with the feature; None without the sentence encoder
    components: float  # the share of those given that it uses, or 1 if none was given
    figure: float  # 1 if it mentions no other figure, else 0


def score_of(
    paragraph: WrittenParagraph, request: ParagraphRequest, encoder: Encoder | None
) -> Score:
    similarity = None
    if encoder and request.feature:
        feature, text = encoder.encode([request.feature, paragraph.text])
        similarity = round(float(feature @ text), 3)
    given = {part.numeral for part in request.components}
    used = given & {paragraph.text[start:end] for start, end in paragraph.numerals}
    components = round(len(used) / len(given), 3) if given else 1.0
    figures = set(figures_named(paragraph.text))
    figure = float(figures <= {request.figure.upper()})
    return Score(round((similarity or 0) + components + figure, 3), similarity, components, figure)
