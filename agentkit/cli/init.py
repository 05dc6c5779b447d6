"""agentkit init"""

import shlex
from pathlib import Path

import click

from agentkit.bot import EXAMPLES, Bot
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
    help="A table, a corpus or its ontology file, an SGD schema or Rasa data. May be repeated.",
)
@click.option(
    "--service",
    "services",
    metavar="NAME",
    multiple=True,
    help="Which of an SGD schema's services to take. May be repeated.",
)
@click.option(
    "--language",
    metavar="CODE",
    help="What users will write in, such as de.  [default: the source's, or else en]",
)
def command(
    folder: Path, sources: tuple[Path, ...], services: tuple[str, ...], language: str | None
) -> None:
    """Make a bot from tables, a corpus or examples of intents."""
    from agentkit.scaffold import create_bot

    bot = create_bot(folder, sources, language, services)
    for domain in (domain for domain in bot.ontology.domains.values() if domain.slots):
        table = bot.tables.get(domain.name)
        rows = f"{table.size:,} rows, kept in {folder / domain.table}" if table else "no table"
        say(f"{domain.name}: {rows}")
        say_table(
            [(f"  {slot.name}", _decision(bot, domain, slot)) for slot in domain.slots.values()]
        )
    if intents := bot.ontology.intents:
        answered = sum(bool(intent.reply) for intent in intents.values())
        say(f"intents: {len(intents):,}, {answered:,} with a reply")
        say(f"  {list_values(list(intents), limit=6)}")
    if (folder / EXAMPLES).is_dir():
        say(f"  Their examples are kept in {folder / EXAMPLES}.")
    say(f"\nTo change any of this, edit {folder / 'ontology.yaml'}. Next:")
    for step in _next_steps(bot):
        say(f"  agentkit {step.format(bot=f'--bot {shlex.quote(str(folder))}')}")


def _next_steps(bot: Bot) -> tuple[str, ...]:
    """The rules know neither a bot's own intents nor values that no list holds."""
    slots = [slot for domain in bot.ontology.domains.values() for slot in domain.slots.values()]
    has_spans = any(slot.type == "open" for slot in slots)
    if has_spans or (bot.ontology.intents and not bot.tables):
        plugins = "todbert" + ",slu" * has_spans if bot.ontology.intents else "slu,nbt"
        return f"train {{bot}} --plugins {plugins}", f"chat {{bot}} --plugins {plugins}"
    return "chat {bot}", "train {bot} --plugins nbt,mintl"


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
        "open": "takes any words",
    }
    return described.get(slot.type, f"searched by {slot.type}")
