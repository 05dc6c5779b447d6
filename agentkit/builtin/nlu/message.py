"""A message as a row of pieces: words, punctuation, quantities, and the bot's own terms."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import define

from agentkit.environment import now
from agentkit.language.quantities import NUMBER_WORDS, Quantity, find_quantities
from agentkit.language.tokens import Token, tokenize
from agentkit.language.vocabulary import COMMON_WORDS, FUNCTION_WORDS, is_common
from agentkit.lexicon import Mention, Sense
from agentkit.ontology import Domain
from agentkit.records import Entity, Range, Role, Turn

_CONTEXT_PIECES = 9
_SHORTHAND = {"u": "you", "r": "are", "pls": "please", "plz": "please", "&": "and", "w": "with"}
_POINTS_ELSEWHERE = r"\b(?:from|to|at|near|as|of|leave|leaving|reach) (?:the|my|our|that)$"


@define(eq=False)
class Piece:
    shape: str
    """A plain word, or `<value>`, `<name>`, `<slot>`, `<domain>`, `<number>`, `<time>`, `<date>`."""
    text: str
    start: int
    end: int
    senses: tuple[Sense, ...] = ()
    quantity: Quantity | None = None
    index: int = 0
    domain: str = ""
    """The domain that this part of the message is about."""
    claimed: bool = False

    def slots(self, kind: str) -> list[str]:
        return [s.slot for s in self.senses if s.kind == kind and s.domain == self.domain]


class Message:
    def __init__(self, turn: Turn) -> None:
        self.turn, self.previous, self.bot = turn, turn.previous, turn.bot
        self.entities: list[Entity] = []
        self.requested: list[str] = []
        self.pieces = _pieces(turn)
        self.shape = " ".join(piece.shape for piece in self.pieces)
        self.strange = [p for p in self.pieces if p.shape.isalpha() and not is_common(p.shape)]
        """The words that are neither everyday ones nor the bot's."""
        self.domain, self.shows_domain = self._choose_domain()
        stays = self.domain.name == turn.domain.name
        self.asked = turn.previous.slots_of("ask") if stays else ()
        focus = turn.previous.focus.get(self.domain.name)
        self.has_row = bool(focus and focus.current) or "<name>" in self.shape

    def open(self, *shapes: str) -> Iterator[Piece]:
        """The pieces of these shapes that nothing has claimed yet."""
        return (piece for piece in self.pieces if piece.shape in shapes and not piece.claimed)

    def at(self, index: int) -> Piece:
        return self.pieces[index] if 0 <= index < len(self.pieces) else Piece("", "", 0, 0)

    def before(self, piece: Piece, pattern: str) -> re.Match[str] | None:
        """Match a pattern that ends just before a piece. `^` is the start of its sentence."""
        first = max(piece.index - _CONTEXT_PIECES, 0)
        context = "… " * (first > 0) + " ".join(p.shape for p in self.pieces[first : piece.index])
        sentence = re.split(r"[.!?;](?: |$)", context)[-1]
        return re.search(rf"(?<![\w<])(?:{pattern}) ?$", sentence)

    def after(self, piece: Piece, pattern: str) -> re.Match[str] | None:
        following = self.pieces[piece.index + 1 : piece.index + 1 + _CONTEXT_PIECES]
        return re.match(rf"(?:{pattern})(?![\w>])", " ".join(p.shape for p in following))

    def has(self, pattern: str) -> re.Match[str] | None:
        return re.search(rf"(?<![\w<])(?:{pattern})(?![\w>])", self.shape)

    def domain_at(self, piece: Piece) -> Domain:
        return self.bot.ontology.domain(piece.domain or self.domain.name)

    def add(
        self,
        piece: Piece,
        slot: str,
        value: str | Range,
        role: Role = "wanted",
        last: Piece | None = None,
    ) -> None:
        """Record an entity that runs from `piece` to `last`, and claim those pieces."""
        last = last or piece
        for covered in self.pieces[piece.index : last.index + 1]:
            covered.claimed = True
        domain = self.domain_at(piece).name
        self.entities.append(Entity(domain, slot, value, piece.start, last.end, role))

    def filled(self, slot: str) -> bool:
        return any(entity.slot == slot for entity in reversed(self.entities))

    def asks_about_row(self, piece: Piece) -> bool:
        """As in "is it cheap?", which asks for the price and does not change the search."""
        row = r"it|they|that|this|<name>|(?:the|that|this) (?:\w+ )?(?:one|place|<domain>)"
        verb = r"(?:is|are|does|do|was|has|(?:know|ask|check|me) (?:if|whether))"
        return self.has_row and bool(
            self.before(
                piece, rf"{verb} (?:the (?=<name>))?(?:{row})(?! possible| ok)(?: [^ ,]+){{0,6}}"
            )
        )

    def _choose_domain(self) -> tuple[Domain, bool]:
        current = self.turn.domain
        can_refer = any(slot.type == "text" for slot in current.booking.values())
        mentions = list(self.open("<domain>"))
        named = [piece for piece in mentions if not self.before(piece, _POINTS_ELSEWHERE)]
        asked = (current.all_slots[name] for name in self.previous.slots_of("ask"))
        if any(slot.type == "text" for slot in asked):
            # "The train station" answers the question, where "I need a train" changes the subject.
            named = [piece for piece in named if self.before(piece, r"(?:an?|about the)(?: \S+)?")]
        if not named and not (can_refer or self.has("same")):
            named = mentions
        terms = [piece for piece in self.pieces if piece.senses and piece.shape != "<domain>"]
        votes = Counter(name for piece in terms for name in {s.domain for s in piece.senses})
        if can_refer and self.previous.slots_of("ask") and not self.has(r"what\w*|where|\?"):
            votes[current.name] += len(terms)
        chosen = max([current.name, *votes], key=lambda name: votes[name])
        # Each piece belongs to the last domain named before it, or else to the first after it.
        segment = named[0].senses[0].domain if named else chosen
        for piece in self.pieces:
            segment = piece.domain = piece.senses[0].domain if piece in named else segment
        return self.bot.ontology.domain(segment), bool(named or terms)


