"""What makes a fault one that an attorney would mend, or one that they would let stand.

Each sign is a plain observation. Its weight, in `weights.json`, is fitted to labelled faults.
"""

from collections.abc import Iterator

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.faults import Fault
from wherein.checks.antecedents.inherent import custom, has_owner, names_owner
from wherein.checks.antecedents.mentions import Number
from wherein.checks.antecedents.outcome import Basis
from wherein.checks.antecedents.spelling import misspelt, root
from wherein.draft.lexicon import can_be, is_known

Signs = dict[str, float]

_ABSTRACT_ENDINGS = ("ion", "ity", "ness", "ance", "ence", "ency", "ing", "sis", "th")
_RESTRICTS = grammar.words("that which whose where when")
_OPENS_CLAUSE = grammar.words("wherein which that where")
_LONG_NAME = 5


def signs_of(fault: Fault) -> Signs:
    """The signs that are present, each with its strength, which is at most 1."""
    basis = fault.outcome.basis
    if basis is Basis.NUMBER:
        groups = {"number": _of_number(fault)}
    elif basis is Basis.AMBIGUOUS:
        groups = {"ambiguous": _of_ambiguity(fault)}
    else:
        groups = {"name": _of_name(fault), "use": _of_use(fault), "draft": _of_draft(fault)}
        if basis is Basis.MODIFIER:
            groups["modifier"] = _of_modifiers(fault)
        elif basis is Basis.IN_NAME:
            groups["in name"] = _of_longer_name(fault)
    groups["reading"] = _of_doubtful_reading(fault)
    return {
        f"{group}: {sign}": float(strength)
        for group, signs in groups.items()
        for sign, strength in signs.items()
        if strength
    }


def _of_name(fault: Fault) -> Signs:
    mention = fault.mention
    last = fault.reading.tokens[mention.stop - 1]
    usual = custom(mention.head)
    return {
        "always": True,
        "said": mention.determiner == "said",
        "ordinal": bool(mention.modifiers & grammar.ORDINALS),
        "counted": bool(mention.count),
        "one word": not mention.modifiers,
        "plural": mention.number is Number.MANY,
        "customary noun": usual,
        "customary noun alone": usual * (not mention.modifiers),
        "abstract noun": mention.head.endswith(_ABSTRACT_ENDINGS),
        "not in the dictionary": not is_known(mention.head),
        "symbol": bool(last.alias) or grammar.is_label(last.text),
    }


def _of_use(fault: Fault) -> Signs:
    mention, after = fault.mention, fault.after
    before = fault.reading.before(mention, 2)
    owned = has_owner(mention, fault.scope)
    return {
        "says of what": owned,
        "says of what, and is customary": owned * custom(mention.head),
        "named after its owner": names_owner(mention, fault.scope),
        "defined by a clause": after.lower in _RESTRICTS or after.tag in ("VBN", "JJ"),
        "defines a symbol": before[0] in grammar.COPULAS,
        "subject": before[0] in _OPENS_CLAUSE and after.tag in ("VBZ", "VBP", "RB"),
        "owner of something": before[0] == "of",
        "after in or at": before[0] in ("in", "at", "along"),
        "used again": bool(fault.again),
        "in a dependent claim": bool(fault.ancestry.always),
    }


def _of_draft(fault: Fault) -> Signs:
    other = fault.elsewhere
    return {
        "introduced later": bool(fault.later),
        "introduced in another claim": bool(other),
        "introduced in a sibling": bool(other and fault.is_sibling(other)),
        "long name introduced elsewhere": bool(other or fault.later)
        and bool(fault.mention.modifiers),
        "introduced on some paths": bool(fault.resolution.fails_through),
        "another noun has its modifiers": bool(fault.lookalike),
        "all its words are earlier": all(
            fault.scope.places(root(s)) for s in fault.mention.names[-1]
        ),
    }


def _of_modifiers(fault: Fault) -> Signs:
    added, earlier = fault.outcome.added, fault.outcome.candidates[0].mention
    dropped = earlier.modifiers - fault.mention.modifiers
    return {
        "always": True,
        "adds an ordinal": bool(grammar.ORDINALS.intersection(added)),
        "first of several": added == ("first",) and any(_others_are_numbered(fault)),
        "only adds": not dropped,
        "replaces a word": bool(dropped) and bool(earlier.modifiers & fault.mention.modifiers),
        "the words are earlier": all(fault.scope.places(root(stem)) for stem in added),
        "participle": all(stem.endswith(("ed", "ing")) for stem in added),
        "adjective": all(can_be(stem, "adj") and not can_be(stem, "noun") for stem in added),
        "mistyped": any(misspelt(stem, other) for stem in added for other in dropped),
        "another form": all(root(stem) in map(root, dropped) for stem in added),
    }


def _others_are_numbered(fault: Fault) -> Iterator[bool]:
    return ("second" in f.mention.modifiers for f in fault.scope.mentions(fault.mention.head))


def _of_longer_name(fault: Fault) -> Signs:
    longer, name = fault.outcome.candidates[0].mention, fault.mention.names[-1]
    return {"always": True, "drops only the last word": longer.names[-1][-2:-1] == name[-1:]}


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
        "in the same claim": earlier.position == fault.reference.position,
        "after each": any(
            place.position == fault.reference.position for place in fault.scope.places("each")
        ),
        "customary noun": custom(mention.head),
    }


def _of_ambiguity(fault: Fault) -> Signs:
    rivals, position = fault.outcome.candidates, fault.reference.position
    return {
        "always": True,
        "numbered": all(found.mention.modifiers & grammar.ORDINALS for found in rivals),
        "introduced together": len({found.position for found in rivals}) == 1,
        "one is nearer": sum(found.position == position for found in rivals) == 1 < len(rivals),
        "joined by or": any(" or " in found.words for found in rivals),
        "customary noun": custom(fault.mention.head),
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
        "holds a verb": any(token.tag.startswith("VB") for token in name[1:]),
        "broken dependency": fault.ancestry.broken,
    }
