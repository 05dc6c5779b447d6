"""MultiWOZ's inform, success and BLEU, to the definitions of Nekvinda and Dušek 2021.

They are computed from predictions in that paper's format, so that anyone's can be scored.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from statistics import fmean
from typing import TypeAlias, TypedDict

from rapidfuzz import fuzz
from sacrebleu.metrics.bleu import BLEU

from agentkit.bot import Bot
from agentkit.corpora.records import Dialogue, Goal
from agentkit.language.tokens import key_of
from agentkit.ontology import Slot
from agentkit.records import DONTCARE, Turn, Value
from agentkit.replies.filling import value_of
from agentkit.replies.placeholders import placeholder_pattern
from agentkit.tables.cells import magnitude, plain


class Prediction(TypedDict):
    response: str
    state: dict[str, dict[str, str]]
    active_domains: list[str]


Predictions: TypeAlias = Mapping[str, Sequence[Prediction]]
_Constraints: TypeAlias = frozenset[tuple[str, str]]

_ALIKE = 90
_EXPORTED = {"@reference": "reference", "@count": "choice"}
# Systems name their placeholders differently, so each is scored as its kind.
_KINDS = {
    name: kind
    for kind, names in {
        "time": "booktime duration arriveby arrive leaveat leave",
        "day": "bookday",
        "place": "departure destination",
        "price": "pricerange entrancefee",
        "count": "choice stars bookstay stay bookpeople people",
        "type": "car",
        "trainid": "id",
    }.items()
    for name in names.split()
}
_PLACEHOLDER = re.compile(r"\[(?:value_)?([^\]]+)\](?: ?-?(?:es|s|ly)\b)?")


def prediction_of(turn: Turn) -> Prediction:
    def exported(match: re.Match[str]) -> str:
        name = _EXPORTED.get(match[1], match[1])
        return value_of(name, turn) or "" if name[0] == "@" else f"[{name.replace(' ', '')}]"

    return Prediction(
        response=placeholder_pattern(turn.domain).sub(exported, turn.draft),
        state={domain: _spelt(own) for domain, own in turn.state.values.items()},
        active_domains=[turn.domain.name],
    )


def predictions_of(turns: Iterable[Turn]) -> Predictions:
    found = defaultdict(list)
    for turn in turns:
        found[turn.conversation].append(prediction_of(turn))
    return found


def goal_scores(
    ours: Predictions, references: Predictions, dialogues: Sequence[Dialogue], bot: Bot
) -> dict[str, float]:
    judge = _Judge(bot)
    scored = [dialogue for dialogue in dialogues if dialogue.id in ours]
    verdicts = [
        [judge.verdict(domain, goal, ours[d.id]) for domain, goal in d.goals.items()]
        for d in scored
    ]
    inform = fmean(all(informs for informs, _ in own) for own in verdicts)
    success = fmean(all(informs and answers for informs, answers in own) for own in verdicts)
    pairs = [
        (_comparable(one["response"]), _comparable(other["response"]))
        for dialogue in scored
        for one, other in zip(ours[dialogue.id], references[dialogue.id], strict=False)
        if other["response"]
    ]
    said, written = zip(*pairs, strict=True)
    bleu = float(BLEU(force=True).corpus_score(said, [written]).score) / 100
    combined = (inform + success) / 2 + bleu
    return {"inform": inform, "success": success, "bleu": bleu, "combined": combined}


class _Judge:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._rows = {name: list(table.rows()) for name, table in bot.tables.items()}
        self._matching = cache(self._search)

    def verdict(self, domain: str, goal: Goal, turns: Sequence[Prediction]) -> tuple[bool, bool]:
        """Whether the rows on offer all meet the goal, and whether all that it asks was given."""
        name_slot = self._bot.ontology.domain(domain).name_slot
        offered, given = frozenset[int](), set[str]()
        for number, turn in enumerate(turns):
            said = set(map(_kind, _PLACEHOLDER.findall(turn["response"])))
            if domain not in turn["active_domains"]:
                continue
            if name_slot in said:
                held = turn["state"].get(domain)
                rows = self._matching(domain, frozenset(held.items())) if held else frozenset()
                offered = offered if offered and offered <= rows else rows
            is_booked = goal.booked_at is not None and goal.booked_at <= number
            given |= said if is_booked else said - {"reference"}
        wanted = {_EXPORTED.get(slot, slot) for slot in goal.wanted}
        # A row that has only a code for a name need not be named, unless the user asks.
        is_excused = name_slot in (None, *goal.constraints) or (
            not offered and name_slot not in (*wanted, "name")
        )
        right = self._matching(domain, frozenset(_spelt(goal.constraints).items()))
        return is_excused or (bool(offered) and offered <= right), wanted <= given

    def _search(self, domain: str, constraints: _Constraints) -> frozenset[int]:
        slots, rows = self._bot.ontology.domain(domain).slots, self._rows.get(domain, [])
        found = frozenset(range(len(rows)))
        for name, value in constraints:
            if name in slots and value != DONTCARE:
                cells = {rows[n][name] for n in found}
                fitting = {cell for cell in cells if _fits(slots[name], cell, value)}
                found = frozenset(n for n in found if rows[n][name] in fitting)
        return found


def _fits(slot: Slot, cell: str, value: str) -> bool:
    if slot.type == "time":
        have, want = (magnitude("time", text) or 0 for text in (cell, value))
        return have <= want if slot.bound == "max" else have >= want
    if slot.type in ("name", "category"):
        return fuzz.partial_ratio(key_of(cell), key_of(value)) >= _ALIKE
    return cell == value


def _spelt(values: Mapping[str, Value]) -> dict[str, str]:
    return {slot: "|".join(plain(value)) or DONTCARE for slot, value in values.items()}


def _kind(placeholder: str) -> str:
    return _KINDS.get(placeholder, placeholder)


def _comparable(response: str) -> str:
    """A number that nobody marked is a count, and each system splits words in its own way."""
    text = _PLACEHOLDER.sub(lambda match: _kind(match[1]).upper(), response.lower())
    text = re.sub(r" -(?=(?:s|ly|er)\b)| (?=n't|'\w)", "", text)
    return re.sub(r"(?<![\w:.])\d{1,4}(?![\w:]|\.\d)", "COUNT", text)
