"""Replay conversations that were written without sight of the code, on tables as `init` left them.

python benchmarks/unseen_talk.py SCRATCH PLUGINS...

A language model wrote and labelled them. Nothing was tuned on them, so do not read them to mend
the rules; write new ones. Plugins that learn are trained by default, once for each scratch folder.
"""

import shutil
from pathlib import Path
from statistics import fmean

import click
from commands import agentkit

from agentkit import Bot
from agentkit.cli.terminal import say_table
from agentkit.evaluation.scripts import read_scripts, replayed
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.selection import parse_choice, select

TALK = Path(__file__).with_name("talk")


def verdicts(bot: Bot, plugins: str, file: Path) -> list[list[bool]]:
    for _, plugin in parse_choice(plugins):
        if plugin.train and not bot.model_folder(plugin.name).exists():
            agentkit("train", "--bot", bot.argument, "--plugins", plugin.name)
    pipeline = Pipeline(select(bot, plugins))
    return [[not wrong for _, wrong in replayed(s, bot, pipeline)] for s in read_scripts(file)]


def shares(conversations: list[list[bool]]) -> str:
    turns = [is_right for own in conversations for is_right in own]
    whole = sum(map(all, conversations))
    return f"{fmean(turns):.0%} of {len(turns)}; {whole} of {len(conversations)}"


@click.command(help=__doc__)
@click.argument("scratch", type=click.Path(path_type=Path))
@click.argument("choices", nargs=-1)
@click.option("--bundled", is_flag=True, help="Talk to `restaurants`, in place of the new tables.")
def main(scratch: Path, choices: tuple[str, ...], bundled: bool) -> None:
    shutil.copytree(TALK, scratch, dirs_exist_ok=True)
    pairs = [(Bot.load(file.parent), file) for file in sorted(scratch.glob("*/talk.yaml"))]
    pairs = [(Bot.load("restaurants"), scratch / "restaurants.yaml")] if bundled else pairs
    rows = [
        (plugins, shares([own for bot, file in pairs for own in verdicts(bot, plugins, file)]))
        for plugins in choices
    ]
    say_table([("", "turns right; conversations right"), *rows])


if __name__ == "__main__":
    main()
