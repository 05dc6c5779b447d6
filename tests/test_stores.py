"""One contract for both stores, and what an agent promises on top of either."""

import random
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st
from services import READY_TO_CONFIRM

from agentkit import AgentkitError, BookingRefused, hookimpl
from agentkit.answering import claims
from agentkit.errors import StoreError
from agentkit.stores import open_store
from agentkit.stores.records import Entry
from agentkit.stores.schema import MIGRATIONS
from agentkit.stores.sqlite import SqliteStore
from agentkit.testing import check_store

pytest_plugins = ["outside"]

BOT = "restaurants"


class Killed(BaseException):
    pass


class FrontDesk:
    def __init__(self, then=lambda: None):
        self.keys, self.then = [], then

    @hookimpl
    def book(self, key):
        self.keys.append(key)
        self.then()
        return f"FD-{key[:6]}"


def raising(error):
    def then():
        raise error

    return then


def messages(agent, conversation="1"):
    return [entry.message for entry in agent.store.read(BOT, conversation, 0, 100)]


def test_the_contract(url):
    entry = Entry("%s ?", 1, "", "", "", "{}", "{}", "m", 0.1, True, 1_800_000_000.123456)
    with closing(open_store(url)) as store:
        check_store(store)
        store.append(BOT, [(entry, None)])
        assert store.latest(BOT, ["%s ?"]) == {"%s ?": entry}


def test_workers_may_start_together(url):
    with ThreadPoolExecutor(4) as pool:
        stores = list(pool.map(open_store, [url] * 4))
    for store in stores:
        assert store.conversations(BOT, 0, 1) == []
        store.close()


def test_any_text_is_stored_and_a_repeat_gets_the_same_answer(load, url):
    agent = load(store=url)
    ids = st.text(st.characters(exclude_characters="\0", codec="utf-8"), min_size=1, max_size=20)

    @given(st.text(st.characters(), max_size=40), ids, st.uuids())
    def check(text, conversation, message_id):
        first = agent.respond(f"{text}\0 thai or greek, not cheap", conversation, message_id)
        again = agent.respond("north", conversation, message_id)
        assert again.to_json() == first.to_json()
        assert (again.turn.text, again.turn.trace) == (first.turn.text, first.turn.trace)

    check()


def test_the_longest_ids_fit(load, url):
    chance = random.Random(0)
    one, other = (
        "".join(chr(chance.randrange(0x10000, 0x110000)) for _ in range(256)) for _ in "ab"
    )
    agent = load(store=url)
    agent.respond(READY_TO_CONFIRM, one)
    assert agent.respond("yes", one, other).booking


def test_a_repeated_yes_books_once_even_after_a_restart(load, url):
    load(store=url).respond(READY_TO_CONFIRM, "1")
    first, again = (load(store=url).respond("yes", "1", message_id=7) for _ in range(2))
    assert first.booking
    assert again == first
    agent = load(store=url)
    assert [made.reference for made in agent.store.bookings(BOT)] == [first.booking.reference]
    assert messages(agent) == [READY_TO_CONFIRM, "yes"]


def test_a_yes_that_loses_a_race_books_nothing(load, url):
    desk, rival = FrontDesk(), load(store=url)

    class Overtaking:
        @hookimpl
        def nlu(self, turns):
            if turns[0].text == "yes" and turns[0].previous.turns == 1:
                rival.respond("no", "1")

    for conversation_hooks in ([Overtaking()], [Overtaking(), desk]):
        agent = load(plugins=conversation_hooks, store=url)
        agent.store.delete(BOT, ["1"])
        agent.respond(READY_TO_CONFIRM, "1")
        assert agent.respond("yes", "1").booking is None
        assert messages(agent) == [READY_TO_CONFIRM, "no", "yes"]
        assert (agent.store.bookings(BOT), desk.keys) == ([], [])


def test_a_no_waits_for_a_booking_that_is_being_made(load, url):
    rival = threading.Thread(target=load(store=url).respond, args=("no", "1"))
    desk = FrontDesk(lambda: (rival.start(), rival.join(0.2)))
    agent = load(plugins=[desk], store=url)
    agent.respond(READY_TO_CONFIRM, "1")
    assert agent.respond("yes", "1").booking
    rival.join()
    assert messages(agent) == [READY_TO_CONFIRM, "yes", "no"]
    assert len(desk.keys) == len(agent.store.bookings(BOT)) == 1


@pytest.mark.parametrize("text, message_id", [("no", None), ("yes", None), ("yes", "m")])
def test_a_booking_outlives_the_worker_that_made_it(load, url, monkeypatch, text, message_id):
    dying = load(plugins=[desk := FrontDesk(raising(Killed()))], store=url)
    dying.respond(READY_TO_CONFIRM, "1")
    with pytest.raises(Killed):
        dying.respond("yes", "1", "m")
    monkeypatch.setattr(claims, "SECONDS_TO_LAPSE", 0.05)
    monkeypatch.setenv("AGENTKIT_NOW", "2027-01-06T12:00")
    desk.then = raising(ConnectionError())
    agent = load(plugins=[desk], store=url)
    with pytest.raises(AgentkitError, match="booking hook failed"):
        agent.respond(text, "1", message_id)
    desk.then = lambda: None
    reply = agent.respond(text, "1", message_id).reply
    [made] = agent.store.bookings(BOT)
    assert reply.count(made.reference) == 1
    assert len(set(desk.keys)) == 1
    assert messages(agent) == [READY_TO_CONFIRM, "yes", *([] if message_id else [text])]


