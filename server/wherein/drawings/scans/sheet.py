"""A picture of a sheet in, shapes out."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from wherein.drawings.labels import figure_label, is_numeral, numerals_in
from wherein.drawings.model import Box
from wherein.drawings.scans.cleaning import cleaned
from wherein.drawings.scans.habits import as_is_usual
from wherein.drawings.scans.ink import Ink
from wherein.drawings.scans.lettering import Cutting, detect, overlooked
from wherein.drawings.scans.lines import Read, read_cuttings
from wherein.drawings.scans.lookalikes import without_lookalikes
from wherein.drawings.scans.orientation import find_turn, turned, without_header
from wherein.drawings.scans.tracing import is_underlined, trace_boxes, trace_leads
from wherein.drawings.sheets.shapes import Mask, Sheet, Text, grown

_CAPITALS = 0.72  # of a font's size
_MAX_CUTTINGS = 400
_PROSE_LINES = 20


def scan(picture: Image.Image, known: frozenset[str]) -> Sheet:
    gray = without_header(cleaned(np.asarray(picture.convert("L"))))
    turn, letter_height = find_turn(gray)
    ink = Ink(turned(gray, turn))
    height, width = ink.gray.shape
    sheet = Sheet(Box(0, 0, width, height), ink=ink.mask, turn=turn)
    cuttings = detect(ink, letter_height)
    if len(cuttings) > _MAX_CUTTINGS:
        sheet.notes.append("The sheet is too crowded to be read in full. Check it for numerals.")
    reads = _read_unless_prose(cuttings[:_MAX_CUTTINGS], ink, known)
    sure = [read for read in reads if is_numeral(read.text) and read.spelling.confidence > 0.9]
    taken = {mark for read in reads for mark in read.cutting.marks}
    more = overlooked(ink, taken, [read.cutting.box.height for read in sure if len(read.text) > 1])
    reads = as_is_usual(without_lookalikes(reads + read_cuttings(more, ink, known)), known)

    sheet.texts = texts = [_as_text(read, ink) for read in reads]
    strokes = _without_lettering(ink, reads)
    sheet.outlines = trace_boxes(strokes, sheet.text_size)
    sheet.lines = trace_leads(strokes, [text for text in texts if numerals_in(text.text)])
    sheet.notes += [
        f"A numeral that may be {read.spelling.instead_of} was read as {read.text}, "
        "which the draft uses."
        for read in reads
        if read.spelling.instead_of
    ]
    return sheet


def _read_unless_prose(cuttings: list[Cutting], ink: Ink, known: frozenset[str]) -> list[Read]:
    """A page of the specification is slow to read, and has many long lines but no label."""
    long = [cutting for cutting in cuttings if cutting.box.width > 15 * cutting.box.height]
    reads = read_cuttings([cutting for cutting in cuttings if cutting not in long], ink, known)
    if len(long) > _PROSE_LINES and not any(figure_label(read.text) for read in reads):
        return []
    return reads + read_cuttings(long, ink, known)


def _as_text(read: Read, ink: Ink) -> Text:
    box = read.cutting.box
    size = (box.width if read.cutting.sideways else box.height) / _CAPITALS
    underlined = is_underlined(box, ink)
    return Text(read.text, box, size, underlined=underlined, confidence=read.spelling.confidence)


def _without_lettering(ink: Ink, reads: Sequence[Read]) -> Mask:
    strokes = ink.mask.copy()
    for read in reads:
        window = ink.window(grown(read.cutting.box, 1))
        marks = [*read.cutting.marks, *(read.cutting.joined if is_numeral(read.text) else ())]
        strokes[window][np.isin(ink.indexes[window], [mark.index for mark in marks])] = 0
    return strokes
