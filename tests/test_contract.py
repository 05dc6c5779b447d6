"""Our own plugins keep the contract and the rules of the layout, and each check can fail."""

import ast
import itertools
import re
import secrets
import threading
from pathlib import Path

import click
import pytest
from hypothesis import given
from hypothesis import strategies as st

import agentkit
from agentkit import (
    Act,
    Booking,
    Bot,
    Entity,
    Lookup,
    Plugin,
    State,
    Tracking,
    Turn,
    Understanding,
    each_turn,
    hookimpl,
)
from agentkit.learning.model_folder import MANIFEST
from agentkit.pipeline.registry import Registry, package_of
from agentkit.stores.sqlite import SqliteStore
from agentkit.testing import ContractError, check_booking, check_plugin, check_store
from agentkit.testing.answers import FAULTS

ROOT = Path(__file__).parent.parent
REGISTRY = Registry()
OURS = [name for name in REGISTRY.names if package_of(REGISTRY.entry_point(name)) == "agentkit"]
SHIPPED = ROOT / "ontologies" / "restaurants" / "models"
TABLE_FOR_TWO = Booking("restaurant", {"people": "2"}, "Painted Hearth")


@pytest.mark.parametrize("name", OURS)
def test_our_own_plugins_keep_the_contract(name):
    if REGISTRY.plugin(name).train and not (SHIPPED / name / MANIFEST).exists():
        pytest.skip("no model of it ships with the restaurants bot")
    check_plugin(name, dialogues=2)


def test_every_shipped_model_is_among_those_checked():
    assert {folder.name for folder in SHIPPED.iterdir()} < set(OURS)


def test_our_own_booking_hook_and_store_keep_the_contract():
    check_booking("sqlite", TABLE_FOR_TWO)
    check_store(SqliteStore(":memory:"))


def with_hook(name, hook):
    return type("Faulty", (), {name: hook})()


def stage(name, answer):
    return with_hook(name, each_turn(lambda self, turn: answer(turn)))


def hook(name, function):
    return with_hook(name, hookimpl(function))


def counting():
    calls = itertools.count()
    return stage("nlu", lambda turn: Understanding(choice=next(calls)))


def tied_to_its_thread():
    home = threading.get_ident()
    return stage("nlu", lambda turn: Understanding(choice=int(threading.get_ident() == home)))


def scribble(turn):
    turn.previous.focus.clear()
    return Understanding()


FAULTY = {
    "IndexError": stage("nlu", lambda turn: Understanding(intent=turn.text.split()[0])),
    "cannot return dict": stage("dst", lambda turn: {}),
    "one answer for each": hook("nlu", lambda self, turns: [Understanding()]),
    "does not fit the hooks": stage("ngl", lambda turn: "Hello."),
    "passed on every turn": stage("nlu", lambda turn: None),
    "offers dst and has no such hook": Plugin("idle", "", ("dst",), lambda bot, model: object()),
    "no slot restaurant.colour": stage(
        "dst", lambda turn: Tracking(State().with_value("restaurant", "colour", "red"))
    ),
    "no slot 'fax'": stage("nlu", lambda turn: Understanding(requested=("fax",))),
    "no domain 'zoo'": stage("nlu", lambda turn: Understanding(domain="zoo")),
    "from 0 to 1": stage("nlu", lambda turn: Understanding(confidence=87.0)),
    "best first": stage("nlu", lambda turn: Understanding(ranking=(("a", 0.1), ("b", 0.9)))),
    "matches but no row": stage("kb", lambda turn: Lookup(matches=2)),
    "row lacks food": stage("kb", lambda turn: Lookup(1, {"name": "Ours"})),
    "cannot propose 'booked'": stage("policy", lambda turn: [Act("booked")]),
    "no draft passed": stage("nlg", lambda turn: "It has a pool."),
    "depends on other turns": counting(),
    "other threads": tied_to_its_thread(),
    "changed in place": stage("nlu", scribble),
    "it prints": stage("nlu", lambda turn: print(turn.text) or Understanding()),
    "open_store took": hook("open_store", lambda self, url: object()),
    "read_corpus took 'rows.csv'": hook("read_corpus", lambda self, path: object()),
    "replaces agentkit's 'chat'": hook(
        "register_commands", lambda self, cli: cli.add_command(click.Command("chat"))
    ),
}


