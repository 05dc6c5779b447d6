"""The little English morphology that names and replies need."""

import re
from collections.abc import Sequence
from functools import lru_cache

_SUFFIX = re.compile(r"(?<=\w{4})(?:ally|ely|ly|est|ern|er|ing|ed|al|e)$")
_IRREGULAR_PLURALS = {"person": "people", "child": "children", "series": "series"}
_IRREGULAR_SINGULARS = {many: one for one, many in _IRREGULAR_PLURALS.items()}
_ENDS_IN_IE = ("movies", "cookies", "pies", "ties", "smoothies", "hoodies", "brownies")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """A form shared by a word's inflections and its British and American spellings."""
    word = singular(word) if len(word) > 3 else word
    word = re.sub(r"(?<=\w{3})(?:([bdgmnpt])\1|(er))(?:ing|ed)$", r"\1\2", word)
    word = re.sub(r"(?<=\w{3})ter$", "tre", re.sub(r"(?<=\w{4})ie$", "y", word))
    word = re.sub(r"(?<=olog)(?:y|ist)$|(?<=\w{4}ic)ian$", "", word).replace("ae", "e")
    return _SUFFIX.sub("", re.sub(r"(?<=\w{3})our", "or", word).replace("iz", "is"), count=1)


def spoken(identifier: str) -> str:
    """`monthly_rent`, `MonthlyRent` or `Monthly Rent (£)` as one would say it."""
    plain = (
        re.sub(r"(?i)\s*[(\[].*?[)\]]|[?:]|\.$|^(?:no\.?|num(?:ber)?|#)[ _]of[ _]", "", identifier)
        or identifier
    )
    plain = re.sub(r"\b[wW]/ ?(?!o\b)", "with ", plain)
    plain = plain.lower() if plain.isupper() and len(plain) > 3 else plain
    parts = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])|_", " ", plain).split()
    return " ".join(part if part.isupper() and len(part) <= 3 else part.lower() for part in parts)


def plural(noun: str) -> str:
    if found := re.search(f"(?:{'|'.join(_IRREGULAR_PLURALS)})$", noun):
        return noun[: found.start()] + _IRREGULAR_PLURALS[found[0]]
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search(r"(?:s|x|z|ch|sh)$", noun) else "s")


@lru_cache(maxsize=50_000)
def singular(noun: str) -> str:
    found = re.search(f"(?:{'|'.join(_IRREGULAR_SINGULARS)})$", noun)
    if found and not noun.endswith("nurseries"):
        return noun[: found.start()] + _IRREGULAR_SINGULARS[found[0]]
    if noun.endswith("ies") and noun.split()[-1] not in _ENDS_IN_IE:
        return noun[:-3] + "y"
    return re.sub(r"(?:(?<=ss|ch|sh)|(?<=x)|(?<=bus))es$|(?<![su])s$", "", noun)


def article(word: str) -> str:
    vowel_sound = re.match(r"(?!eu|uni|use|usu|uk|one\b)[aeiou]|hour|8|1[18]\b", word.lower())
    return "an" if vowel_sound else "a"


def join(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"
