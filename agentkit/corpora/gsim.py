"""Google's simulated dialogues, sim-M and sim-R."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

from agentkit.corpora.annotations import Action, intent_of, offers_of, reply_acts
from agentkit.corpora.files import (
    Malformed,
    by_split,
    check_span,
    files_with,
    list_of,
    name_of,
    read_records,
    split_files,
    text_of,
    with_namesakes,
)
from agentkit.corpora.records import Corpus, Dialogue, Exchange
from agentkit.ontology import Domain, Ontology, Slot
from agentkit.records import DONTCARE, Entity, State, Understanding

_NAME = "Google simulated dialogues"
_CREDIT = f"{_NAME} (Shah et al. 2018)"
_DOMAINS = ("movie", "restaurant")


def read_gsim(path: Path, language: str) -> Corpus | None:
    parts = [
        (split, read_records(file, partial(_dialogue, file=file.resolve())))
        for place in (path, *sorted(path.glob("sim-*/")))
        for split, file in split_files(place, _files)
    ]
    if not parts:
        return None
    splits = by_split(parts)
    domains = _domains([e for dialogue in chain(*splits.values()) for e in dialogue.exchanges])
    return Corpus(_NAME, splits, Ontology(_NAME, domains, language), credit=_CREDIT)


def _files(place: Path) -> list[Path]:
    return with_namesakes(place, files_with(place, "dialogue_state", "user_utterance"))


def _dialogue(record: Any, file: Path) -> Dialogue:
    turns = list_of(record["turns"])
    # The files name no domain, but their intents do: BUY_MOVIE_TICKETS, FIND_RESTAURANT.
    wishes = " ".join(wish for turn in turns for wish in turn.get("user_intents", ())).lower()
    domain = next((name for name in _DOMAINS if name in wishes), None) or name_of(file)
    goals = [
        {text_of(pair["slot"]): text_of(pair["value"]) for pair in turn["dialogue_state"]}
        for turn in turns
    ]
    exchanges = (
        _exchange(turn, following, domain, before, goal)
        for (turn, following), before, goal in zip(
            zip_longest(turns, turns[1:]), [{}, *goals], goals, strict=False
        )
    )
    return Dialogue(f"{domain}-{file.stem}-{record['dialogue_id']}", tuple(exchanges))


def _exchange(
    turn: Any, following: Any, domain: str, before: Mapping[str, str], goal: Mapping[str, str]
) -> Exchange:
    """The file gives each turn the system's words before it; we keep those after it."""
    waived = [slot for slot, value in goal.items() if value == DONTCARE != before.get(slot)]
    entities = (
        *(Entity(domain, slot, DONTCARE, 0, 0) for slot in waived),
        *_entities(turn["user_utterance"], domain),
    )
    # Many turns that give a value have no act labelled.
    intent = intent_of([act["type"] for act in turn["user_acts"]] + ["INFORM"] * bool(entities))
    actions = [
        Action(a["type"], text_of(a.get("slot", "")), [text_of(a["value"])] if "value" in a else [])
        for a in (following["system_acts"] if following else ())
    ]
    return Exchange(
        turn["user_utterance"]["text"],
        State({domain: goal} if goal else {}, domain=domain),
        text_of(following["system_utterance"]["text"]) if following else "",
        reply_acts(actions),
        understanding=Understanding(intent, domain, entities),
        offers=offers_of(actions),
    )


def _entities(utterance: Any, domain: str) -> Iterator[Entity]:
    """Spans are counted in tokens."""
    text, starts, ends = text_of(utterance["text"]), [], [0]
    for token in list_of(utterance["tokens"]):
        starts.append(text.find(token, ends[-1]))
        if starts[-1] < 0:
            raise Malformed(f"the token {token!r} is not in {text!r:.60}")
        ends.append(starts[-1] + len(token))
    for span in sorted(utterance["slots"], key=lambda span: span["start"]):
        check_span(span["start"], span["exclusive_end"], len(starts))
        start, end = starts[span["start"]], ends[span["exclusive_end"]]
        yield Entity(domain, text_of(span["slot"]), text[start:end], start, end)


def _domains(exchanges: Sequence[Exchange]) -> dict[str, Domain]:
    """There is no schema: each labelled slot is open, and is asked for if the system ever asks."""
    asked: dict[str, dict[str, bool]] = {}
    for exchange in exchanges:
        assert exchange.state and exchange.state.domain and exchange.understanding
        own = asked.setdefault(exchange.state.domain, {})
        spanned = (entity.slot for entity in exchange.understanding.entities or ())
        for slot in chain(*exchange.state.values.values(), spanned):
            own.setdefault(slot, False)
        for act in exchange.acts:
            own |= {slot: own.get(slot, False) or act.kind == "ask" for slot in act.slots}
    return {
        name: Domain(name, slots={slot: Slot(slot, "open", ask=own[slot]) for slot in sorted(own)})
        for name, own in asked.items()
    }
