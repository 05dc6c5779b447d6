"""Keep and run the graphs that are made from networks. Nothing here imports torch."""

import hashlib
import os
import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path

import huggingface_hub.constants
import onnxruntime
from filelock import FileLock

from agentkit.environment import cache_folder
from agentkit.errors import AgentkitError
from agentkit.inference.arrays import Array

_LAYOUT = 1
"""Part of every cache key: raise it whenever a traced network or its inputs change."""
_KEPT = 16
_GPU = "CUDAExecutionProvider"


class Graph:
    """Safe to call from many threads. A small one runs faster on one core than on several."""

    def __init__(self, path: Path, is_large: bool = False) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = _cores() if is_large else 1
        options.log_severity_level = 4
        options.add_session_config_entry("session.force_spinning_stop", "1")
        providers = [_GPU] * (is_large and _has_gpu()) + ["CPUExecutionProvider"]
        self._session = onnxruntime.InferenceSession(path, options, providers)
        # Tracing leaves out an input that nothing reads, so each is named for its place.
        self._places = [(own.name, int(own.name[2:])) for own in self._session.get_inputs()]

    def __call__(self, *inputs: Array) -> list[Array]:
        outputs: list[Array] = self._session.run(
            None, {name: inputs[n] for name, n in self._places}
        )
        return outputs


def is_quantised() -> bool:
    """Whether large matrices are multiplied as 8-bit integers."""
    precision = os.environ.get("AGENTKIT_PRECISION") or ("float32" if _has_gpu() else "int8")
    if precision not in ("int8", "float32"):
        raise AgentkitError(f"AGENTKIT_PRECISION is {precision!r}; set it to int8 or float32.")
    return precision == "int8"


def prepared(
    name: str, base_model: str, own: tuple[object, ...], make: Callable[[Path], None]
) -> Path:
    """The folder that `make` has filled for this base model and these `own` weights or settings."""
    files = sorted(Path(base_model).glob("*.*")) if base_model else []
    digest = hashlib.sha256(repr((_LAYOUT, is_quantised(), base_model)).encode())
    for part in (*own, *((file.resolve(), file.stat().st_mtime_ns) for file in files)):
        digest.update(part if isinstance(part, bytes) else repr(part).encode(errors="replace"))
    root = _root()
    folder = root / f"{name}-{digest.hexdigest()[:20]}"
    with FileLock(root / f"{name}.lock"):
        if not folder.exists():
            unfinished = root / f"{name}.tmp"
            by_age = sorted(root.glob(f"{name}-*"), key=lambda own: -own.stat().st_mtime)
            for stale in (unfinished, *by_age[_KEPT - 1 :]):
                shutil.rmtree(stale, ignore_errors=True)
            unfinished.mkdir(mode=0o700)
            make(unfinished)
            unfinished.rename(folder)
        os.utime(folder)
    return folder


def _root() -> Path:
    """Beside the base models, so that every bot shares it, unless that cache is read-only."""
    shared = Path(huggingface_hub.constants.HF_ASSETS_CACHE, "agentkit")
    nearest = next(folder for folder in (shared, *shared.parents) if folder.exists())
    root = shared if os.access(nearest, os.W_OK) else cache_folder() / "graphs"
    root.mkdir(parents=True, exist_ok=True)
    return root


@cache
def _has_gpu() -> bool:
    return _GPU in onnxruntime.get_available_providers()


def _cores() -> int:
    """The runtime's own count takes no notice of a process that is held to some of the cores."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return int(os.environ.get("OMP_NUM_THREADS") or min(allowed or 1, 4))
