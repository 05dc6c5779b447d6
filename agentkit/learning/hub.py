"""Load base models from a folder, from the local cache or, once, from the Hugging Face hub."""

from pathlib import Path
from typing import Any

import huggingface_hub
import torch
import transformers

from agentkit.errors import ModelError, one_line
from agentkit.progress import report, visible

_FILES = ["*.json", "model*.safetensors", "*.model", "vocab.txt", "merges.txt"]
_ESSENTIAL_FILES = ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")
_SECONDS_TO_ANSWER = 15


def load_encoder(name: str) -> tuple[Any, Any]:
    """A BERT-like encoder to fine-tune. Its embedding tables, most of its size, stay frozen."""
    encoder, tokenizer = load_pretrained(transformers.AutoModel, name, attn_implementation="eager")
    encoder.pooler = None
    for module in encoder.modules():
        if isinstance(module, torch.nn.Embedding):
            module.requires_grad_(False)
    return encoder, tokenizer


def load_pretrained(kind: Any, name: str, **options: Any) -> tuple[Any, Any]:
    """A model of a transformers class such as AutoModel, and its tokenizer."""
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]

    # Given a name, transformers asks the hub for files even when told not to. A folder is safe.
    def load(folder: Path) -> tuple[Any, Any]:
        transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        model = kind.from_pretrained(folder, use_safetensors=True, **options)
        return model, transformers.AutoTokenizer.from_pretrained(folder)

    try:
        return load(Path(name) if Path(name).exists() else _cached(name) or _download(name))
    except (OSError, ValueError) as error:
        raise ModelError(
            f"Cannot load the base model {name} ({one_line(error)}); it needs config.json, "
            "safetensors weights and a tokenizer."
        ) from None


def _cached(name: str) -> Path | None:
    """The model's folder in the cache, unless an interrupted download has left it incomplete."""
    found = [huggingface_hub.try_to_load_from_cache(name, file) for file in _ESSENTIAL_FILES]
    return Path(str(found[0])).parent if all(isinstance(path, str) for path in found) else None


def _download(name: str) -> Path:
    try:
        # Asking for one file's details fails fast, where a download would retry for minutes.
        address = huggingface_hub.hf_hub_url(name, "config.json")
        huggingface_hub.get_hf_file_metadata(address, timeout=_SECONDS_TO_ANSWER)
        report(f"Downloading {name}. This happens once.")
        if visible.get():
            transformers.logging.enable_progress_bar()  # type: ignore[no-untyped-call]
        folder = huggingface_hub.snapshot_download(
            name, allow_patterns=_FILES, ignore_patterns=["*/*"]
        )
        return Path(folder)
    except Exception as error:
        raise ModelError(
            f"Cannot download the base model {name} ({one_line(error)}); connect to the network "
            "for this first use, or chat with --plugins rules."
        ) from None
