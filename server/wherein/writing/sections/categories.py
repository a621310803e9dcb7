"""A method claim and its dependents, restated as a system or a computer-readable medium.

The steps become "operations" word for word, so each claim keeps the scope that its steps had.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from wherein.draft.features import Feature
from wherein.draft.lines import prose
from wherein.draft.model import Claim, Draft, SectionKind
from wherein.errors import BadInput
from wherein.writing.composer.english import indefinite_article
from wherein.writing.sections.families import Family
from wherein.writing.sections.proofreading import errors
from wherein.writing.sections.suggestion import NewClaim, Suggestion
from wherein.writing.sections.wording import capitalized, in_lines

Category = Literal["system", "medium"]

_MEDIUM = "non-transitory computer-readable medium"
_AUTOMATED = r"(?:(?:computer|processor|machine)[- ]\w+ed |computeri[sz]ed )"
_PREAMBLE = re.compile(
    rf"(?P<setting>In an? .*, )?(?:An? |an? )?{_AUTOMATED}?(?P<kind>(?:[^\s,]+ ){{0,8}}?)"
    r"(?:method|process)\b(?P<purpose>.*?)"
    r"(?:,? (?:the|said|which) (?:[\w-]+ ){0,6}(?:method|process))?,?",
    re.IGNORECASE,
)
_ONE = r"(?:an?|one or more|at least one)"
_THE = r"(?:the|said)(?: one or more| at least one)?"
_DOER = re.compile(
    r",? (?:that is |being |to be |when )?(?:performed|executed|implemented|carried out) "
    rf"(?:by|at|on|in) (?P<doer>{_ONE} [^,]+?)(?:,|(?= for | to )|$)"
)
_COMPUTER = (
    r"(?:(?:hardware |computer |data )?process(?:ors?|ing (?:hardware|circuitry|devices?|units?))"
    r"|computers?(?: systems?)?|computing (?:devices?|systems?))"
)
_BY_COMPUTER = re.compile(
    rf", (?:by|at|with|using|via|on) (?:{_ONE} |{_THE} )?{_COMPUTER}(?:(?P<and> and)(?= )|,)"
    rf"|(?<=ing) (?:by|with|using) (?:{_ONE}|{_THE}) {_COMPUTER}(?= (?:an?|the|one|at) )"
)
_OWN_PROCESSOR = re.compile(rf"\b(?:by|at|with|using|via|on) ({_ONE} processors?)\b(?! of)")
_COMPUTING = re.compile(
    r"(?i)\b(?:comput|process(?:or|ing circ)|data|controller|signal|digital|network|server|message)"
)
_STEPS_OF = r"(?: (?:the |a )?(?:\w+ )?(?:steps?|acts?)(?: of|(?=:)))?"
_THE_METHOD = rf"\b(?:the|said) {_AUTOMATED}?"


@dataclass(frozen=True)
class _Restatement:
    family: Family
    category: Category

    @cached_property
    def _text(self) -> str:
        return "\n".join(claim.text for claim in self.family.claims)

    def _unused(self, *names: str) -> str:
        """The claims may have a "system" or "operations" of their own."""
        free = (n for n in names if not re.search(rf"\b{n.split()[-1]}\b", self._text, re.I))
        return next(free, names[-1])

    @cached_property
    def _name(self) -> str:
        if self.category == "medium":
            return _MEDIUM
        return self._unused("system", "apparatus", "computing apparatus")

    @cached_property
    def _operations(self) -> str:
        return self._unused("operations", "acts", "actions", "programmed operations")

    @cached_property
    def _drops_computer(self) -> bool:
        """ "By a processor" can go if the claims say nothing else of that processor."""
        return not re.search(rf"\b{_THE} {_COMPUTER}\b", _BY_COMPUTER.sub("", self._text))

    @cached_property
    def _processor(self) -> str:
        """The method's own processor, where later words refer to it."""
        own = _OWN_PROCESSOR.search(self.family.independent.text)
        if own and not self._drops_computer:
            return own[1]
        rest = _DOER.sub("", _BY_COMPUTER.sub("", self._text))
        return "processing circuitry" if "processor" in rest else "one or more processors"

    @property
    def _the_processor(self) -> str:
        return f"the {self._processor.removeprefix('a ')}"

    def independent(self) -> str:
        claim = self.family.independent
        shape = claim.outline
        found = _PREAMBLE.fullmatch(" ".join(shape.preamble.split()))
        if not (found and shape.features and re.match("compris|includ", shape.transition)):
            raise BadInput(f'Claim {claim.number} does not read "A method ... comprising".')
        purpose = re.sub(r"^,? of ", " for ", _DOER.sub("", found["purpose"], count=1))
        purpose = self._reworded(purpose).rstrip(",")
        processor, doer = self._processor, _DOER.search(found["purpose"])
        is_computer = (
            doer and self._drops_computer and re.fullmatch(rf"{_ONE} {_COMPUTER}", doer[1])
        )
        if doer and not is_computer and doer[1] != processor:
            processor = doer[1] if doer[1].startswith(processor) else f"{processor} of {doer[1]}"
        storing = f"storing {self._unused('instructions', 'executable instructions')} that"
        cause = f"cause {self._the_processor} to perform {self._operations}"
        if self.category == "medium":
            purpose = purpose or (found["kind"] and f" for {found['kind'].strip()}")
            again = purpose and f"{purpose}, the {self._operations}"
            lines = [
                f"a {_MEDIUM} {storing}, when executed by {processor}, {cause}{again} comprising:"
            ]
        else:
            name, again = found["kind"] + self._name, purpose and f", the {self._name}"
            memory = self._unused("memory", f"a {_MEDIUM}", "program memory")
            lines = [
                f"{indefinite_article(name)} {name}{purpose}{again} comprising:",
                f"\t{processor}; and",
                f"\t{memory} {storing}, when executed by {self._the_processor}, "
                f"{cause} comprising:",
            ]
        lines += self._lines(shape.features, 1 + (self.category == "system"))
        return capitalized((found["setting"] or "") + "\n".join(lines)) + "."

    def _lines(self, features: tuple[Feature, ...], depth: int) -> list[str]:
        lines: list[str] = []
        for feature in features:
            if lines:
                mark = "," if feature.text.startswith("where") else ";"
                lines[-1] += f"{mark} {feature.joiner}".rstrip()
            words = self._reworded(f"{feature.marker} {feature.text}".strip())
            lines.append("\t" * depth + words + ":" * bool(feature.children))
            lines += self._lines(feature.children, depth + 1)
        return lines

    def dependent(self, claim: Claim, numbers: dict[int, int]) -> str:
        rest = " ".join(claim.text[claim.dependencies[0].end :].split()).strip(" ,;.")
        adds = r"(?:and |which )?(?:further |also |additionally )?(?:compris|includ)(?:ing|es)"
        if found := re.match(adds + _STEPS_OF, rest):
            rest = f"wherein the {self._operations} further comprise{rest[found.end() :]}"
        rest = re.sub(r"\bclaim (\d+)", lambda m: f"claim {numbers.get(int(m[1]), m[1])}", rest)
        rest = re.sub(r"^(?=the [\w ]{1,25} comprise\b)", "wherein ", self._reworded(rest))
        parents = [numbers[parent] for parent in claim.parents if parent in numbers]
        return in_lines(f"The {self._name} of {_reference(parents)}, {rest}.")

    def _reworded(self, text: str) -> str:
        if self._drops_computer:
            text = _BY_COMPUTER.sub(lambda found: "," if found["and"] else "", text)
        else:
            text = re.sub(rf"(?<!the )\b{self._processor}\b", self._the_processor, text)
        operations = f"the {self._operations}"
        method = f"{_THE_METHOD}{self.family.noun}"
        text = re.sub(
            rf"{method}( further| also)? (?:compris|includ)(es|ing){_STEPS_OF}",
            lambda found: f"{operations}{found[1] or ''} compris{found[2].removesuffix('s')}",
            text,
        )
        text = re.sub(rf"(?<=wherein ){method} is\b", f"{operations} are", text)
        return re.sub(rf"{method}(?=[,;]|$| (?:of|is|to|for|by) )", operations, text)


