"""Corpora of single utterances, and the bots that init makes of them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from agentkit import Bot
from agentkit.corpora.loading import find_corpus
from agentkit.corpora.rasa_markup import parse_example
from agentkit.errors import AgentkitError, CorpusError

NLU = """\
version: "3.1"
nlu:
- intent: travel
  examples: |
    - to [Ely](city) or [the smoke](city:London)
    # Not an example.
    - from [NYC]{"entity": "city", "role": "from", "group": 1} on [2]{"entity": "day", "value": 2}
    - [Bath][{"entity": "city"}, {"entity": "spa"}] [sic]
- intent: faq/hours
  metadata: {by: someone}
  examples:
  - text: |
      when are you open
    metadata: {mood: calm}
- intent: yes
  examples: |
    - yes
- synonym: New York
  examples: |
    - nyc
- lookup: city
  examples: |
    - Leeds
- regex: code
  examples: |
    - \\d{5}
"""
DOMAIN = """\
responses:
  utter_faq/hours:
  - text: "Nine to five:\\nweekdays."
  utter_yes:
  - text: Good, {name}.
  utter_ok:
  - &base {text: Slack., channel: slack}
  - text: null
  - {<<: *base, text: Right., channel: null}
  utter_off:
  - text: Off we go.
"""
RULES = """\
rules:
- rule: go
  steps: [{intent: travel}, {action: utter_ok}, {action: utter_off}]
- rule: only in a form
  condition: [{active_loop: form}]
  steps: [{intent: yes}, {action: utter_ok}]
- rule: only at first
  conversation_start: True
  steps: [{intent: yes}, {action: utter_ok}]
- rule: faq
  steps: [{intent: faq}, {action: utter_faq}]
