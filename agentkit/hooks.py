"""Everything that a plugin can implement."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

import pluggy
from attrs import frozen

from agentkit.records import Act, Booking, Lookup, Memory, Tracking, Turn, Understanding

if TYPE_CHECKING:
    import click

    from agentkit.bot import Bot
    from agentkit.corpora.records import Corpus
    from agentkit.learning.job import TrainingJob
    from agentkit.learning.model_folder import Model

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
    """Keeps conversations. It is called from many threads."""

    def load(self, bot: str, conversation: str) -> Memory:
        """The memory after the last turn, or an empty one."""

    def append(self, bot: str, turn: Turn, memory: Memory) -> bool:
        """Durably add turn number `memory.turns`. False if that number is already taken."""

    def close(self) -> None: ...


def each_turn(function: Callable[..., T]) -> Callable[..., list[T]]:
    """Make a stage hook out of a function or method that takes one turn."""

    def from_function(turns: Sequence[Turn]) -> list[T]:
        return [function(turn) for turn in turns]

    def from_method(self: object, turns: Sequence[Turn]) -> list[T]:
        return [function(self, turn) for turn in turns]

    is_method = function.__code__.co_varnames[:1] == ("self",)
    return hookimpl(from_method) if is_method else hookimpl(from_function)
