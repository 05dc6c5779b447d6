"""Teach both decoders at once, from the same pass of the encoder."""

import math
import random
from collections.abc import Iterable, Sequence
from statistics import fmean

import torch

from agentkit.learning.adapters import store_frozen_in_bfloat16
from agentkit.learning.generation import symbols_of
from agentkit.learning.hardware import fast_precision, has_fast_bfloat16
from agentkit.learning.inputs import with_other_values
from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit, trained_weights
from agentkit.learning.model_folder import Model
from agentkit.learning.tensors import IGNORED, moved
from agentkit_mintl import Settings
from agentkit_mintl.choices import Language
from agentkit_mintl.drafting import samples
from agentkit_mintl.lessons import Collator, Lesson, edit_of, lesson_of
from agentkit_mintl.network import Batch, Network
from agentkit_mintl.vocabulary import MARKERS, MARKERS_OF_REPLIES

_LEARNING_RATES = {"adapters": 3e-3, "full": 6e-4}
_DEV_TURNS = 400
_EPOCHS_OF_A_LARGE_CORPUS = 4


def train(job: TrainingJob) -> Model:
    settings: Settings = job.settings
    torch.manual_seed(job.seed)
    rank = settings.rank if settings.tuning == "adapters" else None
    symbols = symbols_of(job.bot, MARKERS + MARKERS_OF_REPLIES)
    network = Network(settings.base_model, symbols, rank, settings.decoders == "shared")
    if has_fast_bfloat16():
        store_frozen_in_bfloat16(network)
    vocabulary, writes_all = network.vocabulary, _writes_all(job)
    language = Language(vocabulary, writes_all, settings.state == "whole")
    lessons = [lesson_of(turn, language) for turn in job.train]
    dev_turns = random.Random(0).sample(job.dev, min(len(job.dev), _DEV_TURNS))
    dev = sorted((lesson_of(turn, language) for turn in dev_turns), key=_size)
    collator = Collator([*lessons, *dev], vocabulary)
    sound = [lesson for lesson in lessons if lesson.sound] or lessons
    # Where most replies would be rejected, the rest are no fair sample of what people say.
    is_loose = 2 * len(sound) < len(lessons)

    def collate(batch: Sequence[Lesson], chance: random.Random) -> Batch:
        swaps = 0 if writes_all else settings.value_swaps
        edits = [
            edit_of(with_other_values(turn, chance), language) if chance.random() < swaps else edit
            for turn, edit, *_ in batch
        ]
        replies = [one.loose if is_loose and chance.random() < 0.5 else one.reply for one in batch]
        return collator(edits, replies, 0.5 if writes_all else 1.0, chance)

    dev_batches = [
        collator([one.edit for one in own], [one.reply for one in own], 1.0, random.Random(0))
        for own in (dev[n : n + 32] for n in range(0, len(dev), 32))
    ]
    scored: list[dict[str, float]] = []

    def score() -> float:
        scored.append(_accuracies(network, dev_batches))
        return fmean(scored[-1].values())

    rate = settings.learning_rate or _LEARNING_RATES[settings.tuning]
    steps = _steps(job, writes_all)
    best = fit(
        network, Course(lessons, collate, _size, score, steps, settings.batch_size, rate, 4), job
    )
    scores = next((own for own in scored if fmean(own.values()) == best), None)
    config = {
        "rank": rank,
        "symbols": vocabulary.symbols,
        "writes_all": writes_all,
        "words": _words(sound, language),
        "loose_words": _words(lessons, language) if is_loose else "",
        "acts": sorted({act.kind for lesson in sound for act in lesson.turn.acts or ()}),
        "samples": samples(lesson.reply.prefix + lesson.reply.tokens for lesson in sound),
    }
    weights, scores = trained_weights(network), scores or _accuracies(network, dev_batches)
    return Model(("dst", "policy", "nlg"), settings.base_model, weights, config, scores)


def _writes_all(job: TrainingJob) -> bool:
    """The rules read simulated amounts perfectly, so only people's labels can teach more."""
    if job.settings.slots != "auto":
        return bool(job.settings.slots == "all")
    return bool(job.bot.tracked_names) and not job.simulated


def _steps(job: TrainingJob, writes_all: bool) -> int:
    settings: Settings = job.settings
    epoch = math.ceil(len(job.train) / settings.batch_size)
    usual = 600 if job.simulated else max(1000, _EPOCHS_OF_A_LARGE_CORPUS * epoch * writes_all)
    return min(settings.steps or usual, settings.max_epochs * epoch)


def _size(lesson: Lesson) -> int:
    return len(lesson.edit.context)


def _words(lessons: Iterable[Lesson], language: Language) -> str:
    vocabulary = language.vocabulary
    words = {t for lesson in lessons for t in lesson.loose.tokens if t < vocabulary.base_size}
    return " ".join(map(str, sorted(words - {vocabulary.end, vocabulary.unknown})))


@torch.no_grad()
def _accuracies(network: Network, batches: Sequence[Batch]) -> dict[str, float]:
    """The share of whole edits, and of reply tokens, that follow rightly from the true ones."""
    edits, words = list[bool](), list[bool]()
    for batch in (moved(batch, network) for batch in batches):
        with fast_precision():
            found = network.predictions(batch)
        for target, logits in zip(batch.targets, found, strict=True):
            is_labelled = target.labels != IGNORED
            is_right = target.labels.masked_scatter(is_labelled, logits.argmax(1)) == target.labels
            if target.decoder == "edit":
                edits += is_right.all(1).tolist()
            else:
                words += is_right[is_labelled].tolist()
    return {"edit_accuracy": fmean(edits), "reply_token_accuracy": fmean(words or [False])}
