"""Attention joint SLU (Liu and Lane 2016): one network names the intent and tags the slots."""

from typing import Literal

from attrs import field, frozen
from attrs.validators import ge, gt, lt

from agentkit import Bot, Plugin, hookimpl
from agentkit.learning.job import TrainingJob
from agentkit.learning.model_folder import Model


@frozen
class Settings:
    model: Literal["auto", "crf", "birnn", "encoder-decoder", "schema"] = "auto"
    """`auto` is `schema` where open slots have descriptions, and otherwise `crf`."""
    embeddings: Literal["auto", "own", "pretrained"] = "auto"
    """`auto` is `own` with simulated dialogues, and otherwise `pretrained`."""
    base_model: str = ""
    """Empty takes the default for the bot's language."""
    start: str = "shipped"
    """For `schema`: `shipped`, `base`, or the folder of a model to start from."""
    attention: bool = True
    aligned: bool = True
    hidden: int = field(default=128, validator=gt(0))
    dropout: float = field(default=0.4, validator=[ge(0), lt(1)])
    value_swaps: float = field(default=0.3, validator=[ge(0), lt(1)])
    steps: int = field(default=0, validator=ge(0))
    """0 takes a number that suits the model and the amount of data."""
    batch_size: int = field(default=32, validator=gt(0))
    learning_rate: float = field(default=3e-3, validator=gt(0))
    encoder_rate: float = field(default=1.5e-4, validator=gt(0))

    def __attrs_post_init__(self) -> None:
        if not (self.attention or self.aligned):
            raise ValueError("'attention' and 'aligned' cannot both be false")


def _create(bot: Bot, model: Model | None) -> object:
    assert model is not None
    if model.config["model"] == "schema":
        from agentkit_slu.schema.reader import SchemaReader

        return SchemaReader.of(model)
    from agentkit_slu.tagger import Tagger

    return Tagger.of(model)


def _train(job: TrainingJob) -> Model:
    slots = (s for domain in job.bot.ontology.domains.values() for s in domain.searched)
    is_described = any(slot.type == "open" and slot.description for slot in slots)
    if job.settings.model == "schema" or (job.settings.model == "auto" and is_described):
        from agentkit_slu.schema.training import train_reader

        return train_reader(job)
    from agentkit_slu.training import train_tagger

    return train_tagger(job)


@hookimpl
def register_plugins() -> list[Plugin]:
    summary = "Attention joint SLU: names the intent and tags the slots."
    return [Plugin("slu", summary, ("nlu",), _create, _train, Settings)]
