"""Keep the labels of only a few dialogues, to learn or to measure with little data."""

import random
from collections import defaultdict
from collections.abc import Sequence

from agentkit.corpora.loading import Dataset
from agentkit.corpora.records import Dialogue
from agentkit.errors import CorpusError


def sampled(
    dataset: Dataset, shots: int | None, fraction: float | None, seed: int
) -> tuple[Dataset, Dataset]:
    """The sample, whose dev split is no larger than it, and the rest of the training split."""
    train, dev = dataset.train_and_dev()
    chance = random.Random(f"sample {seed}")
    if shots is not None:
        chosen, dev = (_shots(part, shots, chance, dataset.corpus.name) for part in (train, dev))
    else:
        chosen = chance.sample(train, max(round(len(train) * (fraction or 1)), 1))
    dev = chance.sample(dev, min(len(dev), len(chosen)))
    taken = set(map(id, chosen))
    rest = tuple(dialogue for dialogue in train if id(dialogue) not in taken)
    return dataset.with_splits(train=tuple(chosen), dev=tuple(dev)), dataset.with_splits(train=rest)


def _shots(
    dialogues: Sequence[Dialogue], shots: int, chance: random.Random, corpus: str
) -> list[Dialogue]:
    by_intent = defaultdict(list)
    for dialogue in dialogues:
        meant = dialogue.exchanges[0].understanding if len(dialogue.exchanges) == 1 else None
        if meant is None or meant.label is None:
            raise CorpusError(
                f"--shots counts messages for each intent, and {corpus} holds whole dialogues; "
                "use --fraction."
            )
        by_intent[meant.label].append(dialogue)
    return [d for own in by_intent.values() for d in chance.sample(own, min(shots, len(own)))]
