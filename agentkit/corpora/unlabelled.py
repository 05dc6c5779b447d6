"""Open what a bot may learn from without labels: a corpus, a file of messages, or its own log."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from agentkit.bot import Bot
from agentkit.corpora.files import head, read_text
from agentkit.corpora.loading import Dataset, find_corpus, restated
from agentkit.corpora.records import Corpus, Dialogue, Exchange
from agentkit.errors import CorpusError
from agentkit.stores import open_store
from agentkit.stores.log import Log

OWN_LOG = "log"


def load_unlabelled(source: str, bot: Bot) -> Dataset:
    """`source` is a path, a store's URL, or the word `log` for the user's own store."""
    path = Path(source).expanduser()
    if "://" in source or (source == OWN_LOG and not path.exists()):
        return _of_log(None if source == OWN_LOG else source, bot)
    if path.is_file() and head(path).startswith(b"SQLite format 3"):
        return _of_log(f"sqlite:///{path}", bot)
    if corpus := find_corpus(path, bot.ontology.language):
        return without_labels(restated(corpus, bot))
    if path.is_dir() or path.suffix.lower() not in ("", ".txt", ".text"):
        raise CorpusError(
            f"No reader knows the format of {path}; give a corpus, or a .txt file with a message "
            "on each line."
        )
    lines = enumerate(read_text(path).splitlines(), 1)
    messages = (Dialogue(str(n), (Exchange(line.strip()),)) for n, line in lines if line.strip())
    return _dataset(path.name, messages, bot)


def without_labels(dataset: Dataset) -> Dataset:
    """What was said in the training split, and nothing else."""
    splits = dataset.corpus.splits
    dialogues = (
        Dialogue(
            d.id,
            tuple(Exchange(e.text, reply=e.reply, hypotheses=e.hypotheses) for e in d.exchanges),
        )
        for d in splits.get("train", splits.get("all", ()))
    )
    return dataset.with_splits(train=tuple(dialogues))


def _of_log(url: str | None, bot: Bot) -> Dataset:
    with closing(open_store(url)) as store:
        log = Log(bot, store)
        return _dataset("the conversation log", map(log.dialogue, log.ids()), bot, has_rows=True)


def _dataset(name: str, dialogues: Iterable[Dialogue], bot: Bot, has_rows: bool = False) -> Dataset:
    return Dataset(Corpus(name, {"train": tuple(dialogues)}), bot, has_rows)
