"""From a file of rows to a bot."""

import csv
import json
import sqlite3
from contextlib import closing
from datetime import time, timedelta
from itertools import groupby
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlite_utils import Database

from agentkit import Bot, Range, State
from agentkit.ontology import Domain, Ontology, Slot
from agentkit.ontology.load import load_ontology
from agentkit.ontology.write import ontology_text
from agentkit.tables.cells import canonical
from agentkit.tables.sheet import sheet_of_records
from agentkit.tables.table import Table

CLEAN = (Path(__file__).parent / "bots" / "flats" / "flats.csv").read_text()
HEADER, *ROWS = csv.reader(CLEAN.splitlines())
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def delimited(separator, rows=(HEADER, *ROWS)):
    return "\n".join(separator.join(row) for row in rows)


def write_workbook(path):
    book = openpyxl.Workbook()
    for row in (["Flats to let"], [], HEADER, *([*r[:3], int(r[3]), *r[4:]] for r in ROWS)):
        book.active.append(row)
    book.save(path)


def write_database(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(f"create table rows ({', '.join(map(repr, HEADER))})")
        database.executemany(f"insert into rows values ({','.join('?' * len(HEADER))})", ROWS)


def write_merged_workbook(path):
    book = openpyxl.Workbook()
    for row in (HEADER, *ROWS):
        book.active.append(row)
    last = 2
    for _, run in groupby(row[1] for row in ROWS):
        first, last = last, last + len(list(run))
        book.active.merge_cells(f"B{first}:B{last - 1}")
    book.save(path)


def write_indexed_database(path):
    write_database(path)
    with closing(Database(path)) as database:
        database["rows"].enable_fts(["name"])


SAVED = {
    "semicolons": ("csv", delimited(";")),
    "tabs": ("tsv", delimited("\t")),
    "bom and crlf": ("csv", "\ufeff" + CLEAN.replace("\n", "\r\n")),
    "title and empty rows": ("csv", "Flats to let,,\n\n" + CLEAN.replace("\n", "\n,,,\n", 3)),
    "mixed case": ("csv", CLEAN.replace("Mews,Riverside", "Mews, RIVERSIDE ").replace("yes", "Y")),
    "placeholders for gaps": ("csv", CLEAN.replace(",,", ",N/A,")),
    "json": ("json", json.dumps({"data": RECORDS})),
    "json lines": ("jsonl", "\n\n".join(map(json.dumps, RECORDS))),
    "workbook": ("xlsx", write_workbook),
    "merged cells": ("xlsx", write_merged_workbook),
    "total and remark": ("csv", CLEAN + 'Total,,,25,"$12,000"\nSource: our own records\n'),
    "sqlite": ("db", write_database),
    "sqlite with a search index": ("db", write_indexed_database),
}


@pytest.fixture
def init(run, tmp_path):
    def init(content, suffix="csv", folder="bot", status=0):
        file = tmp_path / f"flats.{suffix}"
        if callable(content):
            content(file)
        else:
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        output = run("init", folder, "--from", file, status=status).output
        return output if status else Bot.load(folder).tables["flats"]

    return init


def test_init_works_out_the_columns(init, load):
    table = init(CLEAN)
    assert [slot.type for slot in table.domain.slots.values()] == (
        "name category category number number yesno yesno text text".split()
    )
    response = load("bot").respond("a riverside loft under $1,500, and the phone number")
    assert response.matches == 1
    assert "01632 960103" in response.reply


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_gives_the_same_bot(init, form):
    suffix, content = SAVED[form]
    clean, saved = init(CLEAN, folder="clean"), init(content, suffix)
    assert saved.domain.slots == clean.domain.slots
    assert list(saved.rows()) == list(clean.rows())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"name,town\nCaf\xe9,Ely\n", "not UTF-8"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        ("name,town\n", "has no rows"),
        ("name,town,town\nA,b,c\n", "two columns are 'town'"),
        (CLEAN.replace("$700", "ask us"), "line 5: 'ask us'"),
        (CLEAN.replace("Birch House", ""), "line 3: the row has no 'name'"),
        (CLEAN.replace("reception", "reception, or next door"), "line 4: column 10"),
        ("name,free\nA,01/02/2027\nB,03/04/2027\n", "2027-01-02 or 2027-02-01"),
        ("name,date\nA,46399\nB,46400\n", "day number"),
        ('name,town,size\nA,Ely,1\nB,",2\nC,",3\n', "lone quote"),
        ("name,rent\nA,1.200\nB,950\n", "1.2 or 1200"),
    ],
)
def test_a_bad_or_ambiguous_file_names_the_cause_and_writes_nothing(init, content, message):
    assert message in init(content, status=1)
    assert not Path("bot").exists()


