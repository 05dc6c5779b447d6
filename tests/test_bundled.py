"""The product as it ships: the real bundled models, and the wheel."""

import json
import os
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import huggingface_hub
import pytest

ROOT = Path(__file__).parent.parent
_MID_MEXICAN = {"food": "mexican", "area": "east", "price": "moderate"}


def test_the_real_bundled_chat(load, run):
    assert " passed, 0 failed" in run("test", "--plugins", "nbt,mintl").output
    agent = load(plugins="nbt,mintl")
    messages = ("hello", "cheap thai food", "in the north", "what's their phone number?", "thanks")
    responses = [agent.respond(message) for message in messages]
    assert {(r.stages["dst"], r.stages["nlg"]) for r in responses} == {("nbt", "mintl")}
    assert responses[2].state == {"restaurant": {"price": "cheap", "food": "thai", "area": "north"}}
    assert responses[3].turn.lookup.row["phone"] in responses[3].reply


@pytest.mark.parametrize(
    ("plugins", "conversation", "state"),
    [
        ("nbt", "im in the north atm but we're meeting in the centre", {"area": "centre"}),
        ("slu", "im in the north atm but we're meeting in the centre", {"area": "centre"}),
        ("nbt", "french food / money no object lol", {"food": "french", "price": "dontcare"}),
        (
            "slu",
            "We both adore French cooking, and the centre is easiest for us.",
            {"food": "french", "area": "centre"},
        ),
        ("slu", "thai / Actually, let's start over, because the others want something else", None),
        ("tscp", "mexican in the east / not bottom end either, mid range", _MID_MEXICAN),
    ],
)
def test_a_model_is_kept_from_misreading_plain_words(load, plugins, conversation, state):
    agent = load(plugins=plugins)
    responses = [agent.respond(message) for message in conversation.split(" / ")]
    assert responses[-1].state.get("restaurant") == state


def test_nbt_hears_a_paraphrase_that_the_rules_do_not(load):
    message = "we love lobster and oysters"
    assert load(plugins="rules").respond(message).state == {}
    agent = load(plugins="nbt")
    assert agent.respond(message, 1).state == {"restaurant": {"food": "seafood"}}
    assert agent.respond("we hate lobster and oysters", 2).state == {}
    assert agent.respond("my bicycle has a puncture", 3).state == {}


def test_shipped_weights_stay_under_30_mb():
    sizes = [path.stat().st_size for path in ROOT.glob("[op]*/**/*.safetensors")]
    assert 0 < sum(sizes) < 30e6


def test_the_wheel_works_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    assert all(path.name.startswith("agentkit") for path in site.iterdir())
    probe = (
        "import agentkit, json; agent = agentkit.Agent.load('restaurants');"
        "print(json.dumps([str(agent.bot.model_folder('mintl')), agent.respond('thai').matches]))"
    )
    environment = {**os.environ, "PYTHONPATH": str(site)}
    folder, matches = json.loads(
        subprocess.check_output([sys.executable, "-c", probe], env=environment)
    )
    assert Path(folder).is_relative_to(site)
    assert (Path(folder, "model.json").exists(), matches) == (True, 8)


def test_cached_models_load_without_the_network(load, monkeypatch):
    load(plugins="nbt,mintl")
    lookups = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address: lookups.append(address) or [])
    huggingface_hub.close_session()
    assert load(plugins="nbt,mintl").respond("thai").matches == 8
    assert lookups == []
