"""Read one bot's stored conversations as dialogues."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from attrs import evolve, frozen

from agentkit.answering.request import checked_id
from agentkit.bot import Bot
from agentkit.corpora.records import Dialogue, Exchange
from agentkit.errors import AgentkitError
from agentkit.hooks import Store
from agentkit.records import State, Turn, Understanding
from agentkit.stores.entries import memory_of, turn_of
from agentkit.stores.records import Entry

_PAGE = 2_000
_ALL = 2**31


@frozen
class Log:
    bot: Bot
    store: Store

    @property
    def name(self) -> str:
        return self.bot.ontology.name

    def ids(self) -> list[str]:
        """The least recent first."""
        return [row.conversation for row in reversed(self.store.conversations(self.name, 0, _ALL))]

    def existing(self, ids: Sequence[str], also: Collection[str] = ()) -> Sequence[str]:
        for conversation in map(checked_id, ids):
            if conversation not in also and not self.store.latest(self.name, [conversation]):
                raise AgentkitError(
                    f"The bot {self.name} has no conversation {conversation!r}; "
                    "'agentkit logs' lists them."
                )
        return ids

    def entries(self, conversation: str) -> Iterator[Entry]:
        after = 0
        while page := self.store.read(self.name, conversation, after, _PAGE):
            yield from page
            after = page[-1].number

    def dialogue(self, conversation: str) -> Dialogue:
        """What was said and nothing else: the bot's reading of it is no label."""
        turns = (turn_of(entry, self.bot) for entry in self.entries(conversation))
        said = (Exchange(t.text, reply=t.reply, hypotheses=t.hypotheses) for t in turns)
        return Dialogue(conversation, tuple(said))

    def unsure(self, limit: int) -> list[Dialogue]:
        """The least sure first, and a message that many have sent only once."""
        chosen: dict[str, Entry] = {}
        for skip in count(step=_PAGE):
            page = self.store.least_sure(self.name, skip, _PAGE)
            for entry in page:
                chosen.setdefault(" ".join(entry.message.casefold().split()), entry)
            chosen.pop("", None)
            if len(chosen) >= limit or len(page) < _PAGE:
                break
        return [self._to_correct(entry) for entry in [*chosen.values()][:limit]]

    def _to_correct(self, entry: Entry) -> Dialogue:
        """The turn on its own, after the reply that it answered."""
        earlier = self.store.read(self.name, entry.conversation, entry.number - 2, 1)
        previous = memory_of(next((e for e in earlier if e.number < entry.number), None), self.bot)
        turn = evolve(turn_of(entry, self.bot), previous=previous)
        found = turn.understanding
        guess = Exchange(
            turn.text,
            state=_changes(turn),
            understanding=Understanding(found.label, None, turn.entities, found.requested or ()),
            hypotheses=turn.hypotheses,
        )
        context = [Exchange("", reply=previous.reply, acts=previous.acts)] if previous.turns else []
        return Dialogue(f"{entry.conversation}#{entry.number}", (*context, guess))


def _changes(turn: Turn) -> State:
    """The state that this message alone would have left, since the earlier ones are not given."""
    domain = turn.domain.name
    state = State(requested=turn.state.requested, domain=domain)
    for slot in turn.changed:
        state = state.with_value(domain, slot, turn.state.get(domain, slot))
        before = turn.previous.state.exclusions(domain, slot)
        added = tuple(value for value in turn.state.exclusions(domain, slot) if value not in before)
        state = state.with_exclusions(domain, slot, added)
    return state
