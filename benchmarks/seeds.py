"""Make a bot for a corpus, then train and score it under --no-fallback for several seeds.

python benchmarks/seeds.py CORPUS PLUGINS [--seeds N] [OPTIONS OF TRAIN ...]

The seeds share their frozen sentence vectors, so only the first one's time is that of a whole run.
"""

import tempfile
import time
from pathlib import Path
from statistics import fmean

import click

from agentkit.cli import main as agentkit
from agentkit.cli.terminal import say_table
from agentkit.corpora.loading import load_dataset
from agentkit.evaluation.evaluate import Evaluation, evaluate
from agentkit.learning.reuse import reusing
from agentkit.records import OUT_OF_SCOPE
from agentkit.scaffold import create_bot


def without_rejection(result: Evaluation) -> dict[str, float]:
    """Published few-shot figures never call a message out of scope."""
    verdicts = [
        next(label for label, _ in ranking if label not in OUT_OF_SCOPE) == meant.label
        for item in result.items
        if (meant := item.exchange.understanding) and meant.label not in OUT_OF_SCOPE
        if (ranking := item.turn.understanding.ranking)
    ]
    return {"without rejection": fmean(verdicts)} if "oos_recall" in result.scores else {}


@click.command(help=__doc__, context_settings={"ignore_unknown_options": True})
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.argument("plugins")
@click.argument("options", nargs=-1, type=click.UNPROCESSED)
@click.option("--seeds", default=3, show_default=True)
@click.option("--split", default="test", show_default=True)
@click.option("--language")
@click.option("--from", "source", type=click.Path(path_type=Path), help="What `init` reads.")
@click.option("--labels", type=click.Path(), help="What `train` reads; 'none' simulates.")
def main(
    corpus: Path,
    plugins: str,
    options: tuple[str, ...],
    seeds: int,
    split: str,
    language: str | None,
    source: Path | None,
    labels: str | None,
) -> None:
    runs, data = {}, () if labels == "none" else ("--data", labels or str(corpus))
    with tempfile.TemporaryDirectory() as folder, reusing():
        bot = create_bot(Path(folder, "bot"), [source or corpus], language)
        for seed in range(seeds):
            started, used = time.perf_counter(), time.process_time()
            chosen = (f"--bot={bot.folder}", f"--plugins={plugins}", f"--seed={seed}")
            agentkit(["train", *chosen, *data, *options], standalone_mode=False)
            times = {"seconds": time.perf_counter() - started, "CPU s": time.process_time() - used}
            result = evaluate(load_dataset(corpus, bot), plugins, split, fallback=False)
            runs[f"seed {seed}"] = {**result.scores, **without_rejection(result), **times}
    names = list(runs["seed 0"])
    runs["mean"] = {name: fmean(run[name] for run in runs.values()) for name in names}
    rows = ((name, *(f"{run[name]:.4f}" for run in runs.values())) for name in names)
    say_table([("", *runs), *rows])


if __name__ == "__main__":
    main()
