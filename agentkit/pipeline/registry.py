"""Find installed plugins, importing only those that are asked for."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points

import pluggy

from agentkit.errors import PluginError, one_line
from agentkit.hooks import Hooks, Plugin
from agentkit.learning.hooks import LearningHooks
from agentkit.ontology.yaml_records import did_you_mean
from agentkit.pipeline.shared_hooks import FAILURES, SharedHooks
from agentkit.records import STAGES

GROUP = "agentkit"

logger = logging.getLogger(__name__)


def new_manager() -> pluggy.PluginManager:
    manager = pluggy.PluginManager(GROUP)
    manager.add_hookspecs(Hooks)
    manager.add_hookspecs(LearningHooks)
    return manager


def register(manager: pluggy.PluginManager, implementation: object, name: str) -> None:
    with _must_fit(name):
        manager.register(implementation, name)
        manager.check_pending()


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
    with _must_fit(name):
        declared = {
            plugin.name: _checked(plugin)
            for plugins in manager.hook.register_plugins()
            for plugin in plugins
        }
        stages = stages_of(manager, module)
        if declared and name not in declared and not stages:
            raise ValueError(f"register_plugins names {', '.join(declared)} but not {name}")
        summary = next(iter((module.__doc__ or "").strip().splitlines()), "")
    return declared.get(name) or Plugin(name, summary, stages, lambda bot, model: module)


class Registry:
    """agentkit's own names cannot be taken over, and one that two packages claim is refused."""

    def __init__(self) -> None:
        points = sorted(entry_points(group=GROUP), key=lambda p: (p.name, package_of(p)))
        own = {point.name for point in points if package_of(point) == GROUP}
        self.ignored = [p for p in points if p.name in own and package_of(p) != GROUP]
        self._claims: dict[str, list[EntryPoint]] = defaultdict(list)
        for point in points:
            if point.name not in own or package_of(point) == GROUP:
                self._claims[point.name].append(point)

    @property
    def names(self) -> list[str]:
        return list(self._claims)

    def plugin(self, name: str) -> Plugin:
        return describe(name, _load(self.entry_point(name)))

    def entry_point(self, name: str) -> EntryPoint:
        if name not in self._claims:
            raise PluginError(
                f"There is no plugin {name!r}: install its package or, failing that, "
                f"{did_you_mean(name, self.names)}"
            )
        if len(claims := self._claims[name]) > 1:
            raise PluginError(
                f"The packages {' and '.join(map(package_of, claims))} each have a plugin "
                f"{name!r}; uninstall all but one."
            )
        return claims[0]

    @cached_property
    def everything(self) -> SharedHooks:
        """The hooks of all plugins that load, for readers, stores and commands."""
        managers = {}
        for point in (point for claims in self._claims.values() for point in claims):
            try:
                module, manager = _load(point), new_manager()
                register(manager, module, point.name)
                managers[id(module)] = manager
            except PluginError as error:
                logger.info("%s", error)
        return SharedHooks([*managers.values()])


def package_of(point: EntryPoint) -> str:
    return str(point.dist.name if point.dist else point.value)


def import_failure(name: str, error: BaseException) -> PluginError:
    return PluginError(
        f"Plugin {name!r} failed to import ({one_line(error)}); "
        "reinstall it, or leave it out of --plugins."
    )


def _load(point: EntryPoint) -> object:
    try:
        return point.load()
    except FAILURES as error:
        raise import_failure(point.name, error) from error


def _checked(plugin: Plugin) -> Plugin:
    if not isinstance(plugin.summary, str) or not set(plugin.stages) <= set(STAGES):
        raise ValueError(f"a Plugin needs a summary, and stages among {', '.join(STAGES)}")
    return plugin


@contextmanager
def _must_fit(name: str) -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        raise PluginError(
            f"Plugin {name!r} does not fit the hooks ({one_line(error)}); see docs/hooks.md."
        ) from error
