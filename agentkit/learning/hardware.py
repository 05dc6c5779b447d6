"""Where, and at what precision, networks run."""

from functools import cache

import torch


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


@cache
def has_fast_bfloat16() -> bool:
    """Without hardware support, bfloat16 is emulated and slower than float32."""
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    features = torch.cpu.get_capabilities()
    return bool(features.get("avx512_bf16") or features.get("amx_bf16"))


def fast_precision(wanted: bool = True) -> torch.autocast:
    """A context in which large matrices are multiplied in bfloat16, where that is faster."""
    return torch.autocast(best_device().type, torch.bfloat16, wanted and has_fast_bfloat16())
