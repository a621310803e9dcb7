"""A published patent, held as a JSON record, as the paragraphs of a draft."""

from collections.abc import Mapping
from typing import Any

from wherein.draft.paragraphs import Paragraph


def record_paragraphs(record: Mapping[str, Any]) -> list[Paragraph]:
    """Title, description, claims and abstract; each line of the record becomes a paragraph."""
    texts = [record.get("title")]
    for section in record.get("sections", ()):
        texts += [section["heading"], *section["paragraphs"]]
    texts += ["CLAIMS", *record["claims"]]
    if record.get("abstract"):
        texts += ["ABSTRACT", record["abstract"]]
    return [Paragraph(line) for text in texts if text for line in text.split("\n") if line.strip()]
