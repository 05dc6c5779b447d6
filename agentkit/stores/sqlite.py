"""The store on SQLite: one file, which any number of processes on one machine may share."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from filelock import FileLock

from agentkit.errors import StoreError
from agentkit.stores.schema import VERSION, statements_since
from agentkit.stores.sql import Execute, SqlStore

IN_MEMORY = ":memory:"
_SECONDS_TO_WAIT = 30


class SqliteStore(SqlStore):
    _begin = "begin immediate"

    def __init__(self, path: str) -> None:
        if not path:
            raise StoreError("The store's URL names no file; use sqlite:///PATH.")
        is_file = path != IN_MEMORY
        self._path = str(Path(path).expanduser()) if is_file else path
        with self._reported(), FileLock(f"{self._path}.lock") if is_file else nullcontext():
            if is_file and not Path(self._path).exists():
                Path(self._path).touch(mode=0o600)
            self._connection = sqlite3.connect(
                self._path, _SECONDS_TO_WAIT, isolation_level=None, check_same_thread=False
            )
            super().__init__()

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _migrate(self) -> None:
        version = self._connection.execute("pragma user_version").fetchone()[0]
        statements = list(statements_since(version, self._path))
        self._connection.execute("pragma journal_mode = wal")
        self._connection.execute("pragma synchronous = full")
        if statements:
            with self._transaction() as execute:
                for statement in (*statements, f"pragma user_version = {VERSION}"):
                    execute(statement, ())

    @contextmanager
    def _session(self) -> Iterator[Execute]:
        with self._lock, self._reported():
            yield self._connection.execute

    def _scrub(self) -> None:
        # `secure_delete` would be cheaper, but it misses the copies left where pages rebalanced.
        with self._session() as execute:
            execute("vacuum", ())
            is_blocked = execute("pragma wal_checkpoint(truncate)", ()).fetchone()[0]
        if is_blocked:
            raise StoreError(
                f"The conversation is deleted, but its text stays in {self._path} while another "
                "program is reading it; close that program."
            )

    @contextmanager
    def _reported(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise StoreError(
                f"Cannot use the database {self._path} ({error}); "
                "check the disk, or move the file aside."
            ) from error
