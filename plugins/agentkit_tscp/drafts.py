"""Split a draft into lower-case tokens, and put one together again."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from agentkit import Turn
from agentkit.language.tokens import tokenize
from agentkit.ontology import Domain
from agentkit.replies.placeholders import placeholder_pattern
from agentkit_tscp.vocabulary import kind_of, name_of

GLUE = "text "
"""Comes before a placeholder that follows no space. Any other token spells its own space."""

_SENTENCE_START = re.compile(r"(?:^|[.!?] )\w")


def draft_tokens(draft: str, domain: Domain) -> list[str]:
    return [token for token, _ in _split(draft, domain)]


def capitals_of(turns: Iterable[Turn]) -> dict[str, str]:
    """The tokens that are mostly written with capitals inside a sentence, such as "I"."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for turn in turns:
        before = "."
        for token, spelt in _split(turn.draft, turn.domain):
            is_start = before in (".", "!", "?") and spelt.istitle()
            spellings[token][spelt] += not is_start
            before = spelt
    usual = {token: counts.most_common(1)[0] for token, counts in spellings.items()}
    return {
        token: spelt
        for token, (spelt, count) in usual.items()
        if kind_of(token) == "text" and count and spelt != name_of(token)
    }


def draft_of(tokens: Iterable[str], capitals: Mapping[str, str]) -> str:
    draft, space = "", " "
    for token in tokens:
        is_slot = kind_of(token) == "slot"
        draft += f"{space}[{name_of(token)}]" if is_slot else capitals.get(token, name_of(token))
        space = "" if token == GLUE else " "
    return _SENTENCE_START.sub(lambda start: start[0].upper(), draft.strip())


def _split(draft: str, domain: Domain) -> Iterator[tuple[str, str]]:
    """Each token, and how the draft spelt it."""
    tidy = re.sub(r" (?=[.,!?](?: |$))", "", " ".join(draft.split()))
    parts = placeholder_pattern(domain).split(f" {tidy}")
    for n, part in enumerate(parts):
        if n % 2:
            yield from [] if parts[n - 1].endswith(" ") else [(GLUE, "")]
            yield f"slot {part}", part
            continue
        end = 0
        for token in tokenize(part):
            spelt, end = part[end : token.end], token.end
            yield f"text {spelt.lower()}", spelt