@pytest.mark.parametrize(
    ("suffix", "content", "name"),
    [
        ("csv", "name,area,fuel\nEsso,north,diesel\nTotal,south,petrol\n", "Total"),
        ("csv", "name,area,fuel\nUp,north,diesel\nDune: Part Two,,\n", "Dune: Part Two"),
        ("tsv", 'name\tarea\nUp\tnorth\n"Heroes" live\tsouth\n', '"Heroes" live'),
        ("tsv", 'name\tarea\nUp\tnorth\n"The ""Best"""\tsouth\n', 'The "Best"'),
    ],
)
def test_an_odd_name_in_the_last_row_is_kept(init, suffix, content, name):
    assert init(content, suffix).row(1)["name"] == name


def test_a_workbook_keeps_late_hours_and_seconds(init):
    def write(path):
        book = openpyxl.Workbook()
        book.active.append(["name", "leaves", "length"])
        book.active.append(["Owl", timedelta(hours=24, minutes=15), time(0, 3, 45)])
        book.active.append(["Lark", timedelta(hours=6), time(0, 3, 5)])
        book.save(path)

    assert init(write, "xlsx").row(0) == {"name": "Owl", "leaves": "24:15", "length": "00:03:45"}


def test_init_never_overwrites_a_bot(init):
    init(CLEAN)
    assert "already a bot" in init("name,town\nA,b\n", status=1)
    assert Path("bot/flats.csv").read_text() == CLEAN


def test_several_tables_make_several_domains(run, load, tmp_path):
    (tmp_path / "flats.csv").write_text(CLEAN)
    (tmp_path / "courses.csv").write_text(
        "title,level\nKnots,beginner\nSails,advanced\nOars,beginner"
    )
    run("init", "bot", "--from", "flats.csv", "--from", "courses.csv")
    agent = load("bot")
    agent.respond("a loft")
    assert agent.respond("and a course for a novice").state == {
        "flats": {"kind": "loft"},
        "courses": {"level": "beginner"},
    }


def test_an_unchanged_table_is_not_read_again_but_an_edited_one_is(flats, monkeypatch):
    Bot.load(flats)
    with monkeypatch.context() as patch:
        patch.setattr("agentkit.tables.table.read_sheet", None)
        assert Bot.load(flats).tables["flats"].size == 12
    (flats / "flats.csv").write_text(CLEAN + "Oak End,Hilltop,loft,2,$990,no,no,,\n")
    assert Bot.load(flats).tables["flats"].size == 13


@pytest.mark.parametrize(
    ("slot", "cell", "value"),
    [
        (Slot("", "number"), "$1,200.50", "1200.5"),
        (Slot("", "number", decimal=","), "1.200,50 €", "1200.5"),
        (Slot("", "number"), "-3 kg", "-3"),
        (Slot("", "number"), "1,20", None),
        (Slot("", "time"), "7:30 PM", "19:30"),
        (Slot("", "date"), "Jan 31, 2027", "2027-01-31"),
        (Slot("", "date", dates="dmy"), "1/2/27", "2027-02-01"),
        (Slot("", "date"), "2027-02-30", None),
    ],
)
def test_cells(slot, cell, value):
    assert canonical(slot, cell) == value


sizes = st.integers(0, 5)
colours = st.sampled_from(["red", "green", "blue"])


@given(
    st.lists(st.tuples(colours | st.none(), sizes | st.none()), min_size=1, max_size=20),
    st.lists(colours, unique=True),
    st.lists(colours, unique=True),
    st.tuples(sizes, sizes),
)
def test_search_agrees_with_a_plain_filter(rows, wanted, excluded, bounds):
    slots = [Slot("name", "name"), Slot("colour", "category"), Slot("size", "number")]
    domain = Domain("d", slots={slot.name: slot for slot in slots})
    records = [{"name": "x", "colour": colour, "size": size} for colour, size in rows]
    table = Table.of_sheet(domain, sheet_of_records("d", "d", records), "en")
    state = State().with_exclusions("d", "colour", tuple(excluded))
    state = state.with_value("d", "colour", tuple(wanted))
    state = state.with_value("d", "size", Range(*map(str, bounds)))
    allowed = wanted or [
        c for c in ("red", "green", "blue", *[None][bool(excluded) :]) if c not in excluded
    ]
    expected = [c for c, size in rows if c in allowed and size in range(bounds[0], bounds[1] + 1)]
    assert table.count(table.masks(state).values()) == len(expected)


