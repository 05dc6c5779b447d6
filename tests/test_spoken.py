"""NBT with N-best lists, word vector files and other languages."""

import json
import math
import random

import pytest
import tiny
from agentkit_nbt.vector_files import read_vectors
from hypothesis import given
from hypothesis import strategies as st

from agentkit import Bot
from agentkit.errors import MessageError, ModelError
from agentkit.language.hypotheses import ranked
from agentkit.learning.base_models import default_encoder

WORDS = "thai greek north south african food the area phone any visit".split()


def vector_lines(size=12):
    chance = random.Random(0)
    return [" ".join([word, *(f"{chance.gauss(0, 1):.3f}" for _ in range(size))]) for word in WORDS]


@pytest.fixture
def train(run, tmp_path):
    (tmp_path / "vectors.txt").write_text("\n".join(vector_lines()))
    run("init", "bot", "--from", tiny.save_woz(tmp_path / "woz"))

    def train(*arguments):
        settings = ("--set=vectors=vectors.txt", "--set=steps=120", "--set=max_epochs=200")
        run("train", "--bot=bot", "--plugins=nbt", *settings, *arguments)
        (tmp_path / "vectors.txt").unlink()

    return train


@given(st.lists(st.floats(-1e6, 1e6), min_size=1, max_size=10))
def test_any_scores_become_probabilities_in_order(scores):
    found = ranked((str(n), score) for n, score in enumerate(scores))
    assert math.fsum(hypothesis.score for hypothesis in found) == pytest.approx(1)
    assert scores[int(found[0].text)] == max(scores)
    assert [h.score for h in found] == sorted((h.score for h in found), reverse=True)


@pytest.mark.parametrize("scored", [[], [("a", math.nan)], [("a", 1.0)] * 101])
def test_a_list_that_cannot_be_weighed_is_refused(scored):
    with pytest.raises(MessageError):
        ranked(scored)


def test_lower_hypotheses_together_outweigh_the_top_one(train, load):
    train("--simulated=60")
    heard = [("greek food", 0.4), ("thai food", 0.3), ("thai food please", 0.3)]
    agent = load("bot", "nbt")
    response = agent.respond(heard, "all")
    assert (response.state, response.stages["dst"]) == ({"restaurant": {"food": "thai"}}, "nbt")
    assert response.turn.tracking.beliefs["food"]["greek"] == pytest.approx(0.4, abs=0.1)
    assert agent.respond(heard[:1], "top").state == {"restaurant": {"food": "greek"}}


def test_a_listener_learns_how_far_to_trust_this_recogniser(train, run, tmp_path):
    """This one always ranks a wrong food first, and the right one second."""
    chance, foods = random.Random(0), tiny.VALUES["food"]
    (tmp_path / "calls").mkdir()
    for split, size in (("train", 60), ("dev", 10), ("test", 20)):
        with (tmp_path / "calls" / f"{split}.jsonl").open("w") as file:
            for number in range(size):
                wrong, right = chance.sample(foods, 2)
                heard = [
                    {"text": f"{food} food", "score": p} for food, p in ((wrong, 0.7), (right, 0.3))
                ]
                state = {"values": {"restaurant": {"food": right}}}
                exchanges = [
                    {"text": f"{right} food", "hypotheses": heard, "state": state},
                    {"text": f"visit {split} {number}", "state": state},
                ]
                print(json.dumps({"id": f"{split}{number}", "exchanges": exchanges}), file=file)
    train("--data=calls")
    arguments = ("eval", "--bot=bot", "--plugins=nbt", "--data=calls", "--no-fallback", "--json")
    assert json.loads(run(*arguments).stdout)["joint_goal"] > 0.9
    assert json.loads(run(*arguments, "--hypotheses=0").stdout)["joint_goal"] > 0.9
    assert json.loads(run(*arguments, "--hypotheses=1").stdout)["joint_goal"] < 0.5


@pytest.mark.parametrize(
    "saved",
    [
        lambda lines: f"{len(lines)} 12\n" + "".join(f"{line} \n" for line in lines),
        lambda lines: "\ufeff" + "\r\n".join(lines) + "\r\n\r\n",
        lambda lines: "\n".join([*lines, lines[1].replace("greek", "Thai")]),
    ],
    ids=["fastText", "Windows", "a word again in another case"],
)
def test_vector_files_read_alike_however_they_were_saved(tmp_path, saved):
    (tmp_path / "plain").write_text("\n".join(vector_lines()))
    (tmp_path / "other").write_bytes(saved(vector_lines()).encode())
    plain, other = (read_vectors(tmp_path / name, ()) for name in ("plain", "other"))
    assert other.rows == plain.rows
    assert other.table.tolist() == plain.table.tolist()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"a 1 2\nb 1\n", "line 2: expected a word and 2 numbers"),
        (b"a 1 2\nb 1 x\n", "line 2"),
        (b"\x1f\x8b\x08\xff", "not UTF-8"),
        (b"", "no word vectors"),
    ],
)
def test_a_broken_vector_file_names_the_cause(tmp_path, content, message):
    (tmp_path / "broken").write_bytes(content)
    with pytest.raises(ModelError, match=message):
        read_vectors(tmp_path / "broken", ())


def test_the_language_picks_the_encoder(run, flats):
    run("init", "de", "--from", flats / "flats.csv", "--language", "de")
    assert "multilingual" in default_encoder(Bot.load("de"))
    assert "multilingual" not in default_encoder(Bot.load(flats))
