"""Work out what any reply to a turn must say, whichever plugin writes it."""

from collections.abc import Iterator

from attrs import evolve

from agentkit.pipeline.merging import is_unsure
from agentkit.records import INTENTS, OUT_OF_SCOPE, Act, Turn
from agentkit.replies.acts import in_order

_SMALL_TALK = frozenset({"greet", "bye", "thanks", "affirm", "deny", "help", "restart"})


def with_obligations(turn: Turn) -> Turn:
    """Add to the booking step, which is already in `turn.due`."""
    return evolve(turn, due=in_order([*turn.due, *_obligations(turn)]))


def _obligations(turn: Turn) -> Iterator[Act]:
    intent, lookup, requested = turn.understanding.intent, turn.lookup, turn.state.requested
    has_news = bool(turn.changed or requested or turn.refusals or lookup.event)
    # In mid-booking, asking again helps more than a list of what the bot can do.
    lost = ("off_topic",) if turn.due else ("off_topic", "unclear")
    if intent == "restart":
        yield Act("restarted")
    if is_unsure(turn.understanding) and not has_news:
        yield Act("repeat")
    elif turn.answer:
        yield Act("answer")
    elif _is_unanswerable(turn, has_news):
        yield Act("no_answer")
    elif intent == "help" or (intent in lost and not has_news):
        yield Act("help")
    elif listed := _slot_to_list(turn):
        yield Act("options", (listed,))
    elif lookup.matches == 0 and lookup.row is None:
        if has_news or intent in ("book", "alternatives", "count"):
            yield Act("no_match")
    elif lookup.row is not None:
        yield from _about_the_row(turn)
    elif requested:
        yield Act("unknown", requested)


def _is_unanswerable(turn: Turn, has_news: bool) -> bool:
    """One of the bot's own intents that has no reply, and that means nothing to the loop."""
    found = turn.understanding
    if found.topic in {None, *OUT_OF_SCOPE} or (has_news and turn.domain.has_task):
        return False
    return found.intent not in (
        _SMALL_TALK if not turn.domain.has_task else INTENTS - {"other", "inform"}
    )


def _about_the_row(turn: Turn) -> Iterator[Act]:
    lookup, requested, row = turn.lookup, turn.state.requested, turn.lookup.row or {}
    is_chosen = lookup.event == "chosen"
    if turn.understanding.intent == "count":
        yield Act("count")
    if lookup.event == "exhausted":
        yield Act("exhausted")
    if requested and not (lookup.discussed or is_chosen or _has_searched(turn)):
        yield Act("which")
        return
    is_named = any(entity.slot == turn.domain.name_slot for entity in turn.entities)
    is_booking = any(act.kind in ("ask", "confirm") for act in turn.due)
    if requested or is_booking:
        # During a booking, a changed search is acknowledged by showing the row again.
        has_searched_again = not requested and any(
            slot.name in turn.changed for slot in turn.domain.searched
        )
        if has_searched_again or not (lookup.discussed or (is_named and requested)):
            yield Act("offer")
    elif is_chosen:
        yield Act("offer")
    if known := tuple(slot for slot in requested if row.get(slot)):
        yield Act("inform", known)
    if missing := tuple(slot for slot in requested if not row.get(slot)):
        yield Act("unknown", missing)


def _has_searched(turn: Turn) -> bool:
    answered = turn.state.values.get(turn.domain.name, {})
    return bool(turn.constrained) or any(slot.name in answered for slot in turn.domain.searched)


def _slot_to_list(turn: Turn) -> str | None:
    """The category whose values the user wants to hear, as in "what kinds do you have?"."""
    asks_options = turn.understanding.intent == "options"
    no_row_yet = not (turn.lookup.discussed or turn.lookup.event or _has_searched(turn))
    slots = turn.state.requested or (turn.previous.slots_of("ask") if asks_options else ())
    tracked = turn.domain.tracked
    categories = [name for name in slots if name in tracked and tracked[name].type == "category"]
    return categories[0] if categories and (asks_options or no_row_yet) else None
