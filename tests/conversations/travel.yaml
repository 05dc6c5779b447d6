# Model-written messages and model-labelled expectations.

- name: "commuter"
  now: 2027-01-04T12:00
  turns:
    - user: "train cambridge to london tmrw need to be there by 10"
      state: {"train": {"departure": "Cambridge", "destination": "London", "day": "2027-01-05", "arrives": {"max": "10:00"}}}
      excluded: {}
    - user: "how much"
      requested: ["fare"]
      state: {"train": {"departure": "Cambridge", "destination": "London", "day": "2027-01-05", "arrives": {"max": "10:00"}}}
      excluded: {}
      reply_has: ["15.30"]
    - user: "just me"
      state: {"train": {"departure": "Cambridge", "destination": "London", "day": "2027-01-05", "arrives": {"max": "10:00"}, "people": "1"}}
      excluded: {}
    - user: "ye"
      books: true

- name: "driving in"
  now: 2027-01-04T12:00
  turns:
    - user: "need somewhere to crash in the centre, im driving so need parking"
      state: {"hotel": {"area": "centre", "parking": "yes"}}
      excluded: {}
    - user: "80 a night tops"
      state: {"hotel": {"area": "centre", "parking": "yes", "price": {"max": "80"}}}
      excluded: {}
    - user: "fri to sun, 2 of us"
      state: {"hotel": {"area": "centre", "parking": "yes", "price": {"max": "80"}, "day": "2027-01-08", "nights": "2", "people": "2"}}
      excluded: {}
    - user: "does it have wifi tho"
      requested: ["wifi"]
      state: {"hotel": {"area": "centre", "parking": "yes", "price": {"max": "80"}, "day": "2027-01-08", "nights": "2", "people": "2"}}
      excluded: {}
    - user: "grand book it"
      books: true

- name: "cab"
  now: 2027-01-04T12:00
  turns:
    - user: "cab pls"
      state: {}
      excluded: {}
    - user: "from the station"
      state: {"taxi": {"departure": "the station"}}
      excluded: {}
    - user: "mallard inn"
      state: {"taxi": {"departure": "the station", "destination": "Mallard Inn"}}
      excluded: {}
    - user: "6.15pm"
      state: {"taxi": {"departure": "the station", "destination": "Mallard Inn", "time": "18:15"}}
      excluded: {}
    - user: "yes ta"
      books: true

- name: "wrong way round"
  now: 2027-01-04T12:00
  turns:
    - user: "trains from ely to cambridge"
      state: {"train": {"departure": "Ely", "destination": "Cambridge"}}
      excluded: {}
    - user: "oops other way round"
      state: {"train": {"departure": "Cambridge", "destination": "Ely"}}
    - user: "anytime after 3pm"
      state: {"train": {"departure": "Cambridge", "destination": "Ely", "leaves": {"min": "15:00"}}}
    - user: "when does it get in"
      requested: ["arrives"]
      state: {"train": {"departure": "Cambridge", "destination": "Ely", "leaves": {"min": "15:00"}}}
      reply_has: ["16:17"]

- name: "hotel and train"
  now: 2027-01-04T12:00
  turns:
    - user: "4 star hotel w wifi not in the north"
      state: {"hotel": {"stars": "4", "wifi": "yes"}}
      excluded: {"hotel": {"area": ["north"]}}
    - user: "whats the nightly rate"
      requested: ["price"]
      state: {"hotel": {"stars": "4", "wifi": "yes"}}
      excluded: {"hotel": {"area": ["north"]}}
    - user: "also need a train from norwich to cambridge on sat"
      state: {"hotel": {"stars": "4", "wifi": "yes"}, "train": {"departure": "Norwich", "destination": "Cambridge", "day": "2027-01-09"}}
      excluded: {"hotel": {"area": ["north"]}}
    - user: "leaving 10am earliest"
      state: {"hotel": {"stars": "4", "wifi": "yes"}, "train": {"departure": "Norwich", "destination": "Cambridge", "day": "2027-01-09", "leaves": {"min": "10:00"}}}
      excluded: {"hotel": {"area": ["north"]}}

- name: "second thoughts"
  now: 2027-01-04T12:00
  turns:
    - user: "book teasel lodge weds 3 nights 1 person"
      state: {"hotel": {"day": "2027-01-06", "nights": "3", "people": "1"}}
      excluded: {}
    - user: "hm whats it cost again"
      requested: ["price"]
      state: {"hotel": {"day": "2027-01-06", "nights": "3", "people": "1"}}
      excluded: {}
      reply_has: ["95"]
    - user: "work wont cover that"
    - user: "whats the address of foxglove inn"
      requested: ["address"]
      reply_has: ["80 Minster Yard"]

