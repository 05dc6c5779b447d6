"""Match a message with a bot's FAQs, by the words that they share."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache

from agentkit.bot import Bot
from agentkit.language.inflection import stem
from agentkit.language.tokens import words
from agentkit.language.vocabulary import FUNCTION_WORDS, is_common

_ENOUGH, _ENOUGH_BESIDE_A_WISH = 0.5, 0.8
_FUNCTION_WEIGHT, _COMMON_WEIGHT = 0.08, 0.4


class _Index:
    def __init__(self, bot: Bot) -> None:
        asked = [(i.name, words(q)) for i in bot.ontology.intents.values() for q in i.examples]
        uses = {(name, stem(word)) for name, own in asked for word in own}
        self._uses = Counter(word for _, word in uses)
        self.holding: dict[str, list[tuple[int, float]]] = defaultdict(list)
        self.names = [name for name, _ in asked]
        for n, (_, own) in enumerate(asked):
            for word, weight in self.weights(own).items():
                self.holding[word].append((n, weight))

    def weights(self, said: Iterable[str]) -> dict[str, float]:
        """Of unit length. A word counts for less the more answers it leads to."""
        raw = {stem(w): _weight(w) / math.sqrt(self._uses[stem(w)] or 1) for w in said}
        length = math.hypot(*raw.values())
        return {word: weight / length for word, weight in raw.items()}


_index = lru_cache(maxsize=16)(_Index)


def find_question(bot: Bot, text: str, has_content: bool) -> str | None:
    """A message that also means something to the task must be nearly the question itself."""
    if not bot.ontology.intents:
        return None
    index, likeness = _index(bot), Counter[int]()
    for word, weight in index.weights(words(text)).items():
        for n, own in index.holding.get(word, ()):
            likeness[n] += weight * own  # type: ignore[assignment]
    best = (
        n
        for n, score in likeness.most_common(1)
        if score >= (_ENOUGH_BESIDE_A_WISH if has_content else _ENOUGH)
    )
    return next((index.names[n] for n in best), None)


def _weight(word: str) -> float:
    return (
        _FUNCTION_WEIGHT if word in FUNCTION_WORDS else _COMMON_WEIGHT if is_common(word) else 1.0
    )
