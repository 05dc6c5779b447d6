"""agentkit's own format: one dialogue a line, with the fields of the dialogue record."""

import json
import math
from collections.abc import Iterable, Iterator
from pathlib import Path

from attrs import evolve

from agentkit.corpora.files import (
    Malformed,
    by_split,
    check_span,
    each_record,
    files_with,
    list_of,
    read_text,
    split_files,
    text_of,
    with_namesakes,
)
from agentkit.corpora.records import Corpus, Dialogue, Exchange
from agentkit.language.hypotheses import ranked
from agentkit.records import Range, Value
from agentkit.replies.acts import KINDS
from agentkit.serialisation import converter

# People write these files too: a misspelt key must not lose a label, nor "phone" become 5 slots.
_strict = converter.copy(forbid_extra_keys=True)
for _union in (Value, str | Range):  # A copy leaves out the hooks of unions.
    _strict.register_structure_hook(_union, converter.get_structure_hook(_union))
_strict.register_structure_hook(str, lambda v, _: str(v) if type(v) is int else text_of(v))
_strict.register_structure_hook_func(
    lambda kind: kind == tuple[str, ...],
    lambda items, _: tuple(_strict.structure(item, str) for item in list_of(items)),
)


def read_json_lines(path: Path, language: str) -> Corpus | None:
    files = split_files(path, lambda at: with_namesakes(at, files_with(at, "exchanges", "text")))
    if not files:
        return None
    return Corpus(path.name, by_split((split, _dialogues(file)) for split, file in files))


def as_json_lines(dialogues: Iterable[Dialogue]) -> str:
    lines = (json.dumps(converter.unstructure(d), ensure_ascii=False) for d in dialogues)
    return "".join(f"{line}\n" for line in lines)


def _dialogues(file: Path) -> Iterator[Dialogue]:
    return filter(None, each_record(file, read_text(file).split("\n"), _dialogue, "line"))


def _dialogue(line: str) -> Dialogue | None:
    if not line.strip():
        return None
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        raise Malformed(f"it is not one whole JSON object ({error.msg})") from None
    dialogue = _strict.structure(record, Dialogue)
    return evolve(dialogue, exchanges=tuple(map(_checked, dialogue.exchanges)))


def _checked(exchange: Exchange) -> Exchange:
    for entity in (exchange.understanding and exchange.understanding.entities) or ():
        check_span(entity.start, entity.end, len(exchange.text))
    if unknown := [act.kind for act in exchange.acts if act.kind not in KINDS]:
        raise Malformed(f"there is no act {unknown[0]!r}")
    scores = [hypothesis.score for hypothesis in exchange.hypotheses]
    is_ranked = scores == sorted(map(abs, scores), reverse=True) and math.isclose(sum(scores), 1)
    if not scores or is_ranked:
        return exchange
    return evolve(exchange, hypotheses=ranked((h.text, h.score) for h in exchange.hypotheses))
