"""Gather the messages that arrive while the models are busy, and answer them together."""

import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeAlias

from agentkit.answering.request import Request
from agentkit.answering.responder import Responder
from agentkit.errors import StoreError
from agentkit.records import Turn

MAX_BATCH = 32

_THREADS = 32
_SECONDS_BETWEEN_LOOKS = 0.05
_MOST_LOOKS = 40
_IDLE_SHARE = 0.1

Job: TypeAlias = tuple[Request, Future[Turn]]


class Batcher:
    """No message waits for company: a batch is whatever has queued up behind the last one."""

    def __init__(self, responder: Responder) -> None:
        self._responder = responder
        self._pool = ThreadPoolExecutor(_THREADS, thread_name_prefix="agentkit")
        self._changed = threading.Condition()
        self._waiting: list[Job] = []
        self._underway: set[str] = set()
        self._is_dispatching = self._is_closed = False

    def submit(self, request: Request) -> Future[Turn]:
        """Cancelling the future withdraws the message, unless its turn has begun."""
        future: Future[Turn] = Future()
        with self._changed:
            if self._is_closed:
                raise StoreError("The agent has been closed; load it again.")
            self._waiting.append((request, future))
            self._wake()
        return future

    def close(self) -> None:
        """Answers what has been submitted first."""
        with self._changed:
            self._is_closed = True
            # Once Python is exiting, the pool takes no more work, so the queue would never empty.
            if threading.main_thread().is_alive():
                self._changed.wait_for(lambda: not (self._is_dispatching or self._underway))
        self._pool.shutdown()

    def _wake(self) -> None:
        if self._waiting and not self._is_dispatching:
            self._pool.submit(self._dispatch)
            self._is_dispatching = True
        self._changed.notify_all()

    def _dispatch(self) -> None:
        while batch := self._next_batch():
            _wait_while_computing(self._pool.submit(self._together, batch))

    def _next_batch(self) -> list[Job]:
        """The oldest message of each conversation that has none under way."""
        with self._changed:
            batch: list[Job] = []
            waiting, self._waiting = self._waiting, []
            for request, future in waiting:
                if request.conversation in self._underway or len(batch) == MAX_BATCH:
                    self._waiting.append((request, future))
                elif future.set_running_or_notify_cancel():
                    self._underway.add(request.conversation)
                    batch.append((request, future))
            self._is_dispatching = bool(batch)
            self._changed.notify_all()
            return batch

    def _together(self, batch: list[Job]) -> None:
        requests = [request for request, _ in batch]
        outcomes: dict[str, Turn | BaseException]
        try:
            outcomes = {**self._responder.together(requests)}
        except BaseException as error:
            # The store failed, perhaps after it committed, so nothing may be tried again.
            outcomes = {request.conversation: error for request in requests}
        for job in batch:
            if outcome := outcomes.get(job[0].conversation):
                self._finish(job, outcome)
            else:
                self._pool.submit(self._alone, job)

    def _alone(self, job: Job) -> None:
        outcome: Turn | BaseException
        try:
            outcome = self._responder.alone(job[0])
        except BaseException as error:
            outcome = error
        self._finish(job, outcome)

    def _finish(self, job: Job, outcome: Turn | BaseException) -> None:
        request, future = job
        if isinstance(outcome, Turn):
            future.set_result(outcome)
        else:
            future.set_exception(outcome)
        with self._changed:
            self._underway.remove(request.conversation)
            self._wake()


def _wait_while_computing(batch: Future[None]) -> None:
    """Batches that compute take turns, but one that waits on a network holds up no other."""
    for _ in range(_MOST_LOOKS):
        before = time.process_time()
        if wait([batch], _SECONDS_BETWEEN_LOOKS).done:
            return
        if time.process_time() - before < _SECONDS_BETWEEN_LOOKS * _IDLE_SHARE:
            return
