"""The command line, in real processes where the process matters."""

import json
import os
import signal
import subprocess
import sys

import pytest

AGENTKIT = [sys.executable, "-m", "agentkit"]
KEYS = {"reply", "intent", "entities", "state", "excluded", "requested", "matches", "booking"}


def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*AGENTKIT, *arguments], text=True, **pipes, **options)


def test_json_prints_one_object_for_each_line(run):
    lines = run("chat", "--json", "--trace", stdin="cheap thai or korean\n\nnot north\r\n").stdout
    first, blank, last = map(json.loads, lines.splitlines())
    assert set(first) >= KEYS
    assert first["state"] == {"restaurant": {"price": "cheap", "food": ["thai", "korean"]}}
    assert first["entities"][1].items() >= {"slot": "food", "start": 6, "end": 10}.items()
    assert list(first["stages"].values()) == ["rules", "rules", "sqlite", "rules", "templates"]
    assert blank["reply"]
    assert last["excluded"] == {"restaurant": {"area": ["north"]}}


def test_an_overlong_line_is_refused_and_the_chat_goes_on(run):
    output = run("chat", "--json", stdin=f"thai\n{'greek ' * 50_000}\nnorth\n", status=1).stdout
    _, refused, last = map(json.loads, output.splitlines())
    assert "10,000" in refused["error"]
    assert last["state"] == {"restaurant": {"food": "thai", "area": "north"}}


def test_trace_shows_each_stage(run):
    lines = run("chat", "--trace", stdin="thai\n").output.splitlines()
    assert [line.split()[0] for line in lines[:5]] == ["nlu", "dst", "kb", "policy", "nlg"]
    assert all(" ms " in line for line in lines[:5])
    assert "restaurant.food=thai" in lines[1]


def test_a_conversation_resumes(run):
    run("chat", "--conversation", "7", stdin="thai\n")
    resumed = json.loads(run("chat", "--conversation", "7", "--json", stdin="north\n").output)
    assert resumed["state"] == {"restaurant": {"food": "thai", "area": "north"}}


def test_the_current_folder_is_the_default_bot(run, flats, monkeypatch):
    monkeypatch.chdir(flats)
    assert "Cedar Mews" in run("chat", stdin="a loft\n").output


def test_a_cell_cannot_drive_the_terminal(flats):
    table = flats / "flats.csv"
    table.write_text(table.read_text().replace("Keys", "\x1b]0;owned\x07[red]Keys"))
    output, _ = start("chat", "--bot", flats).communicate("agent notes of Cedar Mews?\n")
    assert "[red]Keys" in output
    assert "\x1b" not in output


def test_each_reply_is_flushed_and_ctrl_c_ends_cleanly():
    with start("chat", "--json", preexec_fn=lambda: signal.signal(2, signal.SIG_DFL)) as chat:
        chat.stdin.write("thai\n")
        chat.stdin.flush()
        assert json.loads(chat.stdout.readline())["matches"] == 8
        chat.send_signal(signal.SIGINT)
        assert (chat.wait(), chat.stderr.read()) == (0, "")


@pytest.mark.parametrize("command", ["--help", "plugins", "chat"])
def test_light_commands_never_import_torch(command):
    timed = start(command, env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    _, imports = timed.communicate("thai\n")
    modules = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert timed.returncode == 0
    assert "click" in modules
    assert not modules & {"torch", "transformers"}


def test_no_network_on_first_use_is_one_line(tmp_path):
    offline = {**os.environ, "HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
    del offline["HF_ASSETS_CACHE"]
    chat = start("chat", "--plugins", "nbt", env={**offline, "HF_HUB_OFFLINE": "1"})
    output, error = chat.communicate("thai\n")
    assert (chat.returncode, output, error.count("\n")) == (1, "", 1)
    assert "connect to the network" in error


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("type: category}", "type: catgory}", "line 8: 'catgory' is not allowed; did you mean"),
        ("    label:", "    labl:", "line 4: unknown key 'labl'; did you mean 'label'"),
        ("[apartment]", "[apartment", "line 6"),
        ("flats.csv", "gone.csv", "line 3: there is no file"),
        ("      kind:", "      district:", "line 9: 'district' appears twice"),
        ("{type: name}", "{type: text}", "line 7: 0 slots have 'type: name'"),
        ('"09:00"', "morning", "line 18: 'morning' is no limit"),
        ("unit: $", "phrase: 'at [cost]'", r"line 11: there is no placeholder [cost]"),
        ("domains:", "format: 2\ndomains:", "line 1: this agentkit reads format 1 only"),
        ("      phone:", "      fax:", "has no column 'fax'"),
    ],
)
def test_a_broken_ontology_is_one_line(run, flats, old, new, message):
    ontology = flats / "ontology.yaml"
    ontology.write_text(ontology.read_text().replace(old, new, 1))
    [line] = run("chat", "--bot", flats, status=1).output.splitlines()
    assert message in line
    assert "ontology.yaml" in line


def test_an_unknown_bot_lists_the_bundled_ones(run):
    assert "restaurants, travel" in run("chat", "--bot", "nowhere", status=1).output
