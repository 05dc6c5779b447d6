"""Training, model folders, and the two neural plugins on tiny base models."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import tiny
import torch
from click.testing import CliRunner

from agentkit import Bot
from agentkit.cli import main
from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit
from agentkit.learning.model_folder import load_model, save_model


@pytest.fixture(scope="module")
def bases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bases")
    bert, t5 = tiny.save_bert(folder / "bert"), tiny.save_t5(folder / "t5")
    return {"nbt": f"--set=nbt.base_model={bert}", "mintl": f"--set=mintl.base_model={t5}"}


@pytest.fixture(scope="module")
def trained_once(tmp_path_factory, bases):
    folder = tmp_path_factory.mktemp("trained")
    bot = shutil.copytree(Path(__file__).parent / "bots" / "flats", folder / "flats")
    settings = "nbt.steps=150 mintl.steps=500 tuning=full mintl.learning_rate=0.01".split()
    arguments = ["train", "--bot", str(bot), "--plugins", "nbt,mintl", "--simulated", "150"]
    arguments += [*bases.values(), *(f"--set={setting}" for setting in settings)]
    environment = {"AGENTKIT_HOME": str(folder / "home"), "AGENTKIT_NOW": "2027-01-04T12:00"}
    result = CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return bot


@pytest.fixture
def trained(trained_once, tmp_path):
    return shutil.copytree(trained_once, tmp_path / "flats")


def test_nbt_learns_from_simulated_dialogues_and_takes_a_new_value(load, trained):
    with (trained / "flats.csv").open("a") as table:
        table.write("Oak End,Hilltop,loft,2,$990,no,no,,\n")
    response = load(trained, "nbt").respond("I want a loft in Hilltop")
    assert response.stages["dst"] == "nbt"
    assert response.state == {"flats": {"district": "Hilltop", "kind": "loft"}}


@pytest.mark.parametrize(
    ("plugins", "owners"),
    [
        ("nbt,mintl", ("nbt", "mintl", "mintl")),
        ("mintl", ("mintl", "mintl", "mintl")),
        ("dst=rules,policy=rules,nlg=mintl", ("rules", "rules", "mintl")),
    ],
)
def test_mintl_serves_in_each_role(load, trained, plugins, owners):
    agent, seen = load(trained, plugins), set()
    # A model this small often has its drafts rejected, so it is given several kinds of turn.
    for message in ("hello", "a loft", "the phone?", "book it", "tomorrow", "no", "thanks", "bye"):
        stages = agent.respond(message).stages
        seen.add(tuple(stages[stage] for stage in ("dst", "policy", "nlg")))
    assert owners in seen


def test_a_model_folder_holds_no_pickle_and_says_how_it_was_made(trained):
    folder = trained / "models" / "nbt"
    assert sorted(path.suffix for path in folder.iterdir()) == [".json", ".md", ".safetensors"]
    card = (folder / "README.md").read_text()
    assert "agentkit train --bot flats" in card
    assert "135 dialogues" in card


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("models/nbt/model.json", '"format": 1', '"format": 7', "format version 7"),
        ("models/nbt/model.json", '"stages"', "stages", "damaged"),
        ("ontology.yaml", "kind: {type: category}", "kind: {type: text}", "category flats.kind"),
    ],
)
def test_a_model_that_does_not_fit_is_one_line(run, trained, file, old, new, message):
    (trained / file).write_text((trained / file).read_text().replace(old, new))
    [line] = run("chat", "--bot", trained, "--plugins", "nbt", status=1).output.splitlines()
    assert message in line
    assert "agentkit train" in line


def test_a_save_that_is_cut_short_leaves_the_old_model(trained, monkeypatch):
    from attrs import evolve

    bot, replace = Bot.load(trained), Path.replace
    old = load_model(bot, "nbt")

    def die_at_the_manifest(path, target):
        if target.name == "model.json":
            raise KeyboardInterrupt
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", die_at_the_manifest)
    with pytest.raises(KeyboardInterrupt):
        save_model(evolve(old, weights=b"new"), bot.training_folder("nbt"), "")
    assert load_model(bot, "nbt") == old


@pytest.mark.parametrize(
    ("plugin", "settings"),
    [("nbt", ["encoder=dnn", "matcher=false"]), ("mintl", ["tuning=adapters"])],
)
def test_training_on_a_corpus_spares_the_bundled_bot(run, bases, tmp_path, home, plugin, settings):
    corpus = tiny.save_camrest(tmp_path / "camrest")
    options = ["--plugins", plugin, "--data", corpus]
    run("train", *options, bases[plugin], "--set=steps=4", *(f"--set={s}" for s in settings))
    assert Bot.load("restaurants").model_folder(plugin).is_relative_to(home)
    assert "joint_goal" in json.loads(run("eval", *options, "--no-fallback", "--json").stdout)
    assert "trained on 6 of these 6" in run("eval", *options, "--split", "train", status=1).output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--plugins", "rules"], "Nothing in 'rules' learns"),
        (["--plugins", "nbt", "--set", "stepz=1"], "did you mean 'steps'"),
        (["--plugins", "nbt", "--set", "batch_size=0"], "out of range"),
        (["--plugins", "nbt", "--set", "encoder=rnn"], "cannot be 'rnn'"),
        (["--plugins", "nbt", "--data", "nowhere"], "no file or folder"),
    ],
)
def test_a_bad_training_command_is_one_line(run, arguments, message):
    [line] = run("train", *arguments, status=1).output.splitlines()
    assert message in line


class Line(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.slope = torch.nn.Parameter(torch.zeros(1))

    def forward(self, points):
        noisy = torch.nn.functional.dropout(points, 0.2)
        return (self.slope * noisy - 3 * points).square().mean()


def fit_line(checkpoint, scores):
    """Returns the slope kept, and the slope at each scoring."""
    line, seen = Line(), []

    def score():
        seen.append(line.slope.item())
        if (value := scores.pop(0)) is None:
            raise KeyboardInterrupt
        return value

    points = [n / 10 for n in range(30)]
    course = Course(points, lambda batch, _: torch.tensor(batch), abs, score, 20, 4, 0.1, rounds=4)
    fit(line, course, TrainingJob("line", None, (), (), None, 0, checkpoint))
    return line.slope.item(), seen


def test_the_best_checkpoint_is_kept(tmp_path):
    kept, seen = fit_line(tmp_path / "a", [1, 3, 2, 0])
    assert kept == seen[1] != seen[3]


def test_a_killed_run_resumes_to_the_same_weights(tmp_path):
    unbroken, _ = fit_line(tmp_path / "a", [1, 2, 3, 4])
    with pytest.raises(KeyboardInterrupt):
        fit_line(tmp_path / "b", [1, 2, None])
    resumed, seen = fit_line(tmp_path / "b", [3, 4])
    assert (resumed, len(seen)) == (unbroken, 2)


def test_both_plugins_run_across_domains_and_threads(run, load, bases):
    run(
        "train",
        "--bot=travel",
        "--plugins=nbt,mintl",
        "--simulated=30",
        "--set=steps=3",
        *bases.values(),
    )
    for plugins in ("nbt,mintl", "mintl"):
        agent = load("travel", plugins)

        def book_a_taxi(conversation, agent=agent):
            messages = ("a taxi from the pier to the museum at 5pm", "yes", "now a hotel")
            return [agent.respond(message, conversation) for message in messages]

        with ThreadPoolExecutor(2) as pool:
            for _, booked, moved_on in pool.map(book_a_taxi, range(2)):
                assert booked.booking.reference in booked.reply
                assert moved_on.turn.domain.name == "hotel"
