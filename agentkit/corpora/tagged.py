"""Folders of `seq.in`, `label` and, optionally, `seq.out`, as ATIS and SNIPS are published."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from agentkit.corpora.files import Malformed, each_record, read_text, split_folders
from agentkit.corpora.records import Corpus
from agentkit.corpora.utterances import Span, Utterance, corpus_of, utterance
from agentkit.errors import CorpusError

_FILES = _TEXTS, _LABELS, _TAGS = "seq.in", "label", "seq.out"
# Besides BIO's, the marks of BIOES and BILOU: E or L ends a span, S or U is one.
_TAG = re.compile(r"O|([BIESLU])-(.+)")


def read_tagged(path: Path, language: str) -> Corpus | None:
    if path.is_file() and path.name in _FILES:
        path = path.parent
    # The files beside the splits' folders, if there are any, are the splits together.
    for places in (split_folders(path), [(None, path)]):
        if any((folder / name).is_file() for _, folder in places for name in (_TEXTS, _TAGS)):
            return corpus_of(path, language, [(split, _read(folder)) for split, folder in places])
    return None


def _read(folder: Path) -> Iterator[Utterance]:
    names = _FILES if (folder / _TAGS).exists() else (_TEXTS, _LABELS)
    files = [_lines(folder / name) for name in names]
    for name, lines in zip(names, files, strict=True):
        if len(lines) != len(files[0]):
            raise CorpusError(
                f"{folder / name} has {len(lines):,} lines but {_TEXTS} has {len(files[0]):,}; "
                "give each utterance one line in each."
            )
    return filter(None, each_record(folder / _TEXTS, zip(*files, strict=True), _utterance, "line"))


def _lines(file: Path) -> list[str]:
    if not file.is_file():
        raise CorpusError(f"{file.parent} has no file {file.name!r}; put it there.")
    return [line.strip() for line in read_text(file).rstrip().split("\n")]


def _utterance(lines: Sequence[str]) -> Utterance | None:
    if not any(lines):
        return None
    text, label, *tags = lines
    return utterance(text, label, _spans(text, tags[0].split()) if tags else None)


def _spans(text: str, tags: Sequence[str]) -> list[Span]:
    """As in CoNLL's scoring, an I tag that continues nothing begins a span."""
    words = list(re.finditer(r"\S+", text))
    if len(words) != len(tags):
        raise Malformed(f"it has {len(words)} words but {_TAGS} has {len(tags)} tags")
    spans: list[Span] = []
    unfinished = None
    for word, tag in zip(words, tags, strict=True):
        if not (parsed := _TAG.fullmatch(tag)):
            raise Malformed(f"its tag {tag!r} in {_TAGS} is not O, B-slot or I-slot")
        mark, slot = parsed.groups()
        if slot:
            start = spans.pop().start if mark in "IEL" and slot == unfinished else word.start()
            spans.append(Span(slot, text[start : word.end()], start, word.end()))
        unfinished = slot if mark in ("B", "I") else None
    return spans
