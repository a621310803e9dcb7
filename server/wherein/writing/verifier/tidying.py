"""The repairs that need no understanding: markup, claim language and slips of the pen."""

import re
from collections.abc import Callable

from wherein.draft.paragraphs import plain
from wherein.writing.composer.english import indefinite_article
from wherein.writing.style import HouseStyle
from wherein.writing.verifier.statement import CLAIM_REFERENCE, HEDGE

_WRAPPING = re.compile(
    r"(?ms)<think>.*?(?:</think>|\Z)|^[^\n]{0,120}:[ \t]*\n\n|\*\*|`|^#[^\n]*"
    r"|^\s*(?:\[\d{4,5}\]|(?i:(?:\w+ )?paragraph|answer):)"
)
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z(\"“])")
_ABBREVIATED = re.compile(r"(?i)\b(?:figs?|e\.g|i\.e|nos?|approx|vs|U\.S|wt)\.$")
_PREAMBLE = re.compile(rf"\b[Tt]he [^,.;]{{1,80}}?(?i:{CLAIM_REFERENCE.pattern[4:]}),? wherein ")
_PLAIN_WORDS = {
    "said": "the",
    "wherein": "where",
    "whereby": "such that",
    "comprise": "include",
    "comprises": "includes",
    "comprising": "including",
}
_LEGALESE = re.compile(
    r"(?i)(?:(?<=\beach )|(?<=\bthe )|(?<=\bone )|(?<=\ba ))said "
    r"|\b(?:said(?! to\b)|wherein|whereby|compris(?:es?|ing))\b"
)


def sentences_of(text: str) -> list[str]:
    lines = _WRAPPING.sub("", text.replace("\r", "")).strip().split("\n")
    sentences: list[str] = []
    for line in filter(None, (" ".join(plain(line).split()) for line in lines)):
        line = line[1:-1] if line[0] in '"“' and line[-1] in '"”' else line
        for order, piece in enumerate(_SENTENCE_END.split(line)):
            if order and _ABBREVIATED.search(sentences[-1][-10:]):
                sentences[-1] += f" {piece}"
            else:
                sentences.append(piece)
    return sentences


def tidied(sentence: str, style: HouseStyle, note: Callable[[str], None]) -> str:
    text = _PREAMBLE.sub("", sentence)
    text = CLAIM_REFERENCE.sub(lambda found: " " * found[0].endswith(" "), text)
    text = _LEGALESE.sub(lambda found: _PLAIN_WORDS.get(found[0].lower(), ""), text)
    if text != sentence:
        note("Took out claim language.")
    text = re.sub(r"(?i)\b(fig)(?:ure)?(s?)\.? ?(?=\d)", lambda f: f"FIG{f[2].upper()}. ", text)
    text = re.sub(f"(?i){HEDGE}", lambda found: _in_style(found[0], style), text)
    text = re.sub(
        r"\b([Aa])n?(?= ([a-z]{2}[\w-]*))(?<!^.)|^(A)n?(?= ([a-z][\w-]*))", _article, text
    )
    text = re.sub(r"(?i)\b(the|an?) \1\b| (?=[,.;](?: |$))", r"\1", text)
    return text[:1].upper() + text[1:] if not text[1:2].isupper() else text


def _in_style(hedge: str, style: HouseStyle) -> str:
    if hedge.lower() == "for example":
        return hedge
    return re.sub(r"(?:embodiment|example)(?=s?$)", style.noun, hedge)


def _article(found: re.Match[str]) -> str:
    if found[1] == "A":  # in mid-sentence it is a label: "axis A extends"
        return found[0]
    article = indefinite_article(found[2] or found[4])
    return article.capitalize() if found[3] else article
