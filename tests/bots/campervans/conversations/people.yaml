# Model-written messages and model-labelled expectations.

- name: conversation 1
  now: 2027-01-04T12:00
  turns:
    - user: "need a van from inverness that sleeps at least 4"
      state: {"campervans": {"depot": "Inverness", "berths": {"min": "4"}}}
      excluded: {}
    - user: "gotta have a loo"
      state: {"campervans": {"depot": "Inverness", "berths": {"min": "4"}, "toilet": "yes"}}
      excluded: {}
    - user: "bringing the dog too"
      state: {"campervans": {"depot": "Inverness", "berths": {"min": "4"}, "toilet": "yes", "pets_allowed": "yes"}}
      excluded: {}
    - user: "how much a day"
      requested: ["price_per_day"]
      state: {"campervans": {"depot": "Inverness", "berths": {"min": "4"}, "toilet": "yes", "pets_allowed": "yes"}}
      excluded: {}

- name: conversation 2
  now: 2027-01-04T12:00
  turns:
    - user: "i cant drive manual"
      state: {"campervans": {"automatic": "yes"}}
      excluded: {}
    - user: "glasgow pickup, under 100 a day"
      state: {"campervans": {"automatic": "yes", "depot": "Glasgow", "price_per_day": {"max": "100"}}}
      excluded: {}
    - user: "whats the deposit on that"
      requested: ["deposit"]
      state: {"campervans": {"automatic": "yes", "depot": "Glasgow", "price_per_day": {"max": "100"}}}
      excluded: {}
    - user: "ouch. any with deposit 500 or less"
      state: {"campervans": {"automatic": "yes", "depot": "Glasgow", "price_per_day": {"max": "100"}, "deposit": {"max": "500"}}}
      excluded: {}

- name: conversation 3
  now: 2027-01-04T12:00
  turns:
    - user: "can i get the comet scout from friday for 3 nights"
      state: {"campervans": {"pickup": "2027-01-08", "nights": "3"}}
      excluded: {}
    - user: "does it have a shower btw"
      requested: ["shower"]
      state: {"campervans": {"pickup": "2027-01-08", "nights": "3"}}
      excluded: {}
    - user: "Priya Nair"
      state: {"campervans": {"pickup": "2027-01-08", "nights": "3", "driver": "Priya Nair"}}
      excluded: {}
    - user: "yep book it"
      books: true

- name: conversation 4
  now: 2027-01-04T12:00
  turns:
    - user: "vw camper pls"
      state: {"campervans": {"make": "Volkswagen"}}
      excluded: {}
    - user: "has to be under 6m for the ferry"
      state: {"campervans": {"make": "Volkswagen", "length_m": {"max": "6"}}}
      excluded: {}
    - user: "edinburgh"
      state: {"campervans": {"make": "Volkswagen", "length_m": {"max": "6"}, "depot": "Edinburgh"}}
      excluded: {}
    - user: "what year is it and is it auto"
      requested: ["year", "automatic"]
      state: {"campervans": {"make": "Volkswagen", "length_m": {"max": "6"}, "depot": "Edinburgh"}}
      excluded: {}

- name: conversation 5
  now: 2027-01-04T12:00
  turns:
    - user: "2 berth w bike rack"
      state: {"campervans": {"berths": "2", "bike_rack": "yes"}}
      excluded: {}
    - user: "not fussed about a shower we'll use campsites"
      state: {"campervans": {"berths": "2", "bike_rack": "yes", "shower": "dontcare"}}
      excluded: {}
    - user: "no fiats had a bad one once"
      state: {"campervans": {"berths": "2", "bike_rack": "yes", "shower": "dontcare"}}
      excluded: {"campervans": {"make": ["Fiat"]}}
    - user: "whichever is cheapest"
      state: {"campervans": {"berths": "2", "bike_rack": "yes", "shower": "dontcare"}}
      excluded: {"campervans": {"make": ["Fiat"]}}
      reply_has: ["64"]

- name: conversation 6
  now: 2027-01-04T12:00
  turns:
    - user: "merc from aberdeen"
      state: {"campervans": {"make": "Mercedes", "depot": "Aberdeen"}}
      excluded: {}
    - user: "that'll do, book it for sat"
      state: {"campervans": {"make": "Mercedes", "depot": "Aberdeen", "pickup": "2027-01-09"}}
      excluded: {}
    - user: "a week"
      state: {"campervans": {"make": "Mercedes", "depot": "Aberdeen", "pickup": "2027-01-09", "nights": "7"}}
      excluded: {}
    - user: "my name is Tom Reid"
      state: {"campervans": {"make": "Mercedes", "depot": "Aberdeen", "pickup": "2027-01-09", "nights": "7", "driver": "Tom Reid"}}
      excluded: {}
    - user: "actually make it 5 nights"
      state: {"campervans": {"make": "Mercedes", "depot": "Aberdeen", "pickup": "2027-01-09", "nights": "5", "driver": "Tom Reid"}}
    - user: "yes"
      books: true

