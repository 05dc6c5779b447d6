"""Load, run the loop, store. Workers share nothing but the store.

A store takes each turn number once, so a worker that loses a race answers again from the winner's
memory. That is harmless until a turn books, which `claims.py` looks after.
"""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeAlias, TypeVar

from attrs import evolve

from agentkit.answering.claims import Claims, Overtaken, has_lapsed
from agentkit.answering.request import Request
from agentkit.bot import Bot
from agentkit.errors import AccessError
from agentkit.hooks import Store
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.memory import remember
from agentkit.pipeline.selection import Selection
from agentkit.records import STAGES, Memory, Turn
from agentkit.response import Response
from agentkit.stores.entries import entry_of, memory_of, receipt_of, turn_of
from agentkit.stores.records import Entry, Receipt

Outcomes: TypeAlias = dict[str, Turn | Exception]
"""By conversation."""

T = TypeVar("T")
U = TypeVar("U")

_SECONDS_BETWEEN_LOOKS = 0.02


class Responder:
    def __init__(self, bot: Bot, selection: Selection, store: Store) -> None:
        self._bot, self._name, self._store = bot, bot.ontology.name, store
        self._claims = Claims(bot, selection, store)
        self._pipeline = Pipeline(selection, self._claims.call_hook)
        self.observers: list[Callable[[Sequence[Turn]], None]] = []

    def together(self, requests: Sequence[Request]) -> Outcomes:
        """Answer messages to different conversations in one pass and one commit.

        Those left out of the result have changed nothing, and are for `alone`.
        """
        latest, repeats = self._find(requests)
        plain = {
            r.conversation: r
            for r in requests
            if r.conversation not in repeats and not _is_claim(latest.get(r.conversation))
        }
        outcomes: Outcomes = {}

        def begin(batch: list[Request]) -> list[Turn]:
            return [self._begin(request, latest.get(request.conversation)) for request in batch]

        def finish(batch: list[Turn]) -> list[tuple[Entry, Receipt | None]]:
            return [_kept(t, plain[t.conversation], latest.get(t.conversation)) for t in batch]

        turns = _isolating(begin, plain, outcomes)
        turns = {key: turn for key, turn in turns.items() if not self._claims.are_needed_by(turn)}
        for stage in STAGES:
            turns = _isolating(partial(self._pipeline.run, stages=[stage]), turns, outcomes)
        if kept := _isolating(finish, turns, outcomes):
            stored = {key: turns[key] for key in self._store.append(self._name, [*kept.values()])}
            self._announce([*stored.values()])
            outcomes |= stored
        return outcomes

    def alone(self, request: Request) -> Turn:
        untold: Turn | None = None
        waiting_since = time.monotonic()
        while True:
            latest, repeats = self._find([request])
            last, repeat = latest.get(request.conversation), repeats.get(request.conversation)
            _check_access(request, last)
            if repeat and not _is_claim(repeat):
                return turn_of(repeat, self._bot)
            if last is None or not _is_claim(last):
                with suppress(Overtaken):
                    turn = self._attempt(request, last, untold)
                    self._announce([turn])
                    return turn
                waiting_since = time.monotonic()
            elif has_lapsed(last, time.monotonic() - waiting_since):
                untold = self._claims.take_over(last)
                self._announce([untold])
            else:
                time.sleep(_SECONDS_BETWEEN_LOOKS)

    def _attempt(self, request: Request, last: Entry | None, untold: Turn | None) -> Turn:
        turn, claim = self._begin(request, last), None
        if self._claims.are_needed_by(turn):
            turn, claim = self._claims.run(turn, _entry(turn, turn.previous, request, last))
        else:
            [turn] = self._pipeline.run([turn])
        turn = _telling_of(untold, turn) if untold else turn
        kept = _kept(turn, request, last)
        if claim:
            self._store.settle(self._name, claim, *kept)
        elif not self._store.append(self._name, [kept]):
            raise Overtaken
        return turn

    def _find(self, requests: Sequence[Request]) -> tuple[Mapping[str, Entry], Mapping[str, Entry]]:
        # In this order, a repeat that lands in between is either found or takes our number.
        latest = self._store.latest(self._name, [request.conversation for request in requests])
        ids = [(r.conversation, r.message_id) for r in requests if r.message_id is not None]
        return latest, self._store.with_ids(self._name, ids) if ids else {}

    def _begin(self, request: Request, last: Entry | None) -> Turn:
        _check_access(request, last)
        previous = memory_of(last, self._bot)
        return Turn(
            self._bot, request.text, previous, request.conversation, hypotheses=request.hypotheses
        )

    def _announce(self, turns: Sequence[Turn]) -> None:
        for observer in self.observers if turns else ():
            observer(turns)


def _isolating(
    step: Callable[[list[T]], list[U]], items: Mapping[str, T], failures: Outcomes
) -> dict[str, U]:
    """Run a step on a batch. If it fails, find whose fault it was, and go on without them."""
    try:
        return dict(zip(items, step([*items.values()]), strict=True))
    except Exception as error:
        if len(items) == 1:
            failures.update(dict.fromkeys(items, error))
            return {}
    singly = (_isolating(step, {key: item}, failures) for key, item in items.items())
    return {key: result for results in singly for key, result in results.items()}


def _is_claim(entry: Entry | None) -> bool:
    return entry is not None and entry.claimed is not None


def _check_access(request: Request, last: Entry | None) -> None:
    if request.guest and last and not last.guest:
        raise AccessError("That conversation is private; use another id, or the server's token.")


def _entry(turn: Turn, memory: Memory, request: Request, last: Entry | None) -> Entry:
    return entry_of(turn, memory, request.message_id, last.guest if last else request.guest)


def _kept(turn: Turn, request: Request, last: Entry | None) -> tuple[Entry, Receipt | None]:
    entry = _entry(turn, remember(turn), request, last)
    return entry, receipt_of(turn, entry)


def _telling_of(untold: Turn, turn: Turn) -> Turn:
    """The user never heard the answer to a turn that was taken over, so this reply carries it."""
    booking = Response.of(untold).booking
    if booking and str(booking.reference) in turn.reply:
        return turn
    return evolve(turn, reply=f"{untold.reply} {turn.reply}")
