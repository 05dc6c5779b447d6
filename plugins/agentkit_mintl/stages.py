"""MinTL's hooks: the edit decoder tracks, and the reply decoder decides and speaks."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import safetensors.torch

from agentkit import Act, Tracking, Turn, each_turn, hookimpl
from agentkit.learning.adapters import merge_adapters
from agentkit.learning.generation import can_say
from agentkit.learning.hardware import best_device
from agentkit.learning.model_folder import Model
from agentkit_mintl.decoding import Guide, decode
from agentkit_mintl.edits import EditGuide
from agentkit_mintl.network import Network
from agentkit_mintl.sequences import MAX_CONTEXT_TOKENS, context
from agentkit_mintl.steering import ReplyGuide

G = TypeVar("G", bound=Guide)


class MinTL:
    def __init__(self, model: Model) -> None:
        network = Network(model.base_model, model.config["symbols"], model.config["rank"])
        weights = safetensors.torch.load(model.weights)
        if stray := network.load_state_dict(weights, strict=False).unexpected_keys:
            raise ValueError(f"{model.base_model} has no place for the weight {stray[0]}")
        merge_adapters(network)
        self._network = network.eval().to(best_device())
        self._vocabulary = network.vocabulary
        self._words: list[int] = [int(token) for token in model.config["words"].split()]
        self._kinds = frozenset(model.config["acts"])

    @hookimpl
    def dst(self, turns: Sequence[Turn]) -> list[Tracking | None]:
        guides = self._decode("edit", turns, lambda turn: EditGuide(turn, self._vocabulary))
        return [guide.tracking if guide else None for guide in guides]

    @each_turn
    def policy(self, turn: Turn) -> Sequence[Act] | None:
        return () if self._can_say(turn) else None

    @hookimpl
    def nlg(self, turns: Sequence[Turn]) -> list[str | None]:
        def guide_for(turn: Turn) -> ReplyGuide | None:
            if not self._can_say(turn):
                return None
            return ReplyGuide(turn, self._vocabulary, self._words, self._kinds)

        return [guide.draft if guide else None for guide in self._decode("reply", turns, guide_for)]

    def _can_say(self, turn: Turn) -> bool:
        return can_say(turn, self._kinds, self._vocabulary)

    def _decode(
        self, decoder: str, turns: Sequence[Turn], guide_for: Callable[[Turn], G | None]
    ) -> list[G | None]:
        contexts = [context(turn, self._vocabulary) for turn in turns]
        guides = {
            n: guide
            for n, turn in enumerate(turns)
            if len(contexts[n]) <= MAX_CONTEXT_TOKENS and (guide := guide_for(turn))
        }
        if guides:
            attempts = [len(turns[n].rejections) for n in guides]
            ended = decode(
                self._network, decoder, [contexts[n] for n in guides], [*guides.values()], attempts
            )
            guides = {n: guides[n] for n, is_whole in zip(guides, ended, strict=True) if is_whole}
        return [guides.get(n) for n in range(len(turns))]
