"""Teach both decoders at once, from the same pass of the encoder."""

import math
import random
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import torch
from accelerate.utils import send_to_device

from agentkit import Act, Turn
from agentkit.grounding import objection
from agentkit.learning.adapters import store_frozen_in_bfloat16
from agentkit.learning.generation import act_symbols, beyond, situation, symbols_of
from agentkit.learning.hardware import has_fast_bfloat16
from agentkit.learning.inputs import with_other_values
from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit, trained_weights
from agentkit.learning.model_folder import Model
from agentkit.learning.tensors import IGNORED
from agentkit_mintl import Settings
from agentkit_mintl.decoding import MAX_TOKENS
from agentkit_mintl.edits import edit_tokens, spellings
from agentkit_mintl.network import Batch, Network, Target, pad
from agentkit_mintl.sequences import MAX_CONTEXT_TOKENS, context, draft_tokens
from agentkit_mintl.vocabulary import MARKERS, MARKERS_OF_REPLIES, Vocabulary

_LEARNING_RATES = {"adapters": 3e-3, "full": 6e-4}
_DEV_TURNS = 400


class Lesson(NamedTuple):
    turn: Turn
    prefix: list[int]
    reply: list[int]
    is_grounded: bool
    size: int


def train(job: TrainingJob) -> Model:
    settings: Settings = job.settings
    torch.manual_seed(job.seed)
    rank = settings.rank if settings.tuning == "adapters" else None
    network = Network(settings.base_model, symbols_of(job.bot, MARKERS + MARKERS_OF_REPLIES), rank)
    if has_fast_bfloat16():
        store_frozen_in_bfloat16(network)
    vocabulary = network.vocabulary
    lessons = [_lesson(turn, vocabulary) for turn in job.train]
    dev_turns = random.Random(0).sample(job.dev, min(len(job.dev), _DEV_TURNS))
    dev = sorted((_lesson(turn, vocabulary) for turn in dev_turns), key=lambda lesson: lesson.size)
    collator = _Collator([*lessons, *dev], vocabulary)
    dev_batches = [collator(dev[n : n + 32]) for n in range(0, len(dev), 32)]

    def collate(batch: Sequence[Lesson], chance: random.Random) -> Batch:
        return collator([_varied(lesson, settings, chance) for lesson in batch])

    def score() -> float:
        return sum(_accuracies(network, dev_batches).values()) / 2

    steps = min(
        settings.steps or (600 if job.simulated else 1000),
        settings.max_epochs * math.ceil(len(lessons) / settings.batch_size),
    )
    rate = settings.learning_rate or _LEARNING_RATES[settings.tuning]
    course = Course(
        lessons, collate, lambda lesson: lesson.size, score, steps, settings.batch_size, rate, 6
    )
    fit(network, course, job)
    scores = _accuracies(network, dev_batches)
    grounded = [lesson for lesson in lessons if lesson.is_grounded] or lessons
    words = {token for lesson in grounded for token in lesson.reply if token < vocabulary.base_size}
    config = {
        "rank": rank,
        "symbols": vocabulary.symbols,
        "words": " ".join(map(str, sorted(words - {vocabulary.end, vocabulary.unknown}))),
        "acts": sorted({act.kind for lesson in grounded for act in lesson.turn.acts or ()}),
    }
    weights = trained_weights(network)
    return Model(("dst", "policy", "nlg"), settings.base_model, weights, config, scores)


@torch.no_grad()
def _accuracies(network: Network, batches: Sequence[Batch]) -> dict[str, float]:
    """The share of whole edits, and of reply tokens, that follow rightly from the true ones."""
    device, edits, words = network.inputs.learned.device, [], []
    for batch in batches:
        with torch.autocast(device.type, torch.bfloat16, enabled=has_fast_bfloat16()):
            found = network.predictions(send_to_device(batch, device))
        (logits, labels), (reply_logits, reply_labels) = found["edit"], found["reply"]
        guesses = labels.masked_scatter(labels != IGNORED, logits.argmax(1))
        edits += (guesses == labels).all(1).tolist()
        words += (reply_logits.argmax(1) == reply_labels[reply_labels != IGNORED]).tolist()
    return {"edit_accuracy": fmean(edits), "reply_token_accuracy": fmean(words)}


def _varied(lesson: Lesson, settings: Settings, chance: random.Random) -> Lesson:
    if chance.random() >= settings.value_swaps:
        return lesson
    return lesson._replace(turn=with_other_values(lesson.turn, chance))


def _lesson(turn: Turn, vocabulary: Vocabulary) -> Lesson:
    """A reply that would be rejected still teaches language, but under a mark never used live."""
    said = {act.kind: act.slots for act in turn.acts or ()}
    # Listing slots in the order of the reply teaches the decoder to work through the list.
    due = [
        Act(
            act.kind,
            tuple(
                sorted(
                    {*act.slots} & {*said[act.kind]}, key=lambda s: (turn.draft.find(f"[{s}]"), s)
                )
            ),
        )
        for act in turn.due
        if act.kind in said
    ]
    is_grounded = objection(turn.draft, turn) is None
    prefix = vocabulary.known(situation(turn, due))
    prefix[1:1] = [] if is_grounded else [vocabulary.marker("loose")]
    plan = vocabulary.known(act_symbols(beyond(turn.acts or (), due)))
    text = draft_tokens(turn.draft, turn.domain, vocabulary)
    reply = [*plan, vocabulary.marker("say"), *text, vocabulary.end][:MAX_TOKENS]
    size = len(context(turn, vocabulary)) + 2 * len(prefix + reply)
    return Lesson(turn, prefix, reply, is_grounded, size)


class _Collator:
    """Each decoder chooses among only the tokens that it can ever have to write."""

    def __init__(self, lessons: Sequence[Lesson], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        symbols = {vocabulary.end, *map(vocabulary.__getitem__, vocabulary.symbols)}
        places = {(lesson.turn.bot, lesson.turn.domain.name) for lesson in lessons}
        slots = (spelt for place in places for spelt in spellings(*place, vocabulary).values())
        edits = {token for spelt in slots for tokens in spelt for token in tokens}
        edits.update(token for lesson in lessons for token in edit_tokens(lesson.turn, vocabulary))
        replies = {token for lesson in lessons for token in lesson.reply}
        self._positions = {
            name: {token: n for n, token in enumerate(sorted(tokens | symbols))}
            for name, tokens in (("edit", edits), ("reply", replies))
        }

    def __call__(self, lessons: Sequence[Lesson]) -> Batch:
        vocabulary = self._vocabulary
        contexts = [context(lesson.turn, vocabulary)[-MAX_CONTEXT_TOKENS:] for lesson in lessons]
        start = [vocabulary.marker("edit")]
        pairs = {
            "edit": [(start, edit_tokens(lesson.turn, vocabulary)) for lesson in lessons],
            "reply": [(lesson.prefix, lesson.reply) for lesson in lessons],
        }
        return pad(contexts), {name: self._target(name, pairs[name]) for name in pairs}

    def _target(self, decoder: str, pairs: Sequence[tuple[list[int], list[int]]]) -> Target:
        positions = self._positions[decoder]
        inputs = [(prefix + answer)[:-1] for prefix, answer in pairs]
        labels = [
            [IGNORED] * (len(prefix) - 1) + [positions[t] for t in answer]
            for prefix, answer in pairs
        ]
        return Target(
            pad(inputs).tokens, pad(labels, filler=IGNORED).tokens, torch.tensor([*positions])
        )
