"""Make a bot folder from tables or a corpus."""

import csv
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve

from agentkit.bot import Bot
from agentkit.corpora.files import files_at, head
from agentkit.corpora.joining import joined
from agentkit.corpora.loading import find_corpus
from agentkit.corpora.own_examples import OwnExamples
from agentkit.corpora.records import Corpus
from agentkit.errors import AgentkitError, OntologyError
from agentkit.faqs import FAQ_NAMES, is_faq_table, read_faqs
from agentkit.language.codes import language_code
from agentkit.ontology import Domain, Ontology
from agentkit.ontology.defaults import with_defaults
from agentkit.ontology.load import FILE_NAME
from agentkit.ontology.write import ontology_text
from agentkit.ontology.yaml_records import did_you_mean
from agentkit.tables.build import clean_columns
from agentkit.tables.profile import profile
from agentkit.tables.read import TABLE_SUFFIXES, read_sheets
from agentkit.tables.sheet import Sheet


def create_bot(
    folder: Path, sources: Sequence[Path], language: str | None = None, services: Sequence[str] = ()
) -> Bot:
    """Nothing is written unless every source can be used, and no file is overwritten.

    Without a `language`, the bot takes one that a source states, or else English.
    """
    if (folder / FILE_NAME).exists():
        raise OntologyError(f"{folder} is already a bot; choose another folder, or remove it.")
    language = None if language is None else language_code(language)
    found = [pair for source in sources for pair in _opened(source, language or "en")]
    found = _with_parts_joined(found)
    ontologies = [corpus.ontology for _, corpus in found if corpus and corpus.ontology]
    _check_services(services, [name for ontology in ontologies for name in ontology.domains])
    language = language or next((o.language for o in ontologies if o.language != "en"), "en")
    domains: dict[str, Domain] = {}
    examples, has_faqs = OwnExamples(), False
    with TemporaryDirectory() as scratch:
        for source, corpus in found:
            if corpus and corpus.ontology and corpus.ontology.intents:
                examples.add(corpus, corpus.ontology)
                continue
            if corpus is None and _holds_faqs(source):
                has_faqs = _keep_faqs(source, folder, Path(scratch))
                continue
            for domain in _domains_of(source, corpus, services, folder, Path(scratch)):
                if domains.setdefault(domain.name, domain) is not domain:
                    domains[domain.name] = _merged(domains[domain.name], domain, source)
        domains = examples.write(Path(scratch), domains)
        domains = domains or ({folder.name: Domain(folder.name)} if has_faqs else {})
        _move_all(Path(scratch), folder)
    text = ontology_text(Ontology(folder.name, domains, language, intents=examples.intents))
    (folder / FILE_NAME).write_text(text, encoding="utf-8")
    return Bot.load(folder)


def _opened(source: Path, language: str) -> Iterator[tuple[Path, Corpus | None]]:
    """Each corpus that a source holds, and each of its tables with None."""
    corpus = find_corpus(source, language)
    if corpus is not None or source.is_file():
        yield source, corpus
        return
    tables = [file for file in files_at(source) if file.suffix.lower() in TABLE_SUFFIXES]
    if not tables:
        raise AgentkitError(
            f"{source} holds no table or corpus; give --from a file such as rows.csv."
        )
    for file in tables:
        yield from _opened(file, language)


def _with_parts_joined(
    found: Sequence[tuple[Path, Corpus | None]],
) -> list[tuple[Path, Corpus | None]]:
    parts = [(source, corpus) for source, corpus in found if corpus and corpus.has_tables]
    wholes = [(parts[0][0], whole) for whole in joined(corpus for _, corpus in parts)]
    return [*wholes, *(pair for pair in found if not (pair[1] and pair[1].has_tables))]


def _check_services(services: Sequence[str], known: Sequence[str]) -> None:
    for name in services:
        if name not in known:
            remedy = did_you_mean(name, known) if known else "give --from an SGD schema.json."
            raise AgentkitError(f"There is no service {name!r}; {remedy}")


def _domains_of(
    source: Path, corpus: Corpus | None, services: Sequence[str], folder: Path, scratch: Path
) -> Iterator[Domain]:
    if corpus is None:
        yield from _table_domains(source, folder, scratch)
        return
    if corpus.ontology is None:
        raise AgentkitError(f"{source} brings no ontology; give --from its table or ontology file.")
    domains = corpus.ontology.domains
    if len(domains) > 1 and not (corpus.splits or corpus.sheets or services):
        raise AgentkitError(
            f"{source} has {len(domains)} services; choose with --service: {', '.join(domains)}."
        )
    for domain in (domains[name] for name in services or domains if name in domains):
        if sheet := corpus.sheets.get(domain.name):
            domain = evolve(domain, table=f"{domain.name}.csv")
            _write_csv(sheet, list(domain.slots), scratch / domain.table)
        yield with_defaults(domain, {name: slot.values for name, slot in domain.slots.items()})


def _holds_faqs(file: Path) -> bool:
    """The name or a glance at the header spares other tables from being read twice."""
    is_likely = file.stem.casefold() in FAQ_NAMES or b"question" in head(file)[:200].lower()
    is_small_workbook = file.suffix.lower() == ".xlsx" and file.stat().st_size < 1_000_000
    return (is_likely or is_small_workbook) and all(map(is_faq_table, read_sheets(file)))


def _keep_faqs(file: Path, folder: Path, scratch: Path) -> bool:
    name = f"{FAQ_NAMES[0]}{file.suffix.lower()}"
    if (scratch / name).exists():
        raise AgentkitError(f"{file} is a second table of questions; join the two.")
    found = list(read_faqs(file, "en"))
    if file.resolve().parent != folder.resolve() or file.stem.casefold() not in FAQ_NAMES:
        shutil.copyfile(file, scratch / name)
    return bool(found)


def _move_all(scratch: Path, folder: Path) -> None:
    copies = sorted(scratch.iterdir())
    if taken := [folder / copy.name for copy in copies if (folder / copy.name).exists()]:
        raise OntologyError(f"{taken[0]} already exists; move it, or choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for copy in copies:
        shutil.move(copy, folder / copy.name)


def _table_domains(file: Path, folder: Path, scratch: Path) -> Iterator[Domain]:
    sheets = read_sheets(file)
    is_inside = file.resolve().is_relative_to(folder.resolve())
    place = file.resolve().relative_to(folder.resolve()).as_posix() if is_inside else file.name
    for sheet in sheets:
        several = len(sheets) > 1
        domain = profile(sheet.name if several else file.stem, sheet)
        domain = evolve(domain, table=place, sheet=sheet.name if several else "")
        yield with_defaults(domain, clean_columns(domain, sheet))
    if not is_inside:
        shutil.copyfile(file, scratch / file.name)
        # SQLite keeps its latest changes beside the database until it is next opened.
        for log in file.parent.glob(f"{file.name}-wal"):
            shutil.copyfile(log, scratch / log.name)


def _merged(first: Domain, second: Domain, source: Path) -> Domain:
    """Two corpora may describe one domain, but two tables cannot."""
    if first.table and second.table:
        raise AgentkitError(f"Two tables are named {first.name!r}; rename {source}.")
    return second if second.table else first


def _write_csv(sheet: Sheet, columns: list[str], path: Path) -> None:
    cells = [sheet.column(name) or [""] * len(sheet.lines) for name in columns]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([columns, *zip(*cells, strict=True)])
