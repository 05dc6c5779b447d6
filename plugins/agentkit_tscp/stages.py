"""TSCP's hooks: the first decoder tracks, and the second decides and speaks."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import safetensors.torch
import torch
from attrs import frozen
from torch import Tensor

from agentkit import Act, Tracking, Turn, each_turn, hookimpl
from agentkit.grounding import objection
from agentkit.inference.arrays import in_batches
from agentkit.learning.generation import can_say, fillable, slot_symbols
from agentkit.learning.hardware import best_device
from agentkit.learning.model_folder import Model
from agentkit.learning.tensors import load_weights, moved
from agentkit_tscp import Settings
from agentkit_tscp.batches import SOUND, Example, batch_of, prompt
from agentkit_tscp.drafts import draft_of
from agentkit_tscp.network import Network
from agentkit_tscp.search import Found, beam_search, greedy_search, ranked
from agentkit_tscp.source import MAX_PIECES, source
from agentkit_tscp.spans import SpanLanguage
from agentkit_tscp.tracking import SpanParser, track
from agentkit_tscp.vocabulary import END, FIRST_SLOT, Vocabulary

T = TypeVar("T")
Item = tuple[Turn, Example]

_MOST_CHECKED = 20


@frozen(eq=False)
class TSCP:
    settings: Settings
    vocabulary: Vocabulary
    network: Network
    language: SpanLanguage
    kinds: Collection[str]
    """The acts that training showed."""
    capitals: Mapping[str, str]
    length_power: float
    """How much the search favours long replies. Training chooses it on dev."""

    @classmethod
    def of(cls, model: Model) -> TSCP:
        settings, config = Settings(**model.settings), model.config
        vocabulary = Vocabulary(config["tokens"])
        network = Network(vocabulary, settings)
        load_weights(network, safetensors.torch.load(model.weights))
        network.eval().to(best_device())
        language = SpanLanguage(config["slots"], settings.lexicon)
        learned = (config[key] for key in ("acts", "capitals", "length_power"))
        return cls(settings, vocabulary, network, language, *learned)

    @property
    def config(self) -> dict[str, Any]:
        return {
            "slots": self.language.slots,
            "acts": sorted(self.kinds),
            "length_power": self.length_power,
            "capitals": self.capitals,
            "tokens": self.vocabulary.tokens,
        }

    @hookimpl
    def dst(self, turns: Sequence[Turn]) -> list[Tracking | None]:
        def run(items: Sequence[Item]) -> list[Tracking]:
            parsers = [SpanParser(*item, self.language, self.vocabulary) for item in items]
            return track(self.network, self.vocabulary, parsers)

        return self._answers(turns, lambda turn: turn.domain.name in self.language.slots, run)

    @each_turn
    def policy(self, turn: Turn) -> Sequence[Act] | None:
        return () if self._can_say(turn) else None

    @hookimpl
    def nlg(self, turns: Sequence[Turn]) -> list[str | None]:
        def run(items: Sequence[Item]) -> Iterable[str | None]:
            prompted = [(turn, self._prompted(turn, example)) for turn, example in items]
            return map(self._draft, (turn for turn, _ in items), self.replies(prompted))

        return self._answers(turns, self._can_say, run)

    @torch.inference_mode()
    def replies(self, items: Sequence[Item]) -> list[list[Found]]:
        """After a rejection, even greedy search needs a beam's other choices."""
        network, turns = self.network, [turn for turn, _ in items]
        batch = moved(batch_of([example for _, example in items], self.vocabulary), network)
        context, allowed = network.first_stage(batch)[2], self.allowed(turns)
        if self.settings.search == "greedy" and not all(turn.rejections for turn in turns):
            return greedy_search(network, context, allowed)
        return beam_search(network, context, allowed, self.settings.width)

    def allowed(self, turns: Sequence[Turn]) -> Tensor:
        """For each turn, 1 for the tokens that its reply may hold.

        With no table, a first draft may speak of rows that only the training data had.
        """
        vocabulary = self.vocabulary
        allowed = torch.zeros(len(turns), vocabulary.reply_size)
        allowed[:, END] = allowed[:, FIRST_SLOT + vocabulary.slots :] = 1
        for row, turn in enumerate(turns):
            is_free = turn.lookup.matches is None and not turn.rejections
            names = slot_symbols([*fillable(turn), *(turn.domain.slots if is_free else ())])
            allowed[row, [vocabulary[name] for name in names if name in vocabulary]] = 1
        return moved(allowed, self.network)

    def _prompted(self, turn: Turn, example: Example) -> Example:
        """A first draft imitates all the training replies; a later one, those that were sound."""
        quality = SOUND if turn.rejections else None
        span = self.language.span(turn)
        return example._replace(span=span, prompt=prompt(turn, turn.acts, quality))

    def _draft(self, turn: Turn, replies: Sequence[Found]) -> str | None:
        """After a rejection, the best that would be accepted: a beam's next choices are alike."""
        best_first = ranked(replies, self.length_power)[:_MOST_CHECKED]
        tokens = ([self.vocabulary.tokens[n] for n in reply] for reply in best_first)
        drafts = (draft_of(own, self.capitals) for own in tokens)
        return next((d for d in drafts if not (turn.rejections and objection(d, turn))), None)

    def _can_say(self, turn: Turn) -> bool:
        is_known = turn.domain.name in self.language.slots
        return is_known and can_say(turn, self.kinds, self.vocabulary)

    def _answers(
        self,
        turns: Sequence[Turn],
        takes: Callable[[Turn], bool],
        run: Callable[[Sequence[Item]], Iterable[T | None]],
    ) -> list[T | None]:
        sources = {n: source(turn, self.language) for n, turn in enumerate(turns) if takes(turn)}
        items = {
            n: (turns[n], Example(own)) for n, own in sources.items() if len(own) <= MAX_PIECES
        }
        found = in_batches(run, [*items.values()], lambda item: len(item[1].source))
        answers = dict(zip(items, found, strict=True))
        return [answers.get(n) for n in range(len(turns))]
