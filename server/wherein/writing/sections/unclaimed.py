"""Dependent claims from what the description says of claimed things, and no claim recites."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from wherein.draft.ancestry import ancestors
from wherein.draft.figures import find_figures
from wherein.draft.lexicon import word_set
from wherein.draft.lines import PARAGRAPH_NUMBER, text_start
from wherein.draft.model import Claim, ComponentMention, Draft, SectionKind
from wherein.draft.nouns import name_key
from wherein.draft.paragraphs import Span, plain
from wherein.writing.composer.claim_phrases import claim_phrases
from wherein.writing.composer.clauses import before_adverbs, main_verbs
from wherein.writing.composer.noun_phrases import head_of
from wherein.writing.composer.phrases import Phrase, at, term_ranges
from wherein.writing.mapping.stems import ORDINALS, stems
from wherein.writing.mapping.topics import sentence_ranges
from wherein.writing.sections.claiming import (
    LISTING_VERBS,
    asserted,
    in_claim_words,
    without_asides,
)
from wherein.writing.sections.families import Family, as_new, next_number, pending
from wherein.writing.sections.proofreading import faults
from wherein.writing.sections.prose import read, without_numerals, without_setting
from wherein.writing.sections.suggestion import Citation, NewClaim, Suggestion
from wherein.writing.sections.wording import names_in, text_of

WORDS = range(5, 46)
MOST_READ = 400  # sentences, the most promising first; it bounds the time on a long description
_POINTER = re.compile(
    r"(?i)(?:as (?:best )?(?:shown|illustrated|seen|depicted)|referring (?:\w+ )?to"
    r"|with reference to|in)(?: in)? fig[^,]{1,30}, "
    r"|,? \(?as (?:best )?(?:shown|illustrated|seen) in fig[^,)]{1,20}[,)]?"
    r"|^(?:alternatively|optionally|preferably|typically|as shown),? "
)
# Talk about the text, merits, vagueness, and words that lean on an earlier sentence.
_UNCLAIMABLE = word_set(
    """invention disclosure embodiment embodiments example examples shown illustrated described
    discussed herein depicted mentioned designated arrow arrows art known conventional understood
    considered refer refers mean means namely suitable desired desirable appropriate appropriately
    various variety any other others etc these those this it they them their its same similar
    similarly like advantage advantageous advantageously benefit beneficial easy easily easier
    improve improves improved better important convenience convenient facilitate facilitates allow
    allows help helps enable enables need needs needed must should would could because since thus
    therefore accordingly however but although instead either so some many certain several very
    relatively often sometimes usually now again was were been additional following well particular
    possible possibly"""
)
_NOT_CLAIM_TEXT = re.compile(
    r"[:;?“”\"\[\]=]|\b[A-Z]\w*\d|\(\d|\d[a-z]\b|[a-z]-\d|\w['′](?!s)|\bsuch (?!that|as)"
    r"|\b(?:above|below)\b(?! an? | the | about | \d)|\b(?:block|step|operation)s?(?:,|$)"
    r"|(?<![\d.,])\d{2,}(?:[,)]|$| (?:is|are|may|can|of|in|on|the|has)\b)"  # a stray numeral
    r"|\d.* preferably"
)
_LACKS_ARTICLE = re.compile(
    r"\b(?<!plurality )(?<!pair )(?<!set )(?<!number )"
    r"(?:of|to|in|on|from|with|by|through|into|within|between) $"
)
_VALUE = re.compile(r"\d ?(?:%|°|[a-zA-Zμµ]{1,3}\b|percent|degrees|inch|micron|second|minute|hour)")
_MATERIAL = re.compile(r"\b(?:made|formed|composed|constructed) (?:of|from)\b")
_OPTION = re.compile(
    r"(?i)\b(?:may|optionally|preferably|in (?:some|one|an?|certain|another) \w+,)"
)
_VAGUE = word_set("use provide form make dispose locate position also example type kind way number")


@dataclass(frozen=True)
class _Disclosure:
    span: Span
    text: str  # without numerals, examples or an opening such as "In some embodiments,"
    promise: float


def unclaimed(draft: Draft, families: list[Family]) -> Iterator[Suggestion]:
    """The most promising first. Each is numbered as the draft's next claim."""
    recited = [frozenset(stems(claim.text)) for claim in pending(draft)]
    claimed = frozenset[str]().union(*recited) | _VAGUE | ORDINALS
    ranked = sorted(_disclosures(draft, claimed), key=lambda each: -each.promise)[:MOST_READ]
    parents = _Parents(draft, families)
    offered: list[frozenset[str]] = []
    waiting = iter(ranked)
    while batch := list(islice(waiting, 32)):
        for disclosure, tokens in zip(batch, read([each.text for each in batch]), strict=True):
            fresh = frozenset(stems(disclosure.text)) - claimed
            is_repeat = any(2 * len(fresh & earlier) > len(fresh) for earlier in offered)
            if not is_repeat and (claim := parents.claim_for(asserted(tokens))):
                offered.append(fresh)
                citation = Citation(disclosure.span, _label(draft, disclosure.span.paragraph))
                yield Suggestion(claims=(claim,), cites=(citation,))


