"""What makes a fault one that an attorney would mend, or one that they would let stand.

Each sign is a plain observation. Its weight, in `weights.json`, is fitted to labelled faults.
"""

from collections.abc import Sequence
from itertools import pairwise

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.customs import custom
from wherein.checks.antecedents.descriptions import is_participle, not_said_of
from wherein.checks.antecedents.faults import Fault
from wherein.checks.antecedents.inherent import has_owner, names_owner
from wherein.checks.antecedents.mentions import Number
from wherein.checks.antecedents.number import one_of_several
from wherein.checks.antecedents.outcome import Basis
from wherein.checks.antecedents.scope import Scope
from wherein.checks.antecedents.spelling import akin, misspelt, root
from wherein.draft.lexicon import can_be, is_known

Signs = dict[str, float]

WORD = "word"  # the group of signs that are a name's own words

_ABSTRACT_ENDINGS = ("ion", "ity", "ness", "ance", "ence", "ency", "ing", "sis", "th")
_RESTRICTS = grammar.words("that which whose where when")
_NEIGHBOURS = grammar.words(
    "adjacent adjoining neighboring opposed opposing opposite successive consecutive underlying"
)
_LONG_NAME = 5
_CLOSE = 15  # tokens


def signs_of(fault: Fault) -> Signs:
    """The signs that are present, each with its strength, which is at most 1."""
    return signs_on_path(fault) | signs_elsewhere(fault)


def signs_on_path(fault: Fault) -> Signs:
    """Those that only the claim and the claims above it bear on."""
    basis = fault.outcome.basis
    groups = {"reading": _of_doubtful_reading(fault), WORD: _of_words(fault)}
    if basis is Basis.NUMBER:
        groups["number"] = _of_number(fault)
    elif basis is Basis.AMBIGUOUS:
        groups["ambiguous"] = _of_ambiguity(fault)
    else:
        groups |= {"name": _of_name(fault), "use": _of_use(fault), "draft": _of_draft(fault)}
        if basis is Basis.MISSING:
            groups["missing"] = _of_newcomer(fault)
        elif basis is Basis.MODIFIER:
            groups["modifier"] = _of_modifiers(fault)
        elif basis is Basis.IN_NAME:
            groups["in name"] = _of_longer_name(fault)
        elif basis is Basis.IMPLIED:
            groups["implied"] = _of_source(fault)
    return _present(groups)


def signs_elsewhere(fault: Fault) -> Signs:
    """Those that an edit to any other claim may change."""
    basis = fault.outcome.basis
    if basis is Basis.NUMBER:
        return _present({"number": {"introduced elsewhere": bool(fault.elsewhere or fault.later)}})
    return {} if basis is Basis.AMBIGUOUS else _present({"draft": _of_other_claims(fault)})


def _present(groups: dict[str, Signs]) -> Signs:
    return {
        f"{group}: {sign}": float(strength)
        for group, signs in groups.items()
        for sign, strength in signs.items()
        if strength
    }


def _of_words(fault: Fault) -> Signs:
    """Readers let "the user" pass more readily than "the housing"."""
    modifiers = {f"{stem} ...": 0.7 for stem in fault.mention.modifiers}
    return modifiers | {fault.mention.head: 1.0}


def _of_name(fault: Fault) -> Signs:
    mention = fault.mention
    words = fault.reading.tokens[mention.first : mention.stop]
    usual = custom(mention.head)
    return {
        "always": True,
        "said": mention.determiner == "said",
        "ordinal": bool(mention.modifiers & grammar.ORDINALS),
        "counted": bool(mention.count),
        "one word": not mention.modifiers,
        "three words": len(mention.modifiers) > 1,
        "plural": mention.number is Number.MANY,
        "assumed noun": usual.assumed,
        "assumed noun alone": usual.assumed * (not mention.modifiers),
        "relational noun": usual.relational,
        "mass noun": usual.bare,
        "more often introduced than assumed": _share(usual.countable, usual.assumed),
        "more often an element than not": _share(usual.countable, usual.bare + usual.relational),
        "assumed modifiers": min(
            (custom(s).assumed_modifier for s in mention.modifiers), default=0
        ),
        "abstract noun": mention.head.endswith(_ABSTRACT_ENDINGS),
        "not in the dictionary": not is_known(mention.head),
        "symbol": bool(words[-1].alias) or grammar.is_label(words[-1].text),
        "has a letter": any(len(stem) == 1 for stem in mention.names[-1]),
        "the claimed method": mention.head in ("method", "process"),
        "proper name": any(word.text.istitle() and len(word.text) > 2 for word in words),
        "acronym": any(word.text.isupper() and len(word.text) > 1 for word in words),
    }


