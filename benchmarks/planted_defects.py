"""Plants one defect of each kind in granted patents, to show that no rule is tuned into silence.

python -m benchmarks.planted_defects DATA/patents/dev-mixed.jsonl.gz [--most 60]

The drawings are the description's own numerals, so the drawing rules meet no misreading here.
"""

import argparse
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from random import Random

from benchmarks.proofreading import granted_patents
from wherein.checks.catalogue import all_rules
from wherein.checks.finding import Severity
from wherein.checks.options import DEFAULTS
from wherein.checks.rule import Review
from wherein.draft.model import Claim, Component, ComponentMention, Draft, SectionKind
from wherein.draft.paragraphs import Paragraph, Span
from wherein.draft.reading import read_draft
from wherein.drawings.model import DrawnFigure

STRANGER = "zither"  # a part that no patent here describes


@dataclass(frozen=True)
class Planted:
    edits: tuple[tuple[Span, str], ...] = ()
    drawn: tuple[Component, ...] | None = None


# A planter raises IndexError where the patent offers no place for its defect.
Planter = Callable[[Draft, Random], Planted]


def _change(span: Span | None, words: str) -> Planted:
    assert span
    return Planted(((span, words),))


def _dependent(draft: Draft, random: Random) -> Claim:
    return random.choice([c for c in draft.claims[:-1] if len(c.parents) == 1 and c.number > 3])


def _reference(claim: Claim) -> Span:
    return claim.passage.locate(claim.dependencies[0].start, claim.dependencies[0].end)


def _whole(index: int, draft: Draft) -> Span:
    return Span(index, 0, len(draft.paragraphs[index].text))


def _depend(words: str) -> Planter:
    def plant(draft: Draft, random: Random) -> Planted:
        claim = _dependent(draft, random)
        return _change(_reference(claim), words.format(next=claim.number + 1))

    return plant


def _end_claim(words: str) -> Planter:
    def plant(draft: Draft, random: Random) -> Planted:
        claim = random.choice([c for c in draft.claims if c.text.endswith(".")])
        return _change(claim.passage.locate(len(claim.text) - 1, len(claim.text)), words)

    return plant


def _add_claims(words: str) -> Planter:
    def plant(draft: Draft, random: Random) -> Planted:
        last, end = draft.claims[-1], draft.claims[-1].passage.pieces[-1]
        copy = _dependent(draft, random).text
        added = words.format(*range(last.number + 1, last.number + 4), copy=copy)
        return _change(Span(end.paragraph, end.end, end.end), f"\n{added}")

    return plant


def _add_to(kind: SectionKind, words: str) -> Planter:
    def plant(draft: Draft, random: Random) -> Planted:
        prose = [i for i in draft.body(kind) if draft.paragraphs[i].text.endswith(".")]
        end = _whole(random.choice(prose), draft)
        return _change(Span(end.paragraph, end.end, end.end), f" {words}")

    return plant


def _wrong_class(draft: Draft, random: Random) -> Planted:
    claim = _dependent(draft, random)
    subject = "The apparatus" if re.search("method|process", claim.text[:80]) else "The method"
    return _change(claim.passage.locate(0, claim.dependencies[0].start), f"{subject} of ")


def _settled_parts(draft: Draft) -> list[list[ComponentMention]]:
    """The mentions of each numeral that has six or more under one name."""
    groups: dict[tuple[str, str], list[ComponentMention]] = {}
    for mention in draft.component_mentions:
        written = mention.numeral_span.text(draft.paragraphs)
        if written.isdigit() and mention.name_span.end + 1 == mention.numeral_span.start:
            groups.setdefault((mention.numeral, mention.name), []).append(mention)
    return [group for group in groups.values() if len(group) >= 6]


def _slip(numeral: Callable[[ComponentMention, list[str], Random], str]) -> Planter:
    def plant(draft: Draft, random: Random) -> Planted:
        parts = _settled_parts(draft)
        mention = random.choice(random.choice(parts)[1:])
        others = [part[0].numeral for part in parts if part[0].numeral != mention.numeral]
        span = replace(mention.numeral_span, start=mention.name_span.end)
        return _change(span, numeral(mention, others, random))

    return plant


def _unlist_figure(draft: Draft, random: Random) -> Planted:
    sharing = Counter(figure.span for figure in draft.figures)
    alone = [f for f in draft.figures[1:] if sharing[f.span] == 1]
    return _change(random.choice(alone).span, "")


def _undescribe_figure(draft: Draft, _: Random) -> Planted:
    end = _whole(draft.figures[-1].span.paragraph, draft)
    return _change(Span(end.paragraph, end.end, end.end), "\nFIG. 99 is a side view.")


def _drop_abstract(draft: Draft, _: Random) -> Planted:
    return _change(_whole(draft.body(SectionKind.ABSTRACT)[0], draft), "")


def _misplace_section(draft: Draft, _: Random) -> Planted:
    if draft.section(SectionKind.RELATED_APPLICATIONS):
        raise IndexError
    heading = draft.body(SectionKind.CLAIMS)[0] - 1
    return _change(Span(heading, 0, 0), "RELATED APPLICATIONS\nNone.\n")


