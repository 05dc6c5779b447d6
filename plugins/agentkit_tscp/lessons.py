"""Turns as training examples, and the vocabulary that they need."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from agentkit import Act, Bot, Turn
from agentkit.grounding import objection
from agentkit.learning.generation import symbols_of
from agentkit.replies.acts import in_order
from agentkit.replies.phrasebook import templated
from agentkit_tscp.batches import LOOSE, SOUND, Example, prompt
from agentkit_tscp.drafts import draft_tokens
from agentkit_tscp.search import MAX_TOKENS
from agentkit_tscp.source import MAX_PIECES, source
from agentkit_tscp.spans import ANY, NOT, NULL, OR, REQUEST, SpanLanguage, spannable_slots
from agentkit_tscp.vocabulary import Vocabulary, kind_of, ordered

_PLANNED_SHARE, _JUDGED_SHARE = 0.3, 0.3
_REPLANNED_SHARE, _OTHER_ACT_SHARE = 0.7, 0.15


class Lesson(NamedTuple):
    turn: Turn
    example: Example
    """As when the model decides for itself, at its first attempt."""
    is_sound: bool
    is_templated: bool

    @classmethod
    def of(cls, turn: Turn, language: SpanLanguage) -> Lesson:
        pieces, span = source(turn, language)[-MAX_PIECES:], language.span(turn)
        reply = draft_tokens(turn.draft, turn.domain)[: MAX_TOKENS - 1]
        example = Example(pieces, span, prompt(turn, None, None), reply)
        is_templated = bool(turn.acts) and templated(turn) == turn.draft
        return cls(turn, example, objection(turn.draft, turn) is None, is_templated)

    @property
    def size(self) -> int:
        return len(self.example.source) + 3 * len(self.example.reply)

    def varied(self, value_dropout: float, chance: random.Random) -> Example:
        """At times with a policy's acts, with the check's verdict, or with its values unseen."""
        acts = self.turn.acts if chance.random() < _PLANNED_SHARE else None
        quality = (SOUND if self.is_sound else LOOSE) if chance.random() < _JUDGED_SHARE else None
        span, copyable = self.example.span, dict.fromkeys(p.token for p in self.example.source)
        values = (
            t for t in copyable if kind_of(t) == "value" or (kind_of(t) == "word" and t in span)
        )
        hidden = {token for token in values if chance.random() < value_dropout}
        own = prompt(self.turn, acts, quality) if acts or quality else self.example.prompt
        example = self.example._replace(prompt=own, hidden=hidden)
        if acts and self.is_templated and chance.random() < _REPLANNED_SHARE:
            turn = evolve(self.turn, acts=_other_acts(self.turn, chance))
            reply = draft_tokens(templated(turn), turn.domain)[: MAX_TOKENS - 1]
            return example._replace(prompt=prompt(turn, turn.acts, quality), reply=reply)
        return example


def _other_acts(turn: Turn, chance: random.Random) -> tuple[Act, ...]:
    """The rules' acts follow from the situation, so alone they would teach it to ignore acts."""
    domain, row = turn.domain, turn.lookup.row or {}
    known = [slot for slot in domain.slots if row.get(slot)]
    closings = [Act("ask", (slot.name,)) for slot in domain.searched]
    closings += [Act("ask"), Act("anything_else"), Act("bye")]
    others = [Act("greet"), Act("welcome"), *[Act("count")] * bool(turn.lookup.matches)]
    if known:
        others += [Act("offer"), Act("inform", (*chance.sample(known, min(len(known), 2)),))]
        closings += [Act("suggest", (chance.choice(known),))]
        closings += [Act("propose_booking")] * bool(domain.booking)
    is_asking = any(act.kind in ("ask", "confirm", "which") for act in turn.due)
    chosen = [act for act in others if chance.random() < _OTHER_ACT_SHARE]
    return in_order([*turn.due, *chosen, *([] if is_asking else [chance.choice(closings)])])


def language_of(turns: Sequence[Turn], whole_values: bool) -> SpanLanguage:
    """A slot that no turn fills could never be learned."""
    filled = {(d, slot) for turn in turns for d, own in turn.state.values.items() for slot in own}
    places = dict.fromkeys((turn.bot, turn.domain.name) for turn in turns)
    slots = {
        name: [s for s in spannable_slots(bot, bot.ontology.domain(name)) if (name, s) in filled]
        for bot, name in places
    }
    return SpanLanguage(slots, whole_values)


def vocabulary_of(lessons: Sequence[Lesson], bot: Bot) -> Vocabulary:
    """A word that is read only once is left out, and so teaches what unknown words do."""
    examples = [lesson.example for lesson in lessons]
    counts = Counter(piece.look for example in examples for piece in example.source)
    tokens = {token for token, count in counts.items() if count > 1 or kind_of(token) != "word"}
    tokens.update(symbols_of(bot, ("say", "value", "number")))
    tokens.update((ANY, NOT, NULL, OR, REQUEST, SOUND, LOOSE))
    chance = random.Random(0)
    for example in (*examples, *(lesson.varied(0, chance) for lesson in lessons)):
        tokens.update(example.span, example.prompt.tokens, example.reply)
        tokens.update(mark for piece in example.source for mark in piece.marks)
    return Vocabulary(ordered(tokens))