def _share(one: float, other: float) -> float:
    """Even, for a noun that has hardly been seen."""
    return (one + 0.05) / (one + other + 0.1)


def _of_use(fault: Fault) -> Signs:
    mention = fault.mention
    before = fault.reading.before(mention, 1)
    further = fault.reading.tokens[mention.stop : mention.stop + 5]
    new = fault.outcome.basis is Basis.MISSING
    owned, usual = has_owner(mention, fault.scope), custom(mention.head)
    return {
        "says of what": owned,
        "says of what, and is relational": owned * usual.relational,
        "says of what, with said": owned and mention.determiner == "said",
        "said of something new": mention.determiner == "said" and new and not owned,
        "one new word": not mention.modifiers and new and not owned,
        "a drawn part out of nowhere": (not mention.modifiers and new) * usual.numbered**0.5,
        "named after its owner": names_owner(mention, fault.scope),
        "defines a symbol": before[0] in grammar.COPULAS,
        "has a verb": _has_verb(fault),
        "restates the invention": before[0] == ","
        and any(token.lower in ("comprising", "including") for token in further[:2]),
        "is comprised": before[0] in grammar.TRANSITIONS,
        "a listed sequence": any(token.text == "SEQ" for token in further),
        "in a dependent claim": bool(fault.ancestry.always),
    }


def _has_verb(fault: Fault) -> bool:
    return fault.after.tag in grammar.FINITE or fault.after.lower == "further"


def _of_other_claims(fault: Fault) -> Signs:
    other, is_long = fault.elsewhere, len(fault.mention.names[-1]) > 1
    return {
        "introduced in another claim": bool(other),
        "introduced in a sibling": bool(other and fault.is_sibling(other)),
        "introduced formally elsewhere": any(
            bool(found and (found.mention.determiner or found.mention.count))
            for found in (other, fault.later)
        ),
        "long name introduced elsewhere": bool(other or fault.later) and is_long,
        "its noun is introduced elsewhere": _noun_is_elsewhere(fault),
    }


def _of_draft(fault: Fault) -> Signs:
    *modifiers, head = fault.mention.names[-1]
    seen = [bool(fault.scope.places(root(stem))) for stem in modifiers]
    noun_seen = bool(fault.scope.places(root(head)))
    return {
        "introduced later": bool(fault.later),
        "introduced on some paths": bool(fault.resolution.fails_through),
        "another noun has its modifiers": bool(fault.lookalike),
        "its noun is earlier": noun_seen,
        "its modifiers are earlier": bool(seen) and all(seen),
        "no modifier is earlier": bool(seen) and not any(seen),
        "named after an element": any(_is_introduced(stem, fault) for stem in modifiers),
        "every word is new": not any(seen) and not noun_seen,
        "result of a step": any(
            is_participle(stem) and earlier for stem, earlier in zip(modifiers, seen, strict=True)
        ),
    }


def _of_newcomer(fault: Fault) -> Signs:
    """With no earlier name to go by, all rests on the kind of noun and on how it is used."""
    mention, after = fault.mention, fault.after
    usual = custom(mention.head)
    return {
        "a drawn part": usual.numbered**0.5,
        "relational noun": usual.relational,
        "assumed noun": usual.assumed**0.5,
        "said": mention.determiner == "said",
        "is limited further": _has_verb(fault),
        "nothing explains it": after.lower in (".", ";", ",", "and", "or"),
        "result of no step": any(stem.endswith("ed") for stem in mention.modifiers),
        "the, where elements have said": (mention.determiner == "the") * _share_of_said(fault),
        "its words stand together earlier": _stand_together(mention.names[-1][-2:], fault),
    }


def _share_of_said(fault: Fault) -> float:
    """A drafter who writes "said" for elements keeps "the" for what needs no introduction."""
    said, the = (len(fault.scope.places(root(word))) for word in ("said", "the"))
    return said / (said + the + 1)


def _is_introduced(noun: str, fault: Fault) -> bool:
    return any(found.mention.determiner for found in fault.scope.mentions(noun))


def _noun_is_elsewhere(fault: Fault) -> bool:
    others = ~(fault.ancestry.always | 1 << fault.reference.position)
    scope = Scope(fault.resolved.claim_set, others, fault.reference.position, 0)
    return any(
        f.mention.determiner in grammar.INDEFINITE for f in scope.mentions(fault.mention.head)
    )


def _stand_together(words: Sequence[str], fault: Fault) -> bool:
    """As in "pulleys that are spaced apart" ... "the spaced apart pulleys"."""
    return any(
        place.following.stem == second
        for first, second in pairwise(words)
        for place in fault.scope.places(root(first))
    )


