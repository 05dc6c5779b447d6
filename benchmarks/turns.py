"""Start-up time, memory, and each stage's latency, for any choice of plugins.

python benchmarks/turns.py --plugins nbt,mintl
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

import click
import numpy as np

from agentkit import Agent, Bot
from agentkit.cli.options import bot_option, plugins_option
from agentkit.cli.terminal import say_table
from agentkit.pipeline.selection import select
from agentkit.records import STAGES
from agentkit.simulation.dialogues import converse
from agentkit.stores.sqlite import SqliteStore


def run_cli(*arguments: str, message: str = "") -> tuple[float, float]:
    """The seconds until the first line of output, and the peak memory in MB."""
    command = [sys.executable, "-m", "agentkit", *arguments]
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin is not None and process.stdout is not None
        process.stdin.write(message.encode())
        process.stdin.close()
        if not process.stdout.readline():
            raise click.ClickException(f"agentkit {' '.join(arguments)} printed nothing.")
        seconds = time.perf_counter() - started
        process.stdout.read()
        peak = os.wait4(process.pid, 0)[2].ru_maxrss
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def percentiles(seconds: list[float]) -> tuple[str, ...]:
    return tuple(f"{value * 1000:.2f}" for value in np.percentile(seconds, [50, 95]))


@click.command(help=__doc__)
@bot_option
@plugins_option
@click.option("--dialogues", default=30, show_default=True)
@click.option("--starts", default=5, show_default=True, help="How often to time each start-up.")
def main(bot: str | None, plugins: str | None, dialogues: int, starts: int) -> None:
    chosen = [*(("--bot", bot) if bot else ()), *(("--plugins", plugins) if plugins else ())]
    rows: list[tuple[str, ...]] = [("", "seconds", "peak MB")]
    for name, arguments in {
        "--help": [],
        "plugins": [],
        "chat": [*chosen, "--store", "sqlite:///:memory:"],
    }.items():
        runs = [run_cli(name, *arguments, message="hello\n") for _ in range(starts)]
        seconds, memory = (median(column) for column in zip(*runs, strict=True))
        rows.append(("first reply" if name == "chat" else name, f"{seconds:.2f}", f"{memory:.0f}"))
    timings: dict[str, list[float]] = {name: [] for name in (*STAGES, "turn, stored")}
    loaded = Bot.load(bot)
    with (
        tempfile.TemporaryDirectory() as folder,
        Agent(loaded, select(loaded, plugins), SqliteStore(f"{folder}/log.db")) as agent,
    ):
        for conversation in converse(agent.bot, None, dialogues, seed=99, held_out=True):
            for turn in conversation.turns:
                started = time.perf_counter()
                response = agent.respond(turn.text, conversation.id)
                timings["turn, stored"].append(time.perf_counter() - started)
                for step in response.turn.trace:
                    timings[step.stage].append(step.seconds)
    rows += [("", "", ""), (f"{len(timings['nlu'])} turns", "p50 ms", "p95 ms")]
    say_table([*rows, *((name, *percentiles(seconds)) for name, seconds in timings.items())])


if __name__ == "__main__":
    main()
