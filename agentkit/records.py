"""The frozen records that stages exchange."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Literal, TypeAlias, TypeVar

from attrs import evolve, field, frozen

if TYPE_CHECKING:
    from agentkit.bot import Bot
    from agentkit.ontology import Domain

DONTCARE = "dontcare"
STAGES = ("nlu", "dst", "kb", "policy", "nlg")
INTENTS = frozenset(
    "inform request affirm deny book decline booking_status alternatives options count restart"
    " never_mind pause help greet thanks bye off_topic unclear other".split()
)
"""The intents that the loop acts on. Any other is a bot's own, and is kept as the `topic`."""
OUT_OF_SCOPE = frozenset({"off_topic", "oos", "out_of_scope"})

T = TypeVar("T")


@frozen
class Range:
    """Inclusive bounds on a number, time or date. None leaves that side open."""

    min: str | None = None
    max: str | None = None


Value: TypeAlias = str | tuple[str, ...] | Range
"""One value, alternatives, or a range."""

Role: TypeAlias = Literal["wanted", "excluded", "allowed", "added", "carried"]
"""As in "red", "not red", "red is fine after all" and "or red too". A carried value comes from
the context and not from its own spelling, as in "the same colour"."""

Row: TypeAlias = Mapping[str, str]
"""Cells by slot name. An empty cell is an empty string."""


def options(value: Value | None) -> tuple[str, ...]:
    """The particular values that a constraint names: none for a range or for indifference."""
    if value is None or value == DONTCARE or isinstance(value, Range):
        return ()
    return (value,) if isinstance(value, str) else value


def ends(value: Value | None) -> tuple[str, ...]:
    """A range's bounds, or else the values that a constraint names."""
    if isinstance(value, Range):
        return tuple(bound for bound in (value.min, value.max) if bound is not None)
    return options(value)


@frozen
class Hypothesis:
    """One entry of a speech recogniser's N-best list. A turn's scores sum to 1."""

    text: str
    score: float


@frozen
class Entity:
    """A value in a message. `text[start:end]` is how the user wrote it."""

    domain: str
    slot: str
    value: str | Range
    start: int
    end: int
    role: Role = "wanted"


@frozen
class Order:
    slot: str
    descending: bool = False


@frozen
class Understanding:
    """What the NLU stage found. A field left as None is filled by the next plugin in line."""

    intent: str | None = None
    domain: str | None = None
    entities: tuple[Entity, ...] | None = None
    requested: tuple[str, ...] | None = None
    choice: int | None = None
    """Which offered row is meant: 1 is the first, -1 the last, -2 the one before the current."""
    order: Order | None = None
    unknown: tuple[str, ...] | None = None
    """Words that stand where a value would, but are none that the bot knows."""
    topic: str | None = None
    """One of the bot's own intents. The loop moves any `intent` that it does not know here."""
    confidence: float | None = None
    """From 0 to 1, for the whole reading. The rules give none."""
    ranking: tuple[tuple[str, float], ...] | None = None
    """The likeliest intents with their probabilities, best first."""

    @property
    def label(self) -> str | None:
        """The intent as the bot's own data would name it."""
        return self.topic or self.intent


