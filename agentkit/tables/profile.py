"""Work out from a table's contents what each of its columns is."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from attrs import evolve

from agentkit.errors import TableError
from agentkit.language.inflection import singular, spoken
from agentkit.language.thesaurus import entries
from agentkit.language.tokens import key_of, words
from agentkit.language.units import UNITS
from agentkit.ontology import Domain, Slot
from agentkit.tables.cells import canonical, is_blank, items_of, unit_of
from agentkit.tables.sheet import Sheet

_MAX_CATEGORY_VALUES = 5_000
_MAX_VALUE_WORDS = 4
_MOSTLY = 0.8
_MOST_UNITS = 2
_OF_A_LISTING = re.compile(r" (?:for (?:sale|rent|hire)|to (?:let|rent)|list|export|data|20\d\d)$")
_NAME_WORDS = {"name", "title", "label"}
_CODE_WORDS = {"id", "code", "ref", "reference", "sku", "isbn", "no", "number", "serial", "uuid"}
_PROSE_WORDS = {"description", "notes", "note", "comment", "comments", "summary"}
_PLACE_WORDS = {"lat", "latitude", "lon", "lng", "longitude"}


def profile(name: str, sheet: Sheet) -> Domain:
    """The domain that a sheet describes. The file's name says what a row is."""
    noun = singular(_OF_A_LISTING.sub("", spoken(name)))
    filled = {c: Counter(v for v in cells if not is_blank(v)) for c, cells in sheet.columns.items()}
    filled = {column: counts for column, counts in filled.items() if counts}
    if (
        len(filled) < 2
        or sum(canonical(Slot(c, "number"), c) is not None for c in filled) > len(filled) / 2
    ):
        raise TableError(
            f"{sheet.source} does not look like a table; it needs a header row that names two "
            "or more columns."
        )
    naming = _naming_column(filled, noun, len(sheet.lines))
    slots = {
        column: Slot(column, "name") if column == naming else _slot(column, counts, sheet)
        for column, counts in filled.items()
    }
    return Domain(name, label=noun if noun != spoken(name) else "", slots=slots)


def _naming_column(filled: dict[str, Counter[str]], noun: str, rows: int) -> str:
    def fitness(column: str) -> float:
        counts, title = filled[column], set(words(spoken(column)))
        sample = list(counts)[:200]
        # "14 Alder Court" reads as a number and a unit, but a column of amounts has few units.
        has_units = len({unit_of(cell) for cell in sample if _number_like(cell)}) <= _MOST_UNITS
        wordy = sum(
            any(map(str.isalpha, cell)) and not (has_units and _number_like(cell))
            for cell in sample
        )
        is_long = sum(len(cell.split()) for cell in sample) > 8 * len(sample)
        is_own = title - _NAME_WORDS <= set(words(noun))
        return (
            2 * len(counts) / rows
            + wordy / len(sample)
            + (2 if is_own else 0.5 if title & _NAME_WORDS else 0)
            - (0.3 * bool(title & _CODE_WORDS) + _is_contact_detail(column) * 0.6 + is_long)
        )

    return max(filled, key=fitness)


def _slot(column: str, counts: Counter[str], sheet: Sheet) -> Slot:
    title = set(words(spoken(column)))
    flags = {canonical(Slot(column, "yesno"), cell) for cell in list(counts)[:20]}
    is_counted = all(cell.isdecimal() for cell in list(counts)[:20]) and singular(column) != column
    if None not in flags and len(counts) < 20 and not (is_counted and len(flags) == 1):
        # In a column of ticks, no tick means no. A rare gap among "yes" is more likely unknown.
        is_ticks = flags == {"yes"} and counts.total() <= _MOSTLY * len(sheet.lines)
        return Slot(column, "yesno", empty="no" if is_ticks else "")
    if _is_contact_detail(column) or title & (_PROSE_WORDS | _PLACE_WORDS):
        return Slot(column)
    is_code = spoken(column).split()[-1:] in [[word] for word in _CODE_WORDS]
    if not is_code and (ordered := _ordered_slot(column, counts, sheet)):
        return ordered
    if all(re.fullmatch(r"[-\d]+\.\d+, ?[-\d]+\.\d+", cell) for cell in counts):
        return Slot(column)  # Coordinates.
    if all(re.fullmatch(r"[0+(][\d ()-]{8,}", cell) for cell in counts):
        return Slot(column)  # Phone numbers.
    if separator := _list_separator(counts):
        return Slot(column, "category", separator=separator)
    values = (
        {key_of(cell) for cell in counts} if len(counts) < 10 * _MAX_CATEGORY_VALUES else counts
    )
    total = counts.total()
    repeats = len(values) <= min(max(total * 0.7, min(total - 1, 6)), _MAX_CATEGORY_VALUES)
    is_short = sum(len(cell.split()) for cell in counts) <= _MAX_VALUE_WORDS * len(counts)
    is_tiny = total < 12 and all(re.fullmatch(r"[^\W\d]+(?:[ -][^\W\d]+)?", c) for c in counts)
    if is_short and (repeats or is_tiny) and not (is_code and _number_like(next(iter(counts)))):
        return Slot(column, "category")
    return Slot(column)


