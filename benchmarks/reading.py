"""How well and how quickly drafts are read.

    python benchmarks/reading.py DATA [--only claims|xml|speed] [--show]

DATA holds `patents/*.jsonl.gz` and `uspto-xml/*.xml`.

claims  Every record is written out as a text file and read back. A claim is right if it has the
        record's number and the parents that a separate, naive pattern gives. Each disagreement
        counts against the reader, whichever is at fault, so the figure is a lower bound.
xml     The USPTO's own tags are the truth: <claim-ref> for parents, and <b> for numerals.
speed   Processor time for a first reading and for reading again after an edit.
"""

import argparse
import gzip
import json
import re
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lxml import etree

from wherein.draft.model import Draft
from wherein.draft.numerals import base_numeral
from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft
from wherein.formats.load import draft_from_bytes, load_draft
from wherein.formats.records import record_paragraphs

Record = dict[str, Any]

_NUMBER = re.compile(r"(\d+)(?:\W{1,3}(\d+)\W*(?:cancel|$))?", re.IGNORECASE)
_NAIVE_LIST = re.compile(r"\bclaims? ?(\d+(?:(?:,? (?:or|and|to|through) |, |[-–]+)\d+)*)")


def records(data: Path, pattern: str = "*") -> Iterator[Record]:
    for path in sorted(data.glob(f"patents/{pattern}.jsonl.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            yield from map(json.loads, lines)


def naive_claims(record: Record) -> Iterator[tuple[int, set[int], str]]:
    """Each claim's number and parents, taken from its own string in the record."""
    earlier: set[int] = set()
    for text in record["claims"]:
        number = _NUMBER.match(text)
        assert number
        parents = (
            set(earlier) if re.search(r"(preceding|previous|foregoing) claim", text) else set()
        )
        for listed in _NAIVE_LIST.findall(text.lower()):
            for first, last in re.findall(r"(\d+)(?:(?:[-–]+| to | through )(\d+))?", listed):
                parents.update(range(int(first), int(last or first) + 1))
        for own in range(int(number[1]), int(number[2] or number[1]) + 1):
            yield own, parents, text
            if not number[2] and "(cancel" not in text[:20].lower():
                earlier.add(own)


def measure_claims(data: Path, pattern: str, show: bool) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for record in records(data, pattern):
        text = "\n".join(paragraph.text for paragraph in record_paragraphs(record))
        draft = draft_from_bytes(text.encode(), record["id"])
        unread = list(draft.claims)
        counts["records"] += 1
        for number, parents, words in naive_claims(record):
            claim = next((claim for claim in unread if claim.number == number), None)
            counts["claims"] += 1
            if claim:
                unread.remove(claim)
                counts["right number"] += 1
            if claim and set(claim.parents) == parents:
                counts["right"] += 1
            elif show:
                place = max(words.find("claim") - 40, 0)
                print(
                    record["id"], number, claim and claim.parents, repr(words[place : place + 90])
                )
        counts["extra claims"] += len(unread)
        for claim in unread if show else ():
            print(record["id"], claim.number, "is extra:", repr(claim.text[:90]))
    share = counts["right"] / (counts["claims"] + counts["extra claims"])
    return {**counts, "percent right": round(100 * share, 2)}


def measure_xml(data: Path, show: bool) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for path in sorted(data.glob("uspto-xml/*.xml")):
        root = etree.parse(path, etree.XMLParser(resolve_entities=False)).getroot()
        draft = load_draft(path)
        for element in root.iter("claim"):
            number = _NUMBER.match(element.xpath("string()").strip())
            claim = draft.claim(int(number[1])) if number else None
            tagged = {int(n) for ref in element.iter("claim-ref") for n in _last_number(ref.text)}
            counts["claims"] += 1
            counts["right parents"] += bool(claim and set(claim.parents) == tagged)
        bold, found = _bold_numerals(root), _whole_numerals(draft)
        counts["bold numerals"] += len(bold)
        counts["numerals found"] += len(found)
        counts["found and bold"] += len(bold & found)
        if show:
            print(path.name, "missed:", sorted(bold - found), "not bold:", sorted(found - bold))
    return dict(counts)


def _last_number(text: str | None) -> list[str]:
    return re.findall(r"\d+", text or "")[-1:]


def _bold_numerals(root: etree._Element) -> set[str]:
    """Bold numbers that stand alone, and so are neither suffixes nor parts of a figure's name."""
    numerals = set()
    for bold in root.iterfind("description//b"):
        parent, before = bold.getparent(), bold.getprevious()
        lead = (parent.text if before is None else before.tail) if parent is not None else ""
        if re.fullmatch(r"\d+", bold.text or "") and (lead or "").endswith((" ", "(")):
            numerals.add(bold.text or "")
    return numerals


def _whole_numerals(draft: Draft) -> set[str]:
    return {base_numeral(c.numeral) for c in draft.components if c.numeral[0].isdigit()}


def measure_speed(data: Path) -> dict[str, float]:
    mixed = list(records(data, "dev-mixed"))
    small = next(record for record in mixed if len(record["claims"]) == 17)
    texts = (text for r in mixed for section in r["sections"] for text in section["paragraphs"])
    long, words = ["DETAILED DESCRIPTION"], 0
    while words < 200_000:
        long.append(next(texts))
        words += len(long[-1].split())
    long += ["CLAIMS", "1. A hinge comprising a pin."]
    long += [f"{n}. The hinge of claim {n - 1}, wherein the pin is long." for n in range(2, 301)]
    drafts = {
        "17 claims": record_paragraphs({"claims": small["claims"]}),
        "200,000 words and 300 claims": [Paragraph(text) for text in long],
    }
    read_draft([Paragraph("The word list 12 loads once.")])
    times = {}
    for name, paragraphs in drafts.items():
        times[f"{name}, first reading (ms)"] = _milliseconds(paragraphs)
        times[f"{name}, after editing a claim (ms)"] = _after_edits(paragraphs, -1)
    numbered = read_draft(paragraphs).component_mentions[0].numeral_span.paragraph
    times[f"{name}, after editing the description (ms)"] = _after_edits(paragraphs, numbered)
    return times


def _after_edits(paragraphs: list[Paragraph], index: int) -> float:
    edited, times = list(paragraphs), []
    for _ in range(21):
        edited[index] = Paragraph(edited[index].text + "x")
        times.append(_milliseconds(edited))
    return statistics.median(times)


def _milliseconds(paragraphs: list[Paragraph]) -> float:
    start = time.process_time()
    read_draft(paragraphs)
    return round(1000 * (time.process_time() - start), 2)


def main() -> None:
    parser = argparse.ArgumentParser(description="How well and how quickly drafts are read.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=["claims", "xml", "speed"])
    parser.add_argument("--records", default="*", help='which files, such as "dev-*"')
    parser.add_argument("--show", action="store_true", help="print every disagreement")
    options = parser.parse_args()
    if options.only in (None, "speed"):
        print(json.dumps(measure_speed(options.data), indent=2))
    if options.only in (None, "xml"):
        print(json.dumps(measure_xml(options.data, options.show), indent=2))
    if options.only in (None, "claims"):
        print(json.dumps(measure_claims(options.data, options.records, options.show), indent=2))


if __name__ == "__main__":
    main()
