"""Check what a draft says about a row: true placeholders can still make a false sentence."""

import re
from collections.abc import Iterator, Sequence

from agentkit.grounding.counts import loose_slot
from agentkit.language.tokens import words
from agentkit.records import Turn
from agentkit.replies.clauses import HOLE, Clause
from agentkit.replies.reading import BOOKING_WORDS

_ANY_HOLE = rf"{HOLE}\d+"
_COMPARISON = (
    rf"than|(?:more|most|less|least|very|too|quite|really|so|rather) {_ANY_HOLE}"
    rf"|{_ANY_HOLE} (?:er|est)|(?:is|are|has|have) (?:the )?(?:same|similar|different)|same as"
)
_QUALIFIER = re.compile(
    rf"\b(after|before|until|under|over|above|around|off|from|per)(?= (?:the )?{_ANY_HOLE})"
    r"|\b(each|every|all|always|per)\b"
)
_OFFERS_HELP = r"(?:you|i|me|we)(?: \w+){0,3} (?:like|want|need|prefer|give|know|tell)"
_FIRST_OR_SECOND_PERSON = r"^(?:\w+ ){0,3}(?:i|im|ill|id|ive|we|you|youre|your|let|lets|please|try)"
_MERELY_PRESENTS = (
    r"(?:is|s|its|are|be|seems?) (?:an?|the|one|another|called|named|your)"
    r"|match\w*|meets?|fits?|there (?:is|s)|theres|^one is|here|how about|what about"
)


def false_facts(clause: Clause, turn: Turn) -> Iterator[str]:
    domain, row = turn.domain, turn.lookup.row
    cells = [name for name in clause.holes if name in domain.slots]
    facts = [name for name in cells if name != domain.name_slot]
    if clause.has(_COMPARISON):
        yield "it makes a comparison"
    for name in set(cells):
        if clause.has(rf"{clause.hole(name)} (?:(?:and|or|the|an?) )*{clause.hole(name)}"):
            yield f"it lists [{name}] as if it were several"
    for name in (name for name in facts if domain.slots[name].type == "yesno"):
        subject = rf"it|that|which|and|also|but|one|{re.escape(domain.noun)}|{_ANY_HOLE}"
        if not clause.has(f"(?:{subject}) {clause.hole(name)}"):
            yield f"[{name}] is a predicate, and has no subject"
    if facts and clause.is_about_row:
        if row is not None and clause.is_negative:
            yield "it denies what the row says"
        if row is None and turn.lookup.matches is not None:
            yield "it describes a row, and there is none"
    if facts and domain.name_slot not in cells and clause.has("(?:other|second|next) one"):
        yield "it gives this row's facts as another's"
    if domain.name_slot in cells and clause.has(r"match\w*|meets?|fits?") and not _matches(turn):
        yield "the row does not match the search"
    yield from _qualified_facts(clause, turn, facts)
    yield from _wrong_labels(clause, turn)
    yield from _bare_attributes(clause, turn)
    yield from _empty_claims(clause, turn)


def wrong_subjects(clauses: Sequence[Clause], turn: Turn) -> Iterator[str]:
    """Before a row has been named, "they are in the [area]" reads as true of every match."""
    if turn.lookup.discussed or turn.lookup.event == "chosen":
        return
    for clause in clauses:
        if turn.domain.name_slot in clause.holes:
            return
        if clause.has("they|theyre|their|these|those") and (slot := loose_slot(clause, turn)):
            yield f"[{slot}] is not true of every match"


def wrong_yes_or_no(draft: str, turn: Turn) -> Iterator[str]:
    """Only for a yes/no slot do we know which answer the user's question should get."""
    opening = re.match(r"\W*(yes|no)\s*[,.!]", draft, re.I)
    row, slots = turn.lookup.row, turn.domain.slots
    asked = [name for name in turn.state.requested if name in turn.domain.tracked]
    for name in asked if opening and row else ():
        if opening and row and (slots[name].type != "yesno" or row[name] != opening[1].lower()):
            yield f"nothing bears out {opening[1]!r}"


