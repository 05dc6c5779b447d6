"""Options that several commands share."""

import click

bot_option = click.option(
    "--bot",
    metavar="BOT",
    help="A folder or a bundled name.  [default: this folder if it is a bot, else restaurants]",
)
plugins_option = click.option(
    "--plugins",
    metavar="LIST",
    help="Such as nbt,mintl or dst=nbt,nlg=mintl.  [default: the bot's own list, else rules]",
)
seed_option = click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True)