@frozen
class State:
    """What the user wants, by domain and slot."""

    values: Mapping[str, Mapping[str, Value]] = field(factory=dict)
    excluded: Mapping[str, Mapping[str, tuple[str, ...]]] = field(factory=dict)
    requested: tuple[str, ...] = ()
    domain: str | None = None
    order: Order | None = None

    def get(self, domain: str, slot: str) -> Value | None:
        return self.values.get(domain, {}).get(slot)

    def exclusions(self, domain: str, slot: str) -> tuple[str, ...]:
        return self.excluded.get(domain, {}).get(slot, ())

    def with_value(self, domain: str, slot: str, value: Value | None) -> State:
        """Set a slot, or clear it with None. A value that is wanted is no longer excluded."""
        if isinstance(value, tuple) and len(value) < 2:
            value = value[0] if value else None
        still_excluded = tuple(v for v in self.exclusions(domain, slot) if v not in options(value))
        return evolve(
            self,
            values=_put(self.values, domain, slot, value),
            excluded=_put(self.excluded, domain, slot, still_excluded or None),
        )

    def with_choice(self, domain: str, slot: str, value: str | None) -> State:
        """As `with_value`, but indifference or a cleared slot also lifts the exclusions."""
        is_lifted = value in (None, DONTCARE)
        state = self.with_exclusions(domain, slot, ()) if is_lifted else self
        return state.with_value(domain, slot, value)

    def with_exclusions(self, domain: str, slot: str, values: tuple[str, ...]) -> State:
        """Replace a slot's exclusions. A value that is excluded is no longer wanted."""
        state, wanted = self, options(self.get(domain, slot))
        if set(wanted) & set(values):
            state = self.with_value(domain, slot, tuple(v for v in wanted if v not in values))
        unique = tuple(dict.fromkeys(values))
        return evolve(state, excluded=_put(state.excluded, domain, slot, unique or None))


def _put(
    nested: Mapping[str, Mapping[str, T]], domain: str, slot: str, value: T | None
) -> Mapping[str, Mapping[str, T]]:
    """Slots stay in the order in which they last changed, which tells what "it" is."""
    if nested.get(domain, {}).get(slot) == value:
        return nested
    slots = {name: item for name, item in nested.get(domain, {}).items() if name != slot}
    slots |= {} if value is None else {slot: value}
    return {name: inner for name, inner in {**nested, domain: slots}.items() if inner}


@frozen
class Tracking:
    """A tracker's answer. The core fills in whatever the tracker does not cover."""

    state: State
    slots: frozenset[tuple[str, str]] | None = None
    """The (domain, slot) pairs that the tracker models, or None for all."""
    beliefs: Mapping[str, Mapping[str, float]] = field(factory=dict)
    """For slots of the state's domain, the likeliest values and their probabilities."""
    confidence: float | None = None
    is_paraphrase: bool = False
    """The tracker knows that the NLU found nothing, and has made out the meaning itself."""


@frozen
class Refusal:
    """A value that the user gave and that the bot cannot take."""

    value: str
    slot: str | None = None


@frozen
class RowRef:
    """Finds a row again, by name if the table has been edited since."""

    position: int
    name: str


@frozen
class Focus:
    """The rows of one domain that the conversation has touched."""

    offered: tuple[RowRef, ...] = ()
    current: RowRef | None = None


@frozen
class Lookup:
    """The KB stage's answer."""

    matches: int | None = None
    """How many rows meet the constraints; None where the domain has no table."""
    row: Row | None = None
    """The row under discussion, or else the one to offer next."""
    ref: RowRef | None = None
    focus: Focus = Focus()
    event: Literal["chosen", "exhausted"] | None = None
    """The user chose `row`, or asked for another when there is none."""
    relaxations: Mapping[str, int] = field(factory=dict)
    """With no match: how many rows would match without each slot."""
    varying: tuple[str, ...] = ()
    """The searched slots on which the matches differ."""

    @property
    def discussed(self) -> bool:
        """Whether the user already knows which row this is."""
        return self.ref is not None and self.ref == self.focus.current


@frozen
class Booking:
    domain: str
    details: Mapping[str, str]
    name: str | None = None
    """The booked row's name; None in a domain that has no table."""
    reference: str | None = None


@frozen
class Bookings:
    """How far a conversation's bookings have come."""

    wanted: tuple[str, ...] = ()
    """The domains in which a booking is being arranged."""
    pending: Booking | None = None
    """What the last reply asked the user to confirm."""
    made: tuple[Booking, ...] = ()


@frozen
class Act:
    """One thing that a reply says. `agentkit.replies.acts` lists the kinds."""

    kind: str
    slots: tuple[str, ...] = ()
    confidence: float | None = field(default=None, eq=False, repr=False)


@frozen
class Rejection:
    plugin: str
    draft: str
    reason: str


