"""Keep the reply decoder to acts that make sense and placeholders that can be filled."""

from collections.abc import Collection, Sequence

from agentkit import Turn
from agentkit.learning.generation import act_symbols, beyond, fillable, informed, situation
from agentkit.replies.acts import KINDS, PROPOSABLE
from agentkit.replies.filling import value_of
from agentkit_mintl.sequences import draft_of
from agentkit_mintl.vocabulary import Vocabulary

_OWED_BONUS = 2.0
# Greedy decoding stops as soon as stopping is the likeliest single step, which makes replies a
# sixth shorter than people's. These penalties, chosen on CamRest676 dev, restore their length.
_PLAN_PATIENCE, _STOP_PATIENCE, _END_PATIENCE = 0.8, 1.5, 2.5
_NEED_A_ROW = ("offer", "inform", "suggest", "propose_booking")


class ReplyGuide:
    """The decoder first chooses its acts, unless a policy has, and then words them."""

    def __init__(
        self, turn: Turn, vocabulary: Vocabulary, words: Sequence[int], kinds: Collection[str]
    ) -> None:
        self._turn, self._vocabulary, self._kinds = turn, vocabulary, kinds
        self._words = [*words, *vocabulary.slots(fillable(turn))]
        self.bonuses = dict.fromkeys(vocabulary.slots(informed(turn.acts or turn.due)), _OWED_BONUS)
        self.bonuses[vocabulary.marker("say")] = -_PLAN_PATIENCE
        self.bonuses[vocabulary.end] = -_END_PATIENCE
        self.bonuses[vocabulary.encode("a.")[-1]] = -_STOP_PATIENCE
        self._plan: list[int] = []
        self._text: list[int] | None = None
        self.prefix = vocabulary.known(situation(turn, turn.due))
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
        return [*self._words, self._vocabulary.end] if self._text else self._words

    def push(self, token: int, probability: float) -> None:
        if token == self._vocabulary.marker("say"):
            self._text = []
        elif self._text is None:
            self._plan.append(token)
        elif token != self._vocabulary.end:
            self._text.append(token)
            self.bonuses.pop(token, None)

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
