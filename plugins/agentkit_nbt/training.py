"""Train NBT turn by turn, each from its true previous state."""

import math
import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import torch

from agentkit import Tracking, Turn
from agentkit.errors import CorpusError
from agentkit.language.spelling import everyday_words
from agentkit.language.tokens import words
from agentkit.language.vocabulary import COMMON_WORDS, NEGATIONS
from agentkit.learning.base_models import default_encoder
from agentkit.learning.inputs import with_other_values
from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit, pack_weights
from agentkit.learning.model_folder import Model
from agentkit.learning.tensors import as_tensors, eager, marked
from agentkit.records import options
from agentkit_nbt import Settings
from agentkit_nbt.exporting import chances
from agentkit_nbt.features import Batch, Reading, batch_of
from agentkit_nbt.listening import train_listener
from agentkit_nbt.network import Labels, Network
from agentkit_nbt.tracker import Tracker, grouped
from agentkit_nbt.vector_files import read_vectors
from agentkit_nbt.vectors import DistilledVectors, ListedVectors, WordVectors

_ENOUGH_TURNS = 8_000
_MAX_SWAPPED_COPIES = 2
_DEV_TURNS = 1_000
_HIDDEN_SPELLINGS = 0.1
_DROPPED_WORDS = 0.05
_RAMBLING = 0.5
_FILLERS = sorted(COMMON_WORDS - NEGATIONS - {"any", "anything", "but", "whatever", "or", "what"})


class Lesson(NamedTuple):
    reading: Reading
    values: list[int]
    keep: list[int]
    requests: list[int]


def train(job: TrainingJob) -> Model:
    settings: Settings = job.settings
    torch.manual_seed(job.seed)
    turns, dev = ([turn for turn in part if turn.domain.slots] for part in (job.train, job.dev))
    if not (turns and dev):
        raise CorpusError("nbt found no turns about searching; give the bot a domain with slots.")
    base_model = "" if settings.vectors else settings.base_model or default_encoder(job.bot)
    vectors = _vectors(base_model, turns, settings)
    network = Network(vectors.size, settings)
    tracker = Tracker(eager(network, partial(chances, network)), vectors)
    chance = random.Random(job.seed)
    copies = min(max(_ENOUGH_TURNS // len(turns) - 1, 0), _MAX_SWAPPED_COPIES)
    swapped = [with_other_values(turn, chance) for turn in turns * copies]
    lessons = [_lesson(t, _noisy(tracker.read(t), chance)) for t in (*turns, *swapped)]
    dev = random.Random(0).sample(dev, min(len(dev), _DEV_TURNS))
    read_dev = [(turn, tracker.read(turn)) for turn in dev]

    def score() -> float:
        return sum(map(_is_right, tracker.track(read_dev), dev)) / len(dev)

    steps = settings.steps or (1000 if job.simulated else 1200)
    course = Course(
        lessons,
        lambda batch, _: _collate(batch, vectors),
        lambda lesson: len(lesson.reading.words) + 1000 * len(lesson.reading.candidates.pairs),
        score,
        min(steps, settings.max_epochs * math.ceil(len(turns) / settings.batch_size)),
        settings.batch_size,
        settings.learning_rate,
        rounds=6,
    )
    scores = {"turn_accuracy": fit(network, course, job)}
    weights, config = {**network.state_dict(), "centre": vectors.centre}, {}
    if (heard := train_listener(tracker, job)) is not None and tracker.listener:
        scores["spoken_joint_goal"] = heard
        weights |= tracker.listener.state_dict(prefix="listener.")
    if isinstance(vectors, ListedVectors):
        weights["vectors"], config["words"] = vectors.table, "\n".join(vectors.rows)
    return Model(("dst",), base_model, pack_weights(as_tensors(weights)), config, scores)


def _vectors(base_model: str, turns: Sequence[Turn], settings: Settings) -> WordVectors:
    said = {word for turn in turns for word in words(turn.text)}
    if base_model:
        vectors: WordVectors = DistilledVectors(base_model)
    else:
        needed = said.union(*(bot.lexicon.words for bot in {turn.bot for turn in turns}))
        vectors = read_vectors(Path(settings.vectors).expanduser(), needed)
    vectors.centre_on(said)
    return vectors


def _is_right(tracking: Tracking, turn: Turn) -> bool:
    """One of several alternatives counts, and a cleared slot is not judged: the core does those."""

    def agrees(place: tuple[str, str]) -> bool:
        wanted, found = turn.state.get(*place), tracking.state.get(*place)
        is_cleared = wanted is None and turn.previous.state.get(*place) is not None
        return is_cleared or found == wanted or found in options(wanted)

    requests_agree = set(tracking.state.requested) == set(turn.state.requested)
    return requests_agree and all(map(agrees, tracking.slots or ()))


def _lesson(turn: Turn, reading: Reading) -> Lesson:
    candidates, values, keep = reading.candidates, [], []
    for n, slot in enumerate(candidates.slots):
        wanted = turn.state.get(candidates.domain.name, slot)
        named = options(wanted) or (wanted,)
        found = [candidates.index[slot, v] for v in named if (slot, v) in candidates.index]  # type: ignore[index]
        is_kept = wanted == turn.previous.state.get(candidates.domain.name, slot)
        values += [] if is_kept and len(found) > 1 else found
        keep += [n] * (is_kept or not found)
    requests = [candidates.slots.index(slot) for slot in turn.state.requested]
    return Lesson(reading, values, keep, requests)


def _collate(
    lessons: Sequence[Lesson], vectors: WordVectors
) -> list[tuple[Batch[torch.Tensor], Labels]]:
    groups = []
    for candidates, members in grouped([lesson.reading for lesson in lessons]).items():
        own = [lessons[n] for n in members]
        readings = [lesson.reading for lesson in own]
        batch = as_tensors(batch_of(readings, vectors))
        kept = torch.rand(batch.mask.shape) > _DROPPED_WORDS
        labels = Labels(
            marked([lesson.values for lesson in own], len(candidates.pairs)),
            marked([lesson.keep for lesson in own], len(candidates.slots)),
            marked([lesson.requests for lesson in own], len(candidates.slots)),
        )
        groups.append((batch._replace(words=batch.words * kept[..., None]), labels))
    return groups


def _noisy(reading: Reading, chance: random.Random) -> Reading:
    """Stray words stop the network from leaning on the exact frames that it was shown."""
    if chance.random() < _HIDDEN_SPELLINGS:
        # With the lexicon's finds hidden, it learns from meaning as well as from spelling.
        return reading._replace(value_hits=[], slot_hits=[])
    while chance.random() < _RAMBLING:
        at = chance.choice((1, len(reading.words), chance.randint(1, len(reading.words))))
        pool = _FILLERS if chance.random() < 0.7 else everyday_words()[:500]
        stray = chance.sample(pool, chance.randint(1, 3))
        value_hits, slot_hits = (
            [(n, place + len(stray) * (place >= at)) for n, place in hits]
            for hits in (reading.value_hits, reading.slot_hits)
        )
        longer = [*reading.words[:at], *stray, *reading.words[at:]]
        reading = reading._replace(words=longer, value_hits=value_hits, slot_hits=slot_hits)
    return reading
