"""Policy-gradient tuning of the reply decoder, and the choice of how long its replies are."""

import random
from collections import Counter
from collections.abc import Collection, Sequence
from statistics import fmean

import torch
from attrs import evolve
from sacrebleu.metrics.bleu import BLEU
from torch import Tensor, nn

from agentkit.inference.arrays import in_batches
from agentkit.learning.generation import slot_symbols
from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit
from agentkit.learning.tensors import moved
from agentkit_tscp.batches import Example, batch_of
from agentkit_tscp.lessons import Lesson
from agentkit_tscp.network import Context, likelihoods
from agentkit_tscp.search import Found, ranked, unrolled
from agentkit_tscp.stages import TSCP
from agentkit_tscp.vocabulary import END, PAD, kind_of

_SAMPLES = 4
_RATE_SHARE = 0.2
_VARIED_SHARE = 0.3
_REWARD_WEIGHT = 100.0
"""Against the supervised loss, which keeps the tracker and the grammar in place."""
_PLACEHOLDER_REWARD = 0.4
_RECALL = 0.45
_USUAL_LENGTH = 12
_LENGTH_POWERS = tuple(n / 20 for n in range(21))


def reward(reply: Sequence[int], truth: Sequence[int], wanted: Collection[int]) -> float:
    """For the `wanted` placeholders that a reply holds, and for its likeness to the true one.

    The paper rewards only the first, which says nothing about a turn with no request.
    """
    ours, theirs = _ngrams(reply), _ngrams(truth)
    shared, said, meant = (sum(map(len, c.elements())) for c in (ours & theirs, ours, theirs))
    likeness = shared / ((1 - _RECALL) * said + _RECALL * meant)
    answered = fmean(token in reply for token in wanted) if wanted else 1.0
    # Without its length, a farewell would count for as much as a full answer.
    return likeness * len(truth) / _USUAL_LENGTH + _PLACEHOLDER_REWARD * answered


def _ngrams(reply: Sequence[int]) -> Counter[tuple[int, ...]]:
    framed = (END, *(token for token in reply if token not in (PAD, END)), END)
    return Counter(framed[n : n + k] for k in range(1, 5) for n in range(len(framed) - k + 1))


def _rewards(model: TSCP, lesson: Lesson, replies: Sequence[Sequence[int]]) -> list[float]:
    truth = [model.vocabulary[token] for token in lesson.example.reply]
    stated = (token for token in lesson.example.reply if kind_of(token) == "slot")
    wanted = {model.vocabulary[t] for t in (*slot_symbols(lesson.turn.state.requested), *stated)}
    return [reward(reply, truth, wanted) for reply in replies]


def _tried(lesson: Lesson, value_dropout: float, chance: random.Random) -> Example:
    is_varied = chance.random() < _VARIED_SHARE
    return lesson.varied(value_dropout, chance) if is_varied else lesson.example


class _Tuner(nn.Module):
    """REINFORCE, with the mean reward of each turn's samples as the baseline."""

    def __init__(self, model: TSCP, lessons: Sequence[Lesson]) -> None:
        super().__init__()
        self.network, self._model, self._lessons = model.network, model, lessons

    def forward(self, trial: tuple[list[int], int]) -> Tensor:
        (rows, seed), model, network = trial, self._model, self.network
        lessons, chance = [self._lessons[row] for row in rows], random.Random(seed)
        examples = [_tried(lesson, model.settings.value_dropout, chance) for lesson in lessons]
        batch = moved(batch_of(examples, model.vocabulary), network)
        with torch.autocast(batch.kb.device.type, enabled=False):
            supervised, context = network.loss(batch)
            # Dropout would score replies by another policy than the one that drew them.
            dropouts = nn.ModuleList(m for m in network.modules() if isinstance(m, nn.Dropout))
            dropouts.eval()
            lessons = [own._replace(example=e) for own, e in zip(lessons, examples, strict=True)]
            expected = self._expected_reward(context, lessons, batch.reply.shape[1])
            dropouts.train()
        return supervised - _REWARD_WEIGHT * expected

    def _expected_reward(self, context: Context, lessons: Sequence[Lesson], limit: int) -> Tensor:
        allowed = self._model.allowed([lesson.turn for lesson in lessons])
        with torch.no_grad():
            replies = unrolled(self.network, context, allowed, _SAMPLES, limit)
        pairs = zip(lessons, replies.tolist(), strict=True)
        rewards = allowed.new_tensor([_rewards(self._model, *pair) for pair in pairs])
        chosen = likelihoods(self.network.forced_replies(context, replies), replies).sum(2)
        return ((rewards - rewards.mean(1, keepdim=True)) * chosen).mean()


def tune(model: TSCP, lessons: Sequence[Lesson], dev: Sequence[Lesson], job: TrainingJob) -> None:
    settings = model.settings
    greedy = evolve(model, settings=evolve(settings, search="greedy"))

    def score() -> float:
        best = ([own[0].tokens if own else ()] for own in _replies(greedy, dev))
        return fmean(_rewards(model, *pair)[0] for pair in zip(dev, best, strict=True))

    course = Course[int](
        range(len(lessons)),
        lambda rows, chance: ([*rows], chance.getrandbits(32)),
        lambda row: 0,  # A batch of short replies alone would pull all replies shorter.
        score,
        settings.tuning_steps,
        settings.batch_size,
        settings.learning_rate * _RATE_SHARE,
        rounds=2,
    )
    checkpoint = job.checkpoint.with_suffix(".tuning.ckpt")
    fit(
        _Tuner(model, lessons),
        course,
        evolve(job, name=f"{job.name}'s policy", checkpoint=checkpoint),
    )
    checkpoint.unlink(missing_ok=True)


def with_best_length(model: TSCP, dev: Sequence[Lesson]) -> tuple[TSCP, float]:
    """The model whose ranking of replies gives the best BLEU on dev, and that BLEU."""
    truths = [" ".join(str(model.vocabulary[t]) for t in lesson.example.reply) for lesson in dev]
    scorer, found = BLEU(tokenize="none", references=[truths]), _replies(model, dev)

    def bleu(power: float) -> float:
        best = (next(iter(ranked(own, power)), ()) for own in found)
        return float(scorer.corpus_score([" ".join(map(str, r)) for r in best], None).score) / 100

    power = max(_LENGTH_POWERS, key=bleu)
    return evolve(model, length_power=power), bleu(power)


def _replies(model: TSCP, lessons: Sequence[Lesson]) -> list[list[Found]]:
    items = [(lesson.turn, lesson.example) for lesson in lessons]
    return in_batches(model.replies, items, lambda item: len(item[1].reply))