- name: "interview"
  now: 2027-01-04T12:00
  turns:
    - user: "got an interview in stevenage thurs, need to arrive before 11:30, coming from cambridge"
      state: {"train": {"departure": "Cambridge", "destination": "Stevenage", "day": "2027-01-07", "arrives": {"max": "11:30"}}}
      excluded: {}
    - user: "whats a ticket cost"
      requested: ["fare"]
      state: {"train": {"departure": "Cambridge", "destination": "Stevenage", "day": "2027-01-07", "arrives": {"max": "11:30"}}}
      excluded: {}
      reply_has: ["14.70"]
    - user: "1 adult"
      state: {"train": {"departure": "Cambridge", "destination": "Stevenage", "day": "2027-01-07", "arrives": {"max": "11:30"}, "people": "1"}}
      excluded: {}
    - user: "please do"
      books: true

- name: "working away"
  now: 2027-01-04T12:00
  turns:
    - user: "room in the east pls, must have internet"
      state: {"hotel": {"area": "east", "wifi": "yes"}}
      excluded: {}
    - user: "under 75 quid"
      state: {"hotel": {"area": "east", "wifi": "yes", "price": {"max": "75"}}}
      excluded: {}
    - user: "checking in tmrw, 4 nights, only me"
      state: {"hotel": {"area": "east", "wifi": "yes", "price": {"max": "75"}, "day": "2027-01-05", "nights": "4", "people": "1"}}
      excluded: {}
    - user: "can i leave my car there"
      requested: ["parking"]
      state: {"hotel": {"area": "east", "wifi": "yes", "price": {"max": "75"}, "day": "2027-01-05", "nights": "4", "people": "1"}}
      excluded: {}
    - user: "ok confirm"
      books: true

- name: "ride home"
  now: 2027-01-04T12:00
  turns:
    - user: "can u sort me a taxi to the airport"
      state: {"taxi": {"destination": "the airport"}}
      excluded: {}
    - user: "pick up at primrose inn"
      state: {"taxi": {"destination": "the airport", "departure": "Primrose Inn"}}
      excluded: {}
    - user: "9 tonight"
      state: {"taxi": {"destination": "the airport", "departure": "Primrose Inn", "time": "21:00"}}
      excluded: {}
    - user: "thats it yeah"
      books: true

- name: "new destination"
  now: 2027-01-04T12:00
  turns:
    - user: "cambridge > peterborough train"
      state: {"train": {"departure": "Cambridge", "destination": "Peterborough"}}
      excluded: {}
    - user: "plans changed its norwich im going to"
      state: {"train": {"departure": "Cambridge", "destination": "Norwich"}}
    - user: "cant leave before 2pm"
      state: {"train": {"departure": "Cambridge", "destination": "Norwich", "leaves": {"min": "14:00"}}}
    - user: "arrival time?"
      requested: ["arrives"]
      state: {"train": {"departure": "Cambridge", "destination": "Norwich", "leaves": {"min": "14:00"}}}
      reply_has: ["16:14"]

- name: "anniversary"
  now: 2027-01-04T12:00
  turns:
    - user: "5* hotel with parking, steer clear of the east"
      state: {"hotel": {"stars": "5", "parking": "yes"}}
      excluded: {"hotel": {"area": ["east"]}}
    - user: "phone num?"
      requested: ["phone"]
      state: {"hotel": {"stars": "5", "parking": "yes"}}
      excluded: {"hotel": {"area": ["east"]}}
    - user: "n how do we get from london to cambridge by rail on friday"
      state: {"hotel": {"stars": "5", "parking": "yes"}, "train": {"departure": "London", "destination": "Cambridge", "day": "2027-01-08"}}
      excluded: {"hotel": {"area": ["east"]}}
    - user: "setting off after 6pm"
      state: {"hotel": {"stars": "5", "parking": "yes"}, "train": {"departure": "London", "destination": "Cambridge", "day": "2027-01-08", "leaves": {"min": "18:00"}}}
      excluded: {"hotel": {"area": ["east"]}}

