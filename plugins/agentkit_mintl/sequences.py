"""How a turn is written for the encoder and for the reply decoder, and how a draft is read back."""

import re
from collections.abc import Iterable, Sequence

from agentkit import DONTCARE, Act, Turn
from agentkit.learning.inputs import text_without_names
from agentkit.ontology import Domain
from agentkit.records import options
from agentkit.replies.placeholders import placeholder_pattern
from agentkit_mintl.vocabulary import Vocabulary

MAX_CONTEXT_TOKENS = 320
_HISTORY_TOKENS = 28
_FEW_MATCHES = 3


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


def situation(turn: Turn, due: Iterable[Act], vocabulary: Vocabulary) -> list[int]:
    """What the reply decoder starts from: the KB state, the state's shape, and what is due."""
    domain, row, order = turn.domain, turn.lookup.row or {}, turn.state.order
    searched = [slot.name for slot in domain.searched]
    groups = {
        "any": [name for name in searched if turn.state.get(domain.name, name) == DONTCARE],
        "empty": [name for name in searched if row and not row[name]],
        "order": [order.slot] if order else [],
    }
    tokens = [vocabulary[f"kb {_kb_state(turn)}"]]
    if len(turn.bot.ontology.domains) > 1:
        tokens.append(vocabulary[f"domain {domain.name}"])
    tokens += vocabulary.slots(turn.constrained)
    for marker, names in groups.items():
        tokens += [vocabulary.marker(marker), *vocabulary.slots(names)] if names else []
    tokens += [vocabulary.marker("seen")] * turn.lookup.discussed
    return [*tokens, *act_tokens(due, vocabulary), vocabulary.marker("then")]


def _kb_state(turn: Turn) -> str:
    count = turn.lookup.matches
    matches = {None: "unknown", 0: "no", 1: "one"}.get(count)
    matches = matches or ("few" if (count or 0) <= _FEW_MATCHES else "many")
    booking = (
        "made" if Act("booked") in turn.due else "failed" if Act("failed") in turn.due else "no"
    )
    return f"{matches} matches, {booking} booking"


def act_tokens(acts: Iterable[Act], vocabulary: Vocabulary) -> list[int]:
    return [
        t for act in acts for t in (vocabulary[f"act {act.kind}"], *vocabulary.slots(act.slots))
    ]


def beyond(acts: Iterable[Act], due: Sequence[Act]) -> list[Act]:
    """The part of `acts` that is chosen rather than due."""
    owed = {act.kind: act.slots for act in due}
    rest = (Act(a.kind, tuple(s for s in a.slots if s not in owed.get(a.kind, ()))) for a in acts)
    return [act for act in rest if act.slots or act.kind not in owed]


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
