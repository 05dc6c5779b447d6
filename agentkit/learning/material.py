"""Gather what `train` was told to learn from."""

from collections.abc import Sequence
from pathlib import Path

from attrs import frozen

from agentkit.bot import EXAMPLES, Bot
from agentkit.corpora.files import files_at, split_of
from agentkit.corpora.loading import Dataset, load_dataset, load_datasets
from agentkit.corpora.sampling import sampled
from agentkit.corpora.unlabelled import load_unlabelled, without_labels
from agentkit.errors import AgentkitError, CorpusError
from agentkit.simulation.dialogues import simulated_dataset

REST = "rest"


@frozen
class Material:
    data: Sequence[Path] = ()
    simulated: int | None = None
    unlabelled: Sequence[str] = ()
    shots: int | None = None
    fraction: float | None = None
    seed: int = 0

    def load(self, bot: Bot) -> tuple[list[Dataset], list[Dataset]]:
        """The labelled data, and the unlabelled."""
        is_sampled = self.shots is not None or self.fraction is not None
        if self.shots is not None and self.fraction is not None:
            raise AgentkitError("--shots and --fraction both choose the labels; give one of them.")
        if REST in self.unlabelled and not is_sampled:
            raise AgentkitError("Without --shots or --fraction there is no rest; add one of them.")
        datasets = load_datasets(self.data, bot) or _own_examples(bot)
        pools = [load_unlabelled(source, bot) for source in self.unlabelled if source != REST]
        if is_sampled and not datasets:
            raise AgentkitError("There is no corpus to take a sample of; add --data.")
        if is_sampled:
            pairs = [sampled(own, self.shots, self.fraction, self.seed) for own in datasets]
            datasets = [sample for sample, _ in pairs]
            pools += [without_labels(rest) for _, rest in pairs if REST in self.unlabelled]
        if empty := [
            pool for pool in pools if not any(d.exchanges for d in pool.corpus.splits["train"])
        ]:
            raise CorpusError(
                f"There are no unlabelled messages in {empty[0].corpus.name}; "
                "give --unlabelled another source."
            )
        if self.simulated or (self.simulated is None and not self.data and _has_task(bot)):
            datasets.append(simulated_dataset(bot, self.simulated, self.seed, bool(pools)))
        return datasets, pools


def _own_examples(bot: Bot) -> list[Dataset]:
    """The JSON Lines files are one corpus, and each other file is its own."""
    folder = bot.folder / EXAMPLES
    files = files_at(folder) if folder.is_dir() else []
    others = [f for f in files if f.suffix != ".jsonl" and split_of(f.stem) != "test"]
    has_ours = any(file.suffix == ".jsonl" for file in files)
    return [load_dataset(path, bot) for path in (*[folder] * has_ours, *others)]


def _has_task(bot: Bot) -> bool:
    """A bot of intents alone gives simulated users nothing to say."""
    return any(domain.has_task for domain in bot.ontology.domains.values())
