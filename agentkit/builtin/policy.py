"""The rule policy: show a row early, and ask only while that would narrow a long list."""

from attrs import evolve

from agentkit.records import Act, Turn

FEW_MATCHES = 3
MAX_QUESTIONS = 3

_AWAIT_AN_ANSWER = {"ask", "confirm", "which"}
_OPEN_QUESTIONS = {"ask", "suggest", "propose_booking"}
_CONCLUDE = {"booked", "standing", "declined", "cannot_book", "inform", "unknown"}


def decide(turn: Turn) -> list[Act]:
    """Never empty, since no acts would leave the decision to the generator."""
    return [*turn.due, *_further_acts(turn)]


def _further_acts(turn: Turn) -> list[Act]:
    intent, due = turn.understanding.intent, {act.kind for act in turn.due}
    has_news = bool(turn.changed or turn.lookup.event or turn.refusals)
    if due & _AWAIT_AN_ANSWER:
        return []
    if "repeat" in due:
        return [Act("ask", turn.previous.slots_of("ask"))]
    if due & {"answer", "no_answer"}:
        return _open_question(turn) * (intent != "bye")
    if intent == "bye" and not has_news:
        return [Act("bye")]
    if due & _CONCLUDE:
        return [Act("anything_else")] * ("inform" not in due)
    if "options" in due:
        return [Act("ask", act.slots) for act in turn.due if act.kind == "options"]
    if "help" in due:
        return _open_question(turn) or [Act("ask")]
    if due & {"no_match", "failed", "exhausted"} or ("restarted" in due and not has_news):
        return [Act("ask")]
    if not has_news and (acts := _small_talk(turn)):
        return acts
    return _search(turn)


def _open_question(turn: Turn) -> list[Act]:
    waiting = (act for act in turn.previous.acts if act.kind in _OPEN_QUESTIONS)
    return [act for act in waiting if act.slots or act.kind != "ask"]


def _small_talk(turn: Turn) -> list[Act]:
    intent, previous = turn.understanding.intent, turn.previous
    if intent == "other":
        return [Act("help"), *(_open_question(turn) or [Act("ask")])]
    if intent == "pause":
        return _open_question(turn) or [Act("anything_else")]
    if intent == "greet":
        return [Act("greet"), Act("ask")]
    if intent == "thanks":
        return [Act("welcome"), Act("anything_else")]
    if intent == "deny" and (previous.said("anything_else") or turn.lookup.matches == 0):
        return [Act("bye")]
    if intent == "affirm" and previous.said("anything_else"):
        return [Act("ask")]
    if intent in ("affirm", "deny", "never_mind") and not previous.slots_of("ask"):
        return [Act("anything_else") if turn.lookup.discussed else Act("ask")]
    return [Act("ask")] * (turn.lookup.matches == 0)


def _search(turn: Turn) -> list[Act]:
    lookup, slot = turn.lookup, _slot_to_ask(turn)
    if not turn.domain.has_task and not turn.changed:
        return [Act("help"), Act("ask")]
    if lookup.matches is None:
        return [Act("ask", (slot,))] if slot else [Act("noted"), Act("anything_else")]
    refused = [refusal.slot for refusal in turn.refusals if refusal.slot in turn.domain.tracked]
    if turn.refusals and not turn.changed:
        return [Act("ask", tuple(filter(None, refused[:1] or [slot])))]
    before = evolve(turn, state=turn.previous.state)
    narrowed = bool(turn.constrained) and not {*turn.constrained, *before.constrained}.isdisjoint(
        turn.changed
    )
    counted = [Act("count")] * (narrowed and lookup.matches > 1)
    if slot and lookup.matches > FEW_MATCHES and lookup.event is None:
        return [*counted, *[Act("offer")] * narrowed, Act("ask", (slot,))]
    return [*counted, Act("offer"), *_follow_up(turn)]


def _slot_to_ask(turn: Turn) -> str | None:
    name = turn.domain.name
    open_slots = [
        slot
        for slot in turn.domain.searched
        if turn.state.get(name, slot.name) is None and not turn.state.exclusions(name, slot.name)
    ]
    if needed := [slot.name for slot in open_slots if slot.ask and slot.type == "open"]:
        return needed[0]
    if len(turn.domain.searched) - len(open_slots) >= MAX_QUESTIONS:
        return None
    open_slots = [slot for slot in open_slots if slot.ask]
    useful = [s for s in open_slots if turn.lookup.matches is None or s.name in turn.lookup.varying]
    return min(useful, key=lambda slot: slot.type == "yesno").name if useful else None


def _follow_up(turn: Turn) -> list[Act]:
    domain, row = turn.domain, turn.lookup.row or {}
    if domain.booking:
        return [Act("propose_booking")]
    details = [s.name for s in domain.slots.values() if s.type == "text" and row.get(s.name)]
    details = [name for name in details if domain.slots[name].title != "id"]
    return [Act("suggest", tuple(details[:1]))] if details else []
