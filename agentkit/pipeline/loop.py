"""The turn loop. Chat, training, evaluation and simulation all run this one."""

import logging
import time
from collections.abc import Callable, Sequence
from typing import Any

from attrs import evolve

from agentkit.errors import PluginError, one_line
from agentkit.grounding import objection, unfillable
from agentkit.pipeline.booking import Book, advance_booking, dry_run
from agentkit.pipeline.completion import complete, overlooks
from agentkit.pipeline.memory import restarted
from agentkit.pipeline.merging import merged, with_topic, without_guesses, yields
from agentkit.pipeline.obligations import with_obligations
from agentkit.pipeline.selection import Candidate, Selection
from agentkit.records import STAGES, Act, Lookup, Rejection, Step, Tracking, Turn, Understanding
from agentkit.replies.acts import PROPOSABLE, in_order
from agentkit.replies.filling import fill
from agentkit.replies.notices import with_notices
from agentkit.replies.reading import acts_of

MAX_DRAFTS = 3
"""How many drafts one generator may have rejected on one turn."""

NOBODY = "none"

_ANSWER_TYPES: dict[str, type | tuple[type, ...]] = {
    "nlu": Understanding,
    "dst": Tracking,
    "kb": Lookup,
    "policy": (list, tuple),
    "nlg": str,
}

logger = logging.getLogger(__name__)


class Pipeline:
    """Runs batches of turns through the stages. It keeps nothing between calls."""

    def __init__(self, selection: Selection, book: Book = dry_run, fallback: bool = True) -> None:
        self.selection, self._book, self._fallback = selection, book, fallback

    def run(self, turns: Sequence[Turn], stages: Sequence[str] = STAGES) -> list[Turn]:
        steps: dict[str, Callable[[list[Turn]], list[tuple[Turn, str]]]] = {
            "nlu": self._understand,
            "dst": self._track,
            "kb": self._look_up,
            "policy": self._decide,
            "nlg": self._generate,
        }
        batch = [t if self._fallback else evolve(t, is_checked=False) for t in turns]
        for stage in stages if batch else ():
            started = time.perf_counter()
            owned = steps[stage](batch)
            seconds = (time.perf_counter() - started) / len(batch)
            batch = [self._traced(turn, stage, owner, seconds) for turn, owner in owned]
        return batch

    def _understand(self, turns: list[Turn]) -> list[tuple[Turn, str]]:
        """Everyone in line answers, and their readings are merged."""
        owners = [NOBODY] * len(turns)
        for candidate in self.selection.lines["nlu"]:
            for n, found in enumerate(_call(candidate, "nlu", turns)):
                if found is None:
                    continue
                known, found = turns[n].understanding, with_topic(found)
                if yields(known, found, turns[n]):
                    known, owners[n] = Understanding(), NOBODY
                turns[n] = evolve(turns[n], understanding=merged(known, found, turns[n]))
                owners[n] = candidate.name if owners[n] == NOBODY else owners[n]
        turns = [without_guesses(turn) for turn in turns] if self._fallback else turns
        return list(zip(turns, owners, strict=True))

    def _track(self, turns: list[Turn]) -> list[tuple[Turn, str]]:
        turns = [
            evolve(t, previous=restarted(t.previous)) if t.understanding.intent == "restart" else t
            for t in turns
        ]
        answered = []
        found = self._first("dst", turns, lambda turn, tracking: not overlooks(turn, tracking))
        for turn, (tracking, owner) in zip(turns, found, strict=True):
            tracking = tracking or Tracking(evolve(turn.previous.state, requested=()))
            answered.append((complete(turn, tracking, overrule=self._fallback), owner))
        return answered

    def _look_up(self, turns: list[Turn]) -> list[tuple[Turn, str]]:
        answered = []
        for turn, (lookup, owner) in zip(turns, self._first("kb", turns), strict=True):
            turn = advance_booking(evolve(turn, lookup=lookup or Lookup()), self._book)
            answered.append((with_obligations(turn), owner))
        return answered

    def _decide(self, turns: list[Turn]) -> list[tuple[Turn, str]]:
        return [
            (evolve(_with_acts(turn, acts) if acts else turn, proposed=tuple(acts or ())), owner)
            for turn, (acts, owner) in zip(turns, self._first("policy", turns), strict=True)
        ]

    def _generate(self, turns: list[Turn]) -> list[tuple[Turn, str]]:
        line = self.selection.lines["nlg"]
        owners = [NOBODY] * len(turns)
        for candidate in line:
            waiting = [n for n, owner in enumerate(owners) if owner == NOBODY]
            if candidate is line[-1] and self._fallback:
                self._plan_for_last_resort(turns, waiting)
            for _ in range(MAX_DRAFTS):
                drafts = _call(candidate, "nlg", [turns[n] for n in waiting])
                asked, waiting = waiting, []
                for n, draft in zip(asked, drafts, strict=True):
                    if draft is None or any(draft == r.draft for r in _by(candidate, turns[n])):
                        continue
                    if reason := self._objection(draft, turns[n], candidate is line[-1]):
                        rejections = (
                            *turns[n].rejections,
                            Rejection(candidate.name, draft, reason),
                        )
                        turns[n] = evolve(turns[n], rejections=rejections)
                        waiting.append(n)
                    else:
                        turns[n], owners[n] = self._sent(turns[n], draft), candidate.name
        if self._fallback and NOBODY in owners:
            raise PluginError("No plugin wrote a reply that could be filled; check the middleware.")
        return list(zip(turns, owners, strict=True))

    def _objection(self, draft: str, turn: Turn, is_last_resort: bool) -> str | None:
        if not self._fallback:
            return None
        return next(unfillable(draft, turn), None) if is_last_resort else objection(draft, turn)

    def _sent(self, turn: Turn, draft: str) -> Turn:
        reply = fill(draft, turn)
        return evolve(
            turn,
            draft=draft,
            reply=with_notices(reply, turn) if self._fallback else reply,
            acts=acts_of(draft, turn) if turn.acts is None else turn.acts,
        )

    def _plan_for_last_resort(self, turns: list[Turn], waiting: list[int]) -> None:
        """A generator that was to decide for itself has failed, so the next policy decides."""
        unplanned = [n for n in waiting if turns[n].acts is None]
        proposals = self._first("policy", [turns[n] for n in unplanned], lambda _, acts: bool(acts))
        for n, (acts, owner) in zip(unplanned, proposals, strict=True):
            turn = _with_acts(turns[n], acts or ())
            earlier = tuple(step for step in turn.trace if step.stage != "policy")
            turns[n] = self._traced(evolve(turn, trace=earlier), "policy", owner, 0.0)

    def _first(
        self, stage: str, turns: list[Turn], will_do: Callable[[Turn, Any], bool] | None = None
    ) -> list[tuple[Any, str]]:
        """Each turn's first answer that will do, and who gave it. The last in line's does."""
        answers: list[tuple[Any, str]] = [(None, NOBODY)] * len(turns)
        line = self.selection.lines[stage]
        for candidate in line:
            waiting = [n for n, (answer, _) in enumerate(answers) if answer is None]
            given = _call(candidate, stage, [turns[n] for n in waiting])
            for n, answer in zip(waiting, given, strict=True):
                if answer is not None and (
                    candidate is line[-1] or not will_do or will_do(turns[n], answer)
                ):
                    answers[n] = answer, candidate.name
        return answers

    def _traced(self, turn: Turn, stage: str, owner: str, seconds: float) -> Turn:
        names = [candidate.name for candidate in self.selection.lines[stage]]
        passed = tuple(names[: names.index(owner)] if owner in names else names)
        return evolve(turn, trace=(*turn.trace, Step(stage, owner, seconds, passed)))


