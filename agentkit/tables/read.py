"""Read a file of rows, as people really save them, into columns of text."""

import csv
import io
import json
import re
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from datetime import datetime, time
from itertools import chain, islice, zip_longest
from pathlib import Path

from attrs import frozen

from agentkit.errors import TableError
from agentkit.language.tokens import key_of
from agentkit.progress import report

_HEADER_SEARCH_ROWS = 50
_SLOW_BYTES = 5_000_000
_Grid = Iterable[tuple[int, Sequence[object]]]


@frozen
class Sheet:
    """One table. `name` tells it from others in the same file."""

    name: str
    source: str
    columns: Mapping[str, Sequence[str]]
    lines: Sequence[int]
    """Where each row stands in the source, for messages."""
    counted_in: str = "line"

    def place(self, row: int) -> str:
        return f"{self.source}, {self.counted_in} {self.lines[row]}"

    def column(self, *names: str) -> Sequence[str] | None:
        """The first of the named columns that exists, whatever its case and spacing."""
        by_key = {key_of(name): cells for name, cells in self.columns.items()}
        found = (self.columns.get(name, by_key.get(key_of(name))) for name in names)
        return next((cells for cells in found if cells is not None), None)


def read_sheets(path: Path) -> list[Sheet]:
    reader = _READERS.get(path.suffix.lower())
    if reader is None:
        raise TableError(f"{path} is not a kind of table that I read; use {', '.join(_READERS)}.")
    try:
        if path.stat().st_size > _SLOW_BYTES:
            report(f"Reading {path}, which is large.")
        sheets = [sheet for sheet in reader(path) if sheet.lines]
    except UnicodeDecodeError:
        raise TableError(
            f"{path} is not UTF-8 text; save it as UTF-8 (in Excel: 'CSV UTF-8') or as .xlsx."
        ) from None
    except OSError as error:
        raise TableError(f"Cannot read {path} ({error.strerror or error}); check it.") from None
    if not sheets:
        raise TableError(f"{path} has no rows; it needs a header and at least one row under it.")
    return sheets


def read_sheet(path: Path, name: str = "") -> Sheet:
    sheets = read_sheets(path)
    for sheet in sheets:
        if name in ("", sheet.name):
            return sheet
    names = ", ".join(sheet.name for sheet in sheets)
    raise TableError(f"{path} has no table {name!r}; set 'sheet' to one of: {names}.")


def sheet_of_records(name: str, source: str, records: Sequence[object]) -> Sheet:
    rows = []
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict):
            raise TableError(f'{source}, record {number}: expected an object such as {{"a": 1}}.')
        rows.append((number, dict(_flatten(record))))
    rows = [(number, row) for number, row in rows if any(row.values())]
    names = dict.fromkeys(key for _, row in rows for key in row)
    columns = {key: [row.get(key, "") for _, row in rows] for key in names}
    return Sheet(name, source, columns, [number for number, _ in rows], "record")


def _flatten(record: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key} ")
        else:
            yield _text(prefix + key), _text(value)


def _text(cell: object) -> str:
    match cell:
        case str():
            return " ".join(cell.split())
        case None | bytes():
            return ""
        case bool():
            return "yes" if cell else "no"
        case float():
            return f"{cell:.15g}"
        case list():
            return ", ".join(map(_text, cell))
        case datetime():
            return cell.isoformat(" ", "minutes").removesuffix(" 00:00")
        case time():
            return cell.isoformat("minutes")
    return str(cell)


def _sheet_of_grid(name: str, source: str, grid: _Grid) -> Sheet:
    """Find the header below any title rows, and drop empty rows and repeats of the header."""
    cleaned = ((line, [_text(cell) for cell in cells]) for line, cells in grid)
    rows = (row for row in cleaned if any(row[1]))
    top = list(islice(rows, _HEADER_SEARCH_ROWS))
    if not top:
        return Sheet(name, source, {}, ())
    filled = [sum(map(bool, cells)) for _, cells in top]
    start = next(n for n, count in enumerate(filled) if count > max(filled) * 0.6)
    header_line, header = top[start]
    body = [row for row in chain(top[start + 1 :], rows) if row[1] != header]
    while len(header) > 2 and body and _is_footer(body[-1][1]):
        body.pop()
    transposed = zip_longest(*(cells for _, cells in body), fillvalue="")
    columns: dict[str, Sequence[str]] = {}
    for index, (title, cells) in enumerate(zip_longest(header, transposed)):
        if not title and any(cells or ()) and not _counts_rows(cells):
            line = next(line for (line, _), cell in zip(body, cells, strict=True) if cell)
            raise TableError(
                f"{source}, line {line}: column {index + 1} has a value but no header; "
                "name the column, or quote the cell if it holds the separator."
            )
        if title in columns:
            raise TableError(
                f"{source}, line {header_line}: two columns are {title!r}; rename one."
            )
        if title:
            columns[title] = cells or [""] * len(body)
    return Sheet(name, source, columns, [line for line, _ in body])


