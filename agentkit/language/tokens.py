"""Split text into comparable tokens that remember where they stood."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

# Scripts written without spaces are split by character, so that a value is found inside a run.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0970-\u0dff"
_LETTER = rf"(?:[^\W\d_{_UNSPACED}]|[{_MARKS}])"
_TOKEN = re.compile(
    rf"\d+(?:[.,:]\d+)*|(?<=\d){_LETTER}+(?=\+)|{_LETTER}+(?:(?:_|['’](?![sS]\b)){_LETTER}+)*(?:[+#]{{1,2}}(?!\w))?"
    rf"|(?<={_LETTER})['’][sS]\b|[$€£¥]+|\S"
)
_IGNORED = re.compile("[\u0300-\u036f\u3099\u309a'’_]")


class Token(NamedTuple):
    text: str
    start: int
    end: int
    is_word: bool


@lru_cache(maxsize=50_000)
def fold(word: str) -> str:
    """Drop case, accents and apostrophes."""
    plain = _IGNORED.sub("", unicodedata.normalize("NFKD", word).casefold())
    return plain.replace("ı", "i") or word


def tokenize(text: str) -> list[Token]:
    return list(_tokens(text))


@lru_cache(maxsize=256)
def _tokens(text: str) -> list[Token]:
    return [Token(fold(m[0]), *m.span(), _is_word(m[0])) for m in _TOKEN.finditer(text)]


def words(text: str) -> list[str]:
    return [fold(token) for token in _TOKEN.findall(text) if _is_word(token)]


def key_of(phrase: str | Iterable[str]) -> str:
    """What two spellings of a phrase share when they differ in case, spacing or punctuation."""
    found = words(phrase) if isinstance(phrase, str) else phrase
    return "".join(word for word in found if word != "and")


def _is_word(token: str) -> bool:
    return len(token) > 1 or token.isalnum() or unicodedata.category(token) in ("Sc", "So", "Mn")
