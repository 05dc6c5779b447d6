"""Train the schema reader across services, or go on from weights that were."""

import random
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import safetensors.torch
import torch
from attrs import evolve

from agentkit import DONTCARE, Turn
from agentkit.environment import now
from agentkit.language.quantities import find_quantities
from agentkit.language.spelling import everyday_words
from agentkit.learning.adapters import store_frozen_in_bfloat16
from agentkit.learning.hardware import fast_precision, has_fast_bfloat16
from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit, trained_weights
from agentkit.learning.model_folder import Model, read_model
from agentkit.learning.tensors import IGNORED, load_weights, moved
from agentkit_slu import Settings
from agentkit_slu.schema.network import INTENTS, Network, Scores
from agentkit_slu.schema.questions import (
    ANSWERS,
    Batch,
    Layout,
    Question,
    Writer,
    heading,
    questions_of,
)

SHIPPED = Path(__file__).parent / "start"

_BASE_MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
_MOST_STEPS, _EPOCHS, _DEV_QUESTIONS = 1_200, 4, 600
_RENAMED, _LOWERED = 0.25, 0.2
_RATES = {"base": 1.5e-3, "trained": 5e-4}


class Lesson(NamedTuple):
    question: Question
    answer: str | tuple[int, int] | None
    """One of ANSWERS, an option after `=`, or a span; None where the labels do not tell."""


def train_reader(job: TrainingJob) -> Model:
    settings: Settings = job.settings
    folder = SHIPPED if settings.start == "shipped" else Path(settings.start)
    start = None if settings.start == "base" else read_model(folder, "check --set start")
    if start and job.simulated and not settings.steps:
        # The simulator knows no open values, so it has nothing to teach these weights.
        return evolve(start, scores={})
    torch.manual_seed(job.seed)
    base_model = start.base_model if start else settings.base_model or _BASE_MODEL
    network = Network(base_model)
    if start:
        load_weights(network, safetensors.torch.load(start.weights))
    if has_fast_bfloat16():
        store_frozen_in_bfloat16(network)
    writer, chance = Writer(network.tokenizer), random.Random(job.seed)
    lessons = [lesson for turn in job.train for lesson in _lessons(_varied(turn, chance))]
    size = settings.batch_size
    steps = settings.steps or min(
        _MOST_STEPS, round(_EPOCHS * sum(map(_weight, lessons)) / size) + 1
    )
    dev = _drawn([x for turn in job.dev for x in _lessons(turn)], _DEV_QUESTIONS, chance)
    dev.sort(key=lambda lesson: lesson.question.size)
    dev_batches = [_collate(dev[n : n + size], writer) for n in range(0, len(dev), size)]

    def score() -> float:
        with fast_precision():
            pairs = [
                (network.scores(moved(batch, network)), wanted) for batch, wanted in dev_batches
            ]
        return fmean(x for s, w in pairs for x in (s.choices.argmax(1).cpu() == w.choices).tolist())

    course = Course(
        [_reworded(lesson, chance) for lesson in _drawn(lessons, steps * size, chance)],
        lambda batch, _: _collate(batch, writer),
        lambda lesson: lesson.question.size,
        score,
        steps,
        size,
        _RATES["trained" if start else "base"],
        rounds=3,
    )
    scores = {"answer_accuracy": fit(network, course, job)}
    model = Model(("nlu",), base_model, trained_weights(network), {"model": "schema"}, scores)
    return evolve(model, trained_on=start.trained_on if start else ())


def _varied(turn: Turn, chance: random.Random) -> Turn:
    """Other services have other names, and people in a hurry use no capitals."""
    text, entities, starts = turn.text, list(turn.entities), _value_starts(turn)
    for n, entity in enumerate(entities):
        said = text[entity.start : entity.end]
        is_name = (
            turn.entities[n].start in starts
            and said[:1].isupper()
            and entity.slot in turn.domain.tracked
        )
        if is_name and not find_quantities(said, now().date()) and chance.random() < _RENAMED:
            parts = chance.sample(everyday_words(), chance.choice((1, 1, 2, 2, 3)))
            name = " ".join(word[::-1] if chance.random() < 0.4 else word for word in parts).title()
            text, shift = text[: entity.start] + name + text[entity.end :], len(name) - len(said)
            entities[:] = [
                evolve(
                    e,
                    start=e.start + shift * (e.start >= entity.end),
                    end=e.end + shift * (e.end >= entity.end),
                )
                for e in entities
            ]
    text = text.lower() if text.isascii() and chance.random() < _LOWERED else text
    return evolve(
        turn,
        text=text,
        understanding=evolve(
            turn.understanding, entities=turn.understanding.entities and tuple(entities)
        ),
    )


