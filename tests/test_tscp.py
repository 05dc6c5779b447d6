"""The two-stage CopyNet: its span language, its searches, training, and the shipped model."""

import json
import random
import shutil
from pathlib import Path

import pytest
import tiny
import torch
import unseen_values
from agentkit_tscp.batches import Example, batch_of, prompt
from agentkit_tscp.drafts import capitals_of, draft_of, draft_tokens
from agentkit_tscp.network import likelihoods
from agentkit_tscp.search import Found, beam_search, greedy_search, ranked
from agentkit_tscp.source import source
from agentkit_tscp.spans import SpanLanguage
from agentkit_tscp.stages import TSCP
from agentkit_tscp.tracking import SpanParser
from agentkit_tscp.tuning import reward
from agentkit_tscp.vocabulary import END, Vocabulary, ordered
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from agentkit import DONTCARE, Act, Bot, State, Turn, each_turn
from agentkit.learning.model_folder import load_model
from agentkit.records import Memory
from agentkit.testing import check_plugin, trained_bot

FOODS = ["thai", "korean", "greek", "indian"]
SMALL = {"hidden": 48, "dropout": 0.1, "learning_rate": 0.012, "batch_size": 16}


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AGENTKIT_HOME", str(tmp_path_factory.mktemp("home")))
        return Bot.load("restaurants")


@pytest.fixture(scope="module")
def shipped(bot):
    return TSCP.of(load_model(bot, "tscp"))


def parsed(turn, language, choose, certainty=1.0):
    """The tracking that results when `choose` picks each token from those allowed."""
    markers = (f"marker {name}" for name in "or not any null request".split())
    values = (t for food in FOODS for t in language.spelling(food, True))
    slots = (f"slot {name}" for name in turn.domain.slots)
    vocabulary = Vocabulary(ordered([*markers, *values, *slots]))
    parser = SpanParser(turn, Example(source(turn, language)), language, vocabulary)
    steps = parser.steps()
    allowed = next(steps)
    with pytest.raises(StopIteration):
        for _ in range(1000):
            allowed = steps.send({choose(allowed): certainty})
    return parser.tracking


def forced(span):
    tokens = iter(span)

    def choose(allowed):
        token = next(tokens)
        assert token in allowed
        return token

    return choose


@st.composite
def states(draw):
    foods, state = draw(st.permutations(FOODS)), State(domain="restaurant")
    wanted, excluded = draw(st.integers(0, 2)), draw(st.integers(0, 2))
    state = state.with_value("restaurant", "food", tuple(foods[:wanted]))
    state = state.with_exclusions("restaurant", "food", tuple(foods[2 : 2 + excluded]))
    state = state.with_value("restaurant", "area", draw(st.sampled_from([None, DONTCARE])))
    return evolve(state, requested=draw(st.sampled_from([(), ("phone",), ("food", "address")])))


@given(states(), states(), st.booleans())
def test_a_span_reads_back_as_its_state(bot, earlier, state, whole_values):
    language = SpanLanguage({"restaurant": ["food", "area"]}, whole_values)
    turn = Turn(bot, " ".join(FOODS), Memory(earlier), state=state)
    assert parsed(turn, language, forced(language.span(turn))).state == state


@given(states(), st.integers(), st.booleans())
def test_any_allowed_span_ends_and_holds_only_the_bot_s_values(bot, earlier, seed, whole_values):
    language = SpanLanguage({"restaurant": ["food", "area"]}, whole_values)
    turn = Turn(bot, "north, or [phone] marker end", Memory(earlier))
    state = parsed(turn, language, random.Random(seed).choice).state
    for slot, value in state.values.get("restaurant", {}).items():
        known = {DONTCARE, *bot.values(turn.domain, turn.domain.slots[slot])}
        assert {*([value] if isinstance(value, str) else value)} <= known


@pytest.mark.parametrize("entry", ["marker null", "value thai"])
def test_a_slip_in_copying_loses_no_goal(bot, entry):
    earlier = State({"restaurant": {"food": ("thai", "greek")}}, domain="restaurant")
    language = SpanLanguage({"restaurant": ["food"]}, True)
    turn = Turn(bot, "thanks", Memory(earlier))
    assert parsed(turn, language, forced(["slot food", entry, "marker end"]), 0.8).state == earlier


@pytest.mark.parametrize(
    "draft",
    [
        "I'm afraid I have no [@wanted]. What shall I try?",
        "[name] ([area]) is [price]ly priced, at $[price].",
        "[name]在[area]。",
    ],
)
def test_a_draft_survives_its_tokens(bot, draft):
    turn = Turn(bot, "", draft=draft)
    assert draft_of(draft_tokens(draft, turn.domain), capitals_of([turn])) == draft


def test_the_reward_is_for_requests_and_for_likeness():
    truth, phone = [10, 11, 5, 12], 5
    assert reward(truth, truth, [phone]) > reward([10, 11, 5], truth, [phone])
    assert reward([5], truth, [phone]) > reward([10, 11, 12], truth, [phone])
    assert reward(truth, truth, []) > reward(truth + truth, truth, [])


def test_a_higher_power_favours_longer_replies():
    replies = [Found((7,), -2.0), Found((7, 8, 9, 10), -3.0)]
    assert [len(ranked(replies, power)[0]) for power in (0, 1)] == [1, 4]


