"""Find what a written reply states beyond listed values: patterns, times, amounts, references."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from agentkit.language.inflection import stem
from agentkit.language.quantities import find_quantities
from agentkit.language.tokens import words
from agentkit.language.vocabulary import is_common
from agentkit.ontology import Domain, Slot
from agentkit.records import State, options

_CODE = re.compile(r"\b[a-z\d]{8}\b", re.I)
_BEFORE_A_CODE = re.compile(
    r"\b(?:ref|reference|confirmation)\b[^.?!]{0,50}(?:is|:|#|number|code|reference)[ :#]*$", re.I
)
_CUE_WORDS = 5


class Span(NamedTuple):
    start: int
    end: int
    slot: str
    value: str


def unlisted_spans(reply: str, domain: Domain, state: State) -> Iterator[Span]:
    for slot in domain.all_slots.values():
        for pattern in slot.patterns:
            found = re.finditer(rf"(?<!\w)(?:{pattern})(?!\w)", reply, re.I)
            yield from (Span(*match.span(), slot.name, match[0]) for match in found)
    for code in _CODE.finditer(reply) if domain.booking else ():
        is_mixed = re.search(r"[a-z]\d|\d[a-z]", code[0], re.I)
        if is_mixed or (_BEFORE_A_CODE.search(reply[: code.start()]) and not is_common(code[0])):
            yield Span(*code.span(), "@reference", code[0])
    slots = [slot for slot in domain.all_slots.values() if slot.type in ("time", "number")]
    for quantity in find_quantities(reply, date.min) if slots else ():
        before, unit = reply[: quantity.start], words(reply[quantity.end :])[:1]
        fitting = [
            slot
            for slot in slots
            if slot.type == quantity.kind and not quantity.until
            if slot.type == "time" or {*map(stem, unit)} & {stem(n.split()[0]) for n in slot.names}
        ]
        if fitting:
            slot = likeliest(fitting, before, quantity.value, domain, state)
            yield Span(quantity.start, quantity.end, slot.name, quantity.value)


def likeliest(slots: Sequence[Slot], before: str, value: str, domain: Domain, state: State) -> Slot:
    """Of the slots that a value could fill, the one that holds it, or whose cue came last."""
    recent = f" {' '.join(words(before)[-_CUE_WORDS:])} "

    def evidence(slot: Slot) -> tuple[bool, int]:
        is_held = value in options(state.get(domain.name, slot.name))
        return is_held, max((recent.rfind(f" {cue} ") for cue in slot.cues), default=-1)

    return max(slots, key=evidence)
