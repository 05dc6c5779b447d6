"""How a turn is written for the encoder, and how a draft is written and read back."""

import re
from collections.abc import Iterable

from agentkit import DONTCARE, Turn
from agentkit.learning.inputs import text_without_names
from agentkit.ontology import Domain
from agentkit.records import options
from agentkit.replies.placeholders import placeholder_pattern
from agentkit_mintl.vocabulary import Vocabulary

MAX_CONTEXT_TOKENS = 320
_HISTORY_TOKENS = 28


def context(turn: Turn, vocabulary: Vocabulary) -> list[int]:
    """The previous state, the end of the last reply, and the message."""
    state = turn.previous.state
    domain = turn.bot.ontology.domain(state.domain)
    symbol = f"domain {domain.name}"
    tokens = (
        [vocabulary[symbol]] if len(turn.bot.ontology.domains) > 1 and symbol in vocabulary else []
    )
    for slot in (slot for slot in domain.searched if slot.type in ("category", "yesno")):
        wanted, excluded = (
            state.get(domain.name, slot.name),
            state.exclusions(domain.name, slot.name),
        )
        if wanted or excluded:
            tokens += vocabulary.slots([slot.name])
            tokens += [vocabulary.marker("any")] * (wanted == DONTCARE)
            tokens += values(options(wanted), "or", vocabulary)[1:]
            tokens += values(excluded[-3:], "not", vocabulary)
    history = draft_tokens(turn.previous.draft, domain, vocabulary)[-_HISTORY_TOKENS:]
    message = vocabulary.encode(text_without_names(turn).lower())
    return [
        *tokens,
        vocabulary.marker("bot"),
        *history,
        vocabulary.marker("user"),
        *message,
        vocabulary.end,
    ]


def values(names: Iterable[str], marker: str, vocabulary: Vocabulary) -> list[int]:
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