@given(st.lists(st.text(st.characters(codec="utf-8"), min_size=1), min_size=2, unique=True))
def test_any_text_survives_the_ontology_file(tmp_path, texts):
    slot = Slot(texts[0], "category", values=tuple(texts), synonyms={texts[1]: (texts[0],)})
    ontology = Ontology(tmp_path.name, {"d": Domain("d", slots={slot.name: slot})})
    (tmp_path / "ontology.yaml").write_text(ontology_text(ontology), encoding="utf-8")
    assert load_ontology(tmp_path / "ontology.yaml") == ontology


def test_ticks_and_lists_in_cells(init, load):
    init("name,pool,sports\nA,x,golf; polo\nB,,polo\nC,x,golf\nD,,chess; golf; polo\n")
    agent = load("bot")
    counts = [agent.respond(text).matches for text in ("polo", "without a pool", "but no chess")]
    assert counts == [3, 2, 1]


def test_columns_named_like_everyday_words(init, load):
    init("id,name,from,to\n1,Lark,Ely,York\n2,Wren,York,Ely\n3,Kite,Ely,Bath\n")
    agent = load("bot")
    response = agent.respond("I'd like one from Ely to York")
    assert (response.state, response.requested) == ({"flats": {"from": "Ely", "to": "York"}}, ())
    assert agent.respond("what's its id?").requested == ("id",)


@pytest.mark.parametrize(
    ("message", "name"),
    [
        ("a small dog", "Rex"),
        ("one older than 5", "Luna"),
        ("born in a year older than 2020", "Luna"),
        ("the youngest", "Coco"),
        ("one from the 2010s", "Luna"),
        ("a female from france", "Coco"),
    ],
)
def test_everyday_words_for_values_and_ages(init, load, message, name):
    init(
        "name,species,size,sex,country,age,year\nMax,dog,large,M,France,4,2022\n"
        "Rex,dog,small,M,Italy,5,2021\nLuna,cat,small,F,Italy,9,2017\nCoco,cat,large,F,France,2,2024"
    )
    assert name in load("bot").respond(message).reply


@pytest.mark.parametrize(
    ("message", "slot", "most"),
    [
        ("something light under 500 pounds", "price", "500"),
        ("my limit is 500", "price", "500"),
        ("under £500, my son is only 7", "price", "500"),
        ("nothing heavier than 4 pounds", "weight", "4"),
        ("it must weigh under 4 pounds", "weight", "4"),
    ],
)
def test_a_budget_is_told_from_a_weight_and_an_age(init, load, message, slot, most):
    init("name,price,weight\nWisp,£449,3 lb\nSlab,£650,5 lb\nFlip,£579,4 lb")
    [entity] = load("bot").understand(message).entities
    assert (entity.slot, entity.value) == (slot, Range(max=most))


def test_a_party_fits_any_row_whose_limit_is_above_it(init, load):
    init("name,max guests,min age\nByre,110,18\nTithe,150,21\nCourt,300,25\nHall,400,18")
    assert load("bot").respond("somewhere for about 120 guests").matches == 3
    assert load("bot").respond("age 21").matches == 3


def test_addresses_name_the_rows_though_they_start_with_numbers(init):
    streets = ("Alder Court", "Reed Drive", "Elm Circle", "Oak Lane")
    init(
        "Address,Asking Price,Square Feet,Features\n"
        + "".join(
            f'{n + 14} {street},"${400 + n},000",{900 + n},garage; {("pool", "yard")[n % 2]}\n'
            for n, street in enumerate(streets)
        )
    )
    [domain] = Bot.load("bot").ontology.domains.values()
    assert [slot.type for slot in domain.slots.values()] == ["name", "number", "number", "category"]
    assert domain.slots["Square Feet"].measure.measures == "area"
    assert domain.slots["Features"].separator == ";"


def test_a_row_is_found_by_the_one_word_that_is_its_own(init, load):
    init("name,town,phone\nDr Ken Tanaka,Ely,01632 1\nDr Ken Green,York,01632 2\nA Centre,Ely,3")
    agent = load("bot")
    assert "01632 1" in agent.respond("phone number of dr tanaka", 1).reply
    assert agent.understand("a green one near the centre").entities == ()


def test_of_course_is_a_yes_even_about_courses(run, load, tmp_path):
    (tmp_path / "courses.csv").write_text("title,level,notes\nKnots,easy,Bring rope\nOars,hard,")
    run("init", "bot", "--from", "courses.csv")
    agent = load("bot")
    assert "notes?" in agent.respond("an easy one").reply
    assert "Bring rope" in agent.respond("of course").reply
