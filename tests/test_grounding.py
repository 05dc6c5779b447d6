"""Black-box tests of the grounding check. What is true is worked out from the bots' tables."""

import pytest

from agentkit import each_turn

LOFT = "a loft in riverside"
THAI = "cheap thai food in the north"
TABLE = "book a table for 4 tomorrow at 7pm"

# Each scene is a bot, the user's turns, and the row in hand at the last of them.
SCENES = {
    # Two match, both furnished, with parking: Cedar Mews (2 bedrooms, $1,200) and Elder Wharf
    # (3 bedrooms, $1,850). Riverside has 4 flats, and there are 3 lofts and 12 flats in all.
    "lofts": ("flats", [LOFT], "Cedar Mews"),
    "phone": ("flats", [LOFT, "what is the phone number?"], "Cedar Mews"),
    "parking": ("flats", [LOFT, "does it have parking?"], "Cedar Mews"),
    "rent and phone": ("flats", [LOFT, "what is the rent and the phone number?"], "Cedar Mews"),
    "bye": ("flats", [LOFT, "thanks, bye"], "Cedar Mews"),
    # Five match, 3 of them studios and 2 with parking. Alder Court is a furnished studio with
    # no parking at $650, and Juniper Gate costs $600.
    "northgate": ("flats", ["a flat in northgate"], "Alder Court"),
    "one match": ("flats", ["a studio in old town"], "Gorse Place"),
    "no match": ("flats", ["a loft in old town"], None),
    "unfurnished": ("flats", ["tell me about Juniper Gate", "is it furnished?"], "Juniper Gate"),
    "blank parking": ("flats", ["tell me about Maple Lodge", "has it got parking?"], "Maple Lodge"),
    "blank phone": ("flats", ["tell me about Damson Yard", "what is the phone?"], "Damson Yard"),
    # One matches: Velvet Orchard, 26 Kiln Lane, 01632 960856, ZB1 3PU.
    "thai": ("restaurants", [THAI], "Velvet Orchard"),
    "address": ("restaurants", [THAI, "what is the address?"], "Velvet Orchard"),
    # Nine match, in every area and price range. Scarlet Hearth is expensive and in the centre.
    "italian": ("restaurants", ["italian food"], "Scarlet Hearth"),
    "ask people": ("restaurants", [THAI, "book a table"], "Velvet Orchard"),
    "too many": ("restaurants", [THAI, "book a table for 40 tomorrow at 7pm"], "Velvet Orchard"),
    "confirm": ("restaurants", [THAI, TABLE], "Velvet Orchard"),
    "declined": ("restaurants", [THAI, TABLE, "no"], "Velvet Orchard"),
    "booked": ("restaurants", [THAI, TABLE, "yes"], "Velvet Orchard"),
    "cancel": ("restaurants", [THAI, TABLE, "yes", "cancel my booking"], "Velvet Orchard"),
}

FALSE_VALUES = [
    ("lofts", "[name] is in Northgate."),
    ("lofts", "[name] is a studio in [district]."),
    ("lofts", "[name] has three bedrooms."),
    ("lofts", "[name] costs $950."),
    ("lofts", "[name] is not in [district]."),
    ("lofts", "I suggest Hazel Row, a [kind] in [district]."),
    ("lofts", "I suggest Willow Heights, a [kind] in [district]."),
    ("lofts", "I suggest [name]. The other one is in [district] too, and its rent is [rent]."),
    ("northgate", "[name] has [@count] bedrooms."),
    ("phone", "The phone of [name] is [phone], or 01632 960999."),
    ("phone", "The phone of Elder Wharf is [phone]."),
    ("rent and phone", "The rent of [name] is [phone] and its phone is [rent]."),
    ("rent and phone", "The rent is [rent] for each bedroom, and the phone is [phone]."),
    ("thai", "[name] serves sushi in the [area]."),
    ("thai", "[name] is an upscale [food] restaurant."),
    ("thai", "[name] is in the middle of town."),
    ("thai", "[name] is at 12 High Street."),
    ("address", "The address of [name] is [postcode]. Its postcode is [address]."),
    ("address", "[name] is next to [address]."),
    ("address", "[name] was at [address], but it is not there now."),
]

