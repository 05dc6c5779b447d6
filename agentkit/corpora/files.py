"""Read a corpus's JSON, naming the file and record in every error."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from cattrs import BaseValidationError, transform_error

from agentkit.errors import CorpusError, one_line

T = TypeVar("T")

_SNIFFED_BYTES = 16_384


def files_with(path: Path, *markers: str) -> list[Path]:
    """The JSON files at or in `path` whose beginning holds all these keys."""
    candidates = sorted(path.glob("*.json*")) if path.is_dir() else [path]
    return [file for file in candidates if all(f'"{m}"'.encode() in _head(file) for m in markers)]


def parse_json(content: bytes, where: object) -> Any:
    try:
        return json.loads(content)
    except ValueError as error:
        raise CorpusError(f"{where} is not valid JSON ({error}); restore the file.") from None


def read_json(path: Path) -> Any:
    return parse_json(path.read_bytes(), path)


def each_record(path: Path, records: Iterable[Any], read: Callable[[Any], T]) -> Iterator[T]:
    for number, record in enumerate(records, 1):
        try:
            yield read(record)
        except BaseValidationError as error:
            cause = transform_error(error)[0]
            raise CorpusError(f"{path}, record {number}: {cause}; correct it.") from None
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            cause = f"it has no {error}" if isinstance(error, KeyError) else one_line(error)
            raise CorpusError(f"{path}, record {number}: {cause}; correct it.") from None


def text_of(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"expected text, found {value!r}")
    return value


def _head(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(_SNIFFED_BYTES)
