"""SGD, DSTC2, Google's simulated dialogues and our own JSON Lines."""

import json
import shutil
import tarfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentkit import Bot
from agentkit.corpora.json_lines import as_json_lines
from agentkit.corpora.loading import find_corpus
from agentkit.corpora.records import Dialogue, Exchange
from agentkit.errors import CorpusError
from agentkit.records import Act, Entity, Hypothesis, State, Understanding


def read(path):
    return find_corpus(path, "en")


def save(file, content):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(content))
    return file


def ids(corpus):
    return {name: [dialogue.id for dialogue in split] for name, split in corpus.splits.items()}


def service(name, required, optional=(), **slots):
    return {
        "service_name": name,
        "slots": [
            {"name": n, "description": f"The {n}", "is_categorical": bool(v), "possible_values": v}
            for n, v in slots.items()
        ],
        "intents": [{"required_slots": required, "optional_slots": dict.fromkeys(optional, "")}],
    }


SCHEMA = [
    service(
        "BoatTrips_1",
        ["port", "seats"],
        ["deck", "pets"],
        port=[],
        seats=["2", "10", "1"],
        deck=["upper", "lower"],
        pets=["True", "False"],
        covered=["True", "False"],
    ),
    service("Taxis_2", ["to"], to=[]),
]


def frame(name, *actions, spans=(), requested=(), **values):
    return {
        "service": name,
        "actions": [{"act": a, "slot": slot, "values": v} for a, slot, *v in actions],
        "slots": [{"slot": slot, "start": s, "exclusive_end": e} for slot, s, e in spans],
        "state": {"active_intent": "Go", "requested_slots": requested, "slot_values": values},
    }


def sgd_dialogue():
    boat, taxi = "BoatTrips_1", "Taxis_2"
    informs = ("INFORM", "port", "St Ives"), ("INFORM", "pets", "True")
    confirms = ("CONFIRM", "port", "Saint Ives"), ("REQUEST", "seats"), ("INFORM_COUNT", "count")
    turns = [
        (
            "From St Ives, with a dog",
            frame(boat, *informs, spans=[("port", 5, 12)], port=["St Ives"], pets=["True"]),
        ),
        ("Saint Ives? How many?", frame(boat, *confirms)),
        (
            "Yes. Is it covered?",
            frame(
                boat,
                ("REQUEST", "covered"),
                ("AFFIRM", ""),
                requested=["covered"],
                port=["Saint Ives", "St Ives"],
            ),
        ),
        ("It is. Book it?", frame(boat, ("OFFER_INTENT", "intent"), ("INFORM", "covered", "True"))),
        (
            "No, a taxi anywhere",
            frame(boat, ("NEGATE_INTENT", ""), port=["Saint Ives", "St Ives"]),
            frame(taxi, ("INFORM", "to", "dontcare"), to=["dontcare"]),
        ),
        ("Done.", frame(taxi, ("NOTIFY_SUCCESS", ""))),
    ]
    return {
        "dialogue_id": "1_0",
        "turns": [
            {"speaker": "SYSTEM" if n % 2 else "USER", "utterance": text, "frames": frames}
            for n, (text, *frames) in enumerate(turns)
        ],
    }


@pytest.fixture
def sgd(tmp_path):
    for split in ("train", "dev"):
        save(tmp_path / "sgd" / split / "schema.json", SCHEMA)
        save(tmp_path / "sgd" / split / "dialogues_001.json", [sgd_dialogue()])
    return tmp_path / "sgd"


def test_sgd_is_read_from_its_root_a_folder_or_a_file(sgd):
    assert ids(read(sgd)) == {"train": ["train-1_0"], "dev": ["dev-1_0"]}
    for path in (sgd / "dev", sgd / "dev" / "dialogues_001.json"):
        assert ids(read(path)) == {"all": ["dev-1_0"]}


