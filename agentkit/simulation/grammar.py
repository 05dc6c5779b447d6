"""Expand the phrasings in phrasings.txt at random."""

import random
import re
from functools import cache
from importlib.resources import files

_HELD_OUT_EVERY = 5
_CHOICE = re.compile(r"\(([^()]*)\)")


class Grammar:
    def __init__(self, chance: random.Random, held_out: bool) -> None:
        self._chance, self._held_out = chance, held_out

    def say(self, rule: str, **fillers: str) -> str:
        """Fillers go in last, so that a value which looks like grammar stays text."""
        return self._expand(rule).format_map(fillers)

    def _expand(self, rule: str) -> str:
        text = self._chance.choice(_phrasings(rule, self._held_out))
        while (chosen := _CHOICE.sub(self._pick, text)) != text:
            text = chosen
        return re.sub(r"<([a-z ]+)>", lambda match: self._expand(match[1]), text)

    def _pick(self, match: re.Match[str]) -> str:
        return self._chance.choice(match[1].split("|"))


@cache
def _phrasings(rule: str, held_out: bool) -> list[str]:
    lines = _rules()[rule]
    own = [line for n, line in enumerate(lines, 1) if (n % _HELD_OUT_EVERY == 0) == held_out]
    return own or lines


@cache
def _rules() -> dict[str, list[str]]:
    rules: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in files(__package__).joinpath("phrasings.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            lines = rules[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            lines.append(line)
    return rules
