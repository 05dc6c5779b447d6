"""agentkit init"""

import shlex
from pathlib import Path

import click

from agentkit.bot import Bot
from agentkit.cli.terminal import say, say_table
from agentkit.language.quantities import format_number
from agentkit.ontology import Domain, Slot
from agentkit.replies.wording import list_values


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "sources",
    multiple=True,
    required=True,
    type=click.Path(path_type=Path),
    help="A table, a corpus or a corpus's ontology file. May be repeated.",
)
@click.option("--language", default="en", show_default=True, help="Which of a corpus's to read.")
def command(folder: Path, sources: tuple[Path, ...], language: str) -> None:
    """Make a bot from tables or a corpus."""
    from agentkit.scaffold import create_bot

    bot = create_bot(folder, sources, language)
    for domain in bot.ontology.domains.values():
        table = bot.tables.get(domain.name)
        rows = f"{table.size:,} rows, kept in {folder / domain.table}" if table else "no table"
        say(f"{domain.name}: {rows}")
        say_table(
            [(f"  {slot.name}", _decision(bot, domain, slot)) for slot in domain.slots.values()]
        )
    say(f"\nTo change any of this, edit {folder / 'ontology.yaml'}. Next:")
    say(f"  agentkit chat --bot {shlex.quote(str(folder))}")
    say(f"  agentkit train --bot {shlex.quote(str(folder))} --plugins nbt,mintl")


def _decision(bot: Bot, domain: Domain, slot: Slot) -> str:
    table = bot.tables.get(domain.name)
    if slot.type == "category":
        return f"searched by category: {list_values(bot.values(domain, slot), limit=6)}"
    if slot.type == "number" and table and (span := table.span(slot.name)):
        return f"searched by number range: {' to '.join(map(format_number, span))}"
    if slot.empty:
        return f"searched by yes or no; an empty cell means {slot.empty}"
    described = {
        "name": "names a row",
        "text": "only asked about",
        "yesno": "searched by yes or no",
    }
    return described.get(slot.type, f"searched by {slot.type}")
