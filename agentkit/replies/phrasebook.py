"""The built-in wording of each act. An ontology's `replies` and slot templates take precedence."""

import zlib
from collections.abc import Sequence

from attrs import evolve

from agentkit.language.inflection import article, join, singular
from agentkit.ontology import Domain, Slot
from agentkit.records import Act, Turn, options
from agentkit.replies.filling import value_of
from agentkit.replies.placeholders import placeholders_in
from agentkit.replies.wording import feature, is_counted, modifiers

_DESCRIBED_SLOTS = 3

# {row} is the row's name, or the kind of thing where there is no table.
_PHRASES: dict[str, tuple[str, ...]] = {
    "greet": ("Hello! I can [@skills].", "Hi! I can [@skills]."),
    "welcome": ("You're welcome.", "My pleasure."),
    "help": ("I can [@skills].", "What I can do is [@skills]."),
    "repeat": ("Sorry, I didn't catch that.", "Sorry, I'm not sure what you mean."),
    "answer": ("[@answer]",),
    "no_answer": ("I take that to be about [@topic], but I have no answer for it.",),
    "restarted": ("Okay, let's start again.",),
    "no_match": ("Sorry, I found no [@wanted].", "I'm afraid I have no [@wanted]."),
    "count": ("I found [@count] [@wanted].", "I have [@count] [@wanted]."),
    "options": ("For the {slots}, you can choose from [@options].",),
    "exhausted": ("I have no other matches.", "There are no other matches."),
    "unknown": ("Sorry, I don't know the {slots} of {row}.",),
    "noted": ("You are looking for [@wanted].",),
    "booked": ("I have booked {row} [@details]. Your reference is [@reference].",),
    "standing": (
        "Your booking [@details] stands, with reference [@reference]. I can't change it here.",
    ),
    "declined": ("Okay, I have not booked it.", "No problem, I have not made that booking."),
    "failed": ("Sorry, I could not book that: [@reason].",),
    "cannot_book": ("Sorry, I can't book {nouns}.",),
    "which": ("Which {noun} do you mean?",),
    "confirm": ("Shall I book {row} [@details]?", "Do you want me to book {row} [@details]?"),
    "suggest": ("Would you like its {slots}?",),
    "propose_booking": ("Would you like to book it?", "Do you want to book it?"),
    "anything_else": ("Can I help with anything else?", "Is there anything else you need?"),
    "bye": ("Goodbye!", "Thank you, goodbye!"),
}
_OPEN_QUESTIONS = ("What are you looking for?", "What can I find for you?")
_REPHRASE_QUESTIONS = ("Could you put it another way?",)
_CHANGE_QUESTIONS = ("What would you like to change?", "What shall I try instead?")


def templated(turn: Turn) -> str:
    """The wording varies from turn to turn, yet the same conversation always reads the same."""
    seed = zlib.crc32(f"{turn.previous.turns} {turn.text}".encode())
    choices = [wordings(act, turn) for act in turn.acts or turn.due]
    return " ".join(drafts[(seed >> n) % len(drafts)] for n, drafts in enumerate(choices))


def wordings(act: Act, turn: Turn) -> Sequence[str]:
    """The drafts that could perform an act on this turn."""
    domain = turn.domain
    own = [draft for draft in domain.replies.get(act.kind, ()) if _can_fill(draft, turn)]
    slots = [_fillable(domain.all_slots[name], turn) for name in act.slots]
    if act.kind == "inform":
        return [_answers(slots, domain)]
    if act.kind == "ask" and slots:
        return [" ".join(question(slot, domain) for slot in slots)]
    if own:
        return own
    if act.kind == "ask":
        if Act("repeat") in turn.due:
            return _REPHRASE_QUESTIONS
        if not domain.has_task:
            return ("How can I help?",)
        is_stuck = turn.lookup.matches == 0 or {Act("exhausted"), Act("failed")} & {*turn.due}
        return _CHANGE_QUESTIONS if is_stuck else _OPEN_QUESTIONS
    if act.kind == "offer":
        return _offers(turn)
    names = {
        "row": f"[{domain.name_slot}]" if turn.lookup.row else _a(domain.noun),
        "noun": domain.noun,
        "nouns": domain.nouns,
        "slots": join([slot.title for slot in slots], "or" if act.kind == "unknown" else "and"),
    }
    return [phrase.format_map(names) for phrase in _PHRASES[act.kind]]


