"""`agentkit serve` as real processes: races, kills, restarts and a fuzzer."""

import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from crashes import audit, crashing, killing, under_load
from services import READY_TO_CONFIRM, TOKEN, Worker, install_ledger

from agentkit.stores import open_store

pytest_plugins = ["outside"]


@pytest.mark.parametrize("plugins", ["rules", "ledger"])
def test_20_parallel_messages_over_two_workers(url, tmp_path, plugins):
    ledger, options = install_ledger(tmp_path), (f"--store={url}", f"--plugins={plugins}")
    with Worker(tmp_path, *options) as one, Worker(tmp_path, *options) as other:
        one.say("1", READY_TO_CONFIRM)
        other.say("warm-up", READY_TO_CONFIRM)
        with ThreadPoolExecutor(20) as pool:
            answers = list(pool.map(lambda n: (one, other)[n % 2].say("1", "yes")[1], range(20)))
    with closing(open_store(url)) as store:
        stored = {entry.number: entry.reply for entry in store.read("restaurants", "1", 1, 99)}
        references = [made.reference for made in store.bookings("restaurants")]
    assert {answer["number"]: answer["reply"] for answer in answers} == stored
    assert list(stored) == list(range(2, 22))
    assert [a["booking"]["reference"] for a in answers if a["booking"]] == references
    assert len(references) == 1
    assert ledger.read_text().split() == (references if plugins == "ledger" else [])


def test_crashes_under_load_lose_nothing(url, tmp_path, request):
    with Worker(tmp_path, f"--store={url}") as worker:
        faults = [killing(worker)]
        if url.startswith("postgresql"):
            faults.append(crashing(request.getfixturevalue("cluster")))
        load, _ = under_load([worker], faults, clients=6)
    happened, wrong = audit(load, url, None)
    assert happened["attempts that failed"]
    assert happened["bookings"]
    assert not any(wrong.values()), wrong


def test_schemathesis_finds_no_fault(tmp_path):
    checks = "not_a_server_error,response_schema_conformance,status_code_conformance"
    with Worker(tmp_path) as worker:
        fuzz = [sys.executable, "-m", "schemathesis.cli", "run", f"{worker.url}/openapi.json"]
        fuzz += ["--checks", checks, "--header", f"Authorization: Bearer {TOKEN}"]
        fuzz += ["--max-examples=15", "--seed=1", "--phases=examples,coverage,fuzzing"]
        done = subprocess.run(fuzz, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
    with closing(open_store(None)) as store:
        assert store.conversations("restaurants", 0, 1)
    assert "failed with" not in worker.log.read_text()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_it_listens_on_loopback_and_stops_quietly(tmp_path, how):
    with Worker(tmp_path) as worker:
        assert worker.url.startswith("http://127.0.0.1:")
        assert worker.say("1", "thai")[0] == 200
        worker.process.send_signal(how)
        assert worker.process.wait(30) in (0, -signal.SIGTERM)
    assert worker.log.read_text() == ""


def test_mistakes_at_start_up(run, monkeypatch):
    monkeypatch.delenv("AGENTKIT_TOKEN", raising=False)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        # The port is taken in every case, so that a broken check cannot start a server.
        port = ("serve", "--port", taken.getsockname()[1])
        for options, remedy in {
            (): "another --host or --port",
            ("--host", "0.0.0.0"): "AGENTKIT_TOKEN",
            ("--host", ""): "AGENTKIT_TOKEN",
            ("--token", ""): "printable ASCII",
            ("--allow-origin", "shop.test"): "https://example.com",
        }.items():
            [line] = run(*port, *options, status=1).output.splitlines()
            assert remedy in line