- name: conversation 7
  now: 2027-01-04T12:00
  turns:
    - user: "smth newish, 2023 onwards"
      state: {"campervans": {"year": {"min": "2023"}}}
      excluded: {}
    - user: "toilet AND shower"
      state: {"campervans": {"year": {"min": "2023"}, "toilet": "yes", "shower": "yes"}}
      excluded: {}
    - user: "between 80 and 110 per day"
      state: {"campervans": {"year": {"min": "2023"}, "toilet": "yes", "shower": "yes", "price_per_day": {"min": "80", "max": "110"}}}
      excluded: {}
    - user: "how long is it"
      requested: ["length_m"]
      state: {"campervans": {"year": {"min": "2023"}, "toilet": "yes", "shower": "yes", "price_per_day": {"min": "80", "max": "110"}}}
      excluded: {}

- name: conversation 8
  now: 2027-01-04T12:00
  turns:
    - user: "6 berth edinbrugh"
      state: {"campervans": {"berths": "6", "depot": "Edinburgh"}}
      excluded: {}
    - user: "oh our flight lands in glasgow not edinburgh"
      state: {"campervans": {"berths": "6", "depot": "Glasgow"}}
    - user: "can we take pets in it"
      requested: ["pets_allowed"]
      state: {"campervans": {"berths": "6", "depot": "Glasgow"}}
    - user: "how many seatbelts"
      requested: ["seats"]
      state: {"campervans": {"berths": "6", "depot": "Glasgow"}}

- name: conversation 9
  now: 2027-01-04T12:00
  turns:
    - user: "book jura roamer tmrw 2 nights"
      state: {"campervans": {"pickup": "2027-01-05", "nights": "2"}}
      excluded: {}
    - user: "Alex Wu"
      state: {"campervans": {"pickup": "2027-01-05", "nights": "2", "driver": "Alex Wu"}}
      excluded: {}
    - user: "hold on how much is the deposit"
      requested: ["deposit"]
      state: {"campervans": {"pickup": "2027-01-05", "nights": "2", "driver": "Alex Wu"}}
      excluded: {}
      reply_has: ["500"]
    - user: "yikes thats too steep ill leave it"

- name: conversation 10
  now: 2027-01-04T12:00
  turns:
    - user: "hey man looking for a ford, stick shift"
      state: {"campervans": {"make": "Ford", "automatic": "no"}}
      excluded: {}
    - user: "5+ seats"
      state: {"campervans": {"make": "Ford", "automatic": "no", "seats": {"min": "5"}}}
      excluded: {}
    - user: "budget is like 120/day"
      state: {"campervans": {"make": "Ford", "automatic": "no", "seats": {"min": "5"}, "price_per_day": {"max": "120"}}}
      excluded: {}
    - user: "where do i collect it from"
      requested: ["depot"]
      state: {"campervans": {"make": "Ford", "automatic": "no", "seats": {"min": "5"}, "price_per_day": {"max": "120"}}}
      excluded: {}

- name: conversation 11
  now: 2027-01-04T12:00
  turns:
    - user: "dog friendly vans?"
      state: {"campervans": {"pets_allowed": "yes"}}
      excluded: {}
    - user: "from edinburgh no more than £90 per day"
      state: {"campervans": {"pets_allowed": "yes", "depot": "Edinburgh", "price_per_day": {"max": "90"}}}
      excluded: {}
    - user: "how much do u hold as a deposit"
      requested: ["deposit"]
      state: {"campervans": {"pets_allowed": "yes", "depot": "Edinburgh", "price_per_day": {"max": "90"}}}
      excluded: {}
    - user: "is there a bog in it"
      requested: ["toilet"]
      state: {"campervans": {"pets_allowed": "yes", "depot": "Edinburgh", "price_per_day": {"max": "90"}}}
      excluded: {}

- name: conversation 12
  now: 2027-01-04T12:00
  turns:
    - user: "wanna hire ember nomad thurs, 4 nites"
      state: {"campervans": {"pickup": "2027-01-07", "nights": "4"}}
      excluded: {}
    - user: "quick q is it an automatic"
      requested: ["automatic"]
      state: {"campervans": {"pickup": "2027-01-07", "nights": "4"}}
      excluded: {}
    - user: "its Dan Okafor"
      state: {"campervans": {"pickup": "2027-01-07", "nights": "4", "driver": "Dan Okafor"}}
      excluded: {}
    - user: "all correct"
      books: true

