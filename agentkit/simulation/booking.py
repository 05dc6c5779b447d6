"""How a simulated user books, changes their mind, and checks what is read back."""

from agentkit.ontology import Slot
from agentkit.records import Act
from agentkit.simulation.asking import request_for
from agentkit.simulation.goals import draw_detail
from agentkit.simulation.user import PATIENCE, GaveUp, Script, User


def book(user: User) -> Script:
    domain, speech, details = user.goal.domain, user.speech, dict(user.goal.details)
    said = some_details(user)
    if domain.only_books:
        yield from user.say(speech.say("opening", thing=speech.thing([], True) + said), "book")
    elif user.heard("confirm"):
        pass
    elif user.heard("propose_booking") and user.maybe(0.4):
        yield from user.plainly("yes", "affirm")
    else:
        yield from user.say(speech.say("book", details=said), "book")
    for _ in range(2 * len(details) + PATIENCE):
        yield from _interrupt_booking(user)
        if user.heard("confirm") and user.turn.booking:
            wrong = [n for n in details if user.turn.booking.details.get(n) != details[n]]
            if not wrong and not user.maybe(0.12):
                yield from _confirm(user)
                return
            yield from _change(
                user, domain.booking[(wrong or list(details))[0]], details, bool(wrong)
            )
        elif asked := [name for name in user.slots("ask") if name in details]:
            text = speech.detail(domain.booking[asked[0]], details[asked[0]], is_answer=True)
            yield from user.say(text, "inform", may_ramble=False)
        else:
            yield from user.say(speech.say("book", details=""), "book")
    raise GaveUp("the booking never came to be confirmed")


def some_details(user: User) -> str:
    slots = (user.goal.domain.booking[name] for name in user.goal.details)
    chosen = [s for s in slots if (s.type != "text" or s.cues) and user.maybe(0.5)]
    return "".join(f" {user.speech.detail(s, user.goal.details[s.name])}" for s in chosen)


def _interrupt_booking(user: User) -> Script:
    goal = user.goal
    if user.maybe(0.03):
        yield from user.plainly("off topic", "off_topic")
    elif user.row and user.maybe(0.12):
        asked = user.chance.sample(list(goal.domain.slots), user.chance.choice((1, 1, 2)))
        yield from user.say(request_for(user, asked), "request", requested=tuple(asked))
    elif user.row and goal.wishes and user.maybe(0.06):
        yield from user.plainly("another", "alternatives")


def _change(user: User, slot: Slot, details: dict[str, str], is_repair: bool) -> Script:
    def change_to(value: str) -> Script:
        text = user.speech.say("change detail", thing=user.speech.detail(slot, value))
        return user.say(text, "inform", may_ramble=False)

    if not is_repair and slot.type == "number" and slot.max and user.maybe(0.4):
        yield from change_to(str(int(float(slot.max)) * 10))
        yield from user.plainly("never mind", "never_mind")
        return
    if not is_repair:
        details[slot.name] = draw_detail(user.bot, user.goal.domain, slot, user.chance)
    yield from change_to(details[slot.name])


def _confirm(user: User) -> Script:
    if user.maybe(0.15):
        yield from user.plainly("decline", "decline")
        return
    booking, name = user.turn.booking, user.row.get(user.goal.domain.name_slot or "")
    if booking and booking.name != name:
        raise GaveUp("another row was about to be booked")
    user.confirmations += 1
    yield from user.plainly("yes", "affirm")
    made = user.turn.booking
    if not (Act("booked") in user.turn.due and made and str(made.reference) in user.turn.reply):
        raise GaveUp("no reference was given")
    if user.maybe(0.12):
        yield from user.plainly("yes", "affirm")
