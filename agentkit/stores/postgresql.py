"""The store on PostgreSQL, which workers on many machines may share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from agentkit.errors import StoreError, one_line
from agentkit.stores.schema import VERSION, statements_since
from agentkit.stores.sql import Execute, SqlStore

SCHEMA = "agentkit"
_MIGRATION_LOCK = 0x6167656E746B6974

# So that a peer that has gone silent is an error and not a hang. The URL may set its own.
_DEFAULTS = {"connect_timeout": 5, "tcp_user_timeout": 15_000, "keepalives_idle": 10}
_SETTINGS = f"""
    set search_path = {SCHEMA};
    set client_encoding = utf8;
    set default_transaction_isolation = 'read committed';
    set lock_timeout = '20s';
    set idle_in_transaction_session_timeout = '15s'"""


class PostgresqlStore(SqlStore):
    """One connection is enough for a worker, since a whole batch is one transaction."""

    _held = "for key share"

    def __init__(self, url: str) -> None:
        self._options: dict[str, Any] = _DEFAULTS | _options_of(url)
        self._connection: psycopg.Connection[Any] | None = None
        self._is_closed = False
        super().__init__()

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            if self._connection:
                self._connection.close()

    def _migrate(self) -> None:
        with self._transaction() as execute:
            if execute("show server_encoding", ()).fetchone()[0] not in ("UTF8", "SQL_ASCII"):
                raise StoreError("The database cannot hold all text; create one that is UTF8.")
            execute("select pg_advisory_xact_lock(?)", (_MIGRATION_LOCK,))
            # "if not exists" would need the right to create even when there is nothing to do.
            if not execute("select 1 from pg_namespace where nspname = ?", (SCHEMA,)).fetchone():
                execute(f"create schema {SCHEMA}", ())
            listed = "select 1 from pg_tables where schemaname = ? and tablename = 'version'"
            if not execute(listed, (SCHEMA,)).fetchone():
                execute("create table version as select 0 as number", ())
            version = execute("select number from version", ()).fetchone()[0]
            for statement in statements_since(version, "The PostgreSQL database"):
                execute(statement, ())
            if version < VERSION:
                execute("update version set number = ?", (VERSION,))

    @contextmanager
    def _session(self) -> Iterator[Execute]:
        def execute(statement: str, parameters: Sequence[object]) -> Any:
            return connection.execute(statement.replace("?", "%s"), parameters)

        with self._lock:
            try:
                connection = self._connected()
                yield execute
            except psycopg.Error as error:
                raise StoreError(
                    f"Cannot use PostgreSQL ({one_line(error)}); check the server and the URL."
                ) from error

    def _connected(self) -> psycopg.Connection[Any]:
        """A connection that a restart has broken is replaced before any work is put to it."""
        if self._is_closed:
            raise StoreError("The store has been closed; load the agent again.")
        if self._connection:
            with suppress(psycopg.Error):
                self._connection.execute("")
                return self._connection
            self._connection.close()
            self._connection = None
        connection = psycopg.connect(autocommit=True, **self._options)
        connection.execute(_SETTINGS)
        self._connection = connection
        return connection

    def _scrub(self) -> None:
        with self._session() as execute:
            execute("vacuum (skip_locked) turns, bookings", ())


def _options_of(url: str) -> dict[str, Any]:
    """The driver's own errors would quote the URL, or the part of a password that it misread."""
    with suppress(psycopg.Error):
        options = conninfo_to_dict(url)
        address = (str(options.get(key)) for key in ("host", "port", "dbname"))
        # A host that begins with a slash is a socket's folder.
        if not any("@" in part and not part.startswith("/") for part in address):
            return options
    raise StoreError(
        "The store's URL is malformed; write postgresql://USER:PASSWORD@HOST/DATABASE, "
        "with any special characters percent-encoded."
    )
