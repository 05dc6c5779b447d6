"""What each decoder is to write for a turn, and the batches that teach it."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

import torch

from agentkit import Act, Turn
from agentkit.grounding import objection
from agentkit.learning.generation import act_symbols, beyond, situation
from agentkit.learning.tensors import IGNORED, IMPOSSIBLE, padded
from agentkit_mintl.choices import Choices, Language
from agentkit_mintl.decoding import MAX_TOKENS
from agentkit_mintl.edits import EditGuide, edit_tokens
from agentkit_mintl.network import Batch, Target
from agentkit_mintl.sequences import MAX_CONTEXT_TOKENS, context, draft_tokens
from agentkit_mintl.vocabulary import Vocabulary

_PADDED_TOGETHER = 8


class Edit(NamedTuple):
    context: list[int]
    tokens: list[int]
    priors: list[dict[int, float]]
    """At each step, the tokens that the guide allows, with their bonuses."""


class Reply(NamedTuple):
    prefix: list[int]
    tokens: list[int]


class Lesson(NamedTuple):
    turn: Turn
    edit: Edit
    loose: Reply
    """Marked as what anyone might say, whether or not the tables bear it out."""
    sound: Reply | None
    """Unmarked, if the grounding check would pass it."""

    @property
    def reply(self) -> Reply:
        return self.sound or self.loose


def lesson_of(turn: Turn, language: Language) -> Lesson:
    said = {act.kind: act.slots for act in turn.acts or ()}

    def place(slot: str) -> tuple[int, str]:
        # Listing slots in the order of the reply teaches the decoder to work through the list.
        return turn.draft.find(f"[{slot}]"), slot

    done = [
        Act(act.kind, tuple(sorted({*act.slots} & {*said[act.kind]}, key=place)))
        for act in turn.due
        if act.kind in said
    ]
    due = [next((own for own in done if own.kind == act.kind), act) for act in turn.due]
    loose = _reply(turn, due, language.vocabulary)
    loose.prefix.insert(1, language.vocabulary.marker("loose"))
    is_sound = objection(turn.draft, turn) is None
    sound = _reply(turn, done, language.vocabulary) if is_sound else None
    return Lesson(turn, edit_of(turn, language), loose, sound)


def edit_of(turn: Turn, language: Language) -> Edit:
    choices = Choices(turn, language)
    guide, tokens, priors = EditGuide(turn, language, choices), [], []
    for token in edit_tokens(turn, language, choices):
        priors.append({t: guide.bonuses.get(t, 0.0) for t in (*guide.allowed(), token)})
        guide.push(token, 1.0)
        tokens.append(token)
    return Edit(context(turn, language, choices)[-MAX_CONTEXT_TOKENS:], tokens, priors)


def _reply(turn: Turn, due: Sequence[Act], vocabulary: Vocabulary) -> Reply:
    plan = vocabulary.known(act_symbols(beyond(turn.acts or (), due)))
    text = draft_tokens(turn.draft, turn.domain, vocabulary)
    tokens = [*plan, vocabulary.marker("say"), *text, vocabulary.end][:MAX_TOKENS]
    return Reply(vocabulary.known(situation(turn, due)), tokens if text else [])


class Collator:
    """Each decoder chooses among only the tokens that it could have to write.

    Its rows go in groups of a like length, since replies and edits vary more than contexts do.
    """

    def __init__(self, lessons: Sequence[Lesson], vocabulary: Vocabulary) -> None:
        self._start = vocabulary.marker("edit")
        words = {token for lesson in lessons for token in lesson.loose.tokens}
        words |= {vocabulary.end, *map(vocabulary.__getitem__, vocabulary.symbols)}
        self._words = {token: n for n, token in enumerate(sorted(words))}

    def __call__(
        self, edits: Sequence[Edit], replies: Sequence[Reply], share: float, chance: random.Random
    ) -> Batch:
        """Only a share of the replies is taught, as they cost more than the edits."""
        said = _groups({n: len(r.prefix + r.tokens) for n, r in enumerate(replies) if r.tokens})
        written = _groups({n: len(edit.tokens) for n, edit in enumerate(edits)})
        targets = [self._edits(rows, [edits[n] for n in rows]) for rows in written]
        for rows in chance.sample(said, math.ceil(len(said) * share)):
            targets.append(self._replies(rows, [replies[n] for n in rows]))
        contexts = [edit.context for edit in edits]
        return Batch(padded(contexts), padded([[1] * len(own) for own in contexts]), targets)

    def _edits(self, rows: list[int], edits: Sequence[Edit]) -> Target:
        steps = [step for edit in edits for step in edit.priors]
        places = {token: n for n, token in enumerate({t: 0 for step in steps for t in step})}
        priors = torch.tensor([[step.get(token, IMPOSSIBLE) for token in places] for step in steps])
        inputs = padded([[self._start, *edit.tokens[:-1]] for edit in edits])
        labels = padded([[places[token] for token in edit.tokens] for edit in edits], IGNORED)
        return Target("edit", torch.tensor(rows), inputs, labels, torch.tensor([*places]), priors)

    def _replies(self, rows: list[int], replies: Sequence[Reply]) -> Target:
        inputs = padded([(prefix + tokens)[:-1] for prefix, tokens in replies])
        labels = [
            [IGNORED] * (len(prefix) - 1) + [self._words[token] for token in tokens]
            for prefix, tokens in replies
        ]
        words, none = torch.tensor([*self._words]), torch.zeros(())
        return Target("reply", torch.tensor(rows), inputs, padded(labels, IGNORED), words, none)


def _groups(lengths: dict[int, int]) -> list[list[int]]:
    rows = sorted(lengths, key=lengths.__getitem__)
    count = math.ceil(len(rows) / _PADDED_TOGETHER)
    return [rows[n * len(rows) // count : (n + 1) * len(rows) // count] for n in range(count)]
