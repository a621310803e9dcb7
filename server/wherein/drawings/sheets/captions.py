"""Figure labels, and the sheet's header, which is no part of any figure."""

import re
from dataclasses import dataclass, replace
from statistics import median

from wherein.drawings.labels import (
    FIGURE_NUMBER,
    FIGURE_WORD,
    figure_label,
    plain_marks,
)
from wherein.drawings.model import Box
from wherein.drawings.sheets.shapes import Text

_HEADER = re.compile(
    r"u\.? ?s\.? ?patent|patent ?application|application ?publication|sheet ?\d+ ?of ?\d+"
    r"|\b(?:us|wo|ep) ?\d[\d,/ ]{5,}|pct/|replacement sheet|docket|^\d{1,3} ?/ ?\d{1,3}$"
    r"|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w{0,6}\.? ?\d\d?, ?\d{4}",
    re.IGNORECASE,
)
_HEADER_BAND = 0.12  # of the sheet, at whichever edge is the top
_WORD_ALONE = re.compile(FIGURE_WORD)
_NUMBER_ALONE = re.compile(rf"{FIGURE_NUMBER}\.?")
_LABEL_ALONE = re.compile(
    rf"{FIGURE_WORD}{FIGURE_NUMBER}[.:]?(?: ?[(\[-]? ?(?i:prior|related|cont).*)?"
)
_LEADS_ELSEWHERE = re.compile(r"\(?(?:(?:go )?to|from|see|continued \w+)\b", re.IGNORECASE)
_PRIOR_ART = re.compile(r"[(\[-]* ?(?:prior|related) ?art ?[)\]-]*", re.IGNORECASE)


@dataclass(frozen=True)
class Caption:
    number: str
    box: Box


def is_header(text: str) -> bool:
    return _HEADER.search(text) is not None


def is_label(text: Text) -> bool:
    return _LABEL_ALONE.fullmatch(plain_marks(text.text)) is not None


def is_prose(texts: list[Text]) -> bool:
    """A page of the specification, in a file that holds the whole application."""
    long_lines = sum(text.text.count(" ") > 6 for text in texts)
    return long_lines > max(8, len(texts) / 3) and not any(is_label(text) for text in texts)


def split_captions(texts: list[Text], frame: Box) -> tuple[list[Caption], list[Text]]:
    """The sheet's figure labels, and the lettering that belongs to the figures."""
    texts = _with_labels_joined([text for text in texts if not _in_header(text, frame)])
    labels = [text for text in texts if figure_label(text.text)]
    own = [label for label in labels if not _is_reference(label, texts)]
    # "FIG. 2 is a side view" is a label only where the sheet has no plainer one.
    own = [label for label in own if is_label(label)] or own
    largest = max((label.size for label in own), default=0)
    captions = [
        Caption(figure_label(label.text) or "", label.box)
        for label in own
        if label.size > 0.65 * largest or _stands_out(label, texts)
    ]
    gone = set(own)
    return captions, [t for t in texts if t not in gone and not _PRIOR_ART.fullmatch(t.text)]


def _stands_out(label: Text, texts: list[Text]) -> bool:
    """A small label in the same lettering as its neighbours points to another figure."""
    others = (text for text in texts if not figure_label(text.text) and len(text.text) > 1)
    nearest = sorted(others, key=lambda text: text.box.gap(label.box))[:5]
    return bool(nearest) and label.size > 1.12 * median(text.size for text in nearest)


def _in_header(text: Text, frame: Box) -> bool:
    x, y = text.box.center
    across, down = (x - frame.left) / frame.width, (y - frame.top) / frame.height
    return min(across, 1 - across, down, 1 - down) < _HEADER_BAND and is_header(text.text)


def _with_labels_joined(texts: list[Text]) -> list[Text]:
    """ "FIG." and its number may be set apart."""
    texts = list(texts)
    for word in [text for text in texts if _WORD_ALONE.fullmatch(text.text)]:
        beside = [
            text
            for text in texts
            if _NUMBER_ALONE.fullmatch(text.text)
            and text.box.left > word.box.center[0]
            and word.box.top < text.box.center[1] < word.box.bottom
            and text.box.gap(word.box) < 2 * word.size
        ]
        if beside:
            number = min(beside, key=lambda text: text.box.left)
            label = replace(word, text=f"FIG. {number.text}", box=word.box.union(number.box))
            texts = [text for text in texts if text not in (word, number)] + [label]
    return texts


def _is_reference(label: Text, texts: list[Text]) -> bool:
    """Whether the label ends words such as "TO" on the line above."""
    return any(
        _LEADS_ELSEWHERE.match(text.text)
        and text.box.center[1] < label.box.top
        and text.box.gap(label.box) < 0.8 * min(label.size, text.size)
        for text in texts
    )