- name: conversation 13
  now: 2027-01-04T12:00
  turns:
    - user: "pugeot"
      state: {"campervans": {"make": "Peugeot"}}
      excluded: {}
    - user: "max 5.8 metres, tiny roads where were going"
      state: {"campervans": {"make": "Peugeot", "length_m": {"max": "5.8"}}}
      excluded: {}
    - user: "glasgow depot"
      state: {"campervans": {"make": "Peugeot", "length_m": {"max": "5.8"}, "depot": "Glasgow"}}
      excluded: {}
    - user: "how many does it sleep and whats the deposit"
      requested: ["berths", "deposit"]
      state: {"campervans": {"make": "Peugeot", "length_m": {"max": "5.8"}, "depot": "Glasgow"}}
      excluded: {}

- name: conversation 14
  now: 2027-01-04T12:00
  turns:
    - user: "taking our bikes so need a rack"
      state: {"campervans": {"bike_rack": "yes"}}
      excluded: {}
    - user: "toilet or no toilet doesnt matter"
      state: {"campervans": {"bike_rack": "yes", "toilet": "dontcare"}}
      excluded: {}
    - user: "anything other than a ford"
      state: {"campervans": {"bike_rack": "yes", "toilet": "dontcare"}}
      excluded: {"campervans": {"make": ["Ford"]}}
    - user: "newest one u have"
      state: {"campervans": {"bike_rack": "yes", "toilet": "dontcare"}}
      excluded: {"campervans": {"make": ["Ford"]}}
      reply_has: ["2026"]

- name: conversation 15
  now: 2027-01-04T12:00
  turns:
    - user: "fiat, inverness"
      state: {"campervans": {"make": "Fiat", "depot": "Inverness"}}
      excluded: {}
    - user: "ill take it. collecting sunday"
      state: {"campervans": {"make": "Fiat", "depot": "Inverness", "pickup": "2027-01-10"}}
      excluded: {}
    - user: "fortnight"
      state: {"campervans": {"make": "Fiat", "depot": "Inverness", "pickup": "2027-01-10", "nights": "14"}}
      excluded: {}
    - user: "Morag Bell"
      state: {"campervans": {"make": "Fiat", "depot": "Inverness", "pickup": "2027-01-10", "nights": "14", "driver": "Morag Bell"}}
      excluded: {}
    - user: "sry 10 nights not 14"
      state: {"campervans": {"make": "Fiat", "depot": "Inverness", "pickup": "2027-01-10", "nights": "10", "driver": "Morag Bell"}}
    - user: "aye"
      books: true

- name: conversation 16
  now: 2027-01-04T12:00
  turns:
    - user: "nothing older than 2020"
      state: {"campervans": {"year": {"min": "2020"}}}
      excluded: {}
    - user: "automatic + pets ok"
      state: {"campervans": {"year": {"min": "2020"}, "automatic": "yes", "pets_allowed": "yes"}}
      excluded: {}
    - user: "90-120 a day"
      state: {"campervans": {"year": {"min": "2020"}, "automatic": "yes", "pets_allowed": "yes", "price_per_day": {"min": "90", "max": "120"}}}
      excluded: {}
    - user: "who makes it"
      requested: ["make"]
      state: {"campervans": {"year": {"min": "2020"}, "automatic": "yes", "pets_allowed": "yes", "price_per_day": {"min": "90", "max": "120"}}}
      excluded: {}

- name: conversation 17
  now: 2027-01-04T12:00
  turns:
    - user: "two berth in aberdeen"
      state: {"campervans": {"berths": "2", "depot": "Aberdeen"}}
      excluded: {}
    - user: "kids are coming after all so make that 4 berth"
      state: {"campervans": {"berths": "4", "depot": "Aberdeen"}}
    - user: "can u stick bikes on the back of it"
      requested: ["bike_rack"]
      state: {"campervans": {"berths": "4", "depot": "Aberdeen"}}
    - user: "what reg year"
      requested: ["year"]
      state: {"campervans": {"berths": "4", "depot": "Aberdeen"}}

- name: conversation 18
  now: 2027-01-04T12:00
  turns:
    - user: "manual mercedes if u have"
      state: {"campervans": {"make": "Mercedes", "automatic": "no"}}
      excluded: {}
    - user: "seats for at least 4"
      state: {"campervans": {"make": "Mercedes", "automatic": "no", "seats": {"min": "4"}}}
      excluded: {}
    - user: "deposit no higher than 500"
      state: {"campervans": {"make": "Mercedes", "automatic": "no", "seats": {"min": "4"}, "deposit": {"max": "500"}}}
      excluded: {}
    - user: "which depot is that in"
      requested: ["depot"]
      state: {"campervans": {"make": "Mercedes", "automatic": "no", "seats": {"min": "4"}, "deposit": {"max": "500"}}}
      excluded: {}
