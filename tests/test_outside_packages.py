"""Plugins as their authors meet them: the tutorial and the llm example, in a clean environment."""

import os
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LLM = ROOT / "examples" / "agentkit-llm"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """A new venv with agentkit's wheel. Its libraries are links to ours, and torch is left out."""
    folder = tmp_path_factory.mktemp("venv")
    venv.create(folder, symlinks=True)
    [site] = folder.glob("lib/python*/site-packages")
    for library in Path(sysconfig.get_path("purelib")).iterdir():
        if not re.search(r"agentkit|^torch|\.pth$|__pycache__", library.name):
            (site / library.name).symlink_to(library)
    variables = {
        "PATH": f"{folder / 'bin'}{os.pathsep}{os.defpath}",
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        "PIP_NO_INDEX": "1",
        "PIP_NO_BUILD_ISOLATION": "0",  # pip reads 0 as "do not isolate".
    }
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    # With no index and no agentkit yet, this would fail if the package asked for agentkit.
    shell(f"python -m pip install '{LLM}'", variables, folder)
    shell("python -m pip install --no-deps --no-compile agentkit-*.whl", variables, folder)
    return variables


def shell(command, variables, folder):
    variables = {**variables, "HOME": str(folder), "AGENTKIT_HOME": str(folder / "home")}
    done = subprocess.run(
        command, shell=True, cwd=folder, env=variables, capture_output=True, text=True
    )
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def test_the_tutorial_works_as_written(environment, tmp_path):
    """A block headed by a path is saved there, and each command must print the lines under it."""
    tutorial = (ROOT / "docs" / "plugins.md").read_text()
    commands = 0
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", tutorial, re.S):
        if kind == "csv":
            (tmp_path / "slang.csv").write_text(block)
        elif kind == "python" and block.startswith("# "):
            path, source = block.removeprefix("# ").split("\n", 1)
            if "INTENTS =" in source:
                assert source == (tmp_path / path).read_text()
            (tmp_path / path).write_text(source)
        for step in block.split("$ ")[1:] if kind == "console" else ():
            command, *expected = step.splitlines()
            printed = " ".join(shell(command, environment, tmp_path).split())
            assert [line for line in expected if " ".join(line.split()) not in printed] == []
            commands += 1
    assert commands == tutorial.count("\n$ ") > 0


def test_the_llm_example_passes_its_own_tests_once_installed(environment, tmp_path):
    shell(f"python -m pytest -p no:cacheprovider '{LLM / 'tests'}'", environment, tmp_path)


def test_no_package_sends_pip_to_the_strangers_agentkit(run):
    run("plugins", "new", "toy")
    for folder in (Path("agentkit-toy"), LLM):
        settings = tomllib.loads((folder / "pyproject.toml").read_text())
        project = settings["project"]
        extras = project["optional-dependencies"].values()
        needs = [settings["build-system"]["requires"], project["dependencies"], *extras]
        assert "agentkit" not in str(needs)


@pytest.mark.parametrize("name", ["my-tracker", "my_tracker", "agentkit-my-tracker"])
def test_a_name_becomes_a_package_and_a_module(run, name):
    run("plugins", "new", name)
    settings = tomllib.loads(Path("agentkit-my-tracker/pyproject.toml").read_text())
    assert settings["project"]["entry-points"]["agentkit"] == {
        name.removeprefix("agentkit-"): "agentkit_my_tracker"
    }
    assert Path("agentkit-my-tracker/agentkit_my_tracker/__init__.py").is_file()


@pytest.mark.parametrize(
    "name", ["", "../up", "My Plugin", "a,b", "nlu=x", "toy-", "rules", "kept"]
)
def test_a_bad_or_taken_name_is_refused_and_nothing_is_written(run, name):
    Path("agentkit-kept").mkdir()
    [line] = run("plugins", "new", name, status=1).output.splitlines()
    assert re.search("use lower-case|choose another name", line)
    assert list(Path().rglob("*")) == [Path("agentkit-kept")]
