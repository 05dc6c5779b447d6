"""Rasa's NLU training data in YAML, as one file or a project folder."""

import re
from collections.abc import Iterator
from pathlib import Path

from agentkit.corpora.files import files_at, head, split_of
from agentkit.corpora.rasa_nlu import Nlu
from agentkit.corpora.rasa_replies import Replies
from agentkit.corpora.records import Corpus
from agentkit.corpora.utterances import corpus_of
from agentkit.errors import CorpusError
from agentkit.ontology.yaml_records import YamlFile

_SECTION = re.compile(rb"""^\W{0,4}?(?<![ #-])(nlu|responses|rules)["']? *:""", re.M)
_LANGUAGE = re.compile(rb"""^language: *["']?([a-z]{2,3})(?![a-z])""", re.M)
_SUFFIXES = (".yml", ".yaml")
_DEEPEST = 6
# `rasa data split` writes copies of the project's examples to the first of these.
_NOT_DATA = ("train_test_split", "models", "results", "node_modules", "site-packages")


def read_rasa(path: Path, language: str) -> Corpus | None:
    sections = {file: _sections(file) for file in _yaml_files(path, _DEEPEST)}
    if not any(b"nlu" in found for found in sections.values()):
        return None
    nlu, replies = Nlu(), Replies()
    for place in filter(sections.get, sections):
        file = YamlFile(place, CorpusError)
        if file.find("nlu") is not file.root:
            nlu.add(file, _split(place.relative_to(path)))
        elif b"nlu" in sections[place]:
            file.fail(file.root, "'nlu' is not a key at the top; check the indentation.")
        replies.add(file)
    answers = replies.to(nlu.listed["intent"])
    return corpus_of(path, _language(path) or language, nlu.utterances(), nlu.slots(), answers)


def _yaml_files(path: Path, depth: int) -> Iterator[Path]:
    for file in files_at(path):
        if file.stem == "endpoints":  # Its `nlu` is the address of a server.
            continue
        if file.suffix.lower() in _SUFFIXES or (file == path and b"intent:" in head(file)):
            yield file
    for folder in sorted(path.glob("[!.]*/")) if depth else ():
        if folder.name not in _NOT_DATA:
            yield from _yaml_files(folder, depth - 1)


def _sections(file: Path) -> set[bytes]:
    return set(_SECTION.findall(file.read_bytes().replace(b"\0", b"").replace(b"\r", b"\n")))


def _split(place: Path) -> str | None:
    """Only names that say nothing else count: `blood_test.yml` is about blood tests."""
    for name in (*place.parts[:-1], place.stem):
        said = set(re.findall("[a-z]+", name.lower())) - {"nlu", "data", "set", "examples"}
        if len(said) == 1 and (split := split_of(name)):
            return split
    return None


def _language(project: Path) -> str | None:
    config = project / "config.yml"
    found = _LANGUAGE.search(head(config)) if config.is_file() else None
    return found[1].decode() if found else None
