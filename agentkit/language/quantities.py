"""Find numbers, times and dates in a message."""

import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from decimal import Decimal
from typing import Literal, NamedTuple

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
NUMBER_WORDS = {word: n for n, word in enumerate(_SMALL)} | {
    word: 20 + 10 * n for n, word in enumerate(_TENS)
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "k": 1000, "grand": 1000}
_SCALES |= {"million": 10**6}
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {name[:3]: n for n, name in enumerate(MONTHS.split(), 1)}

_WORD = "|".join(sorted(NUMBER_WORDS, key=len, reverse=True))
_SCALE = "|".join(_SCALES)
_HOUR = rf"(?P<hour>\d{{1,2}}|{'|'.join(_SMALL[1:13])})"
_MERIDIEM = r"(?P<half>[ap]\.?m\b\.?|in the (?:morning|afternoon|evening)|at night)"
_MONTH = rf"(?P<month>{'|'.join(MONTHS.split())}|{'|'.join(_MONTH_NUMBERS)}|sept)\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?:,? (?P<year>20\d\d))?"
_WEEKDAY = "|".join(WEEKDAYS) + "|mon|tues?|weds|thurs?|fri|(?<=on )(?:wed|thu|sat|sun)"


class Quantity(NamedTuple):
    kind: Literal["number", "time", "date"]
    value: str
    """As the state spells it: 4, 19:30 or 2027-01-31. As typed, if it is no real time or date."""
    start: int
    end: int
    vague: bool = False
    """A time that could be before or after noon."""


def find_quantities(text: str, today: date) -> list[Quantity]:
    found: list[Quantity] = []
    for pattern, read in _READERS:
        for match in pattern.finditer(text):
            found.append(read(match, today))
        # Later patterns must not read the parts of what an earlier one took.
        text = pattern.sub(lambda match: "\0" * len(match[0]), text)
    return sorted(found, key=lambda quantity: quantity.start)


def format_number(number: Decimal | float) -> str:
    return format(Decimal(str(number)).normalize(), "f")


def _whole(word: str) -> int:
    return int(word) if word.isdecimal() else NUMBER_WORDS.get(word.casefold(), 1)


def _number(match: re.Match[str], _: date) -> Quantity:
    total = group = Decimal(0)
    for part in re.findall(r"\d[\d,.]*|[^\W\d]+", match[0].casefold()):
        if part in _SCALES:
            group = (group or 1) * _SCALES[part]
            if _SCALES[part] >= 1000:
                total, group = total + group, Decimal(0)
        elif part[0].isdecimal():
            group += Decimal(re.sub(r",(?=\d{3})", "", part).replace(",", "."))
        else:
            group += 2 if part == "couple" else NUMBER_WORDS.get(part, 0)
    sign = -1 if match[0].startswith("-") else 1
    return Quantity("number", format_number(sign * (total + group)), *match.span())


def _time(match: re.Match[str], _: date) -> Quantity:
    parts = {name: text.casefold() for name, text in match.groupdict().items() if text}
    if "named" in parts:
        return Quantity("time", "00:00" if parts["named"] == "midnight" else "12:00", *match.span())
    spoken_minutes = re.findall(r"\w+", parts.get("minute", "0"))
    hour, minute = _whole(parts["hour"]), sum(map(_whole, spoken_minutes))
    half = parts.get("half", "")
    if hour > 23 or minute > 59:
        return Quantity("time", match[0], *match.span())
    if half and hour <= 12:
        hour = hour % 12 + (0 if half[:2] in ("am", "a.") or "morning" in half else 12)
    minutes = hour * 60 + minute
    if "offset" in parts:
        offset = {"half": 30, "quarter": 15}.get(parts["offset"]) or _whole(parts["offset"])
        minutes = (minutes + (-offset if parts.get("way") == "to" else offset)) % 1440
    vague = not half and 1 <= hour < 12 and not parts["hour"].startswith("0")
    return Quantity("time", f"{minutes // 60:02}:{minutes % 60:02}", *match.span(), vague)


def _relative_date(match: re.Match[str], today: date) -> Quantity:
    phrase = match[0].casefold()
    if match["count"]:
        days = _whole(match["count"]) * (7 if "week" in phrase else 1)
    elif match["weekday"]:
        weekday = [name[:3] for name in WEEKDAYS].index(match["weekday"].casefold()[:3])
        days = (weekday - today.weekday()) % 7 or (7 if phrase.startswith("next") else 0)
    elif "after tomorrow" in phrase:
        days = 2
    else:
        days = -1 if phrase == "yesterday" else 1 if re.match("tom|tm", phrase) else 0
    return Quantity("date", (today + timedelta(days)).isoformat(), *match.span())


