"""Check what a clause claims about how many rows there are."""

import re
from collections.abc import Iterator

from agentkit.language.quantities import NUMBER_WORDS
from agentkit.language.tokens import words
from agentkit.records import Act, Turn, options
from agentkit.replies.clauses import Clause
from agentkit.replies.filling import value_of
from agentkit.replies.reading import BOOKING_WORDS
from agentkit.replies.wording import is_counted, show

_MANY = (
    r"several|(?<!how )many|multiple|numerous|plenty|lots?|variety|few|couple|a number of|both"
    r"|more than one"
)
_EXISTS = (
    r"there (?:is|are|s|seems?|appears?|do|does)|theres|(?:i|we) (?:do |did )?(?:have|found|see)"
)
_WHOLE_SEARCH = (
    r"match\w*|criteria|requests?|requirements?|preferences?|parameters|specifications?|search"
    r"|description|query|(?:like|in|of|with|for|fit|fits) (?:that|those|this|these|your)|such"
)
_NOT_ABOUT_ROWS = BOOKING_WORDS + r"|understand|understood|help|sure|hesitate|change"
_ONLY_ONE = (
    r"the only|only (?:one|an?|1)|just one|single|is only|all (?:that )?(?:i|we) (?:have|found)"
)


def false_counts(clause: Clause, turn: Turn) -> Iterator[str]:
    noun, nouns = (re.escape(" ".join(words(n))) for n in (turn.domain.noun, turn.domain.nouns))
    rows = f"{nouns}|options|places|matches|results|choices"
    stated = _stated_numbers(clause, turn)
    counted = "@count" in clause.holes
    if any(number is None for number in stated):
        yield "nothing bears out its number"
    counts_rows = (
        rf"(?:\S+ ){{0,4}}(?:{rows}|{noun}|match\w*|{clause.hole('@wanted')})|$|in|that|of"
    )
    if counted and not clause.has(rf"{clause.hole('@count')} ?(?:{counts_rows})"):
        yield "[@count] counts something else"
    if clause.is_question and not (stated or counted or clause.has(_MANY)):
        return
    if clause.is_negative and not clause.is_question:
        yield from _false_denial(clause, turn)
        return
    only = clause.says(_ONLY_ONE) and Act("exhausted") not in turn.due
    many = clause.has(_MANY) or (clause.has(_EXISTS) and clause.has(rows) and not stated)
    everything = clause.has(rf"(?:all|every|each)(?: of)?(?: \S+){{0,2}} (?:{rows}|are)|are all")
    exists = clause.has(_EXISTS) and not clause.has(BOOKING_WORDS)
    others = clause.has(rf"(?:other|more) (?:\S+ )?(?:{rows})|others|another")
    about_set = stated or only or many or everything or counted
    if not (about_set or exists or (turn.lookup.matches == 0 and _slots(clause, turn))):
        return
    if about_set and (loose := loose_slot(clause, turn)):
        yield f"[{loose}] is not true of every match"
    count = _count_described(clause, turn) if about_set else turn.lookup.matches
    if count is None:
        yield "there is no table to count"
    elif turn.lookup.matches == 0 and turn.lookup.row is None and not (about_set and count):
        yield "nothing matches"
    elif counted and (count != turn.lookup.matches or others):
        yield "[@count] counts something else"
    elif (
        any(number != count - others for number in stated)
        or (only and count != 1)
        or ((many or others) and not counted and count < 2)
    ):
        yield f"the count is {count}"


def _stated_numbers(clause: Clause, turn: Turn) -> list[int | None]:
    """The counts that a clause spells out. None stands for a number that counts no rows."""
    numbers: list[int | None] = []
    tokens = clause.plain.split()
    for index, word in enumerate(tokens):
        if not (word.isdecimal() or word in NUMBER_WORDS):
            continue
        number = NUMBER_WORDS[word] if word in NUMBER_WORDS else int(word[:18])
        before, after = " ".join(tokens[max(index - 3, 0) : index]), " ".join(tokens[index + 1 :])
        slots = [s for s in turn.domain.all_slots.values() if is_counted(s)]
        if owner := next((s for s in slots if after.startswith(s.title[:-1])), None):
            numbers += [] if value_of(owner.name, turn) == str(number) else [None]
        elif re.search(rf"(?:{_EXISTS})(?: only| just| exactly)?$", before):
            numbers.append(number)
        elif word != "one":
            nouns = (
                rf"(?:\S+ ){{0,3}}(?:{re.escape(turn.domain.noun[:-1])}|match|option|place|result)"
            )
            numbers.append(number if re.match(nouns, after) else None)
    return numbers


def _false_denial(clause: Clause, turn: Turn) -> Iterator[str]:
    due = {act.kind for act in turn.due}
    unknown = {slot for act in turn.due if act.kind == "unknown" for slot in act.slots}
    named = set(clause.slots_named(turn.domain.name, "slot"))
    if (clause.has(_NOT_ABOUT_ROWS) and not clause.has(_EXISTS + "|find")) or clause.has(
        BOOKING_WORDS
    ):
        return
    if named and named <= unknown:
        if not clause.has(r"know\w*|listed|record|information|(?:i|we) (?:do not|dont) have"):
            yield "an empty cell is unknown, not absent"
    elif clause.is_about_row and turn.lookup.row is not None:
        yield "nothing bears out what it denies"
    elif clause.has("others?|else|more|another") and turn.lookup.matches:
        if "exhausted" not in due and turn.lookup.matches > 1:
            yield "there are other matches"
    elif _count_described(clause, turn) != 0 or loose_slot(clause, turn):
        yield "it denies rows that exist"


def _slots(clause: Clause, turn: Turn) -> list[str]:
    searched = {slot.name for slot in turn.domain.searched}
    return [name for name in clause.holes if name in searched]


def loose_slot(clause: Clause, turn: Turn) -> str | None:
    """A placeholder that is filled from one row although the clause speaks of them all."""
    if turn.lookup.matches == 1 and turn.lookup.event != "chosen":
        return None
    for name in _slots(clause, turn):
        wanted = turn.state.get(turn.domain.name, name)
        filled = value_of(name, turn)
        if turn.lookup.row and not (
            len(options(wanted)) == 1 and filled == show(turn.domain.slots[name], options(wanted))
        ):
            return name
    return None


def _count_described(clause: Clause, turn: Turn) -> int | None:
    """How many rows fit the clause's own description, which may be wider than the search."""
    table, described = turn.bot.tables.get(turn.domain.name), _slots(clause, turn)
    if table is None or not described or "@wanted" in clause.holes or clause.has(_WHOLE_SEARCH):
        return turn.lookup.matches
    if not set(described) <= set(turn.constrained):
        return turn.lookup.matches
    return table.count(mask for name, mask in table.masks(turn.state).items() if name in described)
