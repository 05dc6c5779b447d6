"""Turn a written reply back into a draft, by replacing a bot's values with placeholders."""

from collections import defaultdict

from agentkit.bot import Bot
from agentkit.language.quantities import NUMBER_WORDS
from agentkit.language.tokens import Token, key_of, tokenize, words
from agentkit.language.vocabulary import COMMON_WORDS
from agentkit.lexicon import Mention, Sense, find_phrases, longest_first
from agentkit.ontology import Domain

_SHORTEST_PREFIX_WORDS = 3


class Delexicaliser:
    """Indexes every cell, so it is for training and scoring rather than for serving."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._cells: dict[str, list[Sense]] = defaultdict(list)
        for name, table in bot.tables.items():
            texts = [slot for slot in table.domain.slots.values() if slot.type in ("text", "name")]
            for row in table.rows():
                for slot in texts:
                    sense = Sense("name" if slot.type == "name" else "value", name, slot.name)
                    for key in _keys(row[slot.name], table.domain):
                        self._cells[key].append(sense._replace(value=row[slot.name]))

    def __call__(self, reply: str, domain: Domain, matches: int | None = None) -> str:
        """`matches`, where given, is recognised as the count of rows."""
        tokens = tokenize(reply)
        pieces, position = [], 0
        for mention, sense in self._found(tokens, domain):
            last = tokens[mention.stop - 1]
            adverb = "ly" * (last.text.endswith("ly") and not sense.value.endswith("ly"))
            pieces += [
                _with_count(reply[position : tokens[mention.first].start], matches),
                f"[{sense.slot}]{adverb}",
            ]
            position = last.end
        return " ".join("".join([*pieces, _with_count(reply[position:], matches)]).split())

    def names(self, reply: str, domain: Domain) -> list[str]:
        """The rows that a reply names."""
        found = self._found(tokenize(reply), domain)
        return [sense.value for _, sense in found if sense.kind == "name"]

    def _found(self, tokens: list[Token], domain: Domain) -> list[tuple[Mention, Sense]]:
        cells = find_phrases(tokens, lambda _: self._cells)
        found = []
        for mention in longest_first([*cells, *self._bot.lexicon.find(tokens)]):
            senses = [s for s in mention.of_kind("value", "name") if s.domain == domain.name]
            if (
                senses
                and key_of(t.text for t in tokens[mention.first : mention.stop]) not in COMMON_WORDS
            ):
                found.append((mention, senses[0]))
        return found


def _keys(cell: str, domain: Domain) -> set[str]:
    """People shorten what they copy: the end of an address, or the noun after a name."""
    found = words(cell)
    keys = {key_of(found[:length]) for length in range(_SHORTEST_PREFIX_WORDS, len(found))}
    bare = [word for word in found if word not in ("the", domain.noun)]
    return {key for key in (*keys, key_of(found), key_of(bare)) if len(key) > 2}


def _with_count(text: str, matches: int | None) -> str:
    if matches is None or matches < 2:
        return text
    for token in reversed(tokenize(text)):
        if token.text == str(matches) or NUMBER_WORDS.get(token.text) == matches:
            text = f"{text[: token.start]}[@count]{text[token.end :]}"
    return text
