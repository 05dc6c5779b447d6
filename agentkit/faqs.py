"""Read a bot's questions and answers: `faq.csv` or another table, or Rasa data in `faq/`."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from agentkit.errors import CorpusError, TableError
from agentkit.language.tokens import key_of
from agentkit.ontology import Intent, Ontology
from agentkit.tables.read import TABLE_SUFFIXES, read_sheets
from agentkit.tables.sheet import Sheet

FAQ_NAMES = ("faq", "faqs")

_QUESTIONS, _ANSWERS = (
    ("question", "questions", "q"),
    ("answer", "answers", "a", "reply", "response"),
)


def faqs_in(folder: Path, ontology: Ontology) -> dict[str, Intent]:
    """Each is an intent with a reply. A table's are named by their first question."""
    tables = {domain.table for domain in ontology.domains.values()}
    paths = [
        p
        for p in sorted(folder.iterdir())
        if p.stem.casefold() in FAQ_NAMES and p.name not in tables
    ]
    return {intent.name: intent for path in paths for intent in read_faqs(path, ontology.language)}


def is_faq_table(sheet: Sheet) -> bool:
    keys = set(map(key_of, sheet.columns))
    return not (keys.isdisjoint(_QUESTIONS) or keys.isdisjoint(_ANSWERS) or "name" in keys)


def read_faqs(path: Path, language: str) -> Iterator[Intent]:
    if path.suffix.lower() in TABLE_SUFFIXES:
        yield from (intent for sheet in read_sheets(path) for intent in _of_sheet(sheet))
    elif path.is_dir() or path.suffix.lower() in (".yml", ".yaml"):
        yield from _of_rasa(path, language)


def _of_sheet(sheet: Sheet) -> Iterator[Intent]:
    """Rows that share an answer are ways to ask one thing, as are the lines of one cell."""
    questions, answers = sheet.column(*_QUESTIONS), sheet.column(*_ANSWERS)
    if questions is None or answers is None:
        raise TableError(
            f"{sheet.source} has no columns 'question' and 'answer'; name them in a header."
        )
    asked: dict[str, list[str]] = defaultdict(list)
    answered: dict[str, str] = {}
    for row, (question, answer) in enumerate(zip(questions, answers, strict=True)):
        if not (question and answer):
            lacking = "answer" if question else "question"
            raise TableError(f"{sheet.place(row)} has no {lacking}; fill it in, or delete the row.")
        if answered.setdefault(key_of(question), answer) != answer:
            raise TableError(
                f"{sheet.place(row)} gives an earlier question another answer; keep one."
            )
        asked[answer] += [
            q.strip() for q in question.replace("? ", "?\n").splitlines() if q.strip()
        ]
    return (Intent(own[0], answer, tuple(own)) for answer, own in asked.items())


def _of_rasa(path: Path, language: str) -> Iterator[Intent]:
    from agentkit.corpora.rasa import read_rasa

    corpus = read_rasa(path, language)
    if corpus is None or corpus.ontology is None:
        raise CorpusError(
            f"{path} holds no Rasa data; give it 'nlu' and 'responses', or rename it."
        )
    asked = defaultdict(list)
    for exchange in (e for split in corpus.splits.values() for d in split for e in d.exchanges):
        asked[exchange.understanding and exchange.understanding.label].append(exchange.text)
    answerable = (intent for intent in corpus.ontology.intents.values() if intent.reply)
    return (Intent(intent.name, intent.reply, tuple(asked[intent.name])) for intent in answerable)
