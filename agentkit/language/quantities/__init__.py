"""Find numbers, times and dates in a message."""

import re
from datetime import date
from functools import lru_cache

from agentkit.language.quantities import dates, numbers, times
from agentkit.language.quantities.dates import MONTHS, WEEKDAYS
from agentkit.language.quantities.numbers import NUMBER_WORDS, format_number
from agentkit.language.quantities.quantity import Quantity

__all__ = ["MONTHS", "NUMBER_WORDS", "WEEKDAYS", "Quantity", "find_quantities", "format_number"]

_READERS = tuple(
    (re.compile(rf"(?:(?<!\w)|(?<= x))(?:{pattern})(?:(?!\w)|(?<=\d)(?!\d))", re.I), read)
    for pattern, read in (*dates.READERS, *times.READERS, *numbers.READERS)
)


@lru_cache(maxsize=256)
def find_quantities(text: str, today: date) -> tuple[Quantity, ...]:
    found: list[Quantity] = []
    for pattern, read in _READERS:
        if matches := list(pattern.finditer(text)):
            found += [read(match, today) for match in matches]
            # Later patterns must not read the parts of what an earlier one took.
            text = pattern.sub(lambda match: "\0" * len(match[0]), text)
    return tuple(sorted(found, key=lambda quantity: quantity.start))
