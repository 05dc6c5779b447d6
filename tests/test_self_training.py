"""The core's self-training, with a plugin simple enough to follow by hand."""

import json
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from agentkit import Bot, Plugin, Understanding, each_turn
from agentkit.corpora.loading import load_dataset
from agentkit.corpora.sampling import sampled
from agentkit.errors import AgentkitError
from agentkit.evaluation.evaluate import evaluate
from agentkit.learning.material import Material
from agentkit.learning.model_folder import Model, load_model
from agentkit.learning.self_training import SelfTraining
from agentkit.learning.training import train

ROWS = {
    "train": {"pay": ["pay bill"], "ship": ["ship parcel"]},
    "dev": {"pay": ["invoice"], "ship": ["courier"]},
    "test": {"pay": ["the invoice", "pay now"], "ship": ["the courier", "<b>pay</b> bill"]},
}


def word_counter(jobs, spoil=False, gives_confidence=True):
    """It counts each word's intents. With `spoil`, students learn them the wrong way round."""

    def learn(job):
        jobs.append(job)
        counts = defaultdict(Counter)
        for turn in job.train:
            for word in turn.text.split():
                counts[word][turn.understanding.label] += -1 if spoil and len(jobs) > 1 else 1
        return Model(("nlu",), "", config=counts)

    def create(bot, model):
        class Reader:
            @each_turn
            def nlu(self, turn):
                known = [model.config.get(word, {}) for word in turn.text.split()]
                votes = {
                    label: 9.0 ** sum(own.get(label, 0) for own in known)
                    for label in ("pay", "ship")
                }
                ranking = sorted(
                    ((k, v / sum(votes.values())) for k, v in votes.items()), key=lambda p: -p[1]
                )
                sure = ranking[0][1] if gives_confidence else None
                return Understanding(ranking[0][0], confidence=sure, ranking=tuple(ranking))

        return Reader()

    return Plugin("counter", "", ("nlu",), create, learn)


@pytest.fixture
def bot(run):
    rows = [
        f"{t},{i},{split}" for split, own in ROWS.items() for i, texts in own.items() for t in texts
    ]
    Path("shop.csv").write_text("\n".join(["text,intent,split", *rows]))
    Path("messages.txt").write_bytes("\ufeffpay invoice\r\n\r\nship courier\r\n".encode())
    run("init", "bot", "--from", "shop.csv")
    return Bot.load("bot")


def self_trained(bot, plugin, source="messages.txt"):
    datasets, pools = Material(unlabelled=[source]).load(bot)
    [_] = train(bot, [plugin], datasets, {"counter": None}, plan=SelfTraining(pools, 2))
    return load_model(bot, "counter")


def test_a_student_learns_words_that_only_unlabelled_messages_have(bot):
    model = self_trained(bot, word_counter([]))
    assert [(r.guesses, r.score, r.kept) for r in model.rounds] == [
        (0, 0.5, True),
        *[(2, 1, True)] * 2,
    ]
    assert model.config["courier"] == {"ship": 1}
    assert "| 1 | 2 | 0 | 1.0000 | yes |" in Path("bot/models/counter/README.md").read_text()


def test_a_worse_student_never_replaces_the_model(bot):
    model = self_trained(bot, word_counter([], spoil=True))
    assert (model.rounds[1].score, model.rounds[1].kept) == (0, False)
    assert model.config["bill"] == {"pay": 1} or model.rounds[2].kept


@pytest.mark.parametrize("source", ["log", "sqlite:///{}/conversations.db", "{}/conversations.db"])
def test_the_bots_own_log_is_a_source(bot, load, home, source):
    agent = load("bot", store=None)
    agent.respond("pay invoice", "a")
    agent.respond("ship courier", "b")
    assert self_trained(bot, word_counter([]), source.format(home)).rounds[-1].score == 1


def test_a_corpus_gives_only_its_training_words(bot):
    jobs = []
    self_trained(bot, word_counter(jobs), "shop.csv")
    seen = {(turn.text, turn.understanding.label) for turn in jobs[0].unlabelled}
    assert seen == {("pay bill", None), ("ship parcel", None)}


def test_eval_refuses_messages_that_were_self_trained_on(bot):
    Path("messages.txt").write_text("the invoice\nthe courier\n")
    plugin = word_counter([])
    self_trained(bot, plugin)
    with pytest.raises(AgentkitError, match="was trained on 2 of these 4"):
        evaluate(load_dataset(Path("shop.csv"), bot), [plugin], "test")


def test_a_plugin_without_confidences_is_refused(bot):
    with pytest.raises(AgentkitError, match="gives no confidences"):
        self_trained(bot, word_counter([], gives_confidence=False))


@pytest.mark.parametrize("seed", range(3))
def test_a_sample_has_its_shots_no_larger_a_dev_split_and_the_rest(run, seed):
    rows = [
        f"{i} {split} {n},{i},{split}" for split in ("train", "dev") for i in "ab" for n in range(9)
    ]
    Path("many.csv").write_text("\n".join(["text,intent,split", *rows]))
    run("init", "many", "--from", "many.csv")
    dataset = load_dataset(Path("many.csv"), Bot.load("many"))
    sample, rest = sampled(dataset, 2, None, seed)
    chosen, dev = sample.train_and_dev()
    assert Counter(d.exchanges[0].understanding.label for d in chosen) == {"a": 2, "b": 2}
    assert len(dev) == 4
    assert sorted(d.id for d in (*chosen, *rest.split("train"))) == sorted(
        d.id for d in dataset.split("train")
    )
    assert [len(part) for part in sampled(dataset, None, 0.3, seed)[0].train_and_dev()] == [5, 5]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--unlabelled=rest", "there is no rest"),
        ("--shots=1 --fraction=0.5", "give one of them"),
        ("--unlabelled=log", "no unlabelled messages in the conversation log"),
        ("--unlabelled=absent.txt", "There is no file"),
        ("--shots=1 --unlabelled=rest", "no unlabelled messages"),
    ],
)
def test_options_that_cannot_work_are_refused_before_training(run, bot, options, message):
    assert message in run("train", "--bot=bot", "--plugins=slu", *options.split(), status=1).output


def test_the_report_shows_mistakes_and_keeps_text_as_text(run, bot):
    found = json.loads(
        run("eval", "--bot=bot", "--data=shop.csv", "--report=r.html", "--json").stdout
    )
    page = Path("r.html").read_text()
    assert f"{found['intent_accuracy']:.4f}" in page
    assert "&lt;b&gt;pay&lt;/b&gt; bill" in page
    assert "<b>" not in page
    assert "intent: ship →" in page