@torch.no_grad()
def test_the_beam_scores_replies_as_the_network_does_and_is_no_worse_than_greedy(load, shipped):
    turn, network = load().respond("cheap thai food").turn, shipped.network
    language = shipped.language
    example = Example(source(turn, language), language.span(turn), prompt(turn, None, None))
    context = network.first_stage(batch_of([example], shipped.vocabulary))[2]

    def likelihood(found):
        reply = torch.tensor([[[*found.tokens, END]]], device=context.start.device)
        return likelihoods(network.forced_replies(context, reply), reply).sum().item()

    [beam] = beam_search(network, context, shipped.allowed([turn]), 4)
    [[greedy]] = greedy_search(network, context, shipped.allowed([turn]))
    beam = [found for found in beam if found.likelihood > -18]  # Training's loss has a floor.
    assert len(beam) > 1
    assert [likelihood(f) for f in beam] == pytest.approx([f.likelihood for f in beam], abs=1e-3)
    assert max(found.likelihood for found in beam) >= likelihood(greedy) - 1e-3


def test_the_shipped_model_keeps_the_contract_and_passes_the_conversations(run):
    check_plugin("tscp", dialogues=1)
    run("test", "--plugins", "tscp")


def test_end_to_end_it_tracks_decides_and_replies(load):
    agent = load(plugins="tscp")
    first, second = agent.respond("cheap thai, not in the north"), agent.respond("phone number?")
    assert second.turn.tracking.state.values == {"restaurant": {"food": "thai", "price": "cheap"}}
    assert second.turn.tracking.state.excluded == {"restaurant": {"area": ("north",)}}
    assert first.turn.tracking.beliefs["food"]["thai"] > 0.9
    assert 0.5 < first.confidence < 1
    assert second.turn.lookup.row["phone"] in second.reply
    for response in (first, second):
        assert {response.stages[stage] for stage in ("dst", "policy", "nlg")} == {"tscp"}


@pytest.mark.parametrize(("slot", "words"), [("area", "part of town"), ("price", "price range")])
def test_it_words_another_policy_s_acts_for_another_tracker(load, slot, words):
    class Asker:
        @each_turn
        def policy(self, turn):
            return [Act("ask", (slot,))]

    response = load(plugins=["dst=rules", Asker(), "nlg=tscp"]).respond("indian food")
    assert (response.stages["dst"], response.stages["nlg"]) == ("rules", "tscp")
    assert words in response.reply


def test_a_value_added_to_the_table_is_copied_without_retraining(bot, load, tmp_path):
    folder = shutil.copytree(bot.folder, tmp_path / "bot", ignore=shutil.ignore_patterns("mintl"))
    table = folder / "restaurant.csv"
    header, first = table.read_text().splitlines()[:2]
    row = dict.fromkeys(header.split(","), "") | {"name": "Ice Hut", "food": "outer hebridean"}
    table.write_text(f"{header}\n{first}\n{','.join(row.values())}\n")
    response = load(folder, "tscp").respond("I'd like outer hebridean food")
    assert response.stages["dst"] == "tscp"
    assert response.turn.tracking.state.values == {"restaurant": {"food": "outer hebridean"}}


def test_it_passes_on_an_unseen_act_and_on_a_very_long_message(bot, shipped):
    assert shipped.policy([Turn(bot, "hm", due=(Act("answer"),)), Turn(bot, "hm")]) == [None, ()]
    assert shipped.nlg([Turn(bot, "hm", due=(Act("answer"),))]) == [None]
    long, short = shipped.dst([Turn(bot, "thai " * 400), Turn(bot, "thai")])
    assert (long, short.state.get("restaurant", "food")) == (None, "thai")


def test_it_learns_yes_no_slots_and_replies_from_simulated_dialogues(load, tmp_path):
    flats = Path(__file__).parent / "bots" / "flats"
    folder = trained_bot("tscp", tmp_path, flats, dialogues=120, steps=260, tuning_steps=2, **SMALL)
    agent = load(folder, "tscp")
    responses = [agent.respond(m) for m in ("a loft with parking", "under 1500", "the phone?")]
    assert responses[0].turn.tracking.state.values == {"flats": {"kind": "loft", "parking": "yes"}}
    assert responses[1].state["flats"].keys() == {"kind", "parking", "rent"}
    assert any(response.stages["nlg"] == "tscp" for response in responses)


def test_it_runs_across_domains(load, tmp_path):
    folder = trained_bot("tscp", tmp_path, "travel", dialogues=12, steps=3, tuning_steps=0, **SMALL)
    agent = load(folder, "tscp")
    messages = ("a taxi from the pier to the museum at 5pm", "yes", "now a hotel")
    _, booked, moved_on = map(agent.respond, messages)
    assert booked.booking.reference in booked.reply
    assert moved_on.turn.domain.name == "hotel"


@pytest.mark.parametrize("form", [[], ["lexicon=false", "attention=additive", "search=greedy"]])
def test_it_learns_a_corpus_and_copies_values_that_it_never_saw(run, tmp_path, form):
    corpus, folder = tiny.save_camrest(tmp_path / "corpus"), tmp_path / "bot"
    run("init", folder, "--from", corpus)
    settings = [*form, "max_epochs=60", "tuning_steps=2", *(f"{k}={v}" for k, v in SMALL.items())]
    options = ["--plugins=tscp", f"--data={corpus}"]
    run("train", "--bot", folder, *options, *(f"--set={setting}" for setting in settings))
    scores = json.loads(run("eval", "--bot", folder, *options, "--no-fallback", "--json").stdout)
    assert (scores["match"], scores["success_f1"]) == (1, 1)
    assert scores["bleu"] > 0.9

    unseen_values.write_renamed(corpus, tmp_path / "renamed")
    assert "thai" not in (tmp_path / "renamed" / "CamRest676.json").read_text()
    run("init", tmp_path / "twin", "--from", tmp_path / "renamed")
    shutil.copytree(folder / "models", tmp_path / "twin" / "models")
    options = ["--bot=twin", "--plugins=tscp", "--data=renamed", "--no-fallback", "--json"]
    assert json.loads(run("eval", *options).stdout)["match"] == 1
