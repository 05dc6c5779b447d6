"""What a reader of numbers, times or dates returns."""

import re
from collections.abc import Callable
from datetime import date
from typing import Literal, NamedTuple, TypeAlias


class Quantity(NamedTuple):
    kind: Literal["number", "time", "date"]
    value: str
    """As the state spells it: 4, 19:30 or 2027-01-31. As typed, if it is no real time or date."""
    start: int
    end: int
    vague: bool = False
    """A time that could be before or after noon."""
    until: str | None = None
    """The end of a period, such as a weekend or an evening."""
    of_people: bool = False


Readers: TypeAlias = tuple[tuple[str, Callable[[re.Match[str], date], Quantity]], ...]
"""Patterns, most specific first, each with a function of the match and today's date."""
