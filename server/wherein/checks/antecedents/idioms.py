"""Uses of "the" that point at nothing earlier."""

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.mentions import Mention, Number
from wherein.checks.antecedents.reading import Reading
from wherein.checks.antecedents.tokens import Token

# "The same X", "the following X" and superlatives single a thing out by themselves.
_SELF_SUFFICIENT = grammar.words("same following most least best worst next last only")
# Nouns that open a definition of themselves: "the group consisting of", "the formula (I)".
_CLAIM_FORMULAS = grammar.words(
    "group step formula structure equation expression relation relationship inequality "
    "improvement combination proviso list"
)
_COMPOUND_PREPOSITIONS = frozenset(
    {
        *(("in", noun) for noun in ("case", "event", "form", "presence", "absence", "range")),
        *(("in", noun) for noun in ("art", "order", "sense", "vicinity", "course", "manner")),
        *(("on", noun) for noun in ("basis", "order", "condition", "fly", "hand")),
        *(("for", noun) for noun in ("purpose", "case", "time")),
        *(("with", noun) for noun in ("aid", "help", "exception")),
        ("at", "time"),
        ("of", "type"),
        ("of", "kind"),
        ("on", "way"),
        ("to", "extent"),
    }
)
_BEFORE_A_KNOWN_STEP = grammar.words("wherein which where before after during in to")
_OPENS_DEFINITION = grammar.words("of consisting comprising : ( comprises that below")


def is_idiom(reference: Mention, reading: Reading) -> bool:
    name = reference.names[-1]
    last, after = reading.tokens[reference.stop - 1], reading.tokens[reference.stop]
    if last.lower in grammar.PRONOUNS | grammar.ORDINALS | grammar.COUNTS | grammar.SELECTORS:
        return True
    if name in (("step",), ("act",)) and after.lower != "of":
        return True  # "step (a)", "each of said steps"
    if name[-1] in ("step", "act") and after.lower == "of":
        return _announces_a_step(reference, reading)
    if reference.determiner == "said":
        return False
    if any(_is_self_sufficient(t) for t in reading.tokens[reference.first : reference.stop]):
        return True
    if (reading.before(reference, 1)[0], name[-1]) in _COMPOUND_PREPOSITIONS and len(name) == 1:
        return True
    defined = after.lower in _OPENS_DEFINITION or last.alias or grammar.is_label(last.text)
    return name[-1] in _CLAIM_FORMULAS and bool(defined)


def _announces_a_step(reference: Mention, reading: Reading) -> bool:
    """As "comprising the step of" does. "Wherein the step of drying" refers to an earlier one."""
    if reference.number is Number.MANY and reading.tokens[reference.stop + 1].lower == ":":
        return True
    return reading.before(reference, 1)[0] not in _BEFORE_A_KNOWN_STEP


def _is_self_sufficient(token: Token) -> bool:
    return token.lower in _SELF_SUFFICIENT or token.tag in ("JJS", "RBS")
