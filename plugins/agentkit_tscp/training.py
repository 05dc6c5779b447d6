"""Teach both decoders at once, and then tune the second."""

import math
import random
from collections.abc import Sequence
from statistics import fmean

import torch

from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit, pack_weights
from agentkit.learning.model_folder import Model
from agentkit.learning.tensors import moved
from agentkit_tscp import Settings
from agentkit_tscp.batches import Batch, batch_of
from agentkit_tscp.drafts import capitals_of
from agentkit_tscp.lessons import Lesson, language_of, vocabulary_of
from agentkit_tscp.network import Network
from agentkit_tscp.stages import TSCP
from agentkit_tscp.tuning import tune, with_best_length
from agentkit_tscp.vocabulary import PAD

_DEV_TURNS = 600


def train(job: TrainingJob) -> Model:
    settings: Settings = job.settings
    torch.manual_seed(job.seed)
    language = language_of(job.train, settings.lexicon)
    lessons = [Lesson.of(turn, language) for turn in job.train]
    dev_turns = random.Random(0).sample(job.dev, min(len(job.dev), _DEV_TURNS))
    dev = sorted((Lesson.of(turn, language) for turn in dev_turns), key=lambda lesson: lesson.size)
    vocabulary = vocabulary_of(lessons, job.bot)
    network = Network(vocabulary, settings)
    kinds = {act.kind for turn in job.train for act in (*turn.due, *(turn.acts or ()))}
    model = TSCP(settings, vocabulary, network, language, kinds, capitals_of(job.train), 0.0)
    examples = [lesson.example for lesson in dev]
    dev_batches = [batch_of(examples[n : n + 64], vocabulary) for n in range(0, len(dev), 64)]

    def collate(batch: Sequence[Lesson], chance: random.Random) -> Batch:
        return batch_of([own.varied(settings.value_dropout, chance) for own in batch], vocabulary)

    def score() -> float:
        return fmean(_accuracies(network, dev_batches).values())

    size, rate = settings.batch_size, settings.learning_rate
    steps = min(settings.steps, settings.max_epochs * math.ceil(len(lessons) / size))
    fit(network, Course(lessons, collate, lambda own: own.size, score, steps, size, rate, 8), job)
    answered, dev = ([own for own in split if own.example.reply] for split in (lessons, dev))
    if not answered:
        return _packed(model, ("dst",), _accuracies(network, dev_batches))
    dev = dev or answered[:_DEV_TURNS]
    if settings.tuning_steps:
        tune(model, answered, dev, job)
    model, bleu = with_best_length(model, dev)
    scores = {**_accuracies(network, dev_batches), "reply_bleu": bleu}
    return _packed(model, ("dst", "policy", "nlg"), scores)


def _packed(model: TSCP, stages: tuple[str, ...], scores: dict[str, float]) -> Model:
    return Model(stages, "", pack_weights(model.network.state_dict()), model.config, scores)


@torch.no_grad()
def _accuracies(network: Network, batches: Sequence[Batch]) -> dict[str, float]:
    """The share of whole spans, and of reply tokens, that follow rightly from the true ones."""
    spans, words = [], []
    for batch in (moved(batch, network) for batch in batches):
        span, reply, _ = network.predictions(batch)
        spans += ((span.argmax(2) == batch.span) | (batch.span == PAD)).all(1).tolist()
        words += (reply.argmax(2) == batch.reply)[batch.reply != PAD].tolist()
    return {"span_accuracy": fmean(spans), "reply_token_accuracy": fmean(words or [0])}