def _is_footer(cells: list[str]) -> bool:
    first, alone = next(filter(None, cells)), sum(map(bool, cells)) == 1
    total = re.fullmatch(r"(?:grand )?totals?:?|sum:?", first, re.I)
    return bool(
        total or (alone and re.match(r"#|```|\(?\d+ rows|\w+:|generated|exported", first, re.I))
    )


def _counts_rows(cells: Sequence[str]) -> bool:
    """Whether an unnamed column is the row index that data-frame libraries write."""
    return any(list(cells) == [str(n + first) for n in range(len(cells))] for first in (0, 1))


def _read_delimited(path: Path) -> Iterator[Sheet]:
    text = path.read_text(encoding="utf-8-sig")
    if "\0" in text:
        raise TableError(f"{path} is not UTF-8 text; save it as UTF-8 or as .xlsx.")

    def regularity(delimiter: str) -> tuple[int, int]:
        sample = csv.reader(io.StringIO(text[:65_536]), delimiter=delimiter, skipinitialspace=True)
        widths = Counter(len(row) for row in sample if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    delimiter = max(",;\t|", key=regularity)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        yield _sheet_of_grid("", str(path), ((reader.line_num, row) for row in reader))
    except csv.Error as error:
        raise TableError(f"{path}, line {reader.line_num}: {error}; check the quotes.") from None


def _parse_json(path: Path, text: str, first_line: int = 1) -> object:
    try:
        return json.loads(text, parse_float=str)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise TableError(
            f"{path}, line {line}: not valid JSON ({error.msg}); correct it."
        ) from None


def _read_json(path: Path) -> Iterator[Sheet]:
    content = _parse_json(path, path.read_text(encoding="utf-8-sig"))
    for name, records in content.items() if isinstance(content, dict) else [("", content)]:
        if isinstance(records, list):
            yield sheet_of_records(name, str(path), records)


def _read_json_lines(path: Path) -> Iterator[Sheet]:
    lines = enumerate(path.read_text(encoding="utf-8-sig").split("\n"), 1)
    records = [_parse_json(path, line, number) if line.strip() else {} for number, line in lines]
    yield sheet_of_records("", str(path), records)


def _read_workbook(path: Path) -> Iterator[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        with CalamineWorkbook.from_path(path) as book:
            for sheet in book.sheets_metadata:
                if sheet.visible == SheetVisibleEnum.Visible:
                    cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
                    rows = cells.to_python(skip_empty_area=False)
                    yield _sheet_of_grid(sheet.name, f"{path} ({sheet.name})", enumerate(rows, 1))
    except CalamineError as error:
        raise TableError(f"{path} is not a readable workbook ({error}); save it again.") from None


def _read_sqlite(path: Path) -> Iterator[Sheet]:
    from sqlite_utils import Database

    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            for table in Database(connection, execute_plugins=False).tables:
                if not table.name.startswith(("sqlite_", "_")):
                    yield sheet_of_records(table.name, f"{path} ({table.name})", list(table.rows))
    except sqlite3.Error as error:
        raise TableError(f"{path} is not a readable SQLite database ({error}); check it.") from None


_READERS = {
    **dict.fromkeys((".csv", ".tsv", ".txt"), _read_delimited),
    ".json": _read_json,
    **dict.fromkeys((".jsonl", ".ndjson"), _read_json_lines),
    **dict.fromkeys((".xlsx", ".xls", ".ods"), _read_workbook),
    **dict.fromkeys((".db", ".sqlite", ".sqlite3"), _read_sqlite),
}
TABLE_SUFFIXES = tuple(_READERS)
