# Model-written messages and model-labelled expectations.

- name: conversation 1
  now: 2027-01-04T12:00
  turns:
    - user: "korean nr the centre pls"
      state: {"restaurant": {"food": "korean", "area": "centre"}}
      excluded: {}
    - user: "skint til payday so nothing dear"
    - user: "addy?"
      requested: ["address"]
    - user: "ta, n the postcode"
      requested: ["postcode"]

- name: conversation 2
  now: 2027-01-04T12:00
  turns:
    - user: "My wife and I are celebrating our anniversary, and I'd like to take her somewhere French."
      excluded: {}
    - user: "Money is no object, so let's go top of the range."
      excluded: {}
    - user: "Please reserve it for the two of us this Saturday at eight in the evening."
      state: {"restaurant": {"food": "french", "price": "expensive", "people": "2", "day": "2027-01-09", "time": "20:00"}}
      excluded: {}
    - user: "Before I confirm, which street is it on?"
      requested: ["address"]
      state: {"restaurant": {"food": "french", "price": "expensive", "people": "2", "day": "2027-01-09", "time": "20:00"}}
      excluded: {}
    - user: "Lovely. Yes, please go ahead."
      books: true

- name: conversation 3
  now: 2027-01-04T12:00
  turns:
    - user: "food in the east, cheap"
      state: {"restaurant": {"area": "east", "price": "cheap"}}
      excluded: {}
    - user: "had greek last nite so not that"
      state: {"restaurant": {"area": "east", "price": "cheap"}}
      excluded: {"restaurant": {"food": ["greek"]}}
    - user: "indian would do"
      state: {"restaurant": {"area": "east", "price": "cheap", "food": "indian"}}
    - user: "whats their number"
      requested: ["phone"]
      state: {"restaurant": {"area": "east", "price": "cheap", "food": "indian"}}

- name: conversation 4
  now: 2027-01-04T12:00
  turns:
    - user: "Good evening, I am searching one restaurant with the kitchen of Vietnam."
      state: {"restaurant": {"food": "vietnamese"}}
      excluded: {}
    - user: "My hotel is in west part, so better there."
      state: {"restaurant": {"food": "vietnamese", "area": "west"}}
      excluded: {}
    - user: "It costs much, this place?"
      requested: ["price"]
      state: {"restaurant": {"food": "vietnamese", "area": "west"}}
      excluded: {}
    - user: "Please write me the address and also the telephone."
      requested: ["address", "phone"]
      state: {"restaurant": {"food": "vietnamese", "area": "west"}}
      excluded: {}

- name: conversation 5
  now: 2027-01-04T12:00
  turns:
    - user: "tbl for 4 tmrw 7pm, mexcan"
      state: {"restaurant": {"people": "4", "day": "2027-01-05", "time": "19:00", "food": "mexican"}}
      excluded: {}
    - user: "south"
      state: {"restaurant": {"people": "4", "day": "2027-01-05", "time": "19:00", "food": "mexican", "area": "south"}}
      excluded: {}
    - user: "book it"
      state: {"restaurant": {"people": "4", "day": "2027-01-05", "time": "19:00", "food": "mexican", "area": "south"}}
      excluded: {}
    - user: "wait 5 not 4, jo's coming"
      state: {"restaurant": {"people": "5", "day": "2027-01-05", "time": "19:00", "food": "mexican", "area": "south"}}
      excluded: {}
    - user: "yep"
      books: true

- name: conversation 6
  now: 2027-01-04T12:00
  turns:
    - user: "Hi there, we're in from Ohio and the kids are begging for cheeseburgers."
      state: {"restaurant": {"food": "american"}}
      excluded: {}
    - user: "Someplace downtown would be great since we don't have a rental car."
      state: {"restaurant": {"food": "american", "area": "centre"}}
      excluded: {}
    - user: "What's the zip code, so I can put it in my GPS?"
      requested: ["postcode"]
      state: {"restaurant": {"food": "american", "area": "centre"}}
      excluded: {}
    - user: "Awesome. We don't need a reservation, we'll just walk in."
      state: {"restaurant": {"food": "american", "area": "centre"}}
      excluded: {}

