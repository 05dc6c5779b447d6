"""Check a message before any work is spent on it."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from attrs import frozen

from agentkit.errors import MessageError
from agentkit.language.hypotheses import ranked
from agentkit.records import Hypothesis
from agentkit.stores.entries import UNSTORABLE

MAX_MESSAGE_LENGTH = 10_000
MAX_ID_LENGTH = 256

Message: TypeAlias = str | Iterable[tuple[str, float]]
"""What the user typed, or a speech recogniser's N-best list of (text, score) pairs."""

_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


@frozen
class Request:
    text: str
    hypotheses: tuple[Hypothesis, ...]
    conversation: str
    message_id: str | None
    guest: bool


def read_message(message: Message) -> tuple[str, tuple[Hypothesis, ...]]:
    if isinstance(message, str):
        return _checked_text(message), ()
    try:
        hypotheses = ranked((_checked_text(text), float(score)) for text, score in message)
    except (TypeError, ValueError):
        raise MessageError("A message must be a string, or a list of (text, score).") from None
    return hypotheses[0].text, hypotheses


def checked_id(identifier: object) -> str:
    """An odd id is refused and never mended, which could give two users the same one."""
    text = str(identifier)
    if not 0 < len(text) <= MAX_ID_LENGTH or UNSTORABLE.search(text):
        raise MessageError(
            f"An id must be 1 to {MAX_ID_LENGTH} characters of valid Unicode, with no NUL."
        )
    return text


def _checked_text(text: str) -> str:
    if len(text) > MAX_MESSAGE_LENGTH:
        raise MessageError(
            f"The message is over the limit of {MAX_MESSAGE_LENGTH:,} characters; shorten it."
        )
    return _LONE_SURROGATE.sub("\ufffd", text)
