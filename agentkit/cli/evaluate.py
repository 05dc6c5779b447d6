"""agentkit eval"""

import json
from pathlib import Path

import click

from agentkit.bot import Bot
from agentkit.cli.options import bot_option, plugins_option
from agentkit.cli.terminal import say_table
from agentkit.errors import AgentkitError
from agentkit.response import Response


@click.command("eval")
@bot_option
@plugins_option
@click.option(
    "--data",
    required=True,
    multiple=True,
    type=click.Path(path_type=Path),
    help="A corpus. Repeat it for one that comes in parts.",
)
@click.option(
    "--split", type=click.Choice(["train", "dev", "test"]), default="test", show_default=True
)
@click.option("--no-fallback", is_flag=True, help="Score the chosen plugins with no help or check.")
@click.option(
    "--hypotheses",
    type=click.IntRange(min=0),
    metavar="N",
    help="Of spoken input, use the best N; 0 takes the transcription.  [default: all]",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object of fractions.")
@click.option(
    "--predictions",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write what `chat --json` would print for each turn.",
)
@click.option(
    "--responses",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write the drafts and states as the standard MultiWOZ scorer reads them.",
)
@click.option(
    "--report",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write an HTML page of scores, confusions and the worst turns.",
)
def command(
    bot: str | None,
    plugins: str | None,
    data: tuple[Path, ...],
    split: str,
    no_fallback: bool,
    hypotheses: int | None,
    as_json: bool,
    predictions: Path | None,
    responses: Path | None,
    report: Path | None,
) -> None:
    """Score plugins on a corpus."""
    from agentkit.corpora.loading import load_datasets
    from agentkit.evaluation.evaluate import evaluate
    from agentkit.evaluation.goals import predictions_of
    from agentkit.learning.model_folder import write_whole

    dataset, *others = load_datasets(data, Bot.load(bot))
    if others:
        raise AgentkitError(
            f"{dataset.corpus.name} and {others[0].corpus.name} are two corpora; score each alone."
        )
    result = evaluate(dataset, plugins, split, not no_fallback, hypotheses)
    if responses:
        write_whole(responses, json.dumps(predictions_of(result.turns)).encode())
    if predictions:
        lines = (f"{json.dumps(Response.of(turn).to_json())}\n" for turn in result.turns)
        write_whole(predictions, "".join(lines).encode())
    if report:
        from agentkit.evaluation.report import html_report

        page = html_report(result, f"{plugins or 'The bot'} on {data[0].resolve().name}, {split}")
        write_whole(report, page.encode(errors="replace"))
    if as_json:
        click.echo(json.dumps({**result.scores, "fallback_rate": result.fallback_rate}))
        return
    rates = {f"fallback_rate {stage}": rate for stage, rate in result.fallback_rate.items() if rate}
    rows = [(name, f"{score:.4f}") for name, score in {**result.scores, **rates}.items()]
    say_table([("turns", str(len(result.turns))), *rows])