- name: conversation 7
  now: 2027-01-04T12:00
  turns:
    - user: "thai or japanese, not fussed which"
      state: {"restaurant": {"food": ["thai", "japanese"]}}
      excluded: {}
    - user: "north side"
      state: {"restaurant": {"food": ["thai", "japanese"], "area": "north"}}
      excluded: {}
    - user: "mid price"
      state: {"restaurant": {"food": ["thai", "japanese"], "area": "north", "price": "moderate"}}
      excluded: {}
    - user: "scrap the thai actually"
      state: {"restaurant": {"food": "japanese", "area": "north", "price": "moderate"}}
    - user: "ph no?"
      requested: ["phone"]
      state: {"restaurant": {"food": "japanese", "area": "north", "price": "moderate"}}

- name: conversation 8
  now: 2027-01-04T12:00
  turns:
    - user: "Could you suggest somewhere in the south of town? My son is allergic to shellfish, so seafood is out."
      state: {"restaurant": {"area": "south"}}
      excluded: {"restaurant": {"food": ["seafood"]}}
    - user: "I'd like to keep it moderately priced."
      state: {"restaurant": {"area": "south", "price": "moderate"}}
      excluded: {"restaurant": {"food": ["seafood"]}}
    - user: "What sort of cooking do they do there?"
      requested: ["food"]
      state: {"restaurant": {"area": "south", "price": "moderate"}}
      excluded: {"restaurant": {"food": ["seafood"]}}
    - user: "Is there another one you could show me?"
      state: {"restaurant": {"area": "south", "price": "moderate"}}
      excluded: {"restaurant": {"food": ["seafood"]}}

- name: conversation 9
  now: 2027-01-04T12:00
  turns:
    - user: "cheap turkish west"
      state: {"restaurant": {"price": "cheap", "food": "turkish", "area": "west"}}
      excluded: {}
    - user: "soz south, brain dead today"
      state: {"restaurant": {"price": "cheap", "food": "turkish", "area": "south"}}
      excluded: {}
    - user: "get me a table weds 1pm"
      state: {"restaurant": {"price": "cheap", "food": "turkish", "area": "south", "day": "2027-01-06", "time": "13:00"}}
      excluded: {}
    - user: "just me"
      state: {"restaurant": {"price": "cheap", "food": "turkish", "area": "south", "day": "2027-01-06", "time": "13:00", "people": "1"}}
      excluded: {}
    - user: "ok do it"
      books: true

- name: conversation 10
  now: 2027-01-04T12:00
  turns:
    - user: "Hello, I must organise a dinner for my colleagues. They like very much the Italian food."
      state: {"restaurant": {"food": "italian"}}
      excluded: {}
    - user: "The zone is not important for us, but it should be expensive because the company pays."
      state: {"restaurant": {"food": "italian", "area": "dontcare", "price": "expensive"}}
      excluded: {}
    - user: "I want to reserve. We will be nine persons, the 14 of January."
      state: {"restaurant": {"food": "italian", "area": "dontcare", "price": "expensive", "people": "9", "day": "2027-01-14"}}
      excluded: {}
    - user: "At 20.30, if it is possible."
      state: {"restaurant": {"food": "italian", "area": "dontcare", "price": "expensive", "people": "9", "day": "2027-01-14", "time": "20:30"}}
      excluded: {}
    - user: "Yes, all is correct."
      books: true

- name: conversation 11
  now: 2027-01-04T12:00
  turns:
    - user: "chinese anywhere but the centre, parkings a nightmare"
      state: {"restaurant": {"food": "chinese"}}
      excluded: {"restaurant": {"area": ["centre"]}}
    - user: "cheap as poss"
      excluded: {"restaurant": {"area": ["centre"]}}
    - user: "which bit of town is that"
      requested: ["area"]
      excluded: {"restaurant": {"area": ["centre"]}}
    - user: "k whats the number ill ring em"
      requested: ["phone"]
      excluded: {"restaurant": {"area": ["centre"]}}

- name: conversation 12
  now: 2027-01-04T12:00
  turns:
    - user: "A friend recommended the Velvet Lantern. What kind of food do they serve?"
      requested: ["food"]
      state: {}
      excluded: {}
    - user: "And is it an expensive place?"
      requested: ["price"]
      state: {}
      excluded: {}
    - user: "I'd like a table there on Thursday for three people."
      state: {"restaurant": {"day": "2027-01-07", "people": "3"}}
      excluded: {}
    - user: "Quarter past seven in the evening would suit us."
      state: {"restaurant": {"day": "2027-01-07", "people": "3", "time": "19:15"}}
      excluded: {}
    - user: "That's right, thank you."
      books: true

