"""Turn `--plugins` into a line of plugins for each stage."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

import pluggy
from attrs import frozen

from agentkit.bot import Bot
from agentkit.errors import AgentkitError, PluginError, one_line
from agentkit.hooks import Plugin
from agentkit.learning.model_folder import Model, load_model
from agentkit.pipeline.registry import (
    Registry,
    describe,
    import_failure,
    new_manager,
    register,
    stages_of,
)
from agentkit.records import STAGES

BUILT_IN = {"nlu": "rules", "dst": "rules", "kb": "sqlite", "policy": "rules", "nlg": "templates"}

Choice: TypeAlias = str | Sequence[object] | None
"""Names as in `--plugins`, or a list of names and objects that implement hooks."""


@frozen
class Candidate:
    """One plugin's place in one stage's line. Calling it runs any middleware too."""

    name: str
    call: Callable[..., Any]


@frozen
class Selection:
    lines: Mapping[str, tuple[Candidate, ...]]
    hooks: pluggy.HookRelay
    models: Mapping[str, Model]


def select(bot: Bot, choice: Choice, fallback: bool = True) -> Selection:
    wishes = parse_choice(bot.ontology.plugins or "rules" if choice is None else choice)
    defaults = parse_choice(",".join(f"{stage}={name}" for stage, name in BUILT_IN.items()))
    plugins = {plugin.name: plugin for _, plugin in (*wishes, *defaults)}
    # Models are all checked before any is built, so that a mistake is reported at once.
    models = {name: load_model(bot, name) for name, plugin in plugins.items() if plugin.train}
    offers = {name: (models.get(name) or plugin).stages for name, plugin in plugins.items()}
    for stage, plugin in wishes:
        if stage and stage not in offers[plugin.name]:
            raise PluginError(
                f"Plugin {plugin.name!r} does not offer {stage}; it offers "
                f"{', '.join(offers[plugin.name]) or 'no stage'}. Choose another for {stage}."
            )
    manager = new_manager()
    for name, plugin in reversed(plugins.items()):
        register(manager, _create(plugin, bot, models.get(name)), name)
    lines = {}
    for stage in STAGES:
        names = [plugin.name for wish, plugin in wishes if wish == stage]
        names += [p.name for wish, p in wishes if wish is None and stage in offers[p.name]]
        line = list(dict.fromkeys([*names, BUILT_IN[stage]]))
        lines[stage] = tuple(_candidate(manager, stage, n) for n in line[: None if fallback else 1])
    return Selection(lines, manager.hook, models)


def parse_choice(choice: str | Sequence[object]) -> list[tuple[str | None, Plugin]]:
    registry = Registry()
    wishes: list[tuple[str | None, Plugin]] = []
    for item in choice.split(",") if isinstance(choice, str) else choice:
        if isinstance(item, Plugin):
            wishes.append((None, item))
        elif not isinstance(item, str):
            name = getattr(item, "__name__", type(item).__name__.lower())
            wishes.append((None, describe(name, item)))
        elif item.strip():
            stage, _, name = (part.strip() for part in item.rpartition("="))
            if stage and stage not in STAGES:
                raise PluginError(f"There is no stage {stage!r}; use one of {', '.join(STAGES)}.")
            name = BUILT_IN[stage] if stage and name == "rules" else name
            wishes.append((stage or None, registry.plugin(name)))
    return wishes


def _create(plugin: Plugin, bot: Bot, model: Model | None) -> object:
    try:
        return plugin.create(bot, model)
    except AgentkitError:
        raise
    except ImportError as error:
        raise import_failure(plugin.name, error) from error
    except Exception as error:
        remedy = "train it again" if model else "report it to its author"
        raise PluginError(
            f"Plugin {plugin.name!r} failed to start ({one_line(error)}); {remedy}."
        ) from error


def _candidate(manager: pluggy.PluginManager, stage: str, name: str) -> Candidate:
    rivals = [
        implementation
        for other, implementation in manager.list_name_plugin()
        if other != name and stage in stages_of(manager, implementation)
    ]
    return Candidate(name, manager.subset_hook_caller(stage, rivals))
