"""Search one domain's rows."""

from __future__ import annotations

import hashlib
import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from attrs import evolve
from filelock import FileLock
from numpy.typing import NDArray

from agentkit.environment import cache_folder
from agentkit.language.tokens import key_of
from agentkit.ontology import ORDERED_TYPES, Domain, Slot
from agentkit.records import Range, Row, RowRef, State, options
from agentkit.tables.build import LAYOUT, build_index, word_bucket
from agentkit.tables.cells import items_of, magnitude
from agentkit.tables.read import read_sheet
from agentkit.tables.sheet import Sheet

Mask: TypeAlias = NDArray[np.bool_]

_HELD_ROWS = 5_000
"""Up to this many rows are kept in memory, to spare a query."""


class Table:
    """A read-only index of rows, safe to share between threads."""

    def __init__(self, domain: Domain, connection: sqlite3.Connection) -> None:
        self.domain = domain
        self._connection = connection
        self._lock = threading.Lock()
        self._rows: dict[int, Row] = {}

    @classmethod
    def of_sheet(cls, domain: Domain, sheet: Sheet, language: str) -> Table:
        connection = sqlite3.connect(":memory:", check_same_thread=False)
        build_index(connection, domain, sheet, language)
        return cls(domain, connection)

    @classmethod
    def of_file(cls, domain: Domain, path: Path, language: str) -> Table:
        """Open the file's cached index, which is rebuilt only if the file or its slots change."""
        # A SQLite source keeps its latest changes in a log beside it.
        log = path.with_name(f"{path.name}-wal")
        files = [path, log] if log.exists() and log.stat().st_size else [path]
        source = _digest(path.resolve(), domain.name)
        slots = [
            evolve(slot, label="", question="", answer="", phrase="", synonyms={})
            for slot in domain.slots.values()
        ]
        stamp = [(s.st_size, s.st_mtime_ns, s.st_ctime_ns) for s in map(Path.stat, files)]
        version = _digest(LAYOUT, stamp, domain.sheet, slots, language)
        index = cache_folder() / f"{source}-{version}.db"
        with FileLock(index.with_name(f"{source}.lock")):
            if not index.exists():
                for stale in index.parent.glob(f"{source}-*"):
                    with suppress(OSError):
                        stale.unlink()
                unfinished = index.with_suffix(".tmp")
                with closing(sqlite3.connect(unfinished)) as connection:
                    sheet = read_sheet(path, domain.sheet)
                    build_index(connection, domain, sheet, language)
                unfinished.replace(index)
            address = f"{index.resolve().as_uri()}?immutable=1"
            return cls(domain, sqlite3.connect(address, uri=True, check_same_thread=False))

    def __del__(self) -> None:
        self._connection.close()

    @cached_property
    def size(self) -> int:
        return int(self._query("select max(position) + 1 from rows")[0][0] or 0)

    def row(self, position: int) -> Row:
        if (row := self._rows.get(position)) is None:
            row = self._row(
                self._query("select cells from rows where position = ?", position)[0][0]
            )
            if len(self._rows) < _HELD_ROWS:
                self._rows[position] = row
        return row

    def rows(self) -> Iterator[Row]:
        return (self._row(cells) for (cells,) in self._query("select cells from rows"))

    def ref(self, position: int) -> RowRef:
        return RowRef(position, self.row(position)[self.domain.name_slot or ""])

    def find_again(self, ref: RowRef) -> RowRef | None:
        """Where a row is now, if the table has been edited since."""
        if ref.position < self.size and self.ref(ref.position) == ref:
            return ref
        return next(map(self.ref, self.named(key_of(ref.name))), None)

    def values(self, slot: str, rows: Mask | None = None) -> list[str]:
        """A category's values, in all rows or in some, roughly commonest first."""
        codes = self._codes.get(slot, {})
        if rows is None:
            return list(codes)
        present = set(np.unique(self.column(slot)[rows]).tolist())
        return [value for value, own in codes.items() if not present.isdisjoint(own)]

    def column(self, slot: str) -> NDArray[np.float64]:
        return self._columns[slot]

    def span(self, slot: str) -> tuple[float, float] | None:
        """The least and greatest magnitude in a searched column."""
        return self._spans.get(slot)

    def known_names(self, keys: Iterable[str]) -> dict[str, str]:
        """The name behind each of these keys that has one."""
        if self.size <= _HELD_ROWS:
            return {key: self.ref(self._names[key]).name for key in self._names.keys() & keys}
        query = (
            "select value, (select min(position) from names where key = value) from json_each(?)"
        )
        found = self._query(query, json.dumps(list(keys)))
        return {key: self.ref(position).name for key, position in found if position is not None}

    def named(self, key: str) -> list[int]:
        return [row[0] for row in self._query("select position from names where key = ?", key)]

    def name_words_near(self, word: str) -> list[str]:
        buckets = [word_bucket(word, len(word) + extra) for extra in (-1, 0, 1)]
        found = self._query("select word from name_words where bucket in (?, ?, ?)", *buckets)
        return [row[0] for row in found]

    def masks(self, state: State) -> dict[str, Mask]:
        """For each constrained slot, the rows that meet that constraint."""
        masks = ((slot.name, self._mask(slot, state)) for slot in self.domain.searched)
        return {name: mask for name, mask in masks if mask is not None}

    def meeting(self, masks: Iterable[Mask]) -> Mask:
        rows = np.ones(self.size, dtype=np.bool_)
        for mask in masks:
            rows &= mask
        return rows

    def count(self, masks: Iterable[Mask]) -> int:
        return int(np.count_nonzero(self.meeting(masks)))

    def _mask(self, slot: Slot, state: State) -> Mask | None:
        wanted = state.get(self.domain.name, slot.name)
        excluded = state.exclusions(self.domain.name, slot.name)
        if not (isinstance(wanted, Range) or options(wanted) or excluded):
            return None
        column = self.column(slot.name)
        # An empty cell cannot be shown to meet a constraint, an exclusion included.
        mask: Mask = ~np.isnan(column)
        if isinstance(wanted, Range):
            for bound, compare in ((wanted.min, np.greater_equal), (wanted.max, np.less_equal)):
                for code in self._codes_of(slot, [bound] if bound else []):
                    mask &= compare(column, code)
        elif options(wanted):
            mask &= _among(column, self._codes_of(slot, options(wanted)))
        if excluded:
            mask &= ~_among(column, self._codes_of(slot, excluded))
        return mask

    def _codes_of(self, slot: Slot, values: Iterable[str]) -> list[float]:
        if slot.type in ORDERED_TYPES:
            sizes = (magnitude(slot.type, value) for value in values)
            return [size for size in sizes if size is not None]
        return [code for value in values for code in self._codes[slot.name].get(value, ())]

    @cached_property
    def _names(self) -> dict[str, int]:
        return dict(self._query("select key, min(position) from names group by key"))

    @cached_property
    def _codes(self) -> dict[str, dict[str, list[int]]]:
        """For each value of each category, the codes of the cells that hold it."""
        codes: dict[str, dict[str, list[int]]] = {}
        for slot, labels in self._query("select slot, labels from columns"):
            own = codes[slot] = {}
            for code, label in enumerate(json.loads(labels)):
                for value in items_of(self.domain.slots[slot], label):
                    own.setdefault(value, []).append(code)
        return codes

    @cached_property
    def _columns(self) -> dict[str, NDArray[np.float64]]:
        found = self._query("select slot, packed from columns")
        return {slot: np.frombuffer(packed) for slot, packed in found}

    @cached_property
    def _spans(self) -> dict[str, tuple[float, float]]:
        return {
            slot: (float(np.nanmin(column)), float(np.nanmax(column)))
            for slot, column in self._columns.items()
            if not np.isnan(column).all()
        }

    def _row(self, cells: str) -> Row:
        return dict(zip(self.domain.slots, json.loads(cells), strict=True))

    def _query(self, sql: str, *parameters: object) -> list[Any]:
        with self._lock:
            return self._connection.execute(sql, parameters).fetchall()


def _among(column: NDArray[np.float64], codes: list[float]) -> Mask:
    return column == codes[0] if len(codes) == 1 else np.isin(column, codes)


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]
