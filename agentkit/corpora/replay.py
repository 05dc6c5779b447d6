"""Run recorded dialogues through the loop, with their own replies as the history."""

from collections.abc import Callable, Sequence
from functools import cached_property

from attrs import evolve, frozen

from agentkit.corpora.loading import Dataset
from agentkit.corpora.records import Dialogue, Exchange
from agentkit.language.hypotheses import ranked
from agentkit.language.tokens import key_of
from agentkit.pipeline.completion import complete
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.memory import remember, with_offer
from agentkit.pipeline.selection import select
from agentkit.progress import progress
from agentkit.records import (
    STAGES,
    Act,
    Bookings,
    Memory,
    State,
    Tracking,
    Turn,
    Understanding,
    options,
)
from agentkit.replies.acts import in_order
from agentkit.replies.delexicaliser import Delexicaliser
from agentkit.replies.reading import acts_of

_DIALOGUES_AT_ONCE, _LONE_MESSAGES_AT_ONCE = 128, 2_048


@frozen
class Replayed:
    exchange: Exchange
    turn: Turn
    """What the loop made of the message."""
    recorded: Turn
    """The same turn with the corpus's own reply."""


@frozen
class Replayer:
    dataset: Dataset
    hypotheses: int | None = None
    """How many of each N-best list to use. 0 takes the transcription."""

    @cached_property
    def delexicaliser(self) -> Delexicaliser:
        return Delexicaliser(self.dataset.bot)

    def predict(
        self, pipeline: Pipeline, dialogues: Sequence[Dialogue], stages: Sequence[str] = STAGES
    ) -> list[list[Replayed]]:
        """The pipeline tracks its own state throughout."""
        return self._replay(dialogues, lambda turns, _: pipeline.run(turns, stages), "Scoring")

    def unread(self, dialogues: Sequence[Dialogue]) -> list[Turn]:
        """Each message between the replies before and after it, with no stage run."""
        replayed = self._replay(dialogues, lambda turns, _: turns, "Reading")
        return [item.turn for items in replayed for item in items]

    def examples(self, dialogues: Sequence[Dialogue]) -> list[Turn]:
        """Turns as a perfect pipeline would have filled them, to train on.

        Where the corpus's reply is missing, or about rows that we lack, the rules' stands in.
        A message with no state label has only its understanding, and no `tracking`.
        A spoken one has its transcription as `text`.
        """
        bot, has_rows = self.dataset.bot, self.dataset.has_rows
        rules = Pipeline(select(bot, "rules"))

        def with_labels(turns: list[Turn], exchanges: list[Exchange]) -> list[Turn]:
            labelled = [_labelled(*pair, rules) for pair in zip(turns, exchanges, strict=True)]
            done = rules.run(labelled, ["kb"])
            unanswered = [n for n, e in enumerate(exchanges) if not (has_rows and e.reply)]
            answered = rules.run([done[n] for n in unanswered], ["policy", "nlg"])
            for n, turn in zip(unanswered, answered, strict=True):
                done[n] = turn
            return [evolve(t, proposed=e.acts) for t, e in zip(done, exchanges, strict=True)]

        lone = [d.exchanges[0] for d in dialogues if _is_lone_message(d)]
        replayed = self._replay(
            [d for d in dialogues if not _is_lone_message(d)], with_labels, "Reading"
        )
        items = (
            i for items in replayed for i in items if i.exchange.state or i.exchange.understanding
        )
        return [
            *(Turn(bot, e.text, understanding=e.understanding) for e in lone if e.understanding),
            *(i.recorded if has_rows and i.exchange.reply else i.turn for i in items),
        ]

    def _replay(
        self,
        dialogues: Sequence[Dialogue],
        run: Callable[[list[Turn], list[Exchange]], list[Turn]],
        activity: str,
    ) -> list[list[Replayed]]:
        results: list[list[Replayed]] = [[] for _ in dialogues]
        memories = [Memory()] * len(dialogues)
        total = sum(len(dialogue.exchanges) for dialogue in dialogues)
        size = _LONE_MESSAGES_AT_ONCE if total == len(dialogues) else _DIALOGUES_AT_ONCE
        with progress(activity, total) as advance:
            for first in range(0, len(dialogues), size):
                group = list(range(len(dialogues))[first : first + size])
                while group := [n for n in group if len(results[n]) < len(dialogues[n].exchanges)]:
                    exchanges = [dialogues[n].exchanges[len(results[n])] for n in group]
                    turns = [
                        self._heard(exchange, memories[n], dialogues[n].id)
                        for n, exchange in zip(group, exchanges, strict=True)
                    ]
                    for n, exchange, turn in zip(
                        group, exchanges, run(turns, exchanges), strict=True
                    ):
                        recorded = self._with_recorded_reply(turn, exchange)
                        results[n].append(
                            Replayed(exchange, evolve(turn, original=recorded.draft), recorded)
                        )
                        is_own = exchange.draft is not None
                        memory = remember(recorded) if is_own else self._remember(recorded, turn)
                        offers = {**memories[n].offers, **exchange.offers}
                        memories[n] = evolve(memory, offers=offers)
                    advance(len(group))
        return results

    def _heard(self, exchange: Exchange, memory: Memory, conversation: str) -> Turn:
        """Where there is a recogniser's list, the bot never sees what was really said."""
        heard, at_once = exchange.hypotheses[: self.hypotheses], not self.dataset.corpus.confirms
        if not heard:
            return Turn(
                self.dataset.bot, exchange.text, memory, conversation, books_at_once=at_once
            )
        best = ranked((hypothesis.text, hypothesis.score) for hypothesis in heard)
        return Turn(self.dataset.bot, best[0].text, memory, conversation, hypotheses=best)

    def _with_recorded_reply(self, turn: Turn, exchange: Exchange) -> Turn:
        draft = exchange.draft
        if draft is not None:
            return evolve(
                turn, draft=draft, original=draft, reply=exchange.reply, acts=exchange.acts
            )
        draft = self.delexicaliser(exchange.reply, turn.domain, turn.lookup.matches, turn.state)
        acts = in_order([*acts_of(draft, turn), *exchange.acts])
        return evolve(turn, draft=draft, original=draft, reply=exchange.reply, acts=acts)

    def _remember(self, turn: Turn, own: Turn) -> Memory:
        """The row under discussion is the one that the corpus's reply named."""
        memory, name = remember(turn), turn.domain.name
        if not self.dataset.has_rows:
            return evolve(memory, focus=remember(own).focus)
        if turn.books_at_once:
            memory = evolve(memory, bookings=_bookings_after(turn))
        table = turn.bot.tables.get(name)
        named = self.delexicaliser.names(turn.reply, turn.domain)
        if table is None or not named or (turn.lookup.ref and turn.lookup.ref.name in named):
            return memory
        focus = with_offer(turn.lookup.focus, table.ref(table.named(key_of(named[0]))[0]))
        return evolve(memory, focus={**memory.focus, name: focus})


