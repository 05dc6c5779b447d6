"""The traced graphs answer as the networks do, and guessing ahead changes no token."""

import json
import os
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
import safetensors.numpy
import tiny
import torch
from agentkit_mintl.decoding import Decoders
from agentkit_mintl.exporting import network_of
from agentkit_mintl.network import Batch, Network, Target
from agentkit_mintl.vocabulary import MARKERS
from attrs import evolve

from agentkit import Bot, Turn
from agentkit.inference.graphs import Graph, prepared
from agentkit.inference.tracing import quantise, trace
from agentkit.learning.generation import symbols_of
from agentkit.learning.loop import trained_weights
from agentkit.learning.model_folder import Model, load_model
from agentkit.learning.tensors import as_tensors, eager
from agentkit.serialisation import converter

LOOPBACK = "lo0" if sys.platform == "darwin" else "lo"
MESSAGES = ["hi", "", "anything but thai in the north, and what is their phone number?", "cheap"]
BACKBONES = {
    "t5": partial(tiny.save_t5, num_layers=2),
    "flan-t5": partial(tiny.save_t5, feed_forward_proj="gated-gelu", tie_word_embeddings=False),
    "bart": tiny.save_bart,
}


class Free:
    """Allows many tokens for a while, and then only the end."""

    def __init__(self, end, guesses):
        self.prefix, self.bonuses, self.chances = [7, 8], {}, []
        self._end, self.guess = end, guesses

    def allowed(self):
        return range(3, 120) if len(self.chances) < 12 else [self._end]

    def push(self, token, probability):
        self.chances.append(probability)


@pytest.mark.parametrize("backbone", BACKBONES)
def test_each_backbone_decodes_as_its_network_whatever_is_guessed(tmp_path, backbone):
    base, symbols = str(BACKBONES[backbone](tmp_path / "base")), symbols_of(Bot.load(), MARKERS)
    weights = trained_weights(Network(base, symbols, None))
    model = Model(("dst",), base, weights, {"symbols": symbols, "rank": None})
    decoders, context = Decoders(model), [5, 9, 30, 31, 44, 1, 60, 61, 62]
    plain = Free(decoders.vocabulary.end, lambda written: ())
    tokens = decoders.decode("reply", context, plain, 0)
    assert len(tokens) == 13
    for guesses in (
        lambda written: tokens[len(written) : -1],
        lambda written: [*tokens[len(written) :][:2], 4, 4],
    ):
        guide = Free(decoders.vocabulary.end, guesses)
        assert decoders.decode("reply", context, guide, 0) == tokens
        assert guide.chances == pytest.approx(plain.chances, rel=1e-3)
    inputs = torch.tensor([plain.prefix + tokens[:-2]])
    target = Target("reply", torch.tensor([0]), inputs, inputs, torch.arange(3, 120), 0)
    batch = Batch(torch.tensor([context]), torch.ones(1, len(context)), [target])
    best = network_of(model).predictions(batch)[0][1:].softmax(1).max(1)
    assert (best.indices + 3).tolist() == tokens[:-1]
    assert best.values.tolist() == pytest.approx(plain.chances[:-1], rel=1e-3)


def test_integers_are_close_and_a_row_does_not_depend_on_its_company(tmp_path):
    torch.manual_seed(0)
    network, rows = torch.nn.Sequential(torch.nn.Linear(400, 300)), torch.randn(1, 5, 400)
    rows[0, 4] *= 1000
    exact = network(rows).detach().numpy()
    quantise(network)
    trace(network, network.forward, [rows[:, :3]], tmp_path / "graph.onnx")
    graph = Graph(tmp_path / "graph.onnx")
    [found], [alone] = graph(rows.numpy()), graph(rows[:, :1].numpy())
    assert 0 < np.abs(found - exact)[0, :4].max() < 0.05
    assert (alone == found[:, :1]).all()


