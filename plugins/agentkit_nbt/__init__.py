"""The Neural Belief Tracker (Mrkšić et al. 2017): one decision for each candidate value."""

from typing import Literal

from attrs import field, frozen
from attrs.validators import ge, gt, lt

from agentkit import Bot, Plugin, hookimpl
from agentkit.learning.job import TrainingJob
from agentkit.learning.model_folder import Model


@frozen
class Settings:
    base_model: str = ""
    """Empty takes the default for the bot's language."""
    vectors: str = ""
    """A GloVe or fastText text file, to use in place of a base model."""
    encoder: Literal["cnn", "dnn"] = "cnn"
    matcher: bool = True
    """Whether to add the word-by-word matcher to the paper's network."""
    paraphrases: bool = True
    """Whether to compare a message that has no known words with each slot and value, whole."""
    filters: int = field(default=96, validator=gt(0))
    hidden: int = field(default=48, validator=gt(0))
    dropout: float = field(default=0.3, validator=[ge(0), lt(1)])
    steps: int = field(default=0, validator=ge(0))
    """0 takes 1,200, or 1,000 on simulated dialogues alone."""
    max_epochs: int = field(default=60, validator=gt(0))
    batch_size: int = field(default=32, validator=gt(0))
    learning_rate: float = field(default=4e-3, validator=gt(0))


def _create(bot: Bot, model: Model | None) -> object:
    from agentkit_nbt.tracker import Tracker

    assert model is not None
    return Tracker.of(model)


def _train(job: TrainingJob) -> Model:
    from agentkit_nbt.training import train

    return train(job)


@hookimpl
def register_plugins() -> list[Plugin]:
    summary = "Neural Belief Tracker: scores every value against the message."
    return [Plugin("nbt", summary, ("dst",), _create, _train, Settings)]
