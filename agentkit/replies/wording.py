"""Put values, constraints and a bot's abilities into words."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal

from agentkit.bot import Bot
from agentkit.language.inflection import article, join, singular, spoken
from agentkit.ontology import Domain, Slot
from agentkit.records import INTENTS, OUT_OF_SCOPE, Range, State, Value, options
from agentkit.tables.cells import magnitude

_ADJECTIVE = re.compile(
    r"\w+(?:ed|able|ible|ian|egan|ive|ful|door|line)"
    r"|\w+[ -](?:friendly|free|accessible|out|safe|checked)"
    r"|(?:accept|tak)ing .+|(?:is|in|on|good|suitable|ok|OK|okay|safe) .+"
    r"|\w+(?:anic|tric|atic|less|proof)|remote|direct|non-?stop|new|open|free|public|private"
    r"|halal|kosher"
)
_TAKES_AN_ARTICLE = re.compile(
    r"(?:\w+ )?(?:bar|pool|garden|balcony|shower|bath|toilet|tub|rack|garage|lift|elevator|gym|spa"
    r"|terrace|kitchen|fireplace|sauna|view|warranty|dishwasher|screen|camera|cafe|shop"
    r"|certificate)"
)
_TAKES_OF = re.compile(
    r"(?:\w+[ -]){0,2}(?:price|cost|rent|rate|fee|fare|deposit|salary|size|length|width|height"
    r"|depth|weight|capacity|distance|duration|time|rating|score|mileage|speed|life|range"
    r"|contract)(?: per \w+)?"
)
_CRITERIA_NAMED = 5
_YEARS = ("year", "vintage")
_SMALL_TALK = {*INTENTS, *OUT_OF_SCOPE, "goodbye"}
_CURRENCY_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£"}
_VERBS = {
    "is": ("is", "is not", "that are", "that are not"),
    "has": ("has", "does not have", "with", "without"),
    "allows": ("allows", "does not allow", "allowing", "not allowing"),
    "takes": ("takes", "does not take", "taking", "not taking"),
    "accepts": ("accepts", "does not accept", "accepting", "not accepting"),
    "contains": ("contains", "does not contain", "containing", "without"),
    "includes": ("includes", "does not include", "with", "without"),
    "offers": ("offers", "does not offer", "offering", "not offering"),
}
_RANGE_WORDS = {
    "number": ("at least {}", "up to {}", "between {} and {}"),
    "time": ("{} or later", "{} or earlier", "between {} and {}"),
    "date": ("{} or later", "{} or earlier", "between {} and {}"),
}


def show(slot: Slot, value: Value) -> str:
    """A value as a person would read it."""
    if isinstance(value, Range):
        lower, upper, both = _RANGE_WORDS["date" if slot.title in _YEARS else slot.type]
        bounds = [show(slot, bound) for bound in (value.min, value.max) if bound is not None]
        return (both if len(bounds) == 2 else upper if value.min is None else lower).format(*bounds)
    if isinstance(value, tuple):
        return join([show(slot, option) for option in value], "or")
    if slot.type == "yesno":
        return _predicate(slot, value == "yes")
    if slot.type == "date" and magnitude("date", value):
        day = date.fromisoformat(value)
        return f"{day:%A} {day.day} {day:%B %Y}"
    if slot.type == "number" and re.fullmatch(r"-?\d+(?:\.\d+)?", value):
        amount = f"{Decimal(value):,}" if slot.unit or len(value) > 4 else value
        sign = _CURRENCY_SIGNS.get(slot.unit, slot.unit)
        return sign + amount if sign in "$€£¥₹" else f"{amount} {slot.unit}".replace(" %", "%")
    return value


def feature(slot: Slot) -> tuple[str, str]:
    """A yes/no slot's verb and what follows it: `is furnished`, `has parking`, `allows pets`."""
    if found := re.fullmatch(r"(.+) (?:allowed|welcome|permitted)|allows (.+)", slot.title):
        return "allows", found[1] or found[2]
    if found := re.fullmatch(r"(takes|accepts|contains|includes|offers) (.+)", slot.title):
        return found[1], found[2]
    verb = "is" if _ADJECTIVE.fullmatch(slot.title) else "has"
    return verb, re.sub(r"^(?:has|is) ", "", slot.title)


def _predicate(slot: Slot, holds: bool, as_modifier: bool = False) -> str:
    verb, complement = feature(slot)
    if verb == "has" and _TAKES_AN_ARTICLE.fullmatch(complement):
        complement = f"{article(complement)} {complement}"
    return f"{_VERBS[verb][2 * as_modifier + (not holds)]} {complement}"


