"""Every phrase by which a user may mean one of a domain's rows, slots or values."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import TYPE_CHECKING, Literal, NamedTuple

from agentkit.language.inflection import plural, stem
from agentkit.language.thesaurus import entries
from agentkit.language.tokens import key_of, words
from agentkit.language.vocabulary import FUNCTION_WORDS, is_common
from agentkit.ontology import Domain, Slot

if TYPE_CHECKING:
    from agentkit.bot import Bot

_VAGUE = FUNCTION_WORDS | {"low", "high", "return", "single"}
"""As values these mean one thing, but not as words that a user drops in."""
_IDLE_IN_A_TITLE = frozenset(
    """allowed allows welcome permitted included includes inc available provided offered offers
    required requires needed takes accepts accepted contains has is on open friendly free paid
    works options lessons courses classes sessions appointments service booking bookings
    reservations""".split()
)
_PERIODS = frozenset(
    "hour hourly day daily night nightly week weekly month monthly annual yearly session".split()
)
_OF_A_PLACE_OR_STATE = re.compile(r"(?<=\w{3})(?:side|front|ness)$")
_SEXES = {"f": "female", "m": "male"}
_SIZES = {"xs": "extra small", "s": "small", "m": "medium", "l": "large", "xl": "extra large"}


class Sense(NamedTuple):
    """One thing that a phrase may mean."""

    kind: Literal["value", "name", "slot", "domain"]
    domain: str
    slot: str = ""
    value: str = ""


class Term(NamedTuple):
    phrase: str
    sense: Sense
    is_hint: bool = False
    """It points to the sense, but could not stand in its place in a sentence."""


def terms_of(bot: Bot) -> list[Term]:
    """English adds no meaning to a word that already names a domain, a slot or a value."""
    domains = bot.ontology.domains.values()
    listed = [term for domain in domains for term in _listed(bot, domain)]
    naming = {Sense("slot", domain.name, domain.name_slot or "") for domain in domains}
    taken = {(t.sense.domain, _without_s(t.phrase)) for t in listed if t.sense not in naming}
    taken |= {(d.name, _without_s(t.phrase)) for d in domains for t in listed if not t.sense.slot}
    implied = (term for domain in domains for term in _implied(bot, domain))
    return [*listed, *(t for t in implied if (t.sense.domain, _without_s(t.phrase)) not in taken)]


def _without_s(phrase: str) -> str:
    return key_of(phrase).removesuffix("s")


def _listed(bot: Bot, domain: Domain) -> Iterator[Term]:
    for noun in (domain.noun, domain.name, *domain.aliases):
        yield from (Term(form, Sense("domain", domain.name)) for form in (noun, plural(noun)))
    for slot in domain.all_slots.values():
        yield from (Term(name, Sense("slot", domain.name, slot.name)) for name in slot.names)
        synonyms = {key_of(value): phrases for value, phrases in slot.synonyms.items()}
        kind: Literal["name", "value"] = "name" if slot.type == "name" else "value"
        listed = bot.values(domain, slot) if slot.type in ("category", "open") else ()
        unlisted = slot.synonyms if slot.type in ("open", "name", "yesno") else ()
        for value in (*listed, *unlisted):
            own = [value] * (slot.type in ("category", "open"))
            for phrase in (*own, *synonyms.get(key_of(value), ())):
                yield Term(phrase, Sense(kind, domain.name, slot.name, value))


def _implied(bot: Bot, domain: Domain) -> Iterator[Term]:
    head = words(domain.noun)[-1:]
    rows = (n for entry in entries("rows", [domain.noun, *head]) for n in entry.names + entry.hints)
    sense = Sense("domain", domain.name)
    for noun in (*head, *rows):
        yield from (Term(form, sense, noun not in head) for form in (noun, plural(noun)))
    for slot in domain.all_slots.values():
        yield from _other_names(slot, domain)
        if slot.type == "category" and bot.ontology.language == "en":
            yield from _other_values(slot, domain, bot.values(domain, slot))


def _other_names(slot: Slot, domain: Domain) -> Iterator[Term]:
    """English's own names for a slot, and `rent` for `monthly rent`."""
    sense = Sense("slot", domain.name, slot.name)
    others = (other.title for other in domain.all_slots.values() if other is not slot)
    shared = {stem(word) for title in (domain.noun, *others) for word in words(title)}
    core = _core(slot, domain)
    own = [w for w in core if stem(w) not in shared and w not in FUNCTION_WORDS]
    yield from (Term(word, sense) for word in own if len(word) > 2 and not is_common(word))
    if slot.type == "yesno" and own:
        yield Term(" ".join(core), sense)
    money = ["price"] * (slot.is_money and "pay" not in slot.kinds)
    alike = ["people"] * (slot.name == domain.headcount)
    alike += ["duration"] * bool(slot.measure and slot.measure.measures == "minutes")
    if "place" in slot.kinds and slot.type != "number":
        yield Term("location", sense, True)
    for names, is_part in (([*slot.names, *money], False), ([" ".join(core), *own, *alike], True)):
        for entry in entries("columns", names if slot.type != "name" else ()):
            yield from (Term(name, sense, is_part) for name in entry.names + entry.synonyms)
            yield from (Term(hint, sense, True) for hint in entry.hints)
            for word in entry.opposites if slot.type == "yesno" else ():
                yield Term(word, sense._replace(kind="value", value="no"), True)
    if slot.type == "yesno":
        yield Term(f"un{slot.title}", sense._replace(kind="value", value="no"))


def _core(slot: Slot, domain: Domain) -> list[str]:
    """The words of a title that say what the column is about: `case`, of `case included`."""
    title = list(takewhile("per".__ne__, words(slot.title)))
    rates = [other for other in domain.slots.values() if _PERIODS & {*words(other.title)}]
    idle = _PERIODS if slot.is_money and rates == [slot] else _IDLE_IN_A_TITLE
    return [word for word in title if word not in idle or slot.type == "category"] or title


def _other_values(slot: Slot, domain: Domain, values: tuple[str, ...]) -> Iterator[Term]:
    keys = {key_of(value): value for value in values}
    kinds = {"", *slot.kinds, *words(slot.title), *["price"] * ("cheap" in keys)}
    letters = _SEXES if keys.keys() == _SEXES.keys() else _SIZES if keys.keys() >= {*"sml"} else {}
    for key, value in keys.items():
        sense = Sense("value", domain.name, slot.name, value)
        name = letters.get(key, value)
        if name != value:
            yield Term(name, sense)
        if (base := _OF_A_PLACE_OR_STATE.sub("", key)) != key and not is_common(base):
            yield Term(base, sense, True)
        for entry in (entry for entry in entries("values", [name]) if entry.kind in kinds):
            plain = (phrase for phrase in entry.names + entry.synonyms if phrase not in _VAGUE)
            yield from (Term(phrase, sense) for phrase in plain)
            yield from (Term(hint, sense, True) for hint in entry.hints)