def _bookings_after(turn: Turn) -> Bookings:
    """Only the corpus's reply tells whether a booking went through. If not, it is still wanted."""
    name, has_reference = turn.domain.name, "[@reference]" in turn.draft
    is_wanted = name in turn.bookings.wanted or (Act("booked") in turn.due and turn.lookup.row)
    return Bookings((name,) if is_wanted and not has_reference else ())


def _is_lone_message(dialogue: Dialogue) -> bool:
    return len(dialogue.exchanges) == 1 and dialogue.exchanges[0].state is None


def _labelled(turn: Turn, exchange: Exchange, rules: Pipeline) -> Turn:
    meant, state, turn = exchange.understanding, exchange.state, evolve(turn, text=exchange.text)
    if meant is None:
        [turn] = rules.run([turn], ["nlu"])
        if state is not None:
            if not exchange.has_requests:
                state = evolve(state, requested=turn.understanding.requested or ())
            return _with_gold_state(turn, state)
    [turn] = rules.run([evolve(turn, understanding=meant or turn.understanding)], ["dst"])
    return evolve(turn, state=state or turn.state, tracking=Tracking(state) if state else None)


def _with_gold_state(turn: Turn, state: State) -> Turn:
    """The rules still say what labels do not, such as "another one" or where a value stands."""
    names = tuple(entity for entity in turn.entities if entity.slot == turn.domain.name_slot)
    found = turn.understanding
    understanding = Understanding(found.intent, None, names, found.requested, found.choice)
    turn = complete(evolve(turn, understanding=understanding), Tracking(state), False)
    borne_out = (
        entity
        for entity in found.entities or ()
        for held in [state.get(entity.domain, entity.slot)]
        if entity in names or entity.value == held or entity.value in options(held)
    )
    meant = evolve(understanding, entities=tuple(borne_out), requested=turn.state.requested)
    return evolve(turn, understanding=meant)
