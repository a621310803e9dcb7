"""Signs that a number is a measurement, a count or a citation, and so no reference numeral."""

import re

from wherein.draft.lexicon import word_set

# Words whose number picks out something other than a drawn part.
_LABELS = word_set(
    """claim fig figure table tab example ex comparative embodiment aspect clause equation eq
    eqn formula expression scheme paragraph para chapter appendix annex page pp vol no nos ser
    pat patent application publication pub ref reference al version ver rev release edition
    issue experiment trial cohort day week month year hour minute age ph phase grade type class
    tier january february march april june july august september october november december jan
    feb mar apr jun jul aug sep sept oct nov dec usc cfr mpep rule ieee iso iec astm ansi rfc
    din jis ts tr seq id residue nucleotide acid exon intron codon chromosome compound lane
    polysorbate tween peg poloxamer nylon theorem lemma definition option case scenario factor
    total sum number numeral value ratio size weight count score percent power order rank col
    following windows us wo ep jp de gb cn kr pct sub sup times item mode generation level
    degree bit sample""",
)
# Labels that also name drawn parts, when the words around them say so: "a work table 12".
_ALSO_PARTS = word_set(
    """table tab page application reference case value option item mode level weight rule id
    number score count embodiment example compound lane tier type class phase order size power
    scheme version aspect factor sum peg ratio expression figure paragraph scenario bit sample""",
)
_UNITS = (
    r"[kKMGTmμµunpcd]?(?:m|Hz|hz|V|W|Pa|g|[lL]|s|sec|mol|M|J|eV|Gy|Ω|bps)[23²³]?|[mμµunk][AFH]"
    r"|[KMGTk][Bb]|[kK]?Da|kD|dB\w?|[cC][cP]|cps|ppm|ppb|psi\w?|rpm|RPM|wt|vol|mM|nt|bp|aa|IU|ft|lbs?|oz|hrs?|h"
    r"|mins?|K|mmHg|MHZ|KHZ|[Tt]orr|atm|fps|dpi|mph|deg|x|X|pH"
)
_UNIT_WORDS = (
    r"(?:milli|micro|nano|centi|kilo|mega|giga|pico)?-?"
    r"(?:met(?:er|re)|second|gram|lit(?:er|re)|volt|watt|amp|ampere|hertz|ohm|byte|bit|joule|mole)s?"
    r"|percent|per\s?cent|degrees?|microns?|inch(?:es)?|feet|foot|mils?|miles?|pounds?|ounces?"
    r"|minutes?|hours?|days?|weeks?|months?|years?|times|fold|million|billion|thousand|gauge"
    r"|french|mesh|rayls?|wavelengths?|pixels|carbons?|amino|nucleotides|parts\s+by"
    r"|weight|mass\s*%|equivalents?|or\s+(?:more|less|fewer|greater|higher|lower)|et\s+al"
)
_QUANTITY = re.compile(
    rf"""\s*(?:[%°℃×±*^=÷]|\.(?:degree|times|mu)\b)|[.,:/]\d|\s*[x+]\s*\d
    |\s+(?:{_UNITS})(?![\w-])|[\s-]+(?i:{_UNIT_WORDS})\b|\s+in\.|\s+[CF]\.|-[a-z]{{3}}|\s+\(\d{{4}}\)""",
    re.VERBOSE,
)
_UNIT_SUFFIX = re.compile(
    r"\d+(?:st|nd|rd|th|mm|cm|nm|um|ms|ns|ml|mg|kg|dB|Hz|mV|mA|kV|x|X)|[23]-?D|[345]G"
)
_YEAR = re.compile(r"19[3-9]\d|20[0-3]\d")


def is_label(head: str, determined: bool) -> bool:
    """Whether a number after this singular, lower-case word cites something: "Table 2"."""
    return head in _LABELS and not (determined and head in _ALSO_PARTS)


def may_be_label(head: str) -> bool:
    return head in _LABELS


def is_quantity(text: str, start: int, end: int) -> bool:
    """Whether the number at this place has a unit, or is part of a longer number or a sum."""
    return bool(_QUANTITY.match(text, end) or _UNIT_SUFFIX.fullmatch(text, start, end))


def may_be_year(numeral: str) -> bool:
    return bool(_YEAR.fullmatch(numeral))
