"""Keep the reply decoder to acts that make sense and placeholders that can be filled."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from agentkit import Act, Turn
from agentkit.learning.generation import act_symbols, beyond, fillable, informed, situation
from agentkit.replies.acts import KINDS, PROPOSABLE
from agentkit.replies.filling import value_of
from agentkit_mintl.drafting import Drafter
from agentkit_mintl.sequences import draft_of
from agentkit_mintl.vocabulary import Vocabulary

_OWED_BONUS, _LOOSELY_OWED_BONUS, _NAME_BONUS = 2.0, 4.0, 2.0
_LONG_ENOUGH, _REPEAT_PENALTY = 45, 3.0
# Greedy decoding stops as soon as stopping is the likeliest single step, which makes replies a
# sixth shorter than people's. These penalties, chosen on CamRest676 dev, restore their length.
_PLAN_PATIENCE, _STOP_PATIENCE, _END_PATIENCE = 0.8, 1.5, 2.5
_LEAVING = ("bye", "deny", "thanks", "decline")
_NEED_A_ROW = ("offer", "inform", "suggest", "propose_booking")


class Repertoire(NamedTuple):
    """What the reply decoder has been taught."""

    vocabulary: Vocabulary
    kinds: frozenset[str]
    drafter: Drafter
    words: tuple[int, ...]
    loose_words: tuple[int, ...]
    """If it has any, it speaks as its corpus does wherever no check follows."""


def _unchecked(turn: Turn) -> tuple[list[str], dict[str, float]]:
    """Any placeholder may be written, as in the paper. These are them, and the bonuses of some."""
    domain = turn.domain
    # Where there is no table, the slots are what a booking brings, such as a taxi's number.
    receipt = list(domain.slots) if domain.only_books and domain.slots else ["@reference"]
    due = [*informed(turn.acts or turn.due), *receipt * (Act("booked") in turn.due)]
    owed = dict.fromkeys(due, _LOOSELY_OWED_BONUS)
    if turn.lookup.row and domain.name_slot in domain.tracked and (turn.changed or due):
        owed[domain.name_slot or ""] = _NAME_BONUS
    return list(dict.fromkeys([*domain.all_slots, "@count", *receipt])), owed


class ReplyGuide:
    """The decoder first chooses its acts, unless a policy has, and then words them."""

    def __init__(self, turn: Turn, repertoire: Repertoire) -> None:
        vocabulary, self._kinds, self._drafter, words, loose_words = repertoire
        self._turn, self._vocabulary = turn, vocabulary
        self._is_loose = is_loose = bool(loose_words) and not turn.is_checked
        owed = dict.fromkeys(informed(turn.acts or turn.due), _OWED_BONUS)
        slots, owed = _unchecked(turn) if is_loose else (fillable(turn), owed)
        self._words = (
            *(loose_words if is_loose else words),
            *vocabulary.slots(slots),
            vocabulary.end,
        )
        self.bonuses = {t: bonus for name, bonus in owed.items() for t in vocabulary.slots([name])}
        self.bonuses[vocabulary.marker("say")] = -_PLAN_PATIENCE
        self.bonuses[vocabulary.end] = -math.inf
        # Taught by so varied a corpus, it is more apt to go round in circles than to stop short.
        self._rambles = bool(loose_words)
        self.bonuses[vocabulary.encode("a.")[-1]] = 0.0 if self._rambles else -_STOP_PATIENCE
        self._plan: list[int] = []
        self._text: list[int] | None = None
        self.prefix = vocabulary.known(situation(turn, turn.due))
        self.prefix[1:1] = [vocabulary.marker("loose")] * is_loose
        if turn.acts is not None:
            self.prefix += [
                *vocabulary.known(act_symbols(beyond(turn.acts, turn.due))),
                vocabulary.marker("say"),
            ]
            self._text = []

    @property
    def draft(self) -> str:
        return draft_of(self._text or (), self._vocabulary)

    def allowed(self) -> Sequence[int]:
        if self._text is None:
            return [*self._next_in_plan(), self._vocabulary.marker("say")]
        return self._words

    def push(self, token: int, probability: float) -> None:
        if token == self._vocabulary.marker("say"):
            self._text = []
        elif self._text is None:
            self._plan.append(token)
        elif token != self._vocabulary.end:
            self._text.append(token)
            self.bonuses.pop(token, None)
            self.bonuses[self._vocabulary.end] = -_END_PATIENCE
            if self._rambles and token >= self._vocabulary.base_size:
                self.bonuses[token] = -_REPEAT_PENALTY
            if self._is_loose and len(self._text) > _LONG_ENOUGH:
                # No second draft follows one that goes round in circles.
                self.bonuses[self._vocabulary.end] = (len(self._text) - _LONG_ENOUGH) / 2

    def guess(self, written: Sequence[int]) -> Sequence[int]:
        return self._drafter.guess([*self.prefix, *written])

    def _next_in_plan(self) -> list[int]:
        turn, vocabulary = self._turn, self._vocabulary
        chosen = [
            vocabulary.name(token) for token in self._plan if vocabulary.is_kind(token, "act")
        ]
        later = KINDS[KINDS.index(chosen[-1]) + 1 :] if chosen else KINDS
        kinds = [
            kind
            for kind in later
            if kind in PROPOSABLE
            and kind in self._kinds
            and (turn.lookup.row or kind not in _NEED_A_ROW)
            and (turn.domain.booking or kind != "propose_booking")
            and (kind != "bye" or turn.understanding.intent in _LEAVING or not turn.is_checked)
        ]
        slots = vocabulary.slots(self._slots_for(chosen[-1])) if chosen else []
        return [
            *(vocabulary[f"act {k}"] for k in kinds),
            *(s for s in slots if s not in self._plan),
        ]

    def _slots_for(self, kind: str) -> list[str]:
        turn, domain = self._turn, self._turn.domain
        if kind in ("inform", "suggest"):
            return [name for name in domain.slots if value_of(name, turn)]
        if kind != "ask":
            return []
        reopened = {slot for act in turn.due for slot in act.slots} | {
            r.slot for r in turn.refusals
        }
        return [
            slot.name
            for slot in domain.searched
            if turn.lookup.matches == 0
            or slot.name in reopened
            or not (turn.state.get(domain.name, slot.name) or slot.name in turn.constrained)
        ]