@pytest.mark.parametrize("complaint", FAULTY)
def test_a_faulty_plugin_is_told_what_is_wrong(complaint):
    with pytest.raises(ContractError, match=complaint):
        check_plugin(FAULTY[complaint], dialogues=1)


def test_a_plugin_that_samples_may_say_so():
    check_plugin(counting(), dialogues=1, repeatable=False)


def test_a_heavy_or_noisy_import_is_caught(tmp_path, monkeypatch):
    (info := tmp_path / "heavy-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: heavy\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[agentkit]\nheavy = heavy\n")
    # Only the fresh process is to load this stand-in for torch.
    (tmp_path / "heavy.py").write_text("import sys\nif sys.argv[0] == '-c': import torch")
    (tmp_path / "light").mkdir()
    (tmp_path / "light" / "torch.py").write_text("print('loading')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "light"))
    with pytest.raises(ContractError, match=r"prints when imported(?s:.*)imports torch"):
        check_plugin("heavy", dialogues=1)


@given(st.text(max_size=8), st.integers(-3, 12), st.integers(-3, 12))
def test_a_span_is_faulted_unless_it_lies_in_the_message(text, start, end):
    found = Understanding(entities=(Entity("restaurant", "food", "thai", start, end),))
    faults = list(FAULTS["nlu"](found, Turn(Bot.load("restaurants"), text)))
    assert (not faults) == (start in range(len(text) + 1) and end in range(start, len(text) + 1))


@pytest.mark.parametrize(
    ("complaint", "plugin"),
    [
        ("repeated key", hook("book", lambda self: secrets.token_hex())),
        ("same reference", hook("book", lambda self: "R")),
        ("not a string", hook("book", lambda self, key: hash(key))),
        ("not a string", hook("book", lambda self: None)),
        ("no book hook", object()),
    ],
)
def test_a_faulty_booking_hook_is_told_what_is_wrong(complaint, plugin):
    with pytest.raises(ContractError, match=complaint):
        check_booking(plugin, TABLE_FOR_TWO)


REAL = SqliteStore
FAULTY_STORES = {
    "number twice": {"append": lambda s, b, t: REAL.append(s, b, t) | {t[0][0].conversation}},
    "another's": {"latest": lambda s, b, names: REAL.latest(s, b, [n.lower() for n in names])},
    "with_ids": {"with_ids": lambda s, b, ids: {}},
    "follow `after`": {"read": lambda s, b, c, after, limit: REAL.read(s, b, c, 0, limit)},
    "receipt in any case": {"settle": lambda s, b, c, e, receipt: REAL.settle(s, b, c, e, None)},
    "lowest first": {"least_sure": lambda s, b, skip, limit: []},
    "on request": {"delete": lambda s, b, names, bookings=False: REAL.delete(s, b, names, True)},
    "TypeError": {"conversations": None},
}


@pytest.mark.parametrize("complaint", FAULTY_STORES)
def test_a_faulty_store_is_told_what_is_wrong(complaint):
    with pytest.raises(ContractError, match=complaint):
        check_store(type("Faulty", (SqliteStore,), FAULTY_STORES[complaint])(":memory:"))


def imports_of(package):
    """Every dotted name that a package imports, with `from a import b` as `a.b`."""
    for file in package.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_core_imports_no_plugin():
    """Built-in plugins count too: they are reached through their entry points alone."""
    modules = {REGISTRY.entry_point(name).module for name in OURS}
    names = set(imports_of(ROOT / "agentkit"))
    assert "agentkit.hooks.Plugin" in names
    assert [n for n in names for m in modules if f"{n}.".startswith(f"{m}.")] == []


@pytest.mark.parametrize(
    "package",
    [*ROOT.glob("plugins/agentkit_*"), *ROOT.glob("examples/*/agentkit_*")],
    ids=lambda package: package.name,
)
def test_a_plugin_imports_no_other_and_nothing_private_to_the_core(package):
    names = {name for name in imports_of(package) if name.startswith("agentkit")}
    assert {name.partition(".")[0] for name in names} - {package.name} == {"agentkit"}
    section = (ROOT / "docs" / "hooks.md").read_text().partition("## What a plugin may import")[2]
    public = re.findall(r"`([\w.]+)`", "".join(re.findall(r"^\| (`.*?) \|", section, re.M)))
    prefixes = tuple(f"agentkit.{name}." for name in (*public, *agentkit.__all__))
    core = [name for name in names if name.startswith("agentkit.")]
    assert [name for name in core if "._" in name or not f"{name}.".startswith(prefixes)] == []
