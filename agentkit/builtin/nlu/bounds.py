"""Read a quantity as an exact value, a bound or a range."""

from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.pieces import Piece
from agentkit.language.quantities import format_number
from agentkit.ontology import Slot
from agentkit.records import Range
from agentkit.replies.wording import is_counted
from agentkit.tables.cells import magnitude

MONEY_WORD = r"(?:[$€£¥₹]|pounds?|quid|dollars?|bucks|euros?|usd|gbp|eur|pcm|pm)"

_SIGN = r"(?: ?[$€£¥₹])?"
_LESSER = (
    "less|fewer|lower|cheaper|smaller|shorter|lighter|earlier|sooner|thinner|narrower|closer|nearer"
)
_GREATER = (
    "more|greater|higher|bigger|larger|longer|heavier|later|dearer|thicker|wider|taller|further"
    "|farther|stronger"
)
_LESS = rf"(?:{_LESSER}) than|under|sub|below|before|\(<\)"
_MORE = (
    rf"(?:{_GREATER}|more (?:long|big|high|heavy|expensive)) than|over|above|beyond|after"
    r"|exceed\w*|\(>\)"
)
_NOT = (
    r"(?:no|not|nothing|dont|cant|cannot|wont|couldnt|wouldnt|shouldnt|never"
    r"|without)(?: [^ ,]+){0,4} "
)
_AT_MOST = (
    r"up to|at most|max|maximum|within|by|until|limit|afford|spend|latest|tops|only (?:have|got)"
    r"|stretch to"
)
_AT_LEAST = r"at least|min|minimum|starting(?: at| from)?|since|earliest"
_LINK = rf"(?: (?:of|is|at|about|around|the|=|:|<slot>)){{0,3}}(?:(?<=than) an?)?{_SIGN}"
_UNIT = rf"(?:(?:<slot>|{MONEY_WORD}|%|(?:an?|per|/) \S+|\w+) ){{0,2}}"
_BEFORE = {
    "no older": rf"{_NOT}older than",
    "no younger": rf"{_NOT}(?:newer|younger) than",
    "older": "older than",
    "younger": "(?:newer|younger) than",
    "min": rf"(?:{_NOT}(?:{_LESS}|(?<!pay )until)|{_AT_LEAST}){_LINK}",
    "max": rf"(?:{_NOT}(?:{_MORE})|{_AT_MOST}){_LINK}",
    "below": rf"(?:{_LESS}){_LINK}",
    "above": rf"(?:{_MORE}){_LINK}",
    "roughly": rf"(?:(?<!how )(?<!what )about|around|roughly|approximately){_SIGN}",
}
_AFTER = {
    "no younger": rf"{_UNIT}(?:or|and) older",
    "no older": rf"{_UNIT}(?:or|and) (?:newer|younger)",
    "max": rf"{_UNIT}(?:(?:or|and) (?:{_LESSER}|under|below|before)"
    r"|max|maximum|tops|at (?:the )?(?:very )?(?:most|latest))(?! <number>)",
    "min": rf"{_UNIT}(?:(?:or|and) (?:{_GREATER}|over|above|up|after|better)"
    r"|\+|plus|min(?= \W|$)|minimum|onwards?|upwards?|at (?:the )?(?:very )?(?:least|earliest))"
    r"(?! <number>)",
}
# What each means for an age, and for a year or a date.
AGE_BOUNDS = {
    "older": ("above", "below"),
    "younger": ("below", "above"),
    "no older": ("max", "min"),
    "no younger": ("min", "max"),
}
_TURNED = {"above": "max", "below": "min"}
_ROUGHLY = 0.1
_SMALL_COUNT = 20


def bound_of(message: Message, piece: Piece) -> str | None:
    """`min`, `max`, `roughly`, the strict `below` or `above`, or one of AGE_BOUNDS."""
    before = (bound for bound, cue in _BEFORE.items() if message.before(piece, cue))
    after = (bound for bound, cue in _AFTER.items() if message.after(piece, cue))
    bound = next(before, None)
    if bound in (None, "roughly") or message.after(piece, "or"):
        bound = next(after, bound)  # As in "about 500 tops" and "min deposit 500 or less".
    is_refused = bound in _TURNED and message.after(piece, rf"{_UNIT}(?:is|would be) (?:far )?too")
    return _TURNED[bound or ""] if is_refused else bound


def upper_end(message: Message, piece: Piece) -> Piece | None:
    """The other end of a range that starts at this piece."""
    link = (
        "(?:and|to|-)"
        if message.before(piece, f"between{_SIGN}")
        else "(?:to|until|till|through|-|–)"
    )
    found = message.after(piece, rf"{link}{_SIGN} (?:{piece.shape}|<time>)")
    upper = message.at(piece.index + len(found[0].split())) if found else None
    return upper if upper and upper.quantity else None


def between(low: str, high: str, slot: Slot) -> Range:
    sizes = [magnitude(slot.type, end) or 0 for end in (low, high)]
    if slot.type == "number" and 0 < sizes[0] * 1000 <= sizes[1] < sizes[0] * 10_000:
        return Range(format_number(sizes[0] * 1000), high)  # As in "8 to 12k".
    return Range(low, high) if sizes[0] <= sizes[1] else Range(high, low)


def bounded(value: str, bound: str, slot: Slot) -> str | Range:
    if bound in AGE_BOUNDS:
        bound = AGE_BOUNDS[bound][slot.type == "date" or (magnitude("number", value) or 0) > 1500]
    if bound == "roughly":
        is_a_limit = slot.bound != "exact" and not slot.is_money
        if slot.type != "number" or is_a_limit or abs(float(value)) < _SMALL_COUNT:
            return bounded(value, slot.bound, slot)
        low, high = (format_number(round(float(value) * (1 + s * _ROUGHLY), 2)) for s in (-1, 1))
        return between(low, high, slot)
    # "More than 2 bedrooms" rules out 2, but nobody minds that "under 900" lets in 900.
    is_count = is_counted(slot) and value.isdecimal() and int(value) < _SMALL_COUNT
    if (
        bound in ("below", "above")
        and (is_count or not {"year", "age"}.isdisjoint(slot.title.split()))
        and value.isdecimal()
    ):
        value = str(int(value) + (1 if bound == "above" else -1))
    if bound == "exact":
        return value
    return Range(max=value) if bound in ("max", "below") else Range(min=value)