def is_counted(slot: Slot) -> bool:
    """Whether the slot's title follows its number, as in `2 bedrooms`."""
    return slot.type == "number" and not slot.unit and singular(slot.title) != slot.title


def modifiers(slots: Iterable[tuple[Slot, str]]) -> str:
    """What follows a noun: `in the north with 2 bedrooms and a rent of 900`."""
    pairs = list(slots)
    own = [slot.phrase.replace(f"[{slot.name}]", text) for slot, text in pairs if slot.phrase]
    generic = [labelled(slot, text) for slot, text in pairs if not slot.phrase]
    own = [re.sub(r"\b(?:at|on) (?=between)", "", phrase) for phrase in own]
    return " ".join([*own, *([f"with {join(generic)}"] if generic else [])])


def labelled(slot: Slot, text: str) -> str:
    if is_counted(slot):
        return f"{text} {slot.title}"
    if slot.type == "number" and _TAKES_OF.fullmatch(slot.title):
        return f"{article(slot.title)} {slot.title} of {text}"
    return f"{slot.title} {text}"


def describe_search(domain: Domain, state: State, count: int | None) -> str:
    """The rows that the user wants, as a noun phrase that agrees with `count`."""
    wanted, rest = [], []
    for slot in domain.searched:
        value = state.get(domain.name, slot.name)
        excluded = show(slot, state.exclusions(domain.name, slot.name))
        if slot.type == "yesno" and options(value):
            rest.append(_predicate(slot, value == "yes", as_modifier=True))
        elif value is not None and (isinstance(value, Range) or options(value)):
            but = f" but not {excluded}" if excluded and slot.separator else ""
            wanted.append((slot, show(slot, value) + but))
        elif excluded and slot.phrase:
            rest.append(f"not {modifiers([(slot, excluded)])}")
        elif excluded:
            wanted.append((slot, f"other than {excluded}"))
    if count == 1:
        rest = [re.sub("^that are", "that is", clause) for clause in rest]
    described = modifiers(wanted)
    # In "with 2 beds and with parking", once is enough.
    features = [clause.removeprefix("with ") for clause in rest if clause.startswith("with ")]
    others = [clause for clause in rest if not clause.startswith("with ")]
    if features:
        link = "and" if any(not slot.phrase for slot, _ in wanted) else "with"
        described = f"{described} {link} {join(features)}".strip()
    is_relative = len(others) == 1 and others[0].startswith("that ")
    clauses = (
        " ".join([described, *others]).strip()
        if is_relative
        else join([*filter(None, (described, *others))])
    )
    return f"{domain.noun if count == 1 else domain.nouns} {clauses}".strip()


def describe_details(domain: Domain, details: Mapping[str, str]) -> str:
    """As in `for 2 people on Friday 8 January 2027 at 19:00`."""
    phrases = []
    for name, slot in domain.booking.items():
        if name in details:
            text, lead = show(slot, details[name]), {"date": "on", "time": "at"}.get(slot.type)
            if is_counted(slot) and not slot.phrase:
                phrases.append(f"for {labelled(slot, text)}")
            else:
                phrases.append(
                    f"{lead} {text}" if lead and not slot.phrase else modifiers([(slot, text)])
                )
    return " ".join(phrases)


def describe_skills(bot: Bot) -> str:
    skills: dict[str, list[str]] = {}
    for domain in bot.ontology.domains.values():
        if not domain.has_task:
            continue
        verb = join(["find"] * (not domain.only_books) + ["book"] * bool(domain.booking))
        titles = [slot.title for slot in domain.searched]
        is_long = len(titles) > _CRITERIA_NAMED + 1
        criteria = join([*titles[:_CRITERIA_NAMED], "more"]) if is_long else join(titles, "or")
        brief = len(bot.ontology.domains) > 1 or not criteria
        skills.setdefault(verb, []).append(domain.nouns + ("" if brief else f" by {criteria}"))
    own = [name for name in bot.ontology.intents if name not in _SMALL_TALK]
    if topics := [describe_topic(name) for name in own if not name.endswith("?")]:
        skills["help with"] = [list_values(topics, limit=6)]
    elif own:
        skills["answer"] = [f'questions such as "{own[0]}"']
    return ", and ".join(f"{verb} {join(things)}" for verb, things in skills.items()) or "chat"


def describe_topic(intent: str) -> str:
    """Rasa's `faq/opening_hours` is about opening hours."""
    return spoken(intent.rpartition("/")[2])


def list_values(values: Iterable[str], limit: int = 12) -> str:
    listed = list(values)
    more = [f"{len(listed) - limit + 1} more"] if len(listed) > limit else []
    return join([*listed[: limit - len(more)], *more])
