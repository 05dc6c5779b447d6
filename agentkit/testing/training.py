"""Train a plugin for a test."""

import os
import shutil
from pathlib import Path

from agentkit.bot import DEFAULT_BOT, Bot
from agentkit.learning.settings import parse_settings
from agentkit.learning.training import train, trainable_plugins
from agentkit.simulation.dialogues import simulated_dataset


def trained_bot(
    plugin: str,
    folder: Path,
    bot: str | os.PathLike[str] = DEFAULT_BOT,
    *,
    dialogues: int = 50,
    **settings: object,
) -> Path:
    """Copy a bot into `folder`, train the plugin there on simulated dialogues, and return the copy.

    Further keywords are the plugin's settings, as in `--set`.
    """
    source = Bot.load(bot).folder.resolve()
    copy = shutil.copytree(source, folder / source.name, ignore=shutil.ignore_patterns("models"))
    loaded, learners = Bot.load(copy), trainable_plugins(plugin)
    assignments = [
        f"{k}={str(v).lower() if isinstance(v, bool) else v}" for k, v in settings.items()
    ]
    chosen = parse_settings(learners, assignments)
    list(train(loaded, learners, [simulated_dataset(loaded, dialogues, seed=0)], chosen))
    return copy
