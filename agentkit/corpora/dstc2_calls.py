"""One DSTC2 call: the system's `log.json` and the annotators' `label.json`."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from attrs import evolve, frozen

from agentkit.corpora.cambridge import DOMAIN
from agentkit.corpora.files import each_record, list_of, parse_json, refusing, text_of
from agentkit.corpora.records import Exchange
from agentkit.errors import CorpusError
from agentkit.language.hypotheses import ranked
from agentkit.records import Act, State
from agentkit.replies.acts import in_order

_CONFIRMING = ("expl-conf", "impl-conf", "select")
_WITHOUT_SLOTS = {"offer": "offer", "canthelp": "no_match", "reqmore": "anything_else"}


@frozen
class Half:
    """What one of a call's two files says of each turn."""

    source: str
    turns: tuple[Exchange, ...]


def read_half(content: bytes, source: str, is_log: bool) -> Half:
    with refusing(source):
        turns = list_of(parse_json(content, source)["turns"])
    return Half(source, tuple(each_record(source, turns, _logged if is_log else _labelled, "turn")))


def exchanges_of(log: Half, label: Half) -> tuple[Exchange, ...]:
    """The log gives each turn the system's words before it; we keep those after it."""
    if len(log.turns) != len(label.turns):
        raise CorpusError(
            f"{label.source} has {len(label.turns)} turns but its log.json has {len(log.turns)}; "
            "restore them."
        )
    turns = zip_longest(label.turns, log.turns, log.turns[1:], fillvalue=Exchange(""))
    return tuple(
        evolve(following, text=said.text, state=said.state, hypotheses=heard.hypotheses)
        for said, heard, following in turns
    )


def _labelled(turn: Any) -> Exchange:
    goal = {slot: text_of(value) for slot, value in turn["goal-labels"].items()}
    # `requested-slots` also lists earlier requests that are still unanswered.
    acts = [act for act in turn["semantics"]["json"] if act["act"] == "request"]
    requested = tuple(dict.fromkeys(text_of(slot) for act in acts for _, slot in act["slots"]))
    state = State({DOMAIN: goal} if goal else {}, requested=requested, domain=DOMAIN)
    return Exchange(text_of(turn["transcription"]), state)


def _logged(turn: Any) -> Exchange:
    heard = [(text_of(h["asr-hyp"]), h["score"]) for h in turn["input"]["live"]["asr-hyps"]]
    labels = turn["output"]["dialog-acts"]
    confirmed = [pair for label in labels if label["act"] in _CONFIRMING for pair in label["slots"]]
    return Exchange(
        "",
        reply=text_of(turn["output"]["transcript"]),
        acts=in_order(act for label in labels for act in _acts(label)),
        hypotheses=ranked(heard) if heard else (),
        offers={slot: text_of(value) for slot, value in reversed(confirmed)},
    )


def _acts(label: Any) -> Iterator[Act]:
    name = label["act"]
    if name in _WITHOUT_SLOTS:
        yield Act(_WITHOUT_SLOTS[name])
    for slot, value in label["slots"]:
        if name == "request":
            yield Act("ask", (text_of(value),))
        elif name in _CONFIRMING:
            yield Act("confirm", (text_of(slot),))
        elif name == "inform":
            yield Act("count") if slot == "count" else Act("inform", (text_of(slot),))
