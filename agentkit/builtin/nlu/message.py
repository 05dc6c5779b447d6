"""A message being read: its pieces, its domain, and what has been found in it so far."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from agentkit.builtin.nlu.clauses import clauses_of, means_the_row, opens_a_question, shape_of
from agentkit.builtin.nlu.pieces import Piece, pieces_of
from agentkit.language.thesaurus import rank_as
from agentkit.language.tokens import words
from agentkit.ontology import Domain, Slot
from agentkit.records import Entity, Range, Role, Turn
from agentkit.tables.cells import magnitude

_CONTEXT_PIECES = 9
_SENTENCE_END = re.compile(r"[.!?;](?: |$)")
_POINTS_ELSEWHERE = (
    r"(?:from|to|at|near|as|of|leave|leaving|reach|<slot>) (?:the|my|our|that)(?: <name>)?|not an?"
)
_ASKED_OF_ANYTHING = ("time", "day", "how much", "number")
_NEVER_NUMBERS = ("place", "origin", "person", "maker", "sort", "day")
"""As `miles to shop` is no place, and `day rate` no day."""
_THE_ROW = (
    r"it|they|he|she|that|this|those|these|(?:the )?<name>"
    r"|(?:the|that|this) (?:\w+ )?(?:one|place|<domain>)"
)
_ASKS_ABOUT_ROW = (
    r"(?:is|are|does|do|was|has|(?:know|ask|check|me) (?:if|whether)) "
    rf"(?:{_THE_ROW})(?! possible| ok)(?: [^ ,]+){{0,6}}"
)


class Message:
    """Cue patterns are matched against the pieces' shapes, joined by spaces."""

    def __init__(self, turn: Turn) -> None:
        self.turn, self.previous, self.bot = turn, turn.previous, turn.bot
        self.entities: list[Entity] = []
        self.requested: list[str] = []
        self.unknown: list[str] = []
        self.pieces = pieces_of(turn)
        self.shape = " ".join(piece.shape for piece in self.pieces)
        self._worded = " ".join(
            p.text if p.shape == "<slot>" and p.text.isalpha() else p.shape for p in self.pieces
        )
        self.clauses = clauses_of(self.pieces)
        self._clause_at = [clause for clause in self.clauses for _ in clause]
        self.strange = [piece for piece in self.pieces if piece.is_strange]
        self._filled: set[str] = set()
        self._found: dict[str, re.Match[str] | None] = {}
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

    def covered(self, match: re.Match[str]) -> list[Piece]:
        """The pieces that a match from `has` runs over."""
        first, last = (match.string.count(" ", 0, offset) for offset in match.span())
        return self.pieces[first : last + 1]

    def before(self, piece: Piece, pattern: str) -> re.Match[str] | None:
        """Match a pattern that ends just before a piece. `^` is the start of its sentence."""
        first = max(piece.index - _CONTEXT_PIECES, 0)
        context = "… " * (first > 0) + shape_of(self.pieces[first : piece.index])
        sentence = _SENTENCE_END.split(context)[-1]
        return _ending(pattern).search(sentence)

    def after(self, piece: Piece, pattern: str) -> re.Match[str] | None:
        following = self.pieces[piece.index + 1 : piece.index + 1 + _CONTEXT_PIECES]
        return _whole_words(pattern).match(shape_of(following))

    def has(self, pattern: str) -> re.Match[str] | None:
        if pattern not in self._found:
            self._found[pattern] = _whole_words(pattern).search(self.shape)
        return self._found[pattern]

    def says(self, pattern: str) -> re.Match[str] | None:
        """As `has`, for set phrases: the "start" of "start over" may also be a slot's name."""
        if (found := self.has(pattern)) or self._worded == self.shape:
            return found
        return _whole_words(pattern).search(self._worded)

    def last_term_before(self, match: re.Match[str]) -> Piece | None:
        """What a "that" in the match points back to."""
        earlier = reversed(self.pieces[: self.covered(match)[0].index])
        return next((p for p in earlier if p.senses and p.shape != "<domain>"), None)

    def clause_of(self, piece: Piece) -> list[Piece]:
        return self._clause_at[piece.index]

    def is_question(self, clause: list[Piece]) -> bool:
        return self.at(clause[-1].index + 1).shape == "?" or opens_a_question(clause)

    def follows_cue(self, piece: Piece, slot: Slot, gap: str = "") -> bool:
        """Cues are matched as typed, since they may also be the names of slots."""
        if not slot.cues:
            return False
        earlier = self.pieces[max(piece.index - _CONTEXT_PIECES, 0) : piece.index]
        cues = "|".join(re.escape(" ".join(words(cue))) for cue in slot.cues)
        return bool(_ending(f"(?:{cues}){gap}").search(" ".join(p.text for p in earlier)))

    def typed(self, first: Piece, last: Piece | None = None) -> str:
        return " ".join(self.turn.text[first.start : (last or first).end].split())

    def domain_at(self, piece: Piece) -> Domain:
        return self.bot.ontology.domain(piece.domain or self.domain.name)

    def slots_of_kind(self, *kinds: str) -> list[str]:
        """The domain's columns that answer these kinds of question, the likeliest first."""
        ranked = (
            (n, min(r for name in slot.names if (r := rank_as(kind, name)) is not None), slot.name)
            for n, kind in enumerate(kinds)
            for slot in self.domain.slots.values()
            if kind in slot.kinds and slot.type not in ("name", "yesno")
            if slot.type != "number" or kind not in _NEVER_NUMBERS
        )
        return [name for *_, name in sorted(ranked, key=lambda found: found[:2])]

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
        self._filled.add(slot)
        domain = self.domain_at(piece).name
        self.entities.append(Entity(domain, slot, value, piece.start, last.end, role))

    def take_back(self, slot: str, piece: Piece) -> None:
        """Drop what was wanted for a slot before this piece."""
        self.entities[:] = [
            entity
            for entity in self.entities
            if entity.slot != slot or entity.role == "excluded" or entity.start == piece.start
        ]

    def held_size(self, domain: str, slot: Slot) -> float | None:
        """The magnitude of the slot's value before this message, if it had a single one."""
        return magnitude(slot.type, str(self.previous.state.get(domain, slot.name)))

    def filled(self, slot: str) -> bool:
        return slot in self._filled

    def asks_about_row(self, piece: Piece) -> bool:
        """As in "is it cheap?", which asks for the price and does not change the search."""
        has_subject = self.has_row or self.previous.said("no_match")
        if not has_subject or self.before(piece, _ASKS_ABOUT_ROW):
            return has_subject
        return not piece.quantity and self.is_about_row(self.clause_of(piece))

    def is_about_row(self, clause: list[Piece]) -> bool:
        """Whether a clause is a question about the row, as is "can we take pets in it?"."""
        return self.is_question(clause) and means_the_row(clause)

    def _choose_domain(self) -> tuple[Domain, bool]:
        current = self.turn.domain
        texts = [slot.name for slot in current.booking.values() if slot.type == "text"]
        mentions = list(self.open("<domain>"))
        named = [piece for piece in mentions if not self.before(piece, _POINTS_ELSEWHERE)]
        if set(texts) & set(self.previous.slots_of("ask")):
            # "The train station" answers the question, where "I need a train" changes the subject.
            named = [piece for piece in named if self.before(piece, r"(?:an?|about the)(?: \S+)?")]
        if not named and not (texts or self.has("same|not an? <domain>")):
            named = mentions
        terms = [piece for piece in self.pieces if piece.senses and piece.shape != "<domain>"]
        votes = Counter[str]()
        for piece in (p for p in terms if not (p.is_hint or p.text in _ASKED_OF_ANYTHING)):
            names = {sense.domain for sense in piece.senses if f"<{sense.kind}>" == piece.shape}
            votes.update(dict.fromkeys(names, 2 if piece.shape == "<slot>" else 4))
        is_answer = self.previous.slots_of("ask") or self.previous.said("propose_booking")
        votes[current.name] += 3 * bool(is_answer and votes[current.name])
        if texts and self.previous.said("ask", "confirm") and not self.has(r"what\w*|where|\?"):
            votes[current.name] += 4 * len(terms)
        # Each piece belongs to the last domain named before it, or else to the first after it.
        starts = {piece.index: piece.senses[0].domain for piece in named}
        segment = next(iter(starts.values()), max([current.name, *votes], key=votes.__getitem__))
        for piece in self.pieces:
            segment = piece.domain = starts.get(piece.index, segment)
        return self.bot.ontology.domain(segment), bool(named or terms)


@lru_cache(maxsize=1024)
def _whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w<])(?:{pattern})(?![\w>])")


@lru_cache(maxsize=1024)
def _ending(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w<])(?:{pattern}) ?$")
