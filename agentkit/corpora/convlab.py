"""ConvLab-3's unified format: dialogues.json and ontology.json, zipped or unpacked."""

import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path, PurePosixPath
from typing import Any

from attrs import evolve, frozen

from agentkit.corpora import cambridge
from agentkit.corpora.files import each_record, files_with, parse_json, text_of
from agentkit.corpora.records import Corpus, Dialogue, Exchange
from agentkit.errors import CorpusError, one_line
from agentkit.language.tokens import key_of, tokenize
from agentkit.language.vocabulary import FUNCTION_WORDS
from agentkit.lexicon import find_phrases, longest_first
from agentkit.ontology import Domain, Ontology, Slot
from agentkit.records import DONTCARE, Act, State, options
from agentkit.tables.sheet import Sheet, sheet_of_records
from agentkit.terms import Sense

_DIALOGUES, _ONTOLOGY = "dialogues.json", "ontology.json"
_SPLITS = {"train": "train", "validation": "dev", "dev": "dev", "test": "test"}
_CLOSED_SHARE = 0.98

# Every turn compares the same listed values and cells again.
_key = lru_cache(maxsize=20_000)(key_of)


def read_convlab(path: Path, language: str) -> Corpus | None:
    where, files = _files(path)
    if _DIALOGUES not in files:
        return None
    if _ONTOLOGY not in files:
        raise CorpusError(f"{where} has no {_ONTOLOGY}; put it beside {_DIALOGUES}.")
    content = {name: parse_json(data, where / name) for name, data in files.items()}
    [declared] = each_record(where / _ONTOLOGY, [content.pop(_ONTOLOGY)], _domains)
    records = content.pop(_DIALOGUES)
    if not isinstance(records, list) or not records:
        raise CorpusError(f"{where / _DIALOGUES} is not a list of dialogues; restore the file.")
    splits = defaultdict(list)
    for split, dialogue in each_record(where / _DIALOGUES, records, _Reader(declared)):
        splits[split].append(dialogue)
    sheets = dict(_sheets(declared, content, where))
    domains = {name: _typed(domain, splits, name in sheets) for name, domain in declared.items()}
    name = str(records[0].get("dataset", path.stem))
    ontology = Ontology(name, domains, language)
    return Corpus(
        name,
        {split: tuple(dialogues) for split, dialogues in splits.items() if dialogues},
        cambridge.with_wording(ontology) if name in ("woz", "camrest") else ontology,
        sheets,
        f"{name}, in ConvLab-3's unified format (Zhu et al. 2023)",
    )


