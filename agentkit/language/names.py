"""The ways in which people shorten and misspell the names of rows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rapidfuzz import fuzz, process

from agentkit.language.spelling import is_rare
from agentkit.language.tokens import key_of, words
from agentkit.language.vocabulary import is_common

_ALIKE = 88
_SHORTEST = 4


def short_forms(names: Sequence[str], others: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """`Acorn` for Acorn Guest House: first words that are in no other name, nor in `others`."""
    counts = Counter(word for phrase in {*names, *others} for word in set(words(phrase)))

    def forms(name: str) -> Iterator[str]:
        parts = name.casefold().removeprefix("the ").split()
        for length in range(1, min(len(parts), 3)):
            start = words(" ".join(parts[:length]))
            own = [word for word in start if counts[word] == 1 and len(word) >= _SHORTEST]
            is_whole = len(parts) == 3 == length + 1 and not any(map(is_common, start))
            if len(parts[length - 1]) >= _SHORTEST and any(is_whole or is_rare(w) for w in own):
                yield " ".join(parts[:length])

    return {name: own for name in names if (own := tuple(forms(name)))}


def nearest_name(text: str, names: Iterable[str]) -> str | None:
    """The name of which the text is a misspelling."""
    found = process.extractOne(text, list(names), scorer=fuzz.ratio, processor=_bare)
    return found[0] if found and found[1] >= _ALIKE else None


def names_within(text: str, names: Sequence[str]) -> list[str]:
    """The longer names that some stretch of the text nearly spells, first word and all."""
    text = text.casefold()
    found = process.extract(text, names, scorer=fuzz.partial_ratio, score_cutoff=_ALIKE, limit=4)
    firsts = ((name, name.casefold().removeprefix("the ").split()[0]) for name, _, _ in found)
    return [
        name
        for name, first in firsts
        if 2 * _SHORTEST <= len(name) <= len(text) + 2
        if any(fuzz.ratio(first, word) >= _ALIKE - 10 for word in words(text))
    ]


def _bare(name: str) -> str:
    return key_of(word for word in words(name) if word != "the")
