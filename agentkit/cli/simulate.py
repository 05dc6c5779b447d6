"""agentkit simulate"""

import json
from pathlib import Path

import click

from agentkit.bot import Bot
from agentkit.cli.options import bot_option, plugins_option, seed_option
from agentkit.cli.terminal import say, say_table


@click.command("simulate")
@bot_option
@plugins_option
@click.option("--dialogues", type=click.IntRange(min=1), default=200, show_default=True)
@seed_option
@click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write labelled training dialogues to this JSON Lines file, instead of testing plugins.",
)
@click.option("--failures", default=3, show_default=True, help="How many failed chats to print.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, with every failure.")
def command(
    bot: str | None,
    plugins: str | None,
    dialogues: int,
    seed: int,
    output: Path | None,
    failures: int,
    as_json: bool,
) -> None:
    """Let simulated users try a bot, in phrasings that training never sees."""
    from agentkit.corpora.json_lines import as_json_lines
    from agentkit.evaluation.evaluate import fallback_rates
    from agentkit.learning.model_folder import write_whole
    from agentkit.pipeline.loop import Pipeline
    from agentkit.pipeline.selection import select
    from agentkit.simulation.dialogues import converse

    loaded = Bot.load(bot)
    if output:
        labelled = converse(loaded, None, dialogues, seed)
        write_whole(
            output, as_json_lines(conversation.dialogue for conversation in labelled).encode()
        )
        say(f"Wrote {dialogues:,} dialogues to {output}.")
        return
    held = converse(loaded, Pipeline(select(loaded, plugins)), dialogues, seed, held_out=True)
    turns = [turn for conversation in held for turn in conversation.turns]
    failed = [conversation for conversation in held if conversation.failure]
    scores = {"success": 1 - len(failed) / dialogues, "turns": len(turns) / dialogues}
    rates = fallback_rates(turns)
    if as_json:
        transcripts = [
            {"why": c.failure, "turns": [[t.text, t.reply] for t in c.turns]} for c in failed
        ]
        click.echo(json.dumps({**scores, "fallback_rate": rates, "failures": transcripts}))
        return
    for conversation in failed[:failures]:
        for turn in conversation.turns:
            say(f"you> {turn.text}\nbot> {turn.reply}")
        say(f"Failed: {conversation.failure}.\n")
    scores |= {f"fallback_rate {stage}": rate for stage, rate in rates.items() if rate}
    say_table([(name, f"{score:.3f}") for name, score in scores.items()])
