"""Train plugins on a bot's data, and write their model folders."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import attrs
from attrs import evolve

from agentkit.bot import Bot
from agentkit.corpora.loading import Dataset
from agentkit.corpora.records import Dialogue
from agentkit.corpora.replay import Replayer
from agentkit.environment import cache_folder
from agentkit.errors import CorpusError, PluginError
from agentkit.hooks import Plugin
from agentkit.learning.card import model_card
from agentkit.learning.job import TrainingJob
from agentkit.learning.model_folder import Source, save_model, slot_types
from agentkit.pipeline.selection import parse_choice
from agentkit.records import Turn


def trainable_plugins(choice: str) -> list[Plugin]:
    plugins = {plugin.name: plugin for _, plugin in parse_choice(choice) if plugin.train}
    if not plugins:
        raise PluginError(
            f"Nothing in {choice!r} learns; name a plugin such as --plugins nbt,mintl."
        )
    return list(plugins.values())


def train(
    bot: Bot,
    plugins: Sequence[Plugin],
    datasets: Sequence[Dataset],
    settings: dict[str, object],
    seed: int = 0,
    command: str = "",
) -> Iterator[Path]:
    """Yields each model's folder as it is written."""
    examples, dev_examples, sources = [], [], []
    splits = [dataset.train_and_dev() for dataset in datasets]
    for dataset, (dialogues, dev) in zip(datasets, splits, strict=True):
        replayer = Replayer(dataset)
        examples += replayer.examples(dialogues)
        dev_examples += replayer.examples(dev)
        sources.append(_source(dataset, dialogues))
    if not examples:
        raise CorpusError("The training data has no turns; give --data a corpus that has some.")
    simulated = all(dataset.corpus.simulated for dataset in datasets)
    for plugin in plugins:
        assert plugin.train is not None
        own = settings[plugin.name]
        recipe = repr((plugin.name, own, seed, bot.ontology, splits)).encode(errors="replace")
        checkpoint = (
            cache_folder() / f"{plugin.name}-{hashlib.sha256(recipe).hexdigest()[:16]}.ckpt"
        )
        usable, dev_turns = (_usable(turns, plugin) for turns in (examples, dev_examples))
        job = TrainingJob(plugin.name, bot, usable, dev_turns, own, seed, checkpoint, simulated)
        model = plugin.train(job)
        model = evolve(
            model,
            settings=attrs.asdict(own) if attrs.has(type(own)) else {},  # type: ignore[arg-type]
            slots=slot_types(bot),
            trained_on=(*model.trained_on, *sources),
            command=command,
        )
        folder = bot.training_folder(plugin.name)
        save_model(model, folder, model_card(plugin, model, bot))
        checkpoint.unlink(missing_ok=True)
        yield folder


def _usable(turns: Sequence[Turn], plugin: Plugin) -> Sequence[Turn]:
    """Only an NLU plugin can learn from a message that has no state."""
    usable = [turn for turn in turns if turn.tracking or "nlu" in plugin.stages]
    if not usable:
        raise CorpusError(
            f"{plugin.name} learns from dialogues with states, and the data has none; "
            "add --simulated 1200, or train a plugin such as slu."
        )
    return usable


def _source(dataset: Dataset, dialogues: Sequence[Dialogue]) -> Source:
    corpus = dataset.corpus
    prints = sorted({d.fingerprint for d in dialogues}) if not corpus.simulated else ()
    return Source(corpus.name, len(dialogues), corpus.credit, " ".join(prints))
