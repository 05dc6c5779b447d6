"""Progress of long work. The library is silent until the command line turns this on."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

visible: ContextVar[bool] = ContextVar("visible", default=False)

_SECONDS_BETWEEN_LINES = 15


def report(line: str) -> None:
    if visible.get():
        print(line, file=sys.stderr, flush=True)


@contextmanager
def progress(activity: str, total: int, done: int = 0) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each amount of work done: a bar, or lines in a log."""
    if visible.get() and sys.stderr.isatty():
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, refresh_per_second=2) as bar:
            task = bar.add_task(escape(activity), total=total, completed=done)
            yield lambda amount: bar.advance(task, amount)
        return
    last = time.monotonic()

    def advance(amount: int) -> None:
        nonlocal done, last
        done += amount
        if time.monotonic() - last > _SECONDS_BETWEEN_LINES:
            last = time.monotonic()
            report(f"{activity}: {done:,} of {total:,}")

    yield advance
