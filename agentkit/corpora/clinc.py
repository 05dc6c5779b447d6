"""CLINC150: one JSON object with a list of [text, intent] pairs for each split."""

import re
from pathlib import Path
from typing import Any

from attrs import evolve

from agentkit.corpora.files import (
    Malformed,
    each_record,
    files_at,
    head,
    list_of,
    read_json,
    refusing,
    split_of,
    text_of,
)
from agentkit.corpora.records import Corpus
from agentkit.corpora.utterances import Utterance, corpus_of, utterance
from agentkit.errors import CorpusError

_CREDIT = "CLINC150 (Larson et al. 2019), CC BY 3.0"
_PAIRS = re.compile(rb'"(?:oos_)?(?:train|val|test)"\s*:\s*\[\s*\[\s*"')
_STANDARD = "data_full.json"


def read_clinc(path: Path, language: str) -> Corpus | None:
    files = [file for file in files_at(path, "*.json") if _PAIRS.search(head(file))]
    if not files:
        return None
    files = [file for file in files if file.name == _STANDARD] or files
    if len(files) > 1:
        raise CorpusError(f"{path} holds several sets of examples; give one, such as {files[0]}.")
    file, parts = files[0], []
    with refusing(file):
        content = read_json(file)
        for key in sorted(content, key=lambda key: key.startswith("oos")):
            if not (split := split_of(key)):
                raise Malformed(f"{key!r} is not a split such as train, val, test or oos_test")
            parts.append((split, each_record(f"{file} ({key})", list_of(content[key]), _pair)))
    corpus = corpus_of(path, language, parts)
    return evolve(corpus, credit=_CREDIT) if "oos_test" in content else corpus


def _pair(record: Any) -> Utterance:
    if len(list_of(record)) != 2:
        raise Malformed(f"expected [text, intent], found {record!r:.60}")
    return utterance(text_of(record[0]), text_of(record[1]))
