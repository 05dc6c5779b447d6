"""Other English words for the columns, values and rows of a table, from thesaurus.txt."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from agentkit.language.inflection import stem
from agentkit.language.tokens import words

_LINE = re.compile(r"(?:(\w+): )?([^=>!]+)(?:= ([^>!]+))?(?:> ([^!]+))?(?:! (.+))?")


class Entry(NamedTuple):
    kind: str
    """The kind of column that it is limited to, if any."""
    names: tuple[str, ...]
    synonyms: tuple[str, ...]
    hints: tuple[str, ...]
    opposites: tuple[str, ...]


def entries(section: Literal["columns", "values", "rows"], names: Iterable[str]) -> Iterator[Entry]:
    index = _sections()[section]
    return iter(dict.fromkeys(entry for name in names for entry in index.get(_key(name), ())))


def kinds_of(title: str) -> Collection[str]:
    """Such as `place` for a column called "kennel location"."""
    return [kind for kind in _kinds() if rank_as(kind, title) is not None]


def rank_as(kind: str, title: str) -> int | None:
    """How well a column answers a kind of question, with 0 the best, or None if it does not."""
    ranks = _kinds()[kind]
    return min((ranks[word] for word in words(title) if word in ranks), default=None)


def _key(phrase: str) -> str:
    parts = (stem(word) if word.endswith(("s", "er")) else word for word in words(phrase))
    return re.sub(r"(?<=\w{3})our", "or", "".join(parts))


@cache
def _kinds() -> dict[str, dict[str, int]]:
    found = (entry for own in _sections()["kinds"].values() for entry in own)
    return {e.names[0]: {word: n for n, word in enumerate(e.synonyms)} for e in found}


@cache
def _sections() -> dict[str, dict[str, list[Entry]]]:
    sections: dict[str, dict[str, list[Entry]]] = {}
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            index = sections[line.strip("[]")] = defaultdict(list)
        elif not line.startswith("#") and (found := _LINE.fullmatch(line)):
            kind, *lists = found.groups("")
            entry = Entry(kind, *(tuple(filter(None, own.strip().split(", "))) for own in lists))
            for name in entry.names:
                index[_key(name)].append(entry)
    return sections
