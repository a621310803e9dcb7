"""Recognising a heading, and the section that it opens."""

import re
from difflib import get_close_matches
from functools import lru_cache

from wherein.draft.lexicon import is_known, word_set
from wherein.draft.lines import line_ranges, text_start
from wherein.draft.model import SectionKind
from wherein.draft.paragraphs import Paragraph, plain

LONGEST_HEADING = 16  # words

LEAD_IN = re.compile(
    r"""(?:(?:having|now)\b[^:.]{0,120}?,?\s+|(?:therefore|accordingly),?\s+)?
    (?:what\s+(?:is|(?:I|we)(?:\s*/\s*we)?)\s+claim(?:ed)?
        (?:\s+(?:as\s+new|and\s+desired?|herein)[^:.]{0,90}?)?(?:\s+(?:is|are))?
    |(?:I|we|I\s*/\s*we|I\s*\(we\)|(?:the\s+)?(?:applicant|inventor)s?)(?:\s+hereby)?\s+claims?
    |(?:the\s+(?:invention|following)|that\s+which\s+is|it)\s+(?:is\s+)?claimed(?:\s+is)?
    |the\s+embodiments\s+of\s+the\s+invention\s+in\s+which\s+an\s+exclusive[^:.]{0,90}?
    |claimed\s+(?:is|are)|claims?(?=\s*:))
    (?:\s+(?:as\s+follows|the\s+following))?\s*(?::\s*|[.;,]?$)""",
    re.IGNORECASE | re.VERBOSE,
)
_ENUMERATOR = re.compile(r"(?:\(?(?:\d{1,2}(?:\.\d{1,2})*|[IVX]{1,4}|[A-Za-z])[.)]+|\d{1,2} )\s*")
_RUN_IN = re.compile(r"(?:title(?: of (?:the )?invention)?|abstract)\s*[:—–]\s*(?=\S)", re.I)
_FILLERS = word_set("the a an this present s")
_KEY_WORDS = "abstract background description detailed drawings invention summary".split()
_SUBJECT = r"(?: of (?:\w+ )?(?:inventions?|disclosure|application|technology|embodiments?))?"
_DRAWINGS = r"(?:drawings?|figures?|views?|figs)"
_KINDS = tuple(
    (kind, re.compile(pattern))
    for kind, pattern in (
        (SectionKind.TITLE, rf"(?:invention )?title{_SUBJECT}"),
        (SectionKind.ABSTRACT, rf"abstract{_SUBJECT}"),
        (
            SectionKind.CLAIMS,
            r"(?:(?:patent|amended|draft|proposed|pending|in|amendments? to|"
            r"(?:complete )?(?:listing|list|set|statement) of) )?claims?(?: listing| set)?"
            r"(?: what is claimed is| we claim| i claim)?",
        ),
        (
            SectionKind.RELATED_APPLICATIONS,
            r"cross references?(?: to .*)?|(?:references? to )?(?:related|prior|co ?pending) "
            r"(?:\w+ ){0,3}(?:applications?|cases?)(?: .*)?"
            r"|priority(?: claims?| data| information)?"
            r"|claims? (?:of|to|for) (?:priority|benefit).*",
        ),
        (SectionKind.DETAILED_DESCRIPTION, r"(?:detail|detailed|specific) descriptions?(?: .*)?"),
        (
            SectionKind.BRIEF_DESCRIPTION,
            rf"(?:(?:brief|short|concise) )?(?:descriptions?|summary|list|explanation) of "
            rf"(?:\w+ ){{0,4}}{_DRAWINGS}"
            rf"|(?:in |brief )?{_DRAWINGS}(?: figures| descriptions?| legends)?",
        ),
        (
            SectionKind.SUMMARY,
            rf"(?:(?:brief|general|\w+ and) )?summary(?: and \w+)?{_SUBJECT}(?: and \w+)?"
            r"|summary of .*(?:invention|disclosure|embodiments?)"
            r"|(?:brief description|disclosure|overview|object\w*|statements?)(?: and \w+)?"
            r" of invention"
            r"|brief description(?: of disclosure)?",
        ),
        (SectionKind.FIELD, rf"(?:technical |technological )?field(?: of use| of art)?{_SUBJECT}"),
        (
            SectionKind.BACKGROUND,
            rf"(?:technical |field and )?background(?: art| information| to invention)?{_SUBJECT}"
            r"(?: and .*)?|(?:(?:brief )?(?:description|discussion|background) of )?"
            r"(?:prior|related|relevant|background|state of) (?:arts?|technology)(?: statement)?"
            r"|field of invention and .*",
        ),
        (
            SectionKind.DETAILED_DESCRIPTION,
            r"(?:written )?description(?: of (?:\w+ ){0,4}(?:embodiments?|invention|examples|"
            r"implementations?)(?: of .*)?)?|(?:best )?modes? (?:for|of) .*invention"
            r"|best modes?|(?:preferred )?embodiments? of invention"
            r"|(?:particular|technical) description(?: of .*)?|description and operation",
        ),
        (
            SectionKind.OTHER,
            r"statement (?:regarding|of|as to) .*(?:sponsored|government|federal|prior disclos).*"
            r"|(?:government|federal\w*) (?:\w+ )?(?:rights|funding|support|interest|research).*"
            r"|(?:reference to |incorporation .*)?sequence listing.*|.*joint research agreement"
            r"|copyright notice|origin of invention|remarks(?: arguments)?",
        ),
    )
)
_SMALL_WORDS = word_set("a an and as at by for from in of on or the to with")


