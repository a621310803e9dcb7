"""Patents to train on, one at a time, from USPTO bulk files, JSON lines or a firm's own drafts."""

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

from models.corpus import Record, read_records
from wherein.draft.model import Draft
from wherein.draft.reading import read_draft
from wherein.errors import BadInput
from wherein.formats.load import draft_from_bytes, load_draft
from wherein.formats.records import record_paragraphs

SUFFIXES = (".xml", ".zip", ".jsonl", ".jsonl.gz", ".docx")


@dataclass(frozen=True)
class Patent:
    id: str
    group: str  # shared by near-duplicates, which must not straddle training and evaluation
    read: Callable[[], Draft]  # not called for a patent that an earlier run dealt with


def files_in(sources: Iterable[Path]) -> list[Path]:
    files = []
    for source in sources:
        found = sorted(source.rglob("*")) if source.is_dir() else [source]
        usable = [f for f in found if f.is_file() and f.name.lower().endswith(SUFFIXES)]
        if not usable:
            raise BadInput(f"{source}: no file here ends in {', '.join(SUFFIXES)}")
        files += usable
    return files


def patents_in(file: Path) -> Iterator[Patent]:
    name = file.name.lower()
    if name.endswith(".docx"):
        yield Patent(str(file), file.stem, partial(load_draft, file))
    elif name.endswith(".xml"):
        with file.open("rb") as stream:
            yield from _concatenated(stream, file.name)
    elif name.endswith(".zip"):
        yield from _zipped(file)
    else:
        for record in read_records([file]):
            yield Patent(record["id"], str(record.get("group", record["id"])), partial(_of, record))


def _of(record: Record) -> Draft:
    return read_draft(record_paragraphs(record))


def _zipped(file: Path) -> Iterator[Patent]:
    try:
        with ZipFile(file) as archive:
            for name in archive.namelist():
                if name.lower().endswith(".xml"):
                    with archive.open(name) as stream:
                        yield from _concatenated(stream, name)
    except BadZipFile:
        print(f"Left out the rest of {file}: the archive is damaged", file=sys.stderr)


def _concatenated(stream: IO[bytes], name: str) -> Iterator[Patent]:
    for number, document in enumerate(_documents(stream), 1):
        place = f"{name}#{number}"
        yield Patent(place, place, partial(draft_from_bytes, document, place))


def _documents(stream: IO[bytes]) -> Iterator[bytes]:
    """A weekly file is thousands of whole XML documents, one after another."""
    lines: list[bytes] = []
    for line in stream:
        if line.startswith(b"<?xml ") and lines:
            yield b"".join(lines)
            lines = []
        lines.append(line)
    if lines:
        yield b"".join(lines)
