"""MultiWOZ's readers and scorer, and MinTL's edits across domains, on an invented corpus."""

import json
import zipfile

import pytest
import tiny
from agentkit_mintl.choices import Choices, Language
from agentkit_mintl.edits import EditGuide, edit_tokens
from agentkit_mintl.network import Network
from agentkit_mintl.vocabulary import MARKERS
from attrs import evolve

from agentkit import DONTCARE, Bot, Range
from agentkit.corpora.loading import load_dataset, load_datasets
from agentkit.corpora.replay import Replayer
from agentkit.evaluation.goals import goal_scores, predictions_of
from agentkit.learning.generation import symbols_of

CONTACT = {"address": "1 Kiln Lane", "phone": "01632960001", "postcode": "cb11aa"}
HOTEL = {"pricerange": "cheap", "type": "guesthouse", "stars": "4", "parking": "yes", **CONTACT}
TRAIN = {"departure": "ely", "destination": "norwich", "day": "friday", "duration": "50 minutes"}
TABLES = {
    "hotel": [
        {"name": "the quillon lodge", "area": "north", "internet": "yes", **HOTEL},
        {"name": "marram house", "area": "south", "internet": "no", **HOTEL},
    ],
    "restaurant": [
        {"name": "blue door", "food": "thai", "area": "north", "pricerange": "cheap", **CONTACT}
    ],
    "attraction": [
        {"name": "old mint", "type": "museum", "area": "east", "entrance fee": "?", **CONTACT}
    ],
    "train": [
        {
            "trainID": "TR0001",
            "leaveAt": "09:00",
            "arriveBy": "09:50",
            "price": "4 pounds",
            **TRAIN,
        },
        {
            "trainID": "TR0002",
            "leaveAt": "23:30",
            "arriveBy": "24:20",
            "price": "4 pounds",
            **TRAIN,
        },
    ],
}
# The message, what it changes, and the reply.
TURNS = [
    (
        "i need a guest house in the north , 4 star -s",
        {"hotel-area": "north", "hotel-type": "false", "hotel-stars": "4"},
        "how about quillon lodge ? it s cheap .",
    ),
    (
        "book it for 2 people and 3 nights from friday",
        {
            "hotel-name": "quilon lodge",
            "hotel-book people": "2",
            "hotel-book stay": "3",
            "hotel-book day": "friday",
        },
        "booked for 3 nights . your reference number is : 7gawk763 .",
    ),
    (
        "a train from ely to norwich the same day , after 10:15 . any stars will do",
        {
            "train-departure": "ely",
            "train-destination": "norwich",
            "train-day": "friday",
            "train-leaveat": "10:15",
            "hotel-stars": "do not care",
        },
        "tr0002 leaves ely at 23:30 and arrives by 24:20 .",
    ),
    (
        "a taxi from the hotel to blue door by 19:00",
        {
            "taxi-departure": "quillon lodge",
            "taxi-destination": "blue door",
            "taxi-arriveby": "19:00",
            "hotel-type": "none",
        },
        "a red ford will come to blue door . the contact number is 07700900123 .",
    ),
]
COLUMNS = sorted({slot for _, changes, _ in TURNS for slot in changes})
GOAL = {
    "hotel": {"info": {"area": "north"}, "book": {"people": "2"}},
    "train": {"info": {"departure": "ely", "leaveAt": "10:15"}, "reqt": ["trainID", "price"]},
    "taxi": {"info": {"arriveBy": "19:00"}, "reqt": ["phone"]},
    "message": ["Find things."],
    "police": {},
}


def states():
    held = dict.fromkeys(COLUMNS, "none")
    return [held := held | changes for _, changes, _ in TURNS]


def tsv(name):
    header = "# Dialogue ID\tTurn Index\tLast Turn\tSystem Response\tUser Utterance"
    lines = ["\t".join([header, *COLUMNS, ""])]
    for n, ((text, _, _), state) in enumerate(zip(TURNS, states(), strict=True)):
        cells = [name, n, n == 3, TURNS[n - 1][2] if n else "", text if n else f"{name} {text}"]
        lines.append("\t".join(map(str, [*cells, *state.values()])))
    return "\n".join(lines) + "\n"


def official():
    log = []
    for n, ((text, _, reply), state) in enumerate(zip(TURNS, states(), strict=True)):
        metadata = {name: {"semi": {}, "book": {"booked": []}} for name in (*TABLES, "taxi")}
        metadata["hotel"]["book"]["booked"] = [{"reference": "7GAWK763"}] * (n > 0)
        for key, value in state.items():
            domain, slot = key.split("-")
            value = {"false": "guesthouse", "do not care": "dontcare"}.get(value, value)
            part = metadata[domain]["book" if slot.startswith("book") else "semi"]
            part[slot.removeprefix("book ").replace("leaveat", "leaveAt")] = value
        log += [{"text": text, "metadata": {}}, {"text": reply, "metadata": metadata}]
    return {"goal": GOAL, "log": log}


@pytest.fixture
def parts(tmp_path):
    turns, rest = tmp_path / "turns", tmp_path / "rest"
    (rest / "db").mkdir(parents=True)
    turns.mkdir()
    with zipfile.ZipFile(turns / "all.zip", "w") as archive:
        for split in ("train", "dev", "test"):
            archive.writestr(f"mwz/{split}.tsv", tsv(f"{split.upper()}.json"))
    for name, rows in TABLES.items():
        (rest / "db" / f"{name}_db.json").write_text(json.dumps(rows))
    (rest / "data.json").write_text(json.dumps({"TEST.json": official(), "X.json": official()}))
    (rest / "testListFile.txt").write_text("TEST.json\n")
    return turns, rest


