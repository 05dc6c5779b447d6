"""MultiWOZ 2.0 and 2.1: the official JSON and tables, and the TSV files made from them."""

import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve

from agentkit.corpora.files import (
    Malformed,
    each_record,
    files_at,
    head,
    parse_json,
    read_text,
    refusing,
    split_of,
    text_of,
)
from agentkit.corpora.multiwoz_domains import (
    DOMAINS,
    label_of,
    ontology_of,
    read_tables,
    table_files,
)
from agentkit.corpora.records import Corpus, Dialogue, Exchange, Goal
from agentkit.errors import CorpusError
from agentkit.records import State

NAME = "MultiWOZ"

_CREDIT = "MultiWOZ 2.1 (Budzianowski et al. 2018; Eric et al. 2020), MIT"
_BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xff\xfe"
_TSV_COLUMNS = ("# Dialogue ID", "Turn Index", "Last Turn", "System Response", "User Utterance")
_ASKED = ("phone", "address", "postcode", "trainid")
_TOPICS = {
    "taxi": r"taxi|cab\b",
    "train": r"train(?!s? station)",
    "hotel": r"hotel|guest ?house|(?:place|where)s? to stay|lodging",
    "restaurant": r"restaurant|(?:place|where)s? to (?:eat|dine)",
    "attraction": r"attraction|places? to (?:go|visit)|things? to do|museum|college",
}
# Both forms of the corpus split words apart, in ways that no user would want to read.
_SPLIT_OFF = re.compile(r" -(?=(?:s|ly|er)\b)| (?=n't|'(?:s|m|d|re|ve|ll)\b|[.,?!;:](?: |$))")
_LOST_APOSTROPHE = re.compile(r"\b(it|that|there|what|here|let) s\b")
_CAPITAL = re.compile(r"(?:^|(?<=[.?!] ))[a-z]|\bi\b")


class _File(NamedTuple):
    """A file on disk or in a zip."""

    place: Path | zipfile.Path
    head: bytes


def read_multiwoz(path: Path, language: str) -> Corpus | None:
    files = [_File(place, head(place).lstrip(_BYTE_ORDER_MARKS)) for place in _places(path)]
    tsv = [f.place for f in files if f.head.startswith(b"# Dialogue ID\t")]
    official = [f.place for f in files if b'"goal"' in f.head and b'"metadata"' in f.head]
    folder = path if path.is_dir() else path.parent
    has_all = [
        own
        for own in (folder / "db", folder)
        if all(f.is_file() for f in table_files(own).values())
    ]
    if not (tsv or official or (has_all and path.is_dir())):
        return None
    sheets = read_tables(has_all[0]) if has_all else {}
    splits: dict[str, list[Dialogue]] = defaultdict(list)
    for place in tsv:
        splits[split_of(place.name) or "all"] += _tsv_dialogues(place)
    listed = _listed_splits(folder)
    for place in official if not tsv else ():
        for dialogue in _official_dialogues(place):
            rest = "train" if listed else "all"
            splits[split_of(place.name) or listed.get(dialogue.id, rest)].append(dialogue)
    whole = {name: tuple(dialogues) for name, dialogues in splits.items()}
    ontology = ontology_of(sheets, _labels(whole.get("train") or whole.get("all", ())))
    return Corpus(NAME, whole, ontology, sheets, _CREDIT, confirms=False, has_tables=True)


def _places(path: Path) -> Iterator[Path | zipfile.Path]:
    for file in files_at(path):
        if file.suffix.lower() in (".json", ".tsv"):
            yield file
        elif file.suffix.lower() == ".zip" and zipfile.is_zipfile(file):
            archive = zipfile.ZipFile(file)
            members = (zipfile.Path(archive, name) for name in sorted(archive.namelist()))
            yield from (m for m in members if m.suffix in (".json", ".tsv") and m.name[0] != ".")


def _listed_splits(folder: Path) -> dict[str, str]:
    lists = {"dev": "valListFile*", "test": "testListFile*"}
    files = ((split, file) for split, pattern in lists.items() for file in folder.glob(pattern))
    return {_id(name): split for split, file in files for name in read_text(file).split()}


