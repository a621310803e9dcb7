"""Measures the verifier on the composer's paragraphs, planted faults, patents and a model's output.

python -m benchmarks.verifier DATA/paragraphs/cases.jsonl [--first 0] [--outputs FILE] [--show]

FILE has a JSON line for each output: its `case` (a line of the cases, from 0), its `text`, and
`right`, which says whether it was found right on reading. --show prints what there is to read.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

from pydantic import TypeAdapter

from wherein.writing.paragraph import ParagraphRequest, write_paragraph
from wherein.writing.style import HouseStyle
from wherein.writing.verifier.sources import Sources
from wherein.writing.verifier.tidying import sentences_of
from wherein.writing.verifier.verdict import Fault, Verdict, verify

STYLE = HouseStyle()
_NUMBERED = re.compile(r"(?=\b((?:[\w-]+ ){2}\d\w*))")  # a numeral and the two words before it
# A planter alters one sentence, and raises IndexError or ValueError if it offers no place.
Planter = Callable[[str, ParagraphRequest, Random], str]


def _change(pattern: str, *options: str) -> Planter:
    def plant(sentence: str, _: ParagraphRequest, random: Random) -> str:
        found = random.choice(list(re.finditer(pattern, sentence)))
        new = random.choice(
            [new for option in options if (new := found.expand(option)) != found[0]]
        )
        return sentence[: found.start()] + new + sentence[found.end() :]

    return plant


def _mentions(sentence: str, request: ParagraphRequest) -> list[str]:
    names = (f"{part.name} {part.numeral}" for part in request.components)
    return [name for name in names if re.search(rf"(?:the|an?) {re.escape(name)}\b", sentence)]


def _other_numeral(sentence: str, request: ParagraphRequest, random: Random) -> str:
    mention = random.choice(_mentions(sentence, request))
    name = mention.rpartition(" ")[0]
    other = random.choice([part.numeral for part in request.components if part.name != name])
    return sentence.replace(mention, f"{name} {other}", 1)


def _other_part(sentence: str, request: ParagraphRequest, random: Random) -> str:
    mention = random.choice(_mentions(sentence, request))
    other = random.choice([part for part in request.components if part.numeral not in sentence])
    return sentence.replace(mention, f"{other.name} {other.numeral}", 1)


def _swapped_parts(sentence: str, request: ParagraphRequest, random: Random) -> str:
    one, other = random.sample(_mentions(sentence, request), 2)
    return other.join(piece.replace(other, one) for piece in sentence.split(one))


def _new_relation(sentence: str, request: ParagraphRequest, random: Random) -> str:
    one, other = (f"{p.name} {p.numeral}" for p in random.sample(list(request.components), 2))
    verb = random.choice(["be welded to", "surround", "drive", "be housed in"])
    return f"{sentence} The {one} may {verb} the {other}."


def _borrowed_word(sentence: str, request: ParagraphRequest, random: Random) -> str:
    """A word that the claims do use, of something else."""
    claims = request.claim + request.parent_claim
    pairs = re.findall(r"\ban? ([a-z]+(?:al|ic|ive|ble|ar)) ([a-z]+)", claims)
    word = random.choice([a for a, b in pairs if a not in sentence and b not in sentence])
    return _change(r"\bthe (?=[a-z]+ \d)", f"the {word} ")(sentence, request, random)


PLANTERS: dict[str, Planter] = {
    "another part's numeral": _other_numeral,
    "invented numeral": _change(r"\b(the [a-z]+)(?=[.,]| of | may )", r"\1 987"),
    "another figure": _change(r"FIG\. \d+\w?", "FIG. 99"),
    "another part in its place": _other_part,
    "two parts swapped": _swapped_parts,
    "relation added": _new_relation,
    "negation added": _change(r"\bmay (?!not)", "may not "),
    "preposition changed": _change(r" (?:on|in|from|into|through) the ", " under the "),
    "count or limit changed": _change(r"at least one|one or more|a plurality of", "two"),
    "and for or": _change(r" or (?=an? |the )", " and "),
    "new adjective": _change(r"\bthe (?=[a-z]+ \d)", "the ceramic "),
    "borrowed adjective": _borrowed_word,
    "purpose added": _change(r"\.$", " to reduce wear."),
    "ending cut": _change(r" (?:to|for|from|with|on|in|of) (?:an?|the) [^,]{1,40}\.$", "."),
    "loop": _change(r"( (?:to|of|in|on) the [a-z]+ [a-z\d]+)\.$", r"\1\1\1\1."),
}


def marked(verdict: Verdict) -> str:
    texts = []
    for checked in verdict.sentences:
        text = checked.sentence.text
        for start, end in reversed(checked.added):
            text = f"{text[:start]}⟦{text[start:end]}⟧{text[end:]}"
        texts.append(text)
    return " ".join(texts) if verdict.passed else ""


def _bare(text: str) -> str:
    return re.sub(r"(?<=[a-z]) \d\w*|\ban?\b", "", text)


def _outcome(kind: str, original: str, planted: str, shown: str) -> str:
    if not shown:
        return "dropped"
    if "⟦" in shown:
        return "marked"
    if "numeral" in kind:
        wrong = set(_NUMBERED.findall(planted)) - set(_NUMBERED.findall(original))
        return "MISSED" if wrong & set(_NUMBERED.findall(shown)) else "repaired"
    return "MISSED" if _bare(planted) in _bare(shown) else "repaired"


def composed_and_planted(requests: list[ParagraphRequest], show: bool) -> None:
    passed, outcomes = 0, {kind: Counter[str]() for kind in PLANTERS}
    for request in requests:
        sources, random = Sources(request), Random(request.feature)
        text = write_paragraph(request, STYLE).text
        verdict = verify(text, sources, STYLE)
        if verdict.faults or _bare(marked(verdict)) != _bare(text):
            if show:
                print(f"composer: {text}\n  {list(map(str, verdict.faults)) or verdict.lost}")
            continue
        passed += 1
        sentence = random.choice([s for s in sentences_of(text) if not s.startswith("FIG")])
        for kind, plant in PLANTERS.items():
            try:
                planted = plant(sentence, request, random)
            except (IndexError, ValueError):
                continue
            shown = marked(verify(text.replace(sentence, planted), sources, STYLE))
            outcome = _outcome(kind, sentence, planted, shown)
            outcomes[kind][outcome] += 1
            if show and outcome == "MISSED":
                print(f"{kind}: {sentence}\n  {planted}")
    print(f"The composer's paragraphs that pass whole and unmarked: {passed} of {len(requests)}")
    for kind, counts in {**outcomes, "all": sum(outcomes.values(), Counter[str]())}.items():
        print(f"  {kind:28}{counts.total():5} {dict(counts.most_common())}")


def patents(requests: list[ParagraphRequest], paragraphs: list[str], show: bool) -> None:
    """An attorney's sentences are sound, but say much that the inputs do not."""
    counts: Counter[str] = Counter()
    for request, paragraph in zip(requests, paragraphs, strict=True):
        verdict = verify(paragraph, Sources(request), STYLE, elaborate=True)
        counts["sentences"] += len(verdict.sentences) + len(verdict.faults)
        counts["called broken or a loop"] += sum(
            map([Fault.BROKEN, Fault.LOOP].count, verdict.faults)
        )
        counts["kept"] += len(verdict.sentences)
        counts["kept unmarked"] += sum(not checked.added for checked in verdict.sentences)
        counts["numerals shown"] += sum(len(each.sentence.numerals) for each in verdict.sentences)
        changed = [repair for repair in verdict.repairs if re.search(r"^Numbered.*, not ", repair)]
        counts["numerals changed"] += len(changed)
        for line in [*changed, *(c.sentence.text for c in verdict.sentences if not c.added)] * show:
            print(f"patent: {line}")
    print(f"Patents' own paragraphs: {dict(counts)}")


def model_output(requests: list[ParagraphRequest], outputs: Path, show: bool) -> None:
    counts: Counter[tuple[str, str]] = Counter()
    for output in map(json.loads, outputs.read_text(encoding="utf-8").splitlines()):
        verdict = verify(output["text"], Sources(requests[output["case"]]), STYLE)
        outcome = "dropped" if not verdict.passed else "cut" if verdict.faults else "passed"
        counts["right" if output["right"] else "faulty", outcome] += 1
        if show and verdict.passed:
            print(f"model, case {output['case']}: {marked(verdict)}")
    print(f"A model's output: {sorted(counts.items())}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--outputs", type=Path)
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    cases = list(map(json.loads, options.cases.read_text(encoding="utf-8").splitlines()))
    requests = TypeAdapter(list[ParagraphRequest]).validate_python([c["request"] for c in cases])
    if options.outputs:
        model_output(requests, options.outputs, options.show)
        return
    chosen = slice(options.first, None)
    composed_and_planted(requests[chosen], options.show)
    patents(requests[chosen], [case["target"] for case in cases[chosen]], options.show)


if __name__ == "__main__":
    main()
