"""Check a tracker's answer against what was understood, and add what it cannot represent."""

from collections.abc import Sequence

from attrs import evolve

from agentkit.language.tokens import tokenize
from agentkit.ontology import ORDERED_TYPES
from agentkit.pipeline.merging import is_unsure
from agentkit.pipeline.refusals import without_refused_values
from agentkit.pipeline.state_update import apply_understanding, entities_by_slot
from agentkit.records import DONTCARE, Entity, Refusal, State, Tracking, Turn, ends


def complete(turn: Turn, tracking: Tracking, overrule: bool = True) -> Turn:
    """Add what the tracker cannot represent, then refuse the values that cannot be taken.

    Without `overrule`, the rules have no say in the slots that the tracker models.
    """
    understood, state = apply_understanding(turn), tracking.state
    turn = evolve(turn, tracking=tracking)
    unknown = tuple(Refusal(word) for word in turn.understanding.unknown or ())
    is_aside = turn.understanding.intent == "off_topic" or (turn.answer and not turn.entities)
    if overrule and _is_verdict(turn) and not turn.entities:
        state = evolve(turn.previous.state, requested=())
    if overrule and (is_aside or is_unsure(turn.understanding)):
        return evolve(turn, state=evolve(turn.previous.state, requested=()), refusals=unknown)
    entities = entities_by_slot(turn)
    if overrule and turn.understanding.domain:
        state = _within({turn.understanding.domain, *(name for name, _ in entities)}, state, turn)
    is_learned = turn.understanding.confidence is not None
    for (domain, slot), found in entities.items():
        unmodelled = tracking.slots is not None and (domain, slot) not in tracking.slots
        if unmodelled or ((overrule or is_learned) and _is_beyond_trackers(found, turn)):
            state = state.with_value(domain, slot, understood.get(domain, slot))
            state = state.with_exclusions(domain, slot, understood.exclusions(domain, slot))
        state = _without_twins(state, domain, slot, turn) if overrule else state
    domain_name = _active_domain(turn, state, overrule)
    askable = turn.bot.ontology.domain(domain_name).slots
    # Requests are answered in the order in which they were made.
    heard = (slot for slot in understood.requested if overrule or slot in state.requested)
    requested = dict.fromkeys((*heard, *state.requested))
    requests = tuple(slot for slot in requested if slot in askable)
    state = evolve(state, domain=domain_name, requested=requests, order=understood.order)
    turn = without_refused_values(evolve(turn, state=state))
    # A word that the rules did not know may be the very one that the tracker understood.
    if tracking.is_paraphrase or any((domain_name, slot) not in entities for slot in turn.changed):
        typed = [r for r in turn.refusals if r.slot and r.slot in turn.domain.booking]
        return evolve(turn, refusals=tuple(typed))
    return evolve(turn, refusals=turn.refusals + unknown)


def _active_domain(turn: Turn, tracked: State, overrule: bool) -> str:
    return (overrule and turn.understanding.domain) or tracked.domain or turn.domain.name


def _is_verdict(turn: Turn) -> bool:
    """A plain yes or no answers the question that was asked, whatever a tracker makes of it."""
    return turn.understanding.intent in ("affirm", "deny") and turn.previous.said("confirm")


def _within(domains: set[str], state: State, turn: Turn) -> State:
    """Undo a tracker's changes to the domains that the message is not about."""
    earlier = turn.previous.state
    for name in {*state.values, *earlier.values} - domains:
        for slot in turn.bot.ontology.domain(name).tracked:
            state = state.with_value(name, slot, earlier.get(name, slot))
    return state


def _without_twins(state: State, domain: str, slot: str, turn: Turn) -> State:
    """A time, amount or place that was said once goes to one slot, whichever the tracker chose."""
    tracked, read = turn.bot.ontology.domain(domain).tracked, entities_by_slot(turn)
    own = tracked[slot]
    for name, other in tracked.items() if own.type in ORDERED_TYPES or own.cues else ():
        is_twin = other.type == own.type and (domain, name) not in read
        if is_twin and {*ends(state.get(domain, name))} & {*ends(state.get(domain, slot))}:
            state = state.with_value(domain, name, turn.previous.state.get(domain, name))
    return state


def overlooks(turn: Turn, tracking: Tracking) -> bool:
    """Whether a tracker missed a plain value, took a question for a wish, or guessed wildly."""
    if len(turn.hypotheses) > 1 and tracking.beliefs:
        return False  # It has weighed the whole list, and the NLU has read only the first entry.
    earlier, understood = turn.previous.state, apply_understanding(turn)
    entities = entities_by_slot(turn)
    for place, found in entities.items():
        is_its_job = tracking.slots is None or place in tracking.slots
        is_untouched = tracking.state.get(*place) == earlier.get(*place) != understood.get(*place)
        is_shrugged = tracking.state.get(*place) == DONTCARE != understood.get(*place)
        if is_its_job and (is_untouched or is_shrugged) and not _is_beyond_trackers(found, turn):
            return True
    if _revives(turn, tracking.state):
        return True
    if turn.understanding.intent == "unclear" and not tracking.is_paraphrase:
        # Unknown words may well paraphrase a value, but a shrug or a request in them is a guess.
        slots = ((turn.domain.name, slot) for slot in turn.domain.tracked)
        shrugs = any(tracking.state.get(*p) == DONTCARE != earlier.get(*p) for p in slots)
        return shrugs or bool(tracking.state.requested)
    asked = ((turn.domain.name, slot) for slot in understood.requested)
    return any(tracking.state.get(*p) != earlier.get(*p) for p in asked if p not in entities)


def _revives(turn: Turn, tracked: State) -> bool:
    """Whether a tracker took what the NLU saw and set aside, or gave its shrug to another slot."""
    earlier, heard = turn.previous.state, {(e.domain, e.slot, e.value) for e in turn.entities}
    taken = {
        (domain, slot, value)
        for domain, own in tracked.values.items()
        for slot, value in own.items()
        if isinstance(value, str) and value != earlier.get(domain, slot)
    } - heard
    if not taken:
        return False
    if shrugged := {slot for _, slot, value in taken if value == DONTCARE}:
        is_asked = shrugged <= {*turn.previous.slots_of("ask")}
        return any(value == DONTCARE or not is_asked for *_, value in heard)
    mentions = turn.bot.lexicon.find(tokenize(turn.text))
    used = {(domain, value) for domain, _, value in heard}
    spelt = {sense[1:] for mention in mentions for sense in mention.of_kind("value")}
    return any((domain, value) not in used for domain, _, value in taken & spelt)


def _is_beyond_trackers(entities: Sequence[Entity], turn: Turn) -> bool:
    """Exclusions, alternatives, carry-over and values that are not in the ontology."""
    domain = turn.bot.ontology.domain(entities[0].domain)
    values = {entity.value for entity in entities}
    return (
        len(values) > 1
        or any(entity.role != "wanted" for entity in entities)
        or not values <= {DONTCARE, *turn.bot.values(domain, domain.tracked[entities[0].slot])}
    )
