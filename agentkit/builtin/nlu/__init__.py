"""The rule NLU: English cue words around whatever the ontology and its tables name."""

from agentkit.builtin.nlu.adjustments import find_adjustments
from agentkit.builtin.nlu.amounts import find_amounts
from agentkit.builtin.nlu.faq import find_question
from agentkit.builtin.nlu.free_text import find_free_text, whole_answer
from agentkit.builtin.nlu.indifference import find_indifference
from agentkit.builtin.nlu.intents import find_intent, is_off_topic
from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.ranking import find_choice, find_ranking
from agentkit.builtin.nlu.references import find_references
from agentkit.builtin.nlu.requests import find_requests
from agentkit.builtin.nlu.unknown import find_unknown_name, find_unknown_values
from agentkit.builtin.nlu.values import find_values
from agentkit.records import Turn, Understanding

_EMPTY_INTENTS = ("unclear", "other", "off_topic", "inform", "help", "greet", "thanks")


def understand(turn: Turn) -> Understanding:
    found = _for_the_task(turn)
    has_content = bool(found.entities or found.requested) or found.intent not in _EMPTY_INTENTS
    # Whatever is said in answer to a yes-or-no question about a booking stays that answer.
    is_verdict = found.intent in ("affirm", "deny") and turn.previous.said("confirm")
    topic = None if is_verdict else find_question(turn.bot, turn.text, has_content)
    if topic is None:
        return found
    return Understanding("other", entities=(), requested=(), unknown=(), topic=topic)


def _for_the_task(turn: Turn) -> Understanding:
    message = Message(turn)
    if is_off_topic(message) or find_unknown_name(message):
        return Understanding("off_topic", entities=(), requested=(), unknown=tuple(message.unknown))
    # Each finder claims the pieces that it explains, so their order is their precedence.
    choice = find_choice(message)
    find_references(message)
    find_free_text(message)
    find_adjustments(message)
    find_amounts(message)
    order = find_ranking(message)
    find_values(message)
    find_indifference(message)
    find_requests(message)
    find_unknown_values(message)
    intent = find_intent(message, chooses=choice is not None or order is not None)
    if intent in ("unclear", "other") and whole_answer(message):
        intent = "inform"
        message.unknown.clear()
    if intent == "affirm":
        message.requested += turn.previous.slots_of("suggest")
    return Understanding(
        intent=intent,
        domain=message.domain.name if message.shows_domain else None,
        entities=tuple(sorted(message.entities, key=lambda entity: entity.start)),
        requested=tuple(dict.fromkeys(message.requested)),
        choice=choice,
        order=order,
        unknown=tuple(message.unknown),
    )
