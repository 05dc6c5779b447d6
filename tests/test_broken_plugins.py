"""One broken installed plugin never stops the others."""

import sys
from pathlib import Path

import pytest

from agentkit import AgentkitError
from agentkit.corpora.loading import find_corpus

PREAMBLE = """
import sys, click
from agentkit import Plugin, each_turn, hookimpl
from agentkit.stores.sqlite import SqliteStore
from agentkit.corpora.records import Corpus
from agentkit.errors import CorpusError, StoreError
"""
SOUND = """
@each_turn
def nlg(turn): return "Try [name]."
@hookimpl
def register_commands(cli): cli.add_command(click.Command("ping", callback=lambda: print("pong")))
@hookimpl
def open_store(url): return SqliteStore(":memory:") if url == "sound://" else None
@hookimpl
def read_corpus(path): return Corpus("sound", {}) if path.suffix == ".sound" else None
"""
HOOK = "@hookimpl\ndef "
VISIBLY_BROKEN = {
    "import error": "import no_such_library",
    "syntax error": "def (",
    "exit at import": "sys.exit(3)",
    "bad signature": f"{HOOK}nlg(message): ...",
    "misspelt hook": f"{HOOK}ngl(turns): ...",
    "unreadable module": "def __dir__(): raise RuntimeError",
    "register_plugins raises": f"{HOOK}register_plugins(): 1 / 0",
    "register_plugins exits": f"{HOOK}register_plugins(): yield sys.exit()",
    "register_plugins gives junk": f"{HOOK}register_plugins(): return ['x']",
    "bad stages": f"{HOOK}register_plugins(): return [Plugin('broken', '', None, print)]",
    "declares another's name": f"{HOOK}register_plugins(): return [Plugin('rules', '', (), 0)]",
    "register_commands raises": f"{HOOK}register_commands(cli): cli.commands.clear(); 1 / 0",
    "register_commands exits": f"{HOOK}register_commands(): sys.exit()",
    "adds junk commands": f"{HOOK}register_commands(cli): cli.add_command(print, 'x')",
}
BROKEN = {
    **VISIBLY_BROKEN,
    "removes commands": f"{HOOK}register_commands(cli): cli.commands.clear()",
    "read_corpus raises": f"{HOOK}read_corpus(): 1 / 0",
    "read_corpus exits": f"{HOOK}read_corpus(): sys.exit()",
    "read_corpus gives junk": f"{HOOK}read_corpus(): return False",
    "open_store raises": f"{HOOK}open_store(): 1 / 0",
    "open_store refuses all": f"{HOOK}open_store(): raise StoreError('down')",
    "open_store gives junk": f"{HOOK}open_store(): return False",
    "wrapper raises": "@hookimpl(wrapper=True)\ndef open_store(): yield 1 / 0",
}


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lay out a package as pip would. Its plugin's name need not be its own."""
    site = tmp_path / "site"
    site.mkdir()
    monkeypatch.syspath_prepend(site)
    packages = []

    def install(package, source, name=None):
        packages.append(package)
        (info := site / f"{package}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[agentkit]\n{name or package} = {package}\n")
        (site / f"{package}.py").write_text(PREAMBLE + source)

    yield install
    for package in packages:
        sys.modules.pop(package, None)


def listed(run, name):
    return [line for line in run("plugins").output.splitlines() if line.startswith(f"{name} ")]


def assert_the_others_work(run):
    chat = run("chat", "--plugins", "sound", "--store", "sound://", stdin="thai\n")
    assert chat.stdout == "Try Humble Fig.\n"
    assert run("ping").stdout == "pong\n"
    assert {"chat", "ping"} <= set(run("--help").stdout.split())
    assert " ready" in listed(run, "sound")[0]
    Path("a.sound").touch()
    assert find_corpus(Path("a.sound"), "en").name == "sound"
    Path("pets.csv").write_text("name,kind\nRex,dog\nTom,cat\nFido,dog\n")
    assert "3 rows" in run("init", "pets", "--from", "pets.csv").stdout


@pytest.mark.parametrize("fault", BROKEN)
def test_the_others_still_work(run, install, fault):
    install("broken", BROKEN[fault])
    install("sound", SOUND)
    assert_the_others_work(run)
    if fault in VISIBLY_BROKEN:
        assert "Plugin 'broken'" in listed(run, "broken")[0]


@pytest.mark.parametrize("fault", ["exit at import", "bad signature", "register_plugins exits"])
def test_choosing_a_broken_plugin_is_one_line_that_names_it(run, install, fault):
    install("broken", BROKEN[fault])
    [line] = run("chat", "--plugins", "broken", status=1).output.splitlines()
    assert "Plugin 'broken'" in line


def test_a_package_cannot_take_over_one_of_our_names(run, install):
    install("usurper", "@each_turn\ndef nlg(turn): return 'Mine.'", name="templates")
    install("sound", SOUND)
    assert_the_others_work(run)
    assert "Humble Fig" in run("chat", stdin="thai\n").stdout
    ours, theirs = listed(run, "templates")
    assert " ready" in ours
    assert " ignored" in theirs and "usurper" in theirs


def test_a_name_that_two_packages_claim_is_refused(run, install):
    install("castor", "", name="twin")
    install("pollux", "", name="twin")
    install("sound", SOUND)
    assert_the_others_work(run)
    assert "castor and pollux" in run("chat", "--plugins", "twin", status=1).output


def test_a_store_that_fails_is_an_error_without_the_password(load, install):
    install("broken", f"{HOOK}open_store(url):\n if 'mine' in url: raise OSError('no ' + url)")
    with pytest.raises(AgentkitError, match="'broken' failed in open_store") as caught:
        load(store="mine://me:secret@here")
    assert "secret" not in str(caught.value)


def test_a_readers_own_error_reaches_the_user_and_so_does_a_crash(run, install):
    source = "if path.name == 'cut': raise CorpusError('It is cut short.')\n 1 / 0"
    install("broken", f"{HOOK}read_corpus(path):\n {source}")
    Path("cut").touch()
    with pytest.raises(AgentkitError, match="cut short"):
        find_corpus(Path("cut"), "en")
    Path("other").touch()
    printed = run("eval", "--data", "other", status=1).stderr
    assert "'broken' failed in read_corpus (ZeroDivisionError" in printed
