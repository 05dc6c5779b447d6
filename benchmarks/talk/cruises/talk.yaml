# Model-written messages and model-labelled expectations.

- name: conversation 1
  now: 2027-01-04T12:00
  turns:
    - user: "sunset trip from the marina"
      state: {"cruises": {"theme": "sunset", "pier": "Marina"}}
      excluded: {}
    - user: "under 50 each"
      state: {"cruises": {"theme": "sunset", "pier": "Marina", "ticket price": {"max": "50"}}}
      excluded: {}
    - user: "2 tix tmrw"
      state: {"cruises": {"theme": "sunset", "pier": "Marina", "ticket price": {"max": "50"}, "people": "2", "day": "2027-01-05"}}
      excluded: {}
    - user: "where do we meet"
      requested: ["meeting point"]
      state: {"cruises": {"theme": "sunset", "pier": "Marina", "ticket price": {"max": "50"}, "people": "2", "day": "2027-01-05"}}
      excluded: {}
    - user: "ok yes book"
      books: true

- name: conversation 2
  now: 2027-01-04T12:00
  turns:
    - user: "I'd like to take my father on a history cruise. He uses a wheelchair."
      state: {"cruises": {"theme": "history", "wheelchair accessible": "yes"}}
      excluded: {}
    - user: "It would be nice if lunch were part of the ticket."
      state: {"cruises": {"theme": "history", "wheelchair accessible": "yes", "meal included": "yes"}}
      excluded: {}
    - user: "What time does it set off?"
      requested: ["departure"]
      state: {"cruises": {"theme": "history", "wheelchair accessible": "yes", "meal included": "yes"}}
      excluded: {}
    - user: "Please book three places for this Sunday."
      state: {"cruises": {"theme": "history", "wheelchair accessible": "yes", "meal included": "yes", "people": "3", "day": "2027-01-10"}}
      excluded: {}
    - user: "Yes, that's exactly right."
      books: true

- name: conversation 3
  now: 2027-01-04T12:00
  turns:
    - user: "wildlife tour"
      state: {"cruises": {"theme": "wildlife"}}
      excluded: {}
    - user: "no speedboats i'll puke"
      state: {"cruises": {"theme": "wildlife"}}
      excluded: {"cruises": {"vessel": ["speedboat"]}}
    - user: "nothing before 10am"
      state: {"cruises": {"theme": "wildlife", "departure": {"min": "10:00"}}}
      excluded: {"cruises": {"vessel": ["speedboat"]}}
    - user: "how long is it"
      requested: ["duration"]
      state: {"cruises": {"theme": "wildlife", "departure": {"min": "10:00"}}}
      excluded: {"cruises": {"vessel": ["speedboat"]}}

- name: conversation 4
  now: 2027-01-04T12:00
  turns:
    - user: "Hello, I want to go for fishing on the sea, it is possible?"
      state: {"cruises": {"theme": "fishing"}}
      excluded: {}
    - user: "I have only three hours free, not more."
      state: {"cruises": {"theme": "fishing", "duration": {"max": "3"}}}
      excluded: {}
    - user: "How much is costing one ticket, and from which pier it goes?"
      requested: ["ticket price", "pier"]
      state: {"cruises": {"theme": "fishing", "duration": {"max": "3"}}}
      excluded: {}
    - user: "Good. Reserve please for one person on 12 January."
      state: {"cruises": {"theme": "fishing", "duration": {"max": "3"}, "people": "1", "day": "2027-01-12"}}
      excluded: {}
    - user: "Yes, I confirm."
      books: true

- name: conversation 5
  now: 2027-01-04T12:00
  turns:
    - user: "book seal rock safari for 4"
      state: {"cruises": {"people": "4"}}
      excluded: {}
    - user: "is there food on it"
      requested: ["meal included"]
      state: {"cruises": {"people": "4"}}
      excluded: {}
    - user: "sat"
      state: {"cruises": {"people": "4", "day": "2027-01-09"}}
      excluded: {}
    - user: "make that 6 ppl"
      state: {"cruises": {"people": "6", "day": "2027-01-09"}}
      excluded: {}
    - user: "yup"
      books: true

- name: conversation 6
  now: 2027-01-04T12:00
  turns:
    - user: "We're only in port for the day and want to do some sightseeing, leaving from either Oldport or Kingsquay."
      state: {"cruises": {"theme": "sightseeing", "pier": ["Oldport", "Kingsquay"]}}
      excluded: {}
    - user: "It has to leave by 2 PM so we can get back to our ship."
      state: {"cruises": {"theme": "sightseeing", "pier": ["Oldport", "Kingsquay"], "departure": {"max": "14:00"}}}
      excluded: {}
    - user: "What kind of boat is it?"
      requested: ["vessel"]
      state: {"cruises": {"theme": "sightseeing", "pier": ["Oldport", "Kingsquay"], "departure": {"max": "14:00"}}}
      excluded: {}
    - user: "Gotcha. And where do we go to check in?"
      requested: ["meeting point"]
      state: {"cruises": {"theme": "sightseeing", "pier": ["Oldport", "Kingsquay"], "departure": {"max": "14:00"}}}
      excluded: {}

