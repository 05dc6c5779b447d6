"""DSTC2's spoken dialogues, from the published archives or from unpacked call folders."""

import lzma
import tarfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path, PurePosixPath

from agentkit.corpora import cambridge
from agentkit.corpora.cambridge import DOMAIN
from agentkit.corpora.dstc2_calls import Half, exchanges_of, read_half
from agentkit.corpora.files import by_split, files_at, files_with, split_of
from agentkit.corpora.records import Corpus, Dialogue
from agentkit.errors import CorpusError, one_line
from agentkit.ontology import Domain, Ontology, Slot
from agentkit.progress import report
from agentkit.records import options

_CREDIT = "DSTC2 (Henderson, Thomson and Williams 2014), GPL-3.0"
_HALVES = ("log.json", "label.json")
_ARCHIVES = (".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.bz2")
_DEEPEST = 4  # As in dstc2_traindev/data/<group>/<call>/log.json.
_SNIFFED_MEMBERS = 100


class _Calls:
    """Gathers files in any order, keeping of each only the little that is needed."""

    def __init__(self) -> None:
        self.halves: dict[str, dict[str, Half]] = {}
        self.named_splits: dict[str, str | None] = {}
        self.lists: list[tuple[str, str, set[str]]] = []

    def add(self, file: PurePosixPath, source: str, content: bytes, split: str | None) -> None:
        if file.name in _HALVES:
            own = self.halves.setdefault(file.parent.name, {})
            own[file.name] = read_half(content, source, file.name == _HALVES[0])
            self.named_splits[file.parent.name] = split or self.named_splits.get(file.parent.name)
        elif listed := split_of(file.stem):
            lines = content.decode("utf-8-sig", "replace").split()
            self.lists.append((listed, source, {PurePosixPath(line).name for line in lines}))

    def splits(self) -> dict[str, tuple[Dialogue, ...]]:
        listed: dict[str, str] = {}
        for split, source, calls in self.lists:
            missing = sorted(calls - self.halves.keys())
            if 0 < len(missing) < len(calls):
                raise CorpusError(
                    f"{source} lists {missing[0]}, which is missing; restore it or delete its line."
                )
            listed |= dict.fromkeys(calls, split)
        rest = "dev" if "train" in listed.values() else None
        return by_split(
            (listed.get(call) or self.named_splits[call] or rest, [self._dialogue(call)])
            for call in sorted(self.halves)
        )

    def _dialogue(self, call: str) -> Dialogue:
        halves = self.halves[call]
        for name in _HALVES:
            if name not in halves:
                source = next(iter(halves.values())).source
                raise CorpusError(f"{source} has no {name} beside it; restore the file.")
        return Dialogue(call, exchanges_of(*(halves[name] for name in _HALVES)))


def read_dstc2(path: Path, language: str) -> Corpus | None:
    if path.is_file() and path.name in _HALVES:
        path = path.parent
    files = [
        f for depth in range(_DEEPEST + 1) for f in path.glob("*/" * depth + "*") if _is_ours(f)
    ]
    if not any(files_with(file, "turn-index") for file in files):
        files = [file for file in files if file.name not in _HALVES]
    archives = [f for f in files_at(path) if f.name.endswith(_ARCHIVES) and _holds_calls(f)]
    if not archives and not any(file.name in _HALVES for file in files):
        return None
    calls = _Calls()
    for file in files:
        named = (split_of(part) for part in file.relative_to(path).parts[:-2])
        whole = PurePosixPath(file.resolve().as_posix())
        calls.add(whole, str(file), file.read_bytes(), next(filter(None, named), None))
    for archive in archives:
        report(f"Reading {archive}.")
        split = split_of(archive.name) if path.is_dir() else None
        for member, content in _members(archive):
            calls.add(member, f"{archive} ({member})", content, split)
    splits = calls.splits()
    return Corpus("DSTC2", splits, _ontology(splits, language), credit=_CREDIT)


def _is_ours(file: Path | PurePosixPath) -> bool:
    return file.name in _HALVES or (file.suffix == ".flist" and not file.name.startswith("."))


@contextmanager
def _opened(archive: Path) -> Iterator[tarfile.TarFile]:
    try:
        with tarfile.open(archive) as opened:
            yield opened
    except (tarfile.TarError, EOFError, OSError, lzma.LZMAError, zlib.error) as error:
        raise CorpusError(
            f"{archive} is not a readable archive ({one_line(error)}); download it again."
        ) from None


def _holds_calls(archive: Path) -> bool:
    with _opened(archive) as opened:
        return any(_is_ours(PurePosixPath(m.name)) for m in islice(opened, _SNIFFED_MEMBERS))


def _members(archive: Path) -> Iterator[tuple[PurePosixPath, bytes]]:
    """In the archive's own order, since going back means decompressing from the start."""
    with _opened(archive) as opened:
        for member in opened:
            name = PurePosixPath(member.name)
            if member.isfile() and _is_ours(name) and (stream := opened.extractfile(member)):
                yield name, stream.read()


def _ontology(splits: Mapping[str, Iterable[Dialogue]], language: str) -> Ontology:
    values: dict[str, set[str]] = {}
    for exchange in (e for dialogue in chain(*splits.values()) for e in dialogue.exchanges):
        assert exchange.state is not None
        for slot, value in exchange.state.values.get(DOMAIN, {}).items():
            values.setdefault(slot, set()).update(options(value))
        for slot in chain(exchange.state.requested, *(act.slots for act in exchange.acts)):
            values.setdefault(slot, set())
    slots = {
        # Callers may ask for a restaurant by name, but the system never asks them for one.
        name: Slot(name, "category", ask=name != "name", values=tuple(sorted(own)))
        if own
        else Slot(name)
        for name, own in sorted(values.items(), key=lambda item: (not item[1], item[0]))
    }
    return cambridge.with_wording(Ontology(DOMAIN, {DOMAIN: Domain(DOMAIN, slots=slots)}, language))
