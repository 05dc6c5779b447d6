# Model-written messages and model-labelled expectations.

- name: "wildlife with a dog"
  now: 2027-01-04T12:00
  turns:
    - user: "hi do you run any wildlife trips"
      state: {"boat_trips": {"trip_type": "wildlife"}}
    - user: "we'll have our spaniel with us"
      state: {"boat_trips": {"trip_type": "wildlife", "dogs_allowed": "yes"}}
    - user: "how long does it last"
      requested: ["duration_mins"]
    - user: "book 2 of us on saturday please"
      state: {"boat_trips": {"trip_type": "wildlife", "dogs_allowed": "yes", "people": "2", "day": "2027-01-09"}}
    - user: "yes"
      books: true

- name: "early ferry"
  now: 2027-01-04T12:00
  turns:
    - user: "ferry from town quay"
      state: {"boat_trips": {"trip_type": "ferry", "departs_from": "Town Quay"}}
    - user: "needs to leave before 10am"
      state: {"boat_trips": {"trip_type": "ferry", "departs_from": "Town Quay", "departure_time": {"max": "10:00"}}}
    - user: "how much"
      requested: ["adult_fare"]
    - user: "1 ticket for tmrw"
      state: {"boat_trips": {"trip_type": "ferry", "departs_from": "Town Quay", "departure_time": {"max": "10:00"}, "people": "1", "day": "2027-01-05"}}
    - user: "yep"
      books: true

- name: "anniversary dinner"
  now: 2027-01-04T12:00
  turns:
    - user: "Good afternoon, it's our ruby wedding soon and we were thinking a dinner cruise might be rather nice."
      state: {"boat_trips": {"trip_type": "dinner cruise"}}
    - user: "We'd prefer not to spend more than £60 a head."
      state: {"boat_trips": {"trip_type": "dinner cruise", "adult_fare": {"max": "60"}}}
    - user: "Is there a bar on the boat?"
      requested: ["bar_on_board"]
    - user: "Wonderful. Please could you reserve places for four on the 16th of January?"
      state: {"boat_trips": {"trip_type": "dinner cruise", "adult_fare": {"max": "60"}, "people": "4", "day": "2027-01-16"}}
    - user: "Oh, I forgot my brother and his wife, so that will be six of us."
      state: {"boat_trips": {"trip_type": "dinner cruise", "adult_fare": {"max": "60"}, "people": "6", "day": "2027-01-16"}}
    - user: "Yes, please do."
      books: true

- name: "short sightseeing trip"
  now: 2027-01-04T12:00
  turns:
    - user: "something short, an hour max, i get seasick"
      state: {"boat_trips": {"duration_mins": {"max": "60"}}}
    - user: "definitely not a speedboat"
      excluded: {"boat_trips": {"trip_type": ["speedboat"]}}
    - user: "leaving from north pier or town quay"
      state: {"boat_trips": {"duration_mins": {"max": "60"}, "departs_from": ["North Pier", "Town Quay"]}}
      excluded: {"boat_trips": {"trip_type": ["speedboat"]}}
    - user: "what time does it go"
      excluded: {"boat_trips": {"trip_type": ["speedboat"]}}
      requested: ["departure_time"]
    - user: "do those ginger tablets actually work lol"
      excluded: {"boat_trips": {"trip_type": ["speedboat"]}}

- name: "fishing corrected"
  now: 2027-01-04T12:00
  turns:
    - user: "any fishing trips out of kelby marina"
      state: {"boat_trips": {"trip_type": "fishing", "departs_from": "Kelby Marina"}}
    - user: "wait no, old harbour"
      state: {"boat_trips": {"trip_type": "fishing", "departs_from": "Old Harbour"}}
    - user: "at least 3 hours"
      state: {"boat_trips": {"trip_type": "fishing", "departs_from": "Old Harbour", "duration_mins": {"min": "180"}}}
    - user: "whos the skipper"
      requested: ["skipper"]
    - user: "got a number i can ring?"
      requested: ["booking_phone"]

- name: "non-native day changed"
  now: 2027-01-04T12:00
  turns:
    - user: "Hello, we are tourists and like to make a sightseeing with boat"
      state: {"boat_trips": {"trip_type": "sightseeing"}}
    - user: "From which place is not important"
      state: {"boat_trips": {"trip_type": "sightseeing", "departs_from": "dontcare"}}
    - user: "Departure after 1pm please"
      state: {"boat_trips": {"trip_type": "sightseeing", "departs_from": "dontcare", "departure_time": {"min": "13:00"}}}
    - user: "I want reserve for 3 persons on Wednesday"
      state: {"boat_trips": {"trip_type": "sightseeing", "departs_from": "dontcare", "departure_time": {"min": "13:00"}, "people": "3", "day": "2027-01-06"}}
    - user: "Sorry, is mistake. Thursday"
      state: {"boat_trips": {"trip_type": "sightseeing", "departs_from": "dontcare", "departure_time": {"min": "13:00"}, "people": "3", "day": "2027-01-07"}}
    - user: "Yes it is right"
      books: true

