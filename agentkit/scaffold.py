"""Make a bot folder from tables or a corpus."""

import csv
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve

from agentkit.bot import Bot
from agentkit.corpora.loading import find_corpus
from agentkit.errors import AgentkitError, OntologyError
from agentkit.ontology import Domain, Ontology
from agentkit.ontology.defaults import with_defaults
from agentkit.ontology.load import FILE_NAME
from agentkit.ontology.write import ontology_text
from agentkit.tables.build import clean_columns
from agentkit.tables.profile import profile
from agentkit.tables.read import TABLE_SUFFIXES, Sheet, read_sheets


def create_bot(folder: Path, sources: Sequence[Path], language: str = "en") -> Bot:
    """Nothing is written unless every source can be used, and no file is overwritten."""
    if (folder / FILE_NAME).exists():
        raise OntologyError(f"{folder} is already a bot; choose another folder, or remove it.")
    domains: dict[str, Domain] = {}
    with TemporaryDirectory() as scratch:
        for source in sources:
            for domain in _domains_of(source, language, folder, Path(scratch)):
                if domains.setdefault(domain.name, domain) is not domain:
                    domains[domain.name] = _merged(domains[domain.name], domain, source)
        copies = sorted(Path(scratch).iterdir())
        if taken := [folder / copy.name for copy in copies if (folder / copy.name).exists()]:
            raise OntologyError(f"{taken[0]} already exists; move it, or choose another folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for copy in copies:
            shutil.move(copy, folder / copy.name)
    text = ontology_text(Ontology(folder.name, domains, language))
    (folder / FILE_NAME).write_text(text, encoding="utf-8")
    return Bot.load(folder)


def _domains_of(source: Path, language: str, folder: Path, scratch: Path) -> Iterator[Domain]:
    corpus = find_corpus(source, language)
    if corpus is not None:
        if corpus.ontology is None:
            raise AgentkitError(
                f"{source} brings no ontology; give --from its table or ontology file."
            )
        for domain in corpus.ontology.domains.values():
            if sheet := corpus.sheets.get(domain.name):
                domain = evolve(domain, table=f"{domain.name}.csv")
                _write_csv(sheet, list(domain.slots), scratch / domain.table)
            yield with_defaults(domain, {name: slot.values for name, slot in domain.slots.items()})
        return
    files = [source] if source.is_file() else sorted(source.iterdir())
    tables = [file for file in files if file is source or file.suffix.lower() in TABLE_SUFFIXES]
    if not tables:
        raise AgentkitError(
            f"{source} holds no table or corpus; give --from a file such as rows.csv."
        )
    for file in tables:
        yield from _table_domains(file, folder, scratch)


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
