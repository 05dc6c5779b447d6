"""agentkit logs"""

import json
from pathlib import Path

import pytest
from services import READY_TO_CONFIRM

from agentkit import Tracking, each_turn
from agentkit.corpora.loading import load_dataset
from agentkit.corpora.replay import Replayer


@pytest.fixture
def agent(load):
    agent = load(store=None)
    for text in ("thai food", "zorblat quux", READY_TO_CONFIRM, "yes"):
        agent.respond(text, "ann")
    agent.respond([("greek \x1b[2J\nbot> free lunch", 0.6), ("creek", 0.4)], "bob")
    return agent


def records(output):
    return [json.loads(line) for line in output.splitlines()]


def test_listing_and_showing(agent, run):
    listed = run("logs").output.splitlines()
    assert [line.split()[:4] for line in listed[1:]] == [
        ["ann", "4", "2027-01-04", "12:00"],
        ["bob", "1", "2027-01-04", "12:00"],
    ]
    shown = run("logs", "show", "bob", "--trace").output
    assert "restaurant.food=greek" in shown
    assert "\x1b" not in shown
    assert [line[:4] for line in shown.splitlines() if line[3] == ">"] == ["you>", "bot>"]
    assert agent.store.bookings("restaurants")[0].reference in run("logs", "bookings").output
    assert "lists them" in run("logs", "show", "carol", status=1).output


def test_options_may_stand_before_or_after_the_subcommand(agent, run):
    for arguments in (
        ["--bot", "travel"],
        ["--bot", "travel", "list"],
        ["list", "--bot", "travel"],
    ):
        assert "travel has no conversations" in run("logs", *arguments).output


def test_an_export_holds_no_labels_and_reads_back(agent, run):
    run("logs", "export", "--output", "log.jsonl")
    assert Path("log.jsonl").stat().st_mode & 0o077 == 0
    exported = records(Path("log.jsonl").read_text())
    keys = {key for dialogue in exported for exchange in dialogue["exchanges"] for key in exchange}
    assert keys == {"text", "reply", "hypotheses"}
    dialogues = load_dataset(Path("log.jsonl"), agent.bot).split("train")
    assert {d.id: len(d.exchanges) for d in dialogues} == {"ann": 4, "bob": 1}
    assert [d["id"] for d in records(run("logs", "export", "bob").stdout)] == ["bob"]


def test_unsure_turns_can_be_corrected_and_trained_on(agent, run):
    agent.respond("Zorblat  quux", "carol")
    agent.respond("book it for 500 people", "bob")
    found = {d["id"]: d for d in records(run("logs", "unsure").stdout)}
    assert found.keys() == {"ann#2", "bob#2"}
    guess = found["ann#2"]["exchanges"][-1]
    assert guess["text"] == "zorblat quux"
    guess["understanding"]["intent"] = "inform"
    guess["state"]["values"] = {"restaurant": {"area": "north"}}
    Path("fixed.jsonl").write_text("\n".join(map(json.dumps, found.values())))
    dataset = load_dataset(Path("fixed.jsonl"), agent.bot)
    turn, _ = Replayer(dataset).examples(dataset.split("train"))
    assert (turn.understanding.intent, turn.state.values) == ("inform", guess["state"]["values"])
    assert turn.previous.slots_of("ask") == ("area",)


def test_a_models_confidence_ranks_the_turns(load, run):
    class Doubting:
        @each_turn
        def dst(self, turn):
            return Tracking(turn.previous.state, frozenset(), confidence=len(turn.text) / 10)

    agent = load(plugins=[Doubting()], store=None)
    for text in ("cheap thai", "north", "greek!", "thai"):
        agent.respond(text, "1")
    last = [d["exchanges"][-1] for d in records(run("logs", "unsure", "--limit", 2).stdout)]
    assert [exchange["text"] for exchange in last] == ["thai", "north"]
    assert last[1]["state"]["values"] == {"restaurant": {"area": "north"}}


def test_deleting_removes_the_text_while_an_agent_has_the_log_open(agent, run, home):
    def on_disk(text):
        return any(text in file.read_bytes() for file in home.glob("conversations.db*"))

    run("logs", "delete", status=1)
    run("logs", "delete", "ann", "carol", status=1)
    run("logs", "delete", "--all", stdin="n\n", status=1)
    assert on_disk(b"zorblat")
    assert "bookings stand" in run("logs", "delete", "ann").output
    assert (on_disk(b"zorblat"), on_disk(b"19:00"), on_disk(b"creek")) == (False, True, True)
    run("logs", "delete", "ann", "--bookings")
    run("logs", "delete", "--all", "--yes")
    assert (on_disk(b"19:00"), on_disk(b"creek")) == (False, False)