def test_nbt_and_slu_trace_to_graphs_that_take_any_size():
    import agentkit_nbt.exporting as nbt
    import agentkit_slu.exporting as slu
    from agentkit_nbt.tracker import Tracker
    from agentkit_slu.tagger import Tagger

    bot = Bot.load("restaurants")
    turns = [Turn(bot, text) for text in MESSAGES]
    model = load_model(bot, "nbt")
    tracker = Tracker.of(model)
    network = nbt.Network(tracker.vectors.size, nbt.Settings(**model.settings)).eval()
    network.load_state_dict(as_tensors(safetensors.numpy.load(model.weights)), strict=False)
    plain = Tracker(eager(network, partial(nbt.chances, network)), tracker.vectors)
    for ours, its in zip(tracker.dst(turns), plain.dst(turns), strict=True):
        assert (ours.state, ours.confidence) == (its.state, pytest.approx(its.confidence, 1e-3))
    model = load_model(bot, "slu")
    labels = converter.structure(model.config["labels"], slu.Labels)
    settings = evolve(slu.Settings(**model.settings), model="crf")
    network = slu.network_of(labels, settings, model.weights)
    plain = Tagger(eager(network, network.chances), labels, network.embeddings.spell)
    for ours, its in zip(Tagger.of(model).nlu(turns), plain.nlu(turns), strict=True):
        assert (ours.intent, ours.entities) == (its.intent, its.entities)
        assert ours.confidence == pytest.approx(its.confidence, 1e-3)


def test_once_prepared_a_chat_imports_no_torch_and_sends_no_telemetry(load, tmp_path):
    load("restaurants", "slu,nbt")
    program = (
        "import sys, agentkit\n"
        "agentkit.Agent.load('restaurants', 'slu,nbt', 'sqlite:///:memory:').respond('thai')\n"
        "sys.exit('torch' in sys.modules)"
    )
    (elsewhere := tmp_path / "elsewhere").mkdir()
    settings = {key: value for key, value in os.environ.items() if not key.startswith("ORT_")}
    settings |= {"HOME": str(elsewhere), "XDG_CACHE_HOME": str(elsewhere)}
    assert subprocess.run([sys.executable, "-c", program], env=settings).returncode == 0
    assert list(elsewhere.iterdir()) == []  # With telemetry, the runtime keeps a device id there.


def test_a_graph_is_made_once_and_again_for_other_weights_or_after_a_failure():
    made = []

    def fail(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        prepared("counted", "", (b"one",), fail)
    folders = [prepared("counted", "", (own,), made.append) for own in (b"one", b"one", b"two")]
    assert folders[0] == folders[1] != folders[2]
    assert (len(made), list(folders[0].iterdir())) == (2, [])


def test_two_processes_reach_the_loss_of_one(tmp_path):
    program = tmp_path / "fit.py"
    program.write_text(
        """
import json, sys, torch
from pathlib import Path
from agentkit.environment import is_main_process
from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit

class Net(torch.nn.Linear):
    def forward(self, x):
        seen.append(len(x))
        return (super().forward(x[:, None])[:, 0] - x.square()).square().mean()

torch.manual_seed(0)
net, points, seen = Net(1, 1), [n / 16 for n in range(32)], []
score = lambda: -float(net(torch.tensor(points)))
course = Course(points, lambda b, _: torch.tensor(b), abs, score, 30, 8, 0.05, 2)
best = fit(net, course, TrainingJob("net", None, (), (), None, 0, Path(sys.argv[1])))
if is_main_process():
    print(json.dumps([best, seen[0]]))
"""
    )
    launch = ["-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1"]
    settings = {**os.environ, "CUDA_VISIBLE_DEVICES": "", "GLOO_SOCKET_IFNAME": LOOPBACK}
    (one, whole), (two, half) = (
        json.loads(subprocess.check_output([sys.executable, *lead, program, name], env=settings))
        for lead, name in (([], "one"), ([*launch, "--nproc-per-node=2"], "two"))
    )
    assert (whole, half) == (8, 4)
    assert two == pytest.approx(one, rel=0.02)
