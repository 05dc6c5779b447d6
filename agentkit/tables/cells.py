"""Read one cell as its slot's type."""

import re
from datetime import date
from decimal import Decimal

from agentkit.language.quantities import MONTHS, find_quantities, format_number
from agentkit.ontology import Slot
from agentkit.records import Range, Value, ends

_YES = frozenset({"yes", "y", "true", "1", "x", "✓", "✔", "ja", "oui", "sí", "si", "wahr"})
_NO = frozenset({"no", "n", "false", "0", "✗", "nein", "non", "falsch"})
_BLANK = frozenset({"", "-", "–", "—", "?", "n/a", "#n/a", "null", "nan", "unknown", "tbc", "tbd"})
_NUMBER = re.compile(
    r"(?P<minus>[-−(])?(?P<before>[$€£¥₹]|[A-Z]{3} )? ?(?P<sign>[-−])?"
    r"(?P<digits>\d[\d.,'\u00a0\u202f ]*(?<=\d)|\.\d+)(?P<power>[eE][-+]?\d\d?)?\)?"
    r" ?(?P<after>[^\d\s:,.+-]\D{0,11}|m2)?"
)
_GROUPED = {
    mark: re.compile(rf"(?:\d*|[1-9]\d{{0,2}}(?:[{group}'\s]\d{{3}})+)(?:[{mark}]\d+)?")
    for mark, group in ((".", ","), (",", "."))
}
_DATE = re.compile(r"(\d{1,4})[-/. ](\d\d?|[a-z]{3,9})[-/., ]+(\d{1,4})(?:[ t]00:00(?::00)?)?")


def is_blank(cell: str) -> bool:
    return cell.casefold() in _BLANK


def canonical(slot: Slot, cell: str) -> str | None:
    """The cell as the state would spell it, or None if it is not of the slot's type."""
    match slot.type:
        case "yesno":
            word = cell.casefold()
            return "yes" if word in _YES else "no" if word in _NO else None
        case "number":
            return _number(cell, slot.decimal)
        case "time":
            return _time(cell)
        case "date":
            return _date(cell, slot.dates)
    return cell


def bounded_by(slot: Slot, value: str) -> Value:
    """What a bare value means for a slot: "09:00" as a departure is that time or later."""
    if slot.bound == "exact" or magnitude(slot.type, value) is None:
        return value
    return Range(min=value) if slot.bound == "min" else Range(max=value)


def plain(value: Value | None) -> tuple[str, ...]:
    """The values without the bound that `bounded_by` would put back."""
    return ends(value)[:1] if isinstance(value, Range) else ends(value)


def items_of(slot: Slot, cell: str) -> list[str]:
    """The values in a category's cell: several, if the slot has a separator."""
    items = cell.split(slot.separator) if slot.separator else [cell]
    return [item.strip() for item in items if item.strip()]


def unit_of(cell: str) -> str:
    """The currency or unit written with a number."""
    match = _NUMBER.fullmatch(cell)
    return (match["before"] or match["after"] or "").strip() if match else ""


def magnitude(kind: str, value: str) -> float | None:
    """Put a canonical number, time or date on a scale, for comparing."""
    try:
        if kind == "time":
            # Timetables write the hour after midnight as 24.
            match = re.fullmatch(r"([01]?\d|2[0-4]):([0-5]\d)", value)
            return int(match[1]) * 60 + int(match[2]) if match else None
        return date.fromisoformat(value).toordinal() if kind == "date" else float(value)
    except ValueError:
        return None


def _number(cell: str, decimal: str) -> str | None:
    if cell.casefold() == "free":
        return "0"
    match = _NUMBER.fullmatch(cell)
    if not match or not _GROUPED[decimal].fullmatch(match["digits"]):
        return None
    digits = re.sub(rf"[^\d{decimal}]", "", match["digits"]).replace(",", ".")
    number = Decimal(digits + (match["power"] or ""))
    number *= 1000 if match["after"] in ("k", "K") else 1
    return format_number(-number if match["minus"] or match["sign"] else number)


def _time(cell: str) -> str | None:
    found = find_quantities(cell, date.min)
    whole = len(found) == 1 and found[0].kind == "time" and found[0].end - found[0].start
    valid = whole == len(cell) and magnitude("time", found[0].value) is not None
    return found[0].value if valid else None


def _date(cell: str, order: str) -> str | None:
    text = re.sub(r"^([a-z]{3,9})\.? (\d\d?),?", r"\2 \1", cell.casefold())
    match = _DATE.fullmatch(text)
    if not match:
        return None
    if len(match[1]) == 4:
        order = "ymd"
    elif not match[2].isdecimal():
        order = "dmy"
    elif order == "ymd":
        return None
    parts = dict(zip(order, match.groups(), strict=True))
    named = (n for n, name in enumerate(MONTHS, 1) if name.startswith(parts["m"]))
    try:
        year = int(parts["y"]) + (2000 if len(parts["y"]) == 2 else 0)
        return date(year, next(named, None) or int(parts["m"]), int(parts["d"])).isoformat()
    except ValueError:
        return None
