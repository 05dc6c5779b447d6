"""Load base models from a folder, from the local cache or, once, from the Hugging Face hub."""

from pathlib import Path
from typing import Any

import huggingface_hub
import transformers

from agentkit.errors import ModelError, one_line
from agentkit.progress import report

_FILES = ["*.json", "model*.safetensors", "*.model", "vocab.txt", "merges.txt"]
_SECONDS_TO_ANSWER = 15


def load_pretrained(kind: Any, name: str, **options: Any) -> tuple[Any, Any]:
    """A model of a transformers class such as AutoModel, and its tokenizer."""
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]

    def load() -> tuple[Any, Any]:
        local = {"local_files_only": True}
        model = kind.from_pretrained(name, use_safetensors=True, **local, **options)
        return model, transformers.AutoTokenizer.from_pretrained(name, **local)

    try:
        return load()
    except (OSError, ValueError) as error:
        if Path(name).exists():
            raise ModelError(
                f"{name} is not a model folder ({one_line(error)}); check it."
            ) from None
    _download(name)
    return load()


def _download(name: str) -> None:
    try:
        # Asking for one file's details fails fast, where a download would retry for minutes.
        address = huggingface_hub.hf_hub_url(name, "config.json")
        huggingface_hub.get_hf_file_metadata(address, timeout=_SECONDS_TO_ANSWER)
        report(f"Downloading {name}. This happens once.")
        huggingface_hub.snapshot_download(name, allow_patterns=_FILES, ignore_patterns=["*/*"])
    except Exception as error:
        raise ModelError(
            f"Cannot download the base model {name} ({one_line(error)}); connect to the network "
            "for this first use, or chat with --plugins rules."
        ) from None
