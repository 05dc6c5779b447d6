"""Train plugins on a bot's data, and write their model folders."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import attrs
from attrs import evolve

from agentkit.bot import Bot
from agentkit.corpora.loading import Dataset
from agentkit.corpora.records import Dialogue
from agentkit.corpora.replay import Replayer
from agentkit.environment import cache_folder, is_main_process
from agentkit.errors import CorpusError, PluginError
from agentkit.hooks import Plugin
from agentkit.learning.card import model_card
from agentkit.learning.job import TrainingJob
from agentkit.learning.model_folder import Model, Source, save_model, slot_types
from agentkit.learning.reuse import reusing
from agentkit.learning.self_training import SelfTraining, self_train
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
    plan: SelfTraining | None = None,
) -> Iterator[Path]:
    """Yields each model's folder as it is written."""
    examples, dev_examples, sources, devs = [], [], [], []
    splits = [dataset.train_and_dev() for dataset in datasets]
    for dataset, (dialogues, dev) in zip(datasets, splits, strict=True):
        replayer = Replayer(dataset)
        examples += replayer.examples(dialogues)
        dev_examples += replayer.examples(dev)
        sources.append(_source(dataset, dialogues))
        devs.append((dataset, dev))
    if not (examples or any(intent.examples for intent in bot.ontology.intents.values())):
        raise CorpusError(
            "The training data has no labelled turns; give --data a corpus that has some."
        )
    unlabelled = plan.turns() if plan else []
    sources += (
        [_source(pool, pool.split("train"), ", without labels") for pool in plan.pools]
        if plan
        else []
    )
    simulated = all(dataset.corpus.simulated for dataset in datasets)
    for plugin in plugins:
        own = settings[plugin.name]
        recipe = (
            plugin.name,
            own,
            seed,
            bot.ontology,
            splits,
            sources,
            plan and (plan.rounds, plan.gradaug),
        )
        digest = hashlib.sha256(repr(recipe).encode(errors="replace")).hexdigest()[:16]
        checkpoint = cache_folder() / f"{plugin.name}-{digest}.ckpt"
        usable, dev_turns = (_usable(turns, plugin) for turns in (examples, dev_examples))
        job = TrainingJob(
            plugin.name, bot, usable, dev_turns, own, seed, checkpoint, simulated, unlabelled
        )
        with reusing():
            run = partial(_trained, plugin)
            model = self_train(plugin, job, plan, devs, run) if plan else run(job)
        model = evolve(
            model, slots=slot_types(bot), trained_on=(*model.trained_on, *sources), command=command
        )
        if not is_main_process():
            continue
        folder = bot.training_folder(plugin.name)
        save_model(model, folder, model_card(plugin, model, bot))
        for path in cache_folder().glob(f"*{digest}*.ckpt"):
            path.unlink()
        yield folder


def _trained(plugin: Plugin, job: TrainingJob) -> Model:
    assert plugin.train is not None
    settings = attrs.asdict(job.settings) if attrs.has(type(job.settings)) else {}
    return evolve(plugin.train(job), settings=settings)


def _usable(turns: Sequence[Turn], plugin: Plugin) -> Sequence[Turn]:
    """Only an NLU plugin can learn from a message that has no state."""
    usable = [turn for turn in turns if turn.tracking or "nlu" in plugin.stages]
    if not (usable or "nlu" in plugin.stages):
        raise CorpusError(
            f"{plugin.name} learns from dialogues with states, and the data has none; "
            "add --simulated 1200, or train a plugin such as slu."
        )
    return usable


def _source(dataset: Dataset, dialogues: Sequence[Dialogue], note: str = "") -> Source:
    corpus = dataset.corpus
    prints = sorted({d.fingerprint for d in dialogues}) if not corpus.simulated else ()
    return Source(
        corpus.name + note, len(dialogues), corpus.credit and corpus.credit + note, " ".join(prints)
    )
