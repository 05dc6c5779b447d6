"""Rasa and agentkit, in process and over Rasa's REST channel.

Rasa keeps its conversations in memory, as it does by default. agentkit writes each turn to disk.
"""

import json
import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import mkdtemp

import numpy as np
from services import TOKEN, post

from agentkit import Agent
from peers.rasa_project import write_project

Scripts = Sequence[Sequence[str]]

SENDERS, IN_PROCESS, SECONDS_OF_LOAD = 16, 100, 12
_WEBHOOK = "/webhooks/rest/webhook"
_SETTINGS = {
    **os.environ,
    "RASA_TELEMETRY_ENABLED": "false",
    "SANIC_HOST": "127.0.0.1",
    "AGENTKIT_TOKEN": TOKEN,
}


def side_by_side(scripts: Scripts, python: Path, scratch: Path) -> list[tuple[str, ...]]:
    project = scratch / "rasa"
    if not (project / "models").exists():
        write_project(project)
        subprocess.run([python, "-m", "rasa", "train"], cwd=project, env=_SETTINGS, check=True)
    some, program = scripts[:IN_PROCESS], Path(__file__).with_name("rasa_turns.py")
    said = subprocess.check_output(
        [python, program], input=json.dumps(some).encode(), cwd=project, env=_SETTINGS
    )
    server = [str(python), "-m", "rasa", "run", "--interface=127.0.0.1"]
    theirs = (*_percentiles(json.loads(said.splitlines()[-1])), *_served(server, project, scripts))
    rows = [("", "p50 ms", "p95 ms", "first reply s", "turns/s", "peak MB")]
    rows.append(("Rasa", *(f"{figure:.1f}" for figure in theirs)))  # type: ignore[arg-type]
    for plugins in ("rules", "slu,nbt", "nbt,mintl"):
        store = f"sqlite:///{mkdtemp(dir=scratch)}/conversations.db"
        server = [sys.executable, "-m", "agentkit", "serve", "--plugins", plugins, "--store", store]
        ours = (*_percentiles(_turns(plugins, store, some)), *_served(server, scratch, scripts))
        ratios = (np.array(theirs) / ours) ** [1, 1, 1, -1, 1]  # Only the rate is better high.
        cells = (f"{own:.1f} ({ratio:.1f}×)" for own, ratio in zip(ours, ratios, strict=True))
        rows.append((plugins, *cells))  # type: ignore[arg-type]
    return list(rows)


def _turns(plugins: str, store: str, scripts: Scripts) -> list[float]:
    times = []
    with Agent.load("restaurants", plugins, store) as agent:
        for number, script in enumerate(scripts):
            for text in script:
                started = time.perf_counter()
                agent.respond(text, number)
                times.append(time.perf_counter() - started)
    return times


def _percentiles(seconds: Sequence[float]) -> list[float]:
    return [float(ms) for ms in np.percentile(seconds[1:], [50, 95]) * 1000]


def _served(command: list[str], folder: Path, scripts: Scripts) -> tuple[float, float, float]:
    """The seconds until a first reply, the turns a second from many senders, and the peak MB."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    started, quiet = time.perf_counter(), subprocess.DEVNULL
    server = subprocess.Popen(
        [*command, f"--port={port}"], cwd=folder, env=_SETTINGS, stdout=quiet, stderr=quiet
    )
    try:
        while not _answers(port):
            if server.poll() is not None:
                raise RuntimeError(f"{' '.join(command)} stopped.")
            time.sleep(0.02)
        ready = time.perf_counter()

        def sender(first: int) -> int:
            sent = 0
            with closing(HTTPConnection("127.0.0.1", port)) as connection:
                for number in range(first, 100 * len(scripts), SENDERS):
                    for text in scripts[number % len(scripts)]:
                        status, _ = post(
                            connection, _WEBHOOK, {"sender": f"s{number}", "message": text}
                        )
                        sent += status == 200
                        if time.perf_counter() > ready + SECONDS_OF_LOAD:
                            return sent
            return sent

        with ThreadPoolExecutor(SENDERS) as pool:
            rate = sum(pool.map(sender, range(SENDERS))) / (time.perf_counter() - ready)
        peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())
        return ready - started, rate, int(peak[0]) / 1024
    finally:
        server.kill()
        server.wait()


def _answers(port: int) -> bool:
    with suppress(OSError), closing(HTTPConnection("127.0.0.1", port)) as connection:
        status, replies = post(connection, _WEBHOOK, {"sender": "first", "message": "hello"})
        return status == 200 and bool(replies)
    return False
