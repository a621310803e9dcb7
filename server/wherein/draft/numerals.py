"""How reference numerals are spelt: 102, 102a, 102-1, 102(a), 102′, S102."""

import re
from functools import lru_cache

from wherein.draft.paragraphs import plain

LONGEST_RANGE = 30

_SPELLING = str.maketrans(
    {"′": "'", "’": "'", "‘": "'", "´": "'", "″": "''", "”": "''", '"': "''", "‴": "'''"}
    | dict.fromkeys("–—−", "-")
    | {" ": ""}
)
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉ₙ", "0123456789n")
_PARTS = re.compile(
    r"(?P<base>[A-Za-z]{0,3}\d{1,6})(?P<open>[-._(]?)(?P<suffix>[A-Za-z]|\d{1,3}|)(?P<close>\)?'*)"
)


def normal_numeral(numeral: str) -> str:
    """The numeral as it should be printed: straight primes, plain hyphens and no spaces."""
    return plain(numeral).translate(_SPELLING)


def numeral_key(numeral: str) -> str:
    """Equal for spellings of one numeral: 102a, 102A and 102(a); 102-1, 102(1) and 102₁."""
    numeral = re.sub(r"[₀-₉ₙ]+", r"-\g<0>", normal_numeral(numeral)).translate(_SUBSCRIPTS)
    parts = _PARTS.fullmatch(numeral)
    if not parts:
        return numeral.lower()
    hyphen = "-" if parts["suffix"].isdigit() else ""
    return f"{parts['base']}{hyphen}{parts['suffix']}{parts['close'].lstrip(')')}".lower()


@lru_cache(maxsize=16_384)
def base_numeral(numeral: str) -> str:
    """The numeral that an instance or a variant belongs to: 102 for 102a, 102-1 and 102′."""
    found = re.match(r"[A-Za-z]{0,3}[0-9]+", numeral)
    return found[0] if found else numeral


def numeral_order(numeral: str) -> tuple[str, int, int, str]:
    """A sort key that puts 20 before 102, 102 before 102a, and S10 after them all."""
    parts = re.fullmatch(r"(\D*)([0-9]{0,9})(?:-([0-9]{1,9}))?(.*)", numeral_key(numeral))
    assert parts
    return parts[1], int(parts[2] or 0), int(parts[3] or 0), parts[4]


def expand_range(first: str, last: str) -> tuple[str, ...]:
    """The numerals from `first` to `last`, which may be a bare suffix as in "102a-c".

    An open count such as "102a-102n", and a range of whole numerals such as "102-110", give
    their two ends only: neither says which numerals lie between.
    """
    first, last = normal_numeral(first), normal_numeral(last)
    start = _PARTS.fullmatch(first)
    if not start or not start["suffix"]:
        return first, last
    stem, close = start["base"] + start["open"], start["close"]
    suffix = r"\(?\d\d?\)?" if start["suffix"].isdigit() else r"\(?[A-Za-z]\)?"
    if not last.startswith(start["base"]) and re.fullmatch(suffix, last):
        last = stem + last.strip("()") + close
    stop = _PARTS.fullmatch(last)
    if not stop or stop["base"] != start["base"]:
        return first, last
    suffixes = _between(start["suffix"], stop["suffix"])
    return tuple(stem + suffix + close for suffix in suffixes) or (first, last)


def _between(first: str, last: str) -> list[str]:
    if first.isdigit() and last.isdigit() and int(last) - int(first) < LONGEST_RANGE:
        return [str(number) for number in range(int(first), int(last) + 1)]
    if (
        first.isalpha()
        and last.isalpha()
        and last.lower() < "m"
        and first.islower() == last.islower()
    ):
        return [chr(code) for code in range(ord(first), ord(last) + 1)]
    return []
