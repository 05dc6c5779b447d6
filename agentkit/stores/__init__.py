"""Where conversations and their bookings are kept."""

import pluggy

from agentkit.environment import data_folder
from agentkit.errors import StoreError
from agentkit.hooks import Store
from agentkit.pipeline.registry import Registry


def open_store(url: str | None, chosen: pluggy.HookRelay | None = None) -> Store:
    """Ask the `chosen` plugins, then all that are installed. None is the user's own store."""
    if url is None:
        url = f"sqlite:///{data_folder() / 'conversations.db'}"
    store: Store | None = chosen.open_store(url=url) if chosen else None
    store = store or Registry().everything.open_store(url=url)
    if store is None:
        # The rest of a URL may hold a password.
        scheme = url.partition(":")[0].partition("=")[0]
        raise StoreError(
            f"No plugin opens {scheme!r} stores; use sqlite:///PATH or postgresql://HOST/DATABASE."
        )
    return store
