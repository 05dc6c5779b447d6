"""The check of a booking hook."""

import os
import secrets
from collections.abc import Iterator

from agentkit.bot import DEFAULT_BOT, Bot
from agentkit.pipeline.selection import parse_choice, select
from agentkit.records import Booking
from agentkit.testing.errors import report


def check_booking(
    plugin: object, booking: Booking, bot: str | os.PathLike[str] = DEFAULT_BOT
) -> None:
    """Really make `booking`, under two keys, so point the plugin at a system kept for tests."""
    report(f"Plugin {getattr(plugin, 'name', plugin)!r}", _faults(plugin, booking, Bot.load(bot)))


def _faults(plugin: object, booking: Booking, bot: Bot) -> Iterator[str]:
    [(_, described)] = parse_choice([plugin])
    hooks = select(bot, [described]).hooks.book.get_hookimpls()
    # It is called directly, or the built-in would answer for one that returns None.
    own = next((hook for hook in hooks if hook.plugin_name == described.name), None)
    if own is None:
        yield "it has no book hook; mark one with @hookimpl"
        return

    def book(key: str) -> object:
        arguments = {"booking": booking, "key": key, "bot": bot}
        return own.function(*(arguments[name] for name in own.argnames))

    key = secrets.token_hex(16)
    first, other, again = map(book, (key, secrets.token_hex(16), key))
    if not (isinstance(first, str) and first.strip()):
        yield "the reference is not a string with something in it"
    if again != first:
        yield "a repeated key got another reference; return the first, and book nothing more"
    if other == first:
        yield "two bookings got the same reference"
