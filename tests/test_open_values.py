"""Bots made from a schema, whose values no list holds."""

import json
import random
from pathlib import Path

import pytest
import tiny


def slot(name, description, *values):
    return {
        "name": name,
        "description": description,
        "is_categorical": bool(values),
        "possible_values": values,
    }


SLOTS = [
    slot("departure_port", "City that the ferry leaves from"),
    slot("arrival_port", "City that the ferry goes to"),
    slot("travel_date", "Date of the crossing"),
    slot("passengers", "Number of people travelling", "1", "2", "3", "4"),
    slot("cabin", "Whether a cabin is wanted", "True", "False"),
]
INTENT = {
    "required_slots": [s["name"] for s in SLOTS[:3]],
    "optional_slots": {"passengers": "1", "cabin": "False"},
}


@pytest.fixture
def ferries(run):
    Path("sgd").mkdir()
    schema = [
        {"service_name": name, "slots": SLOTS, "intents": [INTENT]}
        for name in ("Ferries_1", "Boats_1")
    ]
    Path("sgd/schema.json").write_text(json.dumps(schema))
    run("init", "bot", "--from", "sgd/schema.json", "--service", "Ferries_1")


def dialogue(number, service, port, spellings=()):
    text = f"from {port} please {number}"
    frame = {
        "service": service,
        "actions": [{"act": "INFORM", "slot": "departure_port", "values": [port]}],
        "slots": [{"slot": "departure_port", "start": 5, "exclusive_end": 5 + len(port)}],
        "state": {"requested_slots": [], "slot_values": {"departure_port": spellings or [port]}},
    }
    return {
        "dialogue_id": str(number),
        "turns": [{"speaker": "USER", "utterance": text, "frames": [frame]}],
    }


def test_the_shipped_weights_find_values_of_a_service_that_they_never_saw(run, load, ferries):
    run("train", "--bot=bot", "--plugins=slu", "--simulated=5")
    agent = load("bot", "slu")
    assert "date" in agent.respond("I need a ferry from Tallinn to Helsinki").reply
    response = agent.respond("next Friday, for three people")
    wanted = {"departure_port": "Tallinn", "arrival_port": "Helsinki", "travel_date": "next Friday"}
    assert response.state == {"Ferries_1": {**wanted, "passengers": "3"}}
    assert response.stages["nlu"] == "slu"


def test_yes_and_no_are_spelt_as_in_the_schema(load, ferries):
    assert load("bot").respond("I need a cabin").to_json()["state"] == {
        "Ferries_1": {"cabin": "True"}
    }


def test_training_from_the_base_model_and_scoring_by_likeness(run, ferries, tmp_path):
    chance, ports = random.Random(0), ["loft", "studio", "riverside", "northgate", "town"]
    learned = [dialogue(n, "Ferries_1", chance.choice(ports)) for n in range(40)]
    Path("sgd/dialogues_001.json").write_text(json.dumps([*learned, dialogue(40, "Boats_1", "x")]))
    settings = (
        "start=base",
        f"base_model={tiny.save_bert(tmp_path / 'bert')}",
        "steps=150",
        "batch_size=8",
    )
    trained = run(
        "train", "--bot=bot", "--plugins=slu", "--data=sgd", *(f"--set={s}" for s in settings)
    )
    assert "Using the 40 of 41 dialogues" in trained.stderr
    scored = [
        dialogue(50, "Ferries_1", "loft", ["attic", "Loft"]),
        dialogue(51, "Ferries_1", "town", ["towns"]),
    ]
    Path("sgd/dialogues_001.json").write_text(json.dumps(scored))
    found = run("eval", "--bot=bot", "--plugins=slu", "--data=sgd", "--no-fallback", "--json")
    assert json.loads(found.stdout)["joint_goal"] == pytest.approx((1 + 0.89) / 2)


def test_a_service_of_open_slots_alone_can_be_simulated_and_tracked(run, load, tmp_path):
    intent = {"required_slots": [s["name"] for s in SLOTS[:3]]}
    schema = [{"service_name": "Ferries_2", "slots": SLOTS[:3], "intents": [intent]}]
    Path("schema.json").write_text(json.dumps(schema))
    run("init", "open", "--from", "schema.json")
    settings = (f"--set=base_model={tiny.save_bert(tmp_path / 'bert')}", "--set=steps=6")
    run("train", "--bot=open", "--plugins=nbt", "--simulated=20", *settings)
    agent = load("open", "nbt")
    agent.respond("I need a ferry")
    assert agent.respond("from Oslo").state == {"Ferries_2": {"departure_port": "Oslo"}}
