"""How a simulated user asks about a row, and strays from the task."""

from collections.abc import Sequence

from agentkit.replies.wording import feature
from agentkit.simulation.user import PATIENCE, GaveUp, Script, User


def ask_about_row(user: User) -> Script:
    goal, waiting = user.goal, list(user.goal.requests)
    details = tuple(name for name, slot in goal.domain.slots.items() if slot.type == "text")[:4]
    for _ in range(len(waiting) + PATIENCE):
        if not waiting:
            return
        yield from digress(user)
        asked = waiting[: user.chance.choice((1, 2, 3, 3))]
        if user.slots("suggest") and user.maybe(0.3):
            yield from user.plainly("yes", "affirm", requested=user.slots("suggest"))
        elif user.row and details and user.maybe(0.1):
            yield from user.plainly("more", "request", requested=details)
        else:
            yield from user.say(request_for(user, asked), "request", requested=tuple(asked))
        if goal.by_name and user.row.get(goal.domain.name_slot or "") != user.own_name(False):
            continue
        told = {*user.slots("inform"), *user.slots("unknown")}
        waiting = [slot for slot in waiting if slot not in told]
    if waiting:
        raise GaveUp(f"the {waiting[0]} was never given")


def request_for(user: User, names: Sequence[str]) -> str:
    speech, slot = user.speech, user.goal.domain.slots[names[0]]
    if user.goal.row and (not user.row or user.maybe(0.12)):
        name = (user.row or user.goal.row)[user.goal.domain.name_slot or ""]
        return speech.say("request by name", names=speech.names_of(names), row=speech.row(name))
    if len(names) == 1 and user.row and user.maybe(0.5):
        if slot.type == "yesno":
            verb, bare = feature(slot)
            return speech.say(
                "is it" if verb == "is" else "has it", feature=bare, value=bare, name=""
            )
        if slot.type == "category" and user.maybe(0.5):
            value = speech.value(slot, user.chance.choice(user.bot.values(user.goal.domain, slot)))
            return speech.say("is it", value=value, name=slot.title)
        if slot.title == "address":
            return speech.say("where")
    is_category = len(names) == 1 and slot.type == "category" and user.maybe(0.5)
    return speech.say(
        "request category" if is_category else "request", names=speech.names_of(names)
    )


def digress(user: User) -> Script:
    speech, domain = user.speech, user.goal.domain
    categories = [slot for slot in domain.searched if slot.type == "category"]
    if user.maybe(0.04):
        yield from user.plainly("off topic", "off_topic")
    elif user.maybe(0.01):
        yield from user.plainly("help", "help")
    elif user.maybe(0.015) and user.row:
        yield from user.say(speech.say("count", nouns=domain.nouns), "count")
    elif user.maybe(0.02) and categories:
        slot = user.chance.choice(categories)
        text = speech.say("options", name=speech.name_of(slot))
        yield from user.say(text, "options", requested=(slot.name,))
