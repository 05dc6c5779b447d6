"""Cut a message into pieces: words, punctuation, quantities, and the bot's own terms."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from attrs import define

from agentkit.environment import now
from agentkit.language.quantities import NUMBER_WORDS, Quantity, find_quantities
from agentkit.language.shorthand import spelt_out
from agentkit.language.spelling import correct
from agentkit.language.tokens import Token, tokenize
from agentkit.language.vocabulary import COMMON_WORDS, FUNCTION_WORDS, is_common
from agentkit.lexicon import Mention
from agentkit.records import Turn
from agentkit.terms import Sense

_DRAWN_OUT = re.compile(r"([a-z])\1{2,}$")
_CUE_WORDS = """
    under least below above before after between anything except without cheapest another please
    thanks confirm cancel reserve booking instead minimum maximum something anywhere
""".split()
_BEFORE_A_VERB = frozenset("i we he she they was am im were".split())
_BEFORE_AN_ORDER = frozenset(". , to please i you and yes s".split())
_BEFORE_AN_ADJECTIVE = frozenset("a an something anything not or too very be only".split())
_BEFORE_A_NAME = frozenset("of about called is does see meet".split())
_COURTESIES = frozenset("good great fine nice ok okay yes perfect right sure please well".split())


@define(eq=False)
class Piece:
    shape: str
    """A plain word, or one of <value>, <name>, <slot>, <domain>, <number>, <time> and <date>."""
    text: str
    start: int
    end: int
    senses: tuple[Sense, ...] = ()
    quantity: Quantity | None = None
    is_hint: bool = False
    """Its words only point to its senses, and often mean something else."""
    index: int = 0
    domain: str = ""
    """The domain that this part of the message is about."""
    claimed: bool = False

    @property
    def is_strange(self) -> bool:
        """A word that is neither an everyday one nor the bot's."""
        return self.shape.isalpha() and not is_common(self.shape)

    def slots(self, kind: str) -> list[str]:
        return [s.slot for s in self.senses if s.kind == kind and s.domain == self.domain]


def pieces_of(turn: Turn) -> list[Piece]:
    tokens, language = tokenize(turn.text), turn.bot.ontology.language
    taken = bytearray(len(turn.text))
    spans: dict[tuple[int, int], Piece] = {}
    for span in sorted([*_terms(tokens, turn), *_quantities(turn)], key=lambda s: s.start - s.end):
        if twin := spans.get((span.start, span.end)):
            twin.quantity = span.quantity
        elif not any(taken[span.start : span.end]):
            taken[span.start : span.end] = b"\1" * (span.end - span.start)
            spans[span.start, span.end] = span
    pieces = list(spans.values())
    for token in (token for token in tokens if not taken[token.start]):
        if token.text == "s" and turn.text[token.start] in "'’":
            if pieces and pieces[-1].end == token.start and pieces[-1].shape in FUNCTION_WORDS:
                pieces[-1].shape += "s"
        else:
            plain = _spelt_rightly(token.text, language)
            for word in spelt_out(plain, language, len(tokens) < 3).split() or ["_"]:
                pieces.append(Piece(word.strip("<>") or f"({word})", word, token.start, token.end))
    pieces.sort(key=lambda piece: piece.start)
    for index, piece in enumerate(pieces):
        piece.index = index
    return pieces


@lru_cache(maxsize=4096)
def _spelt_rightly(word: str, language: str) -> str:
    word = _DRAWN_OUT.sub(r"\1", word)
    return word if is_common(word) else correct(word, _CUE_WORDS, language) or word


def _quantities(turn: Turn) -> list[Piece]:
    return [
        Piece(f"<{q.kind}>", turn.text[q.start : q.end].casefold(), q.start, q.end, quantity=q)
        for q in find_quantities(turn.text, now().date())
    ]


def _terms(tokens: Sequence[Token], turn: Turn) -> list[Piece]:
    mentions = turn.bot.lexicon.find(tokens)
    slots_at = {n: m.of_kind("slot") for m in mentions for n in (m.first, m.stop - 1)}
    terms = []
    for mention in mentions:
        covered = tokens[mention.first : mention.stop]
        if senses := _credible(mention, tokens, slots_at, turn):
            kind = min((s.kind for s in senses), key=("value", "domain", "slot", "name").index)
            text = " ".join(spelt_out(t.text, turn.bot.ontology.language) for t in covered)
            start, end = covered[0].start, covered[-1].end
            terms.append(Piece(f"<{kind}>", text, start, end, tuple(senses), None, mention.is_hint))
    for term in terms:
        _settle_table_or_column(term, terms, turn)
    return terms


