"""agentkit logs"""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from agentkit.bot import Bot
from agentkit.cli.chat import store_option
from agentkit.cli.options import bot_option
from agentkit.cli.terminal import printable, say, say_table
from agentkit.cli.trace import trace_lines
from agentkit.errors import AgentkitError
from agentkit.stores import open_store
from agentkit.stores.entries import turn_of

if TYPE_CHECKING:
    from agentkit.corpora.records import Dialogue
    from agentkit.stores.log import Log

_EXCERPT = 60

_output_option = click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="A JSON Lines file to write.  [default: standard output]",
)


def _which_log(function: Callable[..., Any]) -> Callable[..., Any]:
    return bot_option(store_option(function))


@click.group("logs", invoke_without_command=True)
@_which_log
@click.pass_context
def command(context: click.Context, bot: str | None, store: str | None) -> None:
    """List, show, export and delete conversations."""
    given = {
        name: value for name, value in {"bot": bot, "store": store}.items() if value is not None
    }
    context.default_map = dict.fromkeys(command.commands, given)
    if context.invoked_subcommand is None:
        context.invoke(list_conversations, **given)


@command.command("list")
@_which_log
@click.option("--limit", type=click.IntRange(1, 2**31), default=50, show_default=True)
def list_conversations(bot: str | None, store: str | None, limit: int) -> None:
    """The most recent conversations."""
    with _opened(bot, store) as log:
        found = log.store.conversations(log.name, 0, limit + 1)
    rows = [
        (_line(row.conversation), str(row.turns), _local(row.time), _line(row.message)[:_EXCERPT])
        for row in found[:limit]
    ]
    _say_rows(("conversation", "turns", "last at", "last message"), rows, log)
    if len(found) > limit:
        say("There are more; raise --limit to see them.", err=True)


@command.command()
@click.argument("conversation")
@_which_log
@click.option("--trace", is_flag=True, help="Show each stage's owner, result and time.")
def show(conversation: str, bot: str | None, store: str | None, trace: bool) -> None:
    """One conversation, turn by turn."""
    with _opened(bot, store) as log:
        for entry in log.entries(*log.existing([conversation])):
            say(f"{entry.number}. {_local(entry.time)}", dim=True)
            say(f"you> {_line(entry.message)}")
            for line in trace_lines(turn_of(entry, log.bot)) if trace else ():
                say(_line(line), dim=True)
            say(f"bot> {_line(entry.reply)}")


@command.command()
@click.argument("conversations", nargs=-1)
@_which_log
@_output_option
def export(
    conversations: tuple[str, ...], bot: str | None, store: str | None, output: Path | None
) -> None:
    """Write conversations, by default all, as unlabelled dialogues."""
    with _opened(bot, store) as log:
        _write(map(log.dialogue, log.existing(conversations) or log.ids()), output)


@command.command()
@_which_log
@click.option("--limit", type=click.IntRange(1, 2**31), default=50, show_default=True)
@_output_option
def unsure(bot: str | None, store: str | None, limit: int, output: Path | None) -> None:
    """The turns that the bot was least sure of, to correct and train on."""
    with _opened(bot, store) as log:
        _write(log.unsure(limit), output)
    say("The labels are the bot's guesses: correct them, then use train --data.", err=True)


@command.command()
@_which_log
def bookings(bot: str | None, store: str | None) -> None:
    """The bookings that were made."""
    with _opened(bot, store) as log:
        found = log.store.bookings(log.name)
    rows = []
    for made in found:
        details = ", ".join(f"{slot} {value}" for slot, value in json.loads(made.details).items())
        cells = (made.reference, _local(made.time), made.name or made.domain, details)
        rows.append(tuple(map(_line, (*cells, made.conversation))))
    _say_rows(("booking", "made at", "of", "details", "conversation"), rows, log)


@command.command()
@click.argument("conversations", nargs=-1)
@_which_log
@click.option("--all", "everything", is_flag=True, help="All of this bot's conversations.")
@click.option("--bookings", is_flag=True, help="Also erase the record of their bookings.")
@click.option("--yes", is_flag=True, help="With --all, do not ask first.")
def delete(
    conversations: tuple[str, ...],
    bot: str | None,
    store: str | None,
    everything: bool,
    bookings: bool,
    yes: bool,
) -> None:
    """Erase conversations for good."""
    if everything == bool(conversations):
        raise AgentkitError("Name the conversations to delete, or else give --all.")
    with _opened(bot, store) as log:
        booked = {made.conversation for made in log.store.bookings(log.name)}
        also = booked if bookings else set()
        chosen = {*log.ids(), *also} if everything else {*log.existing(conversations, also)}
        if everything and chosen and not yes:
            click.confirm(f"Erase all {len(chosen):,} of {log.name}'s conversations?", abort=True)
        say(f"Conversations deleted: {log.store.delete(log.name, [*chosen], bookings):,}.")
    if chosen & booked and not bookings:
        say("Their bookings stand; --bookings erases the record of those too.")


@contextmanager
def _opened(bot: str | None, store: str | None) -> Iterator["Log"]:
    from agentkit.stores.log import Log

    loaded = Bot.load(bot)
    with closing(open_store(store)) as opened:
        yield Log(loaded, opened)


def _write(dialogues: Iterable["Dialogue"], output: Path | None) -> None:
    from agentkit.corpora.json_lines import as_json_lines
    from agentkit.learning.model_folder import write_whole

    lines = (as_json_lines([dialogue]) for dialogue in dialogues if dialogue.exchanges)
    if output is None:
        for line in lines:
            click.echo(printable(line) if sys.stdout.isatty() else line.encode(), nl=False)
        return
    written = [line.encode() for line in lines]
    # The copy is as private as the log.
    mask = os.umask(0o077)
    try:
        write_whole(output, b"".join(written))
    finally:
        os.umask(mask)
    say(f"Dialogues written to {output}: {len(written):,}.", err=True)


def _say_rows(heading: tuple[str, ...], rows: Iterable[tuple[str, ...]], log: "Log") -> None:
    if listed := list(rows):
        say_table([heading, *listed])
    else:
        say(f"The bot {log.name} has no {heading[0]}s in this store.")


def _line(text: str) -> str:
    """So that no message can pass for another line of the log."""
    return " ".join(text.splitlines())


def _local(time: str) -> str:
    return datetime.fromisoformat(time).astimezone().strftime("%Y-%m-%d %H:%M")
