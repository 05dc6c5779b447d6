"""How a simulated user gets a row offered, with second thoughts on the way."""

from collections.abc import Sequence

from agentkit.language.quantities import format_number
from agentkit.records import DONTCARE, Order, options
from agentkit.simulation.asking import digress
from agentkit.simulation.booking import some_details
from agentkit.simulation.goals import Wish, sayable
from agentkit.simulation.user import PATIENCE, GaveUp, Script, User


def find_row(user: User) -> Script:
    goal, speech = user.goal, user.speech
    if goal.by_name:
        if not goal.requests or user.maybe(0.4):
            yield from user.say(speech.say("by name", row=user.own_name()), "inform")
        return
    yield from _wander(user)
    unsaid = list(goal.wishes)
    yield from _open(user, unsaid)
    for _ in range(len(goal.domain.searched) + PATIENCE):
        yield from digress(user)
        asked = next((s for s in goal.domain.searched if s.name in user.slots("ask")), None)
        if not unsaid and user.row:
            unsaid = [wish for wish in goal.wishes if not wish.is_met_by(user.row)]
        if asked and (not user.row or user.maybe(0.7)):
            own = (wish for wish in goal.wishes if wish.slot is asked)
            answer = next(own, Wish(asked, DONTCARE))
            yield from _state(user, [answer], unsaid, is_answer=True)
        elif unsaid:
            yield from _state(user, [], unsaid)
        elif user.row or not goal.row:
            return
        else:
            yield from _restate(user)
    if unsaid or not all(wish.is_met_by(user.row) for wish in goal.wishes if goal.row):
        raise GaveUp("no row that meets the wishes was offered")


def _wander(user: User) -> Script:
    """Sometimes search for something else first, and then start again."""
    if (
        user.goal is user.goals[0]
        and user.maybe(0.04)
        and (decoy := _decoy(user, user.goal.wishes))
    ):
        yield from user.say(_opening(user, [decoy]), "inform")
        yield from user.plainly("restart", "restart")
        user.row = {}


def _open(user: User, unsaid: list[Wish]) -> Script:
    goal, speech = user.goal, user.speech
    fewest = min(int(not user.maybe(0.1)), len(unsaid))
    wishes = [unsaid.pop() for _ in range(user.chance.randint(fewest, len(unsaid)))]
    decoy = _decoy(user, wishes) if user.maybe(0.35) else None
    said = [decoy if decoy and wish.slot is decoy.slot else wish for wish in wishes]
    free = [s for s in goal.domain.searched if all(w.slot is not s for w in goal.wishes)]
    if free and said and user.maybe(0.08):
        said.append(Wish(user.chance.choice(free), DONTCARE))
    text = _opening(user, said)
    if said and not decoy and not unsaid and user.maybe(0.3):
        text += some_details(user)
    yield from _with_requests(user, text, user.maybe(0.15) and bool(said))
    if decoy:
        if free and user.heard("no_match") and user.maybe(0.1):
            yield from user.say(speech.statement(Wish(decoy.slot, DONTCARE)), "inform")
        right = next(wish for wish in wishes if wish.slot is decoy.slot)
        old = speech.value(decoy.slot, str(decoy.value))
        correction = speech.say("correction", thing=speech.briefly(right), old=old)
        is_plain = right.excludes or right.slot.type != "category" or user.maybe(0.5)
        if right.excludes:
            yield from user.say(speech.statement(Wish(decoy.slot, DONTCARE)), "inform")
        yield from user.say(speech.statement(right) if is_plain else correction, "inform")


def _opening(user: User, wishes: Sequence[Wish]) -> str:
    speech = user.speech
    must_name = len(user.bot.ontology.domains) > 1 or not wishes
    hello = f"{speech.say('hello')}, " * user.maybe(0.2)
    if wishes and user.maybe(0.2):
        thing = speech.thing(wishes[:-1], must_name or len(wishes) == 1)
        return f"{hello}{speech.say('opening', thing=thing)}. {speech.statement(wishes[-1])}"
    return hello + speech.say("opening", thing=speech.thing(wishes, must_name))


def _decoy(user: User, wishes: Sequence[Wish]) -> Wish | None:
    """A value that the user will think better of, and that may match nothing."""
    table = user.bot.tables.get(user.goal.domain.name)
    for wish in user.chance.sample(wishes, len(wishes)):
        values = sayable(user.bot, user.goal.domain, wish.slot)
        span = table.span(wish.slot.name) if table else None
        if others := [value for value in values if value not in options(wish.value)]:
            return Wish(wish.slot, user.chance.choice(others))
        if wish.slot.type == "number" and span:
            # In a large table nearly every mix of values matches, but this never does.
            return Wish(wish.slot, format_number(round(abs(span[1]) * 2 + 1)))
    return None


def _state(user: User, wishes: list[Wish], unsaid: list[Wish], is_answer: bool = False) -> Script:
    unsaid[:] = [wish for wish in unsaid if wish not in wishes]
    if unsaid and (not wishes or user.maybe(0.25)):
        wishes.append(unsaid.pop())
    said = [user.speech.statement(w, is_answer and n == 0) for n, w in enumerate(wishes)]
    yield from _with_requests(
        user, user.chance.choice((". ", ", and ", ", but ")).join(said), user.maybe(0.1)
    )


def _restate(user: User) -> Script:
    """No row has come, so say it all again and take back what the bot has wrongly added."""
    goal = user.goal
    stray = [n for n in user.turn.constrained if all(w.slot.name != n for w in goal.wishes)]
    for name in stray if user.heard("no_match") else ():
        yield from user.say(
            user.speech.statement(Wish(goal.domain.slots[name], DONTCARE)), "inform"
        )
    if not user.row:
        yield from user.say(_opening(user, goal.wishes), "inform")


def browse(user: User) -> Script:
    numbers = [slot for slot in user.goal.domain.searched if slot.type == "number"]
    if user.goal.by_name or not user.row:
        return
    if numbers and user.maybe(0.08):
        slot, most = user.chance.choice(numbers), user.maybe(0.5)
        text = user.speech.say("ranking", rank="highest" if most else "lowest", name=slot.title)
        yield from user.say(text, "inform", order=Order(slot.name, most))
    elif user.maybe(0.22):
        for _ in range(user.chance.choice((1, 1, 2))):
            yield from user.plainly("another", "alternatives")
        if user.maybe(0.35):
            yield from user.say(user.speech.say("first one"), "inform", choice=1)
    if not all(wish.is_met_by(user.row) for wish in user.goal.wishes):
        raise GaveUp("a row that breaks a wish was offered")


def _with_requests(user: User, text: str, asks: bool) -> Script:
    asked = user.goal.requests if asks else ()
    request = f". {user.speech.say('request', names=user.speech.names_of(asked))}" if asked else ""
    return user.say(text + request, "inform", requested=asked)
