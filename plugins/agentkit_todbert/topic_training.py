"""Fit the head for a bot's own intents, and the threshold below which a message is out of scope."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from agentkit import Turn
from agentkit.language.inflection import spoken
from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit
from agentkit.records import INTENTS, OUT_OF_SCOPE
from agentkit_todbert.topics import SentenceVectors, TopicHead

_STEPS, _BATCH, _RATE = 120, 512, 4e-3
_TASK_EXAMPLES = 60
_LABELLED_WEIGHT = 3
_SHRINKAGE = 0.5
_LOWEST_GUESSED_THRESHOLD = 0.25
_FEW_EXAMPLES, _ANSWER_THRESHOLD = 5, 0.5


class Example(NamedTuple):
    text: str
    label: str
    is_guess: bool = False


def train_topics(job: TrainingJob, vectors: SentenceVectors) -> tuple[TopicHead, float]:
    """Returns the head, and its accuracy on dev before any message is called out of scope."""
    said = _examples(job.train, job.seed) + [
        Example(text, intent.name)
        for intent in job.bot.ontology.intents.values()
        for text in intent.examples
    ]
    labels = sorted({example.label for example in said})
    examples = said + _descriptions(labels, job)
    dev = [example for example in _examples(job.dev, job.seed) if example.label in labels] or said
    (points, targets), (dev_points, dev_targets) = (
        _tensors(part, labels, vectors) for part in (examples, dev)
    )
    head = TopicHead(labels, points.shape[1])
    _start_from_prototypes(head, points, targets)
    whitened, dev_whitened = head.whitened(points), head.whitened(dev_points)

    def is_right() -> Tensor:
        return head.logits(dev_whitened.to(head.weights.device)).argmax(1).cpu() == dev_targets

    weighted = [
        n for n, e in enumerate(examples) for _ in range(1 if e.is_guess else _LABELLED_WEIGHT)
    ]
    course = Course(
        weighted,
        lambda batch, _: (whitened[[*batch]], targets[[*batch]]),
        lambda _: 0,
        lambda: float(is_right().float().mean()),
        _STEPS,
        _BATCH,
        _RATE,
        rounds=1,
    )
    accuracy = fit(head, course, job.part("intents"))
    head.cpu()
    is_inside = torch.tensor([example.label not in OUT_OF_SCOPE for example in dev])
    familiar = head.familiarity(dev_points).detach()[is_right() & is_inside]
    _set_thresholds(head, familiar, points[: len(said)], targets[: len(said)], job)
    return head, accuracy


def _examples(turns: Sequence[Turn], seed: int) -> list[Example]:
    """Of the messages that carry the task on, a sample is enough to tell them from the rest."""
    by_label: dict[str, dict[str, Example]] = defaultdict(dict)
    for turn in turns:
        if label := turn.understanding.label:
            by_label[label].setdefault(
                turn.text, Example(turn.text, label, turn.confidence is not None)
            )
    chance = random.Random(seed)
    return [
        example
        for label, own in by_label.items()
        for example in (
            chance.sample([*own.values()], min(len(own), _TASK_EXAMPLES))
            if label in INTENTS
            else own.values()
        )
    ]


def _descriptions(labels: Sequence[str], job: TrainingJob) -> list[Example]:
    """An intent's name says something of it, as an FAQ's answer does of its question."""
    intents = job.bot.ontology.intents
    own = [label for label in labels if label not in INTENTS | OUT_OF_SCOPE]
    answers = (Example(intents[n].reply, n) for n in own if n in intents and intents[n].examples)
    return [*(Example(spoken(label.replace("/", " ")), label) for label in own), *answers]


def _tensors(
    examples: Sequence[Example], labels: Sequence[str], vectors: SentenceVectors
) -> tuple[Tensor, Tensor]:
    numbers = {label: n for n, label in enumerate(labels)}
    return vectors([e.text for e in examples]), torch.tensor([numbers[e.label] for e in examples])


@torch.no_grad()
def _start_from_prototypes(head: TopicHead, points: Tensor, targets: Tensor) -> None:
    """Whitening shrinks the directions in which messages of one intent differ."""
    means = (
        torch.zeros_like(head.prototypes).index_add(0, targets, points)
        / targets.bincount()[:, None]
    )
    residues, size = points - means[targets], points.shape[1]
    spread = residues.T @ residues
    spread = spread * size / (spread.trace() + 1e-6) + (
        _SHRINKAGE + size / len(points)
    ) * torch.eye(size)
    sizes, directions = torch.linalg.eigh(spread)
    head.centre, head.whitening = means.mean(0), directions * sizes.rsqrt()
    head.prototypes = nn.functional.normalize(means, dim=1)
    head.weights.copy_(head.whitened(means))


@torch.no_grad()
def _set_thresholds(
    head: TopicHead, familiar: Tensor, points: Tensor, targets: Tensor, job: TrainingJob
) -> None:
    """With a small dev split, each training example is also tried against its fellows alone."""
    cost, counts = job.settings.oos_cost, targets.bincount(minlength=len(head.labels))
    is_small = bool(cost) and len(familiar) < 1 / cost
    if is_small:
        fellows = torch.zeros_like(head.prototypes).index_add(0, targets, points)[targets] - points
        is_inside = torch.tensor([label not in OUT_OF_SCOPE for label in head.labels])
        alike = nn.functional.cosine_similarity(points, fellows)[
            ((counts > 1) & is_inside)[targets]
        ]
        familiar = torch.cat([familiar, alike])
    head.thresholds.fill_(float(familiar.quantile(cost)) if cost and len(familiar) else -1.0)
    head.thresholds.clamp_(min=_LOWEST_GUESSED_THRESHOLD if is_small else -1.0)
    for n, label in enumerate(head.labels):
        # A wrong answer is worse than none, and one or two questions show no spread to go by.
        intent = job.bot.ontology.intents.get(label)
        if cost and intent and intent.reply and counts[n] < _FEW_EXAMPLES:
            head.thresholds[n] = _ANSWER_THRESHOLD
