"""Corpus readers, and the measures that eval computes on them."""

import json

import pytest
import tiny

from agentkit import Bot, Tracking, each_turn
from agentkit.corpora.loading import load_dataset
from agentkit.evaluation.evaluate import evaluate
from agentkit.replies.delexicaliser import Delexicaliser


@pytest.fixture
def woz(tmp_path):
    return tiny.save_woz(tmp_path / "woz")


@pytest.fixture
def camrest(tmp_path, run):
    corpus = tiny.save_camrest(tmp_path / "camrest")
    run("init", "bot", "--from", corpus)
    return load_dataset(corpus, Bot.load("bot"))


def test_woz_makes_a_bot_with_no_table_and_scores_tracking(run, woz, tmp_path):
    run("init", "bot", "--from", woz)
    output = run("eval", "--bot", "bot", "--data", woz, "--json", "--predictions", "p.jsonl").output
    scores = json.loads(output)
    assert (scores["joint_goal"], scores["requests"]) == (1, 1)
    assert "bleu" not in scores
    turns = [json.loads(line) for line in (tmp_path / "p.jsonl").read_text().splitlines()]
    assert [turn["requested"] for turn in turns] == [[], [], ["phone"]] * 4
    assert [turn["conversation"] for turn in turns[::3]] == ["10", "11", "12", "13"]


def test_one_file_is_used_whole(run, woz):
    assert "turns       24" in run("eval", "--data", woz / "woz_train_en.json").output


def test_an_ontology_file_alone_makes_a_bot(run, woz):
    run("init", "bot", "--from", woz / "ontology_en.json")
    reply = json.loads(run("chat", "--bot", "bot", "--json", stdin="north african\n").output)
    assert reply["state"] == {"restaurant": {"food": "north african"}}


def test_camrest_splits_in_file_order(camrest):
    ids = {name: [d.id for d in camrest.split(name)] for name in ("dev", "test")}
    assert ids == {"dev": ["6", "7"], "test": ["8", "9"]}


def test_a_malformed_record_is_named(run, woz):
    file = woz / "woz_test_en.json"
    dialogues = json.loads(file.read_text())
    del dialogues[2]["dialogue"][1]["transcript"]
    file.write_text(json.dumps(dialogues))
    message = run("eval", "--data", woz, status=1).output
    assert "woz_test_en.json, record 3: it has no 'transcript'" in message


def test_a_corpus_that_does_not_fit_the_bot_names_the_slot(run, woz, flats):
    assert "slot 'food'" in run("eval", "--bot", flats, "--data", woz, status=1).output


def test_the_delexicaliser_sees_through_case_and_spacing(camrest):
    delexicalise, domain = Delexicaliser(camrest.bot), camrest.bot.ontology.domain(None)
    reply = "Two match. BLUE DOOR is North African, in the north: 01632960001."
    assert delexicalise(reply, domain, matches=2) == (
        "[@count] match. [name] is [food], in the [area]: [phone]."
    )


class Parrot:
    """Gives the corpus's own replies, or a fixed one in place of the last."""

    def __init__(self, last="It is [phone]."):
        self.drafts = ["Which area?", "[name] serves [food] food.", last]

    @each_turn
    def nlg(self, turn):
        return self.drafts[turn.previous.turns]


def test_the_corpus_scores_perfectly_against_itself(camrest):
    scores = evaluate(camrest, [Parrot()], "test", fallback=False).scores
    assert scores == pytest.approx(dict.fromkeys(scores, 1))
    assert {"match", "success_f1", "bleu"} <= set(scores)


def test_a_wrong_placeholder_costs_success_but_not_match(camrest):
    scores = evaluate(camrest, [Parrot("It is [address].")], "test", fallback=False).scores
    assert (scores["match"], scores["success_f1"], scores["success_f1_strict"]) == (1, 0.5, 0)
    assert 0.5 < scores["bleu"] < 1


def test_eval_carries_the_predicted_state(camrest):
    class WrongAtFirst:
        @each_turn
        def dst(self, turn):
            wrong = turn.previous.state.with_value("restaurant", "food", "north african")
            return None if turn.previous.turns else Tracking(wrong)

    result = evaluate(camrest, [WrongAtFirst()], "test")
    assert (result.scores["joint_goal"], result.scores["match"]) == (0, 0)
    assert result.fallback_rate["dst"] == pytest.approx(2 / 3)


def test_no_fallback_turns_off_the_grounding_check(camrest):
    rates = [
        evaluate(camrest, [Parrot("It has a pool.")], "test", fallback).fallback_rate["nlg"]
        for fallback in (True, False)
    ]
    assert rates == pytest.approx([1 / 3, 0])


def test_a_slip_in_the_test_labels_does_not_become_a_value(run, tmp_path):
    corpus = tiny.save_woz(tmp_path / "woz")
    file = corpus / "woz_test_en.json"
    dialogues = json.loads(file.read_text())
    dialogues[0]["dialogue"][1]["belief_state"][1]["slots"] = [["area", "the north"]]
    file.write_text(json.dumps(dialogues))
    run("init", "bot", "--from", corpus)
    scores = json.loads(run("eval", "--bot=bot", "--data", corpus, "--json").stdout)
    assert scores["joint_goal"] == pytest.approx(11 / 12)