def test_sgd_turns(sgd):
    first, second, third = read(sgd).splits["dev"][0].exchanges
    assert first.understanding.entities == (
        Entity("BoatTrips_1", "pets", "True", 0, 0),
        Entity("BoatTrips_1", "port", "St Ives", 5, 12),
    )
    assert first.acts == (Act("count"), Act("confirm", ("port",)), Act("ask", ("seats",)))
    assert (first.reply, first.offers) == ("Saint Ives? How many?", {"port": "Saint Ives"})
    assert second.understanding == Understanding("affirm", "BoatTrips_1", (), ("covered",))
    assert second.acts == (Act("inform", ("covered",)), Act("propose_booking"))
    values = {"BoatTrips_1": {"port": "Saint Ives"}, "Taxis_2": {"to": "dontcare"}}
    assert third.state == State(values, domain="Taxis_2")
    assert (third.understanding.intent, third.spellings) == ("deny", {"Saint Ives": ("St Ives",)})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda turn: turn.pop("utterance"), "it has no 'utterance'"),
        (lambda turn: turn.update(speaker="SYSTEM"), "turn 1 is by 'SYSTEM'"),
        (lambda turn: turn.update(utterance="From"), "the span from 5 to 12 is not within"),
        (lambda turn: turn.update(frames=[frame("Vans_1")]), "the schema has no service 'Vans_1'"),
        (lambda turn: turn.update(frames=[frame("Taxis_2", to="Ely")]), "expected a list"),
    ],
)
def test_a_malformed_sgd_dialogue_is_named(sgd, change, cause):
    broken = sgd_dialogue()
    change(broken["turns"][0])
    save(sgd / "dev" / "dialogues_002.json", [sgd_dialogue(), broken])
    with pytest.raises(CorpusError, match=f"dialogues_002.json, record 2: {cause}"):
        read(sgd)


def test_sgd_misses_neither_an_emptied_file_nor_its_schema(sgd):
    (sgd / "dev" / "dialogues_002.json").touch()
    with pytest.raises(CorpusError, match=r"dialogues_002\.json is not valid JSON"):
        read(sgd)
    (sgd / "train" / "schema.json").unlink()
    with pytest.raises(CorpusError, match=r"train has no schema\.json"):
        read(sgd)


def test_init_makes_a_bot_of_one_service(run, sgd):
    run("init", "bot", "--from", sgd / "dev" / "schema.json", "--service", "BoatTrips_1")
    [domain] = Bot.load("bot").ontology.domains.values()
    assert (domain.name, domain.noun, domain.table) == ("BoatTrips_1", "boat trip", "")
    assert [(s.type, s.ask, s.values, s.min, s.max) for s in domain.searched] == [
        ("open", True, (), "", ""),
        ("number", True, (), "1", "10"),
        ("category", False, ("upper", "lower"), "", ""),
        ("yesno", False, ("True", "False"), "", ""),
    ]
    assert domain.slots["covered"].type == "text"
    assert domain.slots["port"].description == "The port"


def test_init_asks_which_service(run, sgd, tmp_path):
    init = ("init", "bot", "--from", sgd / "dev" / "schema.json")
    assert "--service: BoatTrips_1, Taxis_2" in run(*init, status=1).output
    assert "did you mean 'Taxis_2'" in run(*init, "--service", "Taxis", status=1).output
    assert not (tmp_path / "bot").exists()
    run(*init, "--service", "Taxis_2", "--service", "BoatTrips_1")
    assert list(Bot.load("bot").ontology.domains) == ["Taxis_2", "BoatTrips_1"]


def save_call(folder, food):
    def logged(transcript, acts, *heard):
        hypotheses = [{"asr-hyp": text, "score": score} for text, score in heard]
        output = {"transcript": transcript, "dialog-acts": acts}
        return {"turn-index": 0, "output": output, "input": {"live": {"asr-hyps": hypotheses}}}

    def labelled(text, *asked):
        return {
            "turn-index": 0,
            "transcription": text,
            "goal-labels": {"food": food, "area": "dontcare"},
            "requested-slots": ["addr", "phone"],
            "semantics": {"json": [{"act": "request", "slots": [["slot", s]]} for s in asked]},
        }

    acts = [
        {"act": "impl-conf", "slots": [["food", "thai"]]},
        {"act": "request", "slots": [["slot", "area"]]},
    ]
    log = [
        logged("Hello", [], ("tie food", -1.0), (f"{food} food", -1.0)),
        logged("Thai. Where?", acts, ("address", -0.1)),
    ]
    save(folder / "log.json", {"session-id": folder.name, "turns": log})
    save(folder / "label.json", {"turns": [labelled(f"{food} food"), labelled("address", "addr")]})


