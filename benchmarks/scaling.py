"""How the commands' times grow with ten times the rows, values, dialogues or turns.

python benchmarks/scaling.py FOLDER
"""

import csv
import random
import time
from pathlib import Path
from statistics import median

import click
from commands import agentkit, timed

from agentkit import Agent
from agentkit.cli.terminal import say_table

SMALL = {"rows": 2_000, "values": 30, "dialogues": 40, "turns": 100}
COMMANDS = ("init", "simulate", "train", "eval", "a turn")


def word(chance: random.Random) -> str:
    return "".join(chance.choice("bdfgklmnprtvz") + chance.choice("aeiou") for _ in range(4))


def measure(folder: Path, rows: int, values: int, dialogues: int, turns: int) -> list[float]:
    chance, bot, table = random.Random(0), folder / "bot", folder / "plants.csv"
    folder.mkdir(parents=True)
    kinds = [word(chance) for _ in range(values)]
    with table.open("w", newline="") as file:
        cells = ((word(chance) + str(n), chance.choice(kinds), n % 90) for n in range(rows))
        csv.writer(file).writerows([("name", "genus", "price"), *cells])
    data, chosen = folder / "dialogues.jsonl", ("--bot", bot, "--plugins=nbt")
    seconds = [
        timed("init", bot, "--from", table),
        timed("simulate", "--bot", bot, f"--dialogues={dialogues}", "--output", data),
        timed("train", *chosen, "--data", data, "--set=steps=40"),
    ]
    agentkit("simulate", "--bot", bot, f"--dialogues={dialogues}", "--seed=1", "--output", data)
    seconds.append(timed("eval", "--bot", bot, "--plugins=rules", "--data", data))
    times = []
    with Agent.load(bot, "nbt", "sqlite:///:memory:") as agent:
        for _ in range(turns):
            started = time.perf_counter()
            agent.respond(f"a {chance.choice(kinds)} under {chance.randrange(90)}")
            times.append(time.perf_counter() - started)
    return [*seconds, median(times[-50:])]


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(path_type=Path))
def main(folder: Path) -> None:
    base = measure(folder / "small", **SMALL)
    rows = [("", *COMMANDS), ("seconds", *(f"{seconds:.3f}" for seconds in base))]
    for name, size in SMALL.items():
        grown = measure(folder / name, **{**SMALL, name: 10 * size})
        rows.append((f"10× {name}", *(f"{b / a:.1f}×" for a, b in zip(base, grown, strict=True))))
    say_table(rows)


if __name__ == "__main__":
    main()
