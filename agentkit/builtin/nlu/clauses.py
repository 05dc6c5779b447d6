"""Cut a message into clauses, and tell what kind of question one is."""

import re
from collections.abc import Sequence

from agentkit.builtin.nlu.pieces import Piece

_LONGEST_QUESTION = 16
_BREAKS = frozenset(", . ! ? ; - – but so because though although however".split())
_SUBJECTS = frozenset("i im id ive ill we were he she it its they my please".split())
_VERBS_THAT_ASK = "is are does do did was has can could will would may"
_QUESTION_WORDS = "what whats which where wheres when whens who whos how hows whereabouts"
_ASKING = frozenset(f"{_VERBS_THAT_ASK} {_QUESTION_WORDS}".split())
_OPENS_A_QUESTION = re.compile(
    r"(?:(?:and|also|yes|oh|k|ok|okay|hey|wait|hang on|hold on|sorry|then|please|cool|great|nice"
    r"|right"
    r"|in|at|on|from|until) )*"
    rf"(?:{'|'.join(sorted(_ASKING))})\b"
    r"(?! (?:about|to|like|love|prefer|need|want|rather|looking|hoping|thinking|be|have to)\b)"
    r"|.*\b(?:whether|(?:me|know) (?:if|what|which|how))\b"
)
_MEANS_THE_ROW = re.compile(
    r"(?<!of )\b(?:it|he|she|him|they)\b|<name>|\b(?:that|this) (?:one|<number>|place|<domain>)"
    rf"|^(?:{_VERBS_THAT_ASK.replace(' ', '|')}) (?:that|this)\b|\bthe <domain>"
    r"|^can (?:i|we) .* there$|\bis (?:that|this)$"
)
_WISHES = re.compile(
    r"\b(?:make|find|book|reserve|change|want|prefer|try|possible|any(?! good)|anything|another"
    r"|something|somewhere|instead|ok if|have to|(?:can|could|should) \w+ be"
    r"|an? \S+ (?:that|which))\b"
)


def shape_of(pieces: Sequence[Piece]) -> str:
    return " ".join([piece.shape for piece in pieces])


def clauses_of(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """Each piece is in one. What parts two clauses is a clause by itself."""
    clauses: list[list[Piece]] = []
    for piece, following in zip(pieces, [*pieces[1:], *pieces[-1:]], strict=True):
        is_joint = piece.shape == "and" and (
            following.shape in _SUBJECTS or following.text.partition(" ")[0] in _ASKING
        )
        if not clauses or is_joint or _BREAKS & {piece.shape, clauses[-1][-1].shape}:
            clauses.append([])
        clauses[-1].append(piece)
    return clauses


def opens_a_question(clause: Sequence[Piece]) -> bool:
    opening = shape_of(clause[:_LONGEST_QUESTION])
    return clause[0].text.startswith("how ") or bool(_OPENS_A_QUESTION.match(opening))


def means_the_row(clause: Sequence[Piece]) -> bool:
    shape = shape_of(clause) if len(clause) <= _LONGEST_QUESTION else ""
    return bool(_MEANS_THE_ROW.search(shape) and not _WISHES.search(shape))
