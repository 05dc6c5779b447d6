"""Measures of whole dialogues, as defined by Lei et al. 2018 and again without their leniencies."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sacrebleu.metrics.bleu import BLEU

from agentkit.corpora.replay import Replayed
from agentkit.records import State, Turn, options
from agentkit.replies.delexicaliser import Delexicaliser
from agentkit.replies.filling import value_of
from agentkit.replies.placeholders import placeholder_pattern, placeholders_in

# Penn Treebank's splitting, which the published scores used: "do n't", "it 's".
_TOKEN = re.compile(r"\[[^\]]+\]|\w+(?=n't)|n't|'(?:s|m|d|re|ve|ll)\b|\w+(?:[-.,]\w+)*|\S")


class Said(NamedTuple):
    """One side's reply on one turn, and the state behind it."""

    draft: str
    slots: frozenset[str]
    news: frozenset[str]
    """Those of `slots` that do more than echo what the user asked for."""
    state: State


def reply_scores(
    replayed: Sequence[Sequence[Replayed]], delexicalise: Delexicaliser
) -> dict[str, float]:
    """A message that the corpus left unanswered has no reply to compare with."""
    replayed = [[item for item in items if item.recorded.draft] for items in replayed]
    if not any(replayed):
        return {}
    ours = [
        [_said(_scored_draft(i.turn), i.turn.state, i, delexicalise) for i in d] for d in replayed
    ]
    gold = [
        [_said(_scored_draft(i.recorded), _true_state(i), i, delexicalise) for i in d]
        for d in replayed
    ]
    names = {i.turn.domain.name_slot for d in replayed for i in d}
    bot = next(item.turn.bot for items in replayed for item in items)
    domains = bot.ontology.domains.values()
    known = {v.casefold() for d in domains for slot in d.searched for v in bot.values(d, slot)}
    dialogues = [(o, g) for o, g in zip(ours, gold, strict=True) if g]
    return {
        "match": _share([_matches(*dialogue, known) for dialogue in dialogues]),
        "success_f1": _f1(
            [[{s for x in side for s in x.slots} - names for side in d] for d in dialogues]
        ),
        "bleu": _bleu(dialogues, "<s> {} </s>"),
        "match_strict": _share([_matches_strictly(*dialogue) for dialogue in dialogues]),
        "success_f1_strict": _f1(
            [[{s for x in side for s in x.news} - names for side in d] for d in dialogues]
        ),
        "bleu_strict": _bleu(dialogues, "{}"),
    }


def _true_state(item: Replayed) -> State:
    return item.exchange.state or State()


def _scored_draft(turn: Turn) -> str:
    """The core's own placeholders are scored as the words that they stand for."""

    def spelt(match: re.Match[str]) -> str:
        return (value_of(match[1], turn) or "") if match[1].startswith("@") else match[0]

    return placeholder_pattern(turn.domain).sub(spelt, turn.draft)


def _said(draft: str, state: State, item: Replayed, delexicalise: Delexicaliser) -> Said:
    domain = item.turn.domain
    pieces = placeholder_pattern(domain).split(draft.replace("]ly", "]"))
    pieces = [f"[{p}]" if n % 2 else f" {delexicalise(p, domain)} " for n, p in enumerate(pieces)]
    draft = "".join(pieces).replace("]ly", "]")
    slots = frozenset(placeholders_in(draft, domain))
    echoed = {slot for slot in slots if options(_true_state(item).get(domain.name, slot))}
    return Said(draft, slots, slots - echoed, state)


def _matches(ours: Sequence[Said], gold: Sequence[Said], known: set[str]) -> bool | None:
    """Compares the constraints behind each side's last reply with a placeholder, word by word."""

    def constraints(side: Sequence[Said]) -> set[str]:
        last = next((said for said in reversed(side) if said.slots), None)
        return _words(last.state) & known if last else set()

    wanted = constraints(gold)
    return (constraints(ours) or _words(ours[-1].state) & known) == wanted if wanted else None


def _matches_strictly(ours: Sequence[Said], gold: Sequence[Said]) -> bool | None:
    """Compares whole values, slot by slot, on the turn of the corpus's last such reply."""
    turns = [n for n, said in enumerate(gold) if said.slots]
    return (
        _constraints(ours[turns[-1]].state) == _constraints(gold[turns[-1]].state)
        if turns
        else None
    )


def _constraints(state: State) -> set[tuple[str, str, str]]:
    values = (
        (d, slot, value) for d, slots in state.values.items() for slot, value in slots.items()
    )
    return {(d, slot, option.casefold()) for d, slot, value in values for option in options(value)}


def _words(state: State) -> set[str]:
    return {word for _, _, value in _constraints(state) for word in value.split()}


def _share(verdicts: Sequence[bool | None]) -> float:
    counted = [verdict for verdict in verdicts if verdict is not None]
    return sum(counted) / max(len(counted), 1)


def _f1(dialogues: Sequence[Sequence[set[str]]]) -> float:
    shared = sum(len(ours & gold) for ours, gold in dialogues)
    return 2 * shared / max(sum(len(ours) + len(gold) for ours, gold in dialogues), 1)


def _bleu(dialogues: Sequence[tuple[Sequence[Said], Sequence[Said]]], frame: str) -> float:
    ours, gold = (
        [
            frame.format(" ".join(_TOKEN.findall(said.draft.lower())))
            for side in sides
            for said in side
        ]
        for sides in zip(*dialogues, strict=True)
    )
    scorer = BLEU(tokenize="none", smooth_method="none", force=True)
    return float(scorer.corpus_score(ours, [gold]).score) / 100