def _of_modifiers(fault: Fault) -> Signs:
    added, element = fault.outcome.added, fault.outcome.candidates[0]
    own, earlier = fault.mention.modifiers, element.mention.modifiers
    dropped = earlier - own
    seen = [bool(fault.scope.places(root(stem))) for stem in added]
    numbered = any(
        "second" in f.mention.modifiers for f in fault.scope.mentions(fault.mention.head)
    )
    return {
        "always": True,
        "adds an ordinal": bool(grammar.ORDINALS.intersection(added)),
        "first of several": added == ("first",) and numbered,
        "only adds": not dropped,
        "adds several words": len(added) > 1,
        "shares a modifier": bool(earlier & own),
        "replaces a word": bool(dropped) and bool(earlier & own),
        "adds to a plural": element.mention.number is not Number.ONE,
        "adds to a bare noun": not element.mention.determiner and not element.mention.count,
        "the words are earlier": all(seen),
        "the words describe it": not not_said_of(added, element, fault.scope),
        "the words name an element": _is_introduced(added[-1], fault),
        "the words stand together earlier": _stand_together(added, fault),
        "assumed words": min(custom(stem).assumed_modifier for stem in added),
        "participle": all(stem.endswith(("ed", "ing")) for stem in added),
        "adjective": all(can_be(stem, "adj") and not can_be(stem, "noun") for stem in added),
        "mistyped": any(misspelt(stem, other) for stem in added for other in dropped),
        "another form": all(any(akin(stem, other) for other in dropped) for stem in added),
        "says where it lies": bool(_NEIGHBOURS.intersection(added)),
        "just introduced": element.position == fault.reference.position
        and fault.mention.opening - element.mention.stop < _CLOSE,
        "a new limitation on an element": not dropped
        and element.mention.determiner in grammar.INDEFINITE
        and not any(seen),
        "is limited further": fault.after.tag in grammar.FINITE and bool(fault.ancestry.always),
    }


def _of_longer_name(fault: Fault) -> Signs:
    longer, name = fault.outcome.candidates[0].mention, fault.mention.names[-1]
    return {
        "always": True,
        "drops only the last word": longer.names[-1][-2:-1] == name[-1:],
        "keeps every modifier": longer.names[-1][:-1] == name,
        "one word": len(name) == 1,
        "drops means": longer.head == "means",
        "of a bare noun": not longer.determiner,
        "an element's noun": custom(fault.mention.head).countable ** 0.5,
    }


def _of_source(fault: Fault) -> Signs:
    source = fault.outcome.candidates[0]
    return {
        "always": True,
        "names an action": fault.mention.head.endswith((*_ABSTRACT_ENDINGS, "ment", "ison", "al")),
        "from a step": source.words.endswith("ing"),
        "said": fault.mention.determiner == "said",
    }


def _of_number(fault: Fault) -> Signs:
    mention, earlier = fault.mention, fault.outcome.candidates[0]
    plural = mention.number is Number.MANY
    return {
        "always": True,
        "plural for one": plural,
        "a plurality for one": plural and bool(mention.count),
        "one for a counted plural": not plural and bool(earlier.mention.count),
        "introduced in passing": not earlier.mention.determiner and not earlier.mention.count,
        "says which": has_owner(mention, fault.scope) or fault.after.lower in _RESTRICTS,
        "said": mention.determiner == "said",
        "after each": any(
            place.position == fault.reference.position for place in fault.scope.places("each")
        ),
        "singled out above": any(
            one_of_several(found) or found.mention.determiner in grammar.DISTRIBUTIVE
            for found in fault.scope.mentions(mention.head)
        ),
    }


def _of_ambiguity(fault: Fault) -> Signs:
    rivals, position = fault.outcome.candidates, fault.reference.position
    return {
        "always": True,
        "numbered": all(found.mention.modifiers & grammar.ORDINALS for found in rivals),
        "one phrase": len(rivals) == 1,
        "introduced together": len({found.position for found in rivals}) == 1,
        "one is nearer": sum(found.position == position for found in rivals) == 1 < len(rivals),
        "joined by or": any("or" in found.words.replace("/", " ").split() for found in rivals),
    }


def _of_doubtful_reading(fault: Fault) -> Signs:
    """Signs that the term's end was misjudged, or that the wrong claims were searched."""
    mention = fault.mention
    name = fault.reading.tokens[mention.first : mention.stop]
    return {
        "long name": len(name) > _LONG_NAME,
        "several names": len(mention.names) > 1,
        "ends without a noun": not name[-1].is_noun,
        "a determiner follows": fault.after.lower in grammar.DETERMINERS,
        "a term follows": bool(fault.after.term),
        "may end in a verb": len(name) > 1
        and can_be(name[-1].lower, "verb")
        and mention.number is Number.MANY
        and _is_introduced(name[-2].stem, fault),
        "broken dependency": fault.ancestry.broken,
    }
