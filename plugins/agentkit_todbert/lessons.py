"""What the dialogue network is to learn from each turn."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import torch

from agentkit import Act, Turn
from agentkit.grounding import objection
from agentkit.learning.inputs import closed_slots
from agentkit.learning.tensors import marked
from agentkit.records import INTENTS, options
from agentkit_todbert.adapting import distinct_replies
from agentkit_todbert.encoder import Encoder, Written
from agentkit_todbert.features import Batch, Candidates, Reading, batch_of, read
from agentkit_todbert.inventory import Inventory, Reply, act_names, is_grounded, symbols_for
from agentkit_todbert.network import Targets

_MOST_REPLIES = 800


class Lesson(NamedTuple):
    reading: Reading
    known: tuple[bool, ...]
    intent: int
    values: list[int]
    keep: list[int]
    requests: list[int]
    acts: list[int]
    reply: Written | None


def plan_of(turn: Turn) -> tuple[Act, ...]:
    """Where the core has no rows to speak of, the corpus's own acts and replies are learned."""
    acts = turn.acts if is_grounded(turn) and turn.confidence is None else turn.proposed
    return tuple(Act(act.kind, act.slots) for act in acts or ())


def draft_of(turn: Turn) -> str:
    return turn.draft if is_grounded(turn) else turn.original


def inventory_of(turns: Sequence[Turn], heads: Collection[str], own_intents: bool) -> Inventory:
    spoken = [turn for turn in turns if turn.tracking]
    labels = {turn.understanding.label or "" for turn in (turns if own_intents else spoken)} - {""}
    domains = {turn.domain.name: turn for turn in spoken if "state" in heads}.values()
    tracked = [turn.domain for turn in domains if closed_slots(turn.bot, turn.domain)]
    plans = Counter(plan for turn in spoken if "acts" in heads and (plan := plan_of(turn)))
    replies = _replies([turn for turn in spoken if "replies" in heads and draft_of(turn)])
    return Inventory(
        tuple(sorted(labels if own_intents else labels & INTENTS)) if "intent" in heads else (),
        tuple((domain.name, slot) for domain in tracked for slot in domain.slots),
        tuple(plans),
        replies,
        tuple(sorted({s for turn in spoken for s in symbols_for(turn)}))
        if plans or replies
        else (),
    )


def _replies(turns: Sequence[Turn]) -> tuple[Reply, ...]:
    """The commonest wording of every plan comes before the second commonest of any."""
    sound = (turn for turn in turns if not is_grounded(turn) or objection(turn.draft, turn) is None)
    counts = Counter(
        Reply(
            turn.domain.name,
            (turn.acts or ()) if is_grounded(turn) else plan_of(turn),
            draft_of(turn),
        )
        for turn in sound
    )
    seen: Counter[tuple[Act, ...]] = Counter()
    ranks = {}
    for reply, _ in counts.most_common():
        ranks[reply] = seen[reply.acts]
        seen[reply.acts] += 1
    return tuple(sorted(ranks, key=ranks.__getitem__)[:_MOST_REPLIES])


def lesson_of(turn: Turn, encoder: Encoder, inventory: Inventory, candidates: Candidates) -> Lesson:
    label, plan, values, keep = turn.understanding.label, plan_of(turn), [], []
    for n, place in enumerate(inventory.slots):
        wanted = turn.state.get(*place)
        triples = ((*place, str(value)) for value in options(wanted) or (wanted,))
        found = [candidates.numbers[triple] for triple in triples if triple in candidates.numbers]
        values += found
        keep += [n] * (wanted == turn.previous.state.get(*place) or not found)
    requested = (inventory.slot_numbers.get((turn.domain.name, s)) for s in turn.state.requested)
    draft = draft_of(turn) if inventory.replies else ""
    return Lesson(
        read(turn, encoder, inventory, candidates),
        (label in inventory.intents, bool(turn.tracking), bool(plan), bool(draft)),
        inventory.intents.index(label) if label in inventory.intents else 0,
        values,
        keep,
        [n for n in requested if n is not None],
        [inventory.acts[name] for name in act_names(plan) if name in inventory.acts],
        encoder.write(draft, "") if draft else None,
    )


def collated(
    lessons: Sequence[Lesson], inventory: Inventory, candidates: Candidates
) -> tuple[Batch, Targets]:
    targets = Targets(
        torch.tensor([lesson.known for lesson in lessons]),
        torch.tensor([lesson.intent for lesson in lessons]),
        marked([lesson.values for lesson in lessons], len(candidates.triples)),
        marked([lesson.keep for lesson in lessons], len(inventory.slots)),
        marked([lesson.requests for lesson in lessons], len(inventory.slots)),
        marked([lesson.acts for lesson in lessons], len(inventory.acts)),
        *distinct_replies([lesson.reply for lesson in lessons]),
    )
    return batch_of([lesson.reading for lesson in lessons], inventory, candidates), targets
