"""Other English words for the plain words that tables use as values.

`init` copies the ones that apply into a new ontology, where they can be seen and edited.
"""

from collections.abc import Iterable

from agentkit.language.tokens import key_of

_GROUPS = (
    "cheap, inexpensive, affordable, budget, economical, low cost, low priced, bargain",
    "moderate, mid priced, mid range, medium priced, average priced, reasonably priced",
    "expensive, pricey, costly, high end, high priced, upscale, upmarket, luxury, fancy, posh",
    "centre, central, downtown, middle",
    "small, little, tiny, compact",
    "large, big, huge",
    "beginner, novice, introductory, entry level, basic",
    "advanced, expert",
    "easy, simple, effortless",
    "hard, difficult, challenging, tough",
    "grey, gray",
    "online, remote, virtual",
    "used, second hand, pre owned",
    "autumn, fall",
    "petrol, gasoline",
    "female, woman, lady",
    "male, man",
    "monday, mon",
    "tuesday, tue, tues",
    "wednesday, wed, weds",
    "thursday, thu, thur, thurs",
    "friday, fri",
    "saturday, sat",
    "sunday, sun",
)


def synonyms_for(values: Iterable[str], taken: Iterable[str] = ()) -> dict[str, tuple[str, ...]]:
    """A word that already means something else to the bot is left out."""
    listed = list(values)
    used = {key_of(word) for word in (*listed, *taken)}
    found = {}
    for group in (group.split(", ") for group in _GROUPS):
        members = [value for value in listed if key_of(value) in map(key_of, group[:2])]
        if len(members) == 1:
            found[members[0]] = tuple(word for word in group if key_of(word) not in used)
    return {value: words for value, words in found.items() if words}
