"""Hold a draft to a closed vocabulary.

A word that is neither everyday dialogue nor the ontology's own could state an invented fact.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from agentkit.bot import Bot
from agentkit.language.inflection import stem
from agentkit.language.quantities import NUMBER_WORDS
from agentkit.language.tokens import words
from agentkit.language.vocabulary import COMMON_WORDS, NEUTRAL_STEMS
from agentkit.records import Turn
from agentkit.replies.clauses import HOLE, Clause
from agentkit.replies.placeholders import placeholder_pattern
from agentkit.replies.reading import BOOKING_WORDS
from agentkit.terms import Sense

# Set phrases whose words would be claims anywhere else.
_HARMLESS = re.compile(
    r"\b(?:have an? (?:\w+ )?(?:day|night|evening|time|one)|enjoy(?: (?:your|the) \w+)?"
    r"|good (?:bye|day|night|morning|afternoon|evening|luck)|take care|as well|feel free"
    r"|(?:for|you) using (?:the|our|this)(?: \w+){0,3} (?:system|service)"
    r"|(?:new|second) (?:search|choice)|^(?:great|perfect|excellent|wonderful|all right)$|^well"
    r"|at this time|right now|(?:most|very) welcome)\b"
)
# Other checks answer for these.
_CHECKED_ELSEWHERE = re.compile(
    rf"{HOLE}\d+|\d+|ly|{BOOKING_WORDS}|{'|'.join(NUMBER_WORDS)}"
    r"|allow|several|many|multiple|numerous|plenty|lots?|variety|couple|single"
)


def unsupported_words(clause: Clause, turn: Turn) -> Iterator[str]:
    known = set()
    for phrase, senses in clause.senses:
        is_term = any(sense.kind in ("slot", "domain") for sense in senses)
        is_choice = clause.is_question and not clause.is_about_row
        if is_term or (is_choice and any(_can_be_chosen(sense, turn) for sense in senses)):
            known.update(phrase.split())
        elif phrase not in COMMON_WORDS:
            yield f"nothing bears out {phrase!r}"
    known -= COMMON_WORDS
    known |= set() if clause.is_about_row else {"available", "today"}
    # What the ontology says when booking, such as "table", states nothing true at other times.
    may_book = clause.is_question or turn.booking is not None
    allowed = _allowed_stems(turn.bot, turn.domain.name, may_book)
    for word in _HARMLESS.sub(" ", clause.plain).split():
        if not (word in known or stem(word) in allowed or _CHECKED_ELSEWHERE.fullmatch(word)):
            yield f"nothing bears out {word!r}"


def _can_be_chosen(sense: Sense, turn: Turn) -> bool:
    if sense.kind != "value" or sense.domain != turn.domain.name:
        return False
    table = turn.bot.tables.get(sense.domain)
    chosen = turn.state.with_value(sense.domain, sense.slot, sense.value)
    return table is None or table.count(table.masks(chosen).values()) > 0


@lru_cache(maxsize=32)
def _allowed_stems(bot: Bot, domain_name: str, may_book: bool) -> frozenset[str]:
    domain = bot.ontology.domain(domain_name)
    own = [domain.noun, *domain.aliases]
    for kind, drafts in domain.replies.items():
        own += drafts if may_book or not re.search("book|confirm|standing", kind) else ()
    for slot in (domain.all_slots if may_book else domain.slots).values():
        own += [*slot.names, slot.question, slot.answer, slot.phrase]
    text = placeholder_pattern(domain).sub(" ", " ".join(own))
    return NEUTRAL_STEMS | frozenset(map(stem, words(text)))
