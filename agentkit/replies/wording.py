"""Put values, constraints and a bot's abilities into words."""

import re
from collections.abc import Iterable, Mapping
from datetime import date

from agentkit.bot import Bot
from agentkit.language.inflection import join, singular
from agentkit.ontology import Domain, Slot
from agentkit.records import Range, State, Value, options
from agentkit.tables.cells import magnitude

_ADJECTIVE = re.compile(r"\w+(?:ed|able|ible|ian|egan|ive|ful)|\w+[ -](?:friendly|free|accessible)")
_RANGE_WORDS = {
    "number": ("at least {}", "up to {}", "between {} and {}"),
    "time": ("{} or later", "{} or earlier", "between {} and {}"),
    "date": ("{} or later", "{} or earlier", "between {} and {}"),
}


def show(slot: Slot, value: Value) -> str:
    """A value as a person would read it."""
    if isinstance(value, Range):
        lower, upper, both = _RANGE_WORDS[slot.type]
        bounds = [show(slot, bound) for bound in (value.min, value.max) if bound is not None]
        return (both if len(bounds) == 2 else upper if value.min is None else lower).format(*bounds)
    if isinstance(value, tuple):
        return join([show(slot, option) for option in value], "or")
    if slot.type == "yesno":
        return _predicate(slot, value == "yes")
    if slot.type == "date" and magnitude("date", value):
        day = date.fromisoformat(value)
        return f"{day:%A} {day.day} {day:%B %Y}"
    if slot.type == "number" and slot.unit and magnitude("number", value) is not None:
        return slot.unit + value if slot.unit in "$€£¥₹" else f"{value} {slot.unit}"
    return value


def feature(slot: Slot) -> tuple[str, bool]:
    """A yes/no slot's title without `has` or `is`, and whether it follows `is`."""
    bare = re.sub(r"^(?:has|is) ", "", slot.title)
    is_state = slot.title.startswith(("is ", "in ", "on ")) or bool(_ADJECTIVE.fullmatch(bare))
    return bare, is_state


def _predicate(slot: Slot, holds: bool) -> str:
    bare, is_state = feature(slot)
    if is_state:
        return f"is {bare}" if holds else f"is not {bare}"
    return f"has {bare}" if holds else f"does not have {bare}"


def is_counted(slot: Slot) -> bool:
    """Whether the slot's title follows its number, as in `2 bedrooms`."""
    return slot.type == "number" and not slot.unit and singular(slot.title) != slot.title


def modifiers(slots: Iterable[tuple[Slot, str]], generic_lead: str = "with") -> str:
    """What follows a noun: `in the north with 2 bedrooms and rent 900`."""
    pairs = list(slots)
    own = [slot.phrase.replace(f"[{slot.name}]", text) for slot, text in pairs if slot.phrase]
    generic = [_labelled(slot, text) for slot, text in pairs if not slot.phrase]
    return " ".join([*own, *([f"{generic_lead} {join(generic)}"] if generic else [])])


def _labelled(slot: Slot, text: str) -> str:
    return f"{text} {slot.title}" if is_counted(slot) else f"{slot.title} {text}"


def describe_search(domain: Domain, state: State, count: int | None) -> str:
    """The rows that the user wants, as a noun phrase that agrees with `count`."""
    wanted, rest = [], []
    for slot in domain.searched:
        value, excluded = (
            state.get(domain.name, slot.name),
            state.exclusions(domain.name, slot.name),
        )
        if slot.type == "yesno" and options(value):
            bare, is_state = feature(slot)
            if is_state:
                rest.append(
                    f"that {'is' if count == 1 else 'are'} {'not ' * (value == 'no')}{bare}"
                )
            else:
                rest.append(f"{'with' if value == 'yes' else 'without'} {bare}")
        elif value is not None and (isinstance(value, Range) or options(value)):
            wanted.append((slot, show(slot, value)))
        elif excluded and slot.phrase:
            rest.append("not " + modifiers([(slot, show(slot, excluded))]))
        elif excluded:
            wanted.append((slot, f"other than {show(slot, excluded)}"))
    clauses = join([clause for clause in (modifiers(wanted), *rest) if clause])
    return f"{domain.noun if count == 1 else domain.nouns} {clauses}".strip()


def describe_details(domain: Domain, details: Mapping[str, str]) -> str:
    slots = [(domain.booking[name], value) for name, value in details.items()]
    return modifiers(((slot, show(slot, value)) for slot, value in slots), "for")


def describe_skills(bot: Bot) -> str:
    skills: dict[str, list[str]] = {}
    for domain in bot.ontology.domains.values():
        verb = join(["find"] * bool(domain.slots) + ["book"] * bool(domain.booking))
        criteria = join([slot.title for slot in domain.searched], "or")
        brief = len(bot.ontology.domains) > 1 or not criteria
        skills.setdefault(verb, []).append(domain.nouns + ("" if brief else f" by {criteria}"))
    return ", and ".join(f"{verb} {join(things)}" for verb, things in skills.items())


def list_values(values: Iterable[str], limit: int = 12) -> str:
    listed = list(values)
    more = [f"{len(listed) - limit + 1} more"] if len(listed) > limit else []
    return join([*listed[: limit - len(more)], *more])
