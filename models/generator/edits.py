"""The composer's passages, each with the edit that a large model made to it.

`edits.jsonl` holds no patent: only a hash of each passage, and the words that were changed.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path
from random import Random

import typer

from models.corpus import Record, read_records
from models.generator.pair import request_of
from wherein.errors import BadInput
from wherein.writing.candidates.editing import Editing, in_passages
from wherein.writing.paragraph import ParagraphRequest, write_paragraph
from wherein.writing.style import HouseStyle
from wherein.writing.verifier.sources import Sources
from wherein.writing.verifier.verdict import verify
from wherein.writing.written import WrittenParagraph

EDITS = Path(__file__).with_name("edits.jsonl")
MOST_PAIRS = 6  # of one patent, whose claims repeat each other
MOST_PARTS = 6
LONGEST = 90  # words
UNCHANGED = 0.2  # the share kept of the passages that needed no edit, lest the model only copy

Change = tuple[int, int, str]  # a range of words, and what takes their place


@dataclass(frozen=True)
class Composed:
    """One passage of a paragraph that the composer wrote."""

    text: str
    paragraph: WrittenParagraph
    request: ParagraphRequest
    style: HouseStyle

    @property
    def key(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:12]

    def accepts(self, edited: str) -> bool:
        """Whether the attorney would be offered this edit."""
        text = self.paragraph.text.replace(self.text, edited)
        verdict = verify(text, Sources(self.request, self.paragraph.sentences), self.style)
        return verdict.passed and Editing(self.paragraph.sentences).is_kept_to(verdict)


def composed_passages(patent: Record) -> Iterator[Composed]:
    chooser = Random(patent["id"])
    for pair in chooser.sample(patent["pairs"], min(len(patent["pairs"]), MOST_PAIRS)):
        request = request_of(pair)
        request = replace(request, components=request.components[:MOST_PARTS])
        style = HouseStyle(
            noun="example" if chooser.random() < 0.2 else "embodiment",
            voice="plain" if chooser.random() < 0.15 else "may",
        )
        with suppress(BadInput):
            paragraph = write_paragraph(request, style)
            passages = in_passages(sentence.text for sentence in paragraph.sentences)
            for text in passages[:2]:
                if len(text.split()) <= LONGEST:
                    yield Composed(text, paragraph, request, style)


def changes(before: str, after: str) -> list[Change]:
    old, new = _words(before), _words(after)
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [(a, b, "".join(new[c:d])) for kind, a, b, c, d in steps if kind != "equal"]


def changed(text: str, made: Iterable[Change]) -> str:
    words = _words(text)
    for first, stop, replacement in sorted(made, reverse=True):
        words[first:stop] = [replacement]
    return "".join(words)


def _words(text: str) -> list[str]:
    return re.findall(r"\s*(?:\w+|\S)", text)


def edited_passages(patent: Record, edits: dict[str, list[Change]]) -> Iterator[tuple[str, str]]:
    """Only edits that the verifier accepts, since it would drop the model's imitation too."""
    for composed in composed_passages(patent) if edits else ():
        made = edits.get(composed.key)
        if made or (made is not None and Random(composed.key).random() < UNCHANGED):
            edited = changed(composed.text, made)
            if not made or composed.accepts(edited):
                yield composed.text, edited


def read_edits(file: Path) -> dict[str, list[Change]]:
    return {record["key"]: record["changes"] for record in read_records([file])}


app = typer.Typer(add_completion=False)


@app.command()
def sheet(patents: list[Path]) -> None:
    """Print each passage after its key and a tab, for someone to edit."""
    found = {c.key: c.text for patent in read_records(patents) for c in composed_passages(patent)}
    for key in sorted(found):
        typer.echo(f"{key}\t{found[key]}")


@app.command()
def keep(original: Path, edited: Path) -> None:
    """Print the changes between a sheet and its edited copy, as lines for edits.jsonl."""
    before, after = (
        dict(line.partition("\t")[::2] for line in file.read_text(encoding="utf-8").splitlines())
        for file in (original, edited)
    )
    for key in sorted(before.keys() & after.keys()):
        typer.echo(json.dumps({"key": key, "changes": changes(before[key], after[key].strip())}))


if __name__ == "__main__":
    app()
