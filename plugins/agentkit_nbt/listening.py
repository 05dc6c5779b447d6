"""Train the listener on spoken dialogues, once the network has learned from transcriptions."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import torch
from torch import Tensor, nn

from agentkit import Turn
from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit
from agentkit.learning.tensors import as_tensors, moved
from agentkit.progress import progress
from agentkit_nbt.features import Candidates, Ontology
from agentkit_nbt.listener import Evidence, Listener, evidence_of
from agentkit_nbt.tracker import Tracker

_STEPS, _EPOCHS, _DIALOGUES_A_STEP, _RATE = 900, 30, 16, 6e-3


class Call(NamedTuple):
    candidates: Candidates
    evidence: Evidence
    wanted: Tensor  # turn × slot: a place among the candidates, and then among the unset slots


def train_listener(tracker: Tracker, job: TrainingJob) -> float | None:
    """If any turn is spoken, gives the tracker a listener and returns its joint goal on dev."""
    calls, dev = _calls(tracker, job.train), _calls(tracker, job.dev)
    if not calls:
        return None
    # A batch must share its candidates, and no weight belongs to a domain, so one will do.
    main = max(_by_domain(calls).values(), key=len)
    dev = _by_domain(dev).get(main[0].candidates) or main[:100]
    listener, lesson = Listener(tracker.vectors.size), _collate(dev)

    def score() -> float:
        ontology, evidence, wanted, mask = moved(lesson, listener)
        beliefs = torch.cat(listener.follow(ontology, evidence), dim=2)
        slots = torch.arange(len(ontology.slots), device=mask.device)
        is_own = torch.cat([ontology.owners, slots]) == slots[:, None]
        return float(
            ((beliefs[:, :, None] * is_own).argmax(3) == wanted).all(2)[mask].float().mean()
        )

    steps = min(_STEPS, _EPOCHS * len(main) // _DIALOGUES_A_STEP + 1)
    course = Course(
        main,
        lambda batch, _: _collate(batch),
        lambda call: len(call.wanted),
        score,
        steps,
        _DIALOGUES_A_STEP,
        _RATE,
        5,
    )
    best = fit(listener, course, job.part("listener"))
    tracker.listener = listener.cpu()
    return best


def _calls(tracker: Tracker, turns: Sequence[Turn]) -> list[Call]:
    runs = groupby(turns, key=lambda turn: (turn.conversation, turn.domain.name))
    spoken = [own for _, run in runs for own in [[*run]] if any(t.hypotheses for t in own)]
    if not spoken:
        return []
    calls = []
    with progress("Hearing", len(spoken)) as advance:
        for own in (own for own in spoken if own[0].domain.slots):
            candidates = tracker.candidates(own[0].bot, own[0].domain.name)
            heard = zip(*(evidence_of(turn, tracker.hear(turn)) for turn in own), strict=True)
            evidence = Evidence(*(torch.stack(parts) for parts in heard))
            calls.append(
                Call(candidates, evidence, torch.tensor([_wanted(t, candidates) for t in own]))
            )
            advance(1)
    return calls


def _wanted(turn: Turn, candidates: Candidates) -> list[int]:
    held = ((slot, turn.state.get(candidates.domain.name, slot)) for slot in candidates.slots)
    return [candidates.index.get(pair, len(candidates.pairs) + n) for n, pair in enumerate(held)]  # type: ignore[arg-type]


def _by_domain(calls: Sequence[Call]) -> dict[Candidates, list[Call]]:
    groups = defaultdict(list)
    for call in calls:
        groups[call.candidates].append(call)
    return groups


def _collate(calls: Sequence[Call]) -> tuple[Ontology[Tensor], Evidence, Tensor, Tensor]:
    def stacked(parts: Sequence[Tensor]) -> Tensor:
        return nn.utils.rnn.pad_sequence(list(parts), batch_first=True)

    evidence = Evidence(*map(stacked, zip(*(call.evidence for call in calls), strict=True)))
    mask = stacked([torch.ones(len(call.wanted), dtype=torch.bool) for call in calls])
    return (
        as_tensors(calls[0].candidates.arrays),
        evidence,
        stacked([call.wanted for call in calls]),
        mask,
    )
