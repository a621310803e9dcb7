"""The edits that would mend a reference. Each may change a claim's scope, so none is safe."""

import re

from wherein.checks.antecedents.faults import Fault
from wherein.checks.antecedents.mentions import Number
from wherein.checks.antecedents.scope import Found
from wherein.checks.finding import Edit, Fix, Safety
from wherein.draft.nouns import singular
from wherein.draft.paragraphs import Span

_VOWEL_SOUND = re.compile(
    r"(?i:(?!uni(?![mn])|us[aeu]|ut[ei]|ur[ei]|eu|one\b|u-)[aeiou]|hour|hon[eo][sr]|8|1[18]\b)"
    r"(?![A-Z])|[AEFHILMNORSX](?:[A-Z\d]|\b)|[fhlmnrsx]-"
)


def article_for(words: str) -> str:
    return "an" if _VOWEL_SOUND.match(words) else "a"


def introduce(fault: Fault) -> Fix | None:
    """ "The valve" becomes "a valve"; "the valves" and "the at least one valve" lose "the"."""
    mention, reading = fault.mention, fault.reading
    if reading.before(mention, 1)[0] in ("each", "a", "an", "one") or len(mention.names) > 1:
        return None
    determiner, following = reading.tokens[mention.opening : mention.opening + 2]
    rest = reading.words_of(mention.opening + 1, mention.stop)
    collective = mention.count.endswith(" of") and not following.lower.endswith("s")
    singular = mention.number is Number.ONE and not mention.count
    article = article_for(rest) if singular or collective else ""
    end = determiner.end if article else following.start
    span = _span(fault, fault.reference, determiner.start, end)
    title = f'Change to "{f"{article} {rest}".strip()}"'
    return Fix(title, Safety.REVIEW, (Edit(span, article),))


def refer_back(fault: Fault) -> Fix:
    article = fault.reading.tokens[fault.mention.opening]
    rest = fault.reading.words_of(fault.mention.opening + 1, fault.mention.stop)
    edit = Edit(_span(fault, fault.reference, article.start, article.end), "the")
    return Fix(f'Change to "the {rest}"', Safety.REVIEW, (edit,))


def rename(fault: Fault, name: str, before: str = "", everywhere: bool = True) -> Fix | None:
    """Use another name wherever the claim has this one. `before` is such as "each of "."""
    edits = []
    for found in (fault.reference, *(fault.again if everywhere else ())):
        start, end = found.reading.range_of(found.mention)
        span = _span(fault, found, start, end)
        if span.end - span.start != end - start:
            return None  # It runs over a paragraph break or deleted words.
        edits.append(Edit(span, f"{before}{found.mention.determiner} {name}"))
    return Fix(f'Change to "{edits[0].replacement}"', Safety.REVIEW, tuple(edits))


def depend_on(fault: Fault, introduction: Found) -> Fix | None:
    resolved = fault.resolved
    claim = resolved.claims[fault.reference.position]
    if not fault.is_sibling(introduction) or len(claim.dependencies) != 1:
        return None
    dependency, number = claim.dependencies[0], resolved.number(introduction)
    edit = Edit(claim.passage.locate(dependency.start, dependency.end), f"claim {number}")
    return Fix(f"Make claim {claim.number} depend on claim {number}", Safety.REVIEW, (edit,))


def _span(fault: Fault, found: Found, start: int, end: int) -> Span:
    return fault.resolved.claims[found.position].passage.locate(start, end)


def name_to_use(introduction: Found) -> str:
    """The introduction without its article: "plurality of pins", "at least one pin"."""
    mention = introduction.mention
    first = mention.opening + bool(mention.determiner)
    return introduction.reading.words_of(first, mention.stop)


def each_name(introduction: Found) -> list[str]:
    """One name, or "upper jaw" and "lower jaw" for "upper and lower jaws"."""
    mention = introduction.mention
    if len(mention.names) == 1:
        return [introduction.name]
    tokens = introduction.reading.tokens[mention.first : mention.stop]
    spelt = {token.stem: token.text for token in tokens} | {mention.head: singular(tokens[-1].text)}
    return [" ".join(dict.fromkeys(spelt.get(s, s) for s in name)) for name in mention.names]
