"""Run each peer and agentkit in turn, on the same turns and cores, and print the ratios.

python benchmarks/speed.py WOZ_TEST_FILE generation training rasa --rasa PYTHON --scratch FOLDER

The turns are those of people, from WOZ 2.0's test file. `generation` needs ctranslate2 installed,
and `rasa` the Python of an environment that has rasa 3.6.21. Hold it to one core with taskset.
"""

import json
from pathlib import Path

import click

from agentkit.cli.terminal import say, say_table


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument(
    "parts", nargs=-1, required=True, type=click.Choice(["generation", "training", "rasa"])
)
@click.option("--rasa", "python", type=click.Path(exists=True, path_type=Path))
@click.option("--scratch", default="scratch", type=click.Path(path_type=Path), show_default=True)
def main(corpus: Path, parts: tuple[str, ...], python: Path | None, scratch: Path) -> None:
    if "rasa" in parts and python is None:
        raise click.UsageError("Give --rasa the Python that has Rasa installed.")
    records = json.loads(corpus.read_bytes())
    scripts = [[turn["transcript"] for turn in record["dialogue"]] for record in records]
    scratch.mkdir(parents=True, exist_ok=True)
    for part in parts:
        if part == "generation":
            from peers.generation import compare

            say_table(compare(scripts, scratch.resolve()))
        elif part == "training":
            from peers.training import race

            say_table(race(scratch.resolve()))
        elif python:
            from peers.rasa_side_by_side import side_by_side

            say_table(side_by_side(scripts, python.absolute(), scratch.resolve()))
        say("")


if __name__ == "__main__":
    main()