"""


def save(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode())
    return folder


def labels(path):
    """By split, each text with its intent and, if spans are labelled, its entities."""

    def label(exchange):
        meant = exchange.understanding
        assert exchange.state is None
        if meant.entities is None:
            return exchange.text, meant.intent
        spans = [(e.slot, e.value, exchange.text[e.start : e.end]) for e in meant.entities]
        return exchange.text, meant.intent, spans

    splits = find_corpus(path, "en").splits
    return {name: [label(*d.exchanges) for d in split] for name, split in splits.items()}


@pytest.fixture
def tagged(tmp_path):
    files = {
        "train/seq.in": "\ufeffto new  york boston \r\n\r\nhi\r\n\r\n",
        "train/seq.out": "O B-to I-to B-to\n\nO",
        "train/label": "Fly\n\ngreet#bye\n",
        "valid/seq.in": "hello\n",
        "valid/label": "greet\n",
        "test/seq.in": "secret today\n",
        "test/seq.out": "O I-day\n",
        "test/label": "Fly\n",
    }
    return save(tmp_path / "air", files)


def test_tagged_folders(tagged):
    spans = [("to", "new  york", "new  york"), ("to", "boston", "boston")]
    assert labels(tagged) == {
        "train": [("to new  york boston", "Fly", spans), ("hi", "greet#bye", [])],
        "dev": [("hello", "greet")],
        "test": [("secret today", "Fly", [("day", "today", "today")])],
    }
    assert labels(tagged / "valid") == labels(tagged / "valid" / "seq.in")
    assert labels(tagged / "valid") == {"all": [("hello", "greet")]}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("test/seq.out", "O", "seq.in, line 1: it has 2 words but seq.out has 1 tags"),
        ("test/seq.out", "O day", "line 1: its tag 'day'"),
        ("test/label", "a\nb", "label has 2 lines but seq.in has 1"),
        ("test/label", "", "line 1: 'secret today' has no intent"),
        ("dev/label", "a", "dev has no file 'seq.in'"),
    ],
)
def test_a_malformed_tagged_folder_is_named(tagged, name, content, message):
    with pytest.raises(CorpusError, match=message):
        labels(save(tagged, {name: content}))


def test_init_keeps_the_examples_but_never_the_test_split(run, tagged, tmp_path):
    assert "--plugins todbert,slu" in run("init", "bot", "--from", tagged).output
    ontology, source = Bot.load("bot").ontology, labels(tagged)
    assert list(ontology.intents) == ["Fly", "greet", "greet#bye"]
    assert {(s.type, s.ask) for s in ontology.domain("air").slots.values()} == {("open", False)}
    del source["test"]
    assert labels(tmp_path / "bot" / "examples") == source


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'text,intent\n"hi, there",greet\n'),
        ("a.csv", "\ufeffMy examples;\r\n\r\nIntent Name;Utterance\r\ngreet;hi, there\r\n"),
        ("a.tsv", "\tquery\tcategory\n0\thi, there\tgreet\n"),
        ("a.csv", 'sentence,label,label_text,annotator\n"hi, there",7,greet,x\n'),
        ("a.jsonl", '{"text": "hi, there", "label": "greet"}\n'),
    ],
)
def test_tables_of_text_and_intent(tmp_path, name, content):
    assert labels(save(tmp_path, {name: content}) / name) == {"all": [("hi, there", "greet")]}


def test_a_capital_letter_makes_no_second_intent_in_a_table(tmp_path):
    save(tmp_path, {"a.csv": "text,category,notes\na,Greet,\nb,greet,new\nc,greet,\n"})
    assert labels(tmp_path / "a.csv") == {"all": [(text, "greet") for text in "abc"]}


def test_splits_come_from_file_names_sheets_or_a_column(tmp_path):
    files = {
        "d/bank_train.csv": "text,label\na,x\n",
        "d/test.tsv": "text\tlabel\nb\ty\n",
        "d/README.txt": "Each text has a label.",
        "one.csv": "text,label,split\nb,y,Test\na,x,train\n",
    }
    book = Workbook()
    for title, row in (("Training", ["a", "x"]), ("Test", ["b", "y"])):
        sheet = book.create_sheet(title)
        sheet.append(["Text", "Intent"])
        sheet.append(row)
    book.save(save(tmp_path, files) / "book.xlsx")
    for name in ("d", "one.csv", "book.xlsx"):
        assert labels(tmp_path / name) == {"train": [("a", "x")], "test": [("b", "y")]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,intent\nhi,greet\nbye,\n", "test.csv, line 3: 'bye' has no intent"),
        ("text,intent\nhi, there,greet\nbye,bye\n", "test.csv, line 2: column 3"),
        ("hi,greet\nbye,bye\n", "test.csv has no columns 'text' and 'intent'"),
    ],
)
def test_a_malformed_table_of_examples_is_named(tmp_path, content, message):
    with pytest.raises(AgentkitError, match=message):
        labels(save(tmp_path / "d", {"train.csv": "text,intent\na,x\n", "test.csv": content}))


@pytest.mark.parametrize(
    "header",
    [
        "title,text,label",
        "text,author,category",
    ],
)
def test_an_ordinary_table_is_not_taken_for_examples(run, tmp_path, header):
    save(tmp_path, {"rows.csv": f"{header}\nOne,Ann,red\nTwo,Bo,red\nSix,Cy,blue\n"})
    assert "3 rows" in run("init", "bot", "--from", "rows.csv").output


def test_a_folder_of_a_table_and_examples_gives_both(run, tmp_path):
    files = {
        "boats.csv": "name,colour\nLark,red\nWren,red\nKite,blue\n",
        "faq.csv": "text,intent,reply\nwhen,hours,At nine.\nwhat time,hours,\nhi,greet,\n",
    }
    run("init", "bot", "--from", save(tmp_path / "d", files))
    ontology = Bot.load("bot").ontology
    assert list(ontology.domains) == ["boats"]
    assert {n: i.reply for n, i in ontology.intents.items()} == {"greet": "", "hours": "At nine."}
    assert len(labels(tmp_path / "bot" / "examples")["train"]) == 3


def test_clinc_joins_its_out_of_scope_splits(tmp_path):
    content = {"oos_val": [["eh", "oos"]], "val": [["hi", "greet"]], "train": [["yo", "greet"]]}
    files = {"data_full.json": json.dumps(content), "data_small.json": '{"train": [["a"]]}'}
    save(tmp_path / "d", files)
    expected = {"train": [("yo", "greet")], "dev": [("hi", "greet"), ("eh", "oos")]}
    assert labels(tmp_path / "d") == labels(tmp_path / "d" / "data_full.json") == expected
    with pytest.raises(CorpusError, match=r"\(train\), record 1: expected \[text, intent\]"):
        labels(tmp_path / "d" / "data_small.json")


@pytest.fixture
def rasa(tmp_path):
    held_out = "nlu:\n- intent: travel\n  examples: |\n    - [Brum](city:Birmingham)\n"
    files = {
        "data/nlu.yml": NLU,
        "data/rules.yml": RULES,
        "data/blood_test.yml": "nlu:\n- intent: blood\n  examples: [a test]\n",
        "domain.yml": DOMAIN,
        "config.yml": "language: de\n",
        "endpoints.yml": "nlu:\n  url: none\n",
        "credentials.yml": "# rules:\n",
        "tests/test_nlu.yml": held_out,
        "train_test_split/training_data.yml": held_out,
    }
    return save(tmp_path / "shop", files)


def test_rasa_examples(rasa):
    assert labels(rasa / "data" / "nlu.yml")["all"] == [
        (
            "to Ely or the smoke",
            "travel",
            [("city", "Ely", "Ely"), ("city", "London", "the smoke")],
        ),
        ("from NYC on 2", "travel", [("city.from", "New York", "NYC"), ("day", "2", "2")]),
        ("Bath [sic]", "travel", [("city", "Bath", "Bath"), ("spa", "Bath", "Bath")]),
        ("when are you open", "faq/hours", []),
        ("yes", "yes", []),
    ]
    assert {name: len(split) for name, split in labels(rasa).items()} == {"train": 6, "test": 1}


def test_init_takes_a_rasa_projects_values_replies_and_language(run, rasa):
    run("init", "bot", "--from", rasa)
    ontology = Bot.load("bot").ontology
    slots = ontology.domain("shop").slots
    assert slots["city"].synonyms == {"London": ("the smoke",), "New York": ("nyc",)}
    assert (slots["city.from"].values, slots["city.from"].title) == (("Leeds",), "from city")
    assert (slots["code"].patterns, slots["spa"].synonyms) == ((r"\d{5}",), {})
    assert {name: intent.reply for name, intent in ontology.intents.items()} == {
        "blood": "",
        "faq/hours": "Nine to five:\nweekdays.",
        "travel": "Right. Off we go.",
        "yes": "",
    }
    assert ontology.language == "de"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("(city:London)", "(city", r"line 5: \[the smoke\] is not followed by"),
        ('"role"', "role", r"line 7: \[NYC\] is not followed by valid JSON"),
        ('"role"', '"roll"', "line 7: an entity has 'roll'"),
        ("    - yes", "    yes", "line 17: expected '- ' and an example"),
        ("- text: |", "- txt: |", "line 12: it has no 'text'"),
        ("- lookup", "- lokup", "line 21: a block needs a name"),
        ("\\d{5}", "(", "line 26: '\\(' is not a regular expression"),
    ],
)
def test_malformed_rasa_data_is_named(rasa, old, new, message):
    with pytest.raises(CorpusError, match=f"nlu.yml, {message}"):
        labels(save(rasa, {"data/nlu.yml": NLU.replace(old, new)}))


plain = st.text(st.characters(exclude_characters="[]"), max_size=6)
notations = st.sampled_from(["(e)", "(e:v)", '{"entity": "e", "role": "}"}', '[{"entity": "e"}]'])


@given(st.lists(st.tuples(plain, plain.filter(str.strip), notations), max_size=4))
def test_rasa_offsets_point_at_the_marked_words(pieces):
    text, marks = parse_example("".join(f"{gap}[{words}]{mark}" for gap, words, mark in pieces))
    assert text == "".join(gap + words for gap, words, _ in pieces)
    assert [text[mark.start : mark.end] for mark in marks] == [p[1].strip() for p in pieces]


def test_several_sources_of_examples_share_one_domain(run, rasa, tagged, tmp_path):
    run("init", "bot", "--from", tagged, "--from", rasa, "--language", "en")
    ontology = Bot.load("bot").ontology
    assert (list(ontology.domains), ontology.language) == (["air"], "en")
    assert {"to", "city"} <= set(ontology.domain("air").slots)
    train = find_corpus(tmp_path / "bot" / "examples", "en").splits["train"]
    assert len({dialogue.id for dialogue in train}) == 8
    assert {e.domain for d in train for e in d.exchanges[0].understanding.entities} == {"air"}


@pytest.mark.parametrize(("given", "code"), [("de", "de"), ("pt-BR", "pt"), ("FRA", "fr")])
def test_init_sets_the_language_of_a_table(run, flats, given, code):
    run("init", "bot", "--from", next(flats.glob("*.csv")), "--language", given)
    assert Bot.load("bot").ontology.language == code


@pytest.mark.parametrize("given", ["German", "xx", "", "../de", "und"])
def test_init_refuses_what_is_no_language_code(run, flats, tmp_path, given):
    result = run("init", "bot", "--from", next(flats.glob("*.csv")), "--language", given, status=1)
    assert "is not a language code" in result.output
    assert not (tmp_path / "bot").exists()
