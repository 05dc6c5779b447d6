"""Everything that a plugin can implement."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

import pluggy
from attrs import frozen

from agentkit.records import Act, Booking, Lookup, Tracking, Turn, Understanding

if TYPE_CHECKING:
    import click

    from agentkit.bot import Bot
    from agentkit.corpora.records import Corpus
    from agentkit.learning.job import TrainingJob
    from agentkit.learning.model_folder import Model
    from agentkit.stores.records import Entry, Receipt, Summary

hookspec = pluggy.HookspecMarker("agentkit")
hookimpl = pluggy.HookimplMarker("agentkit")

T = TypeVar("T")


class Hooks(Protocol):
    """A stage gives one answer for each turn. None passes that turn to the next in line."""

    @hookspec(firstresult=True)
    def nlu(self, turns: Sequence[Turn]) -> Sequence[Understanding | None]:
        """Read each message."""

    @hookspec(firstresult=True)
    def dst(self, turns: Sequence[Turn]) -> Sequence[Tracking | None]:
        """Update `turn.previous.state`."""

    @hookspec(firstresult=True)
    def kb(self, turns: Sequence[Turn]) -> Sequence[Lookup | None]:
        """Find the rows that meet `turn.state`."""

    @hookspec(firstresult=True)
    def policy(self, turns: Sequence[Turn]) -> Sequence[Sequence[Act] | None]:
        """Propose what to say beside `turn.due`. No acts at all leaves it to the generator."""

    @hookspec(firstresult=True)
    def nlg(self, turns: Sequence[Turn]) -> Sequence[str | None]:
        """Write a draft with placeholders. If it is rejected, you are asked again."""

    @hookspec(firstresult=True)
    def book(self, booking: Booking, key: str, bot: Bot) -> str | None:
        """Make a confirmed booking and return its reference. A repeated `key` is a repeat."""

    @hookspec(firstresult=True)
    def open_store(self, url: str) -> Store | None:
        """Open the conversation store at `url`, if its scheme is yours."""

    @hookspec(firstresult=True)
    def read_corpus(self, path: Path, language: str) -> Corpus | None:
        """Read a file or folder, if its format is yours."""

    @hookspec
    def register_plugins(self) -> Iterable[Plugin]:
        """Describe plugins that have a model or need setting up."""

    @hookspec
    def register_commands(self, cli: click.Group) -> None:
        """Add commands to the command line."""


@frozen
class Plugin:
    """A plugin that is built for each agent. Its module must import quickly."""

    name: str
    summary: str
    stages: tuple[str, ...]
    create: Callable[[Bot, Model | None], object]
    """Returns the object that implements the hooks. It gets a model if the plugin can train."""
    train: Callable[[TrainingJob], Model] | None = None
    settings: type | None = None
    """An attrs class whose fields are the keys of `--set`."""


class Store(Protocol):
    """Keeps each bot's conversations. It is called from many threads, and raises StoreError."""

    def latest(self, bot: str, conversations: Sequence[str]) -> Mapping[str, Entry]:
        """The last entry, or claim, of each of these conversations that has one."""

    def with_ids(self, bot: str, ids: Sequence[tuple[str, str]]) -> Mapping[str, Entry]:
        """By conversation, the entries that have these (conversation, message id)."""

    def append(self, bot: str, turns: Sequence[tuple[Entry, Receipt | None]]) -> set[str]:
        """Durably add each entry that is next in its conversation, together with its receipt.

        Returns the conversations that were added to.
        """

    def settle(self, bot: str, claim: Entry, entry: Entry | None, receipt: Receipt | None) -> None:
        """Replace or drop a claim, if it still stands. Keep the receipt in any case, once."""

    def read(self, bot: str, conversation: str, after: int, limit: int) -> Sequence[Entry]:
        """The answered turns that follow number `after`."""

    def least_sure(self, bot: str, skip: int, limit: int) -> Sequence[Entry]:
        """Entries with a confidence below 1, the lowest first."""

    def conversations(self, bot: str, skip: int, limit: int) -> Sequence[Summary]:
        """The most recent first."""

    def bookings(self, bot: str) -> Sequence[Receipt]:
        """The oldest first."""

    def delete(self, bot: str, conversations: Sequence[str], bookings: bool = False) -> int:
        """Erase conversations, and on request their receipts. Returns how many there were."""

    def close(self) -> None: ...


def each_turn(function: Callable[..., T]) -> Callable[..., list[T]]:
    """Make a stage hook out of a function or method that takes one turn."""

    def from_function(turns: Sequence[Turn]) -> list[T]:
        return [function(turn) for turn in turns]

    def from_method(self: object, turns: Sequence[Turn]) -> list[T]:
        return [function(self, turn) for turn in turns]

    is_method = function.__code__.co_varnames[:1] == ("self",)
    return hookimpl(from_method) if is_method else hookimpl(from_function)
