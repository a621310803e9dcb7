"""Phrases that the rules' messages share."""

from collections.abc import Sequence

LONGEST_LIST = 5


def listed(items: Sequence[object], joiner: str = "and") -> str:
    """Such as "1, 2 and 3". A long list is cut short."""
    words = [str(item) for item in items[:LONGEST_LIST]]
    if len(items) > LONGEST_LIST:
        words.append(f"{len(items) - LONGEST_LIST} more")
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def claims_named(numbers: Sequence[int]) -> str:
    return f"{'claims' if len(numbers) > 1 else 'claim'} {listed(numbers)}"


def figures_named(numbers: Sequence[str]) -> str:
    return f"{'FIGS.' if len(numbers) > 1 else 'FIG.'} {listed(numbers)}"
