"""The product as it ships: the real bundled models, the wheel, and the docs' examples."""

import json
import os
import re
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import huggingface_hub

ROOT = Path(__file__).parent.parent


def test_the_real_bundled_chat(load, run):
    assert " passed, 0 failed" in run("test", "--plugins", "nbt,mintl").output
    agent = load(plugins="nbt,mintl")
    messages = ("hello", "cheap thai food", "in the north", "what's their phone number?", "thanks")
    responses = [agent.respond(message) for message in messages]
    assert {(r.stages["dst"], r.stages["nlg"]) for r in responses} == {("nbt", "mintl")}
    assert responses[2].state == {"restaurant": {"price": "cheap", "food": "thai", "area": "north"}}
    assert responses[3].turn.lookup.row["phone"] in responses[3].reply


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


def test_the_python_examples_in_the_docs_run():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    examples = [
        e for page in pages for e in re.findall(r"```python\n(.*?)```", page.read_text(), re.S)
    ]
    assert examples
    for example in examples:
        exec(example, {"__name__": "example"})


def test_cached_models_load_without_the_network(load, monkeypatch):
    load(plugins="nbt,mintl")
    lookups = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address: lookups.append(address) or [])
    huggingface_hub.close_session()
    assert load(plugins="nbt,mintl").respond("thai").matches == 8
    assert lookups == []
