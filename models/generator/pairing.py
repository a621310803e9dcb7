"""Which paragraph of a real description supports which claim features."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from models.generator.passages import Passage
from wherein.draft.ancestry import parent_claims
from wherein.draft.model import Claim, Draft
from wherein.engines.encoder import Encoder
from wherein.writing.mapping.stems import Rarity, stems
from wherein.writing.paragraph import ParagraphRequest

Pairing = Literal["coverage", "paper"]

PAPER_COSINE = 0.6
# A cosine says that two texts share a subject. Only the feature's rare words say that the
# paragraph states the feature.
COVERAGE = 0.8
COSINE = 0.5
FEWEST_STEMS = 3
LONGEST_PARAGRAPH = 250  # words; a longer one covers features by chance


@dataclass(frozen=True)
class Pair:
    request: ParagraphRequest
    paragraph: str


def pairs(
    draft: Draft, passages: Sequence[Passage], encoder: Encoder, pairing: Pairing
) -> Iterator[Pair]:
    """For each paragraph, the features of the one claim that it supports most."""
    usable = [each for each in passages if 0 < len(each.text.split()) <= LONGEST_PARAGRAPH]
    matcher = _Matcher(usable, encoder)
    match = matcher.by_cosine if pairing == "paper" else matcher.by_coverage
    supported: dict[Passage, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for claim in draft.claims:
        for feature in _features(claim):
            if usable and (passage := match(feature)):
                supported[passage][claim.number].append(feature)
    briefs = {figure.number: figure.brief for figure in draft.figures}
    texts = {passage.number: passage.text for passage in passages}
    for passage, by_claim in supported.items():
        number, features = max(by_claim.items(), key=lambda item: len(item[1]))
        claim = next(claim for claim in draft.claims if claim.number == number)
        request = ParagraphRequest(
            feature=claim.text if claim.parents and len(features) == 1 else "; ".join(features),
            claim=claim.text,
            parent_claim=" ".join(parent.text for parent in parent_claims(draft, claim)[:1]),
            figure=passage.figure,
            brief=briefs.get(passage.figure, ""),
            components=passage.components,
            previous_paragraph=texts.get(passage.number - 1, ""),
            paragraph_number=passage.number,
        )
        yield Pair(request, passage.text)


def _features(claim: Claim) -> list[str]:
    features = [] if claim.canceled else [each.full_text for each in claim.outline.features]
    return [feature for feature in features if len(set(stems(feature))) >= FEWEST_STEMS]


class _Matcher:
    def __init__(self, passages: Sequence[Passage], encoder: Encoder) -> None:
        self._stems = {passage: set(stems(passage.text)) for passage in passages}
        self._rarity, self._encoder = Rarity(self._stems.values()), encoder

    def by_cosine(self, feature: str) -> Passage | None:
        best = max(self._stems, key=lambda passage: self._cosine(feature, passage))
        return best if self._cosine(feature, best) >= PAPER_COSINE else None

    def by_coverage(self, feature: str) -> Passage | None:
        words = set(stems(feature))
        shared = {each: self._rarity.total(words & held) for each, held in self._stems.items()}
        # Of two that cover it alike, the one with numerals and less else to say.
        best = max(shared, key=lambda p: (shared[p], bool(p.components), -len(p.text)))
        is_covered = shared[best] >= COVERAGE * self._rarity.total(words)
        return best if is_covered and self._cosine(feature, best) >= COSINE else None

    def _cosine(self, feature: str, passage: Passage) -> float:
        one, other = self._encoder.encode([feature, passage.text])
        return float(one @ other)
