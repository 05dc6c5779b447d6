"""What the tagger sees of a turn: its words, what is known of each, and what came before."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from agentkit import Turn
from agentkit.environment import now
from agentkit.language.quantities import find_quantities
from agentkit.language.tokens import Token, tokenize

MAX_WORDS = 200

_SILENCE = Token("", 0, 0, False)


class Word(NamedTuple):
    text: str
    typed: str
    signs: tuple[str, ...]
    """Such as `value food`, which lets a value added after training be tagged like the others."""


class Reading(NamedTuple):
    tokens: list[Token]
    words: list[Word]
    context: tuple[str, ...]


def read(turn: Turn) -> Reading:
    tokens = tokenize(turn.text) or [_SILENCE]
    signs: list[list[str]] = [[] for _ in tokens]
    for sign, start, end in _marked_spans(turn, tokens):
        inside = [n for n, token in enumerate(tokens) if start < token.end and token.start < end]
        for n in inside:
            signs[n] += [sign, "continues" if n > inside[0] else "starts"]
    typed = (turn.text[token.start : token.end] for token in tokens)
    words = [
        Word(token.text, text, tuple(dict.fromkeys(own)))
        for token, text, own in zip(tokens, typed, signs, strict=True)
    ]
    acts = turn.previous.acts
    context = [f"said {act.kind}" for act in acts] + [f"in {turn.domain.name}"]
    context += [
        f"{act.kind} {s}" for act in acts if act.kind in ("ask", "suggest") for s in act.slots
    ]
    return Reading(tokens, words, tuple(context))


def _marked_spans(turn: Turn, tokens: list[Token]) -> Iterator[tuple[str, int, int]]:
    domains = turn.bot.ontology.domains.values()
    slots = [slot for domain in domains for slot in domain.tracked.values()]
    has_lists = bool(turn.bot.tables) or any(slot.values for slot in slots)
    for mention in turn.bot.lexicon.find(tokens) if has_lists else ():
        start, end = tokens[mention.first].start, tokens[mention.stop - 1].end
        for sense in mention.senses:
            yield f"{sense.kind} {sense.slot or sense.domain}", start, end
            yield sense.kind, start, end
    for quantity in find_quantities(turn.text, now().date()):
        yield quantity.kind, quantity.start, quantity.end
    for slot in slots:
        for pattern in slot.patterns:
            yield from ((f"fits {slot.name}", *m.span()) for m in re.finditer(pattern, turn.text))
