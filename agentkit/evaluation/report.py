"""An evaluation as one HTML file, with no scripts and nothing to fetch."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import jinja2

from agentkit.corpora.replay import Replayed
from agentkit.evaluation.evaluate import Evaluation
from agentkit.evaluation.tracking import goal, spellings_of
from agentkit.learning.model_folder import Round
from agentkit.records import Understanding
from agentkit.serialisation import value_to_json

_CONFUSIONS, _WORST_TURNS = 25, 40
_WIDTH, _HEIGHT = 480, 140
_NOTHING = "(none)"


class Mistake(NamedTuple):
    subject: str
    wanted: str
    found: str


class Point(NamedTuple):
    x: float
    y: float
    round: Round


def html_report(result: Evaluation, title: str) -> str:
    faults = [(item, own) for item, own in _faults(result.items) if own]
    confusions = Counter(mistake for _, own in faults for mistake in own)
    # A mistake is the worse the surer the bot was of it.
    worst = sorted(faults, key=lambda f: (-round(f[0].turn.confidence or 0, 2), -len(f[1])))
    templates = jinja2.Environment(loader=jinja2.PackageLoader(__package__, ""), autoescape=True)
    return templates.get_template("report.html").render(
        title=title,
        result=result,
        faulty=len(faults),
        confusions=confusions.most_common(_CONFUSIONS),
        worst=worst[:_WORST_TURNS],
        curves={
            name: _curve(model.rounds) for name, model in result.models.items() if model.rounds
        },
    )


def _faults(items: Sequence[Replayed]) -> Iterator[tuple[Replayed, list[Mistake]]]:
    """A wrong value counts on the turn that brought it, and not for as long as it stays."""
    standing: list[Mistake] = []
    for item in items:
        wrong = list(_state_mistakes(item))
        new = [m for m in wrong if m not in standing or not item.turn.previous.turns]
        yield item, [*_reading_mistakes(item), *new, *_request_mistakes(item)]
        standing = wrong


def _reading_mistakes(item: Replayed) -> Iterator[Mistake]:
    found, meant = item.turn.understanding, item.exchange.understanding or Understanding()
    if meant.label and found.label != meant.label:
        yield Mistake("intent", meant.label, found.label or _NOTHING)
    if meant.entities is not None and item.exchange.state is None:
        ours, gold = (
            {(e.start, e.end): e.slot for e in own.entities or ()} for own in (found, meant)
        )
        for span in sorted(span for span in {*ours, *gold} if ours.get(span) != gold.get(span)):
            yield Mistake("span", gold.get(span, _NOTHING), ours.get(span, _NOTHING))


def _state_mistakes(item: Replayed) -> Iterator[Mistake]:
    gold, ours = item.exchange.state, item.turn.state
    wanted, found = (goal(gold), goal(ours)) if gold else ({}, {})
    for place in sorted({*wanted, *found}):
        if gold and found.get(place) not in spellings_of(wanted.get(place), item):
            shown = (str(value_to_json(state.get(*place) or _NOTHING)) for state in (gold, ours))
            yield Mistake(place[1], *shown)


def _request_mistakes(item: Replayed) -> Iterator[Mistake]:
    if gold := item.exchange.state:
        ours, wanted = {*item.turn.state.requested}, {*gold.requested}
        yield from (Mistake("request", slot, _NOTHING) for slot in sorted(wanted - ours))
        yield from (Mistake("request", _NOTHING, slot) for slot in sorted(ours - wanted))


def _curve(rounds: Sequence[Round]) -> list[Point]:
    low, high = min(own.score for own in rounds), max(own.score for own in rounds)
    step, span = _WIDTH / max(len(rounds) - 1, 1), high - low or 1
    return [
        Point(n * step, (high - own.score) / span * _HEIGHT, own) for n, own in enumerate(rounds)
    ]
