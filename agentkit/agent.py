"""The way in for programs: load a bot, send it messages."""

from __future__ import annotations

import logging
import os
import secrets
import threading
from collections.abc import Callable, Sequence
from types import TracebackType
from weakref import WeakValueDictionary

from agentkit.answering.batcher import Batcher
from agentkit.answering.request import MAX_MESSAGE_LENGTH as MAX_MESSAGE_LENGTH
from agentkit.answering.request import Message, Request, checked_id, read_message
from agentkit.answering.responder import Responder
from agentkit.bot import Bot
from agentkit.hooks import Store
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.selection import Choice, Selection, select
from agentkit.records import Turn, Understanding
from agentkit.response import Response
from agentkit.stores import open_store

# With no handler at all, Python would print our warnings.
logging.getLogger("agentkit").addHandler(logging.NullHandler())


class Agent:
    """One bot with one choice of plugins. It serves many conversations, from many threads."""

    def __init__(self, bot: Bot, selection: Selection, store: Store) -> None:
        self.bot, self.store = bot, store
        self.pipeline = Pipeline(selection)
        """The loop on its own: it stores nothing and books nothing."""
        self.default_conversation = secrets.token_hex(8)
        self._responder = Responder(bot, selection, store)
        self._batcher = Batcher(self._responder)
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

        `store` is a URL such as `sqlite:///chats.db`, `sqlite:///:memory:` or
        `postgresql://host/database`. By default, conversations go to the user's data folder.
        """
        loaded = Bot.load(bot)
        selection = select(loaded, plugins)
        return cls(loaded, selection, open_store(store, selection.hooks))

    def respond(
        self,
        text: Message,
        conversation: str | int | None = None,
        message_id: str | int | None = None,
    ) -> Response:
        """Answer one message, or an N-best list of (text, score). The turn is stored first.

        A `message_id` that the conversation has had returns the first answer, and does nothing.
        """
        request = self._request(text, conversation, message_id, guest=False)
        with self._lock_for(request.conversation):
            return Response.of(self._responder.alone(request))

    async def arespond(
        self,
        text: Message,
        conversation: str | int | None = None,
        message_id: str | int | None = None,
        *,
        guest: bool = False,
    ) -> Response:
        """`respond`, without blocking the event loop. Concurrent turns are batched.

        A `guest` can carry on only a conversation that a guest began.
        """
        import asyncio

        request = self._request(text, conversation, message_id, guest)
        return Response.of(await asyncio.wrap_future(self._batcher.submit(request)))

    def understand(self, text: Message) -> Understanding:
        """What the NLU stage makes of a message, outside any conversation."""
        best, hypotheses = read_message(text)
        [turn] = self.pipeline.run([Turn(self.bot, best, hypotheses=hypotheses)], ["nlu"])
        return turn.understanding

    def observe(self, observer: Callable[[Sequence[Turn]], None]) -> None:
        """Call `observer` with each batch of turns once it is stored. It must not raise."""
        self._responder.observers.append(observer)

    def close(self) -> None:
        self._batcher.close()
        self.store.close()

    def __enter__(self) -> Agent:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self.close()

    def _request(
        self, text: Message, conversation: object, message_id: object, guest: bool
    ) -> Request:
        return Request(
            *read_message(text),
            self.default_conversation if conversation is None else checked_id(conversation),
            None if message_id is None else checked_id(message_id),
            guest,
        )

    def _lock_for(self, conversation: str) -> threading.Lock:
        """Threads that queue here would otherwise race in the store, and all but one redo."""
        with self._locks_guard:
            return self._locks.setdefault(conversation, threading.Lock())
