"""Turn records, or a grid with titles and totals around it, into columns of text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, time, timedelta
from itertools import chain, islice, zip_longest

from attrs import frozen

from agentkit.errors import TableError
from agentkit.language.tokens import key_of

Grid = Iterable[tuple[int, Sequence[object]]]
"""Each row's line number and cells."""

_HEADER_SEARCH_ROWS = 50
_TOTAL = re.compile(r"(?:grand )?totals?:?|sum:?", re.I)
_REMARK = re.compile(
    r"#(?!\d)|```|\(?\d+ rows|(?:notes?|nb|sources?|totals?|page|date|key):"
    r"|(?:last )?(?:generated|exported|updated|printed|created)(?::| on | at | by | from | \d)",
    re.I,
)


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
            return cell.isoformat(" ", "seconds").removesuffix(":00").removesuffix(" 00:00")
        case time():
            return cell.isoformat("seconds").removesuffix(":00")
        case timedelta():
            minutes, seconds = divmod(round(cell.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    return str(cell)


def sheet_of_grid(name: str, source: str, grid: Grid) -> Sheet:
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
    """A row that is really called Total has words in its other cells."""
    first, *rest = filter(None, cells)
    if _TOTAL.fullmatch(first):
        return not any(re.fullmatch(r"\D*[^\W\d]\D*", cell) for cell in rest)
    return not rest and bool(_REMARK.match(first))


def _counts_rows(cells: Sequence[str]) -> bool:
    """Whether an unnamed column is the row index that data-frame libraries write."""
    return any(list(cells) == [str(n + first) for n in range(len(cells))] for first in (0, 1))
