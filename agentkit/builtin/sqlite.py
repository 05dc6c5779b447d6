"""Table search on SQLite; conversations and bookings on SQLite or PostgreSQL."""

import hashlib

from agentkit.builtin.kb import look_up
from agentkit.errors import extra_needed
from agentkit.hooks import Store, each_turn, hookimpl
from agentkit.stores.sqlite import SqliteStore

_SCHEME = "sqlite:///"
_UNMISTAKABLE = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"

kb = each_turn(look_up)


@hookimpl(trylast=True)
def book(key: str) -> str:
    """Only names the reference: the store keeps the booking, in the turn's own transaction."""
    digest = hashlib.sha256(key.encode()).digest()
    return "".join(_UNMISTAKABLE[byte % len(_UNMISTAKABLE)] for byte in digest[:8])


@hookimpl(trylast=True)
def open_store(url: str) -> Store | None:
    if url.startswith(("postgresql://", "postgres://")):
        with extra_needed("postgresql"):
            from agentkit.stores.postgresql import PostgresqlStore
        return PostgresqlStore(url)
    return SqliteStore(url.removeprefix(_SCHEME)) if url.startswith(_SCHEME) else None