def _disclosures(draft: Draft, claimed: frozenset[str]) -> Iterator[_Disclosure]:
    numerals = defaultdict(list)
    for mention in draft.component_mentions:
        numerals[mention.numeral_span.paragraph].append(mention)
    for index in draft.body(SectionKind.DETAILED_DESCRIPTION, SectionKind.SUMMARY):
        text = plain(draft.paragraphs[index].text).rstrip()
        for start, end in sentence_ranges(text):
            start = max(start, text_start(text))
            written = text[start:end].rstrip()
            if not written.endswith(".") or len(written) > 500:
                continue
            inside = [m for m in numerals[index] if start <= m.name_span.start < end]
            bare = _without_numerals(text[:end].rstrip(), inside)[start:]
            said = without_asides(without_setting(_POINTER.sub("", without_setting(bare[:-1]))))
            words = set(stems(said))
            fresh = words - claimed
            if len(said.split()) not in WORDS or not fresh or fresh == words:
                continue
            is_loose = _UNCLAIMABLE & set(re.findall(r"\w+", said.lower()))
            if not (is_loose or _NOT_CLAIM_TEXT.search(said) or find_figures(said)):
                yield _Disclosure(
                    Span(index, start, start + len(written)),
                    said,
                    _promise(written, said, fresh, words),
                )


def _without_numerals(text: str, mentions: list[ComponentMention]) -> str:
    """A numeral may do the work of an article: "fixed to housing 12" is "fixed to the housing"."""
    bare = {
        m.name_span.start
        for m in mentions
        if _LACKS_ARTICLE.search(text, max(m.name_span.start - 20, 0), m.name_span.start)
    }
    for start in bare:
        text = f"{text[: start - 1]}\1{text[start:]}"
    return without_numerals(text, (m.numeral_span for m in mentions)).replace("\1", " the ")


def _promise(written: str, said: str, fresh: set[str], words: set[str]) -> float:
    """A good dependent claim adds one definite thing, which the drafter presented as an option."""
    definite = 2 * bool(_VALUE.search(said)) + 1.5 * bool(_MATERIAL.search(said))
    structural = bool(re.search(r"\b(?:includes?|comprises?|has|have|defines?)\b", said))
    return (
        definite
        + structural
        + bool(_OPTION.search(written))
        + min(len(fresh), 3) / 2
        - max(len(fresh) - 5, 0) / 2
        + len(words - fresh) / len(words)
    )


class _Parents:
    """Finds the broadest claim that introduces everything that a sentence refers back to."""

    def __init__(self, draft: Draft, families: list[Family]) -> None:
        self._draft, self._number = draft, next_number(draft)
        self._claims = [
            (claim, family)
            for family in families
            for claim in family.claims
            if len(claim.parents) < 2
        ]
        self._own = {
            claim.number: {
                name for tokens in claim_phrases(claim.text).phrases for name in names_in(tokens)
            }
            for claim, _ in self._claims
        }
        self._named: dict[int, set[str]] = {}
        for claim, _ in self._claims:
            inherited = (self._named.get(parent, set()) for parent in claim.parents)
            self._named[claim.number] = self._own[claim.number].union(*inherited)

    def claim_for(self, tokens: Phrase) -> NewClaim | None:
        verbs, head = main_verbs(tokens), head_of(tokens)
        if not verbs or not head or any(token.tag == "MD" for token in tokens):
            return None
        if tokens[0].lower not in ("the", "each") and head.first:
            return None  # "A pin is ..." may be another pin than the claimed one
        subject = names_in(tokens[: head.stop])[-1:]
        definite = {
            name_key(text_of(tokens[a:b]))
            for a, b in term_ranges(tokens)
            if at(tokens, a - 1).lower == "the"
        }
        needed = definite | set(subject)
        for claim, family in self._claims:
            if subject and needed <= self._named[claim.number] | {family.noun}:
                lists = tokens[verbs[0]].lower in LISTING_VERBS | {"has", "have"}
                if lists and set(names_in(tokens[verbs[0] :])[:1]) & self._named[claim.number]:
                    return None  # it would introduce a claimed element again
                new = NewClaim(self._number, self._written(claim, family, tokens, verbs[0]))
                chain = [*map(as_new, ancestors(self._draft, claim)), as_new(claim), new]
                is_sound = not any(f.span.paragraph == len(chain) for f in faults(chain))
                return new if is_sound else None
        return None

    def _written(self, parent: Claim, family: Family, tokens: Phrase, verb: int) -> str:
        start = f"The {family.name} of claim {parent.number}"
        subject = tokens[: before_adverbs(tokens, verb)]
        names = names_in(subject)
        is_whole = len(names) == 1 and names[0] in (family.noun, name_key(family.name))
        if is_whole and tokens[verb].lower in LISTING_VERBS and main_verbs(tokens) == [verb]:
            added = text_of(in_claim_words(tokens[verb + 1 :]))
            return f"{start}, further comprising {added}."
        clause = text_of(in_claim_words(tokens))
        if tokens[0].term:  # "Housing 12 is steel"
            clause = f"the {clause[0].lower() + clause[1:] if tokens[0].text.istitle() else clause}"
        return f"{start}, wherein {clause}."


def _label(draft: Draft, index: int) -> str:
    paragraph = draft.paragraphs[index]
    number = PARAGRAPH_NUMBER.match(paragraph.label) or PARAGRAPH_NUMBER.match(paragraph.text)
    return (
        number[0].strip()
        if number
        else f'the paragraph that begins "{" ".join(paragraph.text.split()[:6])}"'
    )