@pytest.fixture
def bot(run, parts, tmp_path):
    run("init", tmp_path / "bot", "--from", parts[0], "--from", parts[1])
    return Bot.load(tmp_path / "bot")


def test_both_layouts_give_the_same_states_in_the_tables_spelling(parts, bot):
    ours, its = (load_dataset(part, bot).split("test")[0] for part in parts)
    assert [e.state for e in ours.exchanges] == [e.state for e in its.exchanges]
    assert [e.state.domain for e in ours.exchanges] == ["hotel", "hotel", "train", "taxi"]
    last = ours.exchanges[-1].state
    assert ours.exchanges[0].state.get("hotel", "type") == "guest house"
    assert last.get("hotel", "name") == last.get("taxi", "departure") == "the quillon lodge"
    assert (last.get("hotel", "stars"), last.get("train", "leaveat")) == (DONTCARE, Range("10:15"))


@pytest.mark.parametrize("order", [1, -1])
def test_joined_parts_have_goals_last_replies_and_drafts(parts, bot, order):
    [dataset] = load_datasets(parts[::order], bot)
    assert dataset.split("test")[0].goals["train"].wanted == ("trainid",)
    assert [turn.draft for turn in Replayer(dataset).examples(dataset.split("test"))] == [
        "How about [name]? It's [pricerange].",
        "Booked for [book stay] nights. Your reference number is: [@reference].",
        "[trainid] leaves [departure] at [leaveat] and arrives by [arriveby].",
        "A [car] will come to [destination]. The contact number is [phone].",
    ]


@pytest.mark.parametrize(
    ("turn", "change", "wanted"),
    [
        (0, {}, (1, 1)),
        (0, {"response": "Which area?"}, (0, 0)),
        (0, {"state": {"hotel": {"stars": "4"}}}, (0, 0)),
        (1, {"response": "Booked."}, (1, 0)),
        (2, {"state": {"train": {"leaveat": "08:00"}}}, (0, 0)),
        (3, {"active_domains": ["hotel"]}, (1, 0)),
    ],
)
def test_inform_and_success(parts, bot, turn, change, wanted):
    [dataset] = load_datasets(parts, bot)
    references = predictions_of(Replayer(dataset).examples(dataset.split("test")))
    ours = [{**own, **change} if n == turn else own for n, own in enumerate(references["test"])]
    # A reference counts only once the corpus has a booking.
    ours[0] = {**ours[0], "response": ours[0]["response"] + " [reference]"}
    scores = goal_scores({"test": ours}, references, dataset.split("test"), dataset.bot)
    assert (scores["inform"], scores["success"]) == wanted


@pytest.mark.parametrize("writes_whole", [False, True])
def test_an_edit_adds_changes_deletes_and_carries_over(parts, bot, tmp_path, writes_whole):
    [dataset] = load_datasets(parts, bot)
    base = str(tiny.save_t5(tmp_path / "t5"))
    vocabulary = Network(base, symbols_of(bot, MARKERS), 2).vocabulary
    language, written = Language(vocabulary, True, writes_whole), []
    for turn in Replayer(dataset).examples(dataset.split("test")):
        tokens = edit_tokens(turn, language, Choices(turn, language))
        unread = evolve(turn, state=turn.previous.state)
        guide = EditGuide(unread, language, Choices(unread, language))
        for token in tokens:
            assert token in guide.allowed()
            guide.push(token, 1.0)
        assert guide.tracking.state == turn.state
        written += tokens
    assert writes_whole or {*map(vocabulary.marker, ("same", "null", "any"))} <= {*written}


@pytest.mark.parametrize("settings", [[], ["decoders=shared", "state=whole"]])
def test_it_trains_scores_and_exports(run, parts, bot, tmp_path, settings):
    options = ["--bot", bot.folder, "--plugins=mintl", "--data", parts[0], "--data", parts[1]]
    settings = [*settings, f"base_model={tiny.save_t5(tmp_path / 't5')}", "steps=2"]
    run("train", *options, *(f"--set={setting}" for setting in settings))
    printed = run("eval", *options, "--no-fallback", "--json", "--responses=out.json").stdout
    assert {"joint_goal", "inform", "success", "bleu", "combined"} <= json.loads(printed).keys()
    assert "requests" not in printed
    turns = json.loads((tmp_path / "out.json").read_text())["test"]
    assert [sorted(turn) for turn in turns] == [["active_domains", "response", "state"]] * 4


def test_the_bot_books_three_domains_and_always_asks_first(load, bot):
    agent = load(bot.folder)
    for request, name in (
        ("book the quillon for 2 people, 3 nights from friday", "the quillon lodge"),
        ("book a train from ely to norwich on friday after 10:15 for 2 people", "TR0002"),
        ("and a taxi from the hotel to blue door, arriving by 19:00", None),
    ):
        assert agent.respond(request).booking is None
        booking = agent.respond("yes").booking
        assert booking.name == name
    assert booking.details == {
        "departure": "the quillon lodge",
        "destination": "blue door",
        "arriveby": "19:00",
    }


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\tnorth\t", "\t", "line 2: it has 18 cells between tabs, and the header 19"),
        ("\t2\tFalse", "\t5\tFalse", "line 4: turn 5"),
        ("hotel-area", "hotel-aura", "no slot 'hotel-aura'"),
    ],
)
def test_a_damaged_row_is_named(run, bot, tmp_path, old, new, message):
    (tmp_path / "test.tsv").write_text(tsv("A").replace(old, new, 1))
    assert message in run("eval", "--bot", bot.folder, "--data=test.tsv", status=1).output
