"""Replay a corpus split through the loop, and compute every measure that applies."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from agentkit.corpora.loading import Dataset
from agentkit.corpora.records import Dialogue
from agentkit.corpora.replay import Replayed, Replayer
from agentkit.errors import CorpusError, ModelError
from agentkit.evaluation.choices import act_scores, selection_scores
from agentkit.evaluation.goals import goal_scores, predictions_of
from agentkit.evaluation.replies import reply_scores
from agentkit.evaluation.tracking import tracking_scores
from agentkit.evaluation.understanding import understanding_scores
from agentkit.learning.model_folder import Model
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.selection import Choice, select
from agentkit.records import STAGES, Turn

MEASURES = {
    "nlu": ("intent_accuracy", "slot_f1"),
    "dst": ("joint_goal", "requests"),
    "policy": ("act_f1",),
    "nlg": ("response_top1",),
}
"""Those by which a student is compared with its teacher."""

# Unrelated dialogues may open with the same words.
_TOLERATED_OVERLAP = 0.05


@frozen
class Evaluation:
    scores: Mapping[str, float]
    fallback_rate: Mapping[str, float]
    items: Sequence[Replayed]
    models: Mapping[str, Model]

    @property
    def turns(self) -> list[Turn]:
        return [item.turn for item in self.items]


def evaluate(
    dataset: Dataset,
    plugins: Choice,
    split: str,
    fallback: bool = True,
    hypotheses: int | None = None,
) -> Evaluation:
    dialogues = dataset.split(split)
    selection = select(dataset.bot, plugins, fallback)
    own_training = dataset.corpus.splits.get("train", ()) if split != "train" else ()
    repeats = {dialogue.fingerprint for dialogue in own_training}
    _refuse_if_seen(selection.models, [d for d in dialogues if d.fingerprint not in repeats])
    result = scored(
        Replayer(dataset, hypotheses), Pipeline(selection, fallback=fallback), dialogues
    )
    if not result.scores:
        raise CorpusError(f"{dataset.corpus.name} has no labels to score; use a labelled corpus.")
    return result


def scored(
    replayer: Replayer,
    pipeline: Pipeline,
    dialogues: Sequence[Dialogue],
    stages: Sequence[str] = STAGES,
) -> Evaluation:
    replayed = replayer.predict(pipeline, dialogues, stages)
    items = [item for own in replayed for item in own]
    meant = [(i.turn, i.exchange.understanding) for i in items if i.exchange.understanding]
    scores = understanding_scores(meant) | tracking_scores(items) | act_scores(items)
    scores |= selection_scores(items, pipeline.selection.hooks.rank_replies)
    has_replies = replayer.dataset.has_rows and "nlg" in stages
    if has_replies and any(dialogue.goals for dialogue in dialogues):
        ours, theirs = (
            predictions_of(i.turn for i in items),
            predictions_of(i.recorded for i in items),
        )
        scores |= goal_scores(ours, theirs, dialogues, replayer.dataset.bot)
    elif (
        has_replies
        and not replayer.dataset.corpus.has_tables
        and all(i.exchange.state for i in items)
    ):
        scores |= reply_scores(replayed, replayer.delexicaliser)
    return Evaluation(
        scores, fallback_rates([item.turn for item in items]), items, pipeline.selection.models
    )


def fallback_rates(turns: Sequence[Turn]) -> dict[str, float]:
    """For each stage, the share of turns that the first in line did not answer."""
    passed = [step.stage for turn in turns for step in turn.trace if step.passed]
    return {stage: passed.count(stage) / max(len(turns), 1) for stage in STAGES}


def _refuse_if_seen(models: Mapping[str, Model], dialogues: Sequence[Dialogue]) -> None:
    for name, model in models.items():
        seen = {mark for source in model.trained_on for mark in source.fingerprints.split()}
        overlap = sum(dialogue.fingerprint in seen for dialogue in dialogues)
        if overlap > _TOLERATED_OVERLAP * len(dialogues):
            raise ModelError(
                f"{name} was trained on {overlap} of these {len(dialogues)} dialogues, so its "
                "score would mean nothing; use another split, or train it on this corpus alone."
            )
