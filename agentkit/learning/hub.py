"""Load base models from a folder, from the local cache or, once, from the Hugging Face hub."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import huggingface_hub
import torch
import transformers
from safetensors import SafetensorError

from agentkit.errors import ModelError, one_line
from agentkit.progress import report, visible

_FILES = ["*.json", "model*.safetensors", "*.model", "vocab.txt", "merges.txt"]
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
    if Path(name).exists():
        return _load(kind, name, name, options)
    # Given a name, transformers asks the hub for files even when told not to. A folder is safe.
    with suppress(OSError, ValueError, ModelError):  # It is not cached, or only in part.
        return _load(kind, name, _snapshot(name, local_files_only=True), options)
    return _load(kind, name, _download(name), options)


def _load(kind: Any, name: str, folder: str, options: dict[str, Any]) -> tuple[Any, Any]:
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        model, loading = kind.from_pretrained(
            folder, use_safetensors=True, dtype=torch.float32, output_loading_info=True, **options
        )
        tokenizer: Any = transformers.AutoTokenizer.from_pretrained(folder)
        # In place of what is missing, transformers puts random weights and an empty vocabulary.
        if missing := sorted(key for key in loading["missing_keys"] if "pooler" not in key):
            raise ValueError(f"it has no weights for {missing[0]}")
        if len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
            raise ValueError("its tokenizer has no words")
    except (OSError, ValueError, SafetensorError) as error:
        raise ModelError(
            f"Cannot load the base model {name} ({one_line(error)}); it needs config.json, "
            "safetensors weights and a tokenizer."
        ) from None
    return model, tokenizer


def _snapshot(name: str, local_files_only: bool = False) -> str:
    return huggingface_hub.snapshot_download(
        name, allow_patterns=_FILES, ignore_patterns=["*/*"], local_files_only=local_files_only
    )


def _download(name: str) -> str:
    try:
        # Asking for one file's details fails fast, where a download would retry for minutes.
        address = huggingface_hub.hf_hub_url(name, "config.json")
        huggingface_hub.get_hf_file_metadata(address, timeout=_SECONDS_TO_ANSWER)
        report(f"Downloading {name}. This happens once.")
        if visible.get():
            transformers.logging.enable_progress_bar()  # type: ignore[no-untyped-call]
        return _snapshot(name)
    except Exception as error:
        raise ModelError(
            f"Cannot download the base model {name} ({one_line(error)}); connect to the network "
            "for this first use, or chat with --plugins rules."
        ) from None
