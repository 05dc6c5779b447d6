"""Convert records to and from plain JSON data."""

from typing import Any

import cattrs

from agentkit.records import Range, Value

converter = cattrs.Converter(omit_if_default=True)


def value_to_json(value: Value) -> object:
    if isinstance(value, Range):
        return {"min": value.min, "max": value.max}
    return list(value) if isinstance(value, tuple) else value


def _value_from_json(data: Any, _: object) -> Value:
    if isinstance(data, dict):
        return Range(*(None if data.get(k) is None else str(data[k]) for k in ("min", "max")))
    return tuple(map(str, data)) if isinstance(data, list | tuple) else str(data)


for _union in (Value, str | Range):
    converter.register_structure_hook(_union, _value_from_json)
    converter.register_unstructure_hook(_union, value_to_json)
