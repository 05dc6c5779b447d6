"""A user who pursues goals, reads each reply, and makes the detours that people make."""

import random
from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeAlias

from agentkit.bot import Bot
from agentkit.ontology import Slot
from agentkit.records import DONTCARE, Act, Order, Row, Turn, Understanding, options
from agentkit.replies.wording import feature
from agentkit.simulation.goals import Goal, Wish, draw_detail, sayable
from agentkit.simulation.speech import Speech

_PATIENCE = 3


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
        self._bot, self._chance, self._held_out = bot, chance, held_out
        self._goal = goals[0]
        self._turn = Turn(bot, "")
        self._row: Row = {}
        self._speech = Speech(bot, self._goal.domain, chance, held_out)

    def script(self) -> Script:
        if self._maybe(0.15):
            yield from self._plainly("hello", "greet")
        for goal in self.goals:
            self._goal, self._row = goal, {}
            self._speech = Speech(self._bot, self._goal.domain, self._chance, self._held_out)
            if self._goal.domain.slots:
                yield from self._find()
                yield from self._browse()
                yield from self._ask_about_row()
            if self._goal.details:
                yield from self._book()
            elif self._said("propose_booking") and self._maybe(0.3):
                yield from self._plainly("no", "deny")
        if self._maybe(0.2):
            yield from self._plainly("thanks", "thanks")
        ends_with_no = self._said("anything_else") and self._maybe(0.3)
        yield from self._plainly("no", "deny") if ends_with_no else self._plainly("bye", "bye")

    def _find(self) -> Script:
        goal, speech = self._goal, self._speech
        if goal.by_name:
            if not goal.requests or self._maybe(0.4):
                yield from self._say(speech.say("by name", row=self._own_name()), "inform")
            return
        yield from self._wander()
        unsaid = list(goal.wishes)
        yield from self._open(unsaid)
        for _ in range(len(goal.domain.searched) + _PATIENCE):
            yield from self._digress()
            asked = next((s for s in goal.domain.searched if s.name in self._slots("ask")), None)
            if not unsaid and self._row:
                unsaid = [wish for wish in goal.wishes if not wish.is_met_by(self._row)]
            if asked and (not self._row or self._maybe(0.7)):
                own = (wish for wish in goal.wishes if wish.slot is asked)
                answer = next(own, Wish(asked, DONTCARE))
                yield from self._state([answer], unsaid, is_answer=True)
            elif unsaid:
                yield from self._state([], unsaid)
            elif self._row or not goal.row:
                return
            else:
                yield from self._restate()
        if unsaid or not all(wish.is_met_by(self._row) for wish in goal.wishes if goal.row):
            raise GaveUp("no row that meets the wishes was offered")

    def _wander(self) -> Script:
        """Sometimes search for something else first, and then start again."""
        if (
            self._goal is self.goals[0]
            and self._maybe(0.04)
            and (decoy := self._decoy(self._goal.wishes))
        ):
            yield from self._say(self._opening([decoy]), "inform")
            yield from self._plainly("restart", "restart")
            self._row = {}

    def _open(self, unsaid: list[Wish]) -> Script:
        goal, speech = self._goal, self._speech
        wishes = [
            unsaid.pop() for _ in range(self._chance.randint(not self._maybe(0.1), len(unsaid)))
        ]
        decoy = self._decoy(wishes) if self._maybe(0.35) else None
        said = [decoy if decoy and wish.slot is decoy.slot else wish for wish in wishes]
        free = [s for s in goal.domain.searched if all(w.slot is not s for w in goal.wishes)]
        if free and said and self._maybe(0.08):
            said.append(Wish(self._chance.choice(free), DONTCARE))
        text = self._opening(said)
        if said and not decoy and not unsaid and self._maybe(0.3):
            text += self._some_details()
        yield from self._with_requests(text, self._maybe(0.1) and bool(said))
        if decoy:
            if free and self._said("no_match") and self._maybe(0.1):
                yield from self._say(speech.statement(Wish(decoy.slot, DONTCARE)), "inform")
            right = next(wish for wish in wishes if wish.slot is decoy.slot)
            old = speech.value(decoy.slot, str(decoy.value))
            correction = speech.say("correction", thing=speech.briefly(right), old=old)
            is_plain = right.excludes or self._maybe(0.5)
            if right.excludes:
                yield from self._say(speech.statement(Wish(decoy.slot, DONTCARE)), "inform")
            yield from self._say(speech.statement(right) if is_plain else correction, "inform")

    def _opening(self, wishes: Sequence[Wish]) -> str:
        speech = self._speech
        must_name = len(self._bot.ontology.domains) > 1 or not wishes
        hello = f"{speech.say('hello')}, " * self._maybe(0.2)
        if wishes and self._maybe(0.2):
            thing = speech.thing(wishes[:-1], must_name or len(wishes) == 1)
            return f"{hello}{speech.say('opening', thing=thing)}. {speech.statement(wishes[-1])}"
        return hello + speech.say("opening", thing=speech.thing(wishes, must_name))

    def _decoy(self, wishes: Sequence[Wish]) -> Wish | None:
        """A value that the user will think better of, and that may match nothing."""
        for wish in (wish for wish in wishes if wish.slot.type == "category"):
            values = sayable(self._bot, self._goal.domain, wish.slot)
            if others := [value for value in values if value not in options(wish.value)]:
                return Wish(wish.slot, self._chance.choice(others))
        return None

    def _state(self, wishes: list[Wish], unsaid: list[Wish], is_answer: bool = False) -> Script:
        unsaid[:] = [wish for wish in unsaid if wish not in wishes]
        if unsaid and (not wishes or self._maybe(0.25)):
            wishes.append(unsaid.pop())
        said = [self._speech.statement(w, is_answer and n == 0) for n, w in enumerate(wishes)]
        yield from self._with_requests(
            self._chance.choice((". ", ", and ", ", but ")).join(said), self._maybe(0.1)
        )

    def _restate(self) -> Script:
        """No row has come, so say it all again and take back what the bot has wrongly added."""
        goal = self._goal
        stray = [n for n in self._turn.constrained if all(w.slot.name != n for w in goal.wishes)]
        for name in stray if self._said("no_match") else ():
            yield from self._say(
                self._speech.statement(Wish(goal.domain.slots[name], DONTCARE)), "inform"
            )
        if not self._row:
            yield from self._say(self._opening(goal.wishes), "inform")

    def _digress(self) -> Script:
        speech, domain = self._speech, self._goal.domain
        categories = [slot for slot in domain.searched if slot.type == "category"]
        if self._maybe(0.04):
            yield from self._plainly("off topic", "off_topic")
        elif self._maybe(0.01):
            yield from self._plainly("help", "help")
        elif self._maybe(0.015) and self._row:
            yield from self._say(speech.say("count", nouns=domain.nouns), "count")
        elif self._maybe(0.02) and categories:
            slot = self._chance.choice(categories)
            text = speech.say("options", name=speech.name_of(slot))
            yield from self._say(text, "options", requested=(slot.name,))

    def _browse(self) -> Script:
        numbers = [slot for slot in self._goal.domain.searched if slot.type == "number"]
        if self._goal.by_name or not self._row:
            return
        if numbers and self._maybe(0.08):
            slot, most = self._chance.choice(numbers), self._maybe(0.5)
            text = self._speech.say(
                "ranking", rank="highest" if most else "lowest", name=slot.title
            )
            yield from self._say(text, "inform", order=Order(slot.name, most))
        elif self._maybe(0.22):
            for _ in range(self._chance.choice((1, 1, 2))):
                yield from self._plainly("another", "alternatives")
            if self._maybe(0.35):
                yield from self._say(self._speech.say("first one"), "inform", choice=1)
        if not all(wish.is_met_by(self._row) for wish in self._goal.wishes):
            raise GaveUp("a row that breaks a wish was offered")

    def _ask_about_row(self) -> Script:
        goal, waiting = self._goal, list(self._goal.requests)
        details = tuple(name for name, slot in goal.domain.slots.items() if slot.type == "text")[:4]
        for _ in range(len(waiting) + _PATIENCE):
            if not waiting:
                return
            yield from self._digress()
            asked = waiting[: self._chance.choice((1, 2, 3, 3))]
            if self._slots("suggest") and self._maybe(0.3):
                yield from self._plainly("yes", "affirm", requested=self._slots("suggest"))
            elif self._row and details and self._maybe(0.1):
                yield from self._plainly("more", "request", requested=details)
            else:
                yield from self._say(self._request(asked), "request", requested=tuple(asked))
            if goal.by_name and self._row.get(goal.domain.name_slot or "") != self._own_name(False):
                continue
            told = {*self._slots("inform"), *self._slots("unknown")}
            waiting = [slot for slot in waiting if slot not in told]
        if waiting:
            raise GaveUp(f"the {waiting[0]} was never given")

    def _request(self, names: Sequence[str]) -> str:
        speech, slot = self._speech, self._goal.domain.slots[names[0]]
        if self._goal.row and (not self._row or self._maybe(0.12)):
            name = (self._row or self._goal.row)[self._goal.domain.name_slot or ""]
            return speech.say("request by name", names=speech.names_of(names), row=speech.row(name))
        if len(names) == 1 and self._row and self._maybe(0.5):
            if slot.type == "yesno":
                verb, bare = feature(slot)
                return speech.say(
                    "is it" if verb == "is" else "has it", feature=bare, value=bare, name=""
                )
            if slot.type == "category" and self._maybe(0.5):
                value = speech.value(
                    slot, self._chance.choice(self._bot.values(self._goal.domain, slot))
                )
                return speech.say("is it", value=value, name=slot.title)
            if slot.title == "address":
                return speech.say("where")
        is_category = len(names) == 1 and slot.type == "category" and self._maybe(0.5)
        return speech.say(
            "request category" if is_category else "request", names=speech.names_of(names)
        )

    def _book(self) -> Script:
        domain, speech, details = self._goal.domain, self._speech, dict(self._goal.details)
        said = self._some_details()
        if not domain.slots:
            yield from self._say(speech.say("opening", thing=speech.thing([], True) + said), "book")
        elif self._said("confirm"):
            pass
        elif self._said("propose_booking") and self._maybe(0.4):
            yield from self._plainly("yes", "affirm")
        else:
            yield from self._say(speech.say("book", details=said), "book")
        for _ in range(2 * len(details) + _PATIENCE):
            yield from self._interrupt_booking()
            if self._said("confirm") and self._turn.booking:
                wrong = [n for n in details if self._turn.booking.details.get(n) != details[n]]
                if not wrong and not self._maybe(0.12):
                    yield from self._confirm()
                    return
                yield from self._change(
                    domain.booking[(wrong or list(details))[0]], details, bool(wrong)
                )
            elif asked := [name for name in self._slots("ask") if name in details]:
                text = speech.detail(domain.booking[asked[0]], details[asked[0]], is_answer=True)
                yield from self._say(text, "inform", may_ramble=False)
            else:
                yield from self._say(speech.say("book", details=""), "book")
        raise GaveUp("the booking never came to be confirmed")

    def _some_details(self) -> str:
        slots = (self._goal.domain.booking[name] for name in self._goal.details)
        chosen = [s for s in slots if (s.type != "text" or s.cues) and self._maybe(0.5)]
        return "".join(f" {self._speech.detail(s, self._goal.details[s.name])}" for s in chosen)

    def _interrupt_booking(self) -> Script:
        goal = self._goal
        if self._maybe(0.03):
            yield from self._plainly("off topic", "off_topic")
        elif self._row and self._maybe(0.12):
            asked = self._chance.sample(list(goal.domain.slots), self._chance.choice((1, 1, 2)))
            yield from self._say(self._request(asked), "request", requested=tuple(asked))
        elif self._row and goal.wishes and self._maybe(0.06):
            yield from self._plainly("another", "alternatives")

    def _change(self, slot: Slot, details: dict[str, str], is_repair: bool) -> Script:
        def change_to(value: str) -> Script:
            text = self._speech.say("change detail", thing=self._speech.detail(slot, value))
            return self._say(text, "inform", may_ramble=False)

        if not is_repair and slot.type == "number" and slot.max and self._maybe(0.4):
            yield from change_to(str(int(float(slot.max)) * 10))
            yield from self._plainly("never mind", "never_mind")
            return
        if not is_repair:
            details[slot.name] = draw_detail(self._bot, self._goal.domain, slot, self._chance)
        yield from change_to(details[slot.name])

    def _confirm(self) -> Script:
        if self._maybe(0.15):
            yield from self._plainly("decline", "decline")
            return
        booking, name = self._turn.booking, self._row.get(self._goal.domain.name_slot or "")
        if booking and booking.name != name:
            raise GaveUp("another row was about to be booked")
        self.confirmations += 1
        yield from self._plainly("yes", "affirm")
        made = self._turn.booking
        if not (
            Act("booked") in self._turn.due and made and str(made.reference) in self._turn.reply
        ):
            raise GaveUp("no reference was given")
        if self._maybe(0.12):
            yield from self._plainly("yes", "affirm")

    def _with_requests(self, text: str, asks: bool) -> Script:
        asked = self._goal.requests if asks else ()
        request = (
            f". {self._speech.say('request', names=self._speech.names_of(asked))}" if asked else ""
        )
        return self._say(text + request, "inform", requested=asked)

    def _plainly(self, rule: str, intent: str, requested: tuple[str, ...] = ()) -> Script:
        return self._say(self._speech.say(rule), intent, requested, may_ramble=False)

    def _say(
        self,
        marked: str,
        intent: str,
        requested: tuple[str, ...] = (),
        choice: int | None = None,
        order: Order | None = None,
        may_ramble: bool = True,
    ) -> Script:
        text, entities = self._speech.finish(marked, may_ramble)
        domain = self._goal.domain
        meaning = Understanding(intent, domain.name, entities, requested, choice, order)
        self._turn = turn = yield Utterance(text, meaning)
        if self._said("no_match"):
            self._row = {}
        elif turn.domain is domain and turn.lookup.row and turn.lookup.ref:
            self._row = turn.lookup.row if turn.lookup.ref.name in turn.reply else self._row

    def _own_name(self, marked: bool = True) -> str:
        name = self._goal.row[self._goal.domain.name_slot or ""]
        return self._speech.row(name) if marked else name

    def _said(self, kind: str) -> bool:
        return any(act.kind == kind for act in self._turn.acts or ())

    def _slots(self, kind: str) -> tuple[str, ...]:
        return tuple(
            slot for act in self._turn.acts or () if act.kind == kind for slot in act.slots
        )

    def _maybe(self, probability: float) -> bool:
        return self._chance.random() < probability