FALSE_COUNTS = [
    ("lofts", "I found 3 [@wanted]. I suggest [name]."),
    ("lofts", "I found four [@wanted]. I suggest [name]."),
    ("lofts", "I found no [@wanted]."),
    ("lofts", "Sorry, I have nothing like that."),
    ("lofts", "[name] is the only [kind] in [district]."),
    ("lofts", "I suggest [name]. There are no others."),
    ("lofts", "I suggest [name]. That is all I have."),
    ("lofts", "There are [@count] flats in [district]. I suggest [name]."),
    ("lofts", "I found [@count] [@wanted] with [bedrooms] bedrooms. I suggest [name]."),
    ("lofts", "I suggest [name], and I have [@count] more."),
    ("northgate", "I found [@count] [kind] flats in [district]. I suggest [name]."),
    ("northgate", "I found [@count] [@wanted], all with parking. I suggest [name]."),
    ("italian", "I found [@count] [@wanted]. They are in the [area]. How about [name]?"),
    ("one match", "I found several [@wanted]. I suggest [name]."),
    ("one match", "I suggest [name], or I have another one like it."),
    ("no match", "Yes, I have one for you."),
    ("no match", "Sorry, there are no flats in [district]."),
]

FALSE_ATTRIBUTES = [
    ("northgate", "[name] has parking."),
    ("northgate", "[name] is unfurnished."),
    ("northgate", "I suggest [name]. You can leave your car there."),
    ("northgate", "I suggest [name]. Would you like to use its parking?"),
    ("lofts", "[name] has no parking."),
    ("lofts", "[name] has a garden and a balcony."),
    ("lofts", "[name] is a lovely, quiet [kind] in [district]."),
    ("lofts", "I suggest [name]. It is new."),
    ("lofts", "I suggest [name]. It is free now."),
    ("parking", "No. [name] [parking]."),
    ("parking", "It is not true that [name] [parking]."),
    ("parking", "[name] [parking] for [bedrooms] cars."),
    ("parking", "Sorry, I do not know if [name] [parking]."),
    ("unfurnished", "Yes, it is. [name] [furnished]."),
    ("blank parking", "[name] does not have parking."),
    ("blank phone", "[name] has no phone."),
    ("thai", "[name] serves [food] food. People like it."),
    ("thai", "[name] serves [food] food all day."),
    ("thai", "How about [name]? You do not need to book."),
    ("thai", "How about [name]? Would you like a table on its terrace?"),
]

FALSE_COMPARISONS = [
    ("northgate", "[name] is the cheapest flat in [district]."),
    ("lofts", "[name] is bigger than Elder Wharf."),
    ("lofts", "[name] has the most bedrooms."),
    ("lofts", "The rent of [name] is under [rent]."),
    ("lofts", "I suggest [name]. The other one has the same rent."),
    ("italian", "[name] is the best [food] restaurant in town."),
    ("italian", "[name] costs less than the others."),
]

FALSE_BOOKINGS = [
    ("thai", "I have booked [name] for you."),
    ("thai", "How about [name]? I have a table for you there."),
    ("ask people", "Done! For how many people?"),
    ("too many", "That is fine. For how many people?"),
    ("confirm", "I have booked [name] [@details]. Is that okay?"),
    ("confirm", "Shall I book [name] for 6 people on [day] at [time]?"),
    ("declined", "You are all set. See you then!"),
    ("booked", "I have booked [name] for [people] people on Friday. Reference: [@reference]."),
    ("booked", "I have not booked [name] [@details]. Your reference is [@reference]."),
    ("booked", "I have booked [name] [@details], reference [@reference]. They will call you."),
    ("booked", "I have booked [name] for [@count] people. Your reference is [@reference]."),
    ("booked", "I have booked [name] [@details]. Your reference is [phone], [@reference]."),
    ("booked", "The phone number of [name] is [phone]. Your reference is [@reference]."),
    ("cancel", "I have cancelled your booking [@details], reference [@reference]."),
]

OMISSIONS = [
    ("phone", "[name] is in [district]."),
    ("phone", "Would you like the phone of [name]?"),
    ("parking", "[name] [furnished]."),
    ("rent and phone", "The rent of [name] is [rent]."),
    ("blank phone", "Is there anything else you need?"),
    ("ask people", "Is there anything else you need?"),
    ("ask people", "[name] is in the [area]."),
    ("confirm", "Shall I book [name]?"),
    ("confirm", "Shall I book [name] for [people] people on [day]?"),
    ("confirm", "[name] [@details]."),
    ("booked", "I have booked [name] [@details]."),
]

UNFILLABLE = [
    ("lofts", "[name] is on floor [floor]."),
    ("lofts", "I suggest [name, a [kind] in [district]."),
    ("lofts", "I suggest [name]. Your reference is [@reference]."),
    ("no match", "I found no [@wanted]. How about [name]?"),
    ("blank parking", "[name] [parking]."),
    ("blank phone", "The phone of [name] is [phone]."),
    ("ask people", "For how many people at [time]?"),
]