def question(slot: Slot, domain: Domain) -> str:
    if slot.question:
        return slot.question
    if slot.type == "yesno":
        verb, complement = feature(slot)
        lead = {"is": "Should it be", "has": "Do you need"}.get(verb, f"Should it {verb[:-1]}")
        return f"{lead} {complement}?"
    if is_counted(slot):
        is_detail = slot.name in domain.booking
        return f"For how many {slot.title}?" if is_detail else f"How many {slot.title} do you want?"
    if slot.type == "text":
        return f"What {slot.title} shall I note?"
    return f"{'Which' if slot.type == 'category' else 'What'} {slot.title} would you like?"


def _answers(slots: Sequence[Slot], domain: Domain) -> str:
    """One sentence a slot. The first names the row, and the others say `it`."""
    row, sentences = f"[{domain.name_slot}]", list[str]()
    for slot in slots:
        value, named = f"[{slot.name}]", any(row in sentence for sentence in sentences)
        subject = "It" if named else row
        if slot.answer:
            starts_with_row = slot.answer.startswith(f"{row} ")
            sentences.append(slot.answer.replace(row, subject, int(starts_with_row)))
        elif slot.type == "name":
            sentences.append(f"It is called {row}.")
        elif slot.type == "yesno":
            sentences.append(f"{subject} {value}.")
        elif is_counted(slot):
            sentences.append(f"{subject} has {value} {slot.title}.")
        else:
            whose = f"Its {slot.title}" if named else f"The {slot.title} of {row}"
            sentences.append(
                f"{whose} {'is' if singular(slot.title) == slot.title else 'are'} {value}."
            )
    return " ".join(sentences)


def _offers(turn: Turn) -> list[str]:
    """Describe the row by what the user asked for, then by what else tells rows apart."""
    domain, order, row = turn.domain, turn.state.order, f"[{turn.domain.name_slot}]"
    known = [slot for slot in domain.searched if value_of(slot.name, turn)]
    prices = [slot.name for slot in known if slot.is_money]
    asked = {*turn.constrained, *prices, order and order.slot}
    spare = [slot.name for slot in known if slot.name not in asked and slot.type != "yesno"]
    shown = asked | set(spare[: max(_DESCRIBED_SLOTS - len(turn.constrained), 1)])
    # A count has just described the search, so the values that it fixes need no repeating.
    follows_count = Act("count") in (turn.acts or ())
    if follows_count:
        shown -= {
            name
            for name in turn.constrained
            if len(options(turn.state.get(domain.name, name))) == 1
        }
    informed = {name for act in turn.due if act.kind == "inform" for name in act.slots}
    shown -= {name for name in informed if domain.slots[name].type == "yesno"}
    slots = [_fillable(slot, turn) for slot in known if slot.name in shown]
    traits = modifiers((slot, f"[{slot.name}]") for slot in slots if slot.type != "yesno")
    features = join([f"[{slot.name}]" for slot in slots if slot.type == "yesno"])
    ending = f". It {features}." if features else "."
    if follows_count:
        return [f"One is {row}{f', {traits}' if traits else ''}{ending}"]
    description = f"{_a(domain.noun)} {traits}".strip() + ending
    return [f"{row} is {description}", f"I suggest {row}, {description}"][
        : 1 if turn.lookup.event else 2
    ]


def _fillable(slot: Slot, turn: Turn) -> Slot:
    """The slot without those of its templates that need a cell which this row lacks."""
    own = (slot.question, slot.answer, slot.phrase)
    asks, answers, phrase = (draft if _can_fill(draft, turn) else "" for draft in own)
    return evolve(slot, question=asks, answer=answers, phrase=phrase)


def _can_fill(draft: str, turn: Turn) -> bool:
    return all(value_of(name, turn) for name in placeholders_in(draft, turn.domain))


def _a(noun: str) -> str:
    return f"{article(noun)} {noun}"
