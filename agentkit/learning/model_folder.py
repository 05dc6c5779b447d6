"""The one format for trained models: model.json, a safetensors file and a card."""

from __future__ import annotations

import hashlib
import json
import os
import shlex
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from attrs import evolve, field, frozen
from cattrs import BaseValidationError

from agentkit.bot import Bot
from agentkit.errors import ModelError
from agentkit.serialisation import converter

FORMAT = 1
MANIFEST = "model.json"


@frozen
class Source:
    """A corpus that a model was trained on."""

    name: str
    dialogues: int
    credit: str = ""
    fingerprints: str = ""
    """Those of its dialogues, separated by spaces, so that `eval` can refuse to score them."""


@frozen
class Round:
    """One round of self-training. The first is the teacher's, on the true labels alone."""

    guesses: int
    copies: int
    """Those that GradAug made."""
    score: float
    kept: bool
    """Whether it did well enough on dev to replace those before it."""


@frozen
class Model:
    """A plugin's `train` fills in the first five fields, and the core the rest."""

    stages: tuple[str, ...]
    base_model: str
    weights: bytes = field(default=b"", repr=False)
    """In safetensors form."""
    config: Mapping[str, Any] = field(factory=dict)
    """Whatever else the plugin needs to rebuild its network, as JSON."""
    scores: Mapping[str, float] = field(factory=dict)
    """On the dev turns."""
    settings: Mapping[str, Any] = field(factory=dict)
    slots: Mapping[str, Mapping[str, str]] = field(factory=dict)
    """The ontology's fingerprint: the type of each slot, by domain."""
    trained_on: tuple[Source, ...] = ()
    """The core adds this training's data to any that the starting weights had seen."""
    command: str = ""
    rounds: tuple[Round, ...] = ()


def slot_types(bot: Bot) -> dict[str, dict[str, str]]:
    domains = bot.ontology.domains.values()
    return {d.name: {slot.name: slot.type for slot in d.all_slots.values()} for d in domains}


def load_model(bot: Bot, plugin: str) -> Model:
    folder = bot.model_folder(plugin)
    remedy = f"run: agentkit train --bot {shlex.quote(bot.argument)} --plugins {plugin}"
    if not (folder / MANIFEST).is_file():
        raise ModelError(f"Plugin {plugin!r} is not trained for this bot; {remedy}")
    model = read_model(folder, remedy)
    if lost := list(_lost_slots(model, bot)):
        raise ModelError(
            f"The {plugin} model was trained on slots that the ontology no longer has "
            f"({', '.join(lost)}); {remedy}"
        )
    return model


def read_model(folder: Path, remedy: str) -> Model:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format"] != FORMAT:
            raise ModelError(
                f"The model in {folder} has format version {manifest['format']} and this agentkit "
                f"reads {FORMAT}; upgrade agentkit, or {remedy}"
            )
        weights = (folder / Path(manifest.pop("weights")).name).read_bytes()
        if not (folder / _weights_name(weights)).exists():
            raise ValueError("its weights do not match their checksum")
        return evolve(converter.structure(manifest, Model), weights=weights)
    except (OSError, ValueError, LookupError, TypeError, BaseValidationError) as error:
        raise ModelError(f"The model in {folder} is damaged ({error}); {remedy}") from None


def save_model(model: Model, folder: Path, card: str) -> None:
    """The manifest is replaced last and names its weights, so a kill leaves one whole model."""
    name = _weights_name(model.weights)
    fields = converter.unstructure(evolve(model, weights=b""))
    manifest = json.dumps({"format": FORMAT, "weights": name, **fields}, indent=1)
    write_whole(folder / name, model.weights)
    write_whole(folder / MANIFEST, f"{manifest}\n".encode())
    write_whole(folder / "README.md", card.encode())
    for old in folder.glob("weights-*.safetensors"):
        if old.name != name:
            old.unlink()


def write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{path.name}.tmp")
    with unfinished.open("wb") as file:
        file.write(content)
        os.fsync(file.fileno())
    unfinished.replace(path)


def _weights_name(weights: bytes) -> str:
    return f"weights-{hashlib.sha256(weights).hexdigest()[:12]}.safetensors"


def _lost_slots(model: Model, bot: Bot) -> Iterable[str]:
    current = slot_types(bot)
    for domain, slots in model.slots.items():
        for slot, kind in slots.items():
            if current.get(domain, {}).get(slot) != kind:
                yield f"{kind} {domain}.{slot}"
