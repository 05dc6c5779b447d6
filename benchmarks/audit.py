"""Look for false statements in a finished reply, without the grounding check.

It reads the words that the user saw, never the draft, and recounts the table in plain Python.
"""

import re
from collections.abc import Iterator
from functools import cache

from agentkit import DONTCARE, Bot, Turn
from agentkit.records import Row, options
from agentkit.replies.wording import show
from agentkit.simulation.goals import Wish

_NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")


@cache
def all_rows(bot: Bot, domain: str) -> list[Row]:
    return list(bot.tables[domain].rows())


def says(reply: str, phrase: str) -> bool:
    return phrase in reply and bool(re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", reply))


def numbers_in(text: str) -> set[float]:
    return {float(found.replace(",", "")) for found in _NUMBER.findall(text)}


def false_statements(turn: Turn) -> Iterator[str]:
    domain, reply, state = turn.domain, turn.reply, turn.state
    rows, name_slot = all_rows(turn.bot, domain.name), domain.name_slot or ""
    wishes = []
    for slot in domain.searched:
        wanted = state.get(domain.name, slot.name)
        wishes += [Wish(slot, wanted)] if wanted and wanted != DONTCARE else []
        excluded = state.exclusions(domain.name, slot.name)
        wishes += [Wish(slot, excluded, excludes=True)] if excluded else []
    misses = [{w.slot.name for w in wishes if not w.is_met_by(row)} for row in rows]
    count = misses.count(set())
    # A reply that names no row is about the last one that the user was told of.
    spoken_of = turn.previous.focus.get(domain.name)
    earlier = spoken_of.current.name if spoken_of and spoken_of.current else None
    named = [row for row in rows if says(reply, row[name_slot])]
    row = next(iter(named or [row for row in rows if row[name_slot] == earlier]), {})
    if len(named) > 1:
        yield "two rows are named"
    if count and re.search(r"(?:found|have) no (?!other|information)", reply):
        yield f"{count} rows match"
    for stated in re.findall(r"I (?:found|have) ([\d,]+) ", reply):
        if numbers_in(stated) != {count}:
            yield f"{count} rows match, not {stated}"
    if "have booked" in reply and not (turn.booking and turn.booking.reference):
        yield "nothing was booked"
    yield from _false_values(turn, row, wishes)
    relaxed = (misses.count({wish.slot.name}) for wish in wishes)
    known = [*map(str, (count, *relaxed, turn.booking, turn.refusals)), *row.values()]
    known += [show(w.slot, w.value) for w in wishes] + [turn.text]
    for name, slot in domain.booking.items():
        known += [slot.min, slot.max, show(slot, state.get(domain.name, name) or "")]
    for number in numbers_in(re.sub(r"\d+ more\b|such as [^,]+", "", reply)) - numbers_in(
        " ".join(known)
    ):
        yield f"nothing holds {number:g}"


def _false_values(turn: Turn, row: Row, wishes: list[Wish]) -> Iterator[str]:
    lists_choices = re.search(r"choose from|I know", turn.reply)
    wished = {value for wish in wishes for value in options(wish.value)}
    for slot in turn.domain.searched:
        for value in turn.bot.values(turn.domain, slot):
            is_true = value in row.get(slot.name, "") or (
                slot.type == "category" and value in wished
            )
            if says(turn.reply, show(slot, value)) and not (is_true or lists_choices):
                yield f"the {slot.name} is not {value}"