@frozen
class Memory:
    """All that one turn hands to the next. Its size does not grow with the turns."""

    state: State = State()
    focus: Mapping[str, Focus] = field(factory=dict)
    """By domain, the most recently discussed last."""
    bookings: Bookings = Bookings()
    reply: str = ""
    draft: str = ""
    acts: tuple[Act, ...] = ()
    turns: int = 0
    offers: Mapping[str, str] = field(factory=dict)
    """By slot, the last value that a reply put forward, where no table's row holds it."""
    beliefs: Mapping[str, Mapping[str, float]] = field(factory=dict)
    """Those of the tracker, so that it can add up evidence over turns."""

    def slots_of(self, *kinds: str) -> tuple[str, ...]:
        """The slots that the last reply's acts of these kinds were about."""
        return tuple(slot for act in self.acts if act.kind in kinds for slot in act.slots)

    def said(self, *kinds: str) -> bool:
        return any(act.kind in kinds for act in self.acts)


@frozen
class Step:
    """One line of a turn's trace."""

    stage: str
    owner: str
    seconds: float
    passed: tuple[str, ...] = ()
    """The plugins that stood earlier in line and did not answer."""


@frozen
class Turn:
    """One message on its way through the loop. Each stage sees the results of those before it."""

    bot: Bot = field(repr=False)
    text: str
    previous: Memory = Memory()
    conversation: str = ""
    understanding: Understanding = Understanding()
    state: State = State()
    refusals: tuple[Refusal, ...] = ()
    lookup: Lookup = Lookup()
    bookings: Bookings = Bookings()
    booking: Booking | None = None
    """The booking that this turn's reply is about."""
    booking_failure: str | None = None
    due: tuple[Act, ...] = ()
    """What any reply must say: requests, the booking step, a failed search."""
    acts: tuple[Act, ...] | None = None
    """All that the reply is to say, `due` included; None while it is left to the generator."""
    rejections: tuple[Rejection, ...] = ()
    draft: str = ""
    """The reply with placeholders such as `[phone]`."""
    reply: str = ""
    trace: tuple[Step, ...] = ()
    hypotheses: tuple[Hypothesis, ...] = ()
    """For spoken input, the N-best list. `text` is its first entry."""
    tracking: Tracking | None = None
    """The tracker's own answer, before the core completed it."""
    proposed: tuple[Act, ...] | None = None
    """The policy's own answer, before the core checked it."""
    original: str = ""
    """In training and scoring, the corpus's own reply, with placeholders."""
    books_at_once: bool = False
    """In the replay of a corpus whose agents book without asking, so does the dry run."""
    is_checked: bool = True
    """False under --no-fallback, where any draft is sent and nobody stands next in line."""

    @property
    def confidence(self) -> float | None:
        """That of the least sure stage, among those that give one."""
        answers = (self.understanding, self.tracking, *(self.proposed or ()))
        given = (answer.confidence for answer in answers if answer)
        return min((c for c in given if c is not None), default=None)

    @property
    def domain(self) -> Domain:
        """The domain under discussion, as far as this turn has got."""
        name = self.state.domain or self.understanding.domain or self.previous.state.domain
        return self.bot.ontology.domain(name)

    @property
    def answer(self) -> str:
        """The reply that the ontology ties to this turn's intent, if any."""
        intent = self.bot.ontology.intents.get(self.understanding.label or "")
        return intent.reply if intent else ""

    @property
    def entities(self) -> tuple[Entity, ...]:
        return self.understanding.entities or ()

    @cached_property
    def changed(self) -> tuple[str, ...]:
        """The domain's slots whose value or exclusions this turn changed."""
        name, old, new = self.domain.name, self.previous.state, self.state
        pairs = ((old.values, new.values), (old.excluded, new.excluded))
        differing = {
            slot
            for before, after in pairs
            for slot, _ in before.get(name, {}).items() ^ after.get(name, {}).items()
        }
        return tuple(slot for slot in self.domain.all_slots if slot in differing)

    @property
    def constrained(self) -> tuple[str, ...]:
        """The searched slots that narrow the domain's rows."""
        name = self.domain.name
        return tuple(
            slot.name
            for slot in self.domain.searched
            if self.state.get(name, slot.name) not in (None, DONTCARE)
            or self.state.exclusions(name, slot.name)
        )
