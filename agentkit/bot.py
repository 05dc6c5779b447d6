"""A bot: an ontology, its tables and its models."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from attrs import field, frozen

from agentkit.environment import data_folder
from agentkit.errors import OntologyError
from agentkit.language.tokens import key_of
from agentkit.lexicon import Lexicon
from agentkit.ontology import Domain, Ontology, Slot
from agentkit.ontology.load import FILE_NAME, load_ontology
from agentkit.tables.table import Table

DEFAULT_BOT = "restaurants"
EXAMPLES = "examples"
"""The folder of a bot that holds labelled examples to train on."""

_PACKAGE = Path(__file__).parent
# A wheel carries the bundled bots inside the package; a checkout keeps them beside it.
BUNDLED = (
    _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent / "ontologies"
)


@frozen(eq=False)
class Bot:
    ontology: Ontology
    tables: Mapping[str, Table] = field(factory=dict)
    folder: Path = Path()
    bundled: bool = False

    @classmethod
    def load(cls, bot: str | os.PathLike[str] | None = None) -> Bot:
        """Open a folder or a bundled bot; by default the current folder, else `restaurants`."""
        if bot is None:
            bot = "." if Path(FILE_NAME).is_file() else DEFAULT_BOT
        folder = Path(bot).expanduser()
        bundled = not (folder / FILE_NAME).is_file()
        if bundled:
            names = sorted(path.parent.name for path in BUNDLED.glob(f"*/{FILE_NAME}"))
            if str(bot) not in names:
                raise OntologyError(
                    f"There is no bot {str(bot)!r}: give a folder that holds {FILE_NAME}, one of "
                    f"{', '.join(names)}, or make one with 'agentkit init'."
                )
            folder = BUNDLED / str(bot)
        ontology = load_ontology(folder / FILE_NAME)
        tables = {
            domain.name: Table.of_file(domain, folder / domain.table, ontology.language)
            for domain in ontology.domains.values()
            if domain.table
        }
        return cls(ontology, tables, folder, bundled)

    @property
    def argument(self) -> str:
        """What to pass as `--bot` to get this bot."""
        return self.folder.name if self.bundled else str(self.folder)

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self)

    def values(self, domain: Domain, slot: Slot) -> tuple[str, ...]:
        """The values of a category or yes/no slot: the table's, then the ontology's others."""
        return self._values[domain.name, slot.name]

    @cached_property
    def tracked_names(self) -> Mapping[str, tuple[str, ...]]:
        """By domain, the names of the rows, where a state can hold one."""
        return {
            name: tuple(dict.fromkeys(row[slot] for row in table.rows()))
            for name, table in self.tables.items()
            if (slot := table.domain.name_slot or "") in table.domain.tracked
        }

    def model_folder(self, plugin: str) -> Path:
        """Where to read a plugin's model: the user's own if they have trained one."""
        trained = self.training_folder(plugin)
        return trained if (trained / "model.json").exists() else self.folder / "models" / plugin

    def training_folder(self, plugin: str) -> Path:
        root = data_folder() / "bots" / self.folder.name if self.bundled else self.folder
        return root / "models" / plugin

    @cached_property
    def _values(self) -> dict[tuple[str, str], tuple[str, ...]]:
        found = {}
        for domain in self.ontology.domains.values():
            table = self.tables.get(domain.name)
            for slot in domain.all_slots.values():
                listed = (*(table.values(slot.name) if table else ()), *slot.values)
                unique = {key_of(value) or value: value for value in listed}
                values = ("yes", "no") if slot.type == "yesno" else tuple(unique.values())
                found[domain.name, slot.name] = values
        return found
