"""The `restaurants` bot as a Rasa project, from simulated dialogues, on Rasa's default config.

It has no action server and so no table to search, which spares Rasa that work.
"""

from collections import defaultdict
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import LiteralScalarString

from agentkit import Bot, Turn
from agentkit.simulation.dialogues import converse

DIALOGUES, STORIES = 40, 20


def write_project(folder: Path) -> None:
    bot = Bot.load("restaurants")
    examples: dict[str, dict[str, None]] = defaultdict(dict)
    stories, responses = [], {}
    for conversation in converse(bot, None, DIALOGUES, seed=1):
        steps: list[Any] = []
        for turn in conversation.turns:
            intent = f"user_{turn.understanding.intent}"
            action = "utter_" + "_".join(act.kind for act in turn.acts or ())
            examples[intent][_marked(turn)] = None
            responses[action] = [{"text": turn.reply}]
            steps += [{"intent": intent}, {"action": action}]
        stories.append({"story": conversation.id, "steps": steps})
    slots = list(bot.ontology.domain(None).all_slots)
    nlu = [
        {"intent": intent, "examples": LiteralScalarString("".join(f"- {e}\n" for e in own))}
        for intent, own in examples.items()
    ]
    filled = {
        s: {"type": "text", "mappings": [{"type": "from_entity", "entity": s}]} for s in slots
    }
    files = {
        "config.yml": {
            "recipe": "default.v1",
            "language": "en",
            "pipeline": None,
            "policies": None,
        },
        "credentials.yml": {"rest": None},
        "domain.yml": {
            "intents": [*examples],
            "entities": slots,
            "slots": filled,
            "responses": responses,
        },
        "data/nlu.yml": {"nlu": nlu},
        "data/stories.yml": {"stories": stories[:STORIES]},
    }
    (folder / "data").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        YAML().dump(content, folder / name)


def _marked(turn: Turn) -> str:
    text, limit = turn.text, len(turn.text)
    for entity in reversed(turn.entities):
        if entity.start < entity.end <= limit:
            said = text[entity.start : entity.end]
            text, limit = (
                f"{text[: entity.start]}[{said}]({entity.slot}){text[entity.end :]}",
                entity.start,
            )
    return text
