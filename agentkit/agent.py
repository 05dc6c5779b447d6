"""The way in for programs: load a bot, send it messages."""

from __future__ import annotations

import os
import re
import secrets
import threading
from collections.abc import Iterable
from functools import partial
from types import TracebackType
from typing import TypeAlias
from weakref import WeakValueDictionary

from agentkit.bot import Bot
from agentkit.environment import data_folder
from agentkit.errors import AgentkitError, MessageError, PluginError, StoreError, one_line
from agentkit.hooks import Store
from agentkit.language.hypotheses import ranked
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.memory import fitted, remember
from agentkit.pipeline.registry import Registry
from agentkit.pipeline.selection import Choice, Selection, select
from agentkit.records import Booking, Hypothesis, Turn
from agentkit.response import Response

MAX_MESSAGE_LENGTH = 10_000

Message: TypeAlias = str | Iterable[tuple[str, float]]
"""What the user typed, or a speech recogniser's N-best list of (text, score) pairs."""

_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class Agent:
    """One bot with one choice of plugins. It serves many conversations, from many threads."""

    def __init__(self, bot: Bot, pipeline: Pipeline, store: Store) -> None:
        self.bot, self.pipeline = bot, pipeline
        self.default_conversation = secrets.token_hex(4)
        self._store = store
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._locks_guard = threading.Lock()

    @classmethod
    def load(
        cls,
        bot: str | os.PathLike[str] | None = None,
        plugins: Choice = None,
        store: str | None = None,
    ) -> Agent:
        """Open a bot folder or a bundled bot.

        `store` is a URL such as `sqlite:///chats.db` or `sqlite:///:memory:`. By default,
        conversations go to the user's data folder.
        """
        loaded = Bot.load(bot)
        selection = select(loaded, plugins)
        url = store or f"sqlite:///{data_folder() / 'conversations.db'}"
        opened = selection.hooks.open_store(url=url) or Registry().everything.open_store(url=url)
        if opened is None:
            scheme = url.partition(":")[0]
            raise StoreError(f"No plugin opens {scheme!r} stores; use sqlite:///PATH.")
        return cls(loaded, Pipeline(selection, partial(_book, selection, loaded)), opened)

    def respond(self, text: Message, conversation: str | int | None = None) -> Response:
        """Answer one message. The turn is stored first; on any error, nothing is."""
        text, hypotheses = _read(text)
        name = self.bot.ontology.name
        identifier = self.default_conversation if conversation is None else str(conversation)
        identifier = _LONE_SURROGATE.sub("\ufffd", identifier)
        with self._lock_for(identifier):
            # Another process may answer in the same conversation first; then this turn follows it.
            while True:
                previous = fitted(self._store.load(name, identifier), self.bot)
                turn = Turn(self.bot, text, previous, identifier, hypotheses=hypotheses)
                [turn] = self.pipeline.run([turn])
                if self._store.append(name, turn, remember(turn)):
                    return Response.of(turn)

    async def arespond(self, text: Message, conversation: str | int | None = None) -> Response:
        """`respond`, without blocking the event loop."""
        import asyncio

        return await asyncio.to_thread(self.respond, text, conversation)

    def close(self) -> None:
        self._store.close()

    def __enter__(self) -> Agent:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self.close()

    def _lock_for(self, conversation: str) -> threading.Lock:
        with self._locks_guard:
            return self._locks.setdefault(conversation, threading.Lock())


def _read(message: Message) -> tuple[str, tuple[Hypothesis, ...]]:
    if isinstance(message, str):
        return _checked(message), ()
    hypotheses = ranked((_checked(text), score) for text, score in message)
    return hypotheses[0].text, hypotheses


def _checked(text: str) -> str:
    if len(text) > MAX_MESSAGE_LENGTH:
        raise MessageError(
            f"The message is over the limit of {MAX_MESSAGE_LENGTH:,} characters; shorten it."
        )
    return _LONE_SURROGATE.sub("\ufffd", text)


def _book(selection: Selection, bot: Bot, booking: Booking, key: str) -> str:
    try:
        return str(selection.hooks.book(booking=booking, key=key, bot=bot))
    except AgentkitError:
        raise
    except Exception as error:
        raise PluginError(
            f"The booking hook failed ({one_line(error)}); the conversation is unchanged."
        ) from error
