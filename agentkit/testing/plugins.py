"""The checks that every plugin must pass."""

import io
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import pluggy

from agentkit.bot import DEFAULT_BOT, Bot
from agentkit.cli import main
from agentkit.pipeline.registry import Registry, new_manager, register
from agentkit.pipeline.selection import Selection, parse_choice, select
from agentkit.testing.errors import report
from agentkit.testing.stages import sample_turns, stage_faults

_IMPORT = """
import sys
from agentkit.pipeline.registry import Registry
Registry().plugin(sys.argv[1])
sys.exit("importing it imports torch; do that in create and train" if "torch" in sys.modules else 0)
"""


def check_plugin(
    plugin: object,
    bot: str | os.PathLike[str] = DEFAULT_BOT,
    *,
    messages: Sequence[str] = (),
    dialogues: int = 3,
    repeatable: bool = True,
) -> None:
    """Check an installed plugin's name, a `Plugin`, or an object with hooks. Nothing is booked.

    It is given `messages`, that many simulated `dialogues`, and some awkward text. For one that
    samples, `repeatable=False` lets two answers to the same turn differ.
    """
    loaded = Bot.load(bot)
    turns = sample_turns(loaded, messages, dialogues)

    def faults() -> Iterator[str]:
        [(_, described)] = parse_choice([plugin])
        name = described.name
        with redirect_stdout(io.StringIO()) as printed:
            selection = select(loaded, [described])
            yield from _unkept_offers(name, selection)
            yield from stage_faults(name, selection, turns, repeatable)
        if printed.getvalue():
            yield "it prints, which would corrupt --json; use logging"
        if isinstance(plugin, str):
            yield from _import_faults(name)
        manager = new_manager()
        is_installed = isinstance(plugin, str)
        register(manager, Registry().entry_point(name).load() if is_installed else plugin, name)
        yield from _shared_hook_faults(manager.hook)

    report(f"Plugin {getattr(plugin, 'name', plugin)!r}", faults())


def _unkept_offers(name: str, selection: Selection) -> Iterator[str]:
    for stage, line in selection.lines.items():
        implementers = (i.plugin_name for i in getattr(selection.hooks, stage).get_hookimpls())
        if line[0].name == name and name not in implementers:
            yield f"it offers {stage} and has no such hook; mark one with @each_turn or @hookimpl"


def _import_faults(name: str) -> Iterator[str]:
    """Every installed plugin is imported for `--help`, so only a fresh process can tell."""
    result = subprocess.run([sys.executable, "-c", _IMPORT, name], capture_output=True, text=True)
    if result.stdout:
        yield "it prints when imported, which would corrupt --json"
    if result.returncode:
        yield result.stderr.strip().rpartition("\n")[2]


def _shared_hook_faults(hooks: pluggy.HookRelay) -> Iterator[str]:
    if hooks.open_store(url="unheard-of://store") is not None:
        yield "open_store took a URL of another scheme; return None"
    with TemporaryDirectory() as scratch:
        empty, table, binary = (Path(scratch, name) for name in ("empty", "rows.csv", "blob"))
        empty.mkdir()
        table.write_text("name,colour\nAda,red\n", encoding="utf-8")
        binary.write_bytes(bytes(range(255, -1, -1)))
        for path in (empty, table, binary):
            if hooks.read_corpus(path=path, language="en") is not None:
                yield f"read_corpus took {path.name!r}, which is no corpus; return None"
    group = click.Group(commands=dict(main.commands))
    hooks.register_commands(cli=group)
    for name, command in main.commands.items():
        if group.commands.get(name) is not command:
            yield f"register_commands replaces agentkit's {name!r}; choose another name"
