"""What a plugin is given to train on."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from agentkit.bot import Bot
from agentkit.records import Turn


@frozen
class TrainingJob:
    """Each turn is filled as a perfect pipeline would fill it."""

    name: str
    bot: Bot
    train: Sequence[Turn]
    dev: Sequence[Turn]
    settings: Any
    """An instance of the plugin's settings class."""
    seed: int
    checkpoint: Path
    """Unique to this plugin, data, settings and seed."""
    simulated: bool = False
    """Whether all the turns are simulated, and so more regular than people's."""
    unlabelled: Sequence[Turn] = ()
    """Turns of which only the words are known. In `train`, a teacher's guess has a confidence."""

    @property
    def recipe(self) -> str:
        """The same for all parts and rounds of one training."""
        return self.checkpoint.name.partition(".")[0]

    def part(self, name: str) -> "TrainingJob":
        """For each further network that one training fits."""
        checkpoint = self.checkpoint.with_suffix(f".{name.replace(' ', '-')}.ckpt")
        return evolve(self, name=f"{self.name} {name}", checkpoint=checkpoint)