- name: conversation 7
  now: 2027-01-04T12:00
  turns:
    - user: "sailboat, max €60"
      state: {"cruises": {"vessel": "sailboat", "ticket price": {"max": "60"}}}
      excluded: {}
    - user: "any pier"
      state: {"cruises": {"vessel": "sailboat", "ticket price": {"max": "60"}, "pier": "dontcare"}}
      excluded: {}
    - user: "not history, kids wd be bored stiff"
      state: {"cruises": {"vessel": "sailboat", "ticket price": {"max": "60"}, "pier": "dontcare"}}
      excluded: {"cruises": {"theme": ["history"]}}
    - user: "wen does it leave"
      requested: ["departure"]
      state: {"cruises": {"vessel": "sailboat", "ticket price": {"max": "60"}, "pier": "dontcare"}}
      excluded: {"cruises": {"theme": ["history"]}}

- name: conversation 8
  now: 2027-01-04T12:00
  turns:
    - user: "Do you have a sunset cruise that comes with dinner?"
      state: {"cruises": {"theme": "sunset", "meal included": "yes"}}
      excluded: {}
    - user: "I'd like to reserve it for my wife and me on Friday."
      state: {"cruises": {"theme": "sunset", "meal included": "yes", "people": "2", "day": "2027-01-08"}}
      excluded: {}
    - user: "Hold on, how much is it per person?"
      requested: ["ticket price"]
      state: {"cruises": {"theme": "sunset", "meal included": "yes", "people": "2", "day": "2027-01-08"}}
      excluded: {}
    - user: "That's steeper than I expected, so I think we'll leave it for now."
      excluded: {}

- name: conversation 9
  now: 2027-01-04T12:00
  turns:
    - user: "catamaran from eastwharf"
      state: {"cruises": {"vessel": "catamaran", "pier": "Eastwharf"}}
      excluded: {}
    - user: "sry meant kingsquay"
      state: {"cruises": {"vessel": "catamaran", "pier": "Kingsquay"}}
      excluded: {}
    - user: "sightseeing one"
      state: {"cruises": {"vessel": "catamaran", "pier": "Kingsquay", "theme": "sightseeing"}}
      excluded: {}
    - user: "wheelchair ok on it?"
      requested: ["wheelchair accessible"]
      state: {"cruises": {"vessel": "catamaran", "pier": "Kingsquay", "theme": "sightseeing"}}
      excluded: {}

- name: conversation 10
  now: 2027-01-04T12:00
  turns:
    - user: "We would like to see the animals, for example whales or dolphins."
      state: {"cruises": {"theme": "wildlife"}}
      excluded: {}
    - user: "We prefer a long one, minimum four hours."
      state: {"cruises": {"theme": "wildlife", "duration": {"min": "4"}}}
      excluded: {}
    - user: "I want to make reservation. We are two adults and three childrens."
      state: {"cruises": {"theme": "wildlife", "duration": {"min": "4"}, "people": "5"}}
      excluded: {}
    - user: "For the Wednesday. At what hour we must depart?"
      requested: ["departure"]
      state: {"cruises": {"theme": "wildlife", "duration": {"min": "4"}, "people": "5", "day": "2027-01-06"}}
      excluded: {}
    - user: "Okay, yes, book it please."
      books: true

- name: conversation 11
  now: 2027-01-04T12:00
  turns:
    - user: "anything leaving after 5pm"
      state: {"cruises": {"departure": {"min": "17:00"}}}
      excluded: {}
    - user: "30 euro or less, dont care what boat"
      state: {"cruises": {"departure": {"min": "17:00"}, "ticket price": {"max": "30"}, "vessel": "dontcare"}}
      excluded: {}
    - user: "3 seats today"
      state: {"cruises": {"departure": {"min": "17:00"}, "ticket price": {"max": "30"}, "vessel": "dontcare", "people": "3", "day": "2027-01-04"}}
      excluded: {}
    - user: "no thurs instead"
      state: {"cruises": {"departure": {"min": "17:00"}, "ticket price": {"max": "30"}, "vessel": "dontcare", "people": "3", "day": "2027-01-07"}}
      excluded: {}
    - user: "go for it"
      books: true

- name: conversation 12
  now: 2027-01-04T12:00
  turns:
    - user: "I'm interested in a fishing trip, but Eastwharf is too hard for us to get to."
      state: {"cruises": {"theme": "fishing"}}
      excluded: {"cruises": {"pier": ["Eastwharf"]}}
    - user: "We could spend somewhere between 30 and 90 euros a head."
      state: {"cruises": {"theme": "fishing", "ticket price": {"min": "30", "max": "90"}}}
      excluded: {"cruises": {"pier": ["Eastwharf"]}}
    - user: "We'll bring our own sandwiches, so it makes no difference whether there's a meal."
      state: {"cruises": {"theme": "fishing", "ticket price": {"min": "30", "max": "90"}, "meal included": "dontcare"}}
      excluded: {"cruises": {"pier": ["Eastwharf"]}}
    - user: "How many hours would we be out on the water?"
      requested: ["duration"]
      state: {"cruises": {"theme": "fishing", "ticket price": {"min": "30", "max": "90"}, "meal included": "dontcare"}}
      excluded: {"cruises": {"pier": ["Eastwharf"]}}
