"""Break a draft into clauses that can be checked one by one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from attrs import evolve, frozen

from agentkit.bot import Bot
from agentkit.language.tokens import key_of, tokenize, words
from agentkit.language.vocabulary import COMMON_WORDS, NEGATIONS
from agentkit.lexicon import Mention
from agentkit.ontology import Domain
from agentkit.records import Turn
from agentkit.replies.filling import value_of
from agentkit.replies.placeholders import placeholder_pattern
from agentkit.terms import Sense

HOLE = "§"
"""Stands for a placeholder among a clause's words."""

_QUESTION_START = (
    r"(?:would|could|can|may|shall|should|do|does|did|is|are) (?:you|i|we|there|that)\b"
    r"|what\b|how about\b"
)
_BOUNDARY = re.compile(
    rf"(?<=[.!?;])\s+|\n|,?\s+(?=(?:but|however|although|though)\b)|,\s*(?={_QUESTION_START})", re.I
)
_POLITE_NEGATION = re.compile(
    r"^no(?:pe)?\s*[,.!]|\bno (?:problem|worries)\b|\b(?:if|or) not\b", re.I
)
_PRONOUNS = frozenset({"it", "its", "they", "their", "theyre", "them"})


@frozen
class Clause:
    plain: str
    """Folded words, with `§0` for the first placeholder, and so on."""
    holes: tuple[str, ...]
    """The placeholders' names."""
    senses: tuple[tuple[str, tuple[Sense, ...]], ...]
    """The bot's own words that the clause spells out, and what they may mean."""
    is_question: bool
    is_negative: bool
    is_about_row: bool

    def has(self, pattern: str) -> bool:
        return re.search(rf"(?<![\w§])(?:{pattern})(?!\w)", self.plain) is not None

    def says(self, pattern: str) -> bool:
        """As `has`, but the "booking" of a column called `booking phone` says nothing."""
        plain = self.plain
        for phrase, senses in self.senses:
            if " " in phrase and any(sense.kind == "slot" for sense in senses):
                plain = plain.replace(phrase, "")
        return evolve(self, plain=plain).has(pattern)

    def hole(self, *names: str) -> str:
        """A pattern for the placeholders of these names."""
        found = [f"{HOLE}{n}" for n, name in enumerate(self.holes) if name in names]
        return f"(?:{'|'.join(found) or '(?!)'})"

    def slots_named(self, domain: str, *kinds: str) -> list[str]:
        senses = (sense for _, found in self.senses for sense in found)
        return [s.slot for s in senses if s.domain == domain and s.kind in kinds]


def clauses_of(draft: str, turn: Turn) -> list[Clause]:
    """Facts that the draft spells out correctly are treated as their placeholders."""
    return list(_clauses(_with_placeholders(draft, turn), turn.bot, turn.domain.name))


@lru_cache(maxsize=1024)
def _clauses(draft: str, bot: Bot, domain_name: str) -> list[Clause]:
    """A bot's drafts recur, and each is read several times in its turn."""
    domain = bot.ontology.domain(domain_name)
    pieces = placeholder_pattern(domain).split(draft)
    names = iter(pieces[1::2])
    masked = "\ue000".join(piece.replace("\ue000", " ").replace(HOLE, " ") for piece in pieces[::2])
    return [_clause(text, names, bot, domain) for text in _BOUNDARY.split(masked) if text.strip()]


def _with_placeholders(draft: str, turn: Turn) -> str:
    facts = {}
    for name in (*turn.domain.all_slots, "@reference"):
        fact = value_of(name, turn)
        # A short number or an everyday word could be anything, so it is checked as written.
        is_there = fact and fact.casefold() in draft.casefold()
        if (
            fact
            and is_there
            and fact.casefold() not in COMMON_WORDS
            and not re.fullmatch(r"\d{1,2}", fact)
        ):
            facts[fact.casefold()] = f"[{name}]"
    spelt = "|".join(map(re.escape, sorted(facts, key=len, reverse=True))) or "(?!)"
    pattern = rf"{placeholder_pattern(turn.domain).pattern}|(?<!\w)(?:{spelt})(?=(?:ly)?(?!\w))"
    return re.sub(pattern, lambda m: facts.get(m[0].casefold(), m[0]), draft, flags=re.I)


def _clause(text: str, names: Iterator[str], bot: Bot, domain: Domain) -> Clause:
    tokens = tokenize(_POLITE_NEGATION.sub(" ", text.strip()).replace("\ue000", f" {HOLE} "))
    tokens = [token._replace(is_word=True) if token.text == HOLE else token for token in tokens]
    holes, plain = list[str](), list[str]()
    for token in tokens:
        if token.text == HOLE:
            plain.append(f"{HOLE}{len(holes)}")
            holes.append(next(names))
        elif token.is_word:
            plain.append(token.text)

    def spelt(mention: Mention) -> str:
        return " ".join(token.text for token in tokens[mention.first : mention.stop])

    mentions = bot.lexicon.find(tokens, typos=False)
    joined = " ".join(plain)
    this_row = rf"\b(?:this|that) (?:one|place|{re.escape(' '.join(words(domain.noun)))})\b"
    impersonal = re.sub(r"\bit (?:seems|looks|appears|does not (?:look|appear))", "", joined)
    return Clause(
        plain=joined,
        holes=tuple(holes),
        senses=tuple((spelt(mention), mention.senses) for mention in mentions),
        is_question=text.rstrip().endswith("?") or bool(re.match(_QUESTION_START, joined)),
        is_negative=not NEGATIONS.isdisjoint(plain) or "zero" in plain or "0" in plain,
        is_about_row=domain.name_slot in holes
        or not _PRONOUNS.isdisjoint(impersonal.split())
        or re.search(this_row, joined) is not None,
    )


def contains(text: str, phrase: str) -> bool:
    return key_of(phrase) in key_of(text)
