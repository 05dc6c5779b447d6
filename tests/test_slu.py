"""The slu plugin on tiny corpora, and how the core treats a model's reading."""

import itertools
import json
import random

import pytest
import tiny
import torch
from agentkit_slu import Settings
from agentkit_slu.decoders import Crf, Encoded, Stepwise
from agentkit_slu.paths import best_path
from hypothesis import given
from hypothesis import strategies as st

from agentkit import Bot, Entity, Range, Turn, Understanding, each_turn
from agentkit.learning.spans import entity_at

CITIES = ["oslo", "lima", "new york", "cape town", "riga", "bern", "la paz", "cork"]


def save_flights(folder):
    chance = random.Random(0)
    for split, size in (("train", 60), ("dev", 10), ("test", 20)):
        rows = []
        for number in range(size):
            label = chance.choice(["flight", "fare"])
            parts = [("flights" if label == "flight" else "what is the fare", "")]
            ends = [("from", "origin"), ("to", "goal")]
            for (cue, slot), city in zip(
                chance.sample(ends, 2), chance.sample(CITIES, 2), strict=True
            ):
                parts += [(cue, ""), (city, slot)]
            parts.append((f"{split} {number}", ""))
            tags = [
                f"{'BI'[n > 0]}-{slot}" if slot else "O"
                for text, slot in parts
                for n in range(len(text.split()))
            ]
            rows.append((" ".join(text for text, _ in parts), " ".join(tags), label))
        (folder / split).mkdir(parents=True)
        for name, lines in zip(
            ("seq.in", "seq.out", "label"), zip(*rows, strict=True), strict=True
        ):
            (folder / split / name).write_text("\n".join(lines) + "\n")
    return folder


@pytest.fixture
def flights(run, tmp_path):
    run("init", "bot", "--from", save_flights(tmp_path / "flights"))
    return tmp_path / "flights"


def train(run, *settings):
    settings = ("hidden=24", "dropout=0.1", "learning_rate=0.02", "batch_size=8", *settings)
    run("train", "--bot", "bot", "--plugins", "slu", *(f"--set={s}" for s in settings))


@pytest.mark.parametrize(
    "settings",
    [
        "model=crf steps=90",
        "model=birnn steps=90",
        "model=encoder-decoder steps=200 value_swaps=0.6",
        "model=encoder-decoder attention=false steps=200 value_swaps=0.6",
    ],
)
def test_each_model_learns_intents_and_roles(run, flights, settings):
    train(run, "embeddings=own", *settings.split())
    arguments = ("--bot", "bot", "--plugins", "slu", "--data", flights, "--no-fallback", "--json")
    scores = json.loads(run("eval", *arguments).stdout)
    assert min(scores["intent_accuracy"], scores["slot_f1"]) > 0.9


def test_offsets_slice_the_original_text_under_a_pretrained_encoder(run, load, flights, tmp_path):
    train(run, f"base_model={tiny.save_bert(tmp_path / 'bert')}", "steps=150", "encoder_rate=0.01")
    text = "flights  from new york\tto lima"
    response = load("bot", "slu").respond(text)
    assert (response.intent, response.stages["nlu"]) == ("flight", "slu")
    assert [text[e.start : e.end] for e in response.entities] == ["new york", "lima"]
    assert response.state == {"flights": {"origin": "new york", "goal": "lima"}}


def test_a_decoder_needs_something_to_look_at(run, flights):
    settings = ("--set=attention=false", "--set=aligned=false")
    assert "both be false" in run("train", "--bot=bot", "--plugins=slu", *settings, status=1).output


@given(
    seed=st.integers(0, 10_000),
    lengths=st.lists(st.integers(1, 5), min_size=1, max_size=3),
    model=st.sampled_from(["crf", "birnn", "encoder-decoder"]),
    aligned=st.booleans(),
)
def test_any_weights_give_valid_tags_whatever_the_padding(seed, lengths, model, aligned):
    decoder, encoded = untrained(seed, lengths, model, aligned)
    for n, length in enumerate(lengths):
        own, _ = decoded(decoder, encoded, n, length)
        assert all(
            tag % 2 or tag in (0, last, last + 1) for last, tag in itertools.pairwise([0, *own])
        )
        alone = Encoded(*(part[n : n + 1, :length] for part in encoded))
        assert decoded(decoder, alone, 0, length)[0] == own


def test_the_crf_is_a_distribution_and_finds_its_mode():
    decoder, encoded = untrained(0, [3], "crf", True)
    paths = torch.tensor([*itertools.product(range(5), repeat=3)])
    many = Encoded(*(part.expand(len(paths), *part.shape[1:]) for part in encoded))
    likelihoods = decoder.likelihood(many, paths).detach().exp()
    assert float(likelihoods.sum()) == pytest.approx(1, abs=1e-4)
    tags, share = decoded(decoder, encoded, 0, 3)
    assert tags == paths[likelihoods.argmax()].tolist()
    assert share == pytest.approx(float(likelihoods.max()), abs=1e-4)