def _list_separator(counts: Counter[str]) -> str:
    """Cells are lists if they share short items and, unlike `Ely, England`, differ in length."""
    cells = list(counts)[:2000]
    for separator in ";|,":
        slot = Slot("", separator=separator)
        lists = [items_of(slot, cell.casefold()) for cell in cells]
        items = Counter(item for own in lists for item in own)
        lengths = {len(own) for own in lists}
        is_varied = len(lengths) > 1 or (separator != "," and lengths != {1})
        is_shared = items.total() >= 1.3 * len(items)
        is_short = all(len(item.split()) <= _MAX_VALUE_WORDS for item in items)
        is_few = len(items) <= min(counts.total(), _MAX_CATEGORY_VALUES)
        if is_varied and is_shared and is_short and is_few:
            return separator
    return ""


def _is_contact_detail(column: str) -> bool:
    title = spoken(column)
    meant = {entry.names[0] for entry in entries("columns", (title, *title.split()))}
    kinds = {"phone", "postcode", "address", "email", "website"}
    return title in ("mobile", "fax", "contact") or bool(kinds & meant)


def _number_like(cell: str) -> bool:
    return any(canonical(Slot("", "number", decimal=mark), cell) for mark in (".", ","))


def _ordered_slot(column: str, counts: Counter[str], sheet: Sheet) -> Slot | None:
    """The reading that suits every cell. A column that two readings suit differently is refused."""
    sample = list(counts)[:500]
    if any(
        re.match(r"0\d+(?:[ -]\d+)*$|\+\d", cell) and len(cell) > 3 and "-" not in cell
        for cell in sample
    ):
        return None
    if "date" in words(spoken(column)) and all(re.fullmatch(r"[2-6]\d{4}", c) for c in sample):
        raise TableError(
            f"{_place(sheet, column, sample[0])}: {sample[0]!r} is a spreadsheet's day number; "
            f"format the column {column!r} as dates and save it again."
        )
    orders: tuple[Literal["ymd", "dmy", "mdy"], ...] = ("ymd", "dmy", "mdy")
    families: Sequence[Sequence[Slot]] = (
        [Slot(column, "time")],
        [Slot(column, "date", dates=order) for order in orders],
        [Slot(column, "number"), Slot(column, "number", decimal=",")],
    )
    for family in families:
        share = sum(any(canonical(slot, cell) for slot in family) for cell in sample) / len(sample)
        if share < _MOSTLY:
            continue
        fitting = [slot for slot in family if all(canonical(slot, cell) for cell in counts)]
        if not fitting:
            odd = min(([c for c in counts if not canonical(s, c)] for s in family), key=len)[0]
            raise TableError(
                f"{_place(sheet, column, odd)}: {odd!r} is not written like the other "
                f"{family[0].type}s in {column!r}; correct it or leave the cell empty."
            )
        _refuse_if_ambiguous(fitting, sample, sheet)
        return _with_unit(fitting[0], counts)
    return None


def _refuse_if_ambiguous(fitting: Sequence[Slot], sample: Sequence[str], sheet: Sheet) -> None:
    for cell in sample:
        readings = sorted({str(canonical(slot, cell)) for slot in fitting})
        # In English, 1,200 is twelve hundred; 1.200 may be either.
        if len(readings) > 1 and (fitting[0].type == "date" or "." in cell):
            form = "2027-01-31" if fitting[0].type == "date" else "1200 or 1.2"
            raise TableError(
                f"{_place(sheet, fitting[0].name, cell)}: {cell!r} could be "
                f"{' or '.join(readings)}; write the column {fitting[0].name!r} as {form}."
            )


def _with_unit(slot: Slot, counts: Counter[str]) -> Slot:
    """Numbers in different units cannot be compared, so such a column is only asked about."""
    if slot.type != "number":
        return slot
    units = {unit_of(cell) for cell in list(counts)[:2000]} - {"", "k", "K"}
    if len({singular(unit.casefold()) for unit in units}) > 1:
        return Slot(slot.name)
    in_title = re.search(r"[(\[]\s*(.{1,8}?)\s*[)\]]|([$€£¥])", slot.name)
    unit = max(units, key=len) if units else in_title[in_title.lastindex or 0] if in_title else ""
    *rest, last = spoken(slot.name).split() or [""]
    if rest[-1:] in (["square"], ["sq"]) and last in UNITS:
        return evolve(slot, unit=unit or f"{rest[-1]} {last}", label=" ".join(rest[:-1]) or "size")
    if not unit and rest and last in UNITS and UNITS[last].measures != "days":
        return evolve(slot, unit=last, label=" ".join(rest).removesuffix(" in"))
    return evolve(slot, unit=unit)


def _place(sheet: Sheet, column: str, cell: str) -> str:
    return sheet.place(sheet.columns[column].index(cell))
