"""Fixtures for what pip does not install. What is missing is skipped, except under .ci/run."""

import os
from contextlib import closing

import pytest
from services import Postgresql, postgresql_programs


def need(found, what):
    if not found:
        stop = pytest.fail if os.environ.get("AGENTKIT_TEST_ALL") else pytest.skip
        stop(f"{what} is not installed")
    return found


@pytest.fixture(scope="session")
def cluster():
    need(postgresql_programs(), "PostgreSQL's server")
    with closing(Postgresql(fsync=False)) as started:
        yield started


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    """An empty store of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'store.db'}"
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
def installed():
    return need
