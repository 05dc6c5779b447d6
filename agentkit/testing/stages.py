"""Put a plugin's stages through simulated conversations and awkward messages."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from attrs import evolve

from agentkit.answering.request import MAX_MESSAGE_LENGTH
from agentkit.bot import Bot
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.selection import Candidate, Selection
from agentkit.records import STAGES, Tracking, Turn, Understanding
from agentkit.simulation.dialogues import converse
from agentkit.testing.answers import FAULTS

AWKWARD = (
    "",
    " \t\n",
    "?",
    "İß 北京 مرحبا 🍜\u200d\x00",
    "[name] {0} %s <b>'; --",
    ("and so on " * MAX_MESSAGE_LENGTH)[:MAX_MESSAGE_LENGTH],
)

_REPEATED = 6


def sample_turns(bot: Bot, messages: Sequence[str], dialogues: int) -> list[Turn]:
    """Unanswered turns, each with the memory that the rules would have left before it."""
    simulated = (turn for c in converse(bot, None, dialogues, seed=0) for turn in c.turns)
    return [
        *(Turn(bot, text, conversation=f"own-{n}") for n, text in enumerate(messages)),
        *(Turn(bot, turn.text, turn.previous, turn.conversation) for turn in simulated),
        *(Turn(bot, text, conversation=f"awkward-{n}") for n, text in enumerate(AWKWARD)),
    ]


def stage_faults(
    name: str, selection: Selection, turns: list[Turn], repeatable: bool
) -> Iterator[str]:
    """The loop itself refuses an answer of the wrong type, and a wrong number of answers."""
    pipeline = Pipeline(selection)
    for stage in STAGES:
        given, before = turns, repr(turns)
        turns = pipeline.run(given, [stage])
        if repr(given) != before:
            yield f"{stage}: a turn was changed in place; return new records"
        first = selection.lines[stage][0]
        if first.name == name:
            faults = _faults(first, stage, given, turns, repeatable)
            yield from (f"{stage}: {fault}" for fault in faults)


def _faults(
    candidate: Candidate, stage: str, given: list[Turn], done: list[Turn], repeatable: bool
) -> Iterator[str]:
    answers = _ask(candidate, given)
    answered = [(turn, a) for turn, a in zip(given, answers, strict=True) if a is not None]
    if not answered:
        yield "it passed on every turn, so nothing was checked; give messages that it answers"
        return
    examples: dict[str, str] = {}
    for turn, answer in answered if stage in FAULTS else ():
        for fault in FAULTS[stage](answer, turn):
            examples.setdefault(fault, turn.text)
    yield from (f"{fault} (on {text[:60]!r})" for fault, text in examples.items())
    if stage == "nlg" and not any(turn.trace[-1].owner == candidate.name for turn in done):
        reasons = (rejection.reason for turn in done for rejection in turn.rejections)
        yield f"no draft passed the grounding check ({next(reasons, 'no reason was given')})"
    yield from _repetition_faults(candidate, answered, repeatable)


def _repetition_faults(
    candidate: Candidate, answered: Sequence[tuple[Turn, object]], repeatable: bool
) -> Iterator[str]:
    """Ask again one turn at a time, last first, and then from several threads."""
    turns, answers = zip(*answered[:: -max(len(answered) // _REPEATED, 1)], strict=True)

    def alone(turn: Turn) -> object:
        return _decision(_ask(candidate, [turn])[0])

    expected, in_turn = [*map(_decision, answers)], [*map(alone, turns)]
    with ThreadPoolExecutor(len(turns)) as threads:
        at_once = [*threads.map(alone, turns)]
    if repeatable and in_turn != expected:
        yield "an answer depends on other turns; keep no state, and answer a batch in order"
    elif repeatable and at_once != expected:
        yield "an answer changes when other threads are calling"


def _ask(candidate: Candidate, turns: Sequence[Turn]) -> Sequence[object]:
    return candidate.call(turns=tuple(turns)) or [None] * len(turns)


def _decision(answer: object) -> object:
    """An answer without its probabilities, which the padding of a batch may nudge."""
    if isinstance(answer, Understanding):
        return evolve(answer, confidence=None, ranking=None)
    if isinstance(answer, Tracking):
        return evolve(answer, confidence=None, beliefs={})
    return answer
