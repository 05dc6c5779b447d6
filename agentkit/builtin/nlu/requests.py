"""Find which attributes of a row the user asks for."""

import re
from collections.abc import Iterable

from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.pieces import Piece
from agentkit.language.inflection import stem
from agentkit.language.tokens import words
from agentkit.language.units import UNITS
from agentkit.language.vocabulary import FUNCTION_WORDS

_ASKS = (
    r"(?:whats?|which|tell|know|their|its|his|her"
    r"|(?:give|get|have|send|need|want|like)(?: me| us)? the)(?! about)(?: [^ ]+){0,7}"
    r"|^(?:(?:and|the|any|(?:what|how) about) ?)*|<name>"
)
_NOT_WANTED = r"(?:dont|do not|no) need(?: for)?(?: the| their| its| an?)?|not the"
_WANTS_EVERYTHING = (
    r"(?:tell me|know|hear) more|more (?:info\w*|details?|about)|^details"
    r"|(?:the|its|their|contact) (?:details|info\w*)"
)
_ROW = r"(?:it|they|he|she|that|this|them|him|her)"
_MOMENTS = ("day", "date", "time")
# Questions that name no column, and the kinds that answer them. In a clause, the first counts.
_QUESTIONS = {
    r"where .*\b(?:meet|catch|board|starts?|sets? off)\b": ("meeting", "place"),
    r"where (?:\w+ ){1,4}from\b": ("origin", "place"),
    r"get (?:hold of|in touch)|\b(?:i|we) (?:call|ring|reach|contact|apply|send)\b": ("contact",),
    rf"where ?abouts|wheres\b|where\b(?: \w+){{0,4}} (?:{_ROW}|exactly)\b|^(?:and )?where$"
    r"|(?:what|which) (?:street|road|city|town)|where (?:is|are|does|do the)\b"
    r"|how (?:do|can|would) (?:i|we) (?:get there|find it)": ("place",),
    r"\bwho (?:makes|made|built|produces)": ("maker",),
    rf"\bwho(?:s|\b)(?! else| is {_ROW}$)": ("person",),
    r"(?:what|which) (?:kind|sort|type)\b|what (?:do |does )?(?:they|it) (?:serve|cook|sell|do)": (
        "sort",
    ),
    rf"what(?:s| is| are) {_ROW} about": ("topic", "sort"),
    r"(?:comes?|included) with|what(?:s| is) included|what do (?:i|we|you) get": ("extras",),
    r"(?:what|which) (?:times?|hour)\b|how (?:late|early)": ("time",),
    r"(?:what|which) (?:day|night|evening|date)\b": ("day", "date"),
    r"^(?:and |until )?when(?:$|s\b| (?:is|are|does|do|will|would|can|i)\b)|how soon": _MOMENTS,
    r"how (?:old|new)|(?:what|which) year": ("age",),
    r"how (?:big|large|small)": ("size",),
    r"how long|how (?:many|much) (?:minutes|hours|time)": ("length",),
    r"how far|how close": ("distance",),
    rf"how (?:hard|difficult|easy|tough)|{_ROW}(?: one)? (?:hard|difficult|easy)": ("difficulty",),
    rf"how (?:good|well)|{_ROW} any good": ("rating",),
    rf"{_ROW}(?: one)? (?:cheap|expensive|pricey|dear)\b": ("price",),
}
_QUESTION_PATTERNS = {re.compile(pattern): kinds for pattern, kinds in _QUESTIONS.items()}
_ASKS_THE_NAME = re.compile(rf"{_ROW} called|who is {_ROW}$")
_SAY_LITTLE = FUNCTION_WORDS | {"number", "time", "booking", "book"}
_MAX_DETAILS = 4


def find_requests(message: Message) -> None:
    for clause in message.clauses:
        # "How much do you hold as a deposit?" is not about how many it holds.
        has_term = all(p.text not in ("and", "+") for p in clause[1:]) and any(
            _askable(message, p) and not (p.is_hint or p.claimed or p.text == "how much")
            for p in clause
        )
        named = [
            slot
            for piece in clause
            if piece.shape == "<slot>" and not (piece.claimed or (has_term and piece.is_hint))
            for slot in _askable(message, piece)[:1]
            if _is_request(message, piece, slot)
        ]
        implied = _implied(message, clause) if message.has_row else []
        is_listing = any(piece.shape == "and" for piece in clause[1:])
        is_answered = named or any(_is_asked(message, piece) for piece in clause)
        message.requested += named if is_answered and not is_listing else [*named, *implied]
    if message.has_row and not message.requested and message.has(_WANTS_EVERYTHING):
        domain = message.domain
        details = [name for name in domain.slots if name not in (*domain.tracked, domain.name_slot)]
        message.requested += details[:_MAX_DETAILS]


def _is_asked(message: Message, piece: Piece) -> bool:
    """Whether an earlier finder has taken it as a wish or a question."""
    is_requested = not {*piece.slots("slot")}.isdisjoint(message.requested)
    return piece.claimed and (is_requested or bool(piece.slots("value")))


