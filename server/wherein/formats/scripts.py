"""Raised and lowered digits, which would otherwise run into the number before them."""

_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def scripted(before: str, text: str, raised: bool) -> str:
    """After a digit, "3" becomes "³" or "₃", so that 10³ is not read as 103. Same length."""
    if not before[-1:].isdigit() and not before.endswith("⁻"):
        return text
    return text.translate(_RAISED if raised else _LOWERED)
