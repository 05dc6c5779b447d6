"""Kill workers, or crash PostgreSQL, under load; then check the store against what clients heard.

python benchmarks/crashes.py --store sqlite --kills 50
python benchmarks/crashes.py --store postgresql --kills 50 --restarts 5 --outside
"""

import random
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from itertools import count
from pathlib import Path

import click
from services import READY_TO_CONFIRM, Postgresql, Worker, fresh_store, install_ledger

from agentkit.cli.terminal import say_table
from agentkit.stores import open_store

BOT = "restaurants"
SCRIPT = ("cheap thai food", READY_TO_CONFIRM, "yes", "thanks")
SECONDS_TO_RESUME = 60


class Load:
    """Clients who each book in one conversation after another, through any worker."""

    def __init__(self, workers: Sequence[Worker]) -> None:
        self.workers, self.is_over = workers, threading.Event()
        self.heard: dict[tuple[str, str], str] = {}
        self.failures: list[str] = []

    def client(self, name: int) -> None:
        chance = random.Random(name)
        for number in count():
            for step, text in enumerate(SCRIPT):
                self._insist(f"{name}-{number}", str(step), text, chance)
            if self.is_over.is_set():
                return

    def seconds_to_resume(self) -> float:
        started = time.monotonic()
        for worker in self.workers:
            while worker.say("probe", "hello")[0] != 200:
                _pause(started)
        return time.monotonic() - started

    def _insist(self, conversation: str, message_id: str, text: str, chance: random.Random) -> None:
        started = time.monotonic()
        while True:
            with suppress(OSError, HTTPException, ValueError):
                status, answer = chance.choice(self.workers).say(conversation, text, message_id)
                if status == 200:
                    self.heard[conversation, message_id] = answer["reply"]
                    return
            self.failures.append(text)
            # The hard case: the booking may have been made, and the user now backs out.
            if text == "yes" and chance.random() < 0.3:
                message_id, text = "instead", "no"
            _pause(started)


def _pause(started: float) -> None:
    if time.monotonic() - started > SECONDS_TO_RESUME:
        raise TimeoutError("The service did not resume.")
    time.sleep(0.05)


def audit(load: Load, url: str, ledger: Path | None) -> tuple[dict[str, int], dict[str, int]]:
    """What happened, and the faults, each of which should be 0."""
    with closing(open_store(url)) as store:
        ids = [summary.conversation for summary in store.conversations(BOT, 0, 10**9)]
        turns = [entry for c in ids if c != "probe" for entry in store.read(BOT, c, 0, 100)]
        bookings = store.bookings(BOT)
    stored = {(entry.conversation, entry.message_id): entry.reply for entry in turns}
    references = {booking.reference for booking in bookings}
    calls = ledger.read_text().split() if ledger else []
    told = [reply for reply in load.heard.values() if "I have booked" in reply]
    quoted = {word.strip(".") for reply in load.heard.values() for word in reply.split()}
    happened = {
        "turns answered": len(load.heard),
        "attempts that failed": len(load.failures),
        "bookings": len(bookings),
        "hook calls repeated with the same key": len(calls) - len(set(calls)),
        "bookings whose reference the user never heard": len(references - quoted),
    }
    per_conversation = Counter(booking.conversation for booking in bookings)
    return happened, {
        "answered turns missing or different": sum(
            stored.get(k) != v for k, v in load.heard.items()
        ),
        "turns stored twice": len(turns) - len(stored),
        "double bookings": sum(made > 1 for made in per_conversation.values()),
        "bookings told but not stored": sum(
            references.isdisjoint(reply.replace(".", " ").split()) for reply in told
        ),
        "bookings made outside but not stored": len(set(calls) - references),
    }


def under_load(
    workers: Sequence[Worker], faults: Sequence[Callable[[], None]], clients: int
) -> tuple[Load, float]:
    """Also returns the longest wait for every worker to answer, once a fault was over."""
    load, chance, slowest = Load(workers), random.Random(0), 0.0
    with ThreadPoolExecutor(clients) as pool:
        running = [pool.submit(load.client, name) for name in range(clients)]
        try:
            for fault in faults:
                time.sleep(chance.uniform(0.2, 0.6))
                fault()
                slowest = max(slowest, load.seconds_to_resume())
        finally:
            load.is_over.set()
        for client in running:
            client.result()
    return load, slowest


def killing(worker: Worker) -> Callable[[], None]:
    def fault() -> None:
        worker.kill()
        worker.start()

    return fault


def crashing(cluster: Postgresql) -> Callable[[], None]:
    def fault() -> None:
        cluster.stop()
        time.sleep(0.5)
        cluster.start()

    return fault


@click.command(help=__doc__)
@click.option("--store", "kind", type=click.Choice(["sqlite", "postgresql"]), default="sqlite")
@click.option("--kills", default=50, show_default=True, help="Of two workers, in turn.")
@click.option("--restarts", default=0, show_default=True, help="Of PostgreSQL.")
@click.option("--clients", default=16, show_default=True)
@click.option("--outside", is_flag=True, help="Book through a hook, in a system of its own.")
def main(kind: str, kills: int, restarts: int, clients: int, outside: bool) -> None:
    with fresh_store(kind) as (url, folder, cluster):
        ledger = install_ledger(folder) if outside else None
        options = (
            f"--bot={BOT}",
            f"--store={url}",
            f"--plugins={'ledger' if outside else 'rules'}",
        )
        with Worker(folder, *options) as first, Worker(folder, *options) as second:
            faults = [killing((first, second)[n % 2]) for n in range(kills)]
            faults += [crashing(cluster)] * restarts if cluster else []
            load, slowest = under_load([first, second], faults, clients)
        happened, wrong = audit(load, url, ledger)
    rows = [(name, f"{number:,}") for name, number in (happened | wrong).items()]
    say_table([*rows, ("longest wait for service after a restart", f"{slowest:.2f} s")])
    sys.exit(any(wrong.values()))


if __name__ == "__main__":
    main()
