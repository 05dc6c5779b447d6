"""What a store keeps. Every field is plain, so a store needs to know nothing of dialogue."""

from attrs import frozen


@frozen
class Entry:
    """One turn of a conversation."""

    conversation: str
    number: int
    """From 1, with no gaps."""
    time: str
    """ISO 8601, in UTC."""
    message: str
    reply: str
    turn: str
    """As JSON, all that the stages said."""
    memory: str
    """As JSON, what the next turn starts from."""
    message_id: str | None = None
    confidence: float | None = None
    guest: bool = False
    """Whether a caller without the server's token began the conversation."""
    claimed: float | None = None
    """Set on a claim: the Unix time at which this turn, still unanswered, began to book."""


@frozen
class Receipt:
    """A booking that was made."""

    key: str
    conversation: str
    time: str
    reference: str
    domain: str
    name: str | None
    details: str
    """As JSON."""


@frozen
class Summary:
    conversation: str
    turns: int
    time: str
    message: str
    """With `time`, that of the last turn."""
