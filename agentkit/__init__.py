"""A table in, a neural assistant out: plugin-based task-oriented dialogue."""

from agentkit.agent import Agent
from agentkit.bot import Bot
from agentkit.errors import AgentkitError, BookingRefused
from agentkit.hooks import Plugin, each_turn, hookimpl
from agentkit.records import (
    DONTCARE,
    Act,
    Booking,
    Entity,
    Hypothesis,
    Lookup,
    Range,
    State,
    Tracking,
    Turn,
    Understanding,
)
from agentkit.response import Response

__all__ = [
    "DONTCARE",
    "Act",
    "Agent",
    "AgentkitError",
    "Booking",
    "BookingRefused",
    "Bot",
    "Entity",
    "Hypothesis",
    "Lookup",
    "Plugin",
    "Range",
    "Response",
    "State",
    "Tracking",
    "Turn",
    "Understanding",
    "each_turn",
    "hookimpl",
]
