"""ToD-BERT's heads and self-training, on a tiny encoder."""

import json
import random
import shutil
from pathlib import Path

import pytest
import tiny
import torch
from agentkit_todbert.encoder import Encoder
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoTokenizer

from agentkit import Bot, Entity, Turn, Understanding
from agentkit.cli import main
from agentkit.language.tokens import tokenize
from agentkit.learning import gradaug
from agentkit.learning.model_folder import load_model

TOPICS = {
    "money": "rent phone book",
    "place": "district town riverside",
    "sort": "studio loft kind",
}


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    return tiny.save_bert(tmp_path_factory.mktemp("bases") / "bert")


@pytest.fixture(scope="module")
def trained(tmp_path_factory, bert):
    folder = tmp_path_factory.mktemp("todbert")
    bot = shutil.copytree(Path(__file__).parent / "bots" / "flats", folder / "flats")
    settings = (f"base_model={bert}", "steps=150", "batch_size=12", "learning_rate=0.015")
    arguments = ["train", f"--bot={bot}", "--plugins=todbert", "--simulated=60"]
    environment = {"AGENTKIT_HOME": str(folder / "home"), "AGENTKIT_NOW": "2027-01-04T12:00"}
    arguments += [f"--set={setting}" for setting in settings]
    result = CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return bot


@pytest.fixture
def topics(run, tmp_path):
    chance, rows = random.Random(0), ["text,intent,split"]
    for split, count in (("train", 20), ("dev", 8), ("test", 8)):
        for intent, words in TOPICS.items():
            for _ in range(count):
                text = " ".join(
                    [*chance.choices(words.split(), k=5), *chance.choices(tiny.WORDS[:12], k=2)]
                )
                rows.append(f"{text},{intent},{split}")
    rows += [f"{'zq#' * n},oos,test" for n in range(2, 6)]
    (tmp_path / "topics.csv").write_text("\n".join(rows))
    run("init", "bot", "--from", "topics.csv")


def scores(run, *more):
    arguments = ("--bot=bot", "--plugins=todbert", "--data=topics.csv", "--no-fallback", "--json")
    return json.loads(run("eval", *arguments, *more).stdout)


def test_it_tracks_decides_and_replies_in_a_chat(load, trained):
    agent, owners = load(trained, "todbert"), set()
    for message in ("hello", "I want a loft", "in Riverside", "thanks", "bye"):
        response = agent.respond(message)
        owners |= {stage for stage, owner in response.stages.items() if owner == "todbert"}
    assert owners >= {"dst", "policy", "nlg"}
    assert response.state == {"flats": {"kind": "loft", "district": "Riverside"}}


def test_each_head_is_scored_and_beats_chance(run, trained):
    run("simulate", "--bot", trained, "--dialogues=20", "--seed=5", "--output=new.jsonl")
    arguments = ("--bot", trained, "--data=new.jsonl", "--json")
    found = json.loads(run("eval", *arguments, "--plugins=policy=todbert,nlg=todbert").stdout)
    alone = json.loads(run("eval", *arguments, "--plugins=nlu=todbert", "--no-fallback").stdout)
    assert alone["intent_accuracy"] > 0.5
    assert found["act_f1"] > 0.7
    assert found["response_top1"] > 0.1


def test_few_shots_learn_intents_and_reject_what_is_out_of_scope(run, topics, bert):
    run("train", "--bot=bot", "--plugins=todbert", "--shots=8", f"--set=base_model={bert}")
    found = scores(run)
    assert found["intent_accuracy"] > 0.75
    assert found["oos_recall"] > 0.7


def test_self_training_with_adaptation_and_gradaug(run, topics, bert, monkeypatch):
    monkeypatch.setattr(gradaug, "default_masked_model", lambda bot: str(bert))
    settings = (f"base_model={bert}", "own_intents=tuned", "learning_rate=0.02", "adapt_steps=3")
    options = ("--shots=3", "--unlabelled=rest", "--rounds=1", "--gradaug")
    run("train", "--bot=bot", "--plugins=todbert", *options, *(f"--set={s}" for s in settings))
    first, second = load_model(Bot.load("bot"), "todbert").rounds
    assert (first.guesses, first.copies) == (0, 0)
    assert second.guesses > 20
    assert second.copies > 0
    assert scores(run, "--report=report.html")["intent_accuracy"] > 0.6
    assert "Self-training of todbert" in Path("report.html").read_text()


def test_speaker_tokens_are_used_where_the_encoder_has_them(bert, tmp_path):
    folder = shutil.copytree(bert, tmp_path / "tod")
    tokenizer = AutoTokenizer.from_pretrained(folder)
    tokenizer.add_tokens(["[sys]", "[usr]"])
    tokenizer.save_pretrained(folder)
    pieces = Encoder(str(folder)).write("which district", "riverside").pieces
    assert tokenizer.convert_ids_to_tokens(pieces[:-1]) == [
        "[sys]",
        "▁which",
        "▁district",
        "[usr]",
        "▁riverside",
    ]


def test_saliency_finds_the_piece_that_the_score_depends_on():
    table = torch.nn.Embedding(5, 4)
    weights = torch.tensor([0.0, 3.0, 1.0])[:, None]
    found = gradaug.smoothed_saliency(
        table, lambda: (table(torch.tensor([[1, 2, 3]])) * weights).sum()
    )
    assert found[0].tolist() == pytest.approx([0, 6, 2])


def test_the_least_salient_words_are_masked_most():
    turn, chance = Turn(Bot.load("restaurants"), "kindly cancel everything"), random.Random(0)
    drawn = [gradaug.masked_words(turn, [1, 9, 9], chance)[0].text for _ in range(300)]
    assert drawn.count("kindly") / 300 == pytest.approx(9 / 11, abs=0.07)


@pytest.fixture
def bot():
    return Bot.load("restaurants")


@given(seed=st.integers(0, 10_000), filler=st.text("abcé", min_size=1, max_size=9))
def test_rewording_never_touches_a_value_or_a_negation(bot, seed, filler):
    text = "well I want not thai but Zanzibar food for four people at 7pm in the north please"
    span = Entity("restaurant", "food", "zanzibar", text.index("Zanz"), text.index(" food"))
    turn = Turn(bot, text, understanding=Understanding(entities=(span,)))
    chance = random.Random(seed)
    masked = gradaug.masked_words(turn, [chance.random() for _ in tokenize(text)], chance)
    copy = gradaug.reworded(turn, dict.fromkeys(masked, filler))
    assert len(masked) == 3
    assert copy.text[copy.entities[0].start : copy.entities[0].end] == "Zanzibar"
    assert {"not", "thai", "four", "7pm", "north"} <= set(copy.text.split())
