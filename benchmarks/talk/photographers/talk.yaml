# Model-written messages and model-labelled expectations.

- name: conversation 1
  now: 2027-01-04T12:00
  turns:
    - user: "wedding tog bristol"
      state: {"photographers": {"specialty": "wedding", "town": "Bristol"}}
      excluded: {}
    - user: "130 an hr tops"
      state: {"photographers": {"specialty": "wedding", "town": "Bristol", "hourly rate": {"max": "130"}}}
      excluded: {}
    - user: "want drone shots"
      state: {"photographers": {"specialty": "wedding", "town": "Bristol", "hourly rate": {"max": "130"}, "drone": "yes"}}
      excluded: {}
    - user: "email?"
      requested: ["email"]
      state: {"photographers": {"specialty": "wedding", "town": "Bristol", "hourly rate": {"max": "130"}, "drone": "yes"}}
      excluded: {}

- name: conversation 2
  now: 2027-01-04T12:00
  turns:
    - user: "Our daughter was born last week and we would love some newborn pictures. We live in Bath."
      state: {"photographers": {"specialty": "newborn", "town": "Bath"}}
      excluded: {}
    - user: "How long has she been doing this?"
      requested: ["years experience"]
      state: {"photographers": {"specialty": "newborn", "town": "Bath"}}
      excluded: {}
    - user: "I'd like to book her for Friday morning at ten."
      state: {"photographers": {"specialty": "newborn", "town": "Bath", "day": "2027-01-08", "time": "10:00"}}
      excluded: {}
    - user: "Sorry, what does she charge per hour?"
      requested: ["hourly rate"]
      state: {"photographers": {"specialty": "newborn", "town": "Bath", "day": "2027-01-08", "time": "10:00"}}
      excluded: {}
    - user: "That's fine. Please confirm it."
      books: true

- name: conversation 3
  now: 2027-01-04T12:00
  turns:
    - user: "need portraits done, cardiff or bristol"
      state: {"photographers": {"specialty": "portrait", "town": ["Cardiff", "Bristol"]}}
      excluded: {}
    - user: "must have own studio"
      state: {"photographers": {"specialty": "portrait", "town": ["Cardiff", "Bristol"], "own studio": "yes"}}
      excluded: {}
    - user: "4.7 stars or better"
      state: {"photographers": {"specialty": "portrait", "town": ["Cardiff", "Bristol"], "own studio": "yes", "rating": {"min": "4.7"}}}
      excluded: {}
    - user: "how much n whats the email"
      requested: ["hourly rate", "email"]
      state: {"photographers": {"specialty": "portrait", "town": ["Cardiff", "Bristol"], "own studio": "yes", "rating": {"min": "4.7"}}}
      excluded: {}

- name: conversation 4
  now: 2027-01-04T12:00
  turns:
    - user: "Good day. I look for photographer who can speak Polish, because my parents don't know English."
      state: {"photographers": {"languages": "Polish"}}
    - user: "It is for the wedding of my sister."
      state: {"photographers": {"languages": "Polish", "specialty": "wedding"}}
    - user: "In which town she is working?"
      requested: ["town"]
      state: {"photographers": {"languages": "Polish", "specialty": "wedding"}}
    - user: "And she has a drone or no?"
      requested: ["drone"]
      state: {"photographers": {"languages": "Polish", "specialty": "wedding"}}

- name: conversation 5
  now: 2027-01-04T12:00
  turns:
    - user: "property pics exeter asap"
      state: {"photographers": {"specialty": "property", "town": "Exeter"}}
      excluded: {}
    - user: "book tmrw 9am"
      state: {"photographers": {"specialty": "property", "town": "Exeter", "day": "2027-01-05", "time": "09:00"}}
      excluded: {}
    - user: "ah no tenant's in, 2pm"
      state: {"photographers": {"specialty": "property", "town": "Exeter", "day": "2027-01-05", "time": "14:00"}}
      excluded: {}
    - user: "yes"
      books: true

- name: conversation 6
  now: 2027-01-04T12:00
  turns:
    - user: "I run a little candle business and need product shots for my website."
      state: {"photographers": {"specialty": "product"}}
      excluded: {}
    - user: "Swindon is way too far of a drive for me."
      state: {"photographers": {"specialty": "product"}}
      excluded: {"photographers": {"town": ["Swindon"]}}
    - user: "I'd want somebody with at least ten years under their belt."
      state: {"photographers": {"specialty": "product", "years experience": {"min": "10"}}}
      excluded: {"photographers": {"town": ["Swindon"]}}
    - user: "What are their reviews like?"
      requested: ["rating"]
      state: {"photographers": {"specialty": "product", "years experience": {"min": "10"}}}
      excluded: {"photographers": {"town": ["Swindon"]}}

