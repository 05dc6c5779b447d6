"""Turn `--set KEY=VALUE` into each plugin's settings."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, get_args, get_origin

import attrs

from agentkit.errors import AgentkitError
from agentkit.hooks import Plugin
from agentkit.ontology.yaml_records import did_you_mean

_FLAGS = {"true": True, "false": False}


def parse_settings(plugins: Sequence[Plugin], assignments: Sequence[str]) -> dict[str, Any]:
    """A bare key goes to every plugin that has it, and `plugin.key` to that one alone."""
    fields = {p.name: _fields(p) for p in plugins}
    chosen: dict[str, dict[str, object]] = {name: {} for name in fields}
    for assignment in assignments:
        key, equals, text = assignment.partition("=")
        owner, _, name = key.strip().rpartition(".")
        takers = [p for p in fields if name in fields[p] and owner in ("", p)]
        if not equals:
            raise AgentkitError(f"--set {assignment} has no value; write --set KEY=VALUE.")
        if not takers:
            known = sorted({name for own in fields.values() for name in own})
            raise AgentkitError(f"There is no setting {key!r}; {did_you_mean(name, known)}")
        for taker in takers:
            chosen[taker][name] = _parse(name, text.strip(), fields[taker][name])
    try:
        return {p.name: p.settings(**chosen[p.name]) if p.settings else None for p in plugins}
    except ValueError as error:
        raise AgentkitError(f"A setting is out of range: {error.args[0]}.") from None


def _fields(plugin: Plugin) -> Mapping[str, Any]:
    declared = attrs.fields(attrs.resolve_types(plugin.settings)) if plugin.settings else ()
    return {field.name: field.type for field in declared}


def _parse(name: str, text: str, kind: Any) -> object:
    allowed = _FLAGS if kind is bool else {option: option for option in get_args(kind)}
    if kind is bool or get_origin(kind) is Literal:
        if text not in allowed:
            raise AgentkitError(f"{name} cannot be {text!r}; {did_you_mean(text, allowed)}")
        return allowed[text]
    try:
        return kind(text)
    except ValueError:
        raise AgentkitError(
            f"{name} cannot be {text!r}; give a number ({kind.__name__})."
        ) from None
