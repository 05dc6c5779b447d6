"""ToD-BERT (Wu et al. 2020; Mi et al. 2021): an encoder with a head for each of four stages."""

from typing import Literal

from attrs import field, frozen
from attrs.validators import ge, gt, lt

from agentkit import Bot, Plugin, hookimpl
from agentkit.learning.job import TrainingJob
from agentkit.learning.model_folder import Model

HEADS = {"intent": "nlu", "state": "dst", "acts": "policy", "replies": "nlg"}


@frozen
class Settings:
    base_model: str = ""
    """Empty takes the defaults for the bot's language."""
    heads: str = ",".join(HEADS)
    """Of these, each that the data has labels for is trained."""
    own_intents: Literal["frozen", "tuned"] = "frozen"
    oos_cost: float = field(default=0.005, validator=[ge(0), lt(1)])
    """The share of rightly understood messages that may be lost to catch those out of scope."""
    adapt_steps: int = field(default=150, validator=ge(0))
    rank: int = field(default=16, validator=gt(0))
    steps: int = field(default=600, validator=gt(0))
    max_epochs: int = field(default=25, validator=gt(0))
    batch_size: int = field(default=32, validator=gt(0))
    learning_rate: float = field(default=2e-3, validator=gt(0))

    def __attrs_post_init__(self) -> None:
        if not set(self.heads.split(",")) <= set(HEADS):
            raise ValueError(f"'heads' must be among {','.join(HEADS)}")


def _create(bot: Bot, model: Model | None) -> object:
    from agentkit_todbert.stages import TodBert

    assert model is not None
    return TodBert.of(model)


def _train(job: TrainingJob) -> Model:
    from agentkit_todbert.training import train

    return train(job)


@hookimpl
def register_plugins() -> list[Plugin]:
    summary = "ToD-BERT: classifies the intent, state and acts, and selects the reply."
    return [Plugin("todbert", summary, tuple(HEADS.values()), _create, _train, Settings)]
