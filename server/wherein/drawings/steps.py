"""Whether words name a part or state a step."""

import re
from collections.abc import Sequence

from wherein.draft.model import Component
from wherein.drawings.model import Step

# Verbs that do not also open the names of parts, as "control", "support" and "display" do.
_VERB_LIST = """
    accept acquire activate add adjust allocate allow analyze append apply ask assemble assign
    associate attach authenticate authorize begin calculate calibrate cause choose classify
    collect combine compare compute configure confirm connect construct continue convert create
    deactivate decide decode decrypt define delete deliver derive detach detect determine disable
    discard disconnect enable encode encrypt enter establish evaluate execute extract fetch find
    generate get identify ignore infer initialize initiate inspect install invoke maintain modify
    normalize notify obtain operate parse perform populate predict prepare prevent proceed produce
    provide publish recalculate receive recognize reduce remove render repeat replace resume
    retrieve save select send submit translate transmit validate verify wait"""
_VERBS = frozenset(_VERB_LIST.split())
_OBJECT_OPENS = re.compile(
    r"[a-z-]+,? (?:(?:and|or) [a-z]+ )?(?:a|an|the|each|all|any|its|said|that|whether|if"
    r"|one or more|at least|by the|by a|from the|to the|for the|for a|for each)\b(?! ?$)"
)
# "The response is received" is a step, and "a lid that is hinged" a part.
_CLAUSE = re.compile(
    r"(?:(?!\b(?:that|which|who|whose|where\w*|when|as)\b).)+ (?:is|are|may|ha(?:s|ve) been) \w"
)
_PHRASAL = re.compile(
    r"(?:[a-z]+ (?:(?:off|up|out)(?: to| from)?|on to)|(?:turn|switch|power|log) on) (?:an?|the) \w"
)
_QUESTION = re.compile(r".*\?$|(?:determin|check|decid|test)(?:e|ing)? (?:whether|if)\b")
_TERMINAL = re.compile(r"(?:start|begin|end|stop|done|finish|return|exit)\.?")
_WHOLE = re.compile(r".*\b(?:method|process|procedure|routine|flow ?chart|workflow|algorithm)$")
# "transmit antenna" and "select line" are parts.
_PART = re.compile(
    r".*\b(?:antenna|beamformer|buffer|button|chain|channel|circuit|circuitry|coil|element|engine"
    r"|gate|key|line|logic|module|path|pin|switch|transistor|unit)s?$"
)


def is_question(text: str) -> bool:
    return _QUESTION.match(text.lower()) is not None


def is_terminal(text: str) -> bool:
    return _TERMINAL.fullmatch(text.lower()) is not None


def reads_as_step(text: str) -> bool:
    """True only where it is plain, as in "receive a reading" and "Is the reading low?"."""
    text = text.lower()
    first, _, rest = text.partition(" ")
    if is_question(text) or _CLAUSE.match(text) or _PHRASAL.match(text):
        return True
    if opens := _OBJECT_OPENS.match(text):
        # "housing for a sensor" is a part, and "waiting for a reading" a step.
        return not re.search(r" (?:for|to|from) |(?<!ing) that$", opens[0]) or _is_verb(first)
    return first in _VERBS and bool(rest) and not (_PART.match(text) and rest.count(" ") < 2)


def _is_verb(word: str) -> bool:
    stem = word.removesuffix("ing")
    return not _VERBS.isdisjoint({word, stem, stem + "e", stem[:-1]})


def is_flowchart(texts: Sequence[str]) -> bool:
    """Whether boxes with these words make a flowchart."""
    texts = [text for text in texts if not _WHOLE.match(text.lower())]
    steps = sum(reads_as_step(text) or is_terminal(text) for text in texts)
    return steps > 0 and steps >= 0.4 * len(texts)


def steps_among(components: Sequence[Component]) -> tuple[Step, ...]:
    """The components that are blocks of a flowchart, in the order given."""
    named = {c.numeral: c.name for c in components if c.name and not _WHOLE.match(c.name.lower())}
    named |= {c.numeral: c.name for c in components if c.name and reads_as_step(c.name)}
    if not is_flowchart(list(named.values())):
        named = {numeral: name for numeral, name in named.items() if _is_surely_step(name)}
    return tuple(
        Step(c.numeral, c.name, is_question(c.name))
        for c in components
        if c.name and c.numeral in named and _may_be_step(c.name)
    )


def _is_surely_step(text: str) -> bool:
    """Even among the names of parts, as where a flowchart's blocks mention them."""
    text = text.lower()
    commands = _is_verb(text.partition(" ")[0]) and re.match(r"\w+ (?:a|an|the) \w", text)
    return is_question(text) or bool(commands or _CLAUSE.match(text))


def _may_be_step(text: str) -> bool:
    """In a flowchart, "store reading" is a step too, but "sensor" and "control unit" are not."""
    if reads_as_step(text) or is_terminal(text):
        return True
    return " " in text and not _PART.match(text.lower())