def _settle_table_or_column(term: Piece, terms: Sequence[Piece], turn: Turn) -> None:
    """A gig's `venue` may also be a table. That is meant if its own terms come with it."""
    if term.shape != "<domain>":
        return
    table = tuple(sense for sense in term.senses if sense.kind == "domain")
    own = tuple(s for s in term.senses if s.domain == turn.domain.name != table[0].domain)
    is_alone = all(turn.domain.name in {s.domain for s in other.senses} for other in terms)
    is_column = own and is_alone and turn.previous.turns and not term.text.endswith("s")
    term.shape, term.senses = ("<slot>", own) if is_column else (term.shape, table)


def _credible(
    mention: Mention, tokens: Sequence[Token], slots_at: Mapping[int, list[Sense]], turn: Turn
) -> Sequence[Sense]:
    """A term that is also an everyday word or a number needs some sign that it is meant."""
    words = [token.text for token in tokens[mention.first : mention.stop]]
    previous = tokens[mention.first - 1].text if mention.first else "."
    following = tokens[mention.stop].text if mention.stop < len(tokens) else ""
    is_verb = previous not in ("a", "an", "the") and (
        (words == ["book"] and previous in _BEFORE_AN_ORDER)
        or (words[0] in COMMON_WORDS and following in ("it", "that", "a") and len(words) == 1)
        or (words == ["fancy"] and following in ("a", "an", "some", "trying", "going"))
        or (previous in _BEFORE_A_VERB and following in ("about", "at", "that", "down"))
    )
    if words == ["number"] and previous in ("reference", "ref", "confirmation", "booking"):
        return ()
    if words == ["thank", "you"] and previous not in ("a", "say") and turn.previous.turns:
        return [sense for sense in mention.senses if sense.slot in turn.previous.slots_of("ask")]
    if words == ["case"] and previous in ("in", "that", "which", "any"):
        return ()
    if is_verb or (words == ["number"] and following == "of" and slots_at.get(mention.stop + 1)):
        return ()
    if mention.of_kind("domain") and (values := mention.of_kind("value")):
        # "A hotel" asks for any row, even where `hotel` is also one of a slot's values.
        is_asked = values[0].slot in turn.previous.slots_of("ask")
        is_meant = is_asked or previous in ("not", "or", "than") or slots_at.get(mention.stop)
        return values if is_meant else mention.of_kind("domain")
    is_slight = len(words) == 1 and (words[0].isdecimal() or len(words[0].encode()) == 1)
    everyday = COMMON_WORDS if len(words) == 1 or mention.of_kind("name") else FUNCTION_WORDS
    if not (is_slight or all(word in everyday or word in NUMBER_WORDS for word in words)):
        return mention.senses
    typed = turn.text[tokens[mention.first].start : tokens[mention.stop - 1].end]
    is_content = words[0] not in FUNCTION_WORDS
    nearby = (mention.first - 2, mention.first - 1, mention.stop)
    beside = {sense.slot for n in nearby for sense in slots_at.get(n, ())}
    is_bare = len(tokens) <= len(words) + 2
    is_capitalised = typed != typed.lower() and typed != "I" and previous not in ".!?"
    is_capitalised |= len(typed) > 1 and typed.isupper() and not turn.text.isupper()
    is_adjective = is_content and not is_slight and words[0] not in _COURTESIES
    is_before_term = turn.bot.lexicon.senses(following) or following in ("one", "ones")
    describes = is_adjective and (is_before_term or is_bare or previous in _BEFORE_AN_ADJECTIVE)
    return [
        sense
        for sense in mention.senses
        if sense.kind in ("slot", "domain")
        or (mention.is_hint and len(words) > 1)
        or (sense.slot in beside and (is_content or (is_slight and previous not in FUNCTION_WORDS)))
        or (not is_content and sense.slot in {s.slot for s in slots_at.get(mention.stop, ())})
        or (is_bare and sense.slot in turn.previous.slots_of("ask"))
        or (is_capitalised and typed == sense.value)
        or (sense.kind == "name" and (len(words) > 2 or previous in _BEFORE_A_NAME))
        or (sense.kind == "value" and describes)
    ]
