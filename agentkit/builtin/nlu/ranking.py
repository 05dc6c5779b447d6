"""Pick a row by its place or its rank: "the second one", "the cheapest", "anything bigger?"."""

import re

import numpy as np

from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.pieces import Piece
from agentkit.language.quantities import format_number
from agentkit.ontology import ORDERED_TYPES, Slot
from agentkit.records import Order, Range

_PLACES = {word: n for n, word in enumerate("first second third fourth fifth".split(), 1)}
_PLACES |= {"1st": 1, "2nd": 2, "3rd": 3, "original": 1, "last": -1, "latter": -1}
_PLACES |= {"previous": -2, "former": -2}
_A_ROW = r"(?:\w\w )?(?:one|option|choice|place|result|suggestion|<domain>|<number>)"
# For each adjective's stem: whether it asks for more, and the kind of slot that it is about.
_RANKS = {
    "cheap": (False, "price"),
    "dear": (True, "price"),
    "pric": (True, "price"),
    "expensive": (True, "price"),
    "bigg": (True, "size"),
    "larg": (True, "size"),
    "tall": (True, "height"),
    "small": (False, "size"),
    "long": (True, "length"),
    "short": (False, "length"),
    "quick": (False, "length"),
    "fast": (False, "length"),
    "light": (False, "weight"),
    "heav": (True, "weight"),
    "new": (True, "age"),
    "old": (False, "age"),
    "young": (True, "age"),
    "near": (False, "distance"),
    "clos": (False, "distance"),
    "b": (True, "rating"),
    "high": (True, "price"),
    "low": (False, "price"),
    "few": (False, ""),
    "earl": (False, "time"),
    "lat": (True, "time"),
}
_BEFORE_ANOTHER_TIME = (
    r"^(?:\w+ )?|,|(?:any\w*|some\w+|ones?|an?|bit|little|much|about|<\w+>|go|leav\w+|arriv\w+"
    r"|start\w*|open\w*|clos\w+|get (?:there|in)|there|need|want|prefer)"
)
_DEGREES = ("most", "least", "more", "less")


def find_choice(message: Message) -> int | None:
    if not message.has_row:
        return None
    for piece in message.pieces:
        word = piece.text.removeprefix("the ")
        word += message.at(piece.index + 1).text if word.isdecimal() else ""
        is_bare = (piece.text.startswith("the ") and not message.asked) or message.before(
            piece, "the"
        )
        stands_alone = is_bare and message.after(piece, r"please|again|[.?!]|$")
        if word in _PLACES and not piece.senses and (stands_alone or message.after(piece, _A_ROW)):
            piece.claimed = True
            return _PLACES[word]
        if piece.text.isdecimal() and message.before(piece, "option"):
            piece.claimed = True
            return max(int(piece.text[:4]), 1)
    return -2 if message.has(r"go back|(?:one|<number>) before") else None


def find_ranking(message: Message) -> Order | None:
    """A superlative orders the rows. A comparative bounds them by the row under discussion."""
    for piece in message.pieces:
        if piece.claimed or piece.slots("value") or not (order := _order(message, piece)):
            continue
        for neighbour in map(message.at, range(piece.index, piece.index + 3)):
            neighbour.claimed |= neighbour is piece or order.slot in neighbour.slots("slot")
        compares = piece.text in ("more", "less") or piece.text.endswith("er")
        if compares and not message.has("^which") and (bound := _beyond_current(message, order)):
            message.add(piece, order.slot, bound, "carried")
            return None
        return order
    return None


def _order(message: Message, piece: Piece) -> Order | None:
    following = message.at(piece.index + 1)
    has_degree = piece.text in _DEGREES
    base = following.text if has_degree else re.sub(r"i?(?:est|er)$", "", piece.text)
    is_graded = base != piece.text or base in ("cheap", "high", "low")
    if not (has_degree or (is_graded and base in _RANKS)):
        return None
    is_idiom = message.before(
        piece, "at|at the|or|and|maybe|you|back|book|it|yet|be|works?|suits?(?: me| us)?"
    )
    is_adverb = piece.text in ("later", "earlier") and not message.after(piece, r"ones?|<\w+>")
    if is_adverb and not message.before(piece, _BEFORE_ANOTHER_TIME):
        return None
    if is_idiom or message.after(piece, r"(?:\S+ )?than (?:(?:\S |the )?<\w+>|my|our|an?)"):
        return None
    more, names = _RANKS.get(base, (True, ""))
    ordered = [slot for slot in message.domain.searched if slot.type in ORDERED_TYPES]
    fitting = [slot for slot in ordered if slot.name in following.slots("slot")]
    fitting += [slot for slot in ordered if _is_meant(slot, names)]
    if base == piece.text != "cheap" and not (has_degree or following.slots("slot")):
        return None
    if has_degree and not fitting and message.before(piece, "<slot>(?: the)?"):  # "Pays the most"
        named = (name for n in (1, 2) for name in message.at(piece.index - n).slots("slot"))
        fitting = [slot for name in named for slot in ordered if slot.name == name]
    if not fitting or message.filled(fitting[0].name):
        return None
    more ^= names == "age" and fitting[0].title == "age"
    return Order(fitting[0].name, more != (piece.text in ("least", "less")))


def _is_meant(slot: Slot, names: str) -> bool:
    return names in (*slot.kinds, slot.type, slot.title) or (names == "price" and slot.is_money)


def _beyond_current(message: Message, order: Order) -> Range | None:
    domain = message.domain
    table, focus = message.bot.tables.get(domain.name), message.previous.focus.get(domain.name)
    if not (table and focus and focus.current and focus.current.position < table.size):
        return None
    sign = 1 if order.descending else -1
    column = table.column(order.slot) * sign
    size = column[focus.current.position]
    if np.isnan(size) or domain.slots[order.slot].type == "date":
        return None
    beyond = column[column > size]
    nearest = (beyond.min() if len(beyond) else size + 1) * sign
    is_time = domain.slots[order.slot].type == "time"
    bound = f"{int(nearest) // 60:02}:{int(nearest) % 60:02}" if is_time else format_number(nearest)
    return Range(min=bound) if order.descending else Range(max=bound)
