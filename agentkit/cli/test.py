"""agentkit test"""

import sys
from pathlib import Path

import click

from agentkit.bot import Bot
from agentkit.cli.options import bot_option, plugins_option
from agentkit.cli.terminal import say
from agentkit.errors import AgentkitError
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.selection import select


@click.command("test")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@bot_option
@plugins_option
def command(files: tuple[Path, ...], bot: str | None, plugins: str | None) -> None:
    """Replay conversation files: by default, the bot's conversations/*.yaml."""
    from agentkit.evaluation.scripts import first_failure, read_scripts

    loaded = Bot.load(bot)
    folder = loaded.folder / "conversations"
    scripts = [(f, s) for f in files or sorted(folder.glob("*.y*ml")) for s in read_scripts(f)]
    if not scripts:
        raise AgentkitError(
            f"There are no conversations in {folder}; docs/your-own-bot.md has one."
        )
    pipeline, failed = Pipeline(select(loaded, plugins)), 0
    for file, script in scripts:
        if lines := first_failure(script, loaded, pipeline):
            failed += 1
            say("\n  ".join([f"FAILED {file}: {script.name}", *lines]) + "\n")
    say(f"{len(scripts) - failed} passed, {failed} failed")
    sys.exit(1 if failed else 0)