def test_a_hook_that_fails_or_refuses_leaves_no_claim(load, url):
    agent = load(plugins=[desk := FrontDesk(raising(ConnectionError()))], store=url)
    agent.respond(READY_TO_CONFIRM, "1")
    with pytest.raises(AgentkitError, match="unchanged"):
        agent.respond("yes", "1")
    assert agent.store.latest(BOT, ["1"])["1"].number == 1
    desk.then = raising(BookingRefused("we are full"))
    assert "we are full" in agent.respond("yes", "1").reply
    assert (messages(agent), agent.store.bookings(BOT)) == ([READY_TO_CONFIRM, "yes"], [])


def test_deleted_text_is_in_no_file(tmp_path):
    chance, entry = random.Random(0), Entry("", 1, "", "", "", "{}", "{}")
    with closing(SqliteStore(str(tmp_path / "log.db"))) as store:
        for number in range(1, 6):
            texts = {str(n): f"secret{n}." * chance.randrange(1, 600) for n in range(20)}
            entries = [
                evolve(entry, conversation=c, number=number, message=t) for c, t in texts.items()
            ]
            store.append(BOT, [(one, None) for one in entries])
        for n in chance.sample(range(20), 20):
            for is_there in (True, False):
                held = b"".join(file.read_bytes() for file in tmp_path.glob("log.db*"))
                assert (f"secret{n}.".encode() in held) == is_there
                store.delete(BOT, [str(n)])


def test_a_log_of_the_first_schema_carries_on(load, tmp_path):
    memory = '{"state": {"values": {"restaurant": {"food": "thai"}}}, "turns": 1}'
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(f"{MIGRATIONS[0][0]}; pragma user_version = 1")
        old.execute("insert into turns values (?, '1', 1, '', 'thai', '', '{}', ?)", (BOT, memory))
        old.commit()
    agent = load(store=f"sqlite:///{tmp_path / 'old.db'}")
    assert agent.respond("north", "1").state == {"restaurant": {"food": "thai", "area": "north"}}


def test_postgresql_being_down_is_an_error_and_then_it_is_not(load, cluster):
    url = cluster.new_database()
    agent, idle = load(store=url), load(store=url)
    agent.respond("thai", "1")
    cluster.stop()
    try:
        for attempt in (lambda: agent.respond("greek", "1"), lambda: load(store=url)):
            with pytest.raises(StoreError, match="Cannot use PostgreSQL"):
                attempt()
    finally:
        cluster.start()
    agent.respond("north", "1")
    idle.respond("cheap", "1")
    assert messages(agent) == ["thai", "north", "cheap"]


def test_postgresql_leaves_other_tables_and_newer_schemas_alone(load, cluster):
    url = cluster.new_database()
    with psycopg.connect(url, autocommit=True) as own:
        own.execute("create table bookings as select 'mine' as whose")
        agent = load(store=url)
        agent.respond(READY_TO_CONFIRM)
        agent.respond("yes")
        assert own.execute("select * from bookings").fetchall() == [("mine",)]
        assert own.execute("select name from agentkit.bookings").fetchall() == [("Painted Hearth",)]
        own.execute("update agentkit.version set number = 99")
    with pytest.raises(StoreError, match="newer agentkit"):
        load(store=url)


@pytest.mark.parametrize(
    "store, remedy",
    [
        ("", "sqlite:///PATH"),
        ("sqlite:///", "names no file"),
        ("mysql://me:hunter2@/db", "postgresql://"),
        ("password=hunter2 dbname=x", "postgresql://"),
        ("postgresql://me:hunter2%zz@/db", "percent-encoded"),
        ("postgresql://me:my@hunter2@localhost/db?port=x", "percent-encoded"),
        ("postgresql://localhost:hunter2/x@localhost/db", "percent-encoded"),
        ("postgresql://me:hunter2@/db?host={}", "check the server"),
    ],
)
def test_a_bad_url_is_an_error_that_hides_its_password(load, tmp_path, store, remedy):
    with pytest.raises(StoreError, match=remedy) as caught:
        load(store=store.format(tmp_path))
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    "module, ours, arguments, extra",
    [
        ("uvicorn", "", ["serve"], "server"),
        ("psycopg", "agentkit.stores.postgresql", ["chat", "--store=postgresql://"], "postgresql"),
    ],
)
def test_a_missing_extra_is_installed_by_path(run, monkeypatch, module, ours, arguments, extra):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, ours, raising=False)
    [line] = run(*arguments, status=1).output.splitlines()
    path = line.partition('pip install "')[2]
    assert path.endswith(f'[{extra}]"')
    assert "/" in path