def _pieces(turn: Turn) -> list[Piece]:
    text, tokens = turn.text, tokenize(turn.text)
    mentions = turn.bot.lexicon.find(tokens)
    slots_at = {n: m.of_kind("slot") for m in mentions for n in (m.first, m.stop - 1)}
    spans = [
        _term(mention, senses, tokens)
        for mention in mentions
        if (senses := _credible(mention, tokens, slots_at, turn))
    ]
    types = {
        s.type for domain in turn.bot.ontology.domains.values() for s in domain.tracked.values()
    }
    spans += [
        Piece(f"<{found.kind}>", text[found.start : found.end].casefold(), *found[2:4], (), found)
        for found in find_quantities(text, now().date())
        if found.kind in types or found.kind == "number"
    ]
    taken = bytearray(len(text))
    pieces = []
    for span in sorted(spans, key=lambda span: span.start - span.end):
        if not any(taken[span.start : span.end]):
            taken[span.start : span.end] = b"\1" * (span.end - span.start)
            pieces.append(span)
        elif twin := next((p for p in pieces if (p.start, p.end) == (span.start, span.end)), None):
            twin.quantity = span.quantity
    for token in (token for token in tokens if not taken[token.start]):
        if token.text == "s" and pieces and pieces[-1].end == token.start:
            pieces[-1].shape += "s" * (pieces[-1].shape in FUNCTION_WORDS)
        else:
            word = _SHORTHAND.get(token.text, token.text)
            pieces.append(Piece(word.strip("<>") or f"({word})", word, token.start, token.end))
    pieces.sort(key=lambda piece: piece.start)
    for index, piece in enumerate(pieces):
        piece.index = index
    return pieces


def _term(mention: Mention, senses: Sequence[Sense], tokens: Sequence[Token]) -> Piece:
    covered = tokens[mention.first : mention.stop]
    kind = min((s.kind for s in senses), key=("value", "domain", "slot", "name").index)
    text = " ".join(token.text for token in covered)
    return Piece(f"<{kind}>", text, covered[0].start, covered[-1].end, tuple(senses))


def _credible(
    mention: Mention, tokens: Sequence[Token], slots_at: dict[int, list[Sense]], turn: Turn
) -> list[Sense]:
    """A value that is also an everyday word or a number needs some sign that it is meant."""
    covered = tokens[mention.first : mention.stop]
    word, previous = covered[0].text, tokens[mention.first - 1].text if mention.first else "."
    following = [token.text for token in tokens[mention.stop : mention.stop + 2]]
    if word == "book" and (previous in (".", ",", "to", "please", "i", "you", "and", "yes", "s")):
        return []
    if word == "number" and following[:1] == ["of"] and slots_at.get(mention.stop + 1):
        return []
    if not all(
        t.text in COMMON_WORDS
        or t.text in NUMBER_WORDS
        or t.text.isdecimal()
        or (len(t.text) == 1 and t.text.isascii())
        for t in covered
    ):
        return list(mention.senses)
    typed = turn.text[covered[0].start : covered[-1].end]
    nearby = (*range(mention.first - 2, mention.first), mention.stop)
    beside = {sense.slot for n in nearby for sense in slots_at.get(n, ())}
    is_bare = sum(token.is_word for token in tokens) <= len(covered) + 1
    is_marked = typed != typed.lower() and typed != "I" and previous not in ".!?"
    return [
        sense
        for sense in mention.senses
        if sense.kind in ("slot", "domain")
        or (sense.slot in beside and (word not in FUNCTION_WORDS or previous not in FUNCTION_WORDS))
        or (is_bare and sense.slot in turn.previous.slots_of("ask"))
        or (is_marked and typed == sense.value)
        or (sense.kind == "name" and (len(covered) > 2 or previous in ("of", "about", "called")))
        or (sense.kind == "value" and following[:1] and _names_domain(following[0], word, turn))
    ]


def _names_domain(following: str, word: str, turn: Turn) -> bool:
    """As in "a small flat", where the everyday word describes the row."""
    is_noun = any(sense.kind == "domain" for sense in turn.bot.lexicon.senses(following))
    return (
        word not in FUNCTION_WORDS and len(word) > 2 and (is_noun or following in ("one", "ones"))
    )
