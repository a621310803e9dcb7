"""Dividing plain text into paragraphs."""

from wherein.draft.paragraphs import Paragraph


def text_paragraphs(text: str) -> list[Paragraph]:
    return [Paragraph(line) for line in text.splitlines()]
