"""Give a span that a model has marked the value that the state spells it with."""

from agentkit.environment import now
from agentkit.language.quantities import find_quantities
from agentkit.language.tokens import key_of, tokenize
from agentkit.ontology import ORDERED_TYPES, Slot
from agentkit.records import DONTCARE, Entity, Range, Role, Turn

SENSES = ("wanted", "excluded", "allowed", "added", DONTCARE, "yes", "no", "min", "max", "between")
"""How a span bears on its slot: as a role, as a value in itself, or as a bound."""

_ROLES: dict[str, Role] = {"excluded": "excluded", "allowed": "allowed", "added": "added"}


def entity_at(
    turn: Turn, domain: str, name: str, start: int, end: int, sense: str = "wanted"
) -> Entity | None:
    """None if the words are no value that the slot can have."""
    slot = turn.bot.ontology.domain(domain).all_slots.get(name)
    if slot is None:
        return None
    value: str | Range | None
    if sense == DONTCARE:
        value = DONTCARE
    elif slot.type == "yesno":
        value = "no" if sense in ("no", "excluded") else "yes"
    elif slot.type in ORDERED_TYPES:
        value = _amount(turn.text, start, end, slot, sense)
    else:
        value = _named(turn, domain, slot, turn.text[start:end])
    role = "wanted" if slot.type == "yesno" else _ROLES.get(sense, "wanted")
    return None if value is None else Entity(domain, name, value, start, end, role)


def _named(turn: Turn, domain: str, slot: Slot, said: str) -> str | None:
    if slot.type in ("open", "text"):
        synonyms = ((v, p) for v, phrases in slot.synonyms.items() for p in (v, *phrases))
        return next((v for v, p in synonyms if key_of(p) == key_of(said)), " ".join(said.split()))
    senses = (s for m in turn.bot.lexicon.find(tokenize(said)) for s in m.of_kind("value", "name"))
    return next((s.value for s in senses if (s.domain, s.slot) == (domain, slot.name)), None)


def _amount(text: str, start: int, end: int, slot: Slot, sense: str) -> str | Range | None:
    inside = [q for q in find_quantities(text, now().date()) if start < q.end and q.start < end]
    values = [quantity.value for quantity in inside if quantity.kind == slot.type]
    if not values:
        return None
    bounds = {"min": Range(min=values[0]), "max": Range(max=values[0])}
    return Range(*values[:2]) if sense == "between" and values[1:] else bounds.get(sense, values[0])
