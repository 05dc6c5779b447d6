"""Read each kind of file that holds rows."""

import csv
import io
import json
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from agentkit.errors import TableError
from agentkit.progress import report
from agentkit.tables.sheet import Grid, Sheet, sheet_of_grid, sheet_of_records

_SLOW_BYTES = 5_000_000
# Spreadsheets quote a whole cell of a TSV file, where other programs leave quotes as text.
_QUOTE_IN_TEXT = re.compile(r'(?:^|\t)"[^"\t\n]+"[^"\t\n]', re.M)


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


def _read_delimited(path: Path) -> Iterator[Sheet]:
    text = path.read_text(encoding="utf-8-sig")
    if "\0" in text:
        raise TableError(f"{path} is not UTF-8 text; save it as UTF-8 or as .xlsx.")

    def regularity(delimiter: str) -> tuple[int, int]:
        sample = csv.reader(io.StringIO(text[:65_536]), delimiter=delimiter, skipinitialspace=True)
        widths = Counter(len(row) for row in sample if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    is_tsv = path.suffix.lower() == ".tsv" and "\t" in text
    delimiter = "\t" if is_tsv else max(",;\t|", key=regularity)
    quote = None if delimiter == "\t" and _QUOTE_IN_TEXT.search(text) else '"'
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=True
    )
    try:
        yield sheet_of_grid("", str(path), _without_dittos(reader, delimiter))
    except csv.Error as error:
        raise TableError(f"{path}, line {reader.line_num}: {error}; check the quotes.") from None


def _without_dittos(reader: Any, delimiter: str) -> Grid:
    """Two cells that are each a lone quote would swallow the rows between them."""
    line = 0
    for row in reader:
        spanning = (cell for cell in row if "\n" in cell) if reader.line_num > line + 1 else ()
        if any(
            cell.startswith((delimiter, "\n")) and cell.endswith(delimiter) for cell in spanning
        ):
            raise csv.Error("a cell is a lone quote mark")
        line = reader.line_num
        yield line, row


def _parse_json(path: Path, text: str, first_line: int = 1) -> object:
    try:
        return json.loads(text, parse_float=str)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise TableError(
            f"{path}, line {line}: not valid JSON ({error.msg}); correct it."
        ) from None
    except RecursionError:
        raise TableError(f"{path} is nested too deeply to be a table; flatten it.") from None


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

    has_merges = path.suffix.lower() != ".ods"  # The library cannot see those of ODS.
    try:
        with CalamineWorkbook.from_path(path) as book:
            for sheet in book.sheets_metadata:
                if sheet.visible == SheetVisibleEnum.Visible:
                    cells = book.get_sheet_by_name(sheet.name, load_merged_cells=has_merges)
                    rows = _unmerged(cells, cells.merged_cell_ranges if has_merges else ())
                    yield sheet_of_grid(sheet.name, f"{path} ({sheet.name})", enumerate(rows, 1))
    except CalamineError as error:
        raise TableError(f"{path} is not a readable workbook ({error}); save it again.") from None


def _unmerged(sheet: Any, merges: Any) -> list[list[object]]:
    """A cell that is merged downwards holds for each of its rows."""
    from python_calamine import CellError

    cells = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    rows = [[cell.value if isinstance(cell, CellError) else cell for cell in row] for row in cells]
    for (top, left), (bottom, _) in merges or ():
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _read_sqlite(path: Path) -> Iterator[Sheet]:
    from sqlite_utils import Database

    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            tables = Database(connection, execute_plugins=False).tables
            # A search index is a virtual table, with its own tables named after it.
            indexes = [f"{table.name}_" for table in tables if table.virtual_table_using]
            for table in tables:
                if not f"{table.name}_".startswith(("sqlite_", "_", *indexes)):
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
