import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache

from wherein.checks.finding import Finding, Severity
from wherein.checks.progress import DESCRIPTION
from wherein.checks.rule import Review, Rule
from wherein.draft.cache import by_text
from wherein.draft.model import SectionKind
from wherein.draft.paragraphs import Span, plain

# A limiting word that is denied or made conditional limits nothing.
_SOFTENED = re.compile(
    r"\b(?:not|no|nor|without|if|as|when|where"
    r"|(?:embodiment|aspect|example|implementation|principle|scope|spirit)s? of)"
    r"(?: be| longer| an?| strictly)? $"
)
# These limit when said of something ("oil is required"), not in "the required voltage".
_PREDICATES = frozenset({"necessary", "required", "essential", "critical"})
_ASSERTED = re.compile(r"(?<![Ww]hat )\b(?:is|are)(?: \w+ly| also| thus| therefore)? $")
# The background speaks of what others have to do.
_NEEDS = _PREDICATES | {"must", "always", "never", "i.e."}
_ADMISSIONS = frozenset({"prior art", "conventional", "known", "well-known", "well known"})
_PLACES_GIVEN = 50
_Found = tuple[tuple[str, int, int], ...]


def _find(review: Review) -> Iterator[Finding]:
    """One finding for each word, at its first use, with the other uses as related places."""
    draft = review.draft
    scan = _scanner(review.options.limiting_words)
    places: dict[str, list[Span]] = {}
    counts: Counter[str] = Counter()
    kinds = (*DESCRIPTION, SectionKind.FIELD, SectionKind.BACKGROUND, SectionKind.ABSTRACT)
    background = set(draft.body(SectionKind.BACKGROUND))
    for index in draft.body(*kinds):
        for word, start, end in scan(draft.paragraphs[index].text):
            if word in _NEEDS and index in background:
                continue
            word = "the invention" if word.endswith(" invention") else word
            counts[word] += 1
            if counts[word] <= _PLACES_GIVEN:
                places.setdefault(word, []).append(Span(index, start, end))
    for word, (first, *others) in places.items():
        risk = "an admission" if word in _ADMISSIONS else "narrowing the claims"
        message = f'"{plain(first.text(draft.paragraphs))}" could be read as {risk}.'
        message += f" There are {counts[word]} such places." if others else ""
        yield RULE.finding(first, message, related=others, subject=word)


@lru_cache(maxsize=4)
def _scanner(words: tuple[str, ...]) -> Callable[[str], _Found]:
    longest_first = sorted({plain(word).lower() for word in words}, key=lambda w: (-len(w), w))
    pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, longest_first))})(?![\w-])", re.I)

    @by_text
    def scan(text: str) -> _Found:
        text = plain(text)
        lower = text.lower()
        if text.isupper() or not any(word in lower for word in longest_first):
            return ()
        return tuple((m[0].lower(), *m.span()) for m in pattern.finditer(text) if _limits(m))

    return scan


def _limits(found: re.Match[str]) -> bool:
    before = (found.string, max(found.start() - 40, 0), found.start())
    if found[0].lower() in _PREDICATES:
        return bool(_ASSERTED.search(*before))
    return not _SOFTENED.search(*before)


RULE = Rule(
    name="limiting-word",
    severity=Severity.HINT,
    summary="The description uses a word that a court may hold against the claims",
    why='Words such as "must" and "the present invention" have been used to narrow claims, and '
    '"prior art" can be an admission. No rule bans them. Each is reported once; the list is '
    "`limiting_words` in the configuration.",
    authority="MPEP 2111.01, 2129",
    flagged=(
        """DETAILED DESCRIPTION
        The pin «must» be hollow, and oil is «essential». The oil must be warm.""",
    ),
    accepted=(
        """DETAILED DESCRIPTION
        The pin may be mustard yellow. Oil is not required, but may be added if necessary.""",
        """BACKGROUND
        A door must be closed by hand.
        DETAILED DESCRIPTION
        The spring gives the required torque at the critical angle.""",
    ),
    find=_find,
)
