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
from wherein.writing.sections.families import Family, next_number
from wherein.writing.sections.proofreading import errors
from wherein.writing.sections.suggestion import NewClaim, Suggestion

Category = Literal["system", "medium"]

_MEDIUM = "non-transitory computer-readable medium"
_METHOD = r"(?:(?:computer|processor|machine)[- ]\w+ |computeri[sz]ed )?(?:method|process)"
_PREAMBLE = re.compile(
    r"(?P<setting>In an? .*, )?(?:[Aa]n? )?(?P<kind>(?:[^\s,]+ ){0,8}?)(?i:method|process)\b"
    r"(?P<purpose>.*?)(?:,? (?:the|said|which) (?:[\w-]+ ){0,6}(?:method|process))?,?",
    re.DOTALL,
)
_DOER = re.compile(
    r",? (?:(?:that is |being |to be )?(?:performed|executed|implemented|carried out) (?:by|at|on|in)"
    r"|when executed (?:by|on)) (?P<doer>(?:an?|one or more|at least one) [^,]+?)(?:,|(?= for | to )|$)"
)
_COMPUTER = (
    r"(?:(?:hardware |computer |data )?process(?:ors?|ing (?:hardware|circuitry|devices?|units?))"
    r"|computers?(?: systems?)?|computing (?:devices?|systems?))"
)
_ANY = r"(?:an?|the|said|one or more|at least one|the one or more|the at least one)"
_BY_COMPUTER = re.compile(
    rf", (?:by|at|with|using|via|on) (?:{_ANY} )?{_COMPUTER}(?:(?P<and> and)(?= )|,)"
    rf"|(?<=ing) (?:by|with|using) {_ANY} {_COMPUTER}(?= (?:an?|the|one|at) )"
)
_COMPUTING = re.compile(
    r"(?i)\b(?:comput|process(?:or|ing circ)|data\b|controller|signal|digital|network)"
)
_STEPS_OF = r"(?: (?:the |a )?(?:\w+ )?(?:steps?|acts?)(?: of|(?=:)))?"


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
    def name(self) -> str:
        if self.category == "medium":
            return _MEDIUM
        return self._unused("system", "apparatus", "computing system")

    @cached_property
    def operations(self) -> str:
        return self._unused("operations", "acts", "actions", "programmed operations")

    @cached_property
    def _drops_computer(self) -> bool:
        """ "By a processor" can go if the claims say nothing else of that processor."""
        rest = _BY_COMPUTER.sub("", self._text)
        return not re.search(rf"\b(?:the|said) (?:one or more |at least one )?{_COMPUTER}", rest)

    def independent(self) -> str:
        shape = self.family.independent.outline
        found = _PREAMBLE.fullmatch(" ".join(shape.preamble.split()))
        if not found or not shape.features or not re.match("compris|includ", shape.transition):
            number = self.family.independent.number
            raise BadInput(f'Claim {number} does not read "A method ... comprising" and its steps.')
        doer = _DOER.search(found["purpose"])
        purpose = re.sub(r"^,? of ", " for ", _DOER.sub("", found["purpose"], count=1)).rstrip(",")
        kind = re.sub(
            r"(?i)(?:computer|processor|machine)[- ]\w+ |computeri[sz]ed ", "", found["kind"]
        )
        plain = self._drops_computer and not re.search(
            r"\bprocessors?\b", _BY_COMPUTER.sub("", self._text)
        )
        processors = "one or more processors" if plain else "one or more hardware controllers"
        owned = (
            f"{processors} of {doer['doer']}"
            if doer and not re.fullmatch(f"{_ANY} {_COMPUTER}", doer["doer"])
            else processors
        )
        if doer and not self._drops_computer:
            owned = f"{processors} of {doer['doer']}"
        instructions = self._unused("instructions", "executable instructions")
        cause = f"cause the {processors} to perform {self.operations}"
        if self.category == "medium":
            purpose = purpose or (f" for {kind.strip()}" if kind else "")
            again = f"{purpose}, the {self.operations}" if purpose else ""
            opening = f"a {_MEDIUM} storing {instructions} that, when executed by {owned}, {cause}{again} comprising:"
            lines = [opening, *self._lines(shape.features, 1)]
        else:
            name = f"{kind}{self.name}"
            again = f", the {self.name}" if purpose else ""
            memory = self._unused(
                "memory", "non-transitory computer-readable media", "program memory"
            )
            lines = [
                f"{indefinite_article(name)} {name}{purpose}{again} comprising:",
                f"\t{owned}; and",
                f"\t{memory} storing {instructions} that, when executed by the {processors}, {cause} comprising:",
                *self._lines(shape.features, 2),
            ]
        text = (found["setting"] or "") + "\n".join(lines)
        return text[0].upper() + text[1:].rstrip(";,") + "."

    def _lines(self, features: tuple[Feature, ...], depth: int) -> Iterator[str]:
        lines: list[str] = []
        for feature in features:
            is_remark = feature.text.startswith("where") and bool(lines)
            if lines:
                lines[-1] += ("," if is_remark else ";") + f" {feature.joiner}".rstrip()
            words = self._reworded(f"{feature.marker} {feature.text}".strip())
            lines.append("\t" * depth + words + ":" * bool(feature.children))
            lines += self._lines(feature.children, depth + 1)
        yield from lines

    def dependent(self, claim: Claim, numbers: dict[int, int]) -> str:
        parents = [str(numbers[n]) for n in claim.parents if n in numbers]
        reference = f"claim {' or '.join(parents)}"
        if len(parents) > 2:
            reference = f"any one of claims {', '.join(parents[:-1])} or {parents[-1]}"
        rest = claim.text[claim.dependencies[0].end :].lstrip(" ,;\n").rstrip(" ,;.")
        adds = rf"(?:and |which )?(?:(?:further|also|additionally) )?(?:compris|includ)(?:ing|es){_STEPS_OF}"
        if found := re.match(adds, rest):
            rest = f"wherein the {self.operations} further comprise{rest[found.end() :]}"
        rest = re.sub(r"\bclaim (\d+)", lambda m: f"claim {numbers.get(int(m[1]), m[1])}", rest)
        return f"The {self.name} of {reference}, {self._reworded(rest)}.".replace("\n", "\n\t")

    def _reworded(self, text: str) -> str:
        if self._drops_computer:
            text = _BY_COMPUTER.sub(lambda found: "," if found["and"] else "", text)
        the_method = rf"\b(?:the|said) {_METHOD}"
        operations = f"the {self.operations}"
        text = re.sub(
            rf"{the_method}(?P<also> further| also)? (?:compris|includ)(?P<form>es|ing){_STEPS_OF}",
            lambda m: f"{operations}{m['also'] or ''} compris{'e' if m['form'] == 'es' else 'ing'}",
            text,
        )
        text = re.sub(rf"(?<=wherein ){the_method} is\b", f"{operations} are", text)
        return re.sub(r"\b(?:the|said) method\b", operations, text)


