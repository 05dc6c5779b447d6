"""Find installed plugins, importing only those that are asked for."""

import logging
from functools import cached_property
from importlib.metadata import entry_points

import pluggy

from agentkit.errors import PluginError, one_line
from agentkit.hooks import Hooks, Plugin
from agentkit.ontology.yaml_records import did_you_mean
from agentkit.records import STAGES

GROUP = "agentkit"

logger = logging.getLogger(__name__)


def new_manager() -> pluggy.PluginManager:
    manager = pluggy.PluginManager(GROUP)
    manager.add_hookspecs(Hooks)
    return manager


def register(manager: pluggy.PluginManager, implementation: object, name: str) -> None:
    try:
        manager.register(implementation, name)
        manager.check_pending()
    except pluggy.PluginValidationError as error:
        manager.unregister(name=name)
        raise PluginError(
            f"Plugin {name!r} does not fit the hooks ({one_line(error)}); see docs/plugins.md."
        ) from error


def stages_of(manager: pluggy.PluginManager, implementation: object) -> tuple[str, ...]:
    """The stages that an object answers, as opposed to wraps."""
    return tuple(
        stage
        for stage in STAGES
        for impl in getattr(manager.hook, stage).get_hookimpls()
        if impl.plugin is implementation and not (impl.wrapper or impl.hookwrapper)
    )


def describe(name: str, module: object) -> Plugin:
    """A module's own description of the plugin, or one made from the hooks that it has."""
    manager = new_manager()
    register(manager, module, name)
    declared = [plugin for plugins in manager.hook.register_plugins() for plugin in plugins]
    summary = next(iter((module.__doc__ or "").strip().splitlines()), "")
    plain = Plugin(name, summary, stages_of(manager, module), lambda bot, model: module)
    return next((plugin for plugin in declared if plugin.name == name), plain)


class Registry:
    def __init__(self) -> None:
        self._entry_points = {point.name: point for point in entry_points(group=GROUP)}

    @property
    def names(self) -> list[str]:
        return sorted(self._entry_points)

    def plugin(self, name: str) -> Plugin:
        return describe(name, self._module(name))

    @cached_property
    def everything(self) -> pluggy.HookRelay:
        """The hooks of all plugins that load, for readers, stores and commands."""
        manager = new_manager()
        for name in self.names:
            try:
                if not manager.is_registered(module := self._module(name)):
                    register(manager, module, name)
            except PluginError as error:
                logger.info("%s", error)
        return manager.hook

    def _module(self, name: str) -> object:
        if name not in self._entry_points:
            raise PluginError(
                f"There is no plugin {name!r}: install its package or, failing that, "
                f"{did_you_mean(name, self.names)}"
            )
        try:
            return self._entry_points[name].load()
        except Exception as error:
            raise import_failure(name, error) from error


def import_failure(name: str, error: Exception) -> PluginError:
    return PluginError(
        f"Plugin {name!r} failed to import ({one_line(error)}); "
        "reinstall it, or leave it out of --plugins."
    )