- name: "budget withdrawn"
  now: 2027-01-04T12:00
  turns:
    - user: "speed boat rides under 30 quid?"
      state: {"boat_trips": {"trip_type": "speedboat", "adult_fare": {"max": "30"}}}
    - user: "actually never mind the price, its his birthday"
      state: {"boat_trips": {"trip_type": "speedboat", "adult_fare": "dontcare"}}
    - user: "whats the longest one"
    - user: "where does it leave from and when"
      requested: ["departs_from", "departure_time"]

- name: "dog stays at home"
  now: 2027-01-04T12:00
  turns:
    - user: "dog friendly boat trips"
      state: {"boat_trips": {"dogs_allowed": "yes"}}
    - user: "with a bar"
      state: {"boat_trips": {"dogs_allowed": "yes", "bar_on_board": "yes"}}
    - user: "sightseeing or wildlife ideally"
      state: {"boat_trips": {"dogs_allowed": "yes", "bar_on_board": "yes", "trip_type": ["sightseeing", "wildlife"]}}
    - user: "dog's staying with the neighbour now so that doesnt matter"
      state: {"boat_trips": {"dogs_allowed": "dontcare", "bar_on_board": "yes", "trip_type": ["sightseeing", "wildlife"]}}
    - user: "whats cheapest"
    - user: "can you take dogs on that one anyway, just in case"
      requested: ["dogs_allowed"]

- name: "named trip"
  now: 2027-01-04T12:00
  turns:
    - user: "What time is the Puffin Patrol?"
      state: {}
      requested: ["departure_time"]
    - user: "And the fare per adult?"
      requested: ["adult_fare"]
    - user: "Too early for us. What's leaving from 11am onwards?"
      state: {"boat_trips": {"departure_time": {"min": "11:00"}}}
    - user: "No ferries or fishing thanks"
      excluded: {"boat_trips": {"trip_type": ["ferry", "fishing"]}}
    - user: "Somewhere between £15 and £25 each"
      state: {"boat_trips": {"departure_time": {"min": "11:00"}, "adult_fare": {"min": "15", "max": "25"}}}
      excluded: {"boat_trips": {"trip_type": ["ferry", "fishing"]}}

- name: "party shrinks"
  now: 2027-01-04T12:00
  turns:
    - user: "ferry crossing from north peir"
      state: {"boat_trips": {"trip_type": "ferry", "departs_from": "North Pier"}}
    - user: "can i book that"
    - user: "me and 4 mates"
      state: {"boat_trips": {"trip_type": "ferry", "departs_from": "North Pier", "people": "5"}}
    - user: "friday"
      state: {"boat_trips": {"trip_type": "ferry", "departs_from": "North Pier", "people": "5", "day": "2027-01-08"}}
    - user: "ones just dropped out so 4"
      state: {"boat_trips": {"trip_type": "ferry", "departs_from": "North Pier", "people": "4", "day": "2027-01-08"}}
    - user: "yes go for it"
      books: true

- name: "no dogs and not the marina"
  now: 2027-01-04T12:00
  turns:
    - user: "My daughter is scared of dogs so I need a boat where they aren't allowed"
      state: {"boat_trips": {"dogs_allowed": "no"}}
    - user: "She'd love to see some wildlife"
      state: {"boat_trips": {"dogs_allowed": "no", "trip_type": "wildlife"}}
    - user: "we can't get to Kelby Marina so not from there"
      excluded: {"boat_trips": {"departs_from": ["Kelby Marina"]}}
    - user: "any time of day is ok"
      state: {"boat_trips": {"dogs_allowed": "no", "trip_type": "wildlife", "departure_time": "dontcare"}}
      excluded: {"boat_trips": {"departs_from": ["Kelby Marina"]}}
    - user: "how long is it and what does it cost"
      excluded: {"boat_trips": {"departs_from": ["Kelby Marina"]}}
      requested: ["duration_mins", "adult_fare"]

- name: "type changed and booking declined"
  now: 2027-01-04T12:00
  turns:
    - user: "what goes from old harbour"
      state: {"boat_trips": {"departs_from": "Old Harbour"}}
    - user: "fishing"
      state: {"boat_trips": {"departs_from": "Old Harbour", "trip_type": "fishing"}}
    - user: "kids have outvoted me, sightseeing instead"
      state: {"boat_trips": {"departs_from": "Old Harbour", "trip_type": "sightseeing"}}
    - user: "90 mins or less"
      state: {"boat_trips": {"departs_from": "Old Harbour", "trip_type": "sightseeing", "duration_mins": {"max": "90"}}}
    - user: "can we book for sunday, 2 adults 2 children"
      state: {"boat_trips": {"departs_from": "Old Harbour", "trip_type": "sightseeing", "duration_mins": {"max": "90"}, "people": "4", "day": "2027-01-10"}}
    - user: "no hold off, want to see the forecast first"