def restated(draft: Draft, family: Family, category: Category) -> Suggestion:
    """A claim with an error is left out, together with those that rest on it."""
    restatement, first = _Restatement(family, category), next_number(draft)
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
        originals = {new: old for old, new in numbers.items()}
        for error in reversed(found):
            words = error.span.start, error.span.end
            quoted = str(claims[error.span.paragraph - 1])[slice(*words)]
            left_out[originals[first + error.span.paragraph - 1]] = f'"{quoted}" fails {error.rule}'
        if (number := family.independent.number) in left_out:
            raise BadInput(f"Mend claim {number} first: {left_out[number]}.")
    notes = [
        f"Claim {claim.number} is left out: {left_out.get(claim.number, 'its parent is')}."
        for claim in family.dependents
        if claim.number not in numbers
    ]
    return Suggestion(claims=tuple(claims), notes=(*notes, *_cautions(draft, family)))


def _cautions(draft: Draft, family: Family) -> Iterator[str]:
    if not _COMPUTING.search(family.independent.text):
        yield f"Claim {family.independent.number} names no computer: check that one can perform every step."
    body = draft.body(SectionKind.DETAILED_DESCRIPTION, SectionKind.SUMMARY)
    described = " ".join(prose(draft.paragraphs[index]) for index in body).lower()
    if not ("processor" in described and re.search("memory|readable", described)):
        yield "The description does not yet disclose a processor and a memory that stores instructions."
