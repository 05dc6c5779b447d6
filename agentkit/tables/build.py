"""Turn a sheet into the SQLite index that `Table` searches.

Rows and names are ordinary tables. Each searched column is also stored whole, as one packed array,
because comparing an array beats any B-tree once constraints can be combined freely.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from agentkit.errors import TableError
from agentkit.language.spelling import is_only_a_name
from agentkit.language.tokens import key_of, words
from agentkit.ontology import ORDERED_TYPES, Domain, Slot
from agentkit.tables.cells import canonical, is_blank, items_of, magnitude
from agentkit.tables.sheet import Sheet

LAYOUT = 4
"""Part of the cache key: raise it whenever this module's output changes."""

_SCHEMA = """
create table rows (position integer primary key, cells text not null);
create table columns (slot text primary key, labels text not null, packed blob not null);
create table names (key text, position integer, primary key (key, position)) without rowid;
create table name_words (bucket text, word text, primary key (bucket, word)) without rowid;
"""


def word_bucket(word: str, length: int) -> str:
    """Groups the words of names so that a misspelling is compared with few of them."""
    return f"{word[0]}{length}"


def clean_columns(domain: Domain, sheet: Sheet) -> dict[str, list[str]]:
    """Each slot's cells as replies show them. A cell that does not suit its slot is an error."""
    cells = {slot.name: _clean_column(slot, sheet) for slot in domain.slots.values()}
    names = cells[domain.name_slot or ""]
    if "" in names:
        raise TableError(
            f"{sheet.place(names.index(''))}: the row has no "
            f"{domain.name_slot!r}; fill it in or delete the row."
        )
    return cells


def build_index(database: sqlite3.Connection, domain: Domain, sheet: Sheet, language: str) -> None:
    cells = clean_columns(domain, sheet)
    names = cells[domain.name_slot or ""]
    name_words = {name: words(name) for name in set(names)}
    uses = Counter(word for found in name_words.values() for word in set(found))
    keys = {name: set(_name_keys(found, uses, language)) for name, found in name_words.items()}
    spelt = {word for found in name_words.values() for word in found if word.isalpha()}
    encode = json.JSONEncoder(separators=(",", ":")).encode
    database.executescript(_SCHEMA)
    with database:
        insert = database.executemany
        rows = map(encode, zip(*cells.values(), strict=True))
        insert("insert into rows values (?, ?)", enumerate(rows))
        columns = (_packed(slot, cells[slot.name]) for slot in domain.searched)
        insert("insert into columns values (?, ?, ?)", columns)
        by_key = sorted((key, n) for n, name in enumerate(names) for key in keys[name])
        insert("insert into names values (?, ?)", by_key)
        buckets = ((word_bucket(word, len(word)), word) for word in spelt)
        insert("insert into name_words values (?, ?)", buckets)


def _name_keys(name_words: list[str], uses: Counter[str], language: str) -> Iterator[str]:
    """People say "Tanaka" for Dr Ken Tanaka, if no other row has it and it is no other word."""
    yield key_of(name_words)
    for word in name_words if len(name_words) > 1 else ():
        if uses[word] == 1 and len(word) > 3 and word.isalpha() and is_only_a_name(word, language):
            yield word
    if len(name_words) > 1 and name_words[0] in ("the", "dr", "mr", "mrs", "ms", "prof"):
        yield key_of(name_words[1:])


def _clean_column(slot: Slot, sheet: Sheet) -> list[str]:
    cells = sheet.column(slot.name, *slot.aliases)
    if cells is None:
        raise TableError(
            f"{sheet.source} has no column {slot.name!r} (it has {', '.join(sheet.columns)}); "
            "rename the column, or the slot in ontology.yaml."
        )
    counts = Counter(cells)
    shown = {
        cell: slot.empty if is_blank(cell) and slot.type != "name" else cell for cell in counts
    }
    if slot.type == "category":
        shown = _one_spelling(slot, shown, counts)
    for cell in filter(shown.get, counts):
        value = canonical(slot, shown[cell])
        if value is None:
            raise TableError(
                f"{sheet.place(cells.index(cell))}: {cell!r} in column "
                f"{slot.name!r} is not a {slot.type} value; correct it, or change the slot's type."
            )
        if slot.type in ("yesno", "time", "date"):
            shown[cell] = value
    return [shown[cell] for cell in cells]


def _one_spelling(slot: Slot, shown: Mapping[str, str], counts: Counter[str]) -> dict[str, str]:
    """Merge `Thai` and `THAI` into the ontology's spelling, or else the commonest."""
    items = {cell: items_of(slot, shown[cell]) for cell, _ in counts.most_common()}
    spelling: dict[str, str] = {}
    for value in (*slot.values, *(item for own in items.values() for item in own)):
        spelling.setdefault(key_of(value) or value, value)
    return {
        cell: f"{slot.separator} ".join(spelling[key_of(item) or item] for item in own)
        for cell, own in items.items()
    }


def _packed(slot: Slot, cells: Sequence[str]) -> tuple[str, str, bytes]:
    """Magnitudes for an ordered column, positions among its labels for another. NaN is empty."""
    labels = [cell for cell, _ in Counter(cells).most_common() if cell]
    codes: dict[str, float | None] = {label: n for n, label in enumerate(labels)}
    if slot.type in ORDERED_TYPES:
        codes = {label: magnitude(slot.type, canonical(slot, label) or "") for label in labels}
        labels = []
    packed: NDArray[np.float64] = np.array([codes.get(cell) for cell in cells], dtype=np.float64)
    return slot.name, json.dumps(labels), packed.tobytes()
