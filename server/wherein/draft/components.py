"""The components that a draft names: which numbers are numerals, and what each is called."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from wherein.draft.lexicon import can_be, word_set
from wherein.draft.mentions import STEP_NAMES, Evidence, FoundNumeral, possible_numerals
from wherein.draft.model import Component, ComponentMention, Section, SectionKind, UnnamedNumeral
from wherein.draft.names import CONTRASTS
from wherein.draft.not_numerals import may_be_label
from wherein.draft.nouns import name_key, singular
from wherein.draft.numerals import base_numeral
from wherein.draft.paragraphs import Paragraph, Span

_VAGUE_NAMES = word_set("portion part member means element unit section region component")

_Placed = tuple[int, FoundNumeral]


@dataclass(frozen=True)
class Numbering:
    mentions: tuple[ComponentMention, ...]
    unnamed: tuple[UnnamedNumeral, ...]
    components: tuple[Component, ...]


def read_components(paragraphs: Sequence[Paragraph], sections: Sequence[Section]) -> Numbering:
    return _read(
        tuple(
            (index, paragraphs[index].text, section.kind is SectionKind.CLAIMS)
            for section in sections
            if section.kind not in (SectionKind.TITLE, SectionKind.RELATED_APPLICATIONS)
            for index in section.body
            if possible_numerals(paragraphs[index].text)
        )
    )


# Most edits, such as those to the claims, touch no numeral. A firm has many drafts open at once.
@lru_cache(maxsize=128)
def _read(texts: tuple[tuple[int, str, bool], ...]) -> Numbering:
    groups: dict[tuple[str, str], list[_Placed]] = defaultdict(list)
    in_claims = {index for index, _, is_claim in texts if is_claim}
    for index, text, _ in texts:
        for found in possible_numerals(text):
            groups[base_numeral(found.numeral), _head(found.name)].append((index, found))
    placed = sorted(_trusted(groups, in_claims), key=lambda item: (item[0], item[1].start))
    by_numeral: dict[str, list[FoundNumeral]] = defaultdict(list)
    for _, found in placed:
        by_numeral[found.numeral].append(found)
    names = {numeral: _usual_name(tuple(mentions)) for numeral, mentions in by_numeral.items()}
    return Numbering(
        tuple(_mention(i, found, names[found.numeral]) for i, found in placed if found.name),
        tuple(
            UnnamedNumeral(found.numeral, Span(index, found.start, found.end))
            for index, found in placed
            if not found.name
        ),
        tuple(Component(numeral, name) for numeral, name in names.items()),
    )


@lru_cache(maxsize=16_384)
def _head(name: str) -> str:
    return name_key(name).rpartition(" ")[2]


@dataclass(frozen=True)
class _Habits:
    """How a draft uses the numerals that are beyond doubt, by which to judge the others."""

    numerals: set[str]
    lengths: Counter[int]
    uses_brackets: bool
    mostly_numbers: bool  # numerals are a small share of its numbers, as in a chemical draft

    def peers(self, numeral: str) -> int:
        return self.lengths[len(numeral)] + (self.lengths[1] if len(numeral) == 2 else 0)


def _trusted(groups: dict[tuple[str, str], list[_Placed]], in_claims: set[int]) -> list[_Placed]:
    """Mentions are judged together with all that share their numeral and last word."""
    support = {
        key: [found for index, found in group if found.bracketed or index not in in_claims]
        for key, group in groups.items()
    }
    sure = {key for key, mentions in support.items() if _count_sure(mentions)}
    numerals = {numeral for numeral, _ in sure}
    habits = _Habits(
        numerals,
        Counter(map(len, numerals)),
        uses_brackets=sum(support[key][0].bracketed for key in sure) >= max(len(sure) / 3, 3),
        mostly_numbers=len(groups) > 8 * len(sure),
    )
    trusted = []
    for (numeral, head), group in groups.items():
        mentions = support[numeral, head]
        signs = [found for index, found in group if index in in_claims and found.bracketed]
        if mentions and (
            _is_sign(head, signs, habits) or _is_numeral(numeral, head, mentions, habits)
        ):
            trusted += group
    return trusted


def _count_sure(mentions: list[FoundNumeral]) -> int:
    return sum(found.evidence is Evidence.SURE for found in mentions)


def _is_sign(head: str, bracketed: list[FoundNumeral], habits: _Habits) -> bool:
    """Whether a claim gives a reference sign, "a leaf (2)", rather than the number of an item."""
    if not bracketed or head in STEP_NAMES or may_be_label(head):
        return False
    is_word = head.isalpha() and bracketed[0].numeral[0].isdigit()
    return is_word and (habits.uses_brackets or bool(_count_sure(bracketed)))


def _is_numeral(numeral: str, head: str, mentions: list[FoundNumeral], habits: _Habits) -> bool:
    sure, peers = _count_sure(mentions), habits.peers(numeral)
    determined = sum(found.determined for found in mentions)
    is_step = head in STEP_NAMES and len(numeral) > 1
    if numeral[0].isalpha():
        return bool(sure) or (len(habits.numerals) >= 5 and determined > 1)
    if len(numeral) < 3 and all(found.bracketed for found in mentions) and not is_step:
        # Otherwise it is a citation or an equation's number.
        return habits.uses_brackets and any(found.evidence for found in mentions)
    if sure:
        alone = habits.mostly_numbers or (len(numeral) == 1 and peers < 3)
        return sure > 1 or not alone
    if habits.mostly_numbers and peers < 10:
        return False
    if any(found.evidence is Evidence.LIKELY for found in mentions):
        return peers >= (2 if len(numeral) > 2 else 3) or (len(numeral) > 2 and len(mentions) > 1)
    # "embodiment 12" cites something, but "the case 2" and "Tab 515" do not.
    cites = may_be_label(head) and len(numeral) < 3 and not determined
    repeated = (len(mentions) > 2 and not cites) or (len(numeral) > 1 and determined > 0)
    return repeated and peers >= 5 and numeral not in habits.numerals


@lru_cache(maxsize=4096)
def _usual_name(mentions: tuple[FoundNumeral, ...]) -> str | None:
    """The longest ending that many mentions share, or the fuller name that introduced the part."""
    named = [found for found in mentions if found.name]
    if not named:
        return None
    head = Counter(_head(found.name) for found in named).most_common(1)[0][0]
    names = [_alone(found) for found in named if _head(found.name) == head]
    endings: dict[str, list[str]] = defaultdict(list)
    for name in names:
        words = name.split()
        for start in range(len(words)):
            endings[name_key(" ".join(words[start:]))].append(" ".join(words[start:]))
    enough = min(len(names), max(2, len(names) / 3))
    shared = [key for key in endings if len(endings[key]) >= enough] or list(endings)
    usual = max(shared, key=lambda key: (key.count(" "), len(endings[key])))
    first = next((f for f in named if f.determined and _head(f.name) == head), None)
    if first and _is_fuller(name_key(first.name), usual):
        usual = name_key(_alone(first))
    return _commonest_spelling(endings[usual])


def _alone(found: FoundNumeral) -> str:
    """The name of one part: "arms 12, 14" names an arm twice."""
    modifiers, space, head = found.name.rpartition(" ")
    return modifiers + space + singular(head) if found.listed else found.name


def _is_fuller(name: str, usual: str) -> bool:
    extra = name.removesuffix(f" {usual}").split() if name.endswith(f" {usual}") else []
    if not 0 < len(extra) < 4 or usual in STEP_NAMES:
        return False
    nouns = [can_be(word, "noun") and not can_be(word, "adj") for word in extra]
    if usual in _VAGUE_NAMES or (" " not in usual and nouns[-1]):
        return True
    return len(extra) < 3 and all(
        is_noun or word in CONTRASTS for word, is_noun in zip(extra, nouns, strict=True)
    )


def _commonest_spelling(spellings: list[str]) -> str:
    """A capital that only opens a sentence is dropped."""
    lowered = (
        name[0].lower() + name[1:] if name[1:2].islower() and name[1:].islower() else name
        for name in spellings
    )
    return Counter(lowered).most_common(1)[0][0]


@lru_cache(maxsize=32_768)
def _mention(index: int, found: FoundNumeral, usual: str | None) -> ComponentMention:
    name, start = found.name, found.name_start
    # With no determiner to mark its start, a name may have taken in a verb: "drives motor 12".
    if usual and not found.determined and len(name) == found.name_end - start:
        ending = " ".join(name.split()[-len(usual.split()) :])
        if name_key(ending) == name_key(usual):
            name, start = ending, found.name_end - len(ending)
    return ComponentMention(
        found.numeral,
        name,
        Span(index, found.start, found.end),
        Span(index, start, found.name_end),
        found.abbreviation,
    )
