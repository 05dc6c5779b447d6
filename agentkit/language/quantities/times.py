"""Times of day."""

import re
from datetime import date

from agentkit.language.quantities.numbers import NUMBER_WORDS, whole
from agentkit.language.quantities.quantity import Quantity, Readers

_HOUR = rf"(?P<hour>\d\d?|{'|'.join(w for w, n in NUMBER_WORDS.items() if 1 <= n <= 12)})"
_MERIDIEM = r"(?P<half>[ap]\.?m\b\.?|in (?:the )?(?:morning|afternoon|evening)|at night)"
_PERIODS = {
    "morning": ("00:00", "11:59"),
    "afternoon": ("12:00", "17:00"),
    "evening": ("17:00", "23:59"),
}


def _time(match: re.Match[str], _: date) -> Quantity:
    parts = {name: text.casefold() for name, text in match.groupdict().items() if text}
    if "named" in parts:
        return Quantity("time", "00:00" if parts["named"] == "midnight" else "12:00", *match.span())
    hour, half = whole(parts["hour"]), parts.get("half", "")
    minute = sum(map(whole, re.findall(r"\w+", parts.get("minute", "0"))))
    if hour > 23 or minute > 59:
        return Quantity("time", match[0], *match.span())
    if half and hour <= 12:
        hour = hour % 12 + (0 if half[:2] in ("am", "a.") or "morning" in half else 12)
    minutes = hour * 60 + minute
    if "offset" in parts:
        offset = {"half": 30, "quarter": 15}.get(parts["offset"]) or whole(parts["offset"])
        minutes = (minutes + (-offset if parts.get("way") == "to" else offset)) % 1440
    vague = not half and 1 <= hour < 12 and not parts["hour"].startswith("0")
    return Quantity("time", f"{minutes // 60:02}:{minutes % 60:02}", *match.span(), vague)


def _period(match: re.Match[str], _: date) -> Quantity:
    first, last = _PERIODS.get(match["period"].casefold(), _PERIODS["evening"])
    return Quantity("time", first, *match.span(), until=last)


READERS: Readers = (
    (
        r"(?:a )?(?P<offset>half|quarter|(?:five|ten|twenty)(?= past)"
        r"|(?:^|(?<=at ))(?:ten|twenty)(?= to [a-z]+\W*$))(?: (?P<way>past|to))? "
        rf"{_HOUR}(?: ?{_MERIDIEM})?",
        _time,
    ),
    (rf"{_HOUR}(?:[:. ]?(?P<minute>\d\d))?(?: o['’]? ?clock)? ?{_MERIDIEM}", _time),
    (rf"{_HOUR} (?P<minute>fifteen|thirty|forty[ -]five)(?: ?{_MERIDIEM})?", _time),
    (r"(?P<hour>\d\d?)[:h](?P<minute>\d\d)(?::00)?", _time),
    (rf"{_HOUR} ?o['’]? ?clock|(?:12 )?(?P<named>noon|midday|midnight)", _time),
    (rf"(?P<period>{'|'.join(_PERIODS)})s?", _period),
)
