"""Train the tagger on whichever of intents, spans and requests each turn has labels for."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

import torch
from attrs import evolve

from agentkit import Turn
from agentkit.errors import CorpusError
from agentkit.evaluation.understanding import understanding_scores
from agentkit.learning.base_models import default_encoder
from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit, trained_weights
from agentkit.learning.model_folder import Model
from agentkit.learning.tensors import IGNORED, as_tensors, eager, padded
from agentkit.serialisation import converter
from agentkit_slu import Settings
from agentkit_slu.batches import batch_of
from agentkit_slu.labels import Labels, spans_of, spelt_entities
from agentkit_slu.network import Network, Targets
from agentkit_slu.reading import MAX_WORDS, Reading, Word, read
from agentkit_slu.tagger import Tagger

_EPOCHS = {"own": 30, "pretrained": 10}
_MOST_STEPS = {"own": 6_000, "pretrained": 2_000}
_FEWEST_STEPS = 150
_DEV_TURNS = 1_000
_FORGOTTEN_WORDS, _FORGOTTEN_VALUES = 0.04, 0.12


class Lesson(NamedTuple):
    words: list[Word]
    tags: list[int]
    senses: list[int]
    context: tuple[str, ...]
    intent: int
    domain: int
    requests: list[int]


def train_tagger(job: TrainingJob) -> Model:
    settings = _decided(job)
    torch.manual_seed(job.seed)
    dev_turns = random.Random(0).sample(job.dev, min(len(job.dev), _DEV_TURNS))
    train, dev = _read(job.train), _read(dev_turns)
    labels = _labels(train, settings)
    if not (dev and (labels.intents or labels.slots)):
        raise CorpusError("slu found no intents or slots to learn; give it data that has some.")
    network = Network(labels, settings)
    tagger = Tagger(eager(network, network.chances), labels, network.embeddings.spell)
    lessons = [_lesson(turn, reading, labels) for turn, reading in train]
    variation = _Variation(lessons, settings)

    def scores() -> dict[str, float]:
        found = (
            evolve(t, understanding=u)
            for (t, _), u in zip(dev, tagger.understand(dev), strict=True)
        )
        return understanding_scores([*zip(found, (t.understanding for t, _ in dev), strict=True)])

    steps = _EPOCHS[settings.embeddings] * len(lessons) // settings.batch_size
    course = Course(
        lessons,
        lambda batch, chance: _collate([variation(x, chance) for x in batch], network),
        lambda lesson: len(lesson.words),
        lambda: fmean(scores().values()),
        settings.steps or min(max(steps, _FEWEST_STEPS), _MOST_STEPS[settings.embeddings]),
        settings.batch_size,
        settings.learning_rate,
        rounds=6,
        own_rates={"embeddings.encoder.": settings.encoder_rate},
    )
    fit(network, course, job)
    config = {"model": settings.model, "embeddings": settings.embeddings}
    config["labels"] = converter.unstructure(labels)
    return Model(("nlu",), settings.base_model, trained_weights(network), config, scores())


def _decided(job: TrainingJob) -> Settings:
    settings: Settings = job.settings
    is_own = settings.embeddings == "own" or (
        settings.embeddings == "auto" and job.simulated and not settings.base_model
    )
    return evolve(
        settings,
        model="crf" if settings.model == "auto" else settings.model,
        embeddings="own" if is_own else "pretrained",
        base_model="" if is_own else settings.base_model or default_encoder(job.bot),
    )


def _read(turns: Iterable[Turn]) -> list[tuple[Turn, Reading]]:
    pairs = ((turn, read(turn)) for turn in turns)
    return [(turn, reading) for turn, reading in pairs if len(reading.words) <= MAX_WORDS]


def _labels(train: Sequence[tuple[Turn, Reading]], settings: Settings) -> Labels:
    def distinct(names: Iterable[str | None]) -> tuple[str, ...]:
        return tuple(sorted({name for name in names if name}))

    turns, words = [turn for turn, _ in train], [w for _, r in train for w in r.words]
    counts = Counter(word.text for word in words if settings.embeddings == "own")
    return Labels(
        distinct(turn.understanding.label for turn in turns),
        distinct(turn.domain.name for turn in turns),
        distinct(entity.slot for turn in turns for entity in spelt_entities(turn)),
        distinct(slot for turn in turns for slot in turn.understanding.requested or ()),
        # Words seen once stand in for unknown ones, unless they are most of what there is.
        distinct(word for word, count in counts.items() if count > (len(words) > 20_000)),
        distinct(
            [*(s for word in words for s in word.signs), *(s for _, r in train for s in r.context)]
        ),
    )


def _lesson(turn: Turn, reading: Reading, labels: Labels) -> Lesson:
    meant, unlabelled = turn.understanding, [IGNORED] * len(reading.words)
    tags, senses = labels.tagged(turn, reading.tokens)
    return Lesson(
        reading.words,
        unlabelled if meant.entities is None else tags,
        [sense if tag else IGNORED for tag, sense in zip(tags, senses, strict=True)],
        reading.context,
        labels.intents.index(meant.label) if meant.label else IGNORED,
        labels.domains.index(turn.domain.name),
        [
            IGNORED if meant.requested is None else slot in meant.requested
            for slot in labels.requests
        ],
    )


class _Variation:
    """Swaps a span for another of its kind, and hides words, so that frames count beside words."""

    def __init__(self, lessons: Sequence[Lesson], settings: Settings) -> None:
        self._swaps = settings.value_swaps
        spans: dict[tuple[int, int, int], dict[tuple[Word, ...], None]] = defaultdict(dict)
        for lesson in lessons:
            for first, stop in spans_of(lesson.tags):
                spans[self._kind(lesson, first)][tuple(lesson.words[first:stop])] = None
        self._spans = {kind: list(found) for kind, found in spans.items()}

    def __call__(self, lesson: Lesson, chance: random.Random) -> Lesson:
        words, tags, senses = [*lesson.words], [*lesson.tags], [*lesson.senses]
        for first, stop in reversed([*spans_of(tags)]):
            if chance.random() < self._swaps:
                other = chance.choice(self._spans[self._kind(lesson, first)])
                words[first:stop], senses[first:stop] = other, [senses[first]] * len(other)
                tags[first:stop] = [tags[first] + (n > 0) for n in range(len(other))]
        for n, tag in enumerate(tags):
            if chance.random() < (_FORGOTTEN_VALUES if tag > 0 else _FORGOTTEN_WORDS):
                words[n] = words[n]._replace(text="")
        return lesson._replace(words=words, tags=tags, senses=senses)

    @staticmethod
    def _kind(lesson: Lesson, first: int) -> tuple[int, int, int]:
        return lesson.tags[first], lesson.senses[first], lesson.intent


def _collate(lessons: Sequence[Lesson], network: Network) -> tuple[object, Targets]:
    targets = Targets(
        torch.tensor([lesson.intent for lesson in lessons]),
        torch.tensor([lesson.domain for lesson in lessons]),
        torch.tensor([lesson.requests for lesson in lessons], dtype=torch.float),
        padded([lesson.tags for lesson in lessons]),
        padded([lesson.senses for lesson in lessons], IGNORED),
    )
    messages, contexts = [x.words for x in lessons], [x.context for x in lessons]
    return as_tensors(
        batch_of(messages, contexts, network.labels, network.embeddings.spell)
    ), targets
