"""Replay a bot's conversation files, and compare what happens with what they expect."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from attrs import frozen

from agentkit.bot import Bot
from agentkit.environment import clock_at
from agentkit.errors import AgentkitError
from agentkit.ontology.yaml_records import YamlFile
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.memory import remember
from agentkit.records import Memory, Turn
from agentkit.response import Response

_UNCHECKED = "unchecked"


@frozen
class Expectation:
    """A message and what should follow. A key that is left out is not checked."""

    user: str = ""
    state: object = _UNCHECKED
    excluded: object = _UNCHECKED
    requested: object = _UNCHECKED
    matches: object = _UNCHECKED
    books: bool = False
    reply_has: tuple[str, ...] = ()
    reply_lacks: tuple[str, ...] = ()


@frozen
class Script:
    name: str
    turns: tuple[Expectation, ...]
    now: str = ""


def read_scripts(path: Path) -> tuple[Script, ...]:
    file = YamlFile(path, AgentkitError)
    scripts: tuple[Script, ...] = file.build(tuple[Script, ...], file.root)
    return scripts


def first_failure(script: Script, bot: Bot, pipeline: Pipeline) -> list[str]:
    """The transcript up to the first turn that goes wrong, and how; empty if none does."""
    transcript = []
    for turn, differences in replayed(script, bot, pipeline):
        transcript += [f"you> {turn.text}", f"bot> {turn.reply}"]
        if differences:
            return [*transcript, *differences]
    return []


def replayed(script: Script, bot: Bot, pipeline: Pipeline) -> list[tuple[Turn, list[str]]]:
    """Each turn, and how it differs from what was expected."""
    memory, results = Memory(), []
    with clock_at(script.now):
        for expected in script.turns:
            [turn] = pipeline.run([Turn(bot, expected.user, memory, script.name)])
            memory = remember(turn)
            results.append((turn, list(_differences(expected, Response.of(turn)))))
    return results


def _differences(expected: Expectation, response: Response) -> Iterator[str]:
    found = response.to_json()
    for key in ("state", "excluded", "requested", "matches"):
        wanted = getattr(expected, key)
        if wanted != _UNCHECKED and _comparable(wanted) != _comparable(found[key]):
            yield f"{key}: expected {json.dumps(wanted, ensure_ascii=False)}"
            yield f"{' ' * len(key)}  but got  {json.dumps(found[key], ensure_ascii=False)}"
    if expected.books != (response.booking is not None):
        yield "expected a booking" if expected.books else "a booking was made; add 'books: true'"
    reply = response.reply.casefold()
    yield from (f"the reply lacks {t!r}" for t in expected.reply_has if t.casefold() not in reply)
    yield from (f"the reply has {t!r}" for t in expected.reply_lacks if t.casefold() in reply)


def _comparable(data: object) -> object:
    """Lists have no order, a list of one is its item, and an open bound may be left out."""
    if isinstance(data, Mapping):
        return {key: _comparable(item) for key, item in data.items() if item is not None}
    if isinstance(data, list | tuple):
        return str(data[0]) if len(data) == 1 else sorted(map(str, data))
    return str(data)
