"""The fixed replies that a Rasa project gives to its intents."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from attrs import define, field

from agentkit.corpora.files import refusing, text_of
from agentkit.ontology.yaml_records import YamlFile

_VARIABLE = re.compile(r"\{[^{}\s]+\}")


@define
class Replies:
    texts: dict[str, str] = field(factory=dict)
    """By response, its first wording that needs no slot, condition or channel."""
    actions: dict[str, list[str]] = field(factory=dict)
    """By intent, what a rule does whenever it is heard."""

    def add(self, file: YamlFile) -> None:
        if (section := file.find("responses")) is not file.root:
            responses = file.build(Mapping[str, tuple[object, ...]], section)
            for name, wordings in responses.items():
                with refusing(f"{file.path}, response {name!r}"):
                    self.texts[name] = next(filter(None, map(_plain_text, wordings)), "")
        if (section := file.find("rules")) is not file.root:
            for number, rule in enumerate(file.build(tuple[object, ...], section), 1):
                with refusing(f"{file.path}, rule {number}"):
                    self._add_rule(rule)

    def to(self, intents: Iterable[str]) -> dict[str, str]:
        """A retrieval intent such as `faq/hours` is answered by `utter_faq/hours`."""
        replies = {}
        for intent in intents:
            texts = [self.texts.get(a, "") for a in self.actions.get(intent, [f"utter_{intent}"])]
            replies[intent] = " ".join(texts) if all(texts) else ""
        return replies

    def _add_rule(self, rule: Any) -> None:
        steps = rule.get("steps")
        only_opens = str(rule.get("conversation_start")).lower() == "true"
        if not steps or rule.get("condition") or only_opens:
            return
        first, *rest = steps
        # A rule that waits for a second message is about that exchange, not about one intent.
        if rest and not any("intent" in step or "or" in step for step in rest):
            actions = [text_of(step["action"]) for step in rest if "action" in step]
            for trigger in first.get("or", [first]):
                if set(trigger) == {"intent"}:
                    own = [action for action in actions if action != "action_listen"]
                    self.actions.setdefault(text_of(trigger["intent"]), own)


def _plain_text(wording: Any) -> str:
    if wording.get("condition") or wording.get("channel"):
        return ""
    text = text_of(wording.get("text") or "").strip()
    return "" if _VARIABLE.search(text) else text
