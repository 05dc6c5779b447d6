"""ConvLab-3's unified format, on an invented corpus."""

import copy
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentkit import Act
from agentkit.corpora.convlab import read_convlab
from agentkit.errors import CorpusError

SLOTS = {
    "drink": {"is_categorical": True, "possible_values": ["tea", "Flat White"]},
    "street": {"is_categorical": False, "possible_values": []},
    "name": {"is_categorical": False, "possible_values": []},
    "phone": {"is_categorical": False, "possible_values": []},
}
ONTOLOGY = {"domains": {"cafe": {"slots": SLOTS}, "general": {"slots": {}}}}
ROWS = [{"name": "Blue Cup", "drink": "tea", "street": "Kiln Lane", "phone": "01632 960001"}]


def turn(speaker, text, asks=(), **more):
    acts = [{"intent": "request", "domain": "cafe", "slot": slot} for slot in asks]
    return {"speaker": speaker, "utterance": text, "dialogue_acts": {"binary": acts}, **more}


def dialogue(split, street):
    state = {"cafe": {"drink": "flat white", "street": "", "name": ""}}
    later = {"cafe": {"drink": "tea", "street": f"{street}|{street} st"}}
    turns = [
        turn("user", "A flat white", state=state),
        turn("system", "Or tea?", ["drink"]),
        turn("user", f"Tea on {street}. Phone?", ["phone"], state=later),
        turn("system", "Blue Cup has tea; ring 01632 960001."),
    ]
    names = {"dataset": "cafes", "data_split": split, "dialogue_id": street, "domains": ["cafe"]}
    return {**names, "turns": turns}


DIALOGUES = [dialogue("train", "Kiln"), dialogue("validation", "Mill"), dialogue("test", "Dock")]


def save(folder, dialogues=DIALOGUES, **others):
    files = {"dialogues": dialogues, "ontology": ONTOLOGY, **others}
    with zipfile.ZipFile(folder / "data.zip", "w") as archive:
        for name, content in files.items():
            if content is not None:
                archive.writestr(f"data/{name}.json", json.dumps(content))
    return folder / "data.zip"


def test_states_requests_and_acts_are_read(tmp_path):
    corpus = read_convlab(save(tmp_path), "en")
    assert {split: [d.id for d in ds] for split, ds in corpus.splits.items()} == {
        "train": ["Kiln"],
        "dev": ["Mill"],
        "test": ["Dock"],
    }
    first, second = corpus.splits["train"][0].exchanges
    assert first.state.values == {"cafe": {"drink": "Flat White"}}
    assert (first.reply, first.acts, first.draft) == ("Or tea?", (Act("ask", ("drink",)),), None)
    assert second.state.values == {"cafe": {"drink": "tea", "street": "Kiln"}}
    assert (second.state.requested, second.spellings) == (("phone",), {"Kiln": ("Kiln st",)})


@pytest.mark.parametrize(("dev_street", "kind"), [("Mill", "open"), ("Kiln", "category")])
def test_a_slot_is_a_category_only_if_its_values_recur(tmp_path, dev_street, kind):
    dialogues = [DIALOGUES[0], dialogue("validation", dev_street), DIALOGUES[2]]
    [domain] = read_convlab(save(tmp_path, dialogues), "en").ontology.domains.values()
    types = {name: slot.type for name, slot in domain.slots.items()}
    assert types == {"drink": "category", "street": kind, "name": "name", "phone": "text"}
    assert "Dock" not in domain.slots["street"].values


def test_zipped_and_unpacked_are_the_same(tmp_path):
    archive, unpacked = save(tmp_path, cafe_db=ROWS), tmp_path / "unpacked"
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(unpacked)
    expected = read_convlab(archive, "en")
    for path in (tmp_path, unpacked, unpacked / "data", unpacked / "data" / "dialogues.json"):
        corpus = read_convlab(path, "en")
        assert (corpus.splits, corpus.ontology) == (expected.splits, expected.ontology)
        assert corpus.sheets["cafe"].column("name") == ["Blue Cup"]


def test_a_dialogue_s_own_rows_give_its_drafts(tmp_path):
    dialogues = copy.deepcopy(DIALOGUES)
    dialogues[0]["turns"][3]["db_results"] = {"cafe": ROWS}
    [read] = read_convlab(save(tmp_path, dialogues), "en").splits["train"]
    assert [e.draft for e in read.exchanges] == ["Or [drink]?", "[name] has [drink]; ring [phone]."]


@given(st.lists(st.sampled_from(["user", "system"]), min_size=1, max_size=7))
def test_no_utterance_is_lost_whoever_speaks(tmp_path, speakers):
    turns = [turn(speaker, f"{speaker}{n}") for n, speaker in enumerate(speakers)]
    [read] = read_convlab(save(tmp_path, [{**DIALOGUES[0], "turns": turns}]), "en").splits["train"]
    heard = " ".join(f"{e.text} {e.reply}" for e in read.exchanges).split()
    assert heard == [t["utterance"] for t in turns]
    assert not any("system" in e.text or "user" in e.reply or e.state for e in read.exchanges)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"data_split": "extra"}, "split 'extra'"),
        ({"turns": []}, "no turns"),
        ({"turns": [{"speaker": "user"}]}, "no 'utterance'"),
        ({"turns": [turn("waiter", "Hi")]}, "speaker 'waiter'"),
        ({"turns": [turn("user", 7)]}, "expected text"),
        ({"turns": [turn("user", "Hi", state={"cafe": {"size": "big"}})]}, "ontology lacks"),
    ],
)
def test_a_malformed_dialogue_is_refused_by_file_record_and_cause(tmp_path, change, cause):
    archive = save(tmp_path, [DIALOGUES[0], {**DIALOGUES[1], **change}])
    with pytest.raises(CorpusError, match=rf"data\.zip.data.dialogues\.json, record 2: .*{cause}"):
        read_convlab(archive, "en")


def test_a_damaged_archive_is_refused(tmp_path):
    with pytest.raises(CorpusError, match=r"has no ontology\.json"):
        read_convlab(save(tmp_path, ontology=None), "en")
    with pytest.raises(CorpusError, match="not a list of dialogues"):
        read_convlab(save(tmp_path, {"a": 1}), "en")
    archive = save(tmp_path)
    archive.write_bytes(archive.read_bytes()[:200])
    with pytest.raises(CorpusError, match="Cannot unzip"):
        read_convlab(archive, "en")


def test_other_files_are_left_to_other_readers(tmp_path):
    (tmp_path / "dialogues.json").write_text('[{"dialogue_id": 1}]')
    assert read_convlab(tmp_path, "en") is None
    assert read_convlab(tmp_path / "dialogues.json", "en") is None
    assert read_convlab(save(tmp_path, None), "en") is None
