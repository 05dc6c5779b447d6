"""agentkit's own format: one dialogue a line, with the fields of the dialogue record."""

import json
from collections.abc import Iterable
from pathlib import Path

from agentkit.corpora.files import each_record, files_with
from agentkit.corpora.records import SPLITS, Corpus, Dialogue
from agentkit.serialisation import converter


def read_json_lines(path: Path, language: str = "en") -> Corpus | None:
    files = files_with(path, "exchanges", "text")
    if not files:
        return None
    splits: dict[str, tuple[Dialogue, ...]] = {}
    for file in files:
        split = file.stem if path.is_dir() and file.stem in SPLITS else "all"
        found = each_record(file, file.read_bytes().splitlines(), _dialogue)
        splits[split] = (*splits.get(split, ()), *filter(None, found))
    return Corpus(path.name, splits)


def as_json_lines(dialogues: Iterable[Dialogue]) -> str:
    lines = (json.dumps(converter.unstructure(d), ensure_ascii=False) for d in dialogues)
    return "".join(f"{line}\n" for line in lines)


def _dialogue(line: bytes) -> Dialogue | None:
    return converter.structure(json.loads(line), Dialogue) if line.strip() else None
