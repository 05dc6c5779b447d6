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
from agentkit.pipeline.state_update import apply_understanding
from agentkit.progress import report
from agentkit.records import DONTCARE, STAGES, Turn

MOST_TURNS = 20_000
"""Of each unlabelled source, a sample of this many is used."""

_FIRST_SHARE, _LAST_SHARE = 0.7, 0.95
_BEYOND_DOUBT = 0.97
# A simulated dev split cannot show what a student has learned from people, only what it has lost.
_SIMULATED_SLACK = 0.02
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
        selections = {dataset.bot: _selection(plugin, model, dataset) for dataset, _ in devs}
        score = fmean(_score(dataset, dev, selections[dataset.bot], model) for dataset, dev in devs)
        if score >= best_score - _SIMULATED_SLACK * job.simulated:
            best, best_score = model, max(score, best_score)
        rounds.append(Round(len(guesses), len(copies), score, best is model))
        report(
            f"{plugin.name}: round {number}, {len(guesses):,} guessed labels, "
            f"dev {score:.4f}, best {best_score:.4f}"
        )
        if number < plan.rounds:
            share = _LAST_SHARE if number + 1 == plan.rounds else _FIRST_SHARE
            guesses = [t for pool in plan.pools for t in _guesses(pool, plugin, model, job, share)]
            if plan.gradaug and not number:
                copies = _copies(job, guesses, selections[devs[0][0].bot])
    return evolve(best, rounds=tuple(rounds))


def _selection(plugin: Plugin, model: Model, dataset: Dataset, fallback: bool = False) -> Selection:
    made = Plugin(plugin.name, "", model.stages, lambda bot, _: plugin.create(bot, model))
    return select(dataset.bot, [made], fallback)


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
    pool: Dataset, plugin: Plugin, model: Model, job: TrainingJob, share: float
) -> list[Turn]:
    from agentkit.learning.guesses import surest, surest_intents

    # Where a tracker misses what is plainly said, the rules answer, as they do in a chat. Those
    # turns teach the student what its teacher did not know.
    is_tracker = "dst" in model.stages
    selection = _selection(plugin, model, pool, fallback=is_tracker)
    dialogues, pipeline = (
        _sample(pool.split("train"), MOST_TURNS),
        Pipeline(selection, fallback=is_tracker),
    )
    replayed = Replayer(pool).predict(pipeline, dialogues, _stages(model))
    turns = [item.recorded if pool.has_rows else item.turn for own in replayed for item in own]
    if all(turn.confidence is None for turn in turns):
        raise PluginError(
            f"{job.name} gives no confidences, so it cannot self-train; leave out --unlabelled."
        )
    turns = [_without_hunches(turn, job.simulated) for turn in turns] if is_tracker else turns
    turns = [t for t in map(_trusting_rules, turns) if t.confidence is not None and t.text.strip()]
    if any(turn.tracking for turn in job.train) or not turns[0].understanding.ranking:
        return surest(turns, share)
    vectors = selection.hooks.embed(turns=[*turns, *job.train])
    return surest_intents(turns, share, vectors, job.train)


def _without_hunches(turn: Turn, is_simulated: bool) -> Turn:
    """A teacher hears values in words that are new to it, and shrugs if it has met no people."""
    read, state, domain = apply_understanding(turn), turn.state, turn.domain.name
    for slot in turn.changed:
        value = state.get(domain, slot)
        belief = turn.tracking.beliefs.get(slot, {}).get(str(value), 0) if turn.tracking else 0
        if value != read.get(domain, slot) and (
            belief < _BEYOND_DOUBT or (is_simulated and value == DONTCARE)
        ):
            state = state.with_value(domain, slot, read.get(domain, slot))
    return evolve(turn, state=state)


def _trusting_rules(turn: Turn) -> Turn:
    if turn.tracking and any(step.stage == "dst" and step.passed for step in turn.trace):
        return evolve(turn, tracking=evolve(turn.tracking, confidence=1.0))
    return turn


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
