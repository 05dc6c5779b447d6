"""Table search, the conversation log and bookings, on SQLite."""

from agentkit.bot import Bot
from agentkit.builtin.bookings import record_booking
from agentkit.builtin.kb import look_up
from agentkit.builtin.store import SqliteStore
from agentkit.hooks import Store, each_turn, hookimpl
from agentkit.records import Booking

_SCHEME = "sqlite:///"

kb = each_turn(look_up)


@hookimpl(trylast=True)
def book(booking: Booking, key: str, bot: Bot) -> str:
    return record_booking(booking, key, bot.ontology.name)


@hookimpl(trylast=True)
def open_store(url: str) -> Store | None:
    return SqliteStore(url.removeprefix(_SCHEME)) if url.startswith(_SCHEME) else None
