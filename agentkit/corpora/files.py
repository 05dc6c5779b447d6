"""Find and read a corpus's files, naming the file and record in every error."""

import json
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from cattrs import BaseValidationError, transform_error
from cattrs.v import format_exception

from agentkit.corpora.records import SPLITS
from agentkit.errors import CorpusError, MessageError, one_line

T = TypeVar("T")

_SNIFFED_BYTES = 16_384
_GENERIC_NAMES = ("data", "nlu", "examples")
_SPLIT_WORDS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("dev", "development", "val", "valid", "validate", "validation"), "dev"),
    **dict.fromkeys(("test", "tests", "testing"), "test"),
}


class Malformed(ValueError):
    """What is wrong with a record. `refusing` adds where it stands."""


def files_with(path: Path, *markers: str) -> list[Path]:
    """The JSON files at or in `path` whose beginning holds all these keys."""
    keys = [f'"{marker}"'.encode() for marker in markers]
    heads = ((file, head(file)) for file in files_at(path, "*.json*"))
    return [file for file, beginning in heads if all(key in beginning for key in keys)]


def files_at(path: Path, pattern: str = "*") -> list[Path]:
    """The file `path`, or those in the folder, less the hidden ones and editors' lock files."""
    if not path.is_dir():
        return [path] if path.is_file() else []
    return [f for f in sorted(path.glob(pattern)) if f.is_file() and f.name[0] not in ".~"]


def head(file: Path | zipfile.Path) -> bytes:
    """Without NULs, so that a UTF-16 file reaches its reader, which can say what is wrong."""
    with file.open("rb") as stream:
        return bytes(stream.read(_SNIFFED_BYTES)).replace(b"\0", b"")


def split_of(name: str) -> str | None:
    """The one split that a name such as `valid` or `woz_train_en.json` speaks of."""
    named = {_SPLIT_WORDS.get(word) for word in re.findall("[a-z]+", name.lower())} - {None}
    return named.pop() if len(named) == 1 else None


def split_folders(path: Path) -> list[tuple[str, Path]]:
    """The folders in `path` that are named for a split, each with that split."""
    folders = sorted(entry for entry in path.iterdir() if entry.is_dir()) if path.is_dir() else []
    return [(split, f) for split in SPLITS for f in folders if split_of(f.name) == split]


def split_files(path: Path, find: Callable[[Path], list[Path]]) -> list[tuple[str | None, Path]]:
    """What `find` finds in `path` and its splits' folders, each with its split."""
    found = [(split_of(file.stem) if path.is_dir() else None, file) for file in find(path)]
    found += [(split, file) for split, folder in split_folders(path) for file in find(folder)]
    named = dict(found)
    # Beside both splits, another file is as likely to be the two together as more training data.
    if {None, "train", "test"} <= set(named):
        raise CorpusError(
            f"{named[None]} is in no split; put train, dev or test in its name, or move it."
        )
    return found


def with_namesakes(place: Path, found: list[Path]) -> list[Path]:
    """Adds files of the same kind that are named for a split, however damaged their content."""
    kinds = {file.suffix for file in found if split_of(file.stem)}
    return [f for f in files_at(place) if f in found or (f.suffix in kinds and split_of(f.stem))]


def by_split(parts: Iterable[tuple[str | None, Iterable[T]]]) -> dict[str, tuple[T, ...]]:
    """Gather records. Those of no split are for training, or `all` if there are no splits."""
    found: dict[str | None, list[T]] = {}
    for split, records in parts:
        found.setdefault(split, []).extend(records)
    if unsplit := found.pop(None, None):
        found.setdefault("train" if found else "all", []).extend(unsplit)
    return {split: tuple(found[split]) for split in (*SPLITS, "all") if split in found}


def name_of(path: Path) -> str:
    """What a corpus is about: `atis` for `atis/train/seq.in`, `shop` for `shop/data/nlu.yml`."""
    whole = path.resolve()
    names = [whole.stem if path.is_file() else whole.name, *(up.name for up in whole.parents)]
    return next((n for n in names if n and n not in _GENERIC_NAMES and not split_of(n)), "corpus")


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise CorpusError(f"{path} is not UTF-8 text; save it as UTF-8.") from None


def parse_json(content: bytes, where: object) -> Any:
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise CorpusError(f"{where} is not valid JSON ({error}); restore the file.") from None


def read_json(path: Path) -> Any:
    return parse_json(path.read_bytes(), path)


def read_records(path: Path, read: Callable[[Any], T]) -> Iterator[T]:
    """Read a file that is one JSON list."""
    with refusing(path):
        records = list_of(read_json(path))
    return each_record(path, records, read)


def each_record(
    path: object, records: Iterable[Any], read: Callable[[Any], T], counted_in: str = "record"
) -> Iterator[T]:
    for number, record in enumerate(records, 1):
        with refusing(f"{path}, {counted_in} {number}"):
            result = read(record)
        yield result


@contextmanager
def refusing(where: object) -> Iterator[None]:
    """Turn what goes wrong with data of an unexpected shape into an error that says where."""
    try:
        yield
    except BaseValidationError as error:
        cause = transform_error(error, format_exception=_field_cause)[0]
        raise CorpusError(f"{where}: {cause}; correct it.") from None
    except MessageError as error:
        raise CorpusError(f"{where}: {error}") from None
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise CorpusError(f"{where}: {_cause(error)}; correct it.") from None


def text_of(value: object) -> str:
    if not isinstance(value, str):
        raise Malformed(f"expected text, found {value!r:.60}")
    return value


def list_of(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise Malformed(f"expected a list, found {value!r:.60}")
    return value


def check_span(start: object, end: object, length: int) -> None:
    if not (isinstance(start, int) and isinstance(end, int)):
        raise Malformed(f"a span runs between whole numbers, not from {start!r} to {end!r}")
    if not 0 <= start <= end <= length:
        raise Malformed(f"the span from {start!r} to {end!r} is not within its text")


def _cause(error: Exception) -> str:
    if isinstance(error, KeyError):
        return f"it has no {error}"
    return str(error) if isinstance(error, Malformed) else one_line(error)


def _field_cause(error: BaseException, kind: type | None) -> str:
    return str(error) if isinstance(error, Malformed) else format_exception(error, kind)
