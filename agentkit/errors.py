"""Errors that a user can act on. Each message is one line and names the remedy."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class AgentkitError(Exception):
    """The base of every error that agentkit raises on purpose."""


class OntologyError(AgentkitError):
    """A bot or its ontology.yaml cannot be used."""


class TableError(AgentkitError):
    """A table cannot be read."""


class CorpusError(AgentkitError):
    """A corpus cannot be read, or does not fit the bot."""


class PluginError(AgentkitError):
    """A plugin is unknown, cannot be loaded, or failed during a turn."""


class ModelError(AgentkitError):
    """A model is missing, damaged, or does not fit the bot."""


class StoreError(AgentkitError):
    """The conversation store cannot be read or written."""


class MessageError(AgentkitError):
    """A message was refused. The conversation is as it was."""


class AccessError(MessageError):
    """A caller without the server's token reached for a conversation that needs it."""


class BookingRefused(AgentkitError):
    """Raised by a booking hook to turn a booking down. The user is told the message."""


def one_line(error: BaseException) -> str:
    """Describe a foreign exception briefly enough to quote in one of ours."""
    first_line = next(iter(str(error).strip().splitlines()), "")
    return f"{type(error).__name__}: {first_line}" if first_line else type(error).__name__


@contextmanager
def extra_needed(extra: str) -> Iterator[None]:
    """Wraps the imports of an optional part. The name agentkit on PyPI is another project's."""
    try:
        yield
    except ImportError as error:
        root = Path(__file__).parent.parent
        clone = root if (root / "pyproject.toml").exists() else "path/to/agentkit"
        raise AgentkitError(
            f"This needs the {extra} extra ({one_line(error)}); "
            f'install it from your clone: pip install "{clone}[{extra}]"'
        ) from error
