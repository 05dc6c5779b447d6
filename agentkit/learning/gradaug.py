"""GradAug (Mi et al. 2021): rewrite the words of a message that matter least to its label."""

import random
from collections.abc import Callable, Iterator, Sequence

import torch
from attrs import evolve
from torch import Tensor, nn
from transformers import AutoModelForMaskedLM

from agentkit.bot import Bot
from agentkit.environment import now
from agentkit.inference.arrays import in_batches
from agentkit.language.quantities import find_quantities
from agentkit.language.tokens import Token, fold, tokenize
from agentkit.language.vocabulary import NEGATIONS
from agentkit.learning.base_models import default_masked_model
from agentkit.learning.hardware import best_device, fast_precision
from agentkit.learning.hub import load_pretrained
from agentkit.records import Turn

COPIES, MASKED_SHARE, REFILLS = 3, 0.15, 10
NOISY_PASSES, NOISE = 20, 0.01

_LONGEST = 300

_Masked = tuple[Turn, list[Token]]


def smoothed_saliency(embeddings: nn.Module, score: Callable[[], Tensor]) -> Tensor:
    """For each piece, how far `score` moves with its embedding, averaged over noisy passes."""
    noises: list[Tensor] = []

    def add_noise(_: nn.Module, __: object, vectors: Tensor) -> Tensor:
        spread = NOISE * (vectors.max() - vectors.min()).detach()
        noises.append((torch.randn_like(vectors) * spread).requires_grad_())
        return vectors + noises[-1]

    with embeddings.register_forward_hook(add_noise), torch.enable_grad():
        slopes = [torch.autograd.grad(score(), noises.pop())[0] for _ in range(NOISY_PASSES)]
    saliency: Tensor = torch.stack(slopes).float().mean(0).norm(dim=2)
    return saliency


def augmented(
    bot: Bot, turns: Sequence[Turn], saliencies: Sequence[Sequence[float]], seed: int
) -> list[Turn]:
    """New wordings of the turns, with the same labels. `saliencies` has a number for each token."""
    chance = random.Random(seed)
    masked = [
        (turn, chosen)
        for turn, saliency in zip(turns, saliencies, strict=True)
        for _ in range(COPIES * (len(turn.text) <= _LONGEST))
        if (chosen := masked_words(turn, saliency, chance))
    ]
    model, tokenizer = load_pretrained(AutoModelForMaskedLM, default_masked_model(bot))
    model.to(best_device())

    @torch.inference_mode()
    def refill(batch: Sequence[_Masked]) -> Iterator[Turn]:
        texts = [
            reworded(turn, dict.fromkeys(own, tokenizer.mask_token)).text for turn, own in batch
        ]
        inputs = tokenizer(texts, padding=True, return_tensors="pt").to(model.device)
        with fast_precision():
            logits = model(**inputs).logits
        for (turn, own), pieces, row in zip(batch, inputs["input_ids"], logits, strict=True):
            best = row[pieces == tokenizer.mask_token_id].float().softmax(1).topk(REFILLS)
            words: dict[Token, str] = {}
            for token, shares, numbers in zip(own, best.values, best.indices, strict=False):
                offered = zip(
                    tokenizer.convert_ids_to_tokens(numbers), shares.tolist(), strict=True
                )
                safe = {word: share for word, share in offered if _is_filler(word, turn)}
                words |= {token: chance.choices([*safe], [*safe.values()])[0]} if safe else {}
            yield reworded(turn, words)

    copies = in_batches(refill, masked, lambda pair: len(pair[0].text))
    pairs = zip(copies, (turn for turn, _ in masked), strict=True)
    return [copy for copy, turn in pairs if copy.text != turn.text and _terms(copy) == _terms(turn)]


def masked_words(turn: Turn, saliency: Sequence[float], chance: random.Random) -> list[Token]:
    """Drawn in inverse proportion to saliency, and never part of a value."""
    tokens = tokenize(turn.text)
    kept = [(e.start, e.end) for e in turn.entities] + [span for _, *span in _marked(turn)]
    keys = {
        token: chance.expovariate(1.0) * (weight + 1e-9)
        for token, weight in zip(tokens, saliency, strict=True)
        if token.text.isalpha()
        and token.text not in NEGATIONS
        and not any(start < token.end and token.start < end for start, end in kept)
    }
    chosen = sorted(keys, key=keys.__getitem__)[: max(round(MASKED_SHARE * len(tokens)), 1)]
    return sorted(chosen, key=lambda token: token.start)


def reworded(turn: Turn, words: dict[Token, str]) -> Turn:
    """The entities' offsets follow the text."""

    def shifted(offset: int) -> int:
        before = (token for token in words if token.end <= offset)
        return offset + sum(len(words[token]) - (token.end - token.start) for token in before)

    text = turn.text
    for token in sorted(words, key=lambda token: -token.start):
        text = text[: token.start] + words[token] + text[token.end :]
    entities = turn.understanding.entities and tuple(
        evolve(entity, start=shifted(entity.start), end=shifted(entity.end))
        for entity in turn.entities
    )
    return evolve(turn, text=text, understanding=evolve(turn.understanding, entities=entities))


def _is_filler(word: str, turn: Turn) -> bool:
    return word.isalpha() and fold(word) not in NEGATIONS and not turn.bot.lexicon.senses(word)


def _terms(turn: Turn) -> list[object]:
    return [meaning for meaning, _, _ in _marked(turn)]


def _marked(turn: Turn) -> Iterator[tuple[object, int, int]]:
    """The bot's own terms and the quantities in a message."""
    tokens = tokenize(turn.text)
    for mention in turn.bot.lexicon.find(tokens):
        yield mention.senses, tokens[mention.first].start, tokens[mention.stop - 1].end
    yield from ((q.value, q.start, q.end) for q in find_quantities(turn.text, now().date()))
