"""A firm's house style."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class HouseStyle:
    noun: Literal["embodiment", "example"] = "embodiment"
    voice: Literal["may", "plain"] = "may"  # "may include" or "includes"
    bold_numerals: bool = False
