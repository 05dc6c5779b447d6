"""The one dialogue record that every reader yields."""

import hashlib
from collections.abc import Mapping

from attrs import field, frozen

from agentkit.language.tokens import key_of
from agentkit.ontology import Ontology
from agentkit.records import Act, Hypothesis, State, Understanding, Value
from agentkit.tables.sheet import Sheet

SPLITS = ("train", "dev", "test")


@frozen
class Exchange:
    """A user's message, its labels, and the reply that followed."""

    text: str
    state: State | None = None
    """None where the corpus has no state labels."""
    reply: str = ""
    acts: tuple[Act, ...] = ()
    """What the reply does, as far as the corpus says."""
    draft: str | None = None
    """The reply with placeholders, if the corpus has it."""
    understanding: Understanding | None = None
    """The intent, entities and requests. A field that the corpus does not label is None."""
    hypotheses: tuple[Hypothesis, ...] = ()
    """For spoken input, the N-best list. `text` is then what was really said, if that is known."""
    offers: Mapping[str, str] = field(factory=dict)
    """By slot, the values that the reply offers or asks to confirm."""
    spellings: Mapping[str, tuple[str, ...]] = field(factory=dict)
    """For values in `state`, the other spellings that are as right."""
    has_requests: bool = True
    """False where `state` is labelled but for what the user asks."""


@frozen
class Goal:
    """What the user was told to get in one domain."""

    constraints: Mapping[str, Value]
    wanted: tuple[str, ...] = ()
    """The placeholders that the replies must give."""
    booked_at: int | None = None
    """The first exchange by which the corpus's agent had a booking."""


@frozen
class Dialogue:
    id: str
    exchanges: tuple[Exchange, ...]
    goals: Mapping[str, Goal] = field(factory=dict)

    @property
    def domains(self) -> set[str]:
        states = (exchange.state for exchange in self.exchanges if exchange.state)
        return {name for state in states for name in (*state.values, state.domain) if name}

    @property
    def fingerprint(self) -> str:
        """Corpora that share a dialogue agree on its opening, if not on every later word."""
        opening = "|".join(key_of(exchange.text) for exchange in self.exchanges[:2])
        return hashlib.sha256(opening.encode(errors="replace")).hexdigest()[:10]


@frozen
class Corpus:
    name: str
    splits: Mapping[str, tuple[Dialogue, ...]]
    """By the names in SPLITS, or under `all` where the source has no splits."""
    ontology: Ontology | None = None
    sheets: Mapping[str, Sheet] = field(factory=dict)
    """The table of each domain that has one."""
    credit: str = ""
    simulated: bool = False
    confirms: bool = True
    """Whether its agents ask before they book."""
    has_tables: bool = False
    """Whether its replies speak of tables that are published apart, which the bot may have."""
