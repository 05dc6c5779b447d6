"""Score a trained bot on CamRest676 with every informable value replaced by an invented word.

python benchmarks/unseen_values.py BOT CAMREST_FOLDER [--plugins tscp] [--split dev]

The dialogues, the table and the ontology all get the new words. The models are not retrained, and
the new values have no synonyms, so "inexpensive" no longer names any.
"""

import json
import random
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from agentkit import Bot
from agentkit.cli.terminal import say_table
from agentkit.corpora.loading import load_dataset
from agentkit.evaluation.evaluate import evaluate
from agentkit.scaffold import create_bot

_MEASURES = ("match", "match_strict", "joint_goal", "success_f1", "bleu")
_SPELLINGS = {"center": "centre"}


def invented_words(values: Iterable[str], corpus: str) -> dict[str, str]:
    """A word that `corpus` never uses for each word of the values."""
    chance, invented = random.Random(0), dict[str, str]()
    for word in sorted({word for value in values for word in value.split()}):
        while word not in invented:
            new = "".join(chance.choice("bdfgkmptvz") + chance.choice("aiou") for _ in range(4))
            if new not in corpus and new not in invented.values():
                invented[word] = new
    return invented


def renamer(values: list[str], corpus: str) -> Callable[[str], str]:
    """Replaces whole values word by word, so that each keeps its length and any "-ly"."""
    invented = invented_words(values, corpus)
    longest_first = sorted([*values, *_SPELLINGS], key=len, reverse=True)
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})(?=(?:ly)?\b)", re.I)

    def renamed(match: re.Match[str]) -> str:
        return " ".join(invented[_SPELLINGS.get(word, word)] for word in match[0].lower().split())

    return lambda text: pattern.sub(renamed, text)


def with_texts_changed(content: Any, change: Callable[[str], str]) -> Any:
    if isinstance(content, dict):
        return {key: with_texts_changed(item, change) for key, item in content.items()}
    if isinstance(content, list):
        return [with_texts_changed(item, change) for item in content]
    return change(content) if isinstance(content, str) else content


def write_renamed(source: Path, target: Path) -> None:
    contents = {file.name: json.loads(file.read_bytes()) for file in source.glob("CamRest*.json")}
    informable = contents["CamRestOTGY.json"]["informable"]
    values = [value for listed in informable.values() for value in listed]
    rename = renamer(values, json.dumps(contents).lower())
    target.mkdir()
    for name, content in contents.items():
        (target / name).write_text(json.dumps(with_texts_changed(content, rename)))


@click.command(help=__doc__)
@click.argument("bot", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("corpus", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--plugins", default="tscp", show_default=True)
@click.option("--split", default="test", show_default=True)
def main(bot: Path, corpus: Path, plugins: str, split: str) -> None:
    rows: list[tuple[str, ...]] = [("values", *_MEASURES)]
    with tempfile.TemporaryDirectory() as scratch:
        renamed, twin = Path(scratch, "corpus"), Path(scratch, "bot")
        write_renamed(corpus, renamed)
        create_bot(twin, [renamed])
        shutil.copytree(bot / "models", twin / "models")
        for name, folder, data in (("as trained", bot, corpus), ("unseen", twin, renamed)):
            result = evaluate(load_dataset(data, Bot.load(folder)), plugins, split, fallback=False)
            rows.append((name, *(f"{result.scores[measure]:.3f}" for measure in _MEASURES)))
    say_table(rows)


if __name__ == "__main__":
    main()
