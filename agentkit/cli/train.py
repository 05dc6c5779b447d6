"""agentkit train"""

import shlex
import time
from pathlib import Path

import click

from agentkit.bot import EXAMPLES, Bot
from agentkit.cli.options import bot_option, plugins_option, seed_option
from agentkit.cli.terminal import say


@click.command("train")
@bot_option
@plugins_option
@click.option(
    "--data",
    "paths",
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
@seed_option
@click.option("--set", "assignments", multiple=True, metavar="KEY=VALUE", help="Change a setting.")
def command(
    bot: str | None,
    plugins: str | None,
    paths: tuple[Path, ...],
    simulated: int | None,
    seed: int,
    assignments: tuple[str, ...],
) -> None:
    """Train plugins for a bot. If it is stopped, the same command resumes it."""
    from agentkit.corpora.loading import load_dataset
    from agentkit.learning.settings import parse_settings
    from agentkit.learning.training import train, trainable_plugins

    started, loaded = time.monotonic(), Bot.load(bot)
    learners = trainable_plugins(plugins or loaded.ontology.plugins or "rules")
    settings = parse_settings(learners, assignments)
    examples = [folder for folder in [loaded.folder / EXAMPLES] if folder.is_dir()]
    datasets = [load_dataset(path, loaded) for path in paths or examples]
    if simulated or (simulated is None and not paths and _has_task(loaded)):
        from agentkit.simulation.dialogues import simulated_dataset

        datasets.append(simulated_dataset(loaded, simulated, seed))
    # Only the paths' last parts are recorded, since a model folder may be published.
    remake = [
        *("agentkit", "train", "--bot", loaded.ontology.name),
        *("--plugins", ",".join(plugin.name for plugin in learners)),
        *(part for path in paths for part in ("--data", path.resolve().name)),
        *(("--simulated", str(simulated)) if simulated else ()),
        *("--seed", str(seed)),
        *(part for assignment in assignments for part in ("--set", assignment)),
    ]
    for folder in train(loaded, learners, datasets, settings, seed, shlex.join(remake)):
        say(f"Wrote {folder} after {time.monotonic() - started:.0f} s.")


def _has_task(bot: Bot) -> bool:
    """A bot of intents and open slots alone gives simulated users nothing to say."""
    slots = [slot for domain in bot.ontology.domains.values() for slot in domain.all_slots.values()]
    return (
        any(slot.type != "open" or slot.description for slot in slots) or not bot.ontology.intents
    )
