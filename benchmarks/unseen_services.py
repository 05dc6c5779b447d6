"""Joint goal on SGD's dev services, each from its schema alone.

python benchmarks/unseen_services.py FOLDER SGD

The starting weights are trained once for each fold, without that fold's families of services.
Bots are kept in FOLDER, and one that is already trained is not trained again.
"""

import json
from pathlib import Path
from statistics import fmean

import click
from commands import agentkit, scores

from agentkit.cli.terminal import say_table

FOLDS = {
    "first": ("Flights_3", "Banks_2", "Media_2", "Travel_1"),
    "second": ("Movies_2", "Restaurants_2", "RideSharing_1"),
}
CHOICES = ("slu,nbt", "slu")


def family(service: str) -> str:
    return service.partition("_")[0]


def starting_weights(bot: Path, corpus: Path, left_out: set[str]) -> Path:
    if not (bot / "models" / "slu").exists():
        schema = corpus / "train" / "schema.json"
        services = [service["service_name"] for service in json.loads(schema.read_bytes())]
        chosen = (f"--service={name}" for name in services if family(name) not in left_out)
        agentkit("init", bot, "--from", schema, *chosen)
        agentkit(
            "train", "--bot", bot, "--plugins=slu", "--data", schema.parent, "--set=start=base"
        )
    return bot / "models" / "slu"


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(path_type=Path))
@click.argument("corpus", metavar="SGD", type=click.Path(exists=True, path_type=Path))
def main(folder: Path, corpus: Path) -> None:
    found = {}
    for fold, services in FOLDS.items():
        start = starting_weights(folder / fold, corpus, set(map(family, services)))
        for service in services:
            bot = folder / service
            if not bot.exists():
                agentkit(
                    "init", bot, "--from", corpus / "dev" / "schema.json", "--service", service
                )
                agentkit("train", "--bot", bot, "--plugins=slu,nbt", f"--set=start={start}")
            common = ("--bot", bot, "--data", corpus / "dev", "--split=dev", "--no-fallback")
            found[service] = [scores(*common, "--plugins", c)["joint_goal"] for c in CHOICES]
    found["mean"] = [fmean(column) for column in zip(*found.values(), strict=True)]
    rows = ((name, *(f"{score:.3f}" for score in own)) for name, own in found.items())
    say_table([("service", *CHOICES), *rows])


if __name__ == "__main__":
    main()
