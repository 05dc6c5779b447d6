"""Every choice of NLU, tracker, policy and generator, with the shipped weights."""

from collections import defaultdict

from interchange import CHOSEN_STAGES, every_choice

from agentkit import Act, Bot, Turn
from agentkit.pipeline.loop import Pipeline
from agentkit.pipeline.memory import remember
from agentkit.records import Memory

MESSAGES = ("cheap thai food in the north", "phone number?", "book it for 2 tomorrow at 7pm", "yes")


def test_every_choice_finds_describes_and_books():
    bot = Bot.load("restaurants")
    choices, owners = every_choice(bot), defaultdict(set)
    for names, selection in choices.items():
        pipeline, memory, turns = Pipeline(selection), Memory(), []
        for message in MESSAGES:
            turns += pipeline.run([Turn(bot, message, memory)])
            memory = remember(turns[-1])
        row = turns[1].lookup.row
        assert (row["price"], row["food"], row["area"]) == ("cheap", "thai", "north"), names
        assert row["phone"] in turns[1].reply, names
        assert Act("booked") in turns[3].due, names
        assert turns[3].booking.details == {"people": "2", "day": "2027-01-05", "time": "19:00"}, (
            names
        )
        assert turns[3].booking.reference in turns[3].reply, names
        answered = {(step.stage, step.owner) for turn in turns for step in turn.trace}
        for stage, name in zip(CHOSEN_STAGES, names, strict=True):
            owners[stage].update([name] if (stage, name) in answered else [])
    assert owners["nlu"] >= {"rules", "slu", "todbert"}
    assert owners["dst"] >= {"rules", "nbt", "mintl", "tscp", "todbert"}
    assert owners["policy"] >= {"rules", "mintl", "tscp", "todbert"}
    assert owners["nlg"] >= {"templates", "mintl", "tscp", "todbert"}
