"""agentkit plugins"""

from pathlib import Path

import click

from agentkit.bot import Bot
from agentkit.cli.options import bot_option
from agentkit.cli.terminal import say, say_table
from agentkit.errors import ModelError, PluginError
from agentkit.learning.model_folder import MANIFEST, load_model
from agentkit.pipeline.registry import Registry, package_of


@click.group("plugins", invoke_without_command=True)
@bot_option
@click.pass_context
def command(context: click.Context, bot: str | None) -> None:
    """List the installed plugins, or start one of your own."""
    if context.invoked_subcommand:
        return
    loaded, registry = Bot.load(bot), Registry()
    # Only by running that hook can we tell whose commands are missing.
    root = context.find_root().command
    registry.everything.register_commands(cli=click.Group(commands=getattr(root, "commands", {})))
    rows = [_row(name, registry, loaded) for name in registry.names]
    rows += [
        (point.name, "", "ignored", f"The package {package_of(point)} uses a name of agentkit's.")
        for point in registry.ignored
    ]
    say_table([("plugin", "stages", f"for {loaded.ontology.name}", ""), *rows])


@command.command()
@click.argument("name")
def new(name: str) -> None:
    """Write an installable plugin package, with a test, in this folder."""
    from agentkit.plugin_template import create_package

    folder, name = create_package(name, Path())
    say(f"Wrote {folder}. Next:")
    say(f"  python -m pip install --editable './{folder}[test]'")
    say(f"  python -m pytest {folder}")
    say(f"  agentkit chat --plugins {name}")


def _row(name: str, registry: Registry, bot: Bot) -> tuple[str, ...]:
    try:
        plugin = registry.plugin(name)
    except PluginError as error:
        return name, "", "broken", str(error)
    stages = " ".join(plugin.stages)
    if crash := registry.everything.crashes.get(name):
        return name, stages, "broken", crash
    if plugin.train is None:
        return name, stages, "ready", plugin.summary
    if not (bot.model_folder(name) / MANIFEST).exists():
        return name, stages, "untrained", plugin.summary
    try:
        return name, " ".join(load_model(bot, name).stages), "trained", plugin.summary
    except ModelError as error:
        return name, stages, "unusable", str(error)
