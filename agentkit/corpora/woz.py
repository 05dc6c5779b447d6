"""WOZ 2.0, as published with the Neural Belief Tracker."""

from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any

from agentkit.corpora import cambridge
from agentkit.corpora.cambridge import DOMAIN
from agentkit.corpora.files import files_with, read_records, text_of, with_namesakes
from agentkit.corpora.records import Corpus, Dialogue, Exchange
from agentkit.errors import CorpusError
from agentkit.ontology import Domain
from agentkit.records import DONTCARE, State

_CREDIT = "WOZ 2.0 (Wen et al. 2017; Mrkšić et al. 2017), Apache-2.0"
_SPLIT_NAMES = {"train": "train", "dev": "valid", "test": "test"}
_SPELLINGS = {"es ist egal": DONTCARE, "non importa": DONTCARE, "center": "centre"}


def read_woz(path: Path, language: str) -> Corpus | None:
    files = with_namesakes(path, files_with(path, "dialogue", "turn_label"))
    if not files:
        return None
    if path.is_file():
        chosen: dict[str, Path | None] = {"all": path}
        language = cambridge.language_of(path, language)
    else:
        chosen = {
            split: cambridge.in_language([file for file in files if word in file.name], language)
            for split, word in _SPLIT_NAMES.items()
        }
    values = cambridge.ontology_file(path, language)
    if not any(chosen.values()):
        raise CorpusError(
            f"{path} has no woz_train_{language}.json or its like; check the language."
        )
    ontology = cambridge.with_wording(cambridge.read_ontology(values, language)) if values else None
    read = partial(_dialogue, domain=ontology.domain(DOMAIN) if ontology else Domain(DOMAIN))
    splits = {split: tuple(read_records(file, read)) for split, file in chosen.items() if file}
    return Corpus("WOZ 2.0", splits, ontology, credit=_CREDIT)


def _dialogue(record: Any, domain: Domain) -> Dialogue:
    turns = record["dialogue"]
    # The file gives each turn the system's words before it; we keep those after it.
    exchanges = (
        Exchange(
            text_of(turn["transcript"]),
            _state(turn["belief_state"]),
            text_of(following["system_transcript"]) if following else "",
            cambridge.system_acts(following["system_acts"], domain.slots) if following else (),
        )
        for turn, following in zip_longest(turns, turns[1:])
    )
    return Dialogue(str(record["dialogue_idx"]), tuple(exchanges))


def _state(labels: Any) -> State:
    pairs = [(label["act"], *map(text_of, pair)) for label in labels for pair in label["slots"]]
    values = {slot: _SPELLINGS.get(value, value) for act, slot, value in pairs if act == "inform"}
    requested = tuple(value for act, _, value in pairs if act == "request")
    return State({DOMAIN: values} if values else {}, requested=requested, domain=DOMAIN)
