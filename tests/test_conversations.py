"""Whole conversations with the rules, from the conversation files and from simulated users."""

import json
import random
from pathlib import Path

import pytest

from agentkit import Bot, Turn
from agentkit.bot import BUNDLED
from agentkit.evaluation.scripts import read_scripts
from agentkit.grounding import objection
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.memory import remember
from agentkit.pipeline.selection import select
from agentkit.records import Memory
from agentkit.simulation.dialogues import converse

TESTS = Path(__file__).parent
BOTS = [BUNDLED / "restaurants", BUNDLED / "travel", *sorted(TESTS.glob("bots/*"))]
each_bot = pytest.mark.parametrize("bot", BOTS, ids=lambda path: path.name)


@each_bot
def test_the_conversation_files_pass(run, bot):
    assert " passed, 0 failed" in run("test", "--bot", bot).output


@pytest.mark.parametrize("bot", ["restaurants", "travel"])
def test_people_in_a_hurry_are_understood(run, bot):
    assert " 0 failed" in run("test", "--bot", bot, TESTS / "conversations" / f"{bot}.yaml").output


@each_bot
def test_any_jumble_of_a_bots_words_gets_a_reply_with_sound_spans(bot):
    loaded, chance = Bot.load(bot), random.Random(0)
    files = (*bot.glob("conversations/*.yaml"), TESTS / "conversations" / "travel.yaml")
    said = [turn.user for file in files for script in read_scripts(file) for turn in script.turns]
    pool, pipeline, memory = (
        " ".join([*said, "¨ ´"]).split(),
        Pipeline(select(loaded, "rules")),
        Memory(),
    )
    for _ in range(200):
        start = chance.randrange(len(pool))
        text = " ".join([*pool[start : start + 4], *chance.sample(pool, chance.randrange(5))])
        [turn] = pipeline.run([Turn(loaded, text, memory)])
        assert turn.reply, text
        assert all(0 <= e.start <= e.end <= len(text) for e in turn.entities), text
        memory = remember(turn)


def test_a_failing_conversation_shows_the_difference(run, tmp_path):
    script = tmp_path / "wrong.yaml"
    script.write_text(
        "- name: wrong\n  turns:\n"
        "    - {user: thai, state: {restaurant: {food: greek}}, reply_has: pizza, books: true}\n"
    )
    output = run("test", script, status=1).output
    for line in (
        "you> thai",
        '"greek"',
        '"thai"',
        "lacks 'pizza'",
        "a booking",
        "0 passed, 1 failed",
    ):
        assert line in output


@each_bot
def test_simulated_users_reach_their_goals(run, bot):
    report = json.loads(run("simulate", "--bot", bot, "--dialogues", 60, "--json").output)
    assert report["success"] >= 0.95, report["failures"][:1]


def test_simulated_users_notice_a_bot_that_does_not_listen():
    from agentkit import Tracking, each_turn

    class Deaf:
        @each_turn
        def dst(self, turn):
            return Tracking(turn.previous.state)

    bot = Bot.load("restaurants")
    conversations = converse(
        bot, Pipeline(select(bot, [Deaf()], fallback=False), fallback=False), 30, seed=0
    )
    assert sum(conversation.failure is not None for conversation in conversations) > 20


@each_bot
def test_every_template_reply_passes_the_grounding_check(bot):
    turns = [turn for c in converse(Bot.load(bot), None, 120, seed=1) for turn in c.turns]
    assert [(t.draft, why) for t in turns if (why := objection(t.draft, t))][:3] == []


@each_bot
def test_simulated_labels_point_at_their_text(bot):
    turns = [turn for c in converse(Bot.load(bot), None, 40, seed=2) for turn in c.turns]
    named = [(t, e) for t in turns for e in t.entities if e.slot == t.domain.name_slot]
    assert named
    assert all(t.text[e.start : e.end].lower() == e.value.lower() for t, e in named)


def test_written_dialogues_read_back_and_depend_only_on_the_seed(run, tmp_path):
    for name in ("a.jsonl", "b.jsonl"):
        run("simulate", "--dialogues", 20, "--output", name)
    assert (tmp_path / "a.jsonl").read_text() == (tmp_path / "b.jsonl").read_text()
    scores = json.loads(run("eval", "--data", "a.jsonl", "--json").output)
    assert scores["joint_goal"] > 0.8
