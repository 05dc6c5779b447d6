"""Questions and answers in a bot's folder."""

from pathlib import Path

import pytest

FAQS = """Question,Answer
Do you charge agency fees?,"No, the landlord pays us."
What deposit is needed? How big is the deposit?,Five weeks' [rent] {x}.
Can I pay the deposit by card?,"Yes, by debit card."
"""
RASA = """nlu:
- intent: faq/fees
  examples: |
    - do you charge agency fees
responses:
  utter_faq/fees:
  - text: No, the landlord pays us.
"""


@pytest.mark.parametrize(("name", "content"), [("faq.csv", FAQS), ("faq.yml", RASA)])
def test_a_question_is_answered_and_the_task_goes_on(load, flats, name, content):
    (flats / name).write_text(content)
    agent = load(flats)
    before = agent.respond("I need a flat")
    response = agent.respond("wait, are there any agency fees?")
    assert response.reply == f"No, the landlord pays us. {before.reply}"
    assert response.state == {}
    assert agent.respond("Riverside").state == {"flats": {"district": "Riverside"}}


def test_a_booking_waits_for_its_yes(load, flats):
    (flats / "faq.csv").write_text(FAQS)
    agent = load(flats)
    for message in ("a loft in Riverside", "book it", "tomorrow", "3pm", "Ada Quill"):
        if (asked := agent.respond(message)).turn.bookings.pending:
            break
    response = agent.respond("how big is the deposit")
    assert response.reply.startswith("Five weeks' [rent] {x}. ")
    assert (response.booking, response.state) == (None, asked.state)
    assert agent.respond("yes").booking is not None


@pytest.mark.parametrize(
    "message", ["a loft in Riverside", "do you have a studio?", "can I book it"]
)
def test_the_task_is_not_taken_for_a_question(load, flats, message):
    (flats / "faq.csv").write_text(FAQS)
    assert load(flats).respond(message).turn.answer == ""


def test_init_keeps_questions_beside_a_table_or_alone(run, load, flats):
    Path("help.csv").write_text(FAQS)
    run("init", "both", "--from", flats / "flats.csv", "--from", "help.csv")
    run("init", "alone", "--from", "help.csv")
    for bot in ("both", "alone"):
        assert load(bot).respond("can i pay by card").reply == "Yes, by debit card."
    assert list(load("both").bot.tables) == ["flats"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("question,answer\nWhy?,Because.\nHow?,\n", "line 3 has no answer"),
        ("question,answer\nWhy?,Because.\nwhy,No reason.\n", "another answer"),
        ("topic,words\nWhy?,Because.\n", "no columns 'question' and 'answer'"),
    ],
)
def test_a_broken_table_names_the_cause(run, flats, content, message):
    (flats / "faq.csv").write_text(content)
    assert message in run("chat", "--bot", flats, stdin="hi\n", status=1).output