- name: "backing out"
  now: 2027-01-04T12:00
  turns:
    - user: "oakhurst house for 2 people sat night, just the 1 night"
      state: {"hotel": {"people": "2", "day": "2027-01-09", "nights": "1"}}
      excluded: {}
    - user: "how many stars is it"
      requested: ["stars"]
      state: {"hotel": {"people": "2", "day": "2027-01-09", "nights": "1"}}
      excluded: {}
      reply_has: ["3"]
    - user: "hmm was hoping for better, ill pass"
    - user: "how much is teasel rooms"
      requested: ["price"]
      reply_has: ["140"]

- name: "bed tonight"
  now: 2027-01-04T12:00
  turns:
    - user: "need a room tonite central under 80"
      state: {"hotel": {"day": "2027-01-04", "area": "centre", "price": {"max": "80"}}}
      excluded: {}
    - user: "wifi?"
      requested: ["wifi"]
      state: {"hotel": {"day": "2027-01-04", "area": "centre", "price": {"max": "80"}}}
      excluded: {}
    - user: "book it just me 1 night"
      state: {"hotel": {"day": "2027-01-04", "area": "centre", "price": {"max": "80"}, "people": "1", "nights": "1"}}
      excluded: {}
    - user: "y"
      books: true

- name: "london by ten"
  now: 2027-01-04T12:00
  turns:
    - user: "train cambridge to london gotta be there by 10am"
      state: {"train": {"departure": "Cambridge", "destination": "London", "arrives": {"max": "10:00"}}}
      excluded: {}
    - user: "how much"
      requested: ["fare"]
      state: {"train": {"departure": "Cambridge", "destination": "London", "arrives": {"max": "10:00"}}}
      excluded: {}
    - user: "2 tix weds"
      state: {"train": {"departure": "Cambridge", "destination": "London", "arrives": {"max": "10:00"}, "people": "2", "day": "2027-01-06"}}
      excluded: {}
    - user: "no thurs sorry"
      state: {"train": {"departure": "Cambridge", "destination": "London", "arrives": {"max": "10:00"}, "people": "2", "day": "2027-01-07"}}
      excluded: {}
    - user: "yes pls"
      books: true

- name: "cab"
  now: 2027-01-04T12:00
  turns:
    - user: "cab from mallard inn to the station"
    - user: "6.15pm"
    - user: "make it 6.45pm"
    - user: "yep thx"
      books: true

- name: "driving up"
  now: 2027-01-04T12:00
  turns:
    - user: "hotel 4 star, im driving so need somewhere to leave the car"
      state: {"hotel": {"stars": "4", "parking": "yes"}}
      excluded: {}
    - user: "not the north"
      state: {"hotel": {"stars": "4", "parking": "yes"}}
      excluded: {"hotel": {"area": ["north"]}}
    - user: "100 a night tops"
      state: {"hotel": {"stars": "4", "parking": "yes", "price": {"max": "100"}}}
      excluded: {"hotel": {"area": ["north"]}}
    - user: "address n phone"
      requested: ["address", "phone"]
      state: {"hotel": {"stars": "4", "parking": "yes", "price": {"max": "100"}}}
      excluded: {"hotel": {"area": ["north"]}}

- name: "backwards"
  now: 2027-01-04T12:00
  turns:
    - user: "ely to cambridge after 3pm"
      state: {"train": {"departure": "Ely", "destination": "Cambridge", "leaves": {"min": "15:00"}}}
      excluded: {}
    - user: "oops other way round"
      state: {"train": {"departure": "Cambridge", "destination": "Ely", "leaves": {"min": "15:00"}}}
      excluded: {}
    - user: "whens it get in"
      requested: ["arrives"]
      state: {"train": {"departure": "Cambridge", "destination": "Ely", "leaves": {"min": "15:00"}}}
      excluded: {}
    - user: "and the fare"
      requested: ["fare"]
      state: {"train": {"departure": "Cambridge", "destination": "Ely", "leaves": {"min": "15:00"}}}
      excluded: {}

- name: "boss pays"
  now: 2027-01-04T12:00
  turns:
    - user: "5 star hotel w wifi"
      state: {"hotel": {"stars": "5", "wifi": "yes"}}
      excluded: {}
    - user: "anywhere, works paying so price whatever"
      state: {"hotel": {"stars": "5", "wifi": "yes", "area": "dontcare", "price": "dontcare"}}
      excluded: {}
    - user: "book 1 person 18 jan 2 nts"
      state: {"hotel": {"stars": "5", "wifi": "yes", "area": "dontcare", "price": "dontcare", "people": "1", "day": "2027-01-18", "nights": "2"}}
      excluded: {}
    - user: "hold off need sign off from my boss"

