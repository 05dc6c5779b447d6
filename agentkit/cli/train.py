"""agentkit train"""

import shlex
import time
from pathlib import Path
from typing import Any

import click

from agentkit.bot import Bot
from agentkit.cli.options import bot_option, plugins_option, seed_option
from agentkit.cli.terminal import say


@click.command("train")
@bot_option
@plugins_option
@click.option(
    "--data",
    multiple=True,
    type=click.Path(path_type=Path),
    help="A corpus folder or file. May be repeated.  "
    "[default: simulated dialogues, and the bot's examples folder]",
)
@click.option(
    "--simulated",
    type=click.IntRange(min=0),
    metavar="N",
    help="Learn from N simulated dialogues, beside any --data.",
)
@click.option(
    "--unlabelled",
    multiple=True,
    metavar="PATH",
    help="Self-train on a corpus, a text file of messages, a conversation store, 'log' for your "
    "own store, or 'rest' for what --shots or --fraction leaves. May be repeated.",
)
@click.option("--shots", type=click.IntRange(min=1), metavar="K", help="Keep K labels an intent.")
@click.option(
    "--fraction",
    type=click.FloatRange(0, 1, min_open=True),
    metavar="F",
    help="Keep the labels of this share of the dialogues.",
)
@click.option(
    "--rounds", type=click.IntRange(min=0), default=2, show_default=True, help="Of self-training."
)
@click.option("--gradaug", is_flag=True, help="Give each student reworded copies of some messages.")
@seed_option
@click.option("--set", "assignments", multiple=True, metavar="KEY=VALUE", help="Change a setting.")
@click.pass_context
def command(
    context: click.Context,
    /,
    bot: str | None,
    plugins: str | None,
    rounds: int,
    gradaug: bool,
    assignments: tuple[str, ...],
    **material: Any,
) -> None:
    """Train plugins for a bot. If it is stopped, the same command resumes it."""
    from agentkit.learning.material import Material
    from agentkit.learning.self_training import SelfTraining
    from agentkit.learning.settings import parse_settings
    from agentkit.learning.training import train, trainable_plugins

    started, loaded = time.monotonic(), Bot.load(bot)
    learners = trainable_plugins(plugins or loaded.ontology.plugins or "rules")
    settings = parse_settings(learners, assignments)
    if gradaug and not material["unlabelled"]:
        raise click.UsageError("--gradaug is a part of self-training; add --unlabelled.")
    datasets, pools = Material(**material).load(loaded)
    plan = SelfTraining(pools, rounds, gradaug) if pools else None
    remake = _remake(context, loaded.ontology.name, ",".join(plugin.name for plugin in learners))
    for folder in train(loaded, learners, datasets, settings, material["seed"], remake, plan):
        say(f"Wrote {folder} after {time.monotonic() - started:.0f} s.")


def _remake(context: click.Context, bot: str, plugins: str) -> str:
    """Only the last parts of paths and URLs are recorded, since a model folder may be published."""
    parts = ["agentkit", "train", "--bot", bot, "--plugins", plugins]
    for option in context.command.params[2:]:
        given = context.params[option.name or ""]
        if context.get_parameter_source(option.name or "") is click.core.ParameterSource.DEFAULT:
            continue
        for value in given if isinstance(given, tuple) else [given]:
            is_place = option.name in ("data", "unlabelled")
            shown = (
                "URL" if "://" in str(value) else Path(value).resolve().name if is_place else value
            )
            parts += [option.opts[0], *([] if value is True else [str(shown)])]
    return shlex.join(parts)
