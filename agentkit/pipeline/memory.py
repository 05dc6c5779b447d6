"""Carry a conversation from one turn to the next."""

from attrs import evolve

from agentkit.bot import Bot
from agentkit.ontology import ORDERED_TYPES
from agentkit.records import Act, Bookings, Focus, Memory, Range, RowRef, State, Turn
from agentkit.replies.placeholders import placeholders_in

_OFFERS_KEPT = 50


def remember(turn: Turn) -> Memory:
    """What the next turn needs to know of this one."""
    lookup, domain = turn.lookup, turn.domain
    focus = lookup.focus
    acts = (*(turn.acts or ()), *([Act("refuse")] if turn.refusals else []))
    mentioned = domain.name_slot in placeholders_in(turn.draft, domain)
    if lookup.ref and (mentioned or any(act.kind in ("offer", "inform") for act in acts)):
        focus = with_offer(focus, lookup.ref)
    others = {name: f for name, f in turn.previous.focus.items() if name != domain.name}
    return Memory(
        state=turn.state,
        focus={**others, domain.name: focus},
        bookings=turn.bookings,
        reply=turn.reply,
        draft=turn.draft,
        acts=acts,
        turns=turn.previous.turns + 1,
        beliefs=turn.tracking.beliefs if turn.tracking else {},
    )


def with_offer(focus: Focus, ref: RowRef) -> Focus:
    offered = focus.offered if ref in focus.offered else (*focus.offered, ref)
    if len(offered) > _OFFERS_KEPT:
        # People refer back to the first few and the last few.
        offered = offered[: _OFFERS_KEPT // 2] + offered[-_OFFERS_KEPT // 2 :]
    return Focus(offered, ref)


def restarted(memory: Memory) -> Memory:
    """Forget everything but the bookings that were made."""
    return Memory(bookings=Bookings(made=memory.bookings.made), turns=memory.turns)


def fitted(memory: Memory, bot: Bot) -> Memory:
    """Drop what a stored memory says about slots that the ontology no longer has."""
    domains, old = bot.ontology.domains, memory.state
    state = State(domain=old.domain if old.domain in domains else None)
    for domain in domains.values():
        held = (*old.values.get(domain.name, ()), *old.excluded.get(domain.name, ()))
        for slot in filter(domain.tracked.__contains__, held):
            value = old.get(domain.name, slot)
            if domain.tracked[slot].type in ORDERED_TYPES or not isinstance(value, Range):
                state = state.with_value(domain.name, slot, value)
            state = state.with_exclusions(domain.name, slot, old.exclusions(domain.name, slot))
    active = bot.ontology.domain(state.domain)
    if old.order and old.order.slot in active.tracked:
        state = evolve(state, order=old.order)
    acts = tuple(act for act in memory.acts if set(act.slots) <= set(active.all_slots))
    return evolve(memory, state=state, acts=acts)
