"""ToD-BERT's hooks: a head for each stage, and what self-training asks of a teacher."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

import safetensors.torch
import torch
from attrs import frozen
from torch import Tensor

from agentkit import Act, Tracking, Turn, Understanding, hookimpl
from agentkit.inference.arrays import in_batches
from agentkit.learning.adapters import merge_adapters
from agentkit.learning.hardware import best_device, fast_precision
from agentkit.learning.model_folder import Model
from agentkit.learning.tensors import load_weights, moved
from agentkit.records import INTENTS, OUT_OF_SCOPE
from agentkit.serialisation import converter
from agentkit_todbert.dialogue import Dialogue
from agentkit_todbert.encoder import stacked
from agentkit_todbert.inventory import Inventory
from agentkit_todbert.network import Network, Scores
from agentkit_todbert.selection import Selector, reply_vectors
from agentkit_todbert.topics import SentenceVectors, TopicHead

T = TypeVar("T")


@frozen(eq=False)
class TodBert:
    dialogue: tuple[Dialogue, Selector] | None
    topics: tuple[SentenceVectors, TopicHead] | None

    @classmethod
    def of(cls, model: Model) -> TodBert:
        weights = {name: w.float() for name, w in safetensors.torch.load(model.weights).items()}
        dialogue = topics = None
        if own := model.config.get("topics"):
            vectors = SentenceVectors(own["base_model"])
            head = TopicHead(own["labels"], vectors.encoder.size)
            head.load_state_dict(
                {name: weights.pop(f"topics.{name}") for name in head.state_dict()}
            )
            topics = vectors, head
        if own := model.config.get("dialogue"):
            inventory = converter.structure(own["inventory"], Inventory)
            selector = Selector(inventory, weights.pop("replies"))
            network = Network(own["base_model"], model.settings["rank"], inventory)
            load_weights(network, weights)
            merge_adapters(network)
            dialogue = Dialogue(network.eval().requires_grad_(False).to(best_device())), selector
        return cls(dialogue, topics)

    @hookimpl
    def nlu(self, turns: Sequence[Turn]) -> list[Understanding | None]:
        """A bot's own intent, where one fits, comes before what the message does for the task."""
        has_intents = self.dialogue and self.dialogue[0].inventory.intents
        in_task = self._each(
            turns if has_intents else (), lambda own, _, __, s: own.understanding(s)
        )
        if self.topics is None:
            return in_task
        vectors, head = self.topics
        found = list(head.understand(vectors([turn.text for turn in turns])))
        pairs = zip(found, in_task or found, strict=True)
        return [other if own.intent in INTENTS | OUT_OF_SCOPE else own for own, other in pairs]

    @hookimpl
    def dst(self, turns: Sequence[Turn]) -> list[Tracking | None]:
        return self._each(turns, lambda own, _, turn, scores: own.tracking(turn, scores))

    @hookimpl
    def policy(self, turns: Sequence[Turn]) -> list[list[Act] | None]:
        return self._each(turns, lambda _, selector, turn, scores: selector.acts(turn, scores.acts))

    @hookimpl
    def nlg(self, turns: Sequence[Turn]) -> list[str | None]:
        return self._each(turns, lambda _, selector, turn, s: selector.reply(turn, s.replies))

    @hookimpl
    def rank_replies(
        self, turns: Sequence[Turn], drafts: Sequence[str]
    ) -> list[list[float]] | None:
        if not (self.dialogue and self.dialogue[0].inventory.replies):
            return None
        with fast_precision():
            vectors = reply_vectors(self.dialogue[0].network.encoder, drafts)
        rows = self._each(turns, lambda _, __, ___, scores: (vectors @ scores.replies).tolist())
        return [row or [0.0] * len(drafts) for row in rows]

    @hookimpl
    def embed(self, turns: Sequence[Turn]) -> Tensor | None:
        return self.topics[0]([turn.text for turn in turns]) if self.topics else None

    @hookimpl
    def saliency(self, turns: Sequence[Turn]) -> list[list[float]]:
        measure = self.dialogue[0].saliency if self.dialogue else self._topic_saliency
        with fast_precision():
            return in_batches(measure, turns, lambda turn: len(turn.text + turn.previous.reply))

    def _topic_saliency(self, turns: Sequence[Turn]) -> list[list[float]]:
        assert self.topics is not None
        encoder, head = self.topics[0].encoder, self.topics[1]
        written = [encoder.write("", turn.text) for turn in turns]
        inputs = moved(stacked(written), encoder)
        labels = torch.tensor([head.labels.index(turn.understanding.label) for turn in turns])

        def score() -> Tensor:
            logits = head.logits(head.whitened(encoder.vectors(*inputs).cpu()))
            return logits.gather(1, labels[:, None]).sum()

        return encoder.saliency([turn.text for turn in turns], written, score)

    def _each(
        self, turns: Sequence[Turn], answer: Callable[[Dialogue, Selector, Turn, Scores], T | None]
    ) -> list[T | None]:
        if self.dialogue is None:
            return [None] * len(turns)
        pairs = zip(turns, self.dialogue[0].scores(turns), strict=True)
        return [scores and answer(*self.dialogue, turn, scores) for turn, scores in pairs]