def decoded(decoder, encoded, row, length):
    scores, moves = (part.detach().double().numpy() for part in decoder.scores(encoded))
    return best_path(scores[row, :length], moves)


def untrained(seed, lengths, model, aligned):
    torch.manual_seed(seed)
    settings = Settings(model=model, hidden=4, aligned=aligned)
    decoder = (Crf if model == "crf" else Stepwise)(5, 6, settings).eval()
    for parameter in decoder.parameters():
        torch.nn.init.normal_(parameter)
    mask = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
    return decoder, Encoded(torch.randn(*mask.shape, 6), torch.randn(*mask.shape, 8), mask)


@pytest.mark.parametrize(
    ("slot", "said", "sense", "value"),
    [
        ("food", "Itallian", "wanted", "italian"),
        ("area", "center", "excluded", "centre"),
        ("food", "recommend", "wanted", None),
        ("people", "four", "wanted", "4"),
        ("people", "six", "max", Range(max="6")),
        ("time", "7:30pm", "wanted", "19:30"),
        ("day", "tomorrow", "wanted", "2027-01-05"),
    ],
)
def test_a_span_takes_its_canonical_value(slot, said, sense, value):
    turn = Turn(Bot.load("restaurants"), f"ok {said} then")
    entity = entity_at(turn, "restaurant", slot, 3, 3 + len(said), sense)
    assert (entity and entity.value) == value


def scripted(**readings):
    """An NLU model that gives these readings for messages that start with each word."""

    class Model:
        @each_turn
        def nlu(self, turn):
            return readings.get(turn.text.split()[0])

    return Model()


def reading(intent, confidence, *entities):
    known = [(name, 0.0) for name in ("inform", "affirm", "request") if name != intent]
    ranking = ((intent, confidence), *known)
    return Understanding(intent, None, entities, (), confidence=confidence, ranking=ranking)


def test_an_unsure_model_makes_the_bot_ask_again_and_changes_nothing(load):
    guess = Entity("restaurant", "food", "thai", 0, 5)
    unsure, sure = (load(plugins=[scripted(spicy=reading("inform", p, guess))]) for p in (0.2, 0.9))
    response = unsure.respond("spicy noodles")
    assert (response.state, response.confidence) == ({}, 0.2)
    assert response.reply.endswith("Could you put it another way?")
    assert sure.respond("spicy noodles").state == {"restaurant": {"food": "thai"}}


def test_a_doubtful_model_yields_to_a_definite_reading(load):
    wrong = reading("inform", 0.5, Entity("restaurant", "food", "thai", 0, 5))
    response = load(plugins=[scripted(cheap=wrong)]).respond("cheap please")
    assert (response.state, response.stages["nlu"]) == ({"restaurant": {"price": "cheap"}}, "rules")


def test_the_rules_add_what_a_model_missed_and_keep_a_negation(load):
    partial = reading("inform", 0.99, Entity("restaurant", "food", "thai", 4, 8))
    response = load(plugins=[scripted(no=partial)]).respond("no  thai, in the north")
    assert response.stages["nlu"] == "model"
    assert response.state == {"restaurant": {"area": "north"}}
    assert response.excluded == {"restaurant": {"food": ("thai",)}}


def test_a_plain_answer_to_the_question_is_never_off_topic(load):
    agent = load(plugins=[scripted(sat=reading("off_topic", 0.95))])
    agent.respond("book a thai place for 2")
    assert agent.respond("sat").state["restaurant"]["day"] == "2027-01-09"


def test_a_model_alone_cannot_confirm_a_booking(load):
    agent = load(plugins=[scripted(hmm=reading("affirm", 0.99))])
    agent.respond("book a thai place for 2 tomorrow at 7pm")
    assert agent.respond("hmm is there parking").booking is None
    assert agent.respond("yes").booking is not None


def test_an_own_intent_is_answered_in_the_middle_of_a_task(load, flats):
    with (flats / "ontology.yaml").open("a") as ontology:
        ontology.write('intents:\n  hours: {reply: "We open at 9 [sharp]."}\n  jobs:\n')
    agent = load(flats, [scripted(when=reading("hours", 0.9), hiring=reading("jobs", 0.9))])
    question = agent.respond("I need a flat").reply
    response = agent.respond("when do you open")
    assert (response.intent, response.reply) == ("hours", f"We open at 9 [sharp]. {question}")
    assert '"jobs", but I have no answer' in agent.respond("hiring staff").reply


def test_the_rules_add_no_guess_at_an_open_value_to_a_taggers_reading(load, flights):
    message = "my goal is Unclear today"
    assert load("bot").respond(message).state == {"flights": {"goal": "Unclear"}}
    assert load("bot", [scripted(my=reading("fare", 0.9))]).respond(message).state == {}
