"""One phrasing a case: what the rules make of it, in the state or in the reply."""

import pytest

from agentkit import Range

THAI = "cheap thai in the south"
BOOKING = "book Painted Hearth for 2 on friday at 7pm"


def last_response(agent, conversation):
    return [agent.respond(message) for message in conversation.split(" / ")][-1]


@pytest.mark.parametrize(
    ("bot", "conversation", "slot", "value"),
    [
        ("restaurants", "north, no wait, south", "area", "south"),
        ("restaurants", "north / no south", "area", "south"),
        ("restaurants", "thai / or greek", "food", ("thai", "greek")),
        ("restaurants", "thai or greek / scratch the thai", "food", "greek"),
        ("restaurants", "I had chinese yesterday so maybe indian", "food", "indian"),
        ("restaurants", "not thai / actually thai is fine", "food", None),
        ("restaurants", "thai please. If not, greek", "food", "thai"),
        ("restaurants", "one that costs a moderate amount", "price", "moderate"),
        ("restaurants", "we fancy tapas", "price", None),
        ("restaurants", "keep us out of the centre", "area", None),
        ("restaurants", "we're done with indian", "food", None),
        ("restaurants", "I can't afford expensive", "price", None),
        ("restaurants", "thai? no way", "food", None),
        ("restaurants", "korean's a no-go, and thai gives me heartburn", "food", None),
        ("restaurants", "I'm over in the north", "area", "north"),
        ("restaurants", "thai is a no-brainer", "food", "thai"),
        ("restaurants", "I don't mind thai", "food", "thai"),
        ("restaurants", "I wouldn't say no to korean", "food", "korean"),
        ("restaurants", "can't get enough of korean", "food", "korean"),
        ("restaurants", "I don't know any good korean places", "food", "korean"),
        ("restaurants", f"{THAI} / thai yes, but not that one", "food", "thai"),
        ("restaurants", "my mouth is watering", "area", None),
        ("restaurants", "what's the weather like in the north?", "area", None),
        ("restaurants", "greek food anywhere", "area", "dontcare"),
        ("restaurants", "hello, how are you today?", "day", None),
        ("restaurants", f"{THAI} / for 2 adults and 2 kids", "people", "4"),
        ("restaurants", f"{THAI} / book it / me and my wife", "people", "2"),
        ("restaurants", f"{THAI} / friday next week", "day", "2027-01-15"),
        ("restaurants", f"{THAI} / a week tomorrow", "day", "2027-01-12"),
        ("restaurants", f"{THAI} / the twenty-first of January", "day", "2027-01-21"),
        ("restaurants", f"{BOOKING} / sry 8.30", "time", "20:30"),
        ("flats", "at least 2 bedrooms, actually make that 3", "bedrooms", Range(min="3")),
        ("restaurants", f"{THAI} / on 31/1", "day", "2027-01-31"),
        ("restaurants", f"{THAI} / at quarter to eight", "time", "19:45"),
        ("restaurants", f"{THAI} / today at 11:30", "time", None),
        ("restaurants", f"{BOOKING} / make it 8", "time", "20:00"),
        ("restaurants", f"{BOOKING} / make it half an hour earlier", "time", "18:30"),
        ("restaurants", f"{BOOKING} / actually an hour later", "time", "20:00"),
        ("restaurants", f"{BOOKING} / can you add one more person", "people", "3"),
        ("restaurants", f"{BOOKING} / Six people, well, five", "people", "5"),
        ("restaurants", f"{BOOKING} / not friday", "day", None),
        ("restaurants", f"{BOOKING} / yes / make it 9pm", "time", "19:00"),
        ("flats", "no more than $1,000", "rent", Range(max="1000")),
        ("flats", "1-2k a month", "rent", Range("1000", "2000")),
        ("flats", "over 700 / under 900", "rent", Range("700", "900")),
        ("flats", "two or three bedrooms", "bedrooms", ("2", "3")),
        ("flats", "not furnished in riverside", "district", "Riverside"),
        ("flats", "unfurnished, 3 beds", "furnished", "no"),
        ("flats", "unfurnished, 3 beds", "bedrooms", "3"),
        ("flats", "not located in riverside", "district", None),
        ("flats", "no parking needed", "parking", "dontcare"),
        ("travel", "to Ely from Cambridge / no, the other way round", "departure", "Ely"),
        ("travel", "book Primrose Inn / 3 people, arriving on friday for 2 nights", "nights", "2"),
        ("travel", "Primrose Inn / a taxi, I will leave the hotel at 9am", "time", "09:00"),
        ("travel", "a train arriving by 11", "arrives", Range(max="11:00")),
        ("travel", "book Primrose Inn from friday to sunday", "nights", "2"),
    ],
)
def test_the_state(load, flats, bot, conversation, slot, value):
    turn = last_response(load(bot), conversation).turn
    assert turn.state.get(turn.domain.name, slot) == value


@pytest.mark.parametrize(
    ("bot", "conversation", "said", "unsaid"),
    [
        ("restaurants", f"{THAI} / phone number of Pizza Palace?", '"Pizza Palace"', "01632"),
        ("restaurants", f"{THAI} / does it have parking?", '"parking"', "has parking"),
        ("restaurants", "thai tonight", "Which part of town", "how many"),
        ("restaurants", "klingon food", "I don't know the food", "How about"),
        ("restaurants", "what kinds of food do you have?", "italian", "vegan"),
        ("restaurants", "what's the phone number?", "Which restaurant", "01632"),
        ("restaurants", "where is whistling thistel?", "Whistling Thistle is at", "Which"),
        ("restaurants", f"{BOOKING} / yes / when is my booking?", "19:00 stands", "Shall"),
        ("flats", "a loft in old town", "3 with a different district or 3 with", "One is"),
        ("flats", "a loft under 700", "3 with a different kind or 3 with a different rent", "One"),
        ("flats", "a maisonette under 650", "2 with a different kind or 3 with", "One is"),
    ],
)
def test_the_reply(load, flats, bot, conversation, said, unsaid):
    reply = last_response(load(bot), conversation).reply
    assert said in reply
    assert unsaid not in reply


@pytest.mark.parametrize(
    ("conversation", "intent"),
    [
        (f"{THAI} / book it for 2 starting from the day we arrive", "book"),
        (f"{THAI} / start from the top", "restart"),
        (f"{THAI} / book it and send me the reference number", "book"),
        (f"{THAI} / did you book it? what is the reference", "booking_status"),
    ],
)
def test_words_that_belong_to_another_intent(load, conversation, intent):
    response = last_response(load("restaurants"), conversation)
    assert (response.intent, response.requested) == (intent, ())


@pytest.mark.parametrize(
    "message",
    [
        "ok so",
        "is that right",
        "nice try",
        "deal breaker",
        "it will be cool in the evening",
        "I need to think, book it",
        "she told me not to go ahead",
        "yes actually no",
        "yeah that's too late",
        "yes, I need to ask my wife",
        "yes and what's the postcode",
        "yes, the time is wrong",
    ],
)
def test_what_is_not_a_plain_yes_books_nothing(load, message):
    assert last_response(load("restaurants"), f"{BOOKING} / {message}").booking is None
