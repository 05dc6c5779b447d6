"""Time searches and name lookups on a very large table.

python benchmarks/large_table.py --rows 1000000 --names 100000
"""

import os
import random
import tempfile
import time
from pathlib import Path

import click
from invented_tables import invented_name, write_table
from turns import percentiles, run_cli

from agentkit import Agent
from agentkit.cli.terminal import say_table
from agentkit.scaffold import create_bot
from agentkit.simulation.dialogues import converse


@click.command(help=__doc__)
@click.option("--rows", default=1_000_000, show_default=True)
@click.option("--names", default=100_000, show_default=True)
def main(rows: int, names: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["AGENTKIT_HOME"] = f"{scratch}/home"
        table = write_table(Path(scratch), "apartments", rows, names)
        started = time.perf_counter()
        bot = create_bot(Path(scratch, "bot"), [table])
        click.echo(f"init: {time.perf_counter() - started:.1f} s")
        seconds, _ = run_cli("chat", "--bot", str(bot.folder), message="2 bedrooms under $900\n")
        click.echo(f"start to first reply: {seconds:.2f} s")
        timings: dict[str, list[float]] = {"search": [], "name": [], "misspelt name": []}
        with Agent.load(bot.folder) as agent:
            for conversation in converse(bot, None, 60, seed=99, held_out=True):
                for turn in conversation.turns:
                    trace = agent.respond(turn.text, conversation.id).turn.trace
                    timings["search"] += [step.seconds for step in trace if step.stage == "kb"]
            for number in random.Random(0).sample(range(names), 200):
                name = invented_name(number)
                for kind, typed in (("name", name), ("misspelt name", name[:4] + name[3:])):
                    turn = agent.respond(f"what's the phone number of {typed}?", typed).turn
                    if kind == "name" and name not in turn.reply:
                        raise click.ClickException(f"{name} was not found: {turn.reply}")
                    stages = (step for step in turn.trace if step.stage in ("nlu", "kb"))
                    timings[kind].append(sum(step.seconds for step in stages))
        say_table([("", "p50 ms", "p95 ms"), *((k, *percentiles(v)) for k, v in timings.items())])


if __name__ == "__main__":
    main()