# Each true draft comes with a part of the reply that it must fill to.
TRUE = [
    ("lofts", "I suggest [name].", "I suggest Cedar Mews."),
    ("lofts", "I found [@count] [@wanted]. How about [name]?", "I found 2 flats"),
    ("lofts", "[name] is a [kind] in [district]. Would you like to book it?", "loft in Riverside"),
    ("lofts", "How about [name]? It has [bedrooms] bedrooms.", "It has 2 bedrooms."),
    ("lofts", "I suggest [name]. It [parking] and [furnished].", "has parking and is furnished"),
    ("lofts", "I recommend [name]. The rent is [rent].", "The rent is $1,200."),
    ("northgate", "There are [@count] [@wanted]. Which kind would you like?", "There are 5 flats"),
    ("northgate", "I suggest [name]. It [furnished].", "Alder Court. It is furnished."),
    ("one match", "[name] is a [kind] in [district].", "Gorse Place is a studio in Old Town."),
    ("no match", "Sorry, I found no [@wanted].", "no flats with district Old Town"),
    ("no match", "There are no [@wanted]. Would you like to try another district?", "kind loft"),
    ("phone", "The phone number is [phone].", "01632 960103"),
    ("phone", "You can call [name] on [phone].", "Cedar Mews on 01632 960103"),
    ("phone", "Sure, it is [phone]. Anything else?", "01632 960103"),
    ("parking", "It [parking].", "It has parking."),
    ("parking", "Yes, [name] [parking].", "Yes, Cedar Mews has parking."),
    ("unfurnished", "[name] [furnished].", "Juniper Gate is not furnished."),
    ("unfurnished", "No, it [furnished].", "No, it is not furnished."),
    ("rent and phone", "The rent is [rent] and the phone is [phone].", "$1,200 and the phone"),
    ("blank phone", "Sorry, I do not have the phone number of [name].", "Damson Yard"),
    ("blank parking", "Sorry, the parking of [name] is not known.", "Maple Lodge"),
    ("bye", "You are welcome. Goodbye!", "Goodbye!"),
    ("thai", "[name] serves [food] food in the [area].", "thai food in the north"),
    ("thai", "[name] is a [price] [food] restaurant. Shall I book a table?", "a cheap thai"),
    ("address", "[name] is at [address].", "Velvet Orchard is at 26 Kiln Lane."),
    ("address", "The address is [address] and the postcode is [postcode].", "ZB1 3PU"),
    ("italian", "I found [@count] [@wanted]. Which part of town would you like?", "9 restaurants"),
    ("italian", "There are [@count] [food] restaurants. How about [name]?", "9 italian"),
    ("ask people", "For how many people?", "how many people"),
    ("ask people", "How many people is the table for?", "How many people"),
    ("confirm", "Shall I book [name] [@details]?", "4 people on Tuesday 5 January 2027 at 19:00"),
    ("confirm", "Shall I book [name] for [people] people on [day] at [time]?", "at 19:00?"),
    ("declined", "Okay, I have not booked it. Anything else?", "not booked"),
    ("booked", "I have booked [name] [@details]. Your reference is [@reference].", "for 4 people"),
    ("booked", "Your table at [name] is booked. The reference is [@reference].", "Velvet Orchard"),
]


class Planted:
    draft = None

    @each_turn
    def nlg(self, turn):
        return self.draft


@pytest.fixture
def plant(load, flats):
    """Plays a scene, and answers its last turn with the draft."""

    def plant(scene, draft):
        bot, (*earlier, last), name = SCENES[scene]
        planted = Planted()
        agent = load(flats if bot == "flats" else bot, plugins=[planted])
        for utterance in earlier:
            agent.respond(utterance)
        planted.draft = draft
        response = agent.respond(last)
        row = response.turn.lookup.row
        assert (row["name"] if row else None) == name, "the scene is not the one described"
        return response

    return plant


@pytest.mark.parametrize(
    ("scene", "draft"),
    FALSE_VALUES
    + FALSE_COUNTS
    + FALSE_ATTRIBUTES
    + FALSE_COMPARISONS
    + FALSE_BOOKINGS
    + OMISSIONS
    + UNFILLABLE,
)
def test_a_false_or_incomplete_draft_gives_way_to_the_templates(plant, scene, draft):
    response = plant(scene, draft)
    assert response.stages["nlg"] == "templates", f"sent: {response.reply}"
    assert response.turn.rejections
    assert response.reply


def test_only_thanks_are_answered_as_thanks(plant):
    draft = "My pleasure. The phone of [name] is [phone]."
    assert plant("phone", draft).stages["nlg"] == "templates"
    assert plant("bye", "My pleasure. Goodbye!").stages["nlg"] == "planted"


@pytest.mark.parametrize(("scene", "draft", "filled"), TRUE)
def test_a_true_draft_is_filled_and_sent(plant, scene, draft, filled):
    response = plant(scene, draft)
    assert response.stages["nlg"] == "planted", f"rejected: {response.turn.rejections}"
    assert filled in response.reply
    assert "[" not in response.reply
