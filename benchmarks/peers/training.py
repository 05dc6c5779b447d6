"""MinTL's training against a plain transformers loop, raced to the same dev score.

The plain loop tunes every weight in float32, with the whole vocabulary, dropout, shuffled batches
and the paper's learning rate. Scoring is not timed, and picks among the same tokens for both.
"""

import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch
from agentkit_mintl import Settings, training
from agentkit_mintl.lessons import Lesson
from agentkit_mintl.network import Network
from agentkit_mintl.vocabulary import MARKERS, MARKERS_OF_REPLIES

from agentkit import Bot
from agentkit.corpora.replay import Replayer
from agentkit.learning.generation import symbols_of
from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit
from agentkit.learning.tensors import IGNORED, padded
from agentkit.simulation.dialogues import simulated_dataset
from peers.generation import as_transformers

STEPS, DEV_TURNS, STEPS_A_LOOK, PATIENCE = 100, 128, 20, 4


def race(scratch: Path) -> list[tuple[str, ...]]:
    bot, settings = Bot.load("restaurants"), Settings(steps=STEPS)
    dataset = simulated_dataset(bot, 300, 0)
    train, dev = (Replayer(dataset).examples(part) for part in dataset.train_and_dev())
    job = TrainingJob(
        "mintl", bot, train, dev[:DEV_TURNS], settings, 0, scratch / "race.ckpt", True
    )
    job.checkpoint.unlink(missing_ok=True)
    seen: dict[str, Any] = {"scoring": 0.0}

    def timed_fit(network: Network, course: Course[Lesson], job: TrainingJob) -> float:
        started = time.perf_counter()
        course.score()
        scoring = (time.perf_counter() - started) * course.rounds
        started = time.perf_counter()
        seen["score"] = fit(network, course, job)
        seen.update(ours=time.perf_counter() - started - scoring, course=course, network=network)
        return float(seen["score"])

    with patch.object(training, "fit", timed_fit):
        training.train(job)
    rows = [("", "steps", "seconds", "dev score", "ratio")]
    rows.append(("agentkit", str(STEPS), f"{seen['ours']:.0f}", f"{seen['score']:.3f}", ""))
    for steps, seconds in _plain_loop(bot, settings, seen["course"].examples, seen["network"]):
        score = seen["course"].score()
        rows.append(
            ("plain", str(steps), f"{seconds:.0f}", f"{score:.3f}", f"{seconds / seen['ours']:.1f}")
        )
        if score >= seen["score"] or seconds > PATIENCE * seen["ours"]:
            break
    return list(rows)


def _plain_loop(
    bot: Bot, settings: Settings, lessons: Sequence[Lesson], scored: Network
) -> Iterator[tuple[int, float]]:
    """Before each yield, `scored` takes on the plain models' weights."""
    fresh = Network(settings.base_model, symbols_of(bot, MARKERS + MARKERS_OF_REPLIES), None)
    models, _ = as_transformers(fresh, settings.base_model)
    both = torch.nn.ModuleDict(models).train()
    optimizer, chance = torch.optim.AdamW(both.parameters(), 6e-4), random.Random(0)
    start, steps, seconds = [fresh.vocabulary.marker("edit")], 0, 0.0
    while True:
        started = time.perf_counter()
        for _ in range(STEPS_A_LOOK):
            batch = chance.sample(lessons, settings.batch_size)
            contexts = padded([lesson.edit.context for lesson in batch])
            memory = models["edit"].encoder(contexts, attention_mask=contexts > 0)
            pairs = {
                "edit": [(start, lesson.edit.tokens) for lesson in batch],
                "reply": [(*lesson.reply,) for lesson in batch],
            }
            losses = [
                models[name](
                    encoder_outputs=memory,
                    attention_mask=contexts > 0,
                    decoder_input_ids=padded([(a + b)[:-1] for a, b in own]),
                    labels=padded([[IGNORED] * (len(a) - 1) + b for a, b in own], IGNORED),
                ).loss
                for name, own in pairs.items()
            ]
            (losses[0] + losses[1]).backward()
            torch.nn.utils.clip_grad_norm_(both.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
        steps, seconds = steps + STEPS_A_LOOK, seconds + time.perf_counter() - started
        both.eval()
        scored.encoder, scored.inputs = models["edit"].encoder, models["edit"].shared
        scored.outputs = torch.nn.Embedding.from_pretrained(models["edit"].lm_head.weight)  # type: ignore[no-untyped-call]
        scored.decoders = torch.nn.ModuleDict({name: own.decoder for name, own in models.items()})
        yield steps, seconds
        both.train()
