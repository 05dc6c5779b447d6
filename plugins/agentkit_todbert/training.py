"""Train whichever of the heads the data has labels for."""

import math
import random
from collections.abc import Sequence
from statistics import fmean
from typing import Any

import torch
from torch import Tensor

from agentkit import Turn
from agentkit.errors import CorpusError
from agentkit.learning.adapters import store_frozen_in_bfloat16
from agentkit.learning.base_models import default_encoder, default_sentence_encoder
from agentkit.learning.hardware import fast_precision, has_fast_bfloat16
from agentkit.learning.inputs import with_other_values
from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit, pack_weights
from agentkit.learning.model_folder import Model
from agentkit.learning.reuse import reused
from agentkit.learning.tensors import moved
from agentkit.serialisation import converter
from agentkit_todbert import HEADS, Settings
from agentkit_todbert.adapting import adapt
from agentkit_todbert.features import Candidates
from agentkit_todbert.inventory import Inventory, bots_of
from agentkit_todbert.lessons import Lesson, collated, inventory_of, lesson_of
from agentkit_todbert.network import Network
from agentkit_todbert.selection import reply_vectors
from agentkit_todbert.topic_training import train_topics
from agentkit_todbert.topics import SentenceVectors

_DEV_TURNS = 320
_SWAPPED, _LABELLED_SHARE = 0.5, 0.25


def train(job: TrainingJob) -> Model:
    settings: Settings = job.settings
    torch.manual_seed(job.seed)
    heads, is_tuned = settings.heads.split(","), settings.own_intents == "tuned"
    inventory = inventory_of(job.train, heads, is_tuned)
    parts = (inventory.intents, inventory.slots, inventory.plans, inventory.replies)
    stages = {stage for stage, part in zip(HEADS.values(), parts, strict=True) if part}
    config: dict[str, Any] = {}
    weights, scores = dict[str, Tensor](), {}
    if stages:
        base_model = settings.base_model or default_encoder(job.bot)
        config["dialogue"] = {
            "base_model": base_model,
            "inventory": converter.unstructure(inventory),
        }
        network = Network(base_model, settings.rank, inventory)
        scores["dialogue_likelihood"] = _train_network(network, job)
        weights |= {name: p for name, p in network.named_parameters() if p.requires_grad}
        with fast_precision():
            weights["replies"] = reply_vectors(
                network.encoder, [r.draft for r in inventory.replies]
            )
    if "intent" in heads and not is_tuned and _has_own_intents(job):
        base_model = settings.base_model or default_sentence_encoder(job.bot)
        head, scores["intent_accuracy"] = train_topics(job, SentenceVectors(base_model))
        config["topics"] = {"base_model": base_model, "labels": head.labels}
        weights |= head.state_dict(prefix="topics.")
        stages.add("nlu")
    if not stages:
        raise CorpusError(
            f"todbert found no labels for {settings.heads}; give it data that has some."
        )
    bases = " and ".join(dict.fromkeys(part["base_model"] for part in config.values()))
    return Model(
        tuple(s for s in HEADS.values() if s in stages),
        bases,
        pack_weights(weights),
        config,
        scores,
    )


def _has_own_intents(job: TrainingJob) -> bool:
    has_faqs = any(intent.examples for intent in job.bot.ontology.intents.values())
    return has_faqs or any(turn.understanding.label and not turn.tracking for turn in job.train)


def _train_network(network: Network, job: TrainingJob) -> float:
    """Returns the likelihood of a dev turn's labels."""
    settings, inventory, encoder = job.settings, network.inventory, network.encoder
    if has_fast_bfloat16():
        store_frozen_in_bfloat16(network)
    if job.unlabelled and settings.adapt_steps:
        # Every student starts afresh, but from the same adapted encoder.
        adapters: dict[str, Tensor] = reused(
            ("adapted", job.recipe), lambda: adapt(encoder, job.unlabelled, job)
        )
        encoder.load_state_dict(adapters, strict=False)
    candidates = Candidates(bots_of([*job.train, *job.dev]), inventory, encoder)

    def lessons(turns: Sequence[Turn]) -> list[Lesson]:
        return [lesson_of(turn, encoder, inventory, candidates) for turn in turns]

    def collate(turns: Sequence[Turn], chance: random.Random) -> object:
        swaps = _SWAPPED * bool(inventory.slots)
        varied = [
            with_other_values(t, chance) if t.tracking and chance.random() < swaps else t
            for t in turns
        ]
        return collated(lessons(varied), inventory, candidates)

    turns = _balanced(_usable(job.train, inventory))
    dev = _usable(job.dev, inventory) or turns
    dev = sorted(random.Random(0).sample(dev, min(len(dev), _DEV_TURNS)), key=_size)
    dev_batches = [
        collated(lessons(dev[n : n + 32]), inventory, candidates) for n in range(0, len(dev), 32)
    ]

    def score() -> float:
        with fast_precision():
            pairs = (moved(pair, network) for pair in dev_batches)
            losses = [
                network.losses(network.scores(batch), wanted, batch) for batch, wanted in pairs
            ]
        return fmean(torch.cat(losses).sum(1).neg().exp().tolist())

    steps = min(settings.steps, settings.max_epochs * math.ceil(len(turns) / settings.batch_size))
    course = Course(
        turns, collate, _size, score, steps, settings.batch_size, settings.learning_rate, 3
    )
    return fit(network, course, job)


def _usable(turns: Sequence[Turn], inventory: Inventory) -> list[Turn]:
    return [t for t in turns if t.tracking or t.understanding.label in inventory.intents]


def _balanced(turns: list[Turn]) -> list[Turn]:
    """True labels are repeated, so that a teacher's guesses do not drown them."""
    true = [turn for turn in turns if turn.confidence is None]
    return turns + true * max(round(_LABELLED_SHARE * len(turns) / max(len(true), 1)) - 1, 0)


def _size(turn: Turn) -> int:
    return (len(turn.text) + min(len(turn.previous.reply), 160)) // 25
