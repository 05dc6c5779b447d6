"""agentkit plugins"""

import click

from agentkit.bot import Bot
from agentkit.cli.options import bot_option
from agentkit.cli.terminal import say_table
from agentkit.errors import ModelError, PluginError
from agentkit.learning.model_folder import MANIFEST, load_model
from agentkit.pipeline.registry import Registry


@click.command("plugins")
@bot_option
def command(bot: str | None) -> None:
    """List the installed plugins, and whether each is ready for a bot."""
    loaded, registry = Bot.load(bot), Registry()
    rows = [_row(name, registry, loaded) for name in registry.names]
    say_table([("plugin", "stages", f"for {loaded.ontology.name}", ""), *rows])


def _row(name: str, registry: Registry, bot: Bot) -> tuple[str, ...]:
    try:
        plugin = registry.plugin(name)
    except PluginError as error:
        return name, "", "broken", str(error)
    stages = " ".join(plugin.stages)
    if plugin.train is None:
        return name, stages, "ready", plugin.summary
    if not (bot.model_folder(name) / MANIFEST).exists():
        return name, stages, "untrained", plugin.summary
    try:
        return name, " ".join(load_model(bot, name).stages), "trained", plugin.summary
    except ModelError as error:
        return name, stages, "unusable", str(error)