def _reference(parents: list[int]) -> str:
    *others, last = parents
    if len(others) < 2:
        return f"claim {' or '.join(map(str, parents))}"
    if parents == list(range(parents[0], last + 1)):
        return f"any one of claims {parents[0]}-{last}"
    return f"any one of claims {', '.join(map(str, others))} or {last}"


def restated(family: Family, category: Category, first: int) -> Suggestion:
    """Numbered from `first`. A claim with an error is left out, with those that rest on it."""
    restatement = _Restatement(family, category)
    left_out: dict[int, str] = {}
    while True:
        numbers = {family.independent.number: first}
        claims = [NewClaim(first, restatement.independent())]
        for claim in family.dependents:
            if claim.number not in left_out and set(claim.parents) & set(numbers):
                claims.append(NewClaim(first + len(claims), restatement.dependent(claim, numbers)))
                numbers[claim.number] = claims[-1].number
        found = errors(claims)
        if not found:
            break
        for error in reversed(found):
            place = error.span.paragraph - 1
            words = " ".join(str(claims[place])[error.span.start : error.span.end].split())
            left_out[list(numbers)[place]] = f'{error.rule} would flag "{words}"'
        if (number := family.independent.number) in left_out:
            raise BadInput(f"Mend claim {number} first: {left_out[number]}.")
    notes = [
        f"Claim {claim.number} is left out: {left_out.get(claim.number, 'its parent is')}."
        for claim in family.dependents
        if claim.number not in numbers
    ]
    if not _COMPUTING.search(family.independent.text):
        number = family.independent.number
        notes.append(f"Claim {number} names no computer: check that one can perform every step.")
    return Suggestion(claims=tuple(claims), notes=tuple(notes))


def support_notes(draft: Draft) -> Iterator[str]:
    """The processor and its memory are the only things that a restated claim adds."""
    body = draft.body(SectionKind.DETAILED_DESCRIPTION, SectionKind.SUMMARY)
    described = " ".join(prose(draft.paragraphs[index]) for index in body).lower()
    if not (
        re.search("processor|processing", described) and re.search("memory|readable", described)
    ):
        yield "The description needs a processor, and a memory that stores instructions."
