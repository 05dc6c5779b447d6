"""The syntax of placeholders: `[slot]` for a cell or a wanted value, `[@name]` for the core's."""

import re
from functools import lru_cache

from agentkit.ontology import Domain

CORE_PLACEHOLDERS = (
    "@count",
    "@wanted",
    "@options",
    "@skills",
    "@details",
    "@reference",
    "@reason",
    "@answer",
    "@topic",
)


def placeholder_pattern(domain: Domain) -> re.Pattern[str]:
    """Matches any placeholder, known or not, with its name as group 1."""
    return _pattern(tuple(name for name in domain.all_slots if "[" in name or "]" in name))


def placeholders_in(draft: str, domain: Domain) -> list[str]:
    return placeholder_pattern(domain).findall(draft)


@lru_cache(maxsize=64)
def _pattern(bracketed_names: tuple[str, ...]) -> re.Pattern[str]:
    names = "".join(f"{re.escape(name)}|" for name in bracketed_names)
    return re.compile(rf"\[({names}[^\[\]]+)\]")
