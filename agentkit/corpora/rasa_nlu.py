"""The `nlu` section of Rasa's files: examples, and what is known of each entity's values."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from attrs import define, evolve, field
from ruamel.yaml.nodes import Node, ScalarNode, SequenceNode

from agentkit.corpora.files import Malformed, refusing, text_of
from agentkit.corpora.rasa_markup import Mark, parse_example
from agentkit.corpora.utterances import Span, Utterance, open_slot, utterance
from agentkit.language.inflection import spoken
from agentkit.ontology import Slot
from agentkit.ontology.yaml_records import YamlFile
from agentkit.progress import report

_KINDS = ("intent", "synonym", "lookup", "regex")


class _Example(NamedTuple):
    split: str | None
    plain: Utterance
    marks: list[Mark]


@define
class Nlu:
    """Gathers files first, since a synonym in one applies to the examples in all."""

    examples: list[_Example] = field(factory=list)
    listed: dict[str, dict[str, list[str]]] = field(factory=lambda: {k: {} for k in _KINDS})
    """By kind and name, the entries of each block. Intents have their names only."""

    def add(self, file: YamlFile, split: str | None) -> None:
        section = file.find("nlu")
        if not isinstance(section, SequenceNode) and section.value:
            file.fail(section, "expected a list under 'nlu'; start each block with '- intent:'.")
        for block in section.value:
            keys = file.build(Mapping[str, object], block)
            kinds = [kind for kind in _KINDS if isinstance(keys.get(kind), str) and keys[kind]]
            if len(kinds) != 1:
                file.fail(block, f"a block needs a name under one of {', '.join(_KINDS)}; add it.")
            if unknown := sorted(set(keys) - {kinds[0], "examples", "metadata"}):
                file.fail(block, f"unknown key {unknown[0]!r}; use 'examples' or 'metadata'.")
            kind, name = kinds[0], keys[kinds[0]].strip()
            # What is listed beside the test examples must not reach the bot.
            listed = [] if split == "test" else self.listed[kind].setdefault(name, [])
            for line, entry in _entries(file, block):
                with refusing(f"{file.path}, line {line}"):
                    if kind == "intent":
                        text, marks = parse_example(entry)
                        self.examples.append(_Example(split, utterance(text, name), marks))
                    else:
                        listed.append(_pattern(entry) if kind == "regex" else entry)

    def utterances(self) -> list[tuple[str | None, list[Utterance]]]:
        synonyms = self.listed["synonym"]
        meant = {word.casefold(): value for value, own in synonyms.items() for word in own}
        is_tagged = any(example.marks for example in self.examples)

        def span(mark: Mark, text: str) -> Span:
            said = text[mark.start : mark.end]
            value = mark.value or meant.get(said.casefold(), said)
            return Span(mark.slot, value, mark.start, mark.end)

        return [
            (split, [plain._replace(spans=[span(m, plain.text) for m in marks])])
            if is_tagged
            else (split, [plain])
            for split, plain, marks in self.examples
        ]

    def slots(self) -> dict[str, Slot]:
        lookups, regexes = self.listed["lookup"], self.listed["regex"]
        marks = {mark.slot: mark for example in self.examples for mark in example.marks}
        entities = {slot: mark.entity for slot, mark in marks.items()}
        for name in sorted({*lookups, *regexes} - set(entities.values())):
            if name in self.listed["intent"] and name not in lookups:
                report(f"Leaving out the regex {name!r}, which is for an intent, not an entity.")
            else:
                entities[name] = name
        synonyms = self._synonyms(entities)
        return {
            slot: evolve(
                open_slot(slot),
                label=spoken(f"{marks[slot].role} {entity}") if slot != entity else "",
                values=tuple(dict.fromkeys(lookups.get(entity, ()))),
                synonyms=synonyms[entity],
                patterns=tuple(dict.fromkeys(regexes.get(entity, ()))),
            )
            for slot, entity in entities.items()
        }

    def _synonyms(self, entities: Mapping[str, str]) -> dict[str, dict[str, tuple[str, ...]]]:
        """Rasa's synonyms belong to no entity; each goes to those seen with one of its words."""
        found: dict[str, dict[str, list[str]]] = {entity: {} for entity in entities.values()}
        seen = {e: {value.casefold() for value in self.listed["lookup"].get(e, ())} for e in found}
        for split, plain, marks in self.examples:
            for mark in marks if split != "test" else ():
                said = plain.text[mark.start : mark.end]
                seen[mark.entity] |= {said.casefold(), (mark.value or said).casefold()}
                if mark.value and mark.value != said:
                    found[mark.entity].setdefault(mark.value, []).append(said)
        for value, words in self.listed["synonym"].items():
            keys = {word.casefold() for word in (value, *words)}
            owners = [entity for entity in found if keys & seen[entity] or len(found) == 1]
            for entity in owners:
                found[entity].setdefault(value, []).extend(words)
            if not owners:
                report(f"Leaving out the synonyms of {value!r}, which is no entity's value.")
        return {
            entity: {value: tuple(dict.fromkeys(words)) for value, words in own.items() if words}
            for entity, own in found.items()
        }


def _entries(file: YamlFile, block: Node) -> Iterator[tuple[int, str]]:
    """Each of a block's examples, with its line."""
    for node in (value for key, value in block.value if key.value == "examples"):
        if isinstance(node, ScalarNode):
            yield from _dashed_lines(file, node)
            continue
        if not isinstance(node, SequenceNode):
            file.fail(node, "expected examples; write 'examples: |', then a '- ' line for each.")
        for item in node.value:
            line = item.start_mark.line + 1
            with refusing(f"{file.path}, line {line}"):
                entry: Any = file.build(object, item)
                text = text_of(entry["text"] if isinstance(entry, Mapping) else entry)
            yield line, text.strip()


def _dashed_lines(file: YamlFile, node: ScalarNode) -> Iterator[tuple[int, str]]:
    if node.style == ">":
        file.fail(node, "'>' joins the examples into one; write 'examples: |'.")
    first = node.start_mark.line + (2 if node.style == "|" else 1)
    for number, line in enumerate(map(str.strip, node.value.split("\n")), first):
        if line and not line.startswith("#"):
            with refusing(f"{file.path}, line {number}"):
                if not line.startswith("-") or line == "-":
                    raise Malformed(f"expected '- ' and an example, found {line!r:.60}")
            yield number, line[1:].strip()


def _pattern(entry: str) -> str:
    try:
        re.compile(entry)
    except re.error as error:
        raise Malformed(f"{entry!r} is not a regular expression ({error})") from None
    return entry
