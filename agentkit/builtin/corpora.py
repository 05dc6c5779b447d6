"""Readers for the public corpora, for files of examples, and for agentkit's own dialogues."""

from pathlib import Path

from agentkit.corpora.records import Corpus
from agentkit.hooks import hookimpl


@hookimpl(trylast=True)
def read_corpus(path: Path, language: str) -> Corpus | None:
    from agentkit.corpora.readers import READERS

    return next(filter(None, (read(path, language) for read in READERS)), None)
