# Model-written messages and model-labelled expectations.

- name: conversation 1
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

- name: conversation 2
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

- name: conversation 3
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

- name: conversation 4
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

- name: conversation 5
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

- name: conversation 6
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

- name: conversation 7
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

- name: conversation 8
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

- name: conversation 9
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

- name: conversation 10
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

- name: conversation 11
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

- name: conversation 12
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

- name: conversation 13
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

- name: conversation 14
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

- name: conversation 15
  now: 2027-01-04T12:00
  turns:
    - user: "cab from mallard inn to the station"
    - user: "6.15pm"
    - user: "make it 6.45pm"
    - user: "yep thx"
      books: true

- name: conversation 16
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

- name: conversation 17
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

- name: conversation 18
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

- name: conversation 19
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

- name: conversation 20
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

- name: conversation 21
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

- name: conversation 22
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

- name: conversation 23
  now: 2027-01-04T12:00
  turns:
    - user: "I would like a 4-star hotel in the west with a car park."
      state: {"hotel": {"area": "west", "stars": "4", "parking": "yes"}}
      excluded: {}
    - user: "Please reserve it for 1 person from January 12 for 2 nights."
      state: {"hotel": {"area": "west", "stars": "4", "parking": "yes", "people": "1", "day": "2027-01-12", "nights": "2"}}
      excluded: {}
    - user: "I also need a train from London to Cambridge on the same day."
      books: false
      excluded: {}
    - user: "What time does it arrive?"
      requested: ["arrives"]
      books: false
      excluded: {}

- name: conversation 24
  now: 2027-01-04T12:00
  turns:
    - user: "train from ely to cambridge thanks"
      state: {"train": {"departure": "Ely", "destination": "Cambridge"}}
      excluded: {}
    - user: "oops other way round"
      state: {"train": {"departure": "Cambridge", "destination": "Ely"}}
      excluded: {}
    - user: "sometime after 3 in the arvo"
      state: {"train": {"departure": "Cambridge", "destination": "Ely", "leaves": {"min": "15:00"}}}
      excluded: {}
    - user: "when's it get in"
      requested: ["arrives"]
      state: {"train": {"departure": "Cambridge", "destination": "Ely", "leaves": {"min": "15:00"}}}
      excluded: {}

- name: conversation 25
  now: 2027-01-04T12:00
  turns:
    - user: "Five stars, nothing less."
      excluded: {}
    - user: "I must have working internet and somewhere to park."
      excluded: {}
    - user: "What is the nightly rate?"
      requested: ["price"]
      excluded: {}
    - user: "Have a taxi take me there from Heathrow at 6pm."
      books: false
      excluded: {}
    - user: "Yes, order the taxi."
      books: true

- name: conversation 26
  now: 2027-01-04T12:00
  turns:
    - user: "hotle in the esat with parkign"
      state: {"hotel": {"area": "east", "parking": "yes"}}
      excluded: {}
    - user: "at leats 3 stars"
      state: {"hotel": {"area": "east", "parking": "yes", "stars": {"min": "3"}}}
      excluded: {}
    - user: "undr 100"
      state: {"hotel": {"area": "east", "parking": "yes", "stars": {"min": "3"}, "price": {"max": "100"}}}
      excluded: {}
    - user: "phoen number?"
      requested: ["phone"]
      state: {"hotel": {"area": "east", "parking": "yes", "stars": {"min": "3"}, "price": {"max": "100"}}}
      excluded: {}

- name: conversation 27
  now: 2027-01-04T12:00
  turns:
    - user: "A train to Norwich, if they're running for once."
      state: {"train": {"destination": "Norwich"}}
      excluded: {}
    - user: "Cambridge."
      state: {"train": {"destination": "Norwich", "departure": "Cambridge"}}
      excluded: {}
    - user: "Not before ten, I'm retired."
      state: {"train": {"destination": "Norwich", "departure": "Cambridge", "leaves": {"min": "10:00"}}}
      excluded: {}
    - user: "Two tickets for Thursday, then."
      state: {"train": {"destination": "Norwich", "departure": "Cambridge", "leaves": {"min": "10:00"}, "people": "2", "day": "2027-01-07"}}
      excluded: {}
    - user: "On reflection I'll drive. Don't bother."
      books: false
      excluded: {}

- name: conversation 28
  now: 2027-01-04T12:00
  turns:
    - user: "train"
      excluded: {}
    - user: "from stevenage"
      state: {"train": {"departure": "Stevenage"}}
      excluded: {}
    - user: "to cambridge"
      state: {"train": {"departure": "Stevenage", "destination": "Cambridge"}}
      excluded: {}
    - user: "after 6pm"
      state: {"train": {"departure": "Stevenage", "destination": "Cambridge", "leaves": {"min": "18:00"}}}
      excluded: {}
    - user: "fare?"
      requested: ["fare"]
      state: {"train": {"departure": "Stevenage", "destination": "Cambridge", "leaves": {"min": "18:00"}}}
      excluded: {}

