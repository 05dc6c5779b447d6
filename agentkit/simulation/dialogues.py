"""Let simulated users talk to the real loop."""

import random
from collections.abc import Sequence

from attrs import define, field

from agentkit.bot import Bot
from agentkit.corpora.loading import Dataset
from agentkit.corpora.records import Corpus, Dialogue, Exchange
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.memory import remember
from agentkit.pipeline.selection import select
from agentkit.progress import progress
from agentkit.records import STAGES, Act, Memory, Turn, Understanding
from agentkit.simulation.asking import ask_about_row
from agentkit.simulation.booking import book
from agentkit.simulation.goals import draw_goal
from agentkit.simulation.searching import browse, find_row
from agentkit.simulation.user import GaveUp, Script, User, Utterance

TRAINING_DIALOGUES = 1200

_USERS_AT_ONCE = 64


@define
class Conversation:
    id: str
    user: User
    script: Script
    next: Utterance | None
    memory: Memory = field(factory=Memory)
    turns: list[Turn] = field(factory=list)
    failure: str | None = None

    def hear(self, turn: Turn) -> None:
        self.turns.append(turn)
        self.memory, self.next = remember(turn), None
        try:
            self.next = self.script.send(turn)
        except StopIteration:
            pass
        except GaveUp as reason:
            self.failure = str(reason)
        if sum(Act("booked") in turn.due for turn in self.turns) > self.user.confirmations:
            self.failure, self.next = "a booking was made that the user had not confirmed", None

    @property
    def dialogue(self) -> Dialogue:
        exchanges = (
            Exchange(
                turn.text, turn.state, turn.reply, turn.acts or (), turn.draft, turn.understanding
            )
            for turn in self.turns
        )
        return Dialogue(self.id, tuple(exchanges))


def converse(
    bot: Bot, pipeline: Pipeline | None, count: int, seed: int, held_out: bool = False
) -> Sequence[Conversation]:
    """With no pipeline, the rules answer what each user meant, so that the labels are right."""
    loop = pipeline or Pipeline(select(bot, "rules"))
    conversations = [_start(bot, f"{seed}-{n}", held_out) for n in range(count)]
    with progress("Simulating", count) as advance:
        for first in range(0, count, _USERS_AT_ONCE):
            group = conversations[first : first + _USERS_AT_ONCE]
            while talking := [(c, c.next) for c in group if c.next]:
                turns = [
                    Turn(
                        bot,
                        said.text,
                        c.memory,
                        c.id,
                        Understanding() if pipeline else said.meaning,
                    )
                    for c, said in talking
                ]
                answered = loop.run(turns, STAGES if pipeline else STAGES[1:])
                for (conversation, _), turn in zip(talking, answered, strict=True):
                    conversation.hear(turn)
            advance(len(group))
    return conversations


def simulated_dataset(bot: Bot, count: int | None, seed: int, hard_dev: bool = False) -> Dataset:
    """A `hard_dev` split has the held-out phrasings, on which a student can beat its teacher."""
    count = count or TRAINING_DIALOGUES
    splits = {"all": tuple(c.dialogue for c in converse(bot, None, count, seed))}
    if hard_dev:
        dev = converse(bot, None, count // 8 + 1, -1 - seed, held_out=True)
        splits = {"train": splits["all"], "dev": tuple(c.dialogue for c in dev)}
    credit = "Simulated from the bot's ontology and tables, and labelled by the simulator"
    corpus = Corpus("simulated", splits, credit=credit, simulated=True)
    return Dataset(corpus, bot, has_rows=True)


def _start(bot: Bot, identifier: str, held_out: bool) -> Conversation:
    chance, domains = random.Random(identifier), list(bot.ontology.domains.values())
    visited = chance.sample(domains, min(len(domains), chance.choice((1, 2, 2, 3))))
    user = User(bot, [draw_goal(bot, domain, chance) for domain in visited], chance, held_out)
    script = _script(user)
    return Conversation(identifier, user, script, next(script))


def _script(user: User) -> Script:
    if user.maybe(0.15):
        yield from user.plainly("hello", "greet")
    for goal in user.goals:
        user.take_up(goal)
        if goal.domain.slots:
            yield from find_row(user)
            yield from browse(user)
            yield from ask_about_row(user)
        if goal.details:
            yield from book(user)
        elif user.heard("propose_booking") and user.maybe(0.3):
            yield from user.plainly("no", "deny")
    if user.maybe(0.2):
        yield from user.plainly("thanks", "thanks")
    ends_with_no = user.heard("anything_else") and user.maybe(0.3)
    yield from user.plainly("no", "deny") if ends_with_no else user.plainly("bye", "bye")
