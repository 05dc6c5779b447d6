"""A bot over HTTP. It needs the `server` extra."""

from agentkit.server.access import Access
from agentkit.server.app import create_app

__all__ = ["Access", "create_app"]