- name: "american hotel"
  now: 2027-01-04T12:00
  turns:
    - user: "Hi, I'm looking for a hotel downtown with a parking lot."
      state: {"hotel": {"area": "centre", "parking": "yes"}}
      excluded: {}
    - user: "Three stars or better, and I'd like to keep it under 100 a night."
      state: {"hotel": {"area": "centre", "parking": "yes", "stars": {"min": "3"}, "price": {"max": "100"}}}
      excluded: {}
    - user: "Let's go ahead and book it for two adults, checking in Friday."
      state: {"hotel": {"area": "centre", "parking": "yes", "stars": {"min": "3"}, "price": {"max": "100"}, "people": "2", "day": "2027-01-08"}}
      excluded: {}
    - user: "Oh, before I forget, do they have internet?"
      requested: ["wifi"]
      state: {"hotel": {"area": "centre", "parking": "yes", "stars": {"min": "3"}, "price": {"max": "100"}, "people": "2", "day": "2027-01-08"}}
      excluded: {}
    - user: "We'll be there three nights."
      state: {"hotel": {"area": "centre", "parking": "yes", "stars": {"min": "3"}, "price": {"max": "100"}, "people": "2", "day": "2027-01-08", "nights": "3"}}
      excluded: {}
    - user: "Yes, that works for us."
      books: true

- name: "non-native train"
  now: 2027-01-04T12:00
  turns:
    - user: "Hello, I must go to Norwich with the train."
      state: {"train": {"destination": "Norwich"}}
      excluded: {}
    - user: "I start from Cambridge, not before 10 in the morning."
      state: {"train": {"destination": "Norwich", "departure": "Cambridge", "leaves": {"min": "10:00"}}}
      excluded: {}
    - user: "How much is costing the ticket?"
      requested: ["fare"]
      state: {"train": {"destination": "Norwich", "departure": "Cambridge", "leaves": {"min": "10:00"}}}
      excluded: {}
    - user: "I take three tickets for the day after tomorrow."
      state: {"train": {"destination": "Norwich", "departure": "Cambridge", "leaves": {"min": "10:00"}, "people": "3", "day": "2027-01-06"}}
      excluded: {}
    - user: "Yes, please make the reservation."
      books: true

- name: "meeting moved"
  now: 2027-01-04T12:00
  turns:
    - user: "Could you find me a train out of Cambridge to Stevenage, leaving after midday?"
      state: {"train": {"departure": "Cambridge", "destination": "Stevenage", "leaves": {"min": "12:00"}}}
      excluded: {}
    - user: "My meeting has been moved, so I can't get away until 4pm."
      state: {"train": {"departure": "Cambridge", "destination": "Stevenage", "leaves": {"min": "16:00"}}}
      excluded: {}
    - user: "I'd like one seat on that for tomorrow, please."
      state: {"train": {"departure": "Cambridge", "destination": "Stevenage", "leaves": {"min": "16:00"}, "people": "1", "day": "2027-01-05"}}
      excluded: {}
    - user: "Just a moment, when would I arrive?"
      requested: ["arrives"]
      state: {"train": {"departure": "Cambridge", "destination": "Stevenage", "leaves": {"min": "16:00"}, "people": "1", "day": "2027-01-05"}}
      excluded: {}
    - user: "Good, then please go ahead and book it."
      books: true

- name: "noisy centre"
  now: 2027-01-04T12:00
  turns:
    - user: "I'm hoping to find a hotel with at least four stars."
      state: {"hotel": {"stars": {"min": "4"}}}
      excluded: {}
    - user: "The centre was far too noisy last time, so I'd rather avoid it."
      state: {"hotel": {"stars": {"min": "4"}}}
      excluded: {"hotel": {"area": ["centre"]}}
    - user: "I shall need both parking and wifi."
      state: {"hotel": {"stars": {"min": "4"}, "parking": "yes", "wifi": "yes"}}
      excluded: {"hotel": {"area": ["centre"]}}
    - user: "Which part of town is that in, and what do they charge?"
      requested: ["area", "price"]
      state: {"hotel": {"stars": {"min": "4"}, "parking": "yes", "wifi": "yes"}}
      excluded: {"hotel": {"area": ["centre"]}}
    - user: "I'll sleep on it, thank you."
      state: {"hotel": {"stars": {"min": "4"}, "parking": "yes", "wifi": "yes"}}
      excluded: {"hotel": {"area": ["centre"]}}
