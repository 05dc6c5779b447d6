"""MinTL's hooks: the edit decoder tracks, and the reply decoder decides and speaks."""

from collections.abc import Sequence

from agentkit import Act, Tracking, Turn, each_turn
from agentkit.learning.generation import can_say
from agentkit.learning.model_folder import Model
from agentkit_mintl.choices import Choices, Language
from agentkit_mintl.decoding import Decoders, Guide
from agentkit_mintl.drafting import Drafter
from agentkit_mintl.edits import EditGuide
from agentkit_mintl.sequences import MAX_CONTEXT_TOKENS, context
from agentkit_mintl.steering import Repertoire, ReplyGuide


class MinTL:
    def __init__(self, model: Model) -> None:
        config, self.decoders = model.config, Decoders(model)
        vocabulary = self.decoders.vocabulary
        self.language = Language(
            vocabulary, config["writes_all"], model.settings["state"] == "whole"
        )
        words = (tuple(map(int, config[key].split())) for key in ("words", "loose_words"))
        drafter = Drafter(config["samples"], vocabulary.end)
        self._repertoire = Repertoire(vocabulary, frozenset(config["acts"]), drafter, *words)

    @each_turn
    def dst(self, turn: Turn) -> Tracking | None:
        choices = Choices(turn, self.language)
        guide = EditGuide(turn, self.language, choices)
        if self.language.writes_all:
            guide.favour_heard_slots()
        return guide.tracking if self._decode("edit", turn, choices, guide) else None

    @each_turn
    def policy(self, turn: Turn) -> Sequence[Act] | None:
        return () if self._can_say(turn) else None

    @each_turn
    def nlg(self, turn: Turn) -> str | None:
        if not self._can_say(turn):
            return None
        guide = ReplyGuide(turn, self._repertoire)
        if written := self._decode("reply", turn, Choices(turn, self.language), guide):
            self._repertoire.drafter.learn(guide.prefix + written)
            return guide.draft
        return None

    def _can_say(self, turn: Turn) -> bool:
        return can_say(turn, self._repertoire.kinds, self.language.vocabulary)

    def _decode(self, decoder: str, turn: Turn, choices: Choices, guide: Guide) -> list[int]:
        tokens = context(turn, self.language, choices)
        if len(tokens) > MAX_CONTEXT_TOKENS:
            return []
        return self.decoders.decode(decoder, tokens, guide, len(turn.rejections))
