"""Tables of text and intent, told by their headers from the tables that a bot searches."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from agentkit.corpora.files import (
    Malformed,
    files_at,
    head,
    refusing,
    split_files,
    split_of,
    with_namesakes,
)
from agentkit.corpora.records import Corpus
from agentkit.corpora.utterances import Utterance, corpus_of, utterance
from agentkit.errors import CorpusError
from agentkit.language.tokens import key_of, words
from agentkit.progress import report
from agentkit.tables.read import TABLE_SUFFIXES, read_sheets
from agentkit.tables.sheet import Sheet

# Headers as `key_of` spells them, the likeliest first.
_TEXTS = (
    "text utterance utterances utt sentence sentences query queries userutterance userinput"
    " usermessage trainingphrase example examples phrase question message instruction input"
).split()
_INTENTS = "intent intents intentname intentlabel labeltext labelname label labels".split()
_GROUPS = "category class tag topic target".split()
"""These name an intent too, but any table may have such a column."""
_SPLITS = "split partition subset".split()
_REPLIES = "reply response answer".split()
_BOOKKEEPING = {"", *_SPLITS, *"id idx index no row unnamed0 lang language".split()}
_BOOKKEEPING |= {"note", "notes", "comment", "comments", "remarks"}
_WORKBOOKS = (".xlsx", ".xls", ".ods")


def read_intent_tables(path: Path, language: str) -> Corpus | None:
    examples_in = cache(_example_sheets)

    def find(place: Path) -> list[Path]:
        return with_namesakes(place, [file for file in files_at(place) if examples_in(file)])

    files = split_files(path, find)
    others = [f for f in files_at(path) if _is_table(f) and f not in {file for _, file in files}]
    if not files or (others and not any(split for split, _ in files)):
        return None
    for file in others:
        report(f"Leaving out {file}, which has no columns of text and intent.")
    for _, file in files:
        if not examples_in(file):
            raise CorpusError(f"{file} has no columns 'text' and 'intent'; name them in a header.")
    sheets = [(split, sheet) for split, file in files for sheet in examples_in(file)]
    spelt = _spellings([sheet for _, sheet in sheets])
    parts = [
        part
        for split, sheet in sheets
        for part in _rows(sheet, split or split_of(sheet.name), spelt)
    ]
    return corpus_of(path, language, parts, replies=_replies([s for _, s in sheets], spelt))


def _is_table(file: Path) -> bool:
    return file.suffix.lower() in TABLE_SUFFIXES


def _example_sheets(file: Path) -> list[Sheet]:
    if not (file.suffix.lower() in _WORKBOOKS or (_is_table(file) and _names_our_columns(file))):
        return []
    sheets = read_sheets(file)
    examples = list(filter(_holds_examples, sheets))
    for sheet in sheets if examples else ():
        if not _holds_examples(sheet):
            report(f"Leaving out {sheet.source}, which has no columns of text and intent.")
    return examples


def _names_our_columns(file: Path) -> bool:
    """A glance that spares a large table of another kind from being read twice."""
    cells = set(map(key_of, re.split(r'[,;|\t\r\n"]', head(file).decode(errors="ignore"))))
    return not (cells.isdisjoint(_TEXTS) or cells.isdisjoint(_INTENTS + _GROUPS))


def _holds_examples(sheet: Sheet) -> bool:
    keys = set(map(key_of, sheet.columns))
    if keys.isdisjoint(_TEXTS):
        return False
    others = [name for name in sheet.columns if key_of(name) not in _TEXTS + _INTENTS + _GROUPS]
    if not keys.isdisjoint(_INTENTS):
        # Rows that have names are things to search for, whatever else they have.
        return not any({"name", "title"} & set(words(name.replace("_", " "))) for name in others)
    is_plain = any("utterance" in key for key in keys) or set(map(key_of, others)) <= _BOOKKEEPING
    return is_plain and not keys.isdisjoint(_GROUPS)


def _intents(sheet: Sheet) -> Sequence[str]:
    return sheet.column(*_INTENTS, *_GROUPS) or ()


def _spellings(sheets: Sequence[Sheet]) -> dict[str, str]:
    """Spreadsheets capitalise what is typed, so `Greet` is the `greet` that most rows have."""
    counts = Counter(intent for sheet in sheets for intent in _intents(sheet))
    commonest: dict[str, str] = {}
    return {
        intent: commonest.setdefault(unicodedata.normalize("NFKC", intent).casefold(), intent)
        for intent, _ in counts.most_common()
    }


def _rows(
    sheet: Sheet, split: str | None, spelt: Mapping[str, str]
) -> Iterator[tuple[str | None, list[Utterance]]]:
    texts, splits = sheet.column(*_TEXTS) or (), sheet.column(*_SPLITS)
    for row, (text, intent) in enumerate(zip(texts, _intents(sheet), strict=True)):
        with refusing(sheet.place(row)):
            own = split_of(splits[row]) if splits else split
            if splits and not own:
                raise Malformed(f"the split {splits[row]!r} is not train, dev or test")
            found = utterance(text, spelt[intent])
        yield own, [found]


def _replies(sheets: Sequence[Sheet], spelt: Mapping[str, str]) -> dict[str, str]:
    """An intent has a reply if all its rows that give one agree."""
    given: dict[str, set[str]] = {}
    for sheet in sheets:
        for intent, reply in zip(_intents(sheet), sheet.column(*_REPLIES) or (), strict=False):
            given.setdefault(spelt[intent], set()).update([reply] if reply else [])
    return {intent: own.pop() for intent, own in given.items() if len(own) == 1}
