"""Decide whether a draft may be sent.

Placeholders are true by construction, so the work is in the words around them. Those are checked
against a closed vocabulary: a word that is neither everyday dialogue nor the ontology's own could
be stating a fact that no row holds.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from agentkit.bot import Bot
from agentkit.language.inflection import stem
from agentkit.language.quantities import NUMBER_WORDS
from agentkit.language.tokens import words
from agentkit.language.vocabulary import COMMON_WORDS, NEUTRAL_STEMS
from agentkit.lexicon import Sense
from agentkit.records import DONTCARE, Turn, options
from agentkit.replies.clauses import HOLE, Clause, clauses_of
from agentkit.replies.counts import false_counts
from agentkit.replies.filling import value_of
from agentkit.replies.placeholders import placeholder_pattern
from agentkit.replies.reading import BOOKING_WORDS, acts_of, performs

_ANY_HOLE = rf"{HOLE}\d+"
# Set phrases whose words would be claims anywhere else.
_HARMLESS = re.compile(
    r"\b(?:have an? (?:\w+ )?(?:day|night|evening|time|one)|enjoy(?: (?:your|the) \w+)?"
    r"|good (?:bye|day|night|morning|afternoon|evening|luck)|take care|as well|feel free"
    r"|(?:for|you) using (?:the|our|this)(?: \w+){0,3} (?:system|service)|(?:new|second) (?:search|choice)"
    r"|^(?:well|great|perfect|excellent|wonderful|all right)$|^well"
    r"|at this time|right now|(?:most|very) welcome|how many)\b"
)
_QUANTITY_WORDS = frozenset(
    {*NUMBER_WORDS, *"several many multiple numerous plenty lots lot variety couple single".split()}
)
_COMPARISON = (
    rf"than|(?:more|most|less|least|very|too|quite|really|so|rather) {_ANY_HOLE}|{_ANY_HOLE} (?:er|est)"
    r"|(?:is|are) (?:the )?(?:same|similar|different)|same as"
)
_RELATION = (
    rf"(?:after|before|until|under|over|above|around|out of|off|from|per) (?:the )?{_ANY_HOLE}"
)


def objection(draft: str, turn: Turn) -> str | None:
    """Why a draft must not be sent, or None if the KB and the state bear it out."""
    return next(_objections(draft, turn), None)


def unfillable(draft: str, turn: Turn) -> Iterator[str]:
    for name in placeholder_pattern(turn.domain).findall(draft):
        if not value_of(name, turn):
            yield f"nothing fills [{name}]"


def _objections(draft: str, turn: Turn) -> Iterator[str]:
    yield from unfillable(draft, turn)
    clauses = clauses_of(draft, turn)
    if not any(clause.plain for clause in clauses):
        yield "it says nothing"
    for act in turn.due:
        if not performs(act, draft, clauses, turn):
            yield f"it leaves out {' '.join((act.kind, *act.slots))}"
    for clause in clauses:
        yield from _spelt_out_values(clause, turn)
        yield from _unknown_words(clause, turn)
        yield from _misused_placeholders(clause, turn)
        yield from _bare_attributes(clause, turn)
        yield from _false_bookings(clause, turn)
        yield from false_counts(clause, turn)
    yield from _needless_questions(draft, turn)


def _spelt_out_values(clause: Clause, turn: Turn) -> Iterator[str]:
    for phrase, senses in clause.senses:
        if phrase in COMMON_WORDS or any(sense.kind in ("slot", "domain") for sense in senses):
            continue
        as_choice = clause.is_question and not clause.is_about_row
        if not (as_choice and any(_can_be_chosen(sense, turn) for sense in senses)):
            yield f"nothing bears out {phrase!r}"


def _can_be_chosen(sense: Sense, turn: Turn) -> bool:
    if sense.kind != "value" or sense.domain != turn.domain.name:
        return False
    table = turn.bot.tables.get(sense.domain)
    chosen = turn.state.with_value(sense.domain, sense.slot, sense.value)
    return table is None or table.count(table.masks(chosen).values()) > 0


def _unknown_words(clause: Clause, turn: Turn) -> Iterator[str]:
    known = {word for phrase, _ in clause.senses for word in phrase.split()} - COMMON_WORDS
    for word in _HARMLESS.sub(" ", clause.plain).split():
        allowed = (
            word.startswith(HOLE)
            or word in known
            or word in _QUANTITY_WORDS
            or word.isdecimal()
            or word == "ly"
            or re.fullmatch(BOOKING_WORDS, word)
            or (word in ("available", "today") and not clause.is_about_row)
            or stem(word) in _allowed_stems(turn.bot, turn.domain.name)
        )
        if not allowed:
            yield f"nothing bears out {word!r}"


@lru_cache(maxsize=32)
def _allowed_stems(bot: Bot, domain_name: str) -> frozenset[str]:
    domain = bot.ontology.domain(domain_name)
    own = [draft for drafts in domain.replies.values() for draft in drafts]
    for slot in domain.all_slots.values():
        own += [*slot.names, slot.question, slot.answer, slot.phrase]
    text = placeholder_pattern(domain).sub(" ", " ".join([domain.noun, *domain.aliases, *own]))
    return NEUTRAL_STEMS | frozenset(map(stem, words(text)))


def _misused_placeholders(clause: Clause, turn: Turn) -> Iterator[str]:
    domain, row = turn.domain, turn.lookup.row
    cells = [name for name in clause.holes if name in domain.slots]
    facts = [name for name in cells if name != domain.name_slot]
    own_words = " ".join(f"{domain.slots[n].phrase} {domain.slots[n].answer}" for n in cells)
    relation = re.search(_RELATION, clause.plain)
    if clause.has(_COMPARISON):
        yield "it makes a comparison"
    if relation and clause.is_about_row and relation[0].split()[0] not in words(own_words):
        yield f"nothing bears out {relation[0].split()[0]!r}"
    for name in set(cells):
        if clause.has(rf"{clause.hole(name)} (?:(?:and|or|the|an?) )*{clause.hole(name)}"):
            yield f"it lists [{name}] as if it were several"
    if row is not None and clause.is_negative and facts and clause.is_about_row:
        yield "it denies what the row says"
    if row is None and turn.lookup.matches is not None and facts and clause.is_about_row:
        yield "it describes a row, and there is none"
    if row is not None and domain.name_slot in cells and clause.has(r"match\w*|meets?|fits?"):
        table = turn.bot.tables.get(domain.name)
        masks = table.masks(turn.state).values() if table else ()
        if turn.lookup.ref and not all(mask[turn.lookup.ref.position] for mask in masks):
            yield "the row does not match the search"
    yield from _wrong_labels(clause, turn)


def _wrong_labels(clause: Clause, turn: Turn) -> Iterator[str]:
    """Catch `the phone number is [address]`."""
    domain = turn.domain
    owner = rf"(?: (?:of|for|to|at) (?:the )?{clause.hole(domain.name_slot or '')})?"
    for phrase, senses in clause.senses:
        meant = {s.slot for s in senses if s.kind == "slot" and s.domain == domain.name}
        label = rf"\b{re.escape(phrase)}{owner} (?:is|are) (?:(?:at|in|the|an?) )*{HOLE}(\d+)"
        for number in re.findall(label, clause.plain) if meant else ():
            name = clause.holes[int(number)]
            if name not in meant and not meant & set(clause.holes):
                yield f"it gives [{name}] as the {phrase}"


def _bare_attributes(clause: Clause, turn: Turn) -> Iterator[str]:
    """Catch `it has parking` and `the rent is included`: a slot spoken of without its value."""
    domain = turn.domain
    excused = {slot for act in turn.due if act.kind in ("unknown", "options") for slot in act.slots}
    offers_help = clause.has(
        r"(?:you|i|me|we)(?: \w+){0,3} (?:like|want|need|prefer|give|know|tell)"
    )
    for phrase, senses in clause.senses:
        named = [s.slot for s in senses if s.kind == "slot" and s.domain == domain.name]
        for name in set(named) & set(domain.slots) - set(clause.holes) - excused:
            if domain.slots[name].type == "yesno":
                own = clause.plain == " ".join(words(f"should it be {phrase}"))
                bare = not (own or (clause.is_question and not clause.is_about_row))
            else:
                valueless = set(clause.holes) <= {domain.name_slot}
                bare = valueless and not (clause.is_question or offers_help)
                bare &= clause.is_about_row or clause.has(f"{re.escape(phrase)} (?:is|are)")
            if bare and name != domain.name_slot:
                yield f"it speaks of the {phrase} without [{name}]"


def _false_bookings(clause: Clause, turn: Turn) -> Iterator[str]:
    due = {act.kind for act in turn.due}
    if not clause.has(BOOKING_WORDS + r"|all set"):
        return
    if clause.has(r"cancel\w*") and not (clause.is_negative and "standing" in due):
        yield "nothing was cancelled"
    if due & {"booked", "standing"}:
        if clause.is_negative and not clause.has(r"change|cancel\w*"):
            yield "it denies a booking that was made"
    elif clause.is_negative:
        if not due & {"declined", "failed", "cannot_book"}:
            yield "no booking was declined"
    elif not turn.domain.booking:
        yield "this domain takes no bookings"
    elif clause.has(
        r"booked|reserved|confirmed|reference|all set|made|(?:your|the) (?:book|reserv)\w+ is"
    ) or not (clause.is_question or clause.has(r"(?:can|could|to) (?:book|reserve)")):
        yield "nothing was booked"


def _needless_questions(draft: str, turn: Turn) -> Iterator[str]:
    if turn.acts is not None or turn.lookup.matches == 0:
        return
    due = {slot for act in turn.due for slot in act.slots}
    refused = {refusal.slot for refusal in turn.refusals}
    asked = (slot for act in acts_of(draft, turn) if act.kind == "ask" for slot in act.slots)
    for slot in set(asked) - due - refused:
        value = turn.state.get(turn.domain.name, slot)
        if value == DONTCARE or (slot in turn.changed and options(value)):
            yield f"it asks again for the {slot}"
