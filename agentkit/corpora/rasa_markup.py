"""Rasa's four ways of marking an entity in an example.

[text](entity)    [text](entity:value)    [text]{"entity": …}    [text][{"entity": …}, …]
"""

import json
import re
from typing import Any, NamedTuple

from agentkit.corpora.files import Malformed, text_of

_MARKED = re.compile(r"\[([^\[\]]+)\](?=[({]|\[\s*\{)")
_SHORT = re.compile(r"\(([^:()]+)(?::([^)]+))?\)")


class Mark(NamedTuple):
    entity: str
    role: str
    value: str | None
    start: int
    end: int

    @property
    def slot(self) -> str:
        return f"{self.entity}.{self.role}" if self.role else self.entity


def parse_example(example: str) -> tuple[str, list[Mark]]:
    """The plain text, and its marks with offsets into it."""
    text, marks, position = "", [], 0
    while found := _MARKED.search(example, position):
        words = found[1]
        start = len(text) + found.start() - position + len(words) - len(words.lstrip())
        text += example[position : found.start()] + words
        labels, position = _labels(example, found)
        marks += [_mark(label, start, start + len(words.strip())) for label in labels]
    return text + example[position:], list(dict.fromkeys(marks))


def _labels(example: str, found: re.Match[str]) -> tuple[list[Any], int]:
    if example[found.end()] == "(":
        if not (short := _SHORT.match(example, found.end())):
            raise Malformed(f"{found[0]} is not followed by (entity) or (entity:value)")
        return [{"entity": short[1], "value": short[2]}], short.end()
    try:
        labels, end = json.JSONDecoder().raw_decode(example, found.end())
    except ValueError:
        raise Malformed(
            f'{found[0]} is not followed by valid JSON, such as {{"entity": "city"}}'
        ) from None
    return labels if isinstance(labels, list) else [labels], end


def _mark(label: Any, start: int, end: int) -> Mark:
    """A group only tells apart several values of one slot, as their order in the text does."""
    if unknown := sorted(set(label) - {"entity", "role", "group", "value"}):
        raise Malformed(f"an entity has {unknown[0]!r}, not entity, role, group or value")
    entity, value = text_of(label["entity"]).strip(), label.get("value")
    if not entity or start == end:
        raise Malformed("an entity has no name or no words")
    if value is not None:
        value = value.strip() if isinstance(value, str) else json.dumps(value)
    return Mark(entity, text_of(label.get("role") or ""), value, start, end)
