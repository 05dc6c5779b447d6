"""A BERT-like encoder over `[CLS] [SYS] … [USR] …`."""

import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from agentkit.language.tokens import tokenize
from agentkit.learning.gradaug import smoothed_saliency
from agentkit.learning.hub import load_encoder
from agentkit.learning.tensors import padded

MAX_MESSAGE_PIECES = 128

_REPLY_PIECES = 40


class Written(NamedTuple):
    pieces: list[int]
    reply: dict[int, tuple[int, int]]
    """By position among the pieces, where each stands in its text."""
    message: dict[int, tuple[int, int]]


class Encoder(nn.Module):
    def __init__(self, base_model: str) -> None:
        super().__init__()
        self.bert, self.tokenizer = load_encoder(base_model)
        self.size: int = self.bert.config.hidden_size
        self._lock = threading.Lock()
        self._frame: list[int] = self.tokenizer("")["input_ids"]
        known = {name.upper(): n for name, n in self.tokenizer.get_added_vocab().items()}
        self._knows_speakers = {"[SYS]", "[USR]"} <= known.keys()
        self._speakers = (
            ([known["[SYS]"]], [known["[USR]"]])
            if self._knows_speakers
            else (self.split("system :").ids, self.split("user :").ids)
        )
        for module in self.bert.modules():
            if isinstance(module, nn.Dropout):
                module.p = 0.0  # Adapters see too few passes to overfit, and it is slow on a CPU.

    def split(self, text: str) -> Any:
        with self._lock:
            return self.tokenizer(text, add_special_tokens=False).encodings[0]

    def write(self, reply: str, message: str) -> Written:
        """A lone text is left bare for an encoder without ToD-BERT's tokens, as it was trained."""
        pieces, places = self._frame[:-1], []
        parts = ((reply, slice(-_REPLY_PIECES, None)), (message, slice(MAX_MESSAGE_PIECES)))
        for speaker, (text, kept) in zip(self._speakers, parts, strict=True):
            split = self.split(text)
            pieces += speaker if text and (self._knows_speakers or (reply and message)) else []
            places.append(dict(enumerate(split.offsets[kept], len(pieces))))
            pieces += split.ids[kept]
        return Written(pieces + self._frame[-1:], *places)

    def forward(self, pieces: Tensor, mask: Tensor, marks: Tensor | None = None) -> Tensor:
        inputs = self.bert.get_input_embeddings()(pieces)
        inputs = inputs if marks is None else inputs + marks
        states: Tensor = self.bert(inputs_embeds=inputs, attention_mask=mask)[0].float()
        return states

    def vectors(self, pieces: Tensor, mask: Tensor) -> Tensor:
        return nn.functional.normalize(mean(self(pieces, mask), mask), dim=1)

    def saliency(
        self, texts: Sequence[str], written: Sequence[Written], score: Any
    ) -> list[list[float]]:
        """For each of a message's tokens, that of its most salient piece."""
        rows = smoothed_saliency(self.bert.get_input_embeddings(), score).tolist()
        return [
            [
                max((row[n] for n in places_of(own.message, token.start, token.end)), default=0.0)
                for token in tokenize(text)
            ]
            for text, own, row in zip(texts, written, rows, strict=True)
        ]


def stacked(written: Sequence[Written]) -> tuple[Tensor, Tensor]:
    """The pieces and their mask."""
    lengths = torch.tensor([len(own.pieces) for own in written])
    return padded([own.pieces for own in written]), torch.arange(int(lengths.max())) < lengths[
        :, None
    ]


def mean(states: Tensor, mask: Tensor) -> Tensor:
    return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True).clamp(min=1)


def places_of(offsets: dict[int, tuple[int, int]], start: int, end: int) -> list[int]:
    return [n for n, (first, stop) in offsets.items() if start < stop and first < end]
