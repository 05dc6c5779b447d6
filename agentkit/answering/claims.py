"""Book in someone else's system, which no transaction of ours can cover.

Before the hook is called, the turn's number is taken in the store by a claim, which holds the
message. So no rival can answer differently, and others wait. If the worker dies, whoever comes
next answers the claimed message again, which calls the hook with the same key.

The built-in hook only names a reference. Its booking is the row that is stored with the turn.
"""

import inspect
import time
from datetime import datetime

from attrs import evolve

from agentkit.bot import Bot
from agentkit.environment import clock_at
from agentkit.errors import AgentkitError, BookingRefused, PluginError, one_line
from agentkit.hooks import Store
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.memory import remember
from agentkit.pipeline.selection import BUILT_IN, Selection
from agentkit.records import Booking, Turn
from agentkit.stores.entries import entry_of, memory_of, receipt_of, turn_of
from agentkit.stores.records import Entry

SECONDS_TO_LAPSE = 10.0


class Overtaken(Exception):
    """Another worker took this turn's number first."""


def has_lapsed(claim: Entry, seconds_waited: float) -> bool:
    """Our own wait counts too, in case the claimant's clock is ahead."""
    return max(time.time() - (claim.claimed or 0), seconds_waited) > SECONDS_TO_LAPSE


class Claims:
    def __init__(self, bot: Bot, selection: Selection, store: Store) -> None:
        self._bot, self._name = bot, bot.ontology.name
        self._selection, self._store = selection, store
        hooks = selection.hooks.book.get_hookimpls()
        self._books_elsewhere = any(hook.plugin_name != BUILT_IN["kb"] for hook in hooks)

    def are_needed_by(self, turn: Turn) -> bool:
        return self._books_elsewhere and turn.previous.bookings.pending is not None

    def run(self, turn: Turn, unanswered: Entry) -> tuple[Turn, Entry | None]:
        """Answer a turn. If it called the hook, also returns the claim, for settling."""
        claim = None

        def book(booking: Booking, key: str) -> str:
            nonlocal claim
            claim = evolve(unanswered, claimed=time.time())
            if not self._store.append(self._name, [(claim, None)]):
                raise Overtaken
            try:
                return self.call_hook(booking, key)
            except BookingRefused:
                raise
            except AgentkitError:
                self._store.settle(self._name, claim, None, None)
                raise

        [turn] = Pipeline(self._selection, book).run([turn])
        return turn, claim

    def take_over(self, claim: Entry) -> Turn:
        """If the hook fails now, the claim stays: the booking may well have been made."""
        turn = evolve(turn_of(claim, self._bot), previous=memory_of(claim, self._bot))
        then = datetime.fromisoformat(claim.time).astimezone().replace(tzinfo=None)
        with clock_at(then.isoformat()):
            [turn] = Pipeline(self._selection, self.call_hook).run([turn])
            entry = entry_of(turn, remember(turn), claim.message_id, claim.guest)
        self._store.settle(self._name, claim, entry, receipt_of(turn, entry))
        return turn

    def call_hook(self, booking: Booking, key: str) -> str:
        try:
            reference = self._selection.hooks.book(booking=booking, key=key, bot=self._bot)
            if inspect.iscoroutine(reference):
                reference.close()
                raise TypeError("hooks cannot be async")
        except AgentkitError:
            raise
        except Exception as error:
            raise PluginError(
                f"The booking hook failed ({one_line(error)}); the conversation is unchanged."
            ) from error
        return str(reference)
