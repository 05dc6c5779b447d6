"""What the encoder reads: the previous span, the end of the last reply, and the message."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from agentkit import Turn
from agentkit.language.tokens import Token, key_of, tokenize
from agentkit.learning.generation import act_symbols
from agentkit.replies.placeholders import placeholder_pattern
from agentkit.terms import Sense
from agentkit_tscp.spans import SpanLanguage
from agentkit_tscp.vocabulary import kind_of

MAX_PIECES = 320
_HISTORY_PIECES = 24


class Piece(NamedTuple):
    token: str
    """What copying it writes."""
    look: str
    marks: tuple[str, ...]
    """The encoder sees the sum of the embeddings of `look` and these."""


def look_of(token: str) -> str:
    """All values look alike, so that a new one works as well as any. So do all numbers."""
    if kind_of(token) == "value":
        return "marker value"
    return "marker number" if token.startswith("word ") and token[5].isdigit() else token


def source(turn: Turn, language: SpanLanguage) -> list[Piece]:
    return [
        *_previous_span(turn, language),
        *(_piece(token, "marker bot") for token in _last_reply(turn)),
        _piece("marker user"),
        *_message(turn, language),
    ]


def _piece(token: str, *marks: str) -> Piece:
    return Piece(token, look_of(token), marks)


def _previous_span(turn: Turn, language: SpanLanguage) -> Iterator[Piece]:
    """Every domain is read, for carry-over, and the one under discussion comes last."""
    state, domains = turn.previous.state, turn.bot.ontology.domains
    for domain in sorted(domains.values(), key=lambda domain: domain.name == state.domain):
        place = (f"domain {domain.name}",) * (len(domains) > 1)
        for slot, entry in language.entries(state, turn.bot, domain).items():
            for token in (f"slot {slot}", *entry) if entry else ():
                yield _piece(token, "marker span", f"of {slot}", *place)
        if place and domain.name == state.domain:
            yield _piece(*place, "marker span")


def _last_reply(turn: Turn) -> list[str]:
    """Its acts say what was asked, whichever generator worded it."""
    previous, tokens = turn.previous, []
    pattern = placeholder_pattern(turn.bot.ontology.domain(previous.state.domain))
    for n, part in enumerate(pattern.split(previous.draft)):
        tokens += [f"slot {part}"] if n % 2 else [f"word {token.text}" for token in tokenize(part)]
    return [*tokens[-_HISTORY_PIECES:], *act_symbols(previous.acts)]


def _message(turn: Turn, language: SpanLanguage) -> list[Piece]:
    tokens = tokenize(turn.text)
    pieces = [_piece(f"word {token.text}", "marker user") for token in tokens]
    if language.whole_values and len(tokens) <= MAX_PIECES:
        for first, stop, senses, _ in reversed(turn.bot.lexicon.find(tokens)):
            pieces[first:stop] = _mention(tokens[first:stop], senses, turn)
    return pieces


def _mention(tokens: Sequence[Token], senses: Sequence[Sense], turn: Turn) -> list[Piece]:
    """A listed value becomes one piece, however it was spelt. Other terms are only marked."""
    said = [f"word {token.text}" for token in tokens]
    marks = tuple(dict.fromkeys(("marker user", *map(_mark, senses))))
    values = dict.fromkeys(
        sense.value
        for sense in senses
        if sense.kind == "value"
        and turn.bot.ontology.domain(sense.domain).all_slots[sense.slot].type != "open"
    )
    if values:
        look, key = said[0] if len(said) == 1 else "marker unknown", key_of(t.text for t in tokens)
        return [
            Piece(f"value {value}", look, (*marks, *["marker inexact"] * (key_of(value) != key)))
            for value in values
        ]
    if all(sense.kind == "name" for sense in senses):
        return [Piece(said[0], "marker unknown", marks)]
    return [_piece(token, *marks) for token in said]


def _mark(sense: Sense) -> str:
    marks = {"value": f"of {sense.slot}", "slot": f"slot {sense.slot}", "name": "marker name"}
    return marks.get(sense.kind, f"domain {sense.domain}")
