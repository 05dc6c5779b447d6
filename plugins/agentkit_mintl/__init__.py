"""MinTL (Lin et al. 2020): one pretrained encoder, an edit decoder and a reply decoder."""

from typing import Literal

from attrs import field, frozen
from attrs.validators import ge, gt, lt

from agentkit import Bot, Plugin, hookimpl
from agentkit.learning.job import TrainingJob
from agentkit.learning.model_folder import Model


@frozen
class Settings:
    base_model: str = "google-t5/t5-small"
    tuning: Literal["adapters", "full"] = "adapters"
    slots: Literal["auto", "listed", "all"] = "auto"
    """`auto` is `all` where people's dialogues teach a bot that tracks names."""
    decoders: Literal["separate", "shared"] = "separate"
    state: Literal["edits", "whole"] = "edits"
    rank: int = field(default=8, validator=gt(0))
    steps: int = field(default=0, validator=ge(0))
    """0 takes 1,000, or 600 on simulated dialogues alone. With all slots, at least four epochs."""
    max_epochs: int = field(default=40, validator=gt(0))
    batch_size: int = field(default=16, validator=gt(0))
    learning_rate: float = field(default=0.0, validator=ge(0))
    """0 takes the rate that suits the tuning."""
    value_swaps: float = field(default=0.5, validator=[ge(0), lt(1)])


def _create(bot: Bot, model: Model | None) -> object:
    from agentkit_mintl.stages import MinTL

    assert model is not None
    return MinTL(model)


def _train(job: TrainingJob) -> Model:
    from agentkit_mintl.training import train

    return train(job)


@hookimpl
def register_plugins() -> list[Plugin]:
    summary = "MinTL: T5 edits the state and writes the reply."
    return [Plugin("mintl", summary, ("dst", "policy", "nlg"), _create, _train, Settings)]