def _draw(change: Callable[[Component], list[Component]]) -> Planter:
    def plant(draft: Draft, random: Random) -> Planted:
        numeral = random.choice(_settled_parts(draft))[0].numeral
        parts = [change(part) if part.numeral == numeral else [part] for part in draft.components]
        return Planted(drawn=tuple(part for group in parts for part in group))

    return plant


def _undrawn_element(draft: Draft, random: Random) -> Planted:
    things = [c for c in draft.claims if not re.search("method|process", c.text[:80])]
    random.choice(_settled_parts(draft))
    words = f"{{0}}. The apparatus of claim {things[0].number}, further comprising a {STRANGER}."
    return _add_claims(words)(draft, random)


PLANTERS: dict[str, Planter] = {
    "abstract-length": _add_to(SectionKind.ABSTRACT, "It is small and light. " * 30),
    "abstract-wording": _add_to(SectionKind.ABSTRACT, "It is a novel means for said use."),
    "claim-count": _add_claims("{0}. A cup.\n{1}. A jar.\n{2}. A bowl."),
    "claim-duplicate": _add_claims("{0}. {copy}"),
    "claim-exemplary-wording": _end_claim(", preferably in steel."),
    "claim-means-plus-function": _end_claim(", and a sorting engine for sorting parts."),
    "claim-numbering": lambda draft, random: _change(_dependent(draft, random).number_span, "2"),
    "claim-preamble-mismatch": _wrong_class,
    "claim-punctuation": _end_claim(""),
    "claim-relative-term": _end_claim(", and is extremely light."),
    "claim-status": _add_claims("{0}. (New) A cup."),
    "dependency-canceled": _add_claims("{0}. (Canceled)\n{1}. The cup of claim {0}, being red."),
    "dependency-chained-multiple": _add_claims(
        "{0}. The cup of claim 1 or 2, being red.\n{1}. The cup of claim 1 or {0}, being tall."
    ),
    "dependency-forward": _depend("claim {next}"),
    "dependency-missing": _depend("claim 777"),
    "dependency-not-alternative": _depend("claims 1 and 2"),
    "drawing-element-missing": _undrawn_element,
    "drawing-name-differs": _draw(lambda part: [replace(part, name=STRANGER)]),
    "drawing-not-described": _draw(lambda part: [part, Component("9871", STRANGER)]),
    "drawing-not-drawn": _draw(lambda _: []),
    "figure-not-described": _undescribe_figure,
    "figure-not-listed": _unlist_figure,
    "limiting-word": _add_to(
        SectionKind.DETAILED_DESCRIPTION, "Oil is critical and never omitted."
    ),
    "numeral-dropped": _slip(lambda *_: ""),
    "numeral-two-for-one-part": _slip(lambda mention, *_: f" {mention.numeral}7"),
    "numeral-two-names": _slip(lambda _, others, random: f" {random.choice(others)}"),
    "section-missing": _drop_abstract,
    "section-order": _misplace_section,
    "support-missing": _end_claim(f", with a {STRANGER}, wherein the {STRANGER} is red."),
    "title-form": lambda draft, _: _change(Span(draft.body(SectionKind.TITLE)[0], 0, 0), "Novel "),
}


def _edited(draft: Draft, planted: Planted) -> Draft:
    texts = [paragraph.text for paragraph in draft.paragraphs]
    for span, words in planted.edits:
        text = texts[span.paragraph]
        texts[span.paragraph] = text[: span.start] + words + text[span.end :]
    return read_draft([Paragraph(line) for text in texts for line in text.split("\n")])


def _findings(rule: str, draft: Draft, drawn: tuple[Component, ...]) -> Counter[tuple[str, str]]:
    figures = (DrawnFigure("", None, drawn),) if rule.startswith("drawing-") else ()
    found = all_rules()[rule].find(Review(draft, figures, DEFAULTS))
    return Counter((finding.severity, finding.message) for finding in found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patents", type=Path, help="patent records, as gzipped JSON lines")
    parser.add_argument("--most", type=int, help="patents to use")
    arguments = parser.parse_args()
    counts: Counter[tuple[str, str]] = Counter()
    for name, draft in islice(granted_patents(arguments.patents), arguments.most):
        for rule, planter in PLANTERS.items():
            try:
                planted = planter(draft, Random(name + rule))
            except IndexError:
                continue
            drawn = draft.components if planted.drawn is None else planted.drawn
            after = _findings(rule, _edited(draft, planted), drawn)
            grades = {grade for grade, _ in after - _findings(rule, draft, draft.components)}
            counts[rule, "planted"] += 1
            counts[rule, next((grade for grade in Severity if grade in grades), "missed")] += 1
    columns = ("planted", *Severity, "missed")
    print(f"{'':30}", *(f"{column:>8}" for column in columns))
    for rule in PLANTERS:
        print(f"{rule:30}", *(f"{counts[rule, column]:8}" for column in columns))


if __name__ == "__main__":
    main()