def _calendar_date(match: re.Match[str], today: date) -> Quantity:
    day = next(_readings(match.groupdict(), today), None)
    return Quantity("date", day.isoformat() if day else match[0], *match.span())


def _readings(parts: dict[str, str | None], today: date) -> Iterator[date]:
    """The dates that the parts could mean, soonest first."""
    day, month, year = int(parts["day"] or 0), parts.get("month"), parts.get("year")
    if month is None:
        months = list(range(1, 13))
    else:
        months = [int(month) if month.isdecimal() else _MONTH_NUMBERS.get(month.lower()[:3], 0)]
    if "slash" in parts:
        if day != months[0] and max(day, months[0]) <= 12:
            return  # 01/02 is January to some and February to others.
        day, months = max(day, months[0]), [min(day, months[0])]
    for in_year in [int(year)] if year else (today.year, today.year + 1):
        for in_month in months:
            try:
                reading = date(in_year, in_month, day)
            except ValueError:
                continue
            if year or reading >= today:
                yield reading


_Reader = Callable[[re.Match[str], date], Quantity]
_ON_WEEKDAY = rf"(?:(?:{_WEEKDAY}),? )?"
_PATTERNS: tuple[tuple[str, _Reader], ...] = (
    (r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)", _calendar_date),
    (r"(?P<day>\d\d?)(?P<slash>/)(?P<month>\d\d?)(?:/(?P<year>\d{4}))?", _calendar_date),
    (rf"{_ON_WEEKDAY}(?:the )?{_DAY} (?:of )?{_MONTH}{_YEAR}", _calendar_date),
    (rf"{_ON_WEEKDAY}{_MONTH} (?:the )?{_DAY}{_YEAR}(?![:.]\d| ?[ap]m)", _calendar_date),
    (rf"{_ON_WEEKDAY}the (?P<day>\d\d?)(?:st|nd|rd|th)(?! one| option)", _calendar_date),
    (
        r"(?:the )?day after tomorrow|tomm?orr?ow|tmrw?|today|tonight|yesterday"
        rf"|this (?:morning|afternoon|evening)|in (?P<count>\d{{1,3}}|a|{_WORD}) (?:days?|weeks?)"
        rf"|(?:next |this )?(?P<weekday>{_WEEKDAY})",
        _relative_date,
    ),
    (
        r"(?:a )?(?P<offset>half|quarter|(?:five|ten|twenty)(?= past))(?: (?P<way>past|to))? "
        rf"{_HOUR}(?: ?{_MERIDIEM})?",
        _time,
    ),
    (rf"{_HOUR}(?:[:. ]?(?P<minute>\d\d))?(?: o['’]? ?clock)? ?{_MERIDIEM}", _time),
    (rf"{_HOUR} (?P<minute>fifteen|thirty|forty[ -]five)(?: ?{_MERIDIEM})?", _time),
    (r"(?P<hour>\d\d?)[:h](?P<minute>\d\d)(?::00)?", _time),
    (rf"{_HOUR} ?o['’]? ?clock|(?:12 )?(?P<named>noon|midday|midnight)", _time),
    (
        r"(?:(?<![\w\0] )-)?(?:\d{1,3}(?:,\d{3}){1,4}(?:\.\d{1,6})?|\d{1,15}(?:[.,]\d{1,6})?)"
        rf"(?: ?(?:{_SCALE})\b)?(?!\d|st\b|nd\b|rd\b|th\b)(?P<open>)",
        _number,
    ),
    (
        rf"(?:a )?couple|(?:a (?:{_SCALE})|(?:{'|'.join(_TENS)})(?:[ -](?:{_WORD}))?|{_WORD})"
        rf"(?: (?:{_SCALE})(?:(?: and)?(?:[ -](?:{_WORD})){{1,2}})?){{0,3}}",
        _number,
    ),
)
# Digits may run straight into their unit (80kg), so a pattern marked `open` needs no word end.
_READERS = tuple(
    (re.compile(rf"(?<!\w)(?:{pattern})" + ("" if "<open>" in pattern else r"(?!\w)"), re.I), read)
    for pattern, read in _PATTERNS
)