- name: conversation 13
  now: 2027-01-04T12:00
  turns:
    - user: "sushi centre cheap"
      state: {"restaurant": {"food": "japanese", "area": "centre", "price": "cheap"}}
      excluded: {}
    - user: "book 2 ppl tonite 8pm"
      state: {"restaurant": {"food": "japanese", "area": "centre", "price": "cheap", "people": "2", "day": "2027-01-04", "time": "20:00"}}
      excluded: {}
    - user: "hang on she's not replied, dont book yet"
      excluded: {}
    - user: "just gimme the address"
      requested: ["address"]
      excluded: {}

- name: conversation 14
  now: 2027-01-04T12:00
  turns:
    - user: "Neither of us eats meat, so we're looking for a vegetarian place."
      state: {"restaurant": {"food": "vegetarian"}}
      excluded: {}
    - user: "We're staying on the east side."
      state: {"restaurant": {"food": "vegetarian", "area": "east"}}
      excluded: {}
    - user: "Oh, that's more than we wanted to spend. Is there an inexpensive one, in any part of town?"
      state: {"restaurant": {"food": "vegetarian", "area": "dontcare", "price": "cheap"}}
    - user: "Whereabouts exactly is it? I need the street address."
      requested: ["address"]
      state: {"restaurant": {"food": "vegetarian", "area": "dontcare", "price": "cheap"}}

- name: conversation 15
  now: 2027-01-04T12:00
  turns:
    - user: "any peruvian"
      state: {"restaurant": {"food": "peruvian"}}
      excluded: {}
    - user: "ugh ok spanish then"
      state: {"restaurant": {"food": "spanish"}}
      excluded: {}
    - user: "cheap + north"
      state: {"restaurant": {"food": "spanish", "price": "cheap", "area": "north"}}
      excluded: {}
    - user: "postcode n phone pls"
      requested: ["postcode", "phone"]
      state: {"restaurant": {"food": "spanish", "price": "cheap", "area": "north"}}
      excluded: {}

- name: conversation 16
  now: 2027-01-04T12:00
  turns:
    - user: "I'm looking to take my mom out for Lebanese food, someplace mid-range."
      state: {"restaurant": {"food": "lebanese", "price": "moderate"}}
      excluded: {}
    - user: "Sounds good. Can I get a reservation for a party of six?"
      state: {"restaurant": {"food": "lebanese", "price": "moderate", "people": "6"}}
      excluded: {}
    - user: "January 15th. Oh, and what's their phone number in case we run late?"
      requested: ["phone"]
      state: {"restaurant": {"food": "lebanese", "price": "moderate", "people": "6", "day": "2027-01-15"}}
      excluded: {}
    - user: "Let's say 6:30 PM."
      state: {"restaurant": {"food": "lebanese", "price": "moderate", "people": "6", "day": "2027-01-15", "time": "18:30"}}
      excluded: {}
    - user: "Yes ma'am, that works."
      books: true

- name: conversation 17
  now: 2027-01-04T12:00
  turns:
    - user: "posh indian"
      state: {"restaurant": {"price": "expensive", "food": "indian"}}
      excluded: {}
    - user: "west"
      state: {"restaurant": {"price": "expensive", "food": "indian", "area": "west"}}
      excluded: {}
    - user: "nah forget all that start again"
      state: {}
      excluded: {}
    - user: "cheap polish"
      state: {"restaurant": {"price": "cheap", "food": "polish"}}
      excluded: {}
    - user: "where is it, street pls"
      requested: ["address"]
      state: {"restaurant": {"price": "cheap", "food": "polish"}}
      excluded: {}

- name: conversation 18
  now: 2027-01-04T12:00
  turns:
    - user: "Excuse me, I want to eat in the north, not expensive please, I am student."
    - user: "Yes, the cheap one is best."
    - user: "Indian and Thai are too much spicy for my stomach. Maybe you have Italian?"
      state: {"restaurant": {"area": "north", "price": "cheap", "food": "italian"}}
    - user: "How I can call to them?"
      requested: ["phone"]
      state: {"restaurant": {"area": "north", "price": "cheap", "food": "italian"}}

- name: conversation 19
  now: 2027-01-04T12:00
  turns:
    - user: "carribean east"
      state: {"restaurant": {"food": "caribbean", "area": "east"}}
      excluded: {}
    - user: "book fri 7.30pm 3 of us"
      state: {"restaurant": {"food": "caribbean", "area": "east", "day": "2027-01-08", "time": "19:30", "people": "3"}}
      excluded: {}
    - user: "no sat sorry"
      state: {"restaurant": {"food": "caribbean", "area": "east", "day": "2027-01-09", "time": "19:30", "people": "3"}}
      excluded: {}
    - user: "n make it 8pm"
      state: {"restaurant": {"food": "caribbean", "area": "east", "day": "2027-01-09", "time": "20:00", "people": "3"}}
      excluded: {}
    - user: "👍 yes"
      books: true