@pytest.fixture
def calls(tmp_path):
    save_call(tmp_path / "calls" / "data" / "S0" / "voip-1", "thai")
    save_call(tmp_path / "calls" / "data" / "S1" / "voip-2", "greek")
    return tmp_path / "calls"


@pytest.fixture
def archives(calls, tmp_path):
    (tmp_path / "packed").mkdir()
    for name, group, kind in (("train", "S0", "xz"), ("dev", "S1", "gz")):
        with tarfile.open(tmp_path / "packed" / f"dstc2_{name}.tar.{kind}", f"w:{kind}") as archive:
            archive.add(calls / "data" / group, group)
    return tmp_path / "packed"


def test_dstc2_turns(calls):
    corpus = read(calls)
    first, second = corpus.splits["all"][0].exchanges
    assert first == Exchange(
        "thai food",
        State({"restaurant": {"food": "thai", "area": "dontcare"}}, domain="restaurant"),
        "Thai. Where?",
        (Act("confirm", ("food",)), Act("ask", ("area",))),
        hypotheses=(Hypothesis("tie food", 0.5), Hypothesis("thai food", 0.5)),
        offers={"food": "thai"},
    )
    assert (second.state.requested, second.reply) == (("addr",), "")
    slots = corpus.ontology.domain(None).slots
    assert (slots["food"].values, slots["addr"].title) == (("greek", "thai"), "address")


def test_dstc2_is_the_same_packed_or_unpacked(calls, archives):
    (calls / "dstc2_train.flist").write_text("S0/voip-1\r\n")
    assert ids(read(calls)) == {"train": ["voip-1"], "dev": ["voip-2"]}
    assert read(archives) == read(calls)
    assert ids(read(archives / "dstc2_dev.tar.gz")) == {"all": ["voip-2"]}
    shutil.copytree(calls, archives, dirs_exist_ok=True)
    assert read(archives) == read(calls)


def test_dstc2_finds_the_lists_inside_an_archive(calls, tmp_path):
    (calls / "dstc2_train.flist").write_text("S1/voip-2\n")
    (calls / "dstc2_test.flist").write_text("S0/voip-1\n")
    archive = shutil.make_archive(tmp_path / "all", "gztar", calls)
    assert ids(read(tmp_path / archive)) == {"train": ["voip-2"], "test": ["voip-1"]}


def test_dstc2_loses_no_call_silently(calls, archives):
    packed = archives / "dstc2_train.tar.xz"
    packed.write_bytes(packed.read_bytes()[:-200])
    with pytest.raises(CorpusError, match=r"dstc2_train\.tar\.xz is not a readable archive"):
        read(archives)
    (calls / "data" / "S1" / "voip-2" / "label.json").unlink()
    with pytest.raises(CorpusError, match=r"log\.json has no label\.json"):
        read(calls)
    (calls / "dstc2_train.flist").write_text("S0/voip-1\nS0/voip-9\n")
    with pytest.raises(CorpusError, match="lists voip-9, which is missing"):
        read(calls)
    save(calls / "data" / "S0" / "voip-1" / "label.json", {"turns": [{}]})
    with pytest.raises(CorpusError, match=r"label\.json, turn 1: it has no 'goal-labels'"):
        read(calls)


