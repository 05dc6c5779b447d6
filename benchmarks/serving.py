"""A server's throughput, its memory over many conversations, and its speed in a long one.

python benchmarks/serving.py --plugins rules throughput
python benchmarks/serving.py --store postgresql many long

It reads the server's memory and CPU time from /metrics, which has them on Linux.
"""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle, islice
from statistics import median, quantiles

import click
from prometheus_client.parser import text_string_to_metric_families
from services import TOKEN, Worker, fresh_store, post

from agentkit import Bot
from agentkit.cli.options import plugins_option
from agentkit.cli.terminal import say, say_table
from agentkit.simulation.dialogues import converse

Scripts = Sequence[Sequence[str]]
Rows = list[tuple[str, ...]]

SENDERS = 16
WINDOW = 200


def timed(connection: HTTPConnection, sender: str, text: str) -> float:
    started = time.perf_counter()
    status, answer = post(connection, "/webhooks/rest/webhook", {"sender": sender, "message": text})
    if status != 200:
        raise click.ClickException(f"The server answered {status}: {answer}")
    return time.perf_counter() - started


def hold(worker: Worker, scripts: Scripts, names: range, prefix: str) -> list[float]:
    """Hold these conversations, with each sender waiting for its answer before it sends again."""

    def sender(first: int) -> list[float]:
        with closing(worker.connect()) as connection:
            own = ((n, text) for n in names[first::SENDERS] for text in scripts[n % len(scripts)])
            return [timed(connection, f"{prefix}{n}", text) for n, text in own]

    with ThreadPoolExecutor(SENDERS) as pool:
        return [seconds for times in pool.map(sender, range(SENDERS)) for seconds in times]


def metrics(worker: Worker) -> dict[str, float]:
    with closing(worker.connect()) as connection:
        connection.request("GET", f"/metrics?token={TOKEN}")
        families = text_string_to_metric_families(connection.getresponse().read().decode())
    return {sample.name: sample.value for family in families for sample in family.samples}


def throughput(worker: Worker, scripts: Scripts, conversations: int) -> Rows:
    hold(worker, scripts, range(SENDERS), "warm-up")
    before, started = metrics(worker), time.perf_counter()
    times = hold(worker, scripts, range(conversations), "throughput")
    seconds = time.perf_counter() - started
    spent = {name: value - before.get(name, 0) for name, value in metrics(worker).items()}
    return [
        ("turns", f"{len(times):,}"),
        ("turns/s", f"{len(times) / seconds:.0f}"),
        ("p50, p95 ms", f"{median(times) * 1000:.0f}, {quantiles(times, n=20)[-1] * 1000:.0f}"),
        ("server CPU ms a turn", f"{spent['process_cpu_seconds_total'] / len(times) * 1000:.2f}"),
        ("turns a batch", f"{len(times) / spent['agentkit_batches_total']:.1f}"),
    ]


def many(worker: Worker, scripts: Scripts) -> Rows:
    rows: Rows = [("conversations", "server MB")]
    for done in range(2_000, 10_001, 2_000):
        hold(worker, [script[:3] for script in scripts], range(done - 2_000, done), "many")
        rows.append((f"{done:,}", f"{metrics(worker)['process_resident_memory_bytes'] / 1e6:.1f}"))
    return rows


def long(worker: Worker, scripts: Scripts) -> Rows:
    """The last turns alternate with the same ones in a new conversation, to share any noise."""
    lap = [*islice((text for script in scripts for text in script), WINDOW)]
    with closing(worker.connect()) as connection:
        for text in lap:
            timed(connection, "warm-up", text)
        times = [timed(connection, "long", text) for text in islice(cycle(lap), 5_000 - WINDOW)]
        pairs = [(timed(connection, "new", text), timed(connection, "long", text)) for text in lap]
    first, new, last = (median(part) * 1000 for part in (times[:WINDOW], *zip(*pairs, strict=True)))
    return [
        (f"median of {WINDOW} turns", "ms", "last / this"),
        ("the last of 5,000", f"{last:.2f}", ""),
        ("the first", f"{first:.2f}", f"{last / first:.2f}"),
        ("a new conversation, alongside", f"{new:.2f}", f"{last / new:.2f}"),
    ]


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, required=True, type=click.Choice(["throughput", "many", "long"]))
@plugins_option
@click.option("--store", "kind", type=click.Choice(["sqlite", "postgresql"]), default="sqlite")
@click.option("--conversations", default=800, show_default=True, help="For throughput.")
def main(parts: tuple[str, ...], plugins: str | None, kind: str, conversations: int) -> None:
    simulated = converse(Bot.load("restaurants"), None, 200, seed=99, held_out=True)
    scripts = [[turn.text for turn in conversation.turns] for conversation in simulated]
    for part in parts:
        with (
            fresh_store(kind) as (url, folder, _),
            Worker(folder, f"--store={url}", f"--plugins={plugins or 'rules'}") as worker,
        ):
            if part == "throughput":
                say_table(throughput(worker, scripts, conversations))
            else:
                say_table((many if part == "many" else long)(worker, scripts))
        say("")


if __name__ == "__main__":
    main()
