"""From a table to a trained bot, then simulated users in phrasings held out of training.

python benchmarks/own_tables.py FOLDER [TABLE ...]

Bots are kept in FOLDER, and one that is already trained is not trained again.
"""

from pathlib import Path

import click
from audit import false_statements
from commands import timed
from invented_tables import BOOKINGS, TABLES, write_table

from agentkit import Bot
from agentkit.cli.terminal import say_table
from agentkit.evaluation.evaluate import fallback_rates
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.selection import select
from agentkit.simulation.dialogues import converse


def build(folder: Path, name: str, plugins: str) -> float:
    seconds = timed("init", folder / name, "--from", write_table(folder, name, 1000))
    if name in BOOKINGS:
        with (folder / name / "ontology.yaml").open("a", encoding="utf-8") as ontology:
            ontology.write(f"    booking: {BOOKINGS[name]}\n")
    return seconds + timed("train", "--bot", folder / name, "--plugins", plugins)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(path_type=Path))
@click.argument("names", nargs=-1, type=click.Choice(list(TABLES)))
@click.option("--plugins", default="nbt,mintl", show_default=True)
@click.option("--dialogues", default=100, show_default=True)
def main(folder: Path, names: tuple[str, ...], plugins: str, dialogues: int) -> None:
    rows: list[tuple[str, ...]] = [
        (
            "table",
            "init+train s",
            "success",
            "own states",
            "own replies",
            "false facts",
            "bookings",
            "unasked",
        )
    ]
    for name in names or TABLES:
        seconds = "kept" if (folder / name).exists() else f"{build(folder, name, plugins):.0f}"
        bot = Bot.load(folder / name)
        held = converse(bot, Pipeline(select(bot, plugins)), dialogues, seed=7, held_out=True)
        turns = [turn for conversation in held for turn in conversation.turns]
        faults = [(turn.reply, fault) for turn in turns for fault in false_statements(turn)]
        for reply, fault in faults:
            click.echo(f"{name}: {fault}: {reply}", err=True)
        made = [len(conversation.memory.bookings.made) for conversation in held]
        unasked = sum(max(n - c.user.confirmations, 0) for n, c in zip(made, held, strict=True))
        success = sum(conversation.failure is None for conversation in held) / dialogues
        shares = (
            f"{share:.3f}"
            for share in (success, *(1 - fallback_rates(turns)[s] for s in ("dst", "nlg")))
        )
        rows.append((name, seconds, *shares, str(len(faults)), str(sum(made)), str(unasked)))
    say_table(rows)


if __name__ == "__main__":
    main()
