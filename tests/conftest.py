import atexit
import os
import shutil
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from agentkit import Agent
from agentkit.cli import main

BOTS = Path(__file__).parent / "bots"
IN_MEMORY = "sqlite:///:memory:"

# Graphs of the tests' own models would push the user's out of their cache.
os.environ["HF_ASSETS_CACHE"] = tempfile.mkdtemp(prefix="agentkit-graphs-")
atexit.register(shutil.rmtree, os.environ["HF_ASSETS_CACHE"], ignore_errors=True)

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own data folder, and it is always noon on Monday 4 January 2027."""
    monkeypatch.setenv("AGENTKIT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("AGENTKIT_NOW", "2027-01-04T12:00")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def flats(tmp_path):
    """A copy of a small bot with categories, numbers, yes/no columns, gaps and booking."""
    return shutil.copytree(BOTS / "flats", tmp_path / "flats")


@pytest.fixture
def load():
    agents = []

    def load(bot="restaurants", plugins=None, store=IN_MEMORY):
        agents.append(Agent.load(bot, plugins, store))
        return agents[-1]

    yield load
    for agent in agents:
        agent.close()


@pytest.fixture
def run():
    def run(*arguments, stdin=None, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
