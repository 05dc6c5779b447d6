"""What agentkit takes from its surroundings: the user's folders and the clock."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from pathlib import Path

import platformdirs

from agentkit.errors import AgentkitError

_stopped_at: ContextVar[str] = ContextVar("stopped_at", default="")


def data_folder() -> Path:
    """Where conversations, bookings and retrained bundled models are kept."""
    folder = Path(os.environ.get("AGENTKIT_HOME") or platformdirs.user_data_dir("agentkit"))
    return _private(folder.expanduser())


def cache_folder() -> Path:
    """Where table indexes and training checkpoints are kept. Deleting it loses nothing."""
    return _private(data_folder() / "cache")


def is_main_process() -> bool:
    """Under torchrun or accelerate, the one process that writes files and reports."""
    return os.environ.get("RANK", "0") == "0"


def now() -> datetime:
    fixed = _stopped_at.get() or os.environ.get("AGENTKIT_NOW")
    try:
        return datetime.fromisoformat(fixed) if fixed else datetime.now()
    except ValueError:
        raise AgentkitError(
            f"The clock is fixed at {fixed!r}; set AGENTKIT_NOW to a time like 2027-01-31T18:00."
        ) from None


@contextmanager
def clock_at(moment: str) -> Iterator[None]:
    """Fix `now()` in this thread. An empty string leaves it alone."""
    token = _stopped_at.set(moment)
    try:
        yield
    finally:
        _stopped_at.reset(token)


def _private(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise AgentkitError(
            f"Cannot create {folder} ({error.strerror}); set AGENTKIT_HOME to a writable folder."
        ) from None
    return folder