def _by(candidate: Candidate, turn: Turn) -> list[Rejection]:
    return [rejection for rejection in turn.rejections if rejection.plugin == candidate.name]


def _with_acts(turn: Turn, proposed: Sequence[Act]) -> Turn:
    """A policy cannot drop what is due, nor claim what only the core knows."""
    row, slots = turn.lookup.row, turn.domain.all_slots
    possible = [
        act
        for act in proposed
        if act.kind in PROPOSABLE
        and all(slot in slots for slot in act.slots)
        and (act.kind not in ("offer", "inform", "suggest", "propose_booking") or row)
        and (act.kind != "inform" or all(row and row.get(slot) for slot in act.slots))
        and (act.kind != "count" or turn.lookup.matches is not None)
    ]
    return evolve(turn, acts=in_order([*turn.due, *possible]) or (Act("ask"),))


def _call(candidate: Candidate, stage: str, turns: list[Turn]) -> Sequence[Any]:
    if not turns:
        return []
    try:
        answers = candidate.call(turns=tuple(turns))
        answers = [None] * len(turns) if answers is None else answers
        if isinstance(answers, str) or len(answers) != len(turns):
            raise TypeError("a stage must return one answer for each turn")
        if wrong := [
            a for a in answers if a is not None and not isinstance(a, _ANSWER_TYPES[stage])
        ]:
            raise TypeError(f"{stage} cannot return {type(wrong[0]).__name__}")
    except Exception as error:
        # A booking that was made cannot be undone, so its reference must reach the user.
        if all(Act("booked") in turn.due for turn in turns):
            logger.warning("Plugin %r failed after a booking: %s", candidate.name, type(error))
            return [None] * len(turns)
        raise PluginError(
            f"Plugin {candidate.name!r} failed at {stage} ({one_line(error)}); "
            "the conversation is unchanged."
        ) from error
    return list(answers)
