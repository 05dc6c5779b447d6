"""The store, in the SQL that SQLite and PostgreSQL have in common."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, TypeAlias

from attrs import astuple, evolve, fields

from agentkit.stores.records import Entry, Receipt, Summary

Execute: TypeAlias = Callable[[str, Sequence[object]], Any]
"""Runs a statement whose parameters are written `?`, and returns the cursor."""

_ENTRY = ", ".join(field.name for field in fields(Entry))
_ENTRY_MARKS = ", ".join("?" * len(fields(Entry)))
_RECEIPT = ", ".join(field.name for field in fields(Receipt))
_SELECT = f"select {_ENTRY} from turns where bot = ?"
_THE_TURN = "bot = ? and conversation = ? and number = ?"


class SqlStore(ABC):
    _begin = "begin"
    _held = ""
    """Added to a query, so that its rows outlast the transaction."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        try:
            self._migrate()
        except BaseException:
            self.close()
            raise

    def latest(self, bot: str, conversations: Sequence[str]) -> dict[str, Entry]:
        query = f"{_SELECT} and conversation = ? order by number desc limit 1"
        return self._each(query, [(bot, conversation) for conversation in conversations])

    def with_ids(self, bot: str, ids: Sequence[tuple[str, str]]) -> dict[str, Entry]:
        query = f"{_SELECT} and conversation = ? and message_id = ?"
        return self._each(query, [(bot, *pair) for pair in ids])

    def append(self, bot: str, turns: Sequence[tuple[Entry, Receipt | None]]) -> set[str]:
        # The turn before must still be there, or a deleted conversation would come back.
        insert = (
            f"insert into turns (bot, {_ENTRY}) select ?, {_ENTRY_MARKS} "
            f"where ? = 1 or exists (select 1 from turns where {_THE_TURN} {self._held}) "
            "on conflict do nothing"
        )
        added = set()
        with self._transaction() as execute:
            # Workers that take rows in the same order cannot deadlock.
            for entry, receipt in sorted(turns, key=lambda pair: pair[0].conversation):
                before = (bot, entry.conversation, entry.number - 1)
                if execute(
                    insert, (bot, *astuple(entry, recurse=False), entry.number, *before)
                ).rowcount:
                    added.add(entry.conversation)
                    _keep(execute, bot, receipt)
        return added

    def settle(self, bot: str, claim: Entry, entry: Entry | None, receipt: Receipt | None) -> None:
        where = f"where {_THE_TURN} and claimed = ?"
        which = (bot, claim.conversation, claim.number, claim.claimed)
        with self._transaction() as execute:
            if entry is None:
                execute(f"delete from turns {where}", which)
            else:
                update = f"update turns set ({_ENTRY}) = ({_ENTRY_MARKS}) {where}"
                execute(update, (*astuple(entry, recurse=False), *which))
            _keep(execute, bot, receipt)

    def read(self, bot: str, conversation: str, after: int, limit: int) -> list[Entry]:
        query = f"{_SELECT} and conversation = ? and number > ? and claimed is null order by number"
        return self._entries(f"{query} limit ?", (bot, conversation, after, limit))

    def least_sure(self, bot: str, skip: int, limit: int) -> list[Entry]:
        query = f"{_SELECT} and confidence < 1 order by confidence, time desc, conversation, number"
        return self._entries(f"{query} limit ? offset ?", (bot, limit, skip))

    def conversations(self, bot: str, skip: int, limit: int) -> list[Summary]:
        query = """
            select conversation, number, time, message from turns
            join (select bot, conversation, max(number) as number from turns
                  where bot = ? group by bot, conversation) as ends
            using (bot, conversation, number)
            order by time desc, conversation limit ? offset ?"""
        return [Summary(*row) for row in self._rows(query, (bot, limit, skip))]

    def bookings(self, bot: str) -> list[Receipt]:
        query = f"select {_RECEIPT} from bookings where bot = ? order by time, key"
        return [Receipt(*row) for row in self._rows(query, (bot,))]

    def delete(self, bot: str, conversations: Sequence[str], bookings: bool = False) -> int:
        deleted = set()
        with self._transaction() as execute:
            for conversation in sorted(conversations):
                for table in ("turns", "bookings") if bookings else ("turns",):
                    delete = f"delete from {table} where bot = ? and conversation = ?"
                    # A second pass finds a turn that was being added during the first.
                    while execute(delete, (bot, conversation)).rowcount:
                        deleted.add(conversation)
        if deleted:
            self._scrub()
        return len(deleted)

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _migrate(self) -> None: ...

    @abstractmethod
    def _session(self) -> AbstractContextManager[Execute]:
        """Sole use of the connection. The driver's errors leave it as StoreError."""

    @abstractmethod
    def _scrub(self) -> None:
        """Clear deleted rows out of the database's files."""

    @contextmanager
    def _transaction(self) -> Iterator[Execute]:
        with self._session() as execute:
            try:
                execute(self._begin, ())
                yield execute
                execute("commit", ())
            except BaseException:
                with suppress(Exception):
                    execute("rollback", ())
                raise

    def _rows(self, query: str, parameters: Sequence[object]) -> list[Any]:
        with self._session() as execute:
            return list(execute(query, parameters).fetchall())

    def _entries(self, query: str, parameters: Sequence[object]) -> list[Entry]:
        entries = (Entry(*row) for row in self._rows(query, parameters))
        return [evolve(entry, guest=bool(entry.guest)) for entry in entries]

    def _each(self, query: str, arguments: Sequence[tuple[str, ...]]) -> dict[str, Entry]:
        """Run a query with each set of arguments, in one round trip."""
        union = " union all ".join([f"select * from ({query}) as one"] * len(arguments))
        found = self._entries(union, sum(arguments, ())) if arguments else []
        return {entry.conversation: entry for entry in found}


def _keep(execute: Execute, bot: str, receipt: Receipt | None) -> None:
    if receipt:
        marks = ", ".join("?" * len(fields(Receipt)))
        insert = f"insert into bookings (bot, {_RECEIPT}) values (?, {marks})"
        execute(f"{insert} on conflict do nothing", (bot, *astuple(receipt)))
