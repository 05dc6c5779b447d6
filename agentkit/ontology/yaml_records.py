"""Build attrs records from a YAML file, with the file and line in every error.

Working on the node tree keeps every scalar as it was typed: `no`, `19:30` and `01223` stay text
unless the field's type says otherwise.
"""

import difflib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, NoReturn, get_args, get_origin

import attrs
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from agentkit.errors import AgentkitError

_NULL, _MERGE = "tag:yaml.org,2002:null", "tag:yaml.org,2002:merge"
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    known = list(choices)
    close = difflib.get_close_matches(word, known, n=1)
    return f"did you mean {close[0]!r}?" if close else f"use one of: {', '.join(known)}."


class YamlFile:
    def __init__(self, path: Path, error: type[AgentkitError]) -> None:
        self.path, self._error = path, error
        try:
            root = YAML(typ="safe", pure=True).compose(path.read_text(encoding="utf-8-sig"))
        except UnicodeDecodeError:
            raise error(f"{path} is not UTF-8 text; save it as UTF-8.") from None
        except YAMLError as problem:
            raise error(_syntax_error(path, problem)) from None
        if root is None:
            raise error(f"{path}, line 1: the file is empty; docs/ shows what it should hold.")
        self.root: Node = root

    def fail(self, node: Node, problem: str) -> NoReturn:
        raise self._error(f"{self.path}, line {node.start_mark.line + 1}: {problem}")

    def find(self, *keys: str) -> Node:
        """The node at a path of keys, or the nearest one above it that exists."""
        node = self.root
        for key in keys:
            if isinstance(node, MappingNode):
                node = next((value for name, value in node.value if name.value == key), node)
        return node

    def record(self, kind: Any, node: Node, **defaults: object) -> Any:
        fields = attrs.fields_dict(attrs.resolve_types(kind))
        found = dict(defaults)
        for key, value in self._pairs(node):
            if key.value not in fields:
                self.fail(key, f"unknown key {key.value!r}; {did_you_mean(key.value, fields)}")
            if not _is_blank(value):
                found[key.value] = self.build(fields[key.value].type, value)
        for name, declared in fields.items():
            if name not in found and declared.default is attrs.NOTHING:
                self.fail(node, f"{name!r} is missing; add it.")
        return kind(**found)

    def build(self, kind: Any, node: Node, name: str | None = None) -> Any:
        """Read a node as `kind`. A record inside a mapping takes its name from its key."""
        origin, arguments = get_origin(kind), get_args(kind)
        if attrs.has(kind):
            named = name is not None and "name" in attrs.fields_dict(kind)
            record = self.record(kind, node, **({"name": name} if named else {}))
            if named and getattr(record, "name", name) != name:
                self.fail(node, f"{name!r} is named by its key; use 'label' to call it otherwise.")
            return record
        if origin is Mapping:
            pairs = self._pairs(node)
            return {key.value: self.build(arguments[1], item, key.value) for key, item in pairs}
        if origin is tuple:
            items = node.value if isinstance(node, SequenceNode) else [node]
            return tuple(self.build(arguments[0], item) for item in items if not _is_blank(item))
        if kind is object and node.tag == _NULL:
            return None
        if kind is object:
            nested: dict[type, object] = {
                MappingNode: Mapping[str, object],
                SequenceNode: tuple[object, ...],
            }
            return self.build(nested.get(type(node), str), node)
        return self._scalar(kind, node)

    def _scalar(self, kind: Any, node: Node) -> object:
        if not isinstance(node, ScalarNode):
            self.fail(node, "expected one value; put text that starts with [ or { in quotes.")
        # Some writers escape an emoji as its two UTF-16 halves.
        text: str = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if get_origin(kind) is Literal and text not in get_args(kind):
            self.fail(node, f"{text!r} is not allowed; {did_you_mean(text, get_args(kind))}")
        if kind is bool:
            if text.lower() not in _FLAGS:
                self.fail(node, f"{text!r} is not allowed; use true or false.")
            return _FLAGS[text.lower()]
        if kind is int:
            if not text.isdecimal():
                self.fail(node, f"{text!r} is not allowed; use a whole number.")
            return int(text)
        return text

    def _pairs(self, node: Node) -> list[tuple[ScalarNode, Node]]:
        if _is_blank(node):
            return []
        if not isinstance(node, MappingNode):
            self.fail(node, "expected lines of the form 'key: value'; check the indentation.")
        seen = set()
        for key, _ in node.value:
            if self._scalar(str, key) in seen:
                self.fail(key, f"{key.value!r} appears twice; keep one.")
            seen.add(key.value)
        pairs: dict[str, tuple[ScalarNode, Node]] = {}
        for key, value in sorted(node.value, key=lambda pair: pair[0].tag == _MERGE):
            sources = value.value if isinstance(value, SequenceNode) else [value]
            merged = (pair for source in sources for pair in self._pairs(source))
            for pair in merged if key.tag == _MERGE else [(key, value)]:
                pairs.setdefault(pair[0].value, pair)
        return list(pairs.values())


def _is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.value == ""


def _syntax_error(path: Path, error: YAMLError) -> str:
    mark = getattr(error, "problem_mark", None)
    problem = getattr(error, "problem", None) or str(error).splitlines()[0]
    start = getattr(error, "context_mark", None)
    where = f", line {mark.line + 1}" if mark else ""
    if start and mark and start.line != mark.line:
        problem += f", in what starts on line {start.line + 1}"
    return f"{path}{where}: {problem}; check the indentation, brackets and quotes."
