"""Turn a written reply back into a draft, by replacing a bot's values with placeholders."""

from collections import defaultdict
from collections.abc import Iterator

from agentkit.bot import Bot
from agentkit.language.quantities import NUMBER_WORDS
from agentkit.language.tokens import key_of, tokenize, words
from agentkit.language.vocabulary import COMMON_WORDS
from agentkit.lexicon import find_phrases, longest_first
from agentkit.ontology import Domain
from agentkit.records import State
from agentkit.replies.spans import Span, likeliest, unlisted_spans
from agentkit.terms import Sense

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

    def __call__(
        self, reply: str, domain: Domain, matches: int | None = None, state: State | None = None
    ) -> str:
        """`matches` is recognised as the count of rows, and `state` tells like slots apart."""
        pieces, position = [], 0
        for span in self.spans(reply, domain, state or State()):
            adverb = "ly" * (reply[: span.end].endswith("ly") and not span.value.endswith("ly"))
            pieces += [_with_count(reply[position : span.start], matches), f"[{span.slot}]{adverb}"]
            position = span.end
        return " ".join("".join([*pieces, _with_count(reply[position:], matches)]).split())

    def names(self, reply: str, domain: Domain) -> list[str]:
        """The rows that a reply names."""
        spans = self._listed(reply, domain, State())
        return [span.value for span in spans if span.slot == domain.name_slot]

    def spans(self, reply: str, domain: Domain, state: State) -> list[Span]:
        """Of spans that overlap, the longest is kept."""
        found = [*self._listed(reply, domain, state), *unlisted_spans(reply, domain, state)]
        kept: list[Span] = []
        for span in sorted(found, key=lambda span: span.start - span.end):
            if all(span.end <= other.start or other.end <= span.start for other in kept):
                kept.append(span)
        return sorted(kept)

    def _listed(self, reply: str, domain: Domain, state: State) -> Iterator[Span]:
        tokens = tokenize(reply)
        cells = find_phrases(tokens, lambda _: self._cells)
        places = [slot for slot in domain.booking.values() if slot.type == "text" and slot.cues]
        for mention in longest_first([*cells, *self._bot.lexicon.find(tokens, hints=False)]):
            covered = tokens[mention.first : mention.stop]
            if key_of(token.text for token in covered) in COMMON_WORDS:
                continue
            senses = {
                s.slot: s for s in mention.of_kind("value", "name") if s.domain == domain.name
            }
            # Another domain's row may be one end of a journey.
            senses = senses or {slot.name: s for s in mention.of_kind("name") for slot in places}
            is_noun = key_of(token.text for token in covered).removesuffix("s") == domain.noun
            if senses and not is_noun:
                start, end, slots = covered[0].start, covered[-1].end, domain.all_slots
                value = next(iter(senses.values())).value
                own = likeliest(
                    [slots[name] for name in senses], reply[:start], value, domain, state
                )
                yield Span(start, end, own.name, value)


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
