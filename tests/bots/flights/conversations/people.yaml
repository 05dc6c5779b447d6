# Model-written messages and model-labelled expectations.

- name: conversation 1
  now: 2027-01-04T12:00
  turns:
    - user: "london to madrid fri"
      state: {"flights": {"From": "London", "To": "Madrid", "Date": "2027-01-08"}}
      excluded: {}
    - user: "after 3pm"
      state: {"flights": {"From": "London", "To": "Madrid", "Date": "2027-01-08", "Departs": {"min": "15:00"}}}
      excluded: {}
    - user: "book it for 2"
      state: {"flights": {"From": "London", "To": "Madrid", "Date": "2027-01-08", "Departs": {"min": "15:00"}, "passengers": "2"}}
      excluded: {}
    - user: "yep"
      books: true

- name: conversation 2
  now: 2027-01-04T12:00
  turns:
    - user: "berlin - london 9 jan"
      state: {"flights": {"From": "Berlin", "To": "London", "Date": "2027-01-09"}}
      excluded: {}
    - user: "sry other way round, london to berlin"
      state: {"flights": {"From": "London", "To": "Berlin", "Date": "2027-01-09"}}
      excluded: {}
    - user: "no stopovers"
      state: {"flights": {"From": "London", "To": "Berlin", "Date": "2027-01-09", "Direct": "yes"}}
      excluded: {}
    - user: "bag incl?"
      requested: ["Bag included"]
      state: {"flights": {"From": "London", "To": "Berlin", "Date": "2027-01-09", "Direct": "yes"}}
      excluded: {}
    - user: "wen does it land"
      requested: ["Arrives"]
      state: {"flights": {"From": "London", "To": "Berlin", "Date": "2027-01-09", "Direct": "yes"}}
      excluded: {}

- name: conversation 3
  now: 2027-01-04T12:00
  turns:
    - user: "rome sat under 150"
      state: {"flights": {"To": "Rome", "Date": "2027-01-09", "Price": {"max": "150"}}}
      excluded: {}
    - user: "from dublin or london"
      state: {"flights": {"To": "Rome", "Date": "2027-01-09", "Price": {"max": "150"}, "From": ["Dublin", "London"]}}
      excluded: {}
    - user: "not sunway"
      state: {"flights": {"To": "Rome", "Date": "2027-01-09", "Price": {"max": "150"}, "From": ["Dublin", "London"]}}
      excluded: {"flights": {"Airline": ["Sunway"]}}
    - user: "how much n what time does it leave"
      requested: ["Price", "Departs"]
      state: {"flights": {"To": "Rome", "Date": "2027-01-09", "Price": {"max": "150"}, "From": ["Dublin", "London"]}}
      excluded: {"flights": {"Airline": ["Sunway"]}}

- name: conversation 4
  now: 2027-01-04T12:00
  turns:
    - user: "3 seats on NW346 pls"
      state: {"flights": {"passengers": "3"}}
      excluded: {}
    - user: "hang on is it direct"
      requested: ["Direct"]
      state: {"flights": {"passengers": "3"}}
      excluded: {}
    - user: "make it 4 seats"
      state: {"flights": {"passengers": "4"}}
      excluded: {}
    - user: "yes go"
      books: true

- name: conversation 5
  now: 2027-01-04T12:00
  turns:
    - user: "I'd like to fly from Manchester to Lisbon on the 15th of January."
      state: {"flights": {"From": "Manchester", "To": "Lisbon", "Date": "2027-01-15"}}
      excluded: {}
    - user: "We'd prefer not to change planes, and we'll need luggage included."
      state: {"flights": {"From": "Manchester", "To": "Lisbon", "Date": "2027-01-15", "Direct": "yes", "Bag included": "yes"}}
      excluded: {}
    - user: "That sounds ideal. Please book it."
      state: {"flights": {"From": "Manchester", "To": "Lisbon", "Date": "2027-01-15", "Direct": "yes", "Bag included": "yes"}}
      excluded: {}
    - user: "Before I answer, what time does it get in?"
      requested: ["Arrives"]
      state: {"flights": {"From": "Manchester", "To": "Lisbon", "Date": "2027-01-15", "Direct": "yes", "Bag included": "yes"}}
      excluded: {}
    - user: "It's for my husband and me, so two of us."
      state: {"flights": {"From": "Manchester", "To": "Lisbon", "Date": "2027-01-15", "Direct": "yes", "Bag included": "yes", "passengers": "2"}}
      excluded: {}
    - user: "Yes, that's right."
      books: true

