"""Readers for WOZ 2.0, CamRest676 and agentkit's own dialogue files."""

from pathlib import Path

from agentkit.corpora import cambridge
from agentkit.corpora.camrest import read_camrest
from agentkit.corpora.json_lines import read_json_lines
from agentkit.corpora.records import Corpus
from agentkit.corpora.tagged import read_tagged
from agentkit.corpora.woz import read_woz
from agentkit.hooks import hookimpl


@hookimpl(trylast=True)
def read_corpus(path: Path, language: str) -> Corpus | None:
    corpus = read_woz(path, language) or read_camrest(path, language) or read_json_lines(path)
    corpus = corpus or read_tagged(path)
    if corpus is None and path.is_file() and cambridge.ontology_file(path, language) == path:
        return Corpus(path.name, {}, cambridge.read_ontology(path, language))
    return corpus
