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
    "science fiction, sci-fi",
    "usa, united states, america, american",
    "uk, united kingdom, britain, british",
)
_ONE_WAY = dict(
    pair.split(":")
    for pair in """
    france:french italy:italian spain:spanish germany:german portugal:portuguese greece:greek
    japan:japanese china:chinese india:indian mexico:mexican chile:chilean argentina:argentinian
    australia:australian canada:canadian ireland:irish scotland:scottish england:english
    sweden:swedish switzerland:swiss netherlands:dutch belgium:belgian poland:polish turkey:turkish
    brazil:brazilian thailand:thai korea:korean austria:austrian denmark:danish norway:norwegian
    """.split()
)


def synonyms_for(values: Iterable[str], taken: Iterable[str] = ()) -> dict[str, tuple[str, ...]]:
    """A word that already means something else to the bot is left out."""
    listed = list(values)
    used = {key_of(word) for word in (*listed, *taken)}
    keys = {key_of(value): value for value in listed}
    implied = {"f": "female", "m": "male"} if keys.keys() == {"f", "m"} else _ONE_WAY
    found: dict[str, tuple[str, ...]] = {
        value: (implied[key],) for key, value in keys.items() if implied.get(key, key) not in used
    }
    for group in (group.split(", ") for group in _GROUPS):
        members = [value for value in listed if key_of(value) in map(key_of, group[:2])]
        if len(members) == 1:
            found[members[0]] = tuple(word for word in group if key_of(word) not in used)
    return {value: words for value, words in found.items() if words}