- name: conversation 6
  now: 2027-01-04T12:00
  turns:
    - user: "Hey, I need a nonstop out of Dublin to Berlin this Saturday."
      state: {"flights": {"Direct": "yes", "From": "Dublin", "To": "Berlin", "Date": "2027-01-09"}}
      excluded: {}
    - user: "I have a lunch meeting, so I've got to be on the ground by 11 a.m."
      state: {"flights": {"Direct": "yes", "From": "Dublin", "To": "Berlin", "Date": "2027-01-09", "Arrives": {"max": "11:00"}}}
      excluded: {}
    - user: "What carrier is that, and is a checked bag included?"
      requested: ["Airline", "Bag included"]
      state: {"flights": {"Direct": "yes", "From": "Dublin", "To": "Berlin", "Date": "2027-01-09", "Arrives": {"max": "11:00"}}}
      excluded: {}
    - user: "Perfect, I'll take it. Just one ticket."
      state: {"flights": {"Direct": "yes", "From": "Dublin", "To": "Berlin", "Date": "2027-01-09", "Arrives": {"max": "11:00"}, "passengers": "1"}}
      excluded: {}
    - user: "Sure, go ahead."
      books: true

- name: conversation 7
  now: 2027-01-04T12:00
  turns:
    - user: "Are there any flights from Rome to Dublin on Friday?"
      state: {"flights": {"From": "Rome", "To": "Dublin", "Date": "2027-01-08"}}
      excluded: {}
    - user: "I can't face an early start, so nothing before ten, please."
      state: {"flights": {"From": "Rome", "To": "Dublin", "Date": "2027-01-08", "Departs": {"min": "10:00"}}}
      excluded: {}
    - user: "Could you reserve that for five people?"
      state: {"flights": {"From": "Rome", "To": "Dublin", "Date": "2027-01-08", "Departs": {"min": "10:00"}, "passengers": "5"}}
      excluded: {}
    - user: "No, wait, please don't. One of the group hasn't confirmed yet."
      excluded: {}
    - user: "What was the fare again?"
      requested: ["Price"]
      excluded: {}

- name: conversation 8
  now: 2027-01-04T12:00
  turns:
    - user: "Good afternoon, I need flight from Madrid to London on 9 January, with the baggage included."
      state: {"flights": {"From": "Madrid", "To": "London", "Date": "2027-01-09", "Bag included": "yes"}}
      excluded: {}
    - user: "It is possible to depart after 17:00?"
      state: {"flights": {"From": "Madrid", "To": "London", "Date": "2027-01-09", "Bag included": "yes", "Departs": {"min": "17:00"}}}
      excluded: {}
    - user: "Good, I want to reserve. We are two adults and two childs."
      state: {"flights": {"From": "Madrid", "To": "London", "Date": "2027-01-09", "Bag included": "yes", "Departs": {"min": "17:00"}, "passengers": "4"}}
      excluded: {}
    - user: "Sorry, my husband cannot come, so we are three persons."
      state: {"flights": {"From": "Madrid", "To": "London", "Date": "2027-01-09", "Bag included": "yes", "Departs": {"min": "17:00"}, "passengers": "3"}}
      excluded: {}
    - user: "Yes, I confirm."
      books: true

- name: conversation 9
  now: 2027-01-04T12:00
  turns:
    - user: "I fancy a few days away, leaving from London on the 15th. What have you got for under €100?"
      state: {"flights": {"From": "London", "Date": "2027-01-15", "Price": {"max": "100"}}}
      excluded: {}
    - user: "Berlin or Madrid would both be fine."
      state: {"flights": {"From": "London", "Date": "2027-01-15", "Price": {"max": "100"}, "To": ["Berlin", "Madrid"]}}
      excluded: {}
    - user: "Is that a direct flight?"
      requested: ["Direct"]
      state: {"flights": {"From": "London", "Date": "2027-01-15", "Price": {"max": "100"}, "To": ["Berlin", "Madrid"]}}
      excluded: {}
    - user: "Let's settle on Berlin, and only direct flights, please."
      state: {"flights": {"From": "London", "Date": "2027-01-15", "Price": {"max": "100"}, "To": "Berlin", "Direct": "yes"}}
      excluded: {}
    - user: "Thanks, I'll have a think about it."
      state: {"flights": {"From": "London", "Date": "2027-01-15", "Price": {"max": "100"}, "To": "Berlin", "Direct": "yes"}}
      excluded: {}

- name: conversation 10
  now: 2027-01-04T12:00
  turns:
    - user: "I collect points with Aerolink, so I would like to fly with them to London."
      state: {"flights": {"Airline": "Aerolink", "To": "London"}}
      excluded: {}
    - user: "I'll be starting from Madrid, on January 8."
      state: {"flights": {"Airline": "Aerolink", "To": "London", "From": "Madrid", "Date": "2027-01-08"}}
      excluded: {}
    - user: "That one doesn't suit me. Do you have another?"
      state: {"flights": {"Airline": "Aerolink", "To": "London", "From": "Madrid", "Date": "2027-01-08"}}
      excluded: {}
    - user: "What are the departure and arrival times?"
      requested: ["Departs", "Arrives"]
      state: {"flights": {"Airline": "Aerolink", "To": "London", "From": "Madrid", "Date": "2027-01-08"}}
      excluded: {}
    - user: "All right, book one seat on it for me."
      state: {"flights": {"Airline": "Aerolink", "To": "London", "From": "Madrid", "Date": "2027-01-08", "passengers": "1"}}
      excluded: {}
    - user: "Yes please."
      books: true
