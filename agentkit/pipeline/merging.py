"""Combine the readings of the plugins in the NLU line."""

from attrs import asdict, evolve

from agentkit.ontology import ORDERED_TYPES
from agentkit.records import DONTCARE, INTENTS, OUT_OF_SCOPE, Entity, Turn, Understanding

SURE = 0.7
"""Below this confidence, a reading yields to a definite one from the next in line."""
UNSURE = 0.3
"""Below this, the bot acts on nothing in it and asks again."""

_USUAL_NAMES = {"goodbye": "bye", "greeting": "greet", "thank_you": "thanks", "thank": "thanks"}
_VAGUE = (None, "unclear", "other")


def with_topic(found: Understanding) -> Understanding:
    """An intent that the loop does not act on leaves `intent` for the next in line to fill."""
    if found.intent is None or found.intent in INTENTS:
        return found
    return evolve(found, intent=_USUAL_NAMES.get(found.intent), topic=found.intent)


def is_unsure(found: Understanding) -> bool:
    return found.confidence is not None and found.confidence < UNSURE


def without_guesses(turn: Turn) -> Turn:
    """Of an unsure reading, only what moves nothing is kept, for the caller to see."""
    found = turn.understanding
    if not is_unsure(found):
        return turn
    shown = tuple(entity for entity in turn.entities if _is_open(entity, turn))
    blank = Understanding("unclear", entities=shown, requested=(), topic=found.topic)
    kept = evolve(blank, confidence=found.confidence, ranking=found.ranking)
    return evolve(turn, understanding=kept)


def yields(first: Understanding, later: Understanding, turn: Turn) -> bool:
    """Whether a model's reading is to be dropped for the next in line's."""
    if later.topic and not first.topic and first.confidence is not None:
        return later.topic not in dict(first.ranking or ())
    if first.confidence is None or first.topic or later.intent in _VAGUE:
        return False
    if any(_is_open(entity, turn) for entity in first.entities or ()):
        return False
    is_answer = any(entity.slot in turn.previous.slots_of("ask") for entity in later.entities or ())
    focus = turn.previous.focus.get(turn.domain.name)
    is_answer |= bool(later.requested and focus and focus.current)
    is_verdict = later.intent == "affirm" and turn.previous.said("confirm")
    is_verdict = is_verdict and first.intent in ("book", "thanks", "off_topic")
    if later.intent == "restart" or is_verdict:
        return later.confidence is None and later.intent != first.intent
    if first.intent == "off_topic" and (is_answer or later.intent not in ("inform", "request")):
        return True  # A short reply in a word that the model never met is no change of subject.
    could_have_said = later.intent in dict(first.ranking or ())
    return first.confidence < SURE or not could_have_said or later.intent == "off_topic"


def merged(first: Understanding, later: Understanding, turn: Turn) -> Understanding:
    """Each field comes from the first who filled it, and later ones add what a model missed."""
    known = {key: value for key, value in asdict(first, recurse=False).items() if value is not None}
    both = evolve(later, **known)
    if first.topic and not first.entities and _has_answer(first.topic, turn):
        return evolve(
            both,
            intent="other",
            domain=None,
            entities=(),
            requested=(),
            choice=None,
            order=None,
            unknown=(),
        )
    if first.topic in OUT_OF_SCOPE:
        return evolve(both, intent="off_topic", entities=(), requested=(), unknown=())
    if first.topic and not first.intent and later.intent in ("off_topic", "unclear"):
        both = evolve(both, intent="other", unknown=())
    if first.confidence is None:
        return both
    if both.intent == "affirm" != later.intent and turn.previous.said("confirm"):
        # A booking cannot be undone, so all must hear yes.
        both = evolve(both, intent=later.intent)
    added = tuple(
        e for e in later.entities or () if first.entities is None or not _is_guess(e, turn)
    )
    entities = _merged_entities(first.entities or (), added, turn)
    explained = " ".join(turn.text[entity.start : entity.end] for entity in entities).casefold()
    return evolve(
        both,
        entities=entities,
        requested=tuple(dict.fromkeys((*(later.requested or ()), *(first.requested or ())))),
        unknown=tuple(word for word in both.unknown or () if word.casefold() not in explained),
    )


def _merged_entities(
    first: tuple[Entity, ...], later: tuple[Entity, ...], turn: Turn
) -> tuple[Entity, ...]:
    """The later may know better how a slot's words bear on it, and what a number counts."""
    kept = list(first)
    for entity in later:
        rivals = [e for e in first if e.start < entity.end and entity.start < e.end]
        is_amount = _type(entity, turn) in ORDERED_TYPES
        agree = all(e.slot == entity.slot and e.value != DONTCARE for e in rivals)
        if (agree or is_amount) and not any(_is_open(e, turn) for e in rivals):
            kept = [*(e for e in kept if e not in rivals), entity]
    # Of two values for one slot, the later may have seen that the user took one back.
    settled = {entity.slot for entity in later if not _is_open(entity, turn)}
    kept = [e for e in kept if e in later or e.slot not in settled or e.value == DONTCARE]
    return tuple(sorted(kept, key=lambda entity: entity.start))


def _has_answer(topic: str, turn: Turn) -> bool:
    return topic in turn.bot.ontology.intents and bool(turn.bot.ontology.intents[topic].reply)


def _is_guess(entity: Entity, turn: Turn) -> bool:
    """An open value that no list, pattern or question backs, and that a tagger passed over."""
    if not _is_open(entity, turn) or entity.slot in turn.previous.slots_of("ask"):
        return False
    slot = turn.bot.ontology.domain(entity.domain).all_slots[entity.slot]
    return not (slot.values or slot.synonyms or slot.patterns or slot.cues)


def _is_open(entity: Entity, turn: Turn) -> bool:
    return _type(entity, turn) == "open"


def _type(entity: Entity, turn: Turn) -> str | None:
    slot = turn.bot.ontology.domain(entity.domain).all_slots.get(entity.slot)
    return slot.type if slot else None
