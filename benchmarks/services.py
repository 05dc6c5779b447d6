"""Real servers for benchmarks and tests: a throwaway PostgreSQL, and `agentkit serve`."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, Self

TOKEN = secrets.token_hex(16)
READY_TO_CONFIRM = "book Painted Hearth for 2 tomorrow at 7pm"

_LEDGER = '''"""Stands for an outside booking system: a line in a file for each call."""
import pathlib, time
from agentkit import hookimpl

@hookimpl
def book(key):
    with pathlib.Path(__file__).with_suffix(".txt").open("a") as ledger:
        print(key[:12], file=ledger)
    time.sleep(0.05)
    return key[:12]
'''


def postgresql_programs() -> Path | None:
    """Debian keeps the server's programs off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).resolve().parent if found else None


class Postgresql:
    """A cluster of its own, reached only through a socket in a private folder."""

    def __init__(self, fsync: bool = True) -> None:
        self._fsync = fsync
        self._folder = Path(tempfile.mkdtemp(prefix="agentkit-pg-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-N", "-Atrust", "--username=test", "--encoding=UTF8", "--locale=C")
        self.start()

    def start(self) -> None:
        options = f"-k {self._folder} -c listen_addresses='' -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self) -> None:
        """As in a crash: it recovers from its log when it starts again."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self) -> str:
        name = f"test_{secrets.token_hex(4)}"
        self._run("createdb", f"--host={self._folder}", "--username=test", name)
        return f"postgresql://test@/{name}?host={self._folder}"

    def close(self) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def _run(self, program: str, *arguments: str) -> None:
        command = [f"{postgresql_programs()}/{program}", *arguments]
        settings = {"PATH": os.defpath, "PGDATA": str(self._folder / "data"), "LC_ALL": "C"}
        subprocess.run(
            command,
            check=True,
            stdout=subprocess.DEVNULL,
            cwd=self._folder,
            env=settings,
            user=self._user,
        )


@contextmanager
def fresh_store(kind: str) -> Iterator[tuple[str, Path, Postgresql | None]]:
    """An empty store's URL, a scratch folder, and the cluster if there is one."""
    with tempfile.TemporaryDirectory() as folder:
        if kind == "sqlite":
            yield f"sqlite:///{folder}/conversations.db", Path(folder), None
            return
        with closing(Postgresql()) as cluster:
            yield cluster.new_database(), Path(folder), cluster


def install_ledger(folder: Path) -> Path:
    """Offer `--plugins ledger` to workers that run in `folder`. Returns the file that it writes."""
    (folder / "ledger.py").write_text(_LEDGER)
    (package := folder / "ledger-1.dist-info").mkdir()
    (package / "METADATA").write_text("Name: ledger\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[agentkit]\nledger = ledger\n")
    (folder / "ledger.txt").touch()
    return folder / "ledger.txt"


class Worker:
    """`agentkit serve` on a free loopback port, which it keeps when it is started again."""

    def __init__(self, folder: Path, *options: str, token: str = TOKEN) -> None:
        self.port, self.log = 0, folder / "workers.log"
        self._folder, self._options, self._token = folder, options, token
        self.start()

    def start(self) -> None:
        command = [sys.executable, "-m", "agentkit", "serve", f"--port={self.port}", *self._options]
        settings = {**os.environ, "AGENTKIT_TOKEN": self._token}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command,
                cwd=self._folder,
                env=settings,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        assert self.process.stdout is not None
        with self.process.stdout as output:
            banner = output.readline()
        if not banner:
            raise RuntimeError(f"The server did not start: {self.log.read_text()}")
        self.url = next(word for word in banner.split() if word.startswith("http://")).rstrip("/")
        self.port = int(self.url.rpartition(":")[2])

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def connect(self) -> HTTPConnection:
        return HTTPConnection("127.0.0.1", self.port, timeout=60)

    def say(self, conversation: str, text: str, message_id: str | None = None) -> tuple[int, Any]:
        body = {"conversation": conversation, "text": text, "message_id": message_id}
        with closing(self.connect()) as connection:
            return post(connection, "/api/messages", body)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


def post(connection: HTTPConnection, path: str, body: object) -> tuple[int, Any]:
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    connection.request("POST", path, json.dumps(body).encode(), headers)
    response = connection.getresponse()
    return response.status, json.loads(response.read())
