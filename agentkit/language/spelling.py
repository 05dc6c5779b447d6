"""Tell a slip of the fingers from a different word."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from agentkit.language.vocabulary import is_common

_SHARED_START = 7


def correct(word: str, vocabulary: Iterable[str], language: str) -> str | None:
    """The word in `vocabulary` that `word` is a misspelling of, if any."""
    if len(word) < 4 or not word.isalpha():
        return None
    edits = 1 if len(word) < 8 else 2
    found = process.extractOne(word, vocabulary, scorer=OSA.distance, score_cutoff=edits)
    if found is None or len(found[0]) < 4 or (len(word) < 6 and found[0][0] != word[0]):
        return None
    # "mouth" is one letter from "south", but a word in its own right.
    return None if is_word(word, language) else found[0]


def complete(word: str, vocabulary: Collection[str], language: str) -> str | None:
    """The one word in `vocabulary` that `word` cuts short, as "viet" does, or ends otherwise."""
    if language not in SpellChecker.languages():
        return None  # With no dictionary, a short form looks like any other word.
    longer = [other for other in vocabulary if other.startswith(word) and other[len(word) + 1 :]]
    if not longer and len(word) > _SHARED_START:  # As "orthodontist" is to "orthodontics".
        longer = [other for other in vocabulary if other.startswith(word[:_SHARED_START])]
    is_short_form = len(longer) == 1 and (
        not is_word(word, language) or (language == "en" and is_rare(word))
    )
    return longer[0] if is_short_form else None


def is_word(word: str, language: str) -> bool:
    return word in _dictionary(language)


def is_only_a_name(word: str, language: str) -> bool:
    """Whether it is surely no word of the language, nor of English, in which the bot answers."""
    # The English dictionary is American, and lacks "centre" and "harbour".
    american = re.sub(r"re(?=s?$)", "er", word).replace("our", "or").replace("grey", "gray")
    lookups = {(word, language), (word, "en"), (american, "en")}
    return language in SpellChecker.languages() and not any(is_word(*pair) for pair in lookups)


@cache
def _dictionary(language: str) -> SpellChecker:
    return SpellChecker(language if language in SpellChecker.languages() else None)


@cache
def frequent_words() -> list[str]:
    """Some thousands of English words, the commonest first."""
    counts = Counter(_dictionary("en").word_frequency.dictionary)
    return [word for word, _ in counts.most_common(6000)]


@cache
def everyday_words() -> list[str]:
    """The frequent words, past those that hold sentences together."""
    return [word for word in frequent_words()[300:] if word.isalpha() and not is_common(word)]


def is_rare(word: str) -> bool:
    """Whether an English word is more likely a name than meant for itself."""
    return not is_common(word) and _dictionary("en").word_usage_frequency(word) < 4e-6
