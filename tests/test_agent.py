"""The Agent API: conversations, storage, threads and odd text."""

import asyncio
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentkit import Agent, AgentkitError, BookingRefused, each_turn, hookimpl

READY_TO_CONFIRM = "book Painted Hearth for 2 tomorrow at 7pm"
WORDS = """
no not yes but or any to from under 2 900 7:30pm 01/02 tomorrow loft studio rent parking phone book
it the first one same day else cheapest , ? Birch House Riverside hotel train taxi there Ely nights
""".split()


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def test_conversations_are_apart_and_survive_a_restart(load):
    first = load(store=None)
    first.respond("thai food", conversation="a")
    first.respond("greek food", conversation="b")
    assert load(store=None).respond("in the north", conversation="a").state == {
        "restaurant": {"food": "thai", "area": "north"}
    }


def test_two_agents_share_no_default_conversation(load):
    load(store=None).respond("thai food")
    assert load(store=None).respond("in the north").state == {"restaurant": {"area": "north"}}


def test_the_log_is_private(load, home):
    load(store=None).respond("thai food")
    assert (home / "conversations.db").stat().st_mode & 0o077 == 0


def test_a_log_from_a_newer_version_is_left_alone(load, home):
    load(store=None).respond("thai food")
    query(home / "conversations.db", "pragma user_version = 99")
    with pytest.raises(AgentkitError, match="newer agentkit"):
        Agent.load("restaurants")
    assert query(home / "conversations.db", "select message from turns") == [("thai food",)]


def test_a_conversation_survives_edits_to_the_table_and_ontology(load, flats):
    load(flats, store=None).respond("a loft in Northgate with parking", "1")
    header, *rows = (flats / "flats.csv").read_text().replace("960108", "960999").splitlines()
    (flats / "flats.csv").write_text("\n".join([header, *reversed(rows)]))
    ontology = flats / "ontology.yaml"
    ontology.write_text(ontology.read_text().replace("      parking: {type: yesno}\n", ""))
    response = load(flats, store=None).respond("what's the phone number?", "1")
    assert "01632 960999" in response.reply
    assert response.state == {"flats": {"kind": "loft", "district": "Northgate"}}


def test_arespond(load):
    assert asyncio.run(load().arespond("thai")).state == {"restaurant": {"food": "thai"}}


def test_racing_agents_lose_no_turn_and_book_once(load, home):
    agents = [load(store=None), load(store=None)]
    agents[0].respond(READY_TO_CONFIRM, "1")
    with ThreadPoolExecutor(8) as pool:
        responses = list(pool.map(lambda n: agents[n % 2].respond("yes", "1"), range(16)))
    assert sum(response.booking is not None for response in responses) == 1
    assert query(home / "conversations.db", "select count(*), max(number) from turns") == [(17, 17)]
    [(name, details)] = query(home / "conversations.db", "select name, details from bookings")
    assert name == "Painted Hearth"
    assert json.loads(details) == {"people": "2", "day": "2027-01-05", "time": "19:00"}


@pytest.mark.parametrize(
    "answer",
    ["no", "yes but make it 3", "ok what's the address?", "can I book later?", "not yet", "thanks"],
)
def test_only_a_plain_yes_books(load, answer):
    agent = load()
    agent.respond(READY_TO_CONFIRM)
    assert agent.respond(answer).booking is None
    assert agent.store.bookings("restaurants") == []


def test_a_booking_hook_can_refuse(load):
    class Full:
        @hookimpl
        def book(self, booking):
            raise BookingRefused(f"{booking.name} is full")

    agent = load(plugins=[Full()])
    agent.respond(READY_TO_CONFIRM)
    response = agent.respond("yes")
    assert response.booking is None
    assert "Painted Hearth is full" in response.reply


class Flaky:
    fails = False

    @each_turn
    def nlg(self, turn):
        if self.fails:
            raise RuntimeError("out of order")


