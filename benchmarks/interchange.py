"""Task success and latency of every choice of NLU, tracker, policy and generator.

python benchmarks/interchange.py

Success is that of simulated users, in phrasings held out of training. Latency is that of the same
messages for every choice, one at a time and not stored.
"""

import time
from itertools import product
from statistics import fmean, median

import click
from attrs import evolve

from agentkit import Bot, Turn
from agentkit.cli.options import bot_option
from agentkit.cli.terminal import say, say_table
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.registry import Registry
from agentkit.pipeline.selection import BUILT_IN, Selection, select
from agentkit.simulation.dialogues import converse

CHOSEN_STAGES = ("nlu", "dst", "policy", "nlg")


def every_choice(bot: Bot) -> dict[tuple[str, ...], Selection]:
    """The bot's trained plugins are loaded once, and put first in line in turn."""
    names = [name for name in Registry().names if (bot.model_folder(name) / "model.json").exists()]
    loaded = select(bot, ",".join(names))
    choices = {}
    for firsts in product(*(loaded.lines[stage] for stage in CHOSEN_STAGES)):
        lines = {
            stage: (first, *loaded.lines[stage][-1:] * (first.name != BUILT_IN[stage]))
            for stage, first in zip(CHOSEN_STAGES, firsts, strict=True)
        }
        choices[tuple(first.name for first in firsts)] = evolve(
            loaded, lines={**loaded.lines, **lines}
        )
    return choices


def milliseconds(pipeline: Pipeline, turn: Turn) -> float:
    started = time.perf_counter()
    pipeline.run([Turn(turn.bot, turn.text, turn.previous)])
    return (time.perf_counter() - started) * 1000


@click.command(help=__doc__)
@bot_option
@click.option("--dialogues", default=8, show_default=True)
@click.option("--timed", default=5, show_default=True, help="How many turns to time.")
def main(bot: str | None, dialogues: int, timed: int) -> None:
    loaded = Bot.load(bot)
    sample = [
        turn for c in converse(loaded, None, timed, seed=8, held_out=True) for turn in c.turns
    ]
    found = {}
    for names, selection in every_choice(loaded).items():
        pipeline = Pipeline(selection)
        held = converse(loaded, pipeline, dialogues, seed=7, held_out=True)
        success = fmean(conversation.failure is None for conversation in held)
        own = fmean(not any(step.passed for step in t.trace) for c in held for t in c.turns)
        found[names] = success, own, median(milliseconds(pipeline, turn) for turn in sample[:timed])
    rows = ((*names, *(f"{figure:.2f}" for figure in own)) for names, own in found.items())
    say_table([(*CHOSEN_STAGES, "success", "own turns", "median ms"), *rows])
    successes = [success for success, _, _ in found.values()]
    say(f"{len(found)} choices: mean success {fmean(successes):.3f}, lowest {min(successes):.2f}")


if __name__ == "__main__":
    main()
