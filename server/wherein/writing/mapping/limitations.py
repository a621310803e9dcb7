"""What each feature speaks of: its terms, its steps, and the earlier feature that it narrows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from wherein.draft.ancestry import ancestors
from wherein.draft.features import Feature
from wherein.draft.lexicon import base_forms, can_be, word_set
from wherein.draft.model import Claim, Draft
from wherein.draft.terms import Term, terms_in
from wherein.draft.words import Word, tag_all
from wherein.writing.mapping.model import FeatureId
from wherein.writing.mapping.stems import WHEN, Rarity, stems

FARTHEST_NARROWED = 200  # features back; it only bounds the work on an absurd chain of claims

_METHOD = re.compile(r"\b(?:method|process)\b(?! of claim \d+, the)", re.IGNORECASE)
_INSTRUCTIONS = re.compile(r"\b(?:instructions|program|software|(?:readable|storage) medi)", re.I)
_FUNCTION = re.compile(
    r"\b(?:(?:configured|operative|operable|adapted|programmed|instructions|executable) to"
    r"|capable of|(?:means|instructions|code|portion|module|logic) for|causes? [^,;]{1,60}? to)"
    r" (?=[a-z])"
)
_CLAUSE = re.compile(r"(?:wherein|whereby|where|in which|characteri[sz]ed)\b", re.IGNORECASE)
_PREDICATE = re.compile(
    r"\b(?:is|are|has|have|having|compris(?:es?|ing)|includ(?:es?|ing)|consists?|being)\b"
)
_ADDITION = re.compile(
    r"wherein [^,;]{1,80}? further (?:comprises|includes) "
    r"|(?:forming|depositing|providing) (?=an? )"
)
_COLLECTIVES = word_set("pair set series array number group")
_ABOUT_STEP = re.compile(r"wherein,? (?:(?:the|said) )?(?:steps? of )?\w+ing\b")
_DEFINITE = word_set("the said each its their this these such")


@dataclass(frozen=True)
class Named:
    """A thing that a feature names."""

    name: str
    stems: tuple[str, ...]
    is_new: bool  # no earlier feature, preamble or parent claim names it
    is_plural: bool
    signs: tuple[str, ...]  # as in "a pin (330)"


@dataclass(frozen=True)
class Limitation:
    id: FeatureId
    text: str
    terms: tuple[Named, ...]
    actions: tuple[str, ...]  # the words that a flowchart's blocks might repeat
    is_step: bool  # it is an act, or lists acts
    element: Named | None  # the new part, if the feature is there to add one
    narrows: FeatureId | None
    earlier: tuple[FeatureId, ...]  # the features before it, in its claim and those above
    in_method: bool  # its claim is to a method or a program
    claimed: frozenset[str]  # the stems of what its claim is to, such as "hinge"
    added: frozenset[str]  # its stems that neither the preamble nor an earlier feature has

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(stems(self.text))

    @property
    def has_function(self) -> bool:
        return self.is_step or bool(_FUNCTION.search(self.text))

    @property
    def is_clause(self) -> bool:
        return bool(_CLAUSE.match(self.text))


def pending_claims(draft: Draft) -> list[Claim]:
    """The claims to map. Of two with one number, only the first can be addressed."""
    return [c for c in draft.claims if not c.canceled and draft.claim(c.number) is c]


def read_limitations(draft: Draft) -> list[Limitation]:
    claims = pending_claims(draft)
    texts = {
        FeatureId(claim.number, position): feature.full_text
        for claim in claims
        for position, feature in enumerate(claim.outline.features)
    }
    rarity = Rarity(map(stems, texts.values()))
    return [
        limitation
        for claim, words in zip(claims, tag_all(claim.text for claim in claims), strict=True)
        for limitation in _read_claim(draft, claim, words, texts, rarity)
    ]


def _read_claim(
    draft: Draft, claim: Claim, words: Sequence[Word], texts: dict[FeatureId, str], rarity: Rarity
) -> Iterator[Limitation]:
    above = ancestors(draft, claim)
    preamble = (above[0] if above else claim).outline.preamble
    in_method = any(
        _METHOD.search(text[:80]) or _INSTRUCTIONS.search(text)
        for text in (preamble, claim.outline.preamble)
    )
    earlier = [FeatureId(c.number, i) for c in above for i in range(len(c.outline.features))]
    earlier = earlier[-FARTHEST_NARROWED:]
    known = set(stems(preamble)).union(*(stems(texts[other]) for other in earlier))
    terms = list(_without_collectives(terms_in(words), claim.text))
    signs = {word.start: word.text for word in words if word.tag == "SIGN"}
    for position, feature in enumerate(claim.outline.features):
        end = max(item.end for item in feature.walk())
        own = [term for term in terms if feature.start <= term.start < end]
        named = _once_each(filter(None, (_named(term, signs) for term in own)))
        is_step = any(_is_act(item.text, in_method) for item in feature.walk())
        actions = _actions(feature)
        yield Limitation(
            id=FeatureId(claim.number, position),
            text=feature.full_text,
            terms=named,
            actions=actions,
            is_step=is_step or (len(actions) > 1 and not feature.children),
            element=_element(feature, own, signs),
            narrows=_narrowed(_subject(feature, named), earlier, texts, rarity),
            earlier=tuple(earlier),
            in_method=in_method,
            claimed=frozenset(stems(preamble)),
            added=frozenset(stems(feature.full_text)) - known,
        )
        known.update(stems(feature.full_text))
        earlier = [*earlier[1 - FARTHEST_NARROWED :], FeatureId(claim.number, position)]


def _without_collectives(terms: Iterable[Term], claim: str) -> Iterator[Term]:
    """ "a pair of electrodes" introduces the electrodes, and no pair is drawn."""
    collective = None
    for term in terms:
        if term.name.lower() in _COLLECTIVES and claim.startswith(" of ", term.end):
            collective = term
        elif collective and term.start == collective.end + len(" of "):
            yield replace(term, start=collective.start, determiner=collective.determiner)
        else:
            yield term


def _once_each(terms: Iterable[Named]) -> tuple[Named, ...]:
    first: dict[tuple[str, ...], Named] = {}
    for term in terms:
        first.setdefault(term.stems, term)
    return tuple(first.values())


def _element(feature: Feature, terms: Sequence[Term], signs: dict[int, str]) -> Named | None:
    """The term that opens the feature, or that follows "further comprises" or "forming"."""
    addition = _ADDITION.match(feature.text)
    start = feature.start + (addition.end() if addition else 0)
    named = next((_named(term, signs) for term in terms if term.start == start), None)
    return named if named and named.is_new else None


def _named(term: Term, signs: dict[int, str]) -> Named | None:
    name = stems(term.name)
    sign = signs.get(term.end) or signs.get(term.end + 1, "")
    numerals = tuple(re.findall(r"[^\s(),;]+", sign))
    is_new = term.determiner not in _DEFINITE
    return Named(term.name, name, is_new, term.plural, numerals) if name else None


def _is_act(text: str, in_method: bool) -> bool:
    """True for "receiving a reading", "receive a reading" and "means for receiving a reading"."""
    text = text.lower()
    if WHEN.match(text):
        return any(_opens_with_verb(clause) for clause in text.split(", ")[1:])
    if _CLAUSE.match(text):
        return in_method and bool(re.search(r"\b(?:comprises|includes):? \w+ing\b", text))
    return _opens_with_verb(text) or bool(re.match(r"(?:an? )?(?:means|instructions) for", text))


def _opens_with_verb(text: str) -> bool:
    found = re.match(r"(?:(?:\w+ly|then|to|by) )*([a-z]+),? ?([a-z]*)", text)
    if not found:
        return False
    verb, following = found.groups()
    if verb.endswith("ing"):
        return following != "means" and (can_be(verb, "verb") or not can_be(verb, "noun"))
    has_object = following in ("a", "an", "the", "each", "whether", "at", "one", "by", "from")
    return verb in base_forms(verb, "verb") and (has_object or not can_be(verb, "noun"))


def _actions(feature: Feature) -> tuple[str, ...]:
    """The items of a nested list, or what a part is "configured to" do, or the whole feature."""
    if feature.children:
        return tuple(action for child in feature.children for action in _actions(child))
    function = _FUNCTION.search(feature.text)
    if not function:
        return (feature.text,)
    actions: list[str] = []
    for clause in re.split(r", (?:and )?", feature.text[function.end() :]):
        if actions and not _opens_with_verb(clause):
            actions[-1] += f", {clause}"
        else:
            actions.append(clause)
    return tuple(actions)


def _subject(feature: Feature, terms: Sequence[Named]) -> set[str]:
    """The stems of what a wherein clause is about, or of all of any other feature."""
    if not _CLAUSE.match(feature.text):
        return set(stems(feature.text))
    predicate = _PREDICATE.search(feature.text)
    if terms and not _ABOUT_STEP.match(feature.text):
        return set(terms[0].stems)
    return set(stems(feature.text[: predicate.start() if predicate else None])) - {"step"}


def _narrowed(
    subject: set[str], earlier: Sequence[FeatureId], texts: dict[FeatureId, str], rarity: Rarity
) -> FeatureId | None:
    """The earlier feature that is most about this one's subject."""

    def closeness(other: FeatureId) -> float:
        words = stems(texts[other])
        shared = subject.intersection(words)
        return rarity.total(shared) + rarity.total(shared.intersection(words[:3]))

    scored = [(closeness(other), -place, other) for place, other in enumerate(earlier)]
    best = max(scored, default=None)
    return best[2] if best and best[0] > 0 else None
