"""How a turn is written for the encoder, and how a draft is written and read back."""

import re
from collections.abc import Iterable

from agentkit import DONTCARE, Turn
from agentkit.learning.inputs import text_without_names
from agentkit.ontology import Domain
from agentkit.replies.placeholders import placeholder_pattern
from agentkit.tables.cells import plain
from agentkit_mintl.choices import Choices, Language
from agentkit_mintl.vocabulary import Vocabulary

MAX_CONTEXT_TOKENS = 320
_HISTORY_TOKENS, _REPLY_TOKENS = 28, 32


def context(turn: Turn, language: Language, choices: Choices) -> list[int]:
    """The previous state, the end of the last reply, and the message."""
    vocabulary, before = language.vocabulary, turn.previous
    domain = turn.bot.ontology.domain(before.state.domain)
    others = [name for name in before.state.values if name != domain.name]
    shown = [*others * (language.writes_all or language.writes_whole), domain.name]
    tokens = [token for name in shown for token in _held(turn, name, language, choices)]
    if language.writes_all:
        history, text = vocabulary.encode(before.reply.lower())[-_REPLY_TOKENS:], turn.text
    else:
        history = tuple(draft_tokens(before.draft, domain, vocabulary)[-_HISTORY_TOKENS:])
        text = text_without_names(turn)
    # Which table a name is from is the one thing here that no pretraining can have taught.
    named = vocabulary.known(f"domain {name}" for name, _ in choices.named)
    message = (vocabulary.marker("user"), *vocabulary.encode(text.lower()), *named)
    return [*tokens, vocabulary.marker("bot"), *history, *message, vocabulary.end]


def _held(turn: Turn, name: str, language: Language, choices: Choices) -> list[int]:
    """With many slots, only values that an edit could need to see are spelt."""
    vocabulary, state, domain = (
        language.vocabulary,
        turn.previous.state,
        turn.bot.ontology.domain(name),
    )
    tokens = vocabulary.known([f"domain {name}"] * (len(turn.bot.ontology.domains) > 1))
    for slot in map(domain.tracked.__getitem__, choices.slots(name)):
        wanted, excluded = state.get(name, slot.name), state.exclusions(name, slot.name)
        is_amount = name == state.domain and slot.type in ("number", "time")
        if wanted or excluded:
            tokens += vocabulary.slots([slot.name])
            tokens += [vocabulary.marker("any")] * (wanted == DONTCARE)
            if is_amount or language.writes_whole or not language.writes_all:
                tokens += _values(plain(wanted), "or", vocabulary)[1:]
                tokens += _values(excluded[-3:], "not", vocabulary)
    return tokens


def _values(names: Iterable[str], marker: str, vocabulary: Vocabulary) -> list[int]:
    return [
        t for name in names for t in (vocabulary.marker(marker), *vocabulary.encode(name.lower()))
    ]


def draft_tokens(draft: str, domain: Domain, vocabulary: Vocabulary) -> list[int]:
    tokens: list[int] = []
    for index, piece in enumerate(placeholder_pattern(domain).split(draft)):
        if index % 2:
            tokens += vocabulary.slots([piece])
        elif index and piece[:1].strip():
            # What is glued to a placeholder, such as a full stop, must not gain a space.
            anchor = vocabulary.encode("[]")
            glued = vocabulary.encode(f"[]{piece.rstrip()}")
            tokens += (
                glued[len(anchor) :]
                if glued[: len(anchor)] == anchor
                else _unspaced(piece, vocabulary)
            )
        else:
            tokens += vocabulary.encode(piece.strip())
    return tokens


def _unspaced(piece: str, vocabulary: Vocabulary) -> tuple[int, ...]:
    tokens = vocabulary.encode(piece.strip())
    return tokens if vocabulary.spelling(tokens[0]).strip() else tokens[1:]


def draft_of(tokens: Iterable[int], vocabulary: Vocabulary) -> str:
    pieces = (
        f" [{vocabulary.name(token)}]"
        if token >= vocabulary.base_size
        else vocabulary.spelling(token)
        for token in tokens
    )
    return re.sub(r" (?=[.,!?])", "", " ".join("".join(pieces).split()))
