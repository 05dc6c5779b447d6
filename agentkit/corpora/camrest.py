"""CamRest676, as published with Sequicity."""

from functools import partial
from pathlib import Path
from typing import Any

from agentkit.corpora import cambridge
from agentkit.corpora.cambridge import DOMAIN
from agentkit.corpora.files import files_with, read_records, text_of
from agentkit.corpora.records import Corpus, Dialogue, Exchange
from agentkit.errors import CorpusError
from agentkit.ontology import Domain
from agentkit.records import State
from agentkit.tables.read import read_sheet

_CREDIT = "CamRest676 (Wen et al. 2016, 2017), © Cambridge Dialogue Systems Group, CC BY 4.0"
_DETAILS = ("name", "address", "phone", "postcode")


def read_camrest(path: Path, language: str) -> Corpus | None:
    files = files_with(path, "dial", "usr", "slu")
    if not files:
        return None
    values = cambridge.ontology_file(files[0], language)
    if values is None:
        raise CorpusError(
            f"{files[0].parent} has no CamRestOTGY.json; put it beside the dialogues."
        )
    ontology = cambridge.with_wording(cambridge.read_ontology(values, language, _DETAILS))
    read = partial(_dialogue, domain=ontology.domain(DOMAIN))
    dialogues = tuple(read_records(files[0], read))
    # The papers split the file 3:1:1, in order.
    dev, test = len(dialogues) * 3 // 5, len(dialogues) * 4 // 5
    splits = {"train": dialogues[:dev], "dev": dialogues[dev:test], "test": dialogues[test:]}
    tables = files_with(files[0].parent, "postcode", "location", "name")
    table = next((table for table in tables if table not in files), None)
    sheets = {DOMAIN: read_sheet(table)} if table else {}
    return Corpus("CamRest676", splits, ontology, sheets, _CREDIT)


def _dialogue(record: Any, domain: Domain) -> Dialogue:
    exchanges = (
        Exchange(
            text_of(turn["usr"]["transcript"]),
            _state(turn["usr"]["slu"], domain),
            text_of(turn["sys"]["sent"]),
            cambridge.system_acts(turn["sys"]["DA"], domain.slots),
        )
        for turn in record["dial"]
    )
    return Dialogue(str(record["dialogue_id"]), tuple(exchanges))


def _state(labels: Any, domain: Domain) -> State:
    """A few labels have the wrong act, so the slot decides: `slot` marks a request."""
    pairs = [tuple(map(text_of, pair)) for label in labels for pair in label["slots"]]
    values = {slot: value for slot, value in pairs if slot != "slot"}
    requested = tuple(value for slot, value in pairs if slot == "slot" and value in domain.slots)
    return State({DOMAIN: values} if values else {}, requested=requested, domain=DOMAIN)
