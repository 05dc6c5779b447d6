"""Write an ontology as a short YAML file, with comments that invite editing."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from agentkit.ontology.schema import Domain, Intent, Ontology, Slot

_HEADER = """\
# What this bot knows. Edits here and in the tables show up in the next chat.
#
# A slot's type is name, category, number, yesno, time or date (all searched by),
# open (any words, from no fixed list) or text (only asked about). Any slot can
# also have, for example:
#   aliases: [colour, shade]            other names for the slot
#   synonyms: {grey: [gray, silver]}    other words for its values
#   question: Which colour do you like?
#   answer: "[name] comes in [colour]."
#   phrase: in [colour]                 follows the noun in a description
"""
_BOOKING_HINT = """\
    # To take bookings, list what to collect:
    # booking:
    #   people: {type: number, min: 1, max: 8}
    #   day: {type: date}
    #   time: {type: time, min: "09:00", max: "18:00"}"""
_REPLIES_HINT = """\
    # To reword a reply:
    # replies:
    #   bye: Thanks for stopping by!"""
_INTENTS_HINT = """\
# The bot's own intents, learned from the examples folder. To answer one:
#   opening_hours:
#     reply: We are open from nine to five."""
_PLAIN = re.compile(r"[^\W_][\w ./?'()-]*(?<! )")


def ontology_text(ontology: Ontology) -> str:
    lines = [
        _HEADER,
        f"format: {ontology.format}",
        f"language: {_scalar(ontology.language)}",
        "domains:",
        *(line for domain in ontology.domains.values() for line in _domain_lines(domain)),
        *_intent_lines(ontology.intents),
    ]
    return "\n".join(lines) + "\n"


def _domain_lines(domain: Domain) -> Iterator[str]:
    yield f"  {_scalar(domain.name)}:"
    for key, value in _given(domain).items():
        if key in ("slots", "booking"):
            yield f"    {key}:"
            yield from (line for slot in value.values() for line in _slot_lines(slot))
        else:
            yield f"    {key}: {_flow(value)}"
    if not domain.booking:
        yield _BOOKING_HINT
    if not domain.replies:
        yield _REPLIES_HINT


def _intent_lines(intents: Mapping[str, Intent]) -> Iterator[str]:
    if intents:
        yield from ("", _INTENTS_HINT, "intents:")
    for intent in intents.values():
        yield f"  {_scalar(intent.name)}:"
        yield from (f"    {key}: {_flow(value)}" for key, value in _given(intent).items())


def _slot_lines(slot: Slot) -> Iterator[str]:
    yield f"      {_scalar(slot.name)}:"
    for key, value in {"type": slot.type, **_given(slot)}.items():
        if key == "values":
            items = " ".join(f"{_scalar(item).replace(' ', chr(0))}," for item in value)
            rows = textwrap.wrap(
                f"[{items[:-1]}]", 80, break_long_words=False, break_on_hyphens=False
            )
            yield "        values: " + "\n          ".join(rows).replace("\0", " ")
        else:
            yield f"        {key}: {_flow(value)}"


def _given(record: Domain | Intent | Slot) -> dict[str, Any]:
    """The fields that differ from their defaults."""
    default = attrs.asdict(type(record)(record.name), recurse=False)
    return {k: v for k, v in attrs.asdict(record, recurse=False).items() if v != default[k]}


def _flow(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{_scalar(k)}: {_flow(v)}' for k, v in value.items())}}}"
    return json.dumps(value) if isinstance(value, bool) else _scalar(str(value))


def _scalar(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else f'"{"".join(map(_escaped, text))}"'


def _escaped(character: str) -> str:
    if character == "\n":
        return "\\n"
    if not character.isprintable():
        return f"\\U{ord(character):08x}"
    return f"\\{character}" if character in '"\\' else character
