"""One table of tokens for the encoder and both decoders.

A token is a kind, a space and a name. Beside the core's symbols there are `word` (as the encoder
reads it), `value` (a whole value), `of` (a mark on a slot's values) and `text` (part of a reply).
"""

from collections.abc import Iterable, Sequence

PAD, UNKNOWN, END = range(3)
FIRST_SLOT = 3
RESERVED = ("marker pad", "marker unknown", "marker end")
_PLACES = {"slot": 0, "text": 1, "word": 3}


def kind_of(token: str) -> str:
    return token.partition(" ")[0]


def name_of(token: str) -> str:
    return token.partition(" ")[2]


def ordered(tokens: Iterable[str]) -> list[str]:
    """What a reply can hold comes first, so that its decoder needs only the head of the table."""
    rest = sorted(set(tokens).difference(RESERVED))
    return [*RESERVED, *sorted(rest, key=lambda t: _PLACES.get(kind_of(t), 2))]


class Vocabulary:
    def __init__(self, tokens: Sequence[str]) -> None:
        self.tokens = list(tokens)
        self.ids = {token: n for n, token in enumerate(tokens)}
        self.slots = sum(kind_of(token) == "slot" for token in tokens)
        self.words = sum(kind_of(token) == "word" for token in tokens)
        self.reply_size = FIRST_SLOT + self.slots + sum(kind_of(t) == "text" for t in tokens)

    def __len__(self) -> int:
        return len(self.tokens)

    def __contains__(self, token: object) -> bool:
        return token in self.ids

    def __getitem__(self, token: str) -> int:
        return self.ids.get(token, UNKNOWN)