- name: conversation 20
  now: 2027-01-04T12:00
  turns:
    - user: "I honestly have no preference about the cuisine, as long as it's in the middle of town."
      state: {"restaurant": {"food": "dontcare", "area": "centre"}}
      excluded: {}
    - user: "Either cheap or moderate would be fine."
      state: {"restaurant": {"food": "dontcare", "area": "centre", "price": ["cheap", "moderate"]}}
      excluded: {}
    - user: "We've been to that one already. What else have you got?"
      state: {"restaurant": {"food": "dontcare", "area": "centre", "price": ["cheap", "moderate"]}}
      excluded: {}
    - user: "Could you remind me what they serve and what the prices are like?"
      requested: ["food", "price"]
      state: {"restaurant": {"food": "dontcare", "area": "centre", "price": ["cheap", "moderate"]}}
      excluded: {}

- name: conversation 21
  now: 2027-01-04T12:00
  turns:
    - user: "need lunch, british, south"
      state: {"restaurant": {"food": "british", "area": "south"}}
      excluded: {}
    - user: "price dont matter"
      state: {"restaurant": {"food": "british", "area": "south", "price": "dontcare"}}
      excluded: {}
    - user: "today 12.45 for 2"
      state: {"restaurant": {"food": "british", "area": "south", "price": "dontcare", "day": "2027-01-04", "time": "12:45", "people": "2"}}
      excluded: {}
    - user: "whats the postcode first"
      requested: ["postcode"]
      state: {"restaurant": {"food": "british", "area": "south", "price": "dontcare", "day": "2027-01-04", "time": "12:45", "people": "2"}}
      excluded: {}
    - user: "ok confirm"
      books: true

- name: conversation 22
  now: 2027-01-04T12:00
  turns:
    - user: "I'd like a reasonably priced restaurant in the west, please."
      state: {"restaurant": {"price": "moderate", "area": "west"}}
      excluded: {}
    - user: "I've eaten so much Chinese food lately that I couldn't face any more."
      state: {"restaurant": {"price": "moderate", "area": "west"}}
      excluded: {"restaurant": {"food": ["chinese"]}}
    - user: "And my husband won't touch Korean."
      state: {"restaurant": {"price": "moderate", "area": "west"}}
      excluded: {"restaurant": {"food": ["chinese", "korean"]}}
    - user: "That sounds promising. Where would I find it?"
      excluded: {"restaurant": {"food": ["chinese", "korean"]}}
    - user: "Could I have the postcode as well?"
      requested: ["postcode"]
      state: {"restaurant": {"price": "moderate", "area": "west"}}
      excluded: {"restaurant": {"food": ["chinese", "korean"]}}

- name: conversation 23
  now: 2027-01-04T12:00
  turns:
    - user: "moroccan, cheap"
      state: {"restaurant": {"food": "moroccan", "price": "cheap"}}
      excluded: {}
    - user: "table sunday for 4"
      state: {"restaurant": {"food": "moroccan", "price": "cheap", "day": "2027-01-10", "people": "4"}}
      excluded: {}
    - user: "hm is it north or south"
      requested: ["area"]
      state: {"restaurant": {"food": "moroccan", "price": "cheap", "day": "2027-01-10", "people": "4"}}
      excluded: {}
    - user: "fine. 6pm"
      state: {"restaurant": {"food": "moroccan", "price": "cheap", "day": "2027-01-10", "people": "4", "time": "18:00"}}
      excluded: {}
    - user: "no leave it ill call them myself"
      excluded: {}

- name: conversation 24
  now: 2027-01-04T12:00
  turns:
    - user: "Dear assistant, is there some fish restaurant in the north or in the east?"
      state: {"restaurant": {"food": "seafood", "area": ["north", "east"]}}
      excluded: {}
    - user: "I prefer the east, it is more near to my work."
      state: {"restaurant": {"food": "seafood", "area": "east"}}
    - user: "Kindly do the booking for day after tomorrow, for myself and three friends."
      state: {"restaurant": {"food": "seafood", "area": "east", "day": "2027-01-06", "people": "4"}}
    - user: "Seven o'clock in the evening."
      state: {"restaurant": {"food": "seafood", "area": "east", "day": "2027-01-06", "people": "4", "time": "19:00"}}
    - user: "Yes please, kindly confirm the same."
      books: true