@lru_cache(maxsize=16_384)
def heading_kind(text: str) -> SectionKind | None:
    """The section that a paragraph opens, judged by its first line alone."""
    lines = line_ranges(text[:400])
    if not lines:
        return None
    line = plain(text[lines[0][0] : lines[0][1]])
    line = line[text_start(line) :].strip("#*_= ")
    if LEAD_IN.match(line):
        return SectionKind.CLAIMS
    if run_in := _RUN_IN.match(line):
        line = run_in[0]
    if len(line.split()) > LONGEST_HEADING or _is_sentence(line):
        return None
    if re.fullmatch(r"(?:\w ){4,}\w", line):  # C L A I M S
        line = line.replace(" ", "")
    if enumerator := _ENUMERATOR.match(line):
        line = line[enumerator.end() :]
    words = re.findall(r"[^\W_]+", line.lower())
    spelt = " ".join(_respelt(word) for word in words if word not in _FILLERS)
    return next((kind for kind, pattern in _KINDS if pattern.fullmatch(spelt)), None)


@lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    """A slip such as "DISCRIPTION" should not hide a whole section."""
    near = get_close_matches(word, _KEY_WORDS, n=1, cutoff=0.85) if 5 < len(word) < 14 else []
    return near[0] if near and near[0] != word and not is_known(word) else word


def run_in_start(text: str) -> int | None:
    """Where the words begin in a paragraph that holds its heading too, as "Title: Hinge" does."""
    start = text_start(text)
    cleaned = plain(text)
    lines = line_ranges(text)
    found = _RUN_IN.match(cleaned, start) or LEAD_IN.match(cleaned, start)
    if found and cleaned[found.end() :].strip():
        return found.end()
    return lines[1][0] if len(lines) > 1 and heading_kind(text) else None


def looks_like_heading(paragraph: Paragraph) -> bool:
    """True for any heading, including one within a section such as "Example 2"."""
    line = plain(paragraph.text)[text_start(paragraph.text) :].strip()
    words = line.split(maxsplit=2 * LONGEST_HEADING)
    if not words or paragraph.in_table or len(words) > 2 * LONGEST_HEADING:
        return False
    if heading_kind(paragraph.text) and run_in_start(paragraph.text) is None:
        return True
    if line.endswith((".", ",", ";")) or not any(map(str.isalpha, line)):
        return False
    styled = paragraph.style.lower().startswith(("heading", "title"))
    return styled or all(not word[0].islower() or word in _SMALL_WORDS for word in words)


def _is_sentence(line: str) -> bool:
    if re.search(r"\b(?:is|are|will|follows?|shows?|may|was|now|has|have)\b", line):
        return True
    if line.startswith(("a ", "an ", "the ", "The detailed ", "The description ", "This ")):
        return True
    return line.endswith((",", ";")) or (line[:1].islower() and line.endswith("."))
