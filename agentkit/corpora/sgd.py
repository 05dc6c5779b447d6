"""The Schema-Guided Dialogue corpus: folders of dialogue files, each beside its schema."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any

from attrs import evolve

from agentkit.corpora.annotations import Action, intent_of, offers_of, reply_acts
from agentkit.corpora.files import (
    Malformed,
    by_split,
    check_span,
    files_at,
    files_with,
    list_of,
    read_records,
    split_folders,
    text_of,
)
from agentkit.corpora.records import Corpus, Dialogue, Exchange
from agentkit.corpora.sgd_schema import read_schema
from agentkit.errors import CorpusError
from agentkit.ontology import Domain, Ontology
from agentkit.records import Entity, State, Understanding

_CREDIT = "Schema-Guided Dialogue (Rastogi et al. 2020), CC BY-SA 4.0"

_Spelt = Mapping[str, Mapping[str, Sequence[str]]]
"""By service and slot, every spelling of the value."""


def read_sgd(path: Path, language: str) -> Corpus | None:
    domains: dict[str, Domain] = {}
    parts = []
    for split, place in [(None, path), *split_folders(path)]:
        schemas, files = _schemas(place), _dialogue_files(place)
        if not (schemas or files):
            continue
        folder = place if place.is_dir() else place.parent
        if not (schemas := schemas or _schemas(folder)):
            raise CorpusError(f"{folder} has no schema.json; put it beside the dialogues.")
        own = {name: domain for file in schemas for name, domain in read_schema(file).items()}
        for name, domain in own.items():
            domains[name] = evolve(
                domain, slots={**domain.slots, **domains.get(name, domain).slots}
            )
        # Each of the published splits numbers its dialogues from the start.
        read = partial(_dialogue, domains=own, prefix=folder.resolve().name)
        parts += [(split, read_records(file, read)) for file in files]
    if not domains:
        return None
    return Corpus("SGD", by_split(parts), Ontology("SGD", domains, language), credit=_CREDIT)


def _schemas(place: Path) -> list[Path]:
    return files_with(place, "service_name", "slots", "is_categorical")


def _dialogue_files(place: Path) -> list[Path]:
    """A file named as its neighbours is read even if it is damaged past recognition."""
    found = files_with(place, "frames", "service", "speaker")
    named = files_at(place, "dialogues_*.json") if found else []
    return sorted({*found, *named})


def _dialogue(record: Any, domains: Mapping[str, Domain], prefix: str) -> Dialogue:
    turns = list_of(record["turns"])
    for number, turn in enumerate(turns):
        if turn["speaker"] != (expected := "SYSTEM" if number % 2 else "USER"):
            raise Malformed(f"turn {number + 1} is by {turn['speaker']!r}, not {expected!r}")
        for frame in turn["frames"]:
            _check(frame, domains)
    exchanges: list[Exchange] = []
    spelt: _Spelt = {}
    for user, system in zip_longest(turns[::2], turns[1::2]):
        spelt = {**spelt, **{f["service"]: f["state"]["slot_values"] for f in user["frames"]}}
        exchanges.append(_exchange(user, system, spelt))
    return Dialogue(f"{prefix}-{record['dialogue_id']}", tuple(exchanges))


def _check(frame: Any, domains: Mapping[str, Domain]) -> None:
    service, state = frame["service"], frame.get("state", {})
    if service not in domains:
        raise Malformed(f"the schema has no service {service!r}")
    for slot in (*state.get("slot_values", ()), *state.get("requested_slots", ())):
        if slot not in domains[service].slots:
            raise Malformed(f"the schema's {service} has no slot {slot!r}")
    for slot, spellings in state.get("slot_values", {}).items():
        if not [text_of(spelling) for spelling in list_of(spellings)]:
            raise Malformed(f"the slot {slot!r} has no value")


def _exchange(user: Any, system: Any, spelt: _Spelt) -> Exchange:
    text, frames = text_of(user["utterance"]), user["frames"]
    if not frames:
        raise Malformed(f"the turn {text!r:.60} has no frames")
    answered = system["frames"] if system else []
    playing = max(frames, key=partial(_prominence, answered=answered))
    service, requested = playing["service"], tuple(playing["state"]["requested_slots"])
    values = {name: {slot: s[0] for slot, s in own.items()} for name, own in spelt.items() if own}
    intent = intent_of([action.act for frame in frames for action in _actions(frame)])
    entities = [entity for frame in frames for entity in _entities(frame, text)]
    entities.sort(key=lambda entity: entity.start)
    actions = [a for frame in answered if frame["service"] == service for a in _actions(frame)]
    return Exchange(
        text,
        State(values, requested=requested, domain=service),
        text_of(system["utterance"]) if system else "",
        reply_acts(actions),
        understanding=Understanding(
            intent, service, tuple(entities) if intent else None, requested
        ),
        offers=offers_of(actions),
        spellings=_spellings(spelt),
    )


def _prominence(frame: Any, answered: Sequence[Any]) -> tuple[bool, ...]:
    """A turn may close one service and open another. The reply shows which is in play."""
    return (
        any(other["service"] == frame["service"] for other in answered),
        any(action.act == "INFORM_INTENT" for action in _actions(frame)),
        frame["state"].get("active_intent", "NONE") != "NONE",
    )


def _actions(frame: Any) -> list[Action]:
    return [
        Action(text_of(a["act"]), text_of(a["slot"]), [*map(text_of, list_of(a["values"]))])
        for a in frame["actions"]
    ]


def _entities(frame: Any, text: str) -> Iterator[Entity]:
    """Picking one of several offered values informs the system of it, too."""
    spans = [(s["slot"], s["start"], s["exclusive_end"]) for s in frame["slots"] if "start" in s]
    for _, start, end in spans:
        check_span(start, end, len(text))
    for act, slot, values in _actions(frame):
        own = [(start, end) for name, start, end in spans if name == slot]
        for value in values if act in ("INFORM", "SELECT") else ():
            exact = [(start, end) for start, end in own if text[start:end] == value]
            start, end = next(iter(exact or own), (0, 0))
            yield Entity(frame["service"], slot, value, start, end)


def _spellings(spelt: _Spelt) -> dict[str, tuple[str, ...]]:
    others: dict[str, tuple[str, ...]] = {}
    for first, *rest in (listed for own in spelt.values() for listed in own.values()):
        if rest:
            others[first] = tuple(dict.fromkeys((*others.get(first, ()), *rest)))
    return others
