"""Low-rank adapters, which keep a fine-tuned model's own weights to a few megabytes."""

from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from torch import nn


def add_adapters(network: nn.Module, rank: int) -> None:
    """Freeze the network, and give each of its linear layers an adapter to train."""
    config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear")
    inject_adapter_in_model(config, network)


def store_frozen_in_bfloat16(network: nn.Module) -> None:
    """Autocast would otherwise convert every frozen matrix again on every step."""
    for module in network.modules():
        if isinstance(module, LoraLayer):
            module.get_base_layer().bfloat16()
            module.cast_input_dtype_enabled = False


def merge_adapters(network: nn.Module) -> None:
    """Fold the adapters into their layers, for speed once training is over."""
    for parent in list(network.modules()):
        for name, child in parent.named_children():
            if isinstance(child, LoraLayer):
                child.merge()
                setattr(parent, name, child.get_base_layer())