def _labels(dialogues: Sequence[Dialogue]) -> dict[str, list[str]]:
    """The values that several dialogues have, and that are thus no slip of the hand."""
    counts: Counter[tuple[str, str]] = Counter()
    for dialogue in dialogues:
        held = (own for e in dialogue.exchanges if e.state for own in e.state.values.items())
        pairs = ((f"{domain}-{s}", v) for domain, slots in held for s, v in slots.items())
        counts.update({(key, value) for key, value in pairs if isinstance(value, str)})
    found = defaultdict(list)
    for key, value in sorted(p for p, n in counts.items() if n > len(dialogues) // 4000):
        found[key].append(value)
    return found


def _tsv_dialogues(place: Path | zipfile.Path) -> Iterator[Dialogue]:
    try:
        lines = place.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise CorpusError(f"{place} is not UTF-8 text; save it as UTF-8.") from None
    slots = [name.partition("-")[::2] for name in lines[0].strip().split("\t")[len(_TSV_COLUMNS) :]]
    if strays := [f"{d}-{s}" for d, s in slots if d not in DOMAINS or s not in DOMAINS[d].tracked]:
        raise CorpusError(f"{place}: MultiWOZ has no slot {strays[0]!r}; correct the header.")
    turns: dict[str, list[tuple[str, str, State]]] = defaultdict(list)

    def read(line: str) -> None:
        if line is lines[0] or not line.strip():
            return
        cells, wanted = line.rstrip("\t").split("\t"), len(_TSV_COLUMNS) + len(slots)
        if len(cells) != wanted:
            raise Malformed(f"it has {len(cells)} cells between tabs, and the header {wanted}")
        name, index, _, before, text, *labels = cells
        if index.strip() != str(len(turns[name])):
            raise Malformed(f"turn {index} of {name} should be turn {len(turns[name])}")
        turns[name].append((before, text, _state(zip(slots, labels, strict=True))))

    list(each_record(place, lines, read, "line"))
    for name, own in turns.items():
        replies = [*(before for before, _, _ in own[1:]), ""]
        yield _dialogue(name, [(t, s, r) for (_, t, s), r in zip(own, replies, strict=True)])


def _official_dialogues(place: Path | zipfile.Path) -> Iterator[Dialogue]:
    with refusing(place):
        records = parse_json(place.read_bytes(), place).items()
    return each_record(place, records, lambda pair: _official_dialogue(*pair))


def _official_dialogue(name: str, record: Any) -> Dialogue:
    turns, booked = [], []
    for user, system in zip(record["log"][::2], record["log"][1::2], strict=True):
        known = {domain: own for domain, own in system["metadata"].items() if domain in DOMAINS}
        labels = (
            ((domain, f"{prefix}{slot.casefold()}"), text_of(value))
            for domain, own in known.items()
            for prefix, part in (("", own["semi"]), ("book ", own["book"]))
            for slot, value in part.items()
            if f"{prefix}{slot.casefold()}" in DOMAINS[domain].tracked
        )
        turns.append((text_of(user["text"]), _state(labels), text_of(system["text"])))
        booked.append(tuple(domain for domain, own in known.items() if own["book"]["booked"]))
    goals = {
        domain: _goal(domain, own, booked)
        for domain, own in record["goal"].items()
        if domain in DOMAINS and own
    }
    return evolve(_dialogue(name, turns), goals=goals)


def _goal(domain: str, record: Mapping[str, Any], booked: Sequence[Sequence[str]]) -> Goal:
    constraints = _state(((domain, k.casefold()), v) for k, v in record.get("info", {}).items())
    asked = [slot for slot in map(str.casefold, record.get("reqt", ())) if slot in _ASKED]
    return Goal(
        constraints.values.get(domain, {}),
        (*asked, *["@reference"] * ("book" in record)),
        booked_at=next((n for n, domains in enumerate(booked) if domain in domains), None),
    )


def _state(labels: Any) -> State:
    values: dict[str, dict[str, Any]] = {}
    for (domain, slot), text in labels:
        if text != "none" and (value := label_of(domain, slot, text)) is not None:
            values.setdefault(domain, {})[slot] = value
    return State(values)


def _dialogue(name: str, turns: Sequence[tuple[str, State, str]]) -> Dialogue:
    exchanges, before = [], State()
    for text, state, reply in turns:
        before = evolve(state, domain=_active_domain(text.casefold(), state, before))
        exchanges.append(Exchange(_joined(text), before, _joined(reply), has_requests=False))
    return Dialogue(_id(name), tuple(exchanges))


def _active_domain(text: str, state: State, before: State) -> str | None:
    """No label says it: it is where the state grew, or else what the user names, or the last."""
    grown = [
        domain
        for domain, slots in state.values.items()
        if any(before.get(domain, slot) != value for slot, value in slots.items())
    ]
    named = [domain for domain, pattern in _TOPICS.items() if re.search(pattern, text)]
    if before.domain == "taxi" and not grown:
        named = [domain for domain in named if domain not in state.values]
    likely = [domain for domain in grown if domain in named] or grown or named
    new = [domain for domain in likely if domain not in before.values]
    return next(iter(new or [d for d in likely if d == before.domain] or likely), before.domain)


def _joined(text: str) -> str:
    text = _LOST_APOSTROPHE.sub(r"\1's", _SPLIT_OFF.sub("", " ".join(text.split())))
    return _CAPITAL.sub(lambda match: match[0].upper(), text)


def _id(name: str) -> str:
    return name.casefold().removesuffix(".json")
