"""Call the hooks that every installed plugin may answer, so that none can stop another.

pluggy ends a call at the first exception, so each plugin has a manager of its own here.
"""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pluggy
from attrs import field, frozen

from agentkit.errors import AgentkitError, StoreError, one_line
from agentkit.hooks import Store
from agentkit.progress import report

if TYPE_CHECKING:
    import click

    from agentkit.corpora.records import Corpus

FAILURES = (Exception, SystemExit)
"""All that another's code may raise, short of the user's Ctrl-C."""

logger = logging.getLogger(__name__)


@frozen
class SharedHooks:
    _managers: Sequence[pluggy.PluginManager]
    crashes: dict[str, str] = field(factory=dict)
    """By plugin, how it failed in the calls made so far."""

    def read_corpus(self, path: Path, language: str) -> Corpus | None:
        """A crash is no claim on the file, which may be a table that needs no reader."""
        from agentkit.corpora.records import Corpus

        found: Corpus | None = self._first(
            "read_corpus", lambda answer: isinstance(answer, Corpus), path=path, language=language
        )
        for crash in self.crashes.values() if found is None else ():
            logger.warning("%s", crash)
            report(crash)
        return found

    def open_store(self, url: str) -> Store | None:
        store: Store | None = self._first("open_store", is_store, url=url)
        if store is None and self.crashes:
            # The URL may hold a password.
            crashes = " ".join(self.crashes.values()).replace(url, "the URL")
            raise StoreError(f"No plugin opened the store; check its URL. {crashes}")
        return store

    def register_commands(self, cli: click.Group) -> None:
        """A plugin adds all its commands or none, and replaces no command that is there."""
        import click

        for name, call in self._callers("register_commands"):
            own = click.Group(commands=dict(cli.commands))
            try:
                call(cli=own)
                if not all(isinstance(c, click.Command) for c in own.commands.values()):
                    raise TypeError("it added something that is not a click command")
            except FAILURES as error:
                self._note(name, call, error)
            else:
                cli.commands = {**own.commands, **cli.commands}

    def _first(self, hook: str, fits: Callable[[object], bool], **arguments: object) -> Any:
        """Failing an answer, the first error raised on purpose is the caller's to see."""
        refusals = []
        for name, call in self._callers(hook):
            try:
                if (answer := call(**arguments)) is None:
                    continue
                if not fits(answer):
                    raise TypeError(f"{hook} cannot return {type(answer).__name__}")
                return answer
            except AgentkitError as refusal:
                refusals.append(refusal)
            except FAILURES as error:
                self._note(name, call, error)
        if refusals:
            raise refusals[0]
        return None

    def _callers(self, hook: str) -> Iterator[tuple[str, pluggy.HookCaller]]:
        callers = (getattr(manager.hook, hook) for manager in self._managers)
        found = [(impls[0], call) for call in callers if (impls := call.get_hookimpls())]
        for impl, call in sorted(found, key=lambda pair: pair[0].trylast - pair[0].tryfirst):
            yield impl.plugin_name, call

    def _note(self, name: str, call: pluggy.HookCaller, error: BaseException) -> None:
        self.crashes[name] = f"Plugin {name!r} failed in {call.name} ({one_line(error)})."


def is_store(candidate: object) -> bool:
    methods = (name for name in vars(Store) if not name.startswith("_"))
    return all(hasattr(candidate, method) for method in methods)
