"""Self-training (Mi et al. 2021), for any plugin that says how sure it is."""

import random
from collections.abc import Callable, Sequence
from statistics import fmean

from attrs import evolve, frozen

from agentkit.corpora.loading import Dataset
from agentkit.corpora.records import Dialogue
from agentkit.corpora.replay import Replayer
from agentkit.errors import PluginError
from agentkit.evaluation.evaluate import MEASURES, scored
from agentkit.hooks import Plugin
from agentkit.learning.job import TrainingJob
from agentkit.learning.model_folder import Model, Round
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.selection import Selection, select
from agentkit.progress import report
from agentkit.records import STAGES, Turn

MOST_TURNS = 20_000
"""Of each unlabelled source, a sample of this many is used."""

_FIRST_SHARE, _LAST_SHARE = 0.7, 0.95
_DEV_TURNS, _AUGMENTED_TURNS = 1_600, 300


@frozen
class SelfTraining:
    pools: Sequence[Dataset]
    rounds: int = 2
    gradaug: bool = False

    def turns(self) -> list[Turn]:
        """The unlabelled turns with their context, which is all that is known of them."""
        pairs = ((Replayer(pool), _sample(pool.split("train"), MOST_TURNS)) for pool in self.pools)
        return [turn for replayer, dialogues in pairs for turn in replayer.unread(dialogues)]


def self_train(
    plugin: Plugin,
    job: TrainingJob,
    plan: SelfTraining,
    devs: Sequence[tuple[Dataset, Sequence[Dialogue]]],
    train: Callable[[TrainingJob], Model],
) -> Model:
    """Each student starts afresh and teaches the next. The best on dev is returned."""
    model, rounds, copies, guesses = train(job), [], list[Turn](), list[Turn]()
    best, best_score = model, -1.0
    for number in range(plan.rounds + 1):
        if number:
            model = train(
                evolve(job.part(f"round {number}"), train=[*job.train, *copies, *guesses])
            )
        selections = {
            dataset.bot: _selection(plugin, model, dataset)
            for dataset in (*plan.pools, *(d for d, _ in devs))
        }
        score = fmean(_score(dataset, dev, selections[dataset.bot], model) for dataset, dev in devs)
        if score >= best_score:
            best, best_score = model, score
        rounds.append(Round(len(guesses), len(copies), score, best is model))
        report(
            f"{plugin.name}: round {number}, {len(guesses):,} guessed labels, "
            f"dev {score:.4f}, best {best_score:.4f}"
        )
        if number < plan.rounds:
            share = _LAST_SHARE if number + 1 == plan.rounds else _FIRST_SHARE
            pools = ((pool, selections[pool.bot]) for pool in plan.pools)
            guesses = [t for pool, own in pools for t in _guesses(pool, own, model, job, share)]
            if plan.gradaug and not number:
                copies = _copies(job, guesses, selections[devs[0][0].bot])
    return evolve(best, rounds=tuple(rounds))


def _selection(plugin: Plugin, model: Model, dataset: Dataset) -> Selection:
    """The plugin answers alone for its stages, as it would under --no-fallback."""
    made = Plugin(plugin.name, "", model.stages, lambda bot, _: plugin.create(bot, model))
    return select(dataset.bot, [made], fallback=False)


def _stages(model: Model) -> Sequence[str]:
    """A reply needs no guessing, since it stands in the dialogue."""
    return STAGES[: max((STAGES.index(s) for s in model.stages if s != "nlg"), default=0) + 1]


def _score(dataset: Dataset, dev: Sequence[Dialogue], selection: Selection, model: Model) -> float:
    pipeline = Pipeline(selection, fallback=False)
    scores = scored(Replayer(dataset), pipeline, _sample(dev, _DEV_TURNS), _stages(model)).scores
    own = [
        scores[name] for stage in model.stages for name in MEASURES.get(stage, ()) if name in scores
    ]
    return fmean(own or [0.0])


def _guesses(
    pool: Dataset, selection: Selection, model: Model, job: TrainingJob, share: float
) -> list[Turn]:
    from agentkit.learning.guesses import surest, surest_intents

    dialogues = _sample(pool.split("train"), MOST_TURNS)
    replayed = Replayer(pool).predict(
        Pipeline(selection, fallback=False), dialogues, _stages(model)
    )
    turns = [item.recorded if pool.has_rows else item.turn for own in replayed for item in own]
    turns = [turn for turn in turns if turn.confidence is not None and turn.text.strip()]
    if not turns:
        raise PluginError(
            f"{job.name} gives no confidences, so it cannot self-train; leave out --unlabelled."
        )
    if any(turn.tracking for turn in job.train) or not turns[0].understanding.ranking:
        return surest(turns, share)
    vectors = selection.hooks.embed(turns=[*turns, *job.train])
    return surest_intents(turns, share, vectors, job.train)


def _copies(job: TrainingJob, guesses: Sequence[Turn], selection: Selection) -> list[Turn]:
    """Saliency takes twenty passes a message, so true labels come first, up to a limit."""
    from agentkit.learning.gradaug import augmented

    chance = random.Random(job.seed)
    shuffled = [t for part in (job.train, guesses) for t in chance.sample(part, len(part))]
    turns = [turn for turn in shuffled if turn.bot is shuffled[0].bot][:_AUGMENTED_TURNS]
    saliencies = selection.hooks.saliency(turns=turns)
    if saliencies is None:
        raise PluginError(f"{job.name} gives no saliencies for GradAug; leave out --gradaug.")
    return augmented(job.bot, turns, saliencies, job.seed)


def _sample(dialogues: Sequence[Dialogue], turns: int) -> Sequence[Dialogue]:
    total = sum(len(dialogue.exchanges) for dialogue in dialogues)
    if total <= turns:
        return dialogues
    return random.Random(0).sample(dialogues, max(len(dialogues) * turns // total, 1))
