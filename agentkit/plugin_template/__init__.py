"""Write the package that `agentkit plugins new` starts an author with."""

import re
from importlib.resources import files
from pathlib import Path
from string import Template

from agentkit.errors import PluginError
from agentkit.pipeline.registry import Registry

_FILES = {
    "pyproject.toml.tmpl": "pyproject.toml",
    "README.md.tmpl": "README.md",
    "plugin.py.tmpl": "$module/__init__.py",
    "test.py.tmpl": "tests/test_$module.py",
}
_NAME = re.compile(r"[a-z][a-z0-9]*(?:[-_][a-z0-9]+)*")


def create_package(name: str, parent: Path) -> tuple[Path, str]:
    """Returns the new folder and the plugin's name. No file is overwritten."""
    name = re.sub("^agentkit[-_]", "", name)
    if not _NAME.fullmatch(name):
        raise PluginError(
            f"{name!r} cannot name a plugin; use lower-case letters, then digits, - or _, "
            "as in my-tracker."
        )
    if _module(name) in map(_module, Registry().names):
        raise PluginError(f"A plugin {name!r} is already installed; choose another name.")
    folder = parent / _module(name).replace("_", "-")
    if folder.exists():
        raise PluginError(f"{folder} already exists; move it, or choose another name.")
    fields = {"name": name, "module": _module(name), "package": folder.name}
    for source, target in _FILES.items():
        template = Template((files(__name__) / source).read_text(encoding="utf-8"))
        path = folder / Template(target).substitute(fields)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(template.substitute(fields), encoding="utf-8")
    return folder, name


def _module(name: str) -> str:
    return f"agentkit_{name.replace('-', '_')}"
