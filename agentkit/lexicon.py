"""Find a bot's values, row names, slots and domains in text."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from agentkit.language.inflection import singular, stem
from agentkit.language.shorthand import spelt_out
from agentkit.language.spelling import complete, correct, frequent_words, is_only_a_name, is_rare
from agentkit.language.tokens import Token, key_of, words
from agentkit.language.vocabulary import COMMON_WORDS, FUNCTION_WORDS, is_common
from agentkit.terms import Sense, terms_of

if TYPE_CHECKING:
    from agentkit.bot import Bot

MAX_PHRASE_WORDS = 12

_BEFORE_A_NAME = frozenset(
    "with in by at not from to or but , about a an any no for need want have".split()
)
_BEFORE_A_NOUN = frozenset("the its their an id".split())
_LIKE = re.compile(r"(?<=\w{3})ish$|(?<=\w{4})ie$")
"""As in "cheapish" and "foodie"."""
_MOST_NAMESAKES, _MAX_HINT_WORDS = 3, 5


class Mention(NamedTuple):
    """`tokens[first:stop]` and all that they may mean."""

    first: int
    stop: int
    senses: tuple[Sense, ...]
    is_hint: bool = False

    def of_kind(self, *kinds: str) -> list[Sense]:
        return [sense for sense in self.senses if sense.kind in kinds]


_Index: TypeAlias = Mapping[str, Sequence[Sense]]


def find_phrases(
    tokens: Sequence[Token], look_up: Callable[[set[str]], _Index], longest: int = MAX_PHRASE_WORDS
) -> list[Mention]:
    """Every run of words whose key `look_up` knows."""
    positions = [n for n, token in enumerate(tokens) if token.is_word and token.text != "and"]
    runs = []
    for start, first in enumerate(positions):
        key = ""
        for last in positions[start : start + longest]:
            key += tokens[last].text
            runs.append((first, last + 1, key))
    known = look_up({key for _, _, key in runs})
    return [Mention(first, stop, tuple(known[key])) for first, stop, key in runs if key in known]


def longest_first(mentions: Sequence[Mention]) -> list[Mention]:
    """Keep the longest of mentions that overlap and, among equals, the one listed first."""
    taken: set[int] = set()
    kept = []
    for mention in sorted(mentions, key=lambda mention: mention.first - mention.stop):
        span = range(mention.first, mention.stop)
        if taken.isdisjoint(span):
            taken.update(span)
            kept.append(mention)
    return sorted(kept)


class Lexicon:
    def __init__(self, bot: Bot) -> None:
        self._tables, self._language = bot.tables, bot.ontology.language
        self._exact: dict[str, list[Sense]] = defaultdict(list)
        self._stemmed: dict[str, list[Sense]] = defaultdict(list)
        self._hints: dict[str, list[Sense]] = defaultdict(list)
        self._lengths: dict[str, int] = {}
        self._phrases: dict[Sense, list[str]] = defaultdict(list)
        for term in terms_of(bot):
            self._add(*term)
        spelt = (words(phrase) for phrases in self._phrases.values() for phrase in phrases)
        for key, senses in self._stemmed.items():
            # "Costs" is the slot's name inflected, not its value "costly".
            self._stemmed[key] = [sense for sense in senses if sense.kind == "slot"] or senses
        self._parts = self._distinctive_parts()
        # Each stage of a turn looks for the same words.
        self._found = lru_cache(maxsize=256)(self._find)
        self._fix = lru_cache(maxsize=4096)(self._correct)
        self.words = dict.fromkeys(word for found in spelt for word in found).keys()
        singulars = {singular(word): word for word in self.words}
        self._spellings = singulars | {word: word for word in self.words}

    def phrases(self, sense: Sense) -> Sequence[str]:
        """Every way to say this value, slot or domain."""
        return self._phrases.get(sense, ())

    def senses(self, phrase: str) -> Sequence[Sense]:
        return self._exact.get(key_of(phrase)) or self._hints.get(_hint_key(words(phrase)), ())

    def find(
        self, tokens: Sequence[Token], typos: bool = True, hints: bool = True
    ) -> list[Mention]:
        """The mentions in a text, preferring exact ones to inflected, partial or misspelt ones.

        Without `typos`, as for the bot's own replies, only whole terms count.
        """
        return list(self._found(tuple(tokens), typos, typos and hints))

    def _find(self, tokens: Sequence[Token], typos: bool, hints: bool) -> list[Mention]:
        found = find_phrases(tokens, self._look_up)
        stems = [Token(stem(text), start, end, is_word) for text, start, end, is_word in tokens]
        found += [
            mention
            for mention in find_phrases(stems, lambda _: self._stemmed, 4)
            if any(token.text not in COMMON_WORDS for token in tokens[mention.first : mention.stop])
        ]
        if typos:
            found += [
                Mention(n, n + 1, tuple(self._parts[token.text]))
                for n, token in enumerate(tokens)
                if token.text in self._parts and _is_short_name(tokens, n, self._language)
            ]
            known = {n for mention in found for n in range(mention.first, mention.stop)}
            fixes = {n: self._fix(token.text) for n, token in enumerate(tokens) if n not in known}
            if any(fixes.values()):
                tokens = [t._replace(text=fixes.get(n) or t.text) for n, t in enumerate(tokens)]
                found += find_phrases(tokens, self._look_up)
        if hints:
            roots = [
                Token(_word_root(text) or text, start, end, is_word)
                for text, start, end, is_word in tokens
            ]
            hinted = find_phrases(roots, lambda _: self._hints, _MAX_HINT_WORDS)
            found = _with_hints(found, hinted)
        return longest_first([mention for mention in found if self._is_plausible(mention, tokens)])

    def _add(self, phrase: str, sense: Sense, is_hint: bool) -> None:
        found = words(phrase)
        key = _hint_key(found) if is_hint else key_of(found)
        senses = (self._hints if is_hint else self._exact)[key]
        if not key or sense in senses:
            return
        senses.append(sense)
        self._lengths[key] = max(len(found), self._lengths.get(key, 0))
        if not is_hint:
            self._phrases[sense].append(phrase)
            inflected = self._stemmed[key_of(map(stem, found))]
            if sense not in inflected:
                inflected.append(sense)

    def _distinctive_parts(self) -> dict[str, list[Sense]]:
        """People say "Amy" for Amy Lee, and "Newcastle" for Newcastle upon Tyne."""
        parts = defaultdict(list)
        for sense in self._phrases:
            is_plain = sense.kind == "value" and sense.value[1:].islower()
            own = (part for part in sense.value.split() if part.istitle() or is_plain)
            names = [word for part in own for word in words(part)]
            for word in dict.fromkeys(names) if len(names) > 1 else ():
                if len(word) > 2 and not is_common(word) and stem(word) not in self._stemmed:
                    parts[word].append(sense)
        return {word: senses for word, senses in parts.items() if len(senses) <= _MOST_NAMESAKES}

    def _look_up(self, keys: set[str]) -> _Index:
        found = {key: list(self._exact[key]) for key in self._exact.keys() & keys}
        for domain, table in self._tables.items():
            for key, name in table.known_names(keys).items():
                sense = Sense("name", domain, table.domain.name_slot or "", name)
                found.setdefault(key, []).append(sense)
        return found

    def _correct(self, word: str) -> str | None:
        if word in self.words:
            return None
        if (in_full := spelt_out(word, self._language)) != word:
            return in_full
        if len(word) < 4 or is_common(word):
            return None
        in_names = [near for table in self._tables.values() for near in table.name_words_near(word)]
        if word in in_names or _word_root(word) in self._hints:
            return None
        if self._language == "en" and (base := _LIKE.sub("", word)) in self.words:
            return base
        found = correct(word, [*self._spellings, *in_names], self._language)
        meant = found and self._spellings.get(found, found)
        return meant or complete(word, self.words, self._language)

    def _is_plausible(self, mention: Mention, tokens: Sequence[Token]) -> bool:
        """Keys ignore spaces, but "find us a" does not mention the USA."""
        found = [token.text for token in tokens[mention.first : mention.stop] if token.is_word]
        if len(found) == 1 and found[0] in FUNCTION_WORDS and mention.of_kind("slot"):
            # A column called "to" is not every "to", nor one called "id" every "I'd".
            return found[0] == "id" and tokens[mention.first - 1].text in _BEFORE_A_NOUN
        previous = tokens[mention.first - 1].text if mention.first else ""
        if (previous, *found) == ("of", "course"):
            return False
        if len(found) == 1 and previous in ("i", "we"):
            return not mention.of_kind("value")  # The verb of "we fancy tapas".
        key = _hint_key(found) if mention.is_hint else key_of(found)
        length = self._lengths.get(key) or len(words(mention.senses[0].value))
        return len(found) <= max(length, 1) or not any(
            word in FUNCTION_WORDS and word not in ("s", "and", "the") for word in found
        )


def _is_short_name(tokens: Sequence[Token], n: int, language: str) -> bool:
    """The "town" of "while we are in town" is not Old Town."""
    word = tokens[n].text
    if len(tokens) <= 3:
        return True
    if language != "en":
        return is_only_a_name(word, language)
    if is_rare(word):
        return True
    previous = tokens[n - 2 if tokens[n - 1].text == "the" else n - 1].text
    return previous in _BEFORE_A_NAME and word not in frequent_words()[:900]


def _with_hints(found: Sequence[Mention], hinted: Sequence[Mention]) -> list[Mention]:
    """A term of one domain may be only a hint in another, where it must still be heard."""
    extra = {mention[:2]: mention.senses for mention in hinted}
    merged = []
    for mention in found:
        domains = {sense.domain for sense in mention.senses}
        others = (sense for sense in extra.get(mention[:2], ()) if sense.domain not in domains)
        merged.append(mention._replace(senses=(*mention.senses, *others)))
    return [*merged, *(mention._replace(is_hint=True) for mention in hinted)]


def _hint_key(found: Sequence[str]) -> str:
    return "".join(map(_word_root, found))


@lru_cache(maxsize=50_000)
def _word_root(word: str) -> str:
    """Hints are everyday words, so only their plurals count, and no other inflection."""
    word = word if word in FUNCTION_WORDS else singular(word)
    return key_of([f"{word[:-2]}y" if word.endswith("ie") else word])
