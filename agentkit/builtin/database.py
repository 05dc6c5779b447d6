"""Open a SQLite file of users' data, and bring its schema up to date."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from sqlite_utils import Database

from agentkit.errors import StoreError

IN_MEMORY = ":memory:"


def open_database(path: str, migrations: Sequence[str]) -> Database:
    """`migrations` is append-only: the file's `user_version` counts those that it has had."""
    with reported(path):
        if path == IN_MEMORY:
            return _migrated(path, migrations)
        with FileLock(f"{path}.lock"):
            _create_private(Path(path))
            return _migrated(path, migrations)


@contextmanager
def reported(path: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(
            f"Cannot use the database {path} ({error}); check the disk, or move the file aside."
        ) from error


def _create_private(path: Path) -> None:
    if not path.exists():
        path.touch(mode=0o600)


def _migrated(path: str, migrations: Sequence[str]) -> Database:
    connection = sqlite3.connect(path, timeout=30, check_same_thread=False)
    database = Database(connection, execute_plugins=False)
    version = database.execute("pragma user_version").fetchone()[0]
    if version > len(migrations):
        database.close()
        raise StoreError(f"{path} was written by a newer agentkit; upgrade agentkit to open it.")
    database.enable_wal()
    for number, script in enumerate(migrations[version:], version + 1):
        connection.executescript(f"begin; {script}; pragma user_version = {number}; commit;")
    return database
