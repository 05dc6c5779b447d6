"""Sequicity's two-stage CopyNet (Lei et al. 2018): a belief span first, and then the reply."""

from typing import Literal

from attrs import field, frozen
from attrs.validators import ge, gt, lt

from agentkit import Bot, Plugin, hookimpl
from agentkit.learning.job import TrainingJob
from agentkit.learning.model_folder import Model


@frozen
class Settings:
    lexicon: bool = True
    """Whether the ontology's terms are marked in the input, and its values copied whole."""
    attention: Literal["dot", "additive"] = "dot"
    hidden: int = field(default=128, validator=gt(0))
    dropout: float = field(default=0.3, validator=[ge(0), lt(1)])
    value_dropout: float = field(default=0.5, validator=[ge(0), lt(1)])
    search: Literal["beam", "greedy"] = "beam"
    width: int = field(default=5, validator=gt(0))
    steps: int = field(default=1200, validator=gt(0))
    max_epochs: int = field(default=30, validator=gt(0))
    batch_size: int = field(default=32, validator=gt(0))
    learning_rate: float = field(default=0.004, validator=gt(0))
    tuning_steps: int = field(default=120, validator=ge(0))
    """Of policy-gradient tuning."""


def _create(bot: Bot, model: Model | None) -> object:
    from agentkit_tscp.stages import TSCP

    assert model is not None
    return TSCP.of(model)


def _train(job: TrainingJob) -> Model:
    from agentkit_tscp.training import train

    return train(job)


@hookimpl
def register_plugins() -> list[Plugin]:
    summary = "Two-stage CopyNet: GRUs copy out a belief span, then write the reply."
    return [Plugin("tscp", summary, ("dst", "policy", "nlg"), _create, _train, Settings)]
