"""The nlg hook. The model sees wording and placeholders, never a message or a cell."""

from collections.abc import Sequence

from agentkit import Turn, hookimpl
from agentkit.replies.phrasebook import wordings
from agentkit.replies.placeholders import placeholders_in
from agentkit.replies.reading import acts_of
from agentkit_llm.endpoint import Chat, Endpoint

INSTRUCTIONS = (
    "Rephrase an assistant's reply so that it sounds natural, in short everyday words. Copy every "
    "[placeholder] exactly, and ask the same questions. Add no fact, opinion, number or promise. "
    "Answer with the new reply alone."
)

_MAX_GROWTH = 4


class Rephraser:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint

    @hookimpl
    def nlg(self, turns: Sequence[Turn]) -> list[str | None]:
        """The core checks each draft against the table, and asks again if it rejects one."""
        # With no acts, the policy has left the decision to a generator that can make it.
        plain = {n: _plain_draft(turn) for n, turn in enumerate(turns) if turn.acts}
        answers = self._endpoint.complete([_chat(plain[n], turns[n]) for n in plain])
        drafts: list[str | None] = [None] * len(turns)
        for n, answer in zip(plain, answers, strict=True):
            draft = " ".join((answer or "").split()).strip('"“”')
            if _says_the_same(draft, plain[n], turns[n]):
                drafts[n] = draft
        return drafts


def _plain_draft(turn: Turn) -> str:
    return " ".join(wordings(act, turn)[0] for act in turn.acts or ())


def _chat(plain: str, turn: Turn) -> Chat:
    chat = [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": plain}]
    for rejection in (r for r in turn.rejections if r.plugin == "llm"):
        chat.append({"role": "assistant", "content": rejection.draft})
        chat.append({"role": "user", "content": f"Try again: {rejection.reason}."})
    return chat


def _says_the_same(draft: str, plain: str, turn: Turn) -> bool:
    """The core checks that a draft is true, but a true one may still ask another question.

    The next message is read as an answer to what the policy chose to ask.
    """
    return (
        0 < len(draft) <= _MAX_GROWTH * len(plain)
        and {*placeholders_in(draft, turn.domain)} == {*placeholders_in(plain, turn.domain)}
        and acts_of(draft, turn) == acts_of(plain, turn)
    )
