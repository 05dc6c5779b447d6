"""Contract checks for plugins' own tests. agentkit's plugins pass the same ones.

Each raises `ContractError`, an `AssertionError` that lists what is wrong.
"""

from agentkit.testing.bookings import check_booking
from agentkit.testing.errors import ContractError
from agentkit.testing.plugins import check_plugin
from agentkit.testing.stores import check_store
from agentkit.testing.training import trained_bot

__all__ = ["ContractError", "check_booking", "check_plugin", "check_store", "trained_bot"]
