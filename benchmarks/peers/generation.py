"""MinTL's turn against transformers' `generate` and CTranslate2.

A peer gets the same weights, reads the same tokens and writes as many. It is timed on that alone,
and agentkit on its whole turn: NLU, search, grounding check and all.
"""

import copy
import json
import os
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import ctranslate2
import torch
from agentkit_mintl.decoding import Decoders, Guide
from agentkit_mintl.exporting import network_of
from agentkit_mintl.network import Network
from transformers import AutoModelForSeq2SeqLM

from agentkit import Bot, Turn
from agentkit.learning.hub import load_pretrained
from agentkit.learning.model_folder import load_model
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.memory import remember
from agentkit.pipeline.selection import select
from agentkit.records import Memory

DIALOGUES, AT_ONCE, SLOW_TURNS = 32, 32, 30
Scripts = Sequence[Sequence[str]]


class Job(NamedTuple):
    decoder: str
    context: list[int]
    prefix: list[int]
    length: int


def compare(scripts: Scripts, scratch: Path) -> list[tuple[str, ...]]:
    bot = Bot.load("restaurants")
    model = load_model(bot, "mintl")
    models, tokenizer = as_transformers(network_of(model), model.base_model)
    translate = _translator(models, tokenizer, scratch)
    long = [[" ".join(script)] for script in scripts[-DIALOGUES:]]
    rows = [("ms a turn", "turns", "agentkit", "CTranslate2 int8", "ratio", "generate", "ratio")]
    for name, own, size in (
        ("one at a time", scripts[1 : DIALOGUES + 1], 1),
        ("long messages", long, 1),
        (f"{AT_ONCE} at once", scripts[1 : 2 * AT_ONCE + 1], AT_ONCE),
    ):
        pipeline = Pipeline(select(bot, "mintl"))
        _converse(pipeline, scripts[:1], 1)
        ours, batches = _converse(pipeline, own, size)
        turns = sum(map(len, own))
        fast = _timed(translate, batches) / turns
        cells = [
            name,
            str(turns),
            f"{ours / turns:.1f}",
            f"{fast:.1f}",
            f"{fast * turns / ours:.2f}",
        ]
        if size == 1:
            some = batches[:SLOW_TURNS]
            slow = _timed(lambda jobs: _generate(models, jobs), some) / len(some)
            cells += [f"{slow:.0f}", f"{slow * turns / ours:.1f}"]
        rows.append((*cells, *[""] * (7 - len(cells))))  # type: ignore[arg-type]
    return list(rows)


def as_transformers(network: Network, base_model: str) -> tuple[dict[str, Any], Any]:
    """An ordinary sequence-to-sequence model for each decoder. They share the encoder."""
    base, tokenizer = load_pretrained(AutoModelForSeq2SeqLM, base_model)
    inputs, outputs = network.inputs.table().detach(), network.outputs.table().detach()
    tokenizer.add_tokens([f"<own_{n}>" for n in range(len(tokenizer), len(inputs))])
    base.config.vocab_size, base.config.tie_word_embeddings = len(inputs), False
    base.shared = base.encoder.embed_tokens = base.decoder.embed_tokens = torch.nn.Embedding(
        len(inputs), inputs.shape[1], _weight=inputs
    )
    base.lm_head = torch.nn.Linear(outputs.shape[1], len(outputs), bias=False)
    base.lm_head.weight.data = outputs
    base.encoder.load_state_dict(network.encoder.state_dict(), strict=False)
    kept = {id(part): part for part in (base.encoder, base.shared, base.lm_head)}
    models = {name: copy.deepcopy(base, dict(kept)) for name in network.decoders}
    for name, own in models.items():
        own.decoder.load_state_dict(network.decoders[name].state_dict(), strict=False)
    return models, tokenizer


def _converse(pipeline: Pipeline, scripts: Scripts, size: int) -> tuple[float, list[list[Job]]]:
    """The milliseconds taken, and what each batch asked of the decoders."""
    bot, decode, batches, seconds = Bot.load("restaurants"), Decoders.decode, list[list[Job]](), 0.0

    def recorded(self: Decoders, name: str, context: list[int], guide: Guide, n: int) -> list[int]:
        written = decode(self, name, context, guide, n)
        batches[-1].append(Job(name, context, guide.prefix, max(len(written), 1)))
        return written

    waiting = [(list(script), Memory()) for script in scripts]
    with patch.object(Decoders, "decode", recorded):
        while batch := waiting[:size]:
            batches.append([])
            started = time.perf_counter()
            turns = pipeline.run([Turn(bot, script[0], memory) for script, memory in batch])
            seconds += time.perf_counter() - started
            going = zip(batch, turns, strict=True)
            waiting[:size] = [(s[1:], remember(turn)) for (s, _), turn in going if s[1:]]
    return seconds * 1000, batches


def _timed(run: Callable[[Sequence[Job]], None], batches: Sequence[Sequence[Job]]) -> float:
    run(batches[0])
    started = time.perf_counter()
    for batch in batches:
        run(batch)
    return (time.perf_counter() - started) * 1000


@torch.inference_mode()
def _generate(models: dict[str, Any], jobs: Sequence[Job]) -> None:
    memory = jobs and models["edit"].encoder(torch.tensor([jobs[0].context]))
    for job in jobs:
        models[job.decoder].generate(
            encoder_outputs=memory,
            decoder_input_ids=torch.tensor([job.prefix]),
            min_new_tokens=job.length,
            max_new_tokens=job.length,
        )


def _translator(
    models: dict[str, Any], tokenizer: Any, scratch: Path
) -> Callable[[Sequence[Job]], None]:
    """CTranslate2 takes no encoder output, so it encodes for each decoder."""
    translators = {}
    for name, model in models.items():
        folder = scratch / f"ctranslate2-{name}"
        converter = ctranslate2.converters.TransformersConverter(model.name_or_path)
        converter.load_model = lambda *_, model=model, **__: model
        converter.load_tokenizer = lambda *_, **__: tokenizer
        converter.convert(str(folder), quantization="int8", force=True)
        cores = len(os.sched_getaffinity(0))
        translators[name] = ctranslate2.Translator(str(folder), intra_threads=cores)
    names = json.loads((folder / "shared_vocabulary.json").read_bytes())

    def translate(jobs: Sequence[Job]) -> None:
        for name, translator in translators.items():
            if own := [job for job in jobs if job.decoder == name]:
                # One length holds for a batch, so it is the mean.
                length = round(sum(len(job.prefix) - 1 + job.length for job in own) / len(own))
                translator.translate_batch(
                    [[names[token] for token in job.context] for job in own],
                    [[names[token] for token in job.prefix[1:]] for job in own],
                    beam_size=1,
                    min_decoding_length=length,
                    max_decoding_length=length,
                )

    return translate