def test_gsim_turns(tmp_path):
    spans = [{"slot": "time", "start": 2, "exclusive_end": 4}]
    first = {
        "dialogue_state": [{"slot": "time", "value": "8 pm"}],
        "user_intents": ["BUY_MOVIE_TICKETS"],
        "user_acts": [{"type": "GREETING"}],
        "user_utterance": {"text": "hi, 8 pm", "tokens": ["hi", ",", "8", "pm"], "slots": spans},
    }
    second = {
        "dialogue_state": [*first["dialogue_state"], {"slot": "date", "value": "dontcare"}],
        "system_acts": [
            {"type": "CONFIRM", "slot": "time", "value": "8 pm"},
            {"type": "REQUEST", "slot": "date"},
        ],
        "system_utterance": {"text": "8 pm , which day ?"},
        "user_acts": [{"type": "AFFIRM"}],
        "user_utterance": {"text": "yes any", "tokens": ["yes", "any"], "slots": []},
    }
    for split in ("train", "test"):
        file = tmp_path / "gsim" / "sim-M" / f"{split}.json"
        save(file, [{"dialogue_id": "1", "turns": [first, second]}])
    corpus = read(tmp_path / "gsim")
    assert ids(corpus) == {"train": ["movie-train-1"], "test": ["movie-test-1"]}
    one, two = corpus.splits["test"][0].exchanges
    assert one.understanding == Understanding(
        "inform", "movie", (Entity("movie", "time", "8 pm", 4, 8),)
    )
    assert (one.reply, one.offers) == ("8 pm , which day ?", {"time": "8 pm"})
    assert two.understanding.entities == (Entity("movie", "date", "dontcare", 0, 0),)
    assert two.state.values == {"movie": {"time": "8 pm", "date": "dontcare"}}
    slots = corpus.ontology.domain("movie").slots
    assert {name: slot.ask for name, slot in slots.items()} == {"date": True, "time": False}


words = st.text(min_size=1, max_size=8)
by_name = st.dictionaries(words, words, max_size=2)
exchanges = st.builds(
    Exchange,
    st.text(),
    st.none() | st.builds(State, st.dictionaries(words, by_name, max_size=2)),
    understanding=st.none() | st.builds(Understanding, words, entities=st.sampled_from([None, ()])),
    hypotheses=st.sampled_from([(), (Hypothesis("a", 0.7), Hypothesis("b", 0.3))]),
    offers=by_name,
    spellings=st.dictionaries(words, st.tuples(words), max_size=2),
)


@given(st.lists(st.builds(Dialogue, words, st.tuples(exchanges)), min_size=1, max_size=3))
def test_json_lines_give_back_what_was_written(tmp_path, dialogues):
    (tmp_path / "d.jsonl").write_bytes(as_json_lines(dialogues).encode())
    assert read(tmp_path / "d.jsonl").splits == {"all": tuple(dialogues)}


@pytest.mark.parametrize(
    ("exchange", "cause"),
    [
        ({"text": None}, "expected text"),
        ({"text": "a", "understandng": {}}, "understandng"),
        ({"text": "a", "state": {"requested": "phone"}}, "expected a list"),
        ({"text": "a", "acts": [{"kind": "sing"}]}, "no act 'sing'"),
        ({"text": "a", "hypotheses": [{"text": "a", "score": "NaN"}]}, "finite score"),
    ],
)
def test_a_malformed_json_line_is_named(tmp_path, exchange, cause):
    lines = [{"id": 1, "exchanges": [{"text": "a"}]}, {"id": 2, "exchanges": [exchange]}]
    (tmp_path / "d.jsonl").write_text("\n\n".join(map(json.dumps, lines)))
    with pytest.raises(CorpusError, match=f"d.jsonl, line 3: .*{cause}"):
        read(tmp_path / "d.jsonl")


def test_a_file_of_no_split_is_for_training_unless_it_may_hold_the_test(tmp_path):
    for name in ("train", "more"):
        save(tmp_path / "d" / f"{name}.jsonl", {"id": name, "exchanges": [{"text": "a"}]})
    assert ids(read(tmp_path / "d")) == {"train": ["train", "more"]}
    save(tmp_path / "d" / "test.jsonl", {"id": "test", "exchanges": [{"text": "a"}]})
    with pytest.raises(CorpusError, match=r"more\.jsonl is in no split"):
        read(tmp_path / "d")


def test_the_documented_json_lines_are_read(tmp_path):
    page = (Path(__file__).parents[1] / "docs" / "corpora.md").read_text(encoding="utf-8")
    (tmp_path / "d.jsonl").write_text(page.split("```json\n")[1].split("```")[0])
    first, second = (d.exchanges[0] for d in read(tmp_path / "d.jsonl").splits["all"])
    assert first.understanding.entities == (Entity("trips", "city", "Ely", 3, 6),)
    assert second.state.exclusions("restaurant", "food") == ("thai",)
