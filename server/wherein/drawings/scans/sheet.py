"""A picture of a sheet in, shapes out."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from wherein.drawings.labels import is_numeral, numerals_in
from wherein.drawings.model import Box
from wherein.drawings.scans.cleaning import cleaned
from wherein.drawings.scans.habits import as_is_usual
from wherein.drawings.scans.ink import Ink
from wherein.drawings.scans.lettering import detect, overlooked
from wherein.drawings.scans.lines import Read, read_cuttings
from wherein.drawings.scans.lookalikes import without_lookalikes
from wherein.drawings.scans.orientation import find_turn, turned, without_header
from wherein.drawings.scans.tracing import is_underlined, trace_boxes, trace_leads
from wherein.drawings.sheets.shapes import Mask, Sheet, Text, grown

_CAPITALS = 0.72  # of a font's size


def scan(picture: Image.Image, known: frozenset[str]) -> Sheet:
    gray = without_header(cleaned(np.asarray(picture.convert("L"))))
    turn, letter_height = find_turn(gray)
    ink = Ink(turned(gray, turn))
    reads = read_cuttings(detect(ink, letter_height), ink, known)
    sure = [read for read in reads if is_numeral(read.text) and read.spelling.confidence > 0.9]
    taken = {mark for read in reads for mark in read.cutting.marks}
    more = overlooked(ink, taken, [read.cutting.box.height for read in sure if len(read.text) > 1])
    reads = as_is_usual(without_lookalikes(reads + read_cuttings(more, ink, known)), known)

    height, width = ink.gray.shape
    texts = [_as_text(read, ink) for read in reads]
    sheet = Sheet(Box(0, 0, width, height), texts, ink=ink.mask, turn=turn)
    strokes = _without_lettering(ink, reads)
    sheet.outlines = trace_boxes(strokes, sheet.text_size)
    sheet.lines = trace_leads(strokes, [text for text in texts if numerals_in(text.text)])
    sheet.notes = [
        f"A numeral that may be {read.spelling.instead_of} was read as {read.text}, "
        "which the draft uses."
        for read in reads
        if read.spelling.instead_of
    ]
    return sheet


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