def _lessons(turn: Turn) -> list[Lesson]:
    return [Lesson(question, _answer(question)) for question in questions_of(turn)]


def _answer(question: Question) -> str | tuple[int, int] | None:
    turn, slot = question.turn, question.slot
    said = next((e for e in turn.entities if e.slot == slot.name and e.role == "wanted"), None)
    if said is None:
        before, after = (
            s.get(turn.domain.name, slot.name) for s in (turn.previous.state, turn.state)
        )
        if after is None or after == before:
            return None if turn.understanding.entities is None else "nothing"
        return "offer" if slot.name in turn.previous.offers else None
    if said.value == DONTCARE or slot.type == "yesno":
        return str(said.value)
    if slot.type == "category":
        return f"={said.value}"
    if said.start < said.end:
        return said.start, said.end
    spelt = (
        (q.start, q.end) for q in find_quantities(turn.text, now().date()) if q.value == said.value
    )
    return next(spelt, "one" if said.value == "1" else None)


def _weight(lesson: Lesson) -> float:
    """Most slots go unmentioned on most turns; those that could be mistaken teach the most."""
    turn, slot = lesson.question.turn, lesson.question.slot
    if lesson.answer is None:
        return 0.0
    if lesson.answer != "nothing":
        return 2.5 if lesson.answer in ("dontcare", "yes", "no", "one") else 1.0
    if slot.name in turn.state.requested:
        return 0.3
    if slot.name not in turn.domain.tracked:
        return 0.1 if turn.state.requested else 0.01
    is_open_offer = slot.name in turn.previous.offers and not turn.state.get(
        turn.domain.name, slot.name
    )
    return (
        0.35
        if turn.entities or is_open_offer or slot.name in turn.previous.slots_of("ask")
        else 0.07
    )


def _drawn(lessons: Sequence[Lesson], count: int, chance: random.Random) -> list[Lesson]:
    """In proportion to their weights, with each repeated as little as that allows."""
    scale = count / (sum(map(_weight, lessons)) or 1)
    return [x for x in lessons for _ in range(int(_weight(x) * scale + chance.random()))] or [
        *lessons
    ]


def _reworded(lesson: Lesson, chance: random.Random) -> Lesson:
    """With a few services to learn from, it must not come to know a slot by its exact heading."""
    slot, style = lesson.question.slot, chance.random()
    kept = " ".join(word for word in slot.description.split() if chance.random() > 0.1)
    parts = (
        (slot.title,) if style < 0.2 else (kept,) if style < 0.4 and kept else (slot.title, kept)
    )
    return lesson._replace(question=lesson.question._replace(heading=heading(*parts)))


def _collate(lessons: Sequence[Lesson], writer: Writer) -> tuple[Batch, Scores]:
    batch, layouts = writer.batch([lesson.question for lesson in lessons])
    rows, values = [], torch.zeros(batch.pieces.shape)
    for n, (lesson, layout) in enumerate(zip(lessons, layouts, strict=True)):
        choice, end = _choice(lesson, layout)
        allowed = torch.cat([batch.answers[n], batch.options[n] | batch.starts[n]])
        is_possible = choice >= 0 and allowed[choice] and (end < 0 or batch.ends[n, end])
        turn = lesson.question.turn
        intent, starts = turn.understanding.intent, _value_starts(turn)
        values[
            n,
            [at for at, (start, _) in enumerate(layout.offsets, layout.message) if start in starts],
        ] = 1
        rows.append(
            (
                *((choice, end) if is_possible else (IGNORED, IGNORED)),
                lesson.question.slot.name in turn.state.requested,
                INTENTS.index(intent) if intent in INTENTS else IGNORED,
            )
        )
    choices, ends, requests, intents = torch.tensor(rows).T
    return batch, Scores(choices, ends, requests, intents, values)


def _value_starts(turn: Turn) -> set[int]:
    slots = turn.domain.all_slots
    own = (e for e in turn.entities if e.slot in slots and slots[e.slot].type == "open")
    return {entity.start for entity in own if entity.start < entity.end}


def _choice(lesson: Lesson, layout: Layout) -> tuple[int, int]:
    answer, options = lesson.answer, lesson.question.options
    if isinstance(answer, tuple):
        offsets = enumerate(layout.offsets, layout.message)
        inside = [n for n, (start, end) in offsets if answer[0] < end and start < answer[1]]
        return (len(ANSWERS) + inside[0], inside[-1]) if inside else (IGNORED, IGNORED)
    if answer and answer.startswith("=") and answer[1:] in options:
        return len(ANSWERS) + layout.options[options.index(answer[1:])], IGNORED
    return ANSWERS.index(answer) if answer in ANSWERS else IGNORED, IGNORED
