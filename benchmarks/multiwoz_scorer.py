"""Check the MultiWOZ scorer on published predictions, and the delexicaliser on labelled spans.

python benchmarks/multiwoz_scorer.py BOT DATA

BOT is made from DATA/multiwoz21-dst and DATA/multiwoz. DATA also has multiwoz-predictions.
"""

import json
import zipfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from agentkit import DONTCARE, Bot
from agentkit.cli.terminal import say_table
from agentkit.corpora.loading import Dataset, load_datasets
from agentkit.corpora.replay import Replayer
from agentkit.evaluation.goals import Prediction, goal_scores, predictions_of
from agentkit.replies.placeholders import placeholders_in

PUBLISHED = {"mintl": "73.7 / 65.4", "damd": "57.9 / 47.6", "ubar": "83.4 / 70.3"}
SLOTS = {"leave": "leaveat", "arrive": "arriveby"}
SPANS = {
    "Addr": "address",
    "Post": "postcode",
    "Ref": "@reference",
    "Choice": "@count",
    "Id": "trainid",
    "Ticket": "price",
    "Fee": "entrance fee",
    "Price": "pricerange",
    "Leave": "leaveat",
    "Arrive": "arriveby",
    "Depart": "departure",
    "Dest": "destination",
}


def spelt(value: str) -> str:
    return value.replace(" :", ":").replace("don't care", DONTCARE)


def with_domains(turns: list[Any]) -> Iterator[Prediction]:
    """These systems name no domain, so it is the one whose state last grew."""
    active, before, waiting = "", dict[str, Any](), list[str]()
    for turn in turns:
        state = {
            domain: {SLOTS.get(slot, slot): spelt(value) for slot, value in own.items()}
            for domain, own in turn["state"].items()
        }
        grown = [d for d, own in state.items() if own.items() - before.get(d, {}).items()]
        if grown and active not in grown:
            active = max(grown, key=lambda domain: len(state[domain]))
        elif not grown and len(waiting) > 1:
            active = next((d for d in waiting if d != active and d in state), active)
        before, waiting = state, grown
        yield Prediction(response=turn["response"], state=state, active_domains=[active])


def span_rows(dataset: Dataset, archive: Path) -> Iterator[tuple[str, ...]]:
    """A placeholder is right if the reply's spans have one of its slot that is still unmatched."""
    labelled = json.loads(zipfile.Path(archive, "val.json").read_bytes())
    ours, theirs, both = Counter[str](), Counter[str](), Counter[str]()
    for turn in Replayer(dataset).examples(dataset.split("dev")):
        log = labelled.get(turn.conversation.upper(), {}).get("log", [])
        for reply in log[2 * turn.previous.turns + 1 :][:1]:
            spans = {(span[1], span[3]) for span in reply["span_info"]}
            wanted = Counter(SPANS.get(slot, slot.lower()) for slot, _ in spans)
            names = (
                name.removeprefix("book ") for name in placeholders_in(turn.draft, turn.domain)
            )
            found = Counter(name.replace("duration", "time") for name in names)
            for total, part in ((ours, found), (theirs, wanted), (both, found & wanted)):
                total.update({**part, "all": part.total()})
    for slot, count in theirs.most_common():
        yield (
            slot,
            str(count),
            f"{both[slot] / max(ours[slot], 1):.2f}",
            f"{both[slot] / count:.2f}",
        )


@click.command(help=__doc__)
@click.argument("bot")
@click.argument("data", type=click.Path(exists=True, path_type=Path))
def main(bot: str, data: Path) -> None:
    [dataset] = load_datasets([data / "multiwoz21-dst", data / "multiwoz"], Bot.load(bot))
    dialogues, rows = dataset.split("test"), []
    references = predictions_of(Replayer(dataset).examples(dialogues))
    systems = {"the corpus": references}
    for name in PUBLISHED:
        content = json.loads((data / "multiwoz-predictions" / f"{name}.json").read_bytes())
        systems[name] = {key: list(with_domains(turns)) for key, turns in content.items()}
    for name, predictions in systems.items():
        scores = goal_scores(predictions, references, dialogues, dataset.bot)
        rows.append((name, *(f"{100 * s:.1f}" for s in scores.values()), PUBLISHED.get(name, "")))
    say_table([("", "inform", "success", "BLEU", "combined", "published"), *rows])
    spans = span_rows(dataset, data / "multiwoz" / "val.json.zip")
    say_table([("slot", "spans", "precision", "recall"), *spans])


if __name__ == "__main__":
    main()
