"""Find a bot's values, row names, slots and domains in text."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from agentkit.language.inflection import plural, stem
from agentkit.language.spelling import correct
from agentkit.language.tokens import Token, key_of, words
from agentkit.language.vocabulary import COMMON_WORDS, FUNCTION_WORDS, is_common, other_names
from agentkit.ontology import Domain, Slot

if TYPE_CHECKING:
    from agentkit.bot import Bot

MAX_PHRASE_WORDS = 12

_BEFORE_A_NAME = frozenset("with in by at not from to or but , about".split())
_BEFORE_A_NOUN = frozenset("the its their an id".split())
_MOST_NAMESAKES = 3


class Sense(NamedTuple):
    """One thing that a phrase may mean."""

    kind: Literal["value", "name", "slot", "domain"]
    domain: str
    slot: str = ""
    value: str = ""


class Mention(NamedTuple):
    """`tokens[first:stop]` and all that they may mean."""

    first: int
    stop: int
    senses: tuple[Sense, ...]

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
        self._lengths: dict[str, int] = {}
        self._phrases: dict[Sense, list[str]] = defaultdict(list)
        for domain in bot.ontology.domains.values():
            for phrase, sense in _domain_phrases(bot, domain):
                self._add(phrase, sense)
        spelt = (words(phrase) for phrases in self._phrases.values() for phrase in phrases)
        for key, senses in self._stemmed.items():
            # "Costs" is the slot's name inflected, not its value "costly".
            self._stemmed[key] = [sense for sense in senses if sense.kind == "slot"] or senses
        self._parts = self._distinctive_parts()
        # Each stage of a turn looks for the same words.
        self._found = lru_cache(maxsize=256)(self._find)
        self.words = dict.fromkeys(word for found in spelt for word in found).keys()

    def phrases(self, sense: Sense) -> Sequence[str]:
        """Every listed way to say this value, slot or domain."""
        return self._phrases.get(sense, ())

    def senses(self, phrase: str) -> Sequence[Sense]:
        return self._exact.get(key_of(phrase), ())

    def find(self, tokens: Sequence[Token], typos: bool = True) -> list[Mention]:
        """The mentions in a text, preferring exact ones to inflected, partial or misspelt ones."""
        return list(self._found(tuple(tokens), typos))

    def _find(self, tokens: Sequence[Token], typos: bool) -> list[Mention]:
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
                if token.text in self._parts
                and (len(tokens) <= 3 or tokens[n - 1].text in _BEFORE_A_NAME)
            ]
            known = {n for mention in found for n in range(mention.first, mention.stop)}
            others = {token.text for n, token in enumerate(tokens) if n not in known}
            fixes = {text: self._correct(text) for text in others}
            if any(fixes.values()):
                fixed = [
                    token._replace(text=fixes.get(token.text) or token.text) for token in tokens
                ]
                found += find_phrases(fixed, self._look_up)
        return longest_first([mention for mention in found if self._is_plausible(mention, tokens)])

    def _add(self, phrase: str, sense: Sense) -> None:
        found = words(phrase)
        key = key_of(found)
        if key and sense not in self._exact[key]:
            self._exact[key].append(sense)
            self._lengths[key] = max(len(found), self._lengths.get(key, 0))
            self._phrases[sense].append(phrase)
            inflected = self._stemmed[key_of(map(stem, found))]
            if sense not in inflected:
                inflected.append(sense)

    def _distinctive_parts(self) -> dict[str, list[Sense]]:
        """People say "Amy" for Amy Lee, and "Newcastle" for Newcastle upon Tyne."""
        parts = defaultdict(list)
        for sense in self._phrases:
            names = [word for part in sense.value.split() if part.istitle() for word in words(part)]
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
        if len(word) < 4 or word in self.words or is_common(word):
            return None
        in_names = [near for table in self._tables.values() for near in table.name_words_near(word)]
        if word in in_names:
            return None
        return correct(word, [*self.words, *in_names], self._language)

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
        length = self._lengths.get(key_of(found)) or len(words(mention.senses[0].value))
        return len(found) <= max(length, 1) or not any(
            word in FUNCTION_WORDS and word not in ("s", "and", "the") for word in found
        )


def _domain_phrases(bot: Bot, domain: Domain) -> Iterator[tuple[str, Sense]]:
    for noun in (domain.noun, domain.name, *domain.aliases):
        yield noun, Sense("domain", domain.name)
        yield plural(noun), Sense("domain", domain.name)
    listed = {key_of(name) for slot in domain.all_slots.values() for name in slot.names}
    for slot in domain.all_slots.values():
        implied = [name for name in _implied_names(slot, domain) if key_of(name) not in listed]
        for name in (*slot.names, *implied):
            yield name, Sense("slot", domain.name, slot.name)
        if slot.type in ("category", "open"):
            synonyms = {key_of(value): phrases for value, phrases in slot.synonyms.items()}
            unlisted = slot.synonyms if slot.type == "open" else ()
            for value in (*bot.values(domain, slot), *unlisted):
                for phrase in (value, *synonyms.get(key_of(value), ())):
                    yield phrase, Sense("value", domain.name, slot.name, value)
        elif slot.type == "name":
            for value, phrases in slot.synonyms.items():
                yield from ((p, Sense("name", domain.name, slot.name, value)) for p in phrases)
        elif slot.type == "yesno":
            yield f"un{slot.title}", Sense("value", domain.name, slot.name, "no")
            for value, phrases in slot.synonyms.items():
                for phrase in phrases:
                    yield phrase, Sense("value", domain.name, slot.name, value)


def _implied_names(slot: Slot, domain: Domain) -> Iterator[str]:
    """Names that nobody should have to list: English's own, and `rent` for `monthly rent`."""
    others = (other.title for other in domain.all_slots.values() if other is not slot)
    shared = {stem(word) for title in (domain.noun, *others) for word in words(title)}
    own = [w for w in words(slot.title) if len(w) > 2 and stem(w) not in shared]
    for name in (*slot.names, *(word for word in own if not is_common(word))):
        yield from other_names(name) or (name,)
    if slot.type == "number" and is_money(slot):
        yield from (*other_names("price"), "budget", "charge")


def is_money(slot: Slot) -> bool:
    named = {"price", "cost", "rent", "fee", "fare", "salary"} & set(words(slot.title))
    return bool(named) or slot.unit in ("$", "€", "£", "¥", "₹", "USD", "EUR", "GBP")