def _askable(message: Message, piece: Piece) -> list[str]:
    """Those that are only ever asked about come first: a location is the address, not the area."""
    domain = message.domain
    names = (
        s.slot for s in piece.senses if s[:2] == ("slot", domain.name) and s.slot in domain.slots
    )
    askable = (name for name in names if domain.slots[name].type != "open")
    return sorted(askable, key=domain.tracked.__contains__)


def _implied(message: Message, clause: list[Piece]) -> list[str]:
    """Questions that ask for a slot without naming it."""
    if not message.is_question(clause):
        return []
    domain = message.domain
    text = " ".join("it" if piece.shape == "<name>" else piece.text for piece in clause)
    if domain.name_slot and _ASKS_THE_NAME.search(text):
        return [domain.name_slot]
    unit = UNITS.get(text.partition("how many ")[2].partition(" ")[0])
    quality = text.partition("how ")[2].partition(" ")[0]  # As in "how firm", for `firmness`.
    for name, slot in domain.slots.items():
        if (unit and slot.measure == unit) or (quality[3:] and slot.title.startswith(quality)):
            return [name]
    kinds = next((own for pattern, own in _QUESTION_PATTERNS.items() if pattern.search(text)), ())
    if not kinds:
        return [] if message.has("<value>") else _by_title(message, clause, domain.slots)
    if kinds == ("sort",) and not message.is_about_row(clause):
        return []
    if "time" not in kinds and "date" not in kinds:
        return message.slots_of_kind(*kinds)[:1]
    moments = [name for name, slot in domain.slots.items() if slot.type in kinds]
    cued = [name for name in moments if {*domain.slots[name].cues} & {*text.split()}]
    return (
        cued
        or _by_title(message, clause, moments)
        or [*message.slots_of_kind(*kinds)[:1], *moments]
    )


def _is_measured(following: list[Piece], n: int) -> bool:
    """What follows "how much" in "how much ascent", or ends "how much does it weigh"."""
    is_last = n + 1 == len(following) and following[n - 1].shape in ("it", "they", "<name>")
    return n == 0 or is_last


def _by_title(message: Message, clause: list[Piece], among: Iterable[str]) -> list[str]:
    """The one column whose title shares most words with a question, however everyday they are."""
    said = {_start(p.text) for p in clause if not p.claimed and p.text not in _SAY_LITTLE}
    shared = {
        slot.name: len(said & {_start(word) for name in slot.names for word in words(name)})
        for slot in map(message.domain.slots.__getitem__, among)
        if slot.type not in ("name", "open") and not message.filled(slot.name)
    }
    best = [name for name, count in shared.items() if count == max(shared.values()) > 0]
    return best if len(best) == 1 else []


def _start(word: str) -> str:
    """What "specialises" and "specialties" have in common."""
    return stem(word)[:7]


def _is_request(message: Message, piece: Piece, slot: str) -> bool:
    clause = message.clause_of(piece)
    if message.before(piece, _NOT_WANTED):
        return False
    if piece.text == "how much" and message.at(piece.index + 1).text == "time":
        return False
    if message.turn.text.startswith(("'s ", "’s "), piece.end) and message.after(piece, "<slot>"):
        return False  # "The guide's number".
    if piece.text == "how much":
        # In "how much is the deposit" and "how much memory", it is not the price that is asked.
        following = clause[piece.index - clause[0].index + 1 :][:8]
        later = (p for n, p in enumerate(following) if not p.is_hint or _is_measured(following, n))
        others = (
            p for p in later if p.text == "and" or _askable(message, p)[:1] not in ([], [slot])
        )
        is_of_another = next(others, piece).text not in ("how much", "and")
        is_uncounted = message.at(piece.index + 1).is_strange
        return not (
            is_of_another or is_uncounted or message.after(piece, r"\w+ (?:does|has|is there)")
        )
    if piece.text.startswith("how ") or message.at(piece.index - 1).text == "how much":
        return True
    if piece.is_hint:
        is_detail = " " in piece.text and slot not in message.domain.tracked
        is_named = is_detail or message.requested or message.before(piece, "their|the|and")
        return bool(message.is_question(clause) or is_named) and not message.filled(slot)
    if slot == message.domain.name_slot:
        return not message.filled(slot) and bool(message.before(piece, r"the|its|their"))
    if slot not in message.domain.tracked:
        return not message.before(piece, "<value>")
    neighbours = (message.at(piece.index + offset) for offset in (-1, -2, 1, 2))
    if any(neighbour.slots("value") for neighbour in neighbours) and message.filled(slot):
        return False
    is_listed = message.before(piece, r"<slot>(?: ,)? (?:,|and|\+)(?: \w+){0,3}") and not (
        message.filled(slot) or message.before(piece, r"<value> <slot> .*")
    )
    is_how_much = any(other.text == "how much" for other in clause[:2])
    is_question = is_how_much or message.before(piece, r"how(?: \w+){0,3}")
    if is_listed or is_question or message.asks_about_row(piece):
        return True
    about_row = r"|the|(?:is|are) there(?: \w+)?" * message.has_row
    opens_list = message.after(piece, r"(?:,|and)(?: the)? <slot>")
    return bool(opens_list or message.before(piece, _ASKS + about_row)) and not message.filled(slot)