- name: conversation 29
  now: 2027-01-04T12:00
  turns:
    - user: "Dear Sir or Madam, I wish to travel from Norwich to Cambridge, arriving no later than midday."
      state: {"train": {"departure": "Norwich", "destination": "Cambridge", "arrives": {"max": "12:00"}}}
      excluded: {}
    - user: "Please reserve two seats for the 20th of January."
      state: {"train": {"departure": "Norwich", "destination": "Cambridge", "arrives": {"max": "12:00"}, "people": "2", "day": "2027-01-20"}}
      excluded: {}
    - user: "That is quite correct, thank you."
      books: true
    - user: "We shall also want a hotel in the centre from that same day."
      books: false
    - user: "Might I have its telephone number?"
      requested: ["phone"]

- name: conversation 30
  now: 2027-01-04T12:00
  turns:
    - user: "3 star hotel south"
      state: {"hotel": {"stars": "3", "area": "south"}}
      excluded: {}
    - user: "how much per night"
      requested: ["price"]
      state: {"hotel": {"stars": "3", "area": "south"}}
      excluded: {}
    - user: "which is the cheapest of them"
      excluded: {}
    - user: "ok where exactly, street address"
      requested: ["address"]
      excluded: {}

- name: conversation 31
  now: 2027-01-04T12:00
  turns:
    - user: "Train out of Cambridge into Stevenage, leaving after 12:00"
      state: {"train": {"departure": "Cambridge", "destination": "Stevenage", "leaves": {"min": "12:00"}}}
      excluded: {}
    - user: "The meeting has been moved, it's Peterborough now"
      state: {"train": {"departure": "Cambridge", "destination": "Peterborough", "leaves": {"min": "12:00"}}}
      excluded: {}
    - user: "Reserve 5 seats on Wednesday"
      state: {"train": {"departure": "Cambridge", "destination": "Peterborough", "leaves": {"min": "12:00"}, "people": "5", "day": "2027-01-06"}}
      excluded: {}
    - user: "Two colleagues cancelled, so only three"
      books: false
      state: {"train": {"departure": "Cambridge", "destination": "Peterborough", "leaves": {"min": "12:00"}, "people": "3", "day": "2027-01-06"}}
      excluded: {}
    - user: "How much is each ticket?"
      requested: ["fare"]
      books: false
      state: {"train": {"departure": "Cambridge", "destination": "Peterborough", "leaves": {"min": "12:00"}, "people": "3", "day": "2027-01-06"}}
      excluded: {}
    - user: "Fine, confirm the seats"
      books: true

- name: conversation 32
  now: 2027-01-04T12:00
  turns:
    - user: "wens the train cambridge 2 london"
      state: {"train": {"departure": "Cambridge", "destination": "London"}}
      excluded: {}
    - user: "way 2 early lol, after 11am"
      state: {"train": {"departure": "Cambridge", "destination": "London", "leaves": {"min": "11:00"}}}
      excluded: {}
    - user: "n the one after that?"
    - user: "how much is tht"
      requested: ["fare"]

- name: conversation 33
  now: 2027-01-04T12:00
  turns:
    - user: "hiii i need a train from london to cambridge and also a hotel in the east"
      state: {"train": {"departure": "London", "destination": "Cambridge"}, "hotel": {"area": "east"}}
      excluded: {}
    - user: "for the hotel, no more than £75"
      state: {"train": {"departure": "London", "destination": "Cambridge"}, "hotel": {"area": "east", "price": {"max": "75"}}}
      excluded: {}
    - user: "and the train should leave after 14:00"
      state: {"train": {"departure": "London", "destination": "Cambridge", "leaves": {"min": "14:00"}}, "hotel": {"area": "east", "price": {"max": "75"}}}
      excluded: {}
    - user: "sorry back to the hotel, what's its phone?"
      requested: ["phone"]
      state: {"train": {"departure": "London", "destination": "Cambridge", "leaves": {"min": "14:00"}}, "hotel": {"area": "east", "price": {"max": "75"}}}
      excluded: {}

- name: conversation 34
  now: 2027-01-04T12:00
  turns:
    - user: "Please arrange a taxi from Primrose Inn to Market Row at half past nine in the morning."
      state: {"taxi": {"departure": "Primrose Inn", "destination": "Market Row", "time": "09:30"}}
      excluded: {}
    - user: "Excuse me, the destination should be Ferry Lane."
      books: false
      state: {"taxi": {"departure": "Primrose Inn", "destination": "Ferry Lane", "time": "09:30"}}
      excluded: {}
    - user: "Better at ten, I like a slow breakfast."
      books: false
      state: {"taxi": {"departure": "Primrose Inn", "destination": "Ferry Lane", "time": "10:00"}}
      excluded: {}
    - user: "Very well, you may book it."
      books: true