def _files(path: Path) -> tuple[Path, dict[str, bytes]]:
    """The place that holds the dialogues, and the JSON files there by name."""
    for place in (path, path / "data"):
        if found := [f for f in _unpacked(place) if f.name == _DIALOGUES]:
            folder = found[0].parent
            return folder, {file.name: file.read_bytes() for file in folder.glob("*.json")}
    archive = path / "data.zip" if path.is_dir() else path
    if archive.suffix.lower() != ".zip" or not archive.is_file():
        return path, {}
    try:
        with zipfile.ZipFile(archive) as opened:
            members = [PurePosixPath(name) for name in opened.namelist()]
            inside = next((m.parent for m in members if m.name == _DIALOGUES), None)
            own = (m for m in members if m.parent == inside and m.suffix == ".json")
            return archive / (inside or ""), {m.name: opened.read(str(m)) for m in own}
    except (zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise CorpusError(f"Cannot unzip {archive} ({one_line(error)}); restore it.") from None


def _unpacked(place: Path) -> list[Path]:
    return files_with(place, "data_split", "dialogue_id") if place.exists() else []


def _domains(ontology: Any) -> dict[str, Domain]:
    """Every slot is text until the dialogues show what users do with it."""

    def slot(name: str, facts: Any) -> Slot:
        listed = (text_of(value) for value in facts.get("possible_values", ()))
        values = tuple(value for value in listed if value != DONTCARE)
        return Slot(name, description=text_of(facts.get("description", "")), values=values)

    return {
        name: Domain(name, slots={key: slot(key, facts) for key, facts in domain["slots"].items()})
        for name, domain in ontology["domains"].items()
        if domain["slots"]
    }


def _sheets(
    domains: Mapping[str, Domain], content: Mapping[str, Any], where: Path
) -> Iterator[tuple[str, Sheet]]:
    """A domain's table is a list of named rows, in a file that is called after it or is a db."""
    for name, domain in domains.items():
        stems = (key_of(name), *(["db"] if len(domains) == 1 else []))
        for file, rows in sorted(content.items()) if "name" in domain.slots else ():
            if isinstance(rows, list) and any(stem in key_of(file) for stem in stems):
                sheet = sheet_of_records(name, str(where / file), rows)
                if sheet.column("name"):
                    yield name, sheet
                    break


def _typed(domain: Domain, splits: Mapping[str, Sequence[Dialogue]], has_table: bool) -> Domain:
    """A slot is a category if its list, or else its training values, all but cover dev's."""

    def labels(slot: Slot, split: str) -> list[str]:
        states = (e.state for d in splits.get(split, ()) for e in d.exchanges if e.state)
        return [value for state in states for value in options(state.get(domain.name, slot.name))]

    def typed(slot: Slot) -> Slot:
        train, dev, test = (labels(slot, split) for split in ("train", "dev", "test"))
        is_wanted = bool(train or dev or test)
        if slot.name == "name" and (has_table or not is_wanted):
            return evolve(slot, type="name", values=())
        if not is_wanted:
            return evolve(slot, values=())
        values = dict.fromkeys(slot.values or train)
        checked = dev or (train if slot.values else [])
        if checked and sum(value in values for value in checked) >= _CLOSED_SHARE * len(checked):
            return evolve(slot, type="category", values=tuple(values))
        return evolve(slot, type="open")

    return evolve(domain, slots={name: typed(slot) for name, slot in domain.slots.items()})


@frozen
class _Reader:
    domains: Mapping[str, Domain]

    def __call__(self, record: Any) -> tuple[str, Dialogue]:
        if record["data_split"] not in _SPLITS:
            raise ValueError(f"its split {record['data_split']!r} is none of {', '.join(_SPLITS)}")
        sides = [(who, [*run]) for who, run in groupby(record["turns"], lambda t: t["speaker"])]
        if strangers := {who for who, _ in sides} - {"user", "system"}:
            raise ValueError(f"its speaker {strangers.pop()!r} is neither user nor system")
        if not sides:
            raise ValueError("it has no turns")
        # Where the system opens, it answers an empty message.
        runs: list[list[Any]] = [[]] * (sides[0][0] == "system") + [run for _, run in sides] + [[]]
        named = (name for name in record.get("domains", ()) if name in self.domains)
        state, exchanges = State(domain=next(named, None)), []
        is_labelled = any("state" in turn for turn in record["turns"])
        has_rows = any("db_results" in turn for turn in record["turns"])
        for user, system in zip(runs[::2], runs[1::2], strict=False):
            state, spellings = self._state(user, state)
            exchange = Exchange(_said(user), state if is_labelled else None, spellings=spellings)
            domain = self.domains.get(state.domain or "") or Domain("")
            exchanges.append(_with_reply(exchange, system, domain, has_rows))
        return _SPLITS[record["data_split"]], Dialogue(str(record["dialogue_id"]), (*exchanges,))

    def _state(self, turns: list[Any], earlier: State) -> tuple[State, dict[str, tuple[str, ...]]]:
        labels = [turn["state"] for turn in turns if "state" in turn]
        state, spellings = (
            State() if labels else State(earlier.values),
            dict[str, tuple[str, ...]](),
        )
        for domain, slots in labels[-1].items() if labels else ():
            for name, label in ((n, text_of(v).strip()) for n, v in slots.items() if v):
                if name not in self.domains.get(domain, Domain("")).slots:
                    raise ValueError(f"its state has {domain} {name!r}, which the ontology lacks")
                value, *others = label.split("|")
                listed = self.domains[domain].slots[name].values
                if value not in listed:
                    value = {_key(known): known for known in listed}.get(_key(value), value)
                state = state.with_value(domain, name, value or None)
                spellings |= {value: tuple(others)} if others else {}
        touched = [act["domain"] for act in _acts(turns) if act["domain"] in self.domains]
        touched += [name for name, now in state.values.items() if now != earlier.values.get(name)]
        active = next(iter(touched), earlier.domain)
        requested = _asked(turns, self.domains[active]) if active else ()
        return evolve(state, domain=active, requested=requested), spellings


def _said(turns: list[Any]) -> str:
    return " ".join(text_of(turn["utterance"]).strip() for turn in turns)


def _acts(turns: list[Any]) -> list[Any]:
    return [
        act for turn in turns for acts in turn.get("dialogue_acts", {}).values() for act in acts
    ]


def _asked(turns: list[Any], domain: Domain) -> tuple[str, ...]:
    own = (a for a in _acts(turns) if (a["intent"], a["domain"]) == ("request", domain.name))
    return tuple(dict.fromkeys(act["slot"] for act in own if act["slot"] in domain.slots))


def _with_reply(exchange: Exchange, turns: list[Any], domain: Domain, has_rows: bool) -> Exchange:
    """The system's request for a slot with values narrows the search; any other offers a detail."""
    asked = _asked(turns, domain)
    narrowing = tuple(name for name in asked if domain.slots[name].values)
    kinds = {"ask": narrowing, "suggest": tuple(name for name in asked if name not in narrowing)}
    acts = tuple(Act(kind, slots) for kind, slots in kinds.items() if slots)
    exchange = evolve(exchange, reply=_said(turns), acts=acts)
    rows = [row for turn in turns for row in turn.get("db_results", {}).get(domain.name, ())]
    return evolve(exchange, draft=_draft(exchange, rows, domain)) if has_rows else exchange


def _draft(exchange: Exchange, rows: list[Any], domain: Domain) -> str:
    """Each dialogue has rows of its own, as in KVRET, so no bot's table could do this later."""
    wanted = exchange.state.values.get(domain.name, {}) if exchange.state else {}
    cells = [(name, value) for name, slot in domain.slots.items() for value in slot.values]
    cells += [(name, cell) for row in rows for name, cell in row.items() if name in domain.slots]
    cells += [(name, value) for name in wanted for value in options(wanted[name])]
    senses = {_key(str(cell)): [Sense("value", domain.name, name)] for name, cell in cells[::-1]}
    draft, tokens = exchange.reply, tokenize(exchange.reply)
    for first, stop, (sense,), _ in reversed(longest_first(find_phrases(tokens, lambda _: senses))):
        if any(token.text not in FUNCTION_WORDS for token in tokens[first:stop]):
            draft = f"{draft[: tokens[first].start]}[{sense.slot}]{draft[tokens[stop - 1].end :]}"
    return draft
