"""A chat-completions client that gives up quickly."""

import json
import logging
import os
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Self, TypeAlias

import httpx

from agentkit.errors import PluginError

Chat: TypeAlias = list[dict[str, str]]

REST_SECONDS = 30.0
"""How long a failed endpoint is left alone, so that not every turn waits to find it down."""

_MAX_BYTES = 1_000_000
_AT_ONCE = 16

logger = logging.getLogger(__name__)


class Endpoint:
    def __init__(self, url: str, model: str, key: str = "", timeout: float = 3.0) -> None:
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._client = httpx.Client(base_url=url, headers=headers, timeout=timeout)
        self._model, self._timeout = model, timeout
        self._resting_until = 0.0

    @classmethod
    def from_environment(cls) -> Self:
        """OPENAI_API_KEY is not read, since the endpoint may be someone else's."""
        url, model, key, timeout = (
            os.environ.get(f"AGENTKIT_LLM_{name}", "").strip()
            for name in ("URL", "MODEL", "KEY", "TIMEOUT")
        )
        if not url.startswith(("http://", "https://")) or not model:
            raise PluginError(
                "Plugin 'llm' has no default endpoint; set AGENTKIT_LLM_URL to an http(s) address "
                "that ends before /chat/completions, and AGENTKIT_LLM_MODEL to a model there."
            )
        if timeout and not (timeout.replace(".", "", 1).isdecimal() and 0 < float(timeout) <= 600):
            raise PluginError("Set AGENTKIT_LLM_TIMEOUT to a number of seconds, up to 600.")
        return cls(url, model, key, float(timeout)) if timeout else cls(url, model, key)

    def complete(self, chats: Sequence[Chat]) -> list[str | None]:
        """The whole batch shares one deadline. None stands for each answer that missed it."""
        if time.monotonic() < self._resting_until:
            return [None] * len(chats)
        deadline = time.monotonic() + self._timeout
        threads = ThreadPoolExecutor(_AT_ONCE)
        asked = [threads.submit(self._ask, chat, deadline) for chat in chats]
        answers = [self._answer(future, deadline) for future in asked]
        threads.shutdown(wait=False, cancel_futures=True)
        if chats and answers.count(None) == len(chats):
            self._resting_until = time.monotonic() + REST_SECONDS
        return answers

    def _answer(self, future: Future[str], deadline: float) -> str | None:
        try:
            return future.result(deadline - time.monotonic())
        except httpx.HTTPStatusError as error:
            logger.warning("The llm endpoint answered %s.", error.response.status_code)
        except Exception as error:
            # The error's own text may quote the address or the key.
            logger.warning("The llm endpoint gave no answer (%s).", type(error).__name__)
        return None

    def _ask(self, chat: Chat, deadline: float) -> str:
        request, body = {"model": self._model, "messages": chat}, b""
        with self._client.stream("POST", "chat/completions", json=request) as response:
            # httpx times each read, so a trickle would hold this thread for ever.
            for chunk in response.raise_for_status().iter_bytes():
                body += chunk
                if time.monotonic() > deadline or len(body) > _MAX_BYTES:
                    raise TimeoutError
        return str(json.loads(body)["choices"][0]["message"]["content"] or "")