- name: conversation 7
  now: 2027-01-04T12:00
  turns:
    - user: "event photographer under £80/hr"
      state: {"photographers": {"specialty": "event", "hourly rate": {"max": "80"}}}
      excluded: {}
    - user: "town doesnt matter"
      state: {"photographers": {"specialty": "event", "hourly rate": {"max": "80"}, "town": "dontcare"}}
      excluded: {}
    - user: "any1 else"
      state: {"photographers": {"specialty": "event", "hourly rate": {"max": "80"}, "town": "dontcare"}}
      excluded: {}
    - user: "do they speak french"
      requested: ["languages"]
      state: {"photographers": {"specialty": "event", "hourly rate": {"max": "80"}, "town": "dontcare"}}
      excluded: {}

- name: conversation 8
  now: 2027-01-04T12:00
  turns:
    - user: "I've heard good things about Nina Castell. Does she have a studio of her own?"
      requested: ["own studio"]
      state: {}
      excluded: {}
    - user: "Could I book a session with her on the 20th of January?"
      state: {"photographers": {"day": "2027-01-20"}}
      excluded: {}
    - user: "Half past three in the afternoon, please."
      state: {"photographers": {"day": "2027-01-20", "time": "15:30"}}
      excluded: {}
    - user: "Actually, the 21st would be easier. The same time is fine."
      state: {"photographers": {"day": "2027-01-21", "time": "15:30"}}
      excluded: {}
    - user: "Yes, that's all correct."
      books: true

- name: conversation 9
  now: 2027-01-04T12:00
  turns:
    - user: "wedding, bath, max 90ph"
      state: {"photographers": {"specialty": "wedding", "town": "Bath", "hourly rate": {"max": "90"}}}
      excluded: {}
    - user: "ok stretch to 120"
      state: {"photographers": {"specialty": "wedding", "town": "Bath", "hourly rate": {"max": "120"}}}
      excluded: {}
    - user: "rating?"
      requested: ["rating"]
      state: {"photographers": {"specialty": "wedding", "town": "Bath", "hourly rate": {"max": "120"}}}
      excluded: {}
    - user: "book sat 11am"
      state: {"photographers": {"specialty": "wedding", "town": "Bath", "hourly rate": {"max": "120"}, "day": "2027-01-09", "time": "11:00"}}
      excluded: {}
    - user: "actually hold off need to ask my fiance"
      excluded: {}

- name: conversation 10
  now: 2027-01-04T12:00
  turns:
    - user: "Hello, I need a person for make portraits, and is better if speaks Spanish or French."
      state: {"photographers": {"specialty": "portrait", "languages": ["Spanish", "French"]}}
      excluded: {}
    - user: "I can pay until 100 pounds for one hour."
      state: {"photographers": {"specialty": "portrait", "languages": ["Spanish", "French"], "hourly rate": {"max": "100"}}}
      excluded: {}
    - user: "Perfect, I want to reserve for Thursday. How is the email of her?"
      requested: ["email"]
      state: {"photographers": {"specialty": "portrait", "languages": ["Spanish", "French"], "hourly rate": {"max": "100"}, "day": "2027-01-07"}}
      excluded: {}
    - user: "At 16:00."
      state: {"photographers": {"specialty": "portrait", "languages": ["Spanish", "French"], "hourly rate": {"max": "100"}, "day": "2027-01-07", "time": "16:00"}}
      excluded: {}
    - user: "Yes, it is okay like this."
      books: true

- name: conversation 11
  now: 2027-01-04T12:00
  turns:
    - user: "newborn swindon"
      state: {"photographers": {"specialty": "newborn", "town": "Swindon"}}
      excluded: {}
    - user: "oops exeter, we moved lol"
      state: {"photographers": {"specialty": "newborn", "town": "Exeter"}}
      excluded: {}
    - user: "studio or not idc"
      state: {"photographers": {"specialty": "newborn", "town": "Exeter", "own studio": "dontcare"}}
      excluded: {}
    - user: "hw many yrs experience"
      requested: ["years experience"]
      state: {"photographers": {"specialty": "newborn", "town": "Exeter", "own studio": "dontcare"}}
      excluded: {}

- name: conversation 12
  now: 2027-01-04T12:00
  turns:
    - user: "We're getting married in the summer and have budgeted between 100 and 150 pounds an hour."
      state: {"photographers": {"specialty": "wedding", "hourly rate": {"min": "100", "max": "150"}}}
      excluded: {}
    - user: "Anywhere other than Cardiff would be all right."
      state: {"photographers": {"specialty": "wedding", "hourly rate": {"min": "100", "max": "150"}}}
      excluded: {"photographers": {"town": ["Cardiff"]}}
    - user: "Which languages does that photographer speak, and where are they based?"
      requested: ["languages", "town"]
      state: {"photographers": {"specialty": "wedding", "hourly rate": {"min": "100", "max": "150"}}}
      excluded: {"photographers": {"town": ["Cardiff"]}}
    - user: "Thanks, I'll talk it over with my partner before we book anything."
      state: {"photographers": {"specialty": "wedding", "hourly rate": {"min": "100", "max": "150"}}}
      excluded: {"photographers": {"town": ["Cardiff"]}}