def test_a_plugin_that_raises_leaves_the_conversation_as_it_was(load):
    agent = load(plugins=[flaky := Flaky()])
    agent.respond("thai")
    flaky.fails = True
    with pytest.raises(AgentkitError, match=r"'flaky' failed at nlg .*out of order"):
        agent.respond("greek")
    flaky.fails = False
    assert agent.respond("north").state == {"restaurant": {"food": "thai", "area": "north"}}


def test_a_booking_is_reported_even_if_a_generator_then_raises(load):
    agent = load(plugins=[flaky := Flaky()])
    agent.respond(READY_TO_CONFIRM)
    flaky.fails = True
    response = agent.respond("yes")
    assert response.booking.reference in response.reply


def test_the_limit_on_a_message(load):
    agent = load()
    assert agent.respond("thai ".ljust(10_000, "x")).state == {"restaurant": {"food": "thai"}}
    with pytest.raises(AgentkitError, match="10,000"):
        agent.respond("x" * 10_001)


def test_cells_that_look_like_code_stay_text(load, flats):
    cell = "[rent] {name} <b> '; drop table--"
    table = flats / "flats.csv"
    table.write_text(table.read_text().replace("Keys at reception", cell))
    assert cell in load(flats).respond("what are the agent notes for Cedar Mews?").reply


def test_a_value_in_any_script_is_found(load, flats):
    table = flats / "flats.csv"
    table.write_text(table.read_text().replace("Riverside", "河边"), encoding="utf-8")
    [entity] = load(flats).respond("我想住河边吧").entities
    assert (entity.value, entity.start, entity.end) == ("河边", 3, 5)


@given(st.text(st.characters(), max_size=40), st.text(max_size=10))
def test_any_text_gets_a_reply_and_offsets_slice_the_original(load, before, after):
    text = f"{before} . thai . {after}"
    response = load().respond(text)
    assert response.reply
    assert all(text[e.start : e.end] == "thai" for e in response.entities if e.value == "thai")
    json.dumps(response.to_json())


@pytest.mark.parametrize("bot", ["flats", "travel"])
@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join), max_size=8))
def test_jumbled_words_never_break_the_loop_or_book_unasked(load, flats, bot, messages):
    agent, was_asked = load(bot), False
    for message in messages:
        response = agent.respond(message)
        assert response.reply
        assert "[" not in response.reply
        assert was_asked or response.booking is None
        was_asked = any(act.kind == "confirm" for act in response.turn.acts)


def test_a_template_that_needs_an_empty_cell_gives_way(load, flats):
    ontology = flats / "ontology.yaml"
    own = 'kind: {type: category, answer: "A [kind]; ring [phone]."}'
    ontology.write_text(ontology.read_text().replace("kind: {type: category}", own))
    agent = load(flats)
    assert agent.respond("what kind is Cedar Mews?").reply == "A loft; ring 01632 960103."
    assert agent.respond("what kind is Damson Yard?").reply == "The kind of Damson Yard is studio."


def test_a_booking_whose_time_has_passed_is_not_made(load, monkeypatch):
    agent = load()
    agent.respond(READY_TO_CONFIRM)
    monkeypatch.setenv("AGENTKIT_NOW", "2027-01-06T12:00")
    response = agent.respond("yes")
    assert response.booking is None
    assert "in the past" in response.reply


def test_ranking_a_long_table_finds_the_true_best(load, flats):
    rows = (f"Flat {n},Hill,loft,1,{(n * 7919) % 30011 + 100},no,no,,\n" for n in range(1, 30_000))
    with (flats / "flats.csv").open("a") as table:
        table.writelines(rows)
    agent = load(flats)
    rents = [agent.respond(text).turn.lookup.row["rent"] for text in ("the cheapest", "another")]
    assert rents == [
        str(rent) for rent in sorted(n * 7919 % 30011 + 100 for n in range(1, 30_000))[:2]
    ]
