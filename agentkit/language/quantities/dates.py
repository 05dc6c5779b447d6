"""Days, on the calendar or counted from today."""

import calendar
import re
from collections.abc import Iterator
from datetime import date, timedelta

from agentkit.language.quantities.numbers import ORDINAL, WORD, ordinal, whole
from agentkit.language.quantities.quantity import Quantity, Readers

WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
MONTHS = (
    "january february march april may june july august september october november december"
).split()

_MONTH_NUMBERS = {name[:3]: n for n, name in enumerate(MONTHS, 1)}
_MONTH = rf"(?P<month>{'|'.join(MONTHS)}|{'|'.join(_MONTH_NUMBERS)}|sept)"
_ORDINAL = r"(?:st|nd|rd|th)"
_DAY = rf"(?P<day>\d\d?|{ORDINAL}){_ORDINAL}?"
_YEAR = r"(?:\.?,? (?P<year>20\d\d))?"
# Short forms that are also words count only where a day is likely.
_WEEKDAY = (
    rf"(?:{'|'.join(WEEKDAYS)})s?|(?:tue|wed|thu|fri|sat)\w{{0,4}}day|mon|tues?|weds|thurs?|fri"
    r"|(?:(?<=on )|(?<=this )|(?<=next )|(?<=for )|(?<=book )|(?<=or )|(?<=till )|(?<=til )|^"
    r"|(?<=fri to )|(?<=thurs to )|(?<=sat to )|(?<=\d[ap]m ))(?:wed|thu|sat|sun)(?! nav| down)"
    r"|(?:wed|thu|sat|sun)(?= (?:at |@ ?|the )?\d"
    r"| (?:morning|afternoon|eve|night|pls|please|same|not|instead|under|after|before))"
)
_ON_WEEKDAY = rf"(?:(?:{_WEEKDAY}),? )?"


def _relative(match: re.Match[str], today: date) -> Quantity:
    phrase = match[0].casefold()
    if match["count"]:
        days = whole(match["count"]) * (7 if "week" in phrase else 1)
    elif match["weekday"]:
        short = match["weekday"].casefold()[:3]
        weekday = next((n for n, name in enumerate(WEEKDAYS) if name[:3] == short), 0)
        days = weekday - today.weekday()
        days = days + 7 if "next week" in phrase else days % 7 or 7 * phrase.startswith("next")
    elif "after tomorrow" in phrase:
        days = 2
    else:
        days = -1 if phrase == "yesterday" else int(bool(re.search("tom|tm|2m", phrase)))
    days += 7 * phrase.startswith("a week")
    return Quantity("date", (today + timedelta(days)).isoformat(), *match.span())


def _period(match: re.Match[str], today: date) -> Quantity:
    phrase = match[0].casefold()
    if match["month"]:
        month = _MONTH_NUMBERS.get(phrase[:3], 1)
        first = date(today.year + (month < today.month), month, 1)
        last = first.replace(day=calendar.monthrange(first.year, month)[1])
    else:
        monday = today + timedelta(7 * phrase.startswith("next") - today.weekday())
        first, last = monday + timedelta(5 * phrase.endswith(("nd", "nds"))), monday + timedelta(6)
    return Quantity("date", max(first, today).isoformat(), *match.span(), until=last.isoformat())


def _on_calendar(match: re.Match[str], today: date) -> Quantity:
    parts = match.groupdict()
    last = next(_readings(parts, today), None)
    first = (
        next(_readings({**parts, "day": parts["first"]}, today), None) if "first" in parts else last
    )
    if first is None or last is None:
        return Quantity("date", match[0], *match.span())
    until = last.isoformat() if first < last else None
    return Quantity("date", min(first, last).isoformat(), *match.span(), until=until)


def _readings(parts: dict[str, str | None], today: date) -> Iterator[date]:
    """The dates that the parts could mean, soonest first."""
    day, month, year = ordinal(parts["day"] or ""), parts.get("month"), parts.get("year")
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


READERS: Readers = (
    (r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)", _on_calendar),
    (r"(?P<day>\d\d?)(?P<slash>/)(?P<month>\d\d?)(?:/(?P<year>\d{4}))?", _on_calendar),
    (
        rf"(?:between|from) (?:the )?(?P<first>\d\d?){_ORDINAL}? (?:and|to) (?:the )?"
        rf"(?P<day>\d\d?){_ORDINAL}? (?:of )?{_MONTH}{_YEAR}",
        _on_calendar,
    ),
    (rf"{_ON_WEEKDAY}(?:the )?{_DAY} (?:of )?{_MONTH}{_YEAR}", _on_calendar),
    (
        rf"{_ON_WEEKDAY}{_MONTH}\.? (?:the )?{_DAY}{_YEAR}(?![:.]\d| ?[ap]m)",
        _on_calendar,
    ),
    (
        rf"(?:(?:{_WEEKDAY}),? (?:the )?|the |(?<=from )|(?<=on )"
        rf"|(?=(?:[1-3]\d|[4-9]){_ORDINAL}(?:[,.!?]|$| please| then| instead)))"
        rf"(?P<day>\d\d?){_ORDINAL}(?! one| option| floor)",
        _on_calendar,
    ),
    (
        r"(?:a week (?:on |from )?)?(?:(?:the )?day after tomorrow|tomm?orr?ow|tmrw?|tmr?o"
        r"|tomo[zr]?|2mor+ow?|today|2day"
        rf"|(?:next week,? (?:on )?|next |this )?(?P<weekday>{_WEEKDAY})(?: next week)?)"
        r"|(?:to|2)ni(?:ght|te)|yesterday|this(?= morning| afternoon| eve)"
        rf"|in (?P<count>\d{{1,3}}|a|{WORD}) (?:days?|weeks?)",
        _relative,
    ),
    (
        r"(?:(?:this|next) )?(?:weekends?|wke?nd)|(?:this|next) week"
        rf"|(?<=in )(?P<month>{'|'.join(MONTHS)})",
        _period,
    ),
)
