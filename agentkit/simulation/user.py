"""A simulated user's voice, and what they have gathered from the replies so far."""

import random
from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeAlias

from agentkit.bot import Bot
from agentkit.records import Order, Row, Turn, Understanding
from agentkit.simulation.goals import Goal
from agentkit.simulation.speech import Speech

PATIENCE = 3
"""How many extra tries a user gives each part of a goal."""


class Utterance(NamedTuple):
    text: str
    meaning: Understanding


class GaveUp(Exception):
    """The user could not reach a goal. The message says what stood in the way."""


Script: TypeAlias = Generator[Utterance, Turn, None]
"""Yields what the user says, and is sent the turn that answers it."""


class User:
    def __init__(
        self, bot: Bot, goals: Sequence[Goal], chance: random.Random, held_out: bool
    ) -> None:
        self.goals, self.confirmations = goals, 0
        self.bot, self.chance, self._held_out = bot, chance, held_out
        self.goal = goals[0]
        self.turn = Turn(bot, "")
        self.row: Row = {}
        self.speech = Speech(bot, self.goal.domain, chance, held_out)

    def take_up(self, goal: Goal) -> None:
        self.goal, self.row = goal, {}
        self.speech = Speech(self.bot, goal.domain, self.chance, self._held_out)

    def plainly(self, rule: str, intent: str, requested: tuple[str, ...] = ()) -> Script:
        return self.say(self.speech.say(rule), intent, requested, may_ramble=False)

    def say(
        self,
        marked: str,
        intent: str,
        requested: tuple[str, ...] = (),
        choice: int | None = None,
        order: Order | None = None,
        may_ramble: bool = True,
    ) -> Script:
        text, entities = self.speech.finish(marked, may_ramble)
        domain = self.goal.domain
        meaning = Understanding(intent, domain.name, entities, requested, choice, order)
        self.turn = turn = yield Utterance(text, meaning)
        if self.heard("no_match"):
            self.row = {}
        elif turn.domain is domain and turn.lookup.row and turn.lookup.ref:
            self.row = turn.lookup.row if turn.lookup.ref.name in turn.reply else self.row

    def own_name(self, marked: bool = True) -> str:
        name = self.goal.row[self.goal.domain.name_slot or ""]
        return self.speech.row(name) if marked else name

    def heard(self, kind: str) -> bool:
        return any(act.kind == kind for act in self.turn.acts or ())

    def slots(self, kind: str) -> tuple[str, ...]:
        return tuple(slot for act in self.turn.acts or () if act.kind == kind for slot in act.slots)

    def maybe(self, probability: float) -> bool:
        return self.chance.random() < probability
