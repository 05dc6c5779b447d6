"""Optional hooks, by which a trained plugin is scored and taught better."""

from collections.abc import Sequence
from typing import Any, Protocol

from agentkit.hooks import hookspec
from agentkit.records import Turn


class LearningHooks(Protocol):
    @hookspec(firstresult=True)
    def rank_replies(
        self, turns: Sequence[Turn], drafts: Sequence[str]
    ) -> Sequence[Sequence[float]] | None:
        """For each turn, how well each draft would follow. It gives `response_top1`."""

    @hookspec(firstresult=True)
    def embed(self, turns: Sequence[Turn]) -> Any:
        """A tensor with a row for each message. Self-training then heeds its neighbours."""

    @hookspec(firstresult=True)
    def saliency(self, turns: Sequence[Turn]) -> Sequence[Sequence[float]] | None:
        """For each token of each message, how much it matters to the turn's labels, for GradAug."""
