"""`arespond`: batches, the event loop, and one turn's failure among many."""

import asyncio
import logging
import subprocess
import sys
import threading
from collections import Counter

import pytest
from services import READY_TO_CONFIRM

from agentkit import AgentkitError, hookimpl
from agentkit.errors import MessageError, StoreError

FOODS = ["thai", "greek", "korean", "indian", "italian", "chinese"]


class Turnstile:
    """Holds the message "wait" until it is opened, and fails at the message "boom"."""

    def __init__(self):
        self.reached, self.opened, self.batches = threading.Event(), threading.Event(), []

    @hookimpl
    def nlu(self, turns):
        self.batches.append([turn.text for turn in turns])
        if turns[0].text == "wait":
            self.reached.set()
            assert self.opened.wait(30)

    @hookimpl
    def nlg(self, turns):
        if any(turn.text == "boom" for turn in turns):
            raise ValueError("boom")


def at_once(agent, *messages):
    """Queue all the messages before the first batch is taken."""

    async def send():
        with agent._batcher._changed:
            tasks = [asyncio.create_task(agent.arespond(*message)) for message in messages]
            await asyncio.sleep(0)
        return await asyncio.gather(*tasks, return_exceptions=True)

    return asyncio.run(send())


def test_concurrent_turns_share_a_batch_and_nothing_else(load):
    agent = load(plugins=[turnstile := Turnstile()])
    responses = at_once(agent, *((food, food) for food in FOODS))
    assert turnstile.batches == [FOODS]
    assert [r.state for r in responses] == [{"restaurant": {"food": food}} for food in FOODS]


def test_one_conversations_messages_are_answered_in_order(load):
    responses = at_once(load(), *((food, "1") for food in FOODS))
    assert [(r.turn.previous.turns, r.turn.text) for r in responses] == [*enumerate(FOODS)]


@pytest.mark.parametrize("books_elsewhere", [False, True])
def test_one_failure_neither_fails_nor_repeats_the_others(load, books_elsewhere):
    keys = []

    class Desk:
        @hookimpl
        def book(self, key):
            keys.append(key)

    agent = load(plugins=[turnstile := Turnstile(), *[Desk()] * books_elsewhere])
    agent.respond(READY_TO_CONFIRM, "books")
    booked, failed, found = at_once(agent, ("yes", "books"), ("boom", "fails"), ("thai", "finds"))
    assert isinstance(failed, AgentkitError)
    assert (bool(booked.booking), found.matches, len(keys)) == (True, 8, books_elsewhere)
    assert set(Counter(text for batch in turnstile.batches for text in batch).values()) == {1}
    held = {row.conversation: row.turns for row in agent.store.conversations("restaurants", 0, 9)}
    assert (held, len(agent.store.bookings("restaurants"))) == ({"books": 2, "finds": 1}, 1)


def test_a_commit_whose_outcome_is_unknown_is_not_tried_again(load, monkeypatch):
    agent = load()
    append = agent.store.append

    def cut_off(*arguments):
        append(*arguments)
        raise StoreError("The connection was lost.")

    monkeypatch.setattr(agent.store, "append", cut_off)
    assert {type(r) for r in at_once(agent, ("thai", "a"), ("greek", "b"))} == {StoreError}
    assert [row.turns for row in agent.store.conversations("restaurants", 0, 9)] == [1, 1]


def test_simultaneous_repeats_do_nothing_twice(load):
    agent = load(plugins=[turnstile := Turnstile()])
    first, *others = at_once(agent, *[("thai", "1", "m")] * 5)
    assert (others, turnstile.batches) == ([first] * 4, [["thai"]])


def test_a_waiting_plugin_holds_up_neither_the_loop_nor_other_conversations(load):
    agent = load(plugins=[turnstile := Turnstile()])

    async def talk():
        slow = asyncio.create_task(agent.arespond("wait", "slow"))
        await asyncio.to_thread(turnstile.reached.wait)
        withdrawn = asyncio.create_task(agent.arespond("greek", "slow"))
        assert (await agent.arespond("thai", "quick")).matches == 8
        assert not slow.done()
        withdrawn.cancel()
        await asyncio.wait([withdrawn])
        turnstile.opened.set()
        await slow
        assert (await agent.arespond("north", "slow")).state == {"restaurant": {"area": "north"}}

    asyncio.run(talk())


def test_closing_ends_the_threads_and_refuses_more(load):
    before, agent = set(threading.enumerate()), load()
    at_once(agent, ("thai", "1"))
    agent.close()
    assert set(threading.enumerate()) <= before
    for attempt in (lambda: asyncio.run(agent.arespond("thai")), lambda: agent.respond("thai")):
        with pytest.raises(StoreError, match="closed"):
            attempt()


def test_an_n_best_list(load):
    turn = load().respond([("tie food", -2.0), ("thai food", -1.0)]).turn
    assert [turn.text, *(h.text for h in turn.hypotheses)] == ["thai food", "thai food", "tie food"]
    assert sum(h.score for h in turn.hypotheses) == pytest.approx(1)


@pytest.mark.parametrize(
    "arguments",
    [([],), (None,), (b"thai",), (["thai"],), ([("thai", "nan")],), ([("x" * 10_001, 1)],),
     ("thai", ""), ("thai", "a\0"), ("thai", "\ud800"), ("thai", "x" * 257), ("thai", "1", "")],
)  # fmt: skip
def test_a_bad_message_or_id_is_refused(load, arguments):
    with pytest.raises(MessageError):
        load().respond(*arguments)


def test_an_async_booking_hook_is_an_error_and_not_a_reference(load):
    class Desk:
        @hookimpl
        async def book(self):
            return "never run"

    agent = load(plugins=[Desk()])
    agent.respond(READY_TO_CONFIRM)
    with pytest.raises(AgentkitError, match="async"):
        agent.respond("yes")


def test_the_library_prints_nothing():
    script = f"""if True:
        import asyncio, agentkit
        class Broken:
            @agentkit.each_turn
            def nlg(self, turn):
                assert turn.text != "yes"
        agent = agentkit.Agent.load("restaurants", [Broken()])
        agent.respond({READY_TO_CONFIRM!r})
        assert asyncio.run(agent.arespond("yes")).booking"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_no_log_holds_a_users_text(load, caplog):
    class Quoting:
        @hookimpl
        def nlg(self, turns):
            if "please" in turns[0].text:
                raise ValueError(turns[0].text)

    caplog.set_level(logging.DEBUG, "agentkit")
    agent = load(plugins=[Quoting()])
    at_once(agent, (READY_TO_CONFIRM, "1"), ("yes please", "1"), ("thai please", "1"))
    assert "failed after a booking" in caplog.text
    assert "please" not in caplog.text
