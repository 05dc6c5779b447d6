"""Track MultiWOZ's hotel and attraction turns with bots made from their tables alone.

python benchmarks/multiwoz_tables.py DB_FOLDER mwz2.1.zip [--split dev]

Scored are the turns of each dialogue that opens in the domain, up to where another domain comes
in, on the slots that the table has as searchable columns.
"""

import csv
import io
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from itertools import groupby, takewhile
from pathlib import Path

import click
from commands import timed

from agentkit import DONTCARE, Bot, State
from agentkit.cli.terminal import say_table
from agentkit.corpora.json_lines import as_json_lines
from agentkit.corpora.loading import load_dataset
from agentkit.corpora.records import Dialogue, Exchange
from agentkit.evaluation.evaluate import evaluate
from agentkit.language.tokens import key_of

# The table misspells one value.
_SPELLINGS = {
    "do not care": DONTCARE,
    "true": "yes",
    "false": "no",
    "multiple sports": "mutliple sports",
}
_HOTEL_TYPES = {"true": "hotel", "false": "guesthouse"}


def dialogues_of(archive: Path, split: str, bot: Bot) -> Iterator[Dialogue]:
    domain = bot.ontology.domain(None)
    with zipfile.ZipFile(archive) as files:
        member = next(name for name in files.namelist() if name.endswith(f"{split}.tsv"))
        text = io.StringIO(files.read(member).decode())
    header, *lines = csv.reader(text, delimiter="\t", quoting=csv.QUOTE_NONE)
    slots = {key_of(slot.name): slot.name for slot in domain.searched}

    def labels(line: list[str]) -> dict[str, str]:
        return {k: v for k, v in zip(header[5:], line[5:], strict=False) if v not in ("none", "")}

    def state(line: list[str]) -> State:
        found = State(domain=domain.name)
        for label, value in labels(line).items():
            if slot := slots.get(key_of(label.partition("-")[2])):
                spellings = _SPELLINGS | (_HOTEL_TYPES if label == "hotel-type" else {})
                values = tuple(spellings.get(option, option) for option in value.split("|"))
                found = found.with_value(domain.name, slot, values)
        return found

    for identifier, group in groupby(lines, key=lambda line: line[0]):
        own = list(takewhile(lambda x: all(k.startswith(domain.name) for k in labels(x)), group))
        if own and labels(own[-1]):
            replies = [line[3] for line in own[1:]] + [""]
            pairs = zip(own, replies, strict=True)
            yield Dialogue(identifier, tuple(Exchange(x[4], state(x), reply) for x, reply in pairs))


@click.command(help=__doc__)
@click.argument("tables", type=click.Path(exists=True, path_type=Path))
@click.argument("archive", type=click.Path(exists=True, path_type=Path))
@click.option("--split", default="test", show_default=True)
@click.option("--keep", type=click.Path(path_type=Path), help="Keep and reuse the bots here.")
def main(tables: Path, archive: Path, split: str, keep: Path | None) -> None:
    rows: list[tuple[str, ...]] = [("domain", "turns", "rules", "nbt", "nbt alone", "passed over")]
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("hotel", "attraction"):
            folder = Path(keep or scratch, name)
            if not folder.exists():
                table = shutil.copyfile(tables / f"{name}_db.json", Path(scratch, f"{name}.json"))
                timed("init", folder, "--from", table)
                timed("train", "--bot", folder, "--plugins", "nbt")
            bot, file = Bot.load(folder), folder / f"{split}.jsonl"
            file.write_text(as_json_lines(dialogues_of(archive, split, bot)), encoding="utf-8")
            dataset = load_dataset(file, bot)
            choices = (("rules", True), ("nbt", True), ("nbt", False))
            results = [evaluate(dataset, plugins, split, fallback) for plugins, fallback in choices]
            scores = (f"{result.scores['joint_goal']:.3f}" for result in results)
            passed = f"{results[1].fallback_rate['dst']:.3f}"
            rows.append((name, str(len(results[0].turns)), *scores, passed))
    say_table(rows)


if __name__ == "__main__":
    main()