def _matches(turn: Turn) -> bool:
    table, ref = turn.bot.tables.get(turn.domain.name), turn.lookup.ref
    return not (table and ref) or all(m[ref.position] for m in table.masks(turn.state).values())


def _qualified_facts(clause: Clause, turn: Turn, facts: Sequence[str]) -> Iterator[str]:
    """Catch `under [price]` and `[rent] for each bedroom`, unless the ontology words it so."""
    is_of_the_set = clause.has("there|found") and not clause.is_about_row
    if not facts or is_of_the_set or clause.is_negative:
        return
    slots = [turn.domain.slots[name] for name in facts]
    own = [f"{slot.phrase} {slot.answer}" for slot in slots]
    allowed = words(" ".join([*own, *turn.domain.replies.get("offer", ())]))
    titles = "|".join(re.escape(" ".join(words(slot.title))) for slot in slots)
    for found in _QUALIFIER.finditer(re.sub(rf"\b(?:{titles})\b", "", clause.plain)):
        if found[0] not in allowed:
            yield f"nothing bears out {found[0]!r}"


def _wrong_labels(clause: Clause, turn: Turn) -> Iterator[str]:
    """Catch `the phone number is [address]`."""
    domain = turn.domain
    owner = rf"(?: (?:of|for|to|at) (?:the )?{clause.hole(domain.name_slot or '')})?"
    labels = {"reference": {"@reference"}, "reference number": {"@reference"}}
    for phrase, senses in clause.senses:
        labels[phrase] = {s.slot for s in senses if s.kind == "slot" and s.domain == domain.name}
    for phrase, meant in labels.items():
        # In "[food] food is [price]", the label belongs to the placeholder before it.
        is_taken = clause.has(rf"{clause.hole(*meant)}(?: ly)? {re.escape(phrase)}")
        is_label = (
            rf"(?<!reference )\b{re.escape(phrase)}{owner} (?:is|are) (?:(?:at|in|the|an?) )*"
        )
        found = (
            re.findall(rf"{is_label}{HOLE}(\d+)", clause.plain) if meant and not is_taken else []
        )
        for name in {clause.holes[int(number)] for number in found} - meant:
            yield f"it gives [{name}] as the {phrase}"


def _bare_attributes(clause: Clause, turn: Turn) -> Iterator[str]:
    """Catch `it has parking` and `the rent is included`: a slot spoken of without its value."""
    domain = turn.domain
    excused = {slot for act in turn.due if act.kind in ("unknown", "options") for slot in act.slots}
    is_valueless = set(clause.holes) <= {domain.name_slot}
    for phrase, senses in clause.senses:
        named = {s.slot for s in senses if s.kind == "slot" and s.domain == domain.name}
        for name in (named & set(domain.slots)) - {*clause.holes, *excused, domain.name_slot}:
            if domain.slots[name].type == "yesno":
                asks = clause.is_question and (not clause.is_about_row or clause.has("^should it"))
                is_bare = not asks
            else:
                is_subject = clause.is_about_row or clause.has(f"{re.escape(phrase)} (?:is|are)")
                is_offer = clause.is_question or clause.has(_OFFERS_HELP)
                is_bare = is_valueless and is_subject and not is_offer
            if is_bare:
                yield f"it speaks of the {phrase} without [{name}]"


def _empty_claims(clause: Clause, turn: Turn) -> Iterator[str]:
    """Catch `they will call you`: a statement about the row that rests on none of its cells."""
    is_valueless = set(clause.holes) <= {turn.domain.name_slot}
    is_statement = clause.is_about_row and not (clause.is_question or clause.is_negative)
    if is_statement and is_valueless and len(clause.plain.split()) > 2:
        is_about_us = clause.has(_FIRST_OR_SECOND_PERSON) and not clause.has("^(?:they|it|§0)")
        if not (is_about_us or clause.has(_MERELY_PRESENTS) or clause.has(BOOKING_WORDS)):
            yield f"nothing bears out {clause.plain!r}"
