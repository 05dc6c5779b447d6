# Model-written messages and model-labelled expectations.

- name: "ghost walk, one more joins"
  now: 2027-01-04T12:00
  turns:
    - user: "hiya do you do ghost walks"
      state: {"walking_tours": {"Theme": "Ghosts"}}
    - user: "in english, starting from the cathedral"
      state: {"walking_tours": {"Theme": "Ghosts", "Language": "English", "Meeting Point": "Cathedral"}}
    - user: "how long does it last"
      requested: ["Length (mins)"]
    - user: "book 4 of us on for sat 7pm"
      state: {"walking_tours": {"Theme": "Ghosts", "Language": "English", "Meeting Point": "Cathedral", "people": "4", "day": "2027-01-09", "time": "19:00"}}
    - user: "oh my sister's coming too so 5"
      state: {"walking_tours": {"Theme": "Ghosts", "Language": "English", "Meeting Point": "Cathedral", "people": "5", "day": "2027-01-09", "time": "19:00"}}
    - user: "yes"
      books: true

- name: "dog"
  now: 2027-01-04T12:00
  turns:
    - user: "any tours i can bring my dog on"
      state: {"walking_tours": {"Dogs Allowed": "yes"}}
    - user: "no ghost stuff, the kids would have nightmares"
      excluded: {"walking_tours": {"Theme": ["Ghosts"]}}
    - user: "and not pubs obviously"
      excluded: {"walking_tours": {"Theme": ["Ghosts", "Pubs"]}}
    - user: "£12 each or less"
      state: {"walking_tours": {"Dogs Allowed": "yes", "Price pp": {"max": "12"}}}
      excluded: {"walking_tours": {"Theme": ["Ghosts", "Pubs"]}}
    - user: "is Smugglers Trail step free? we've got a buggy"
      excluded: {"walking_tours": {"Theme": ["Ghosts", "Pubs"]}}
      requested: ["Step Free"]

- name: "between trains"
  now: 2027-01-04T12:00
  turns:
    - user: "got an hour max between trains, anything leaving from the station?"
      state: {"walking_tours": {"Length (mins)": {"max": "60"}, "Meeting Point": "Railway Station"}}
    - user: "whats it about"
      requested: ["Theme"]
    - user: "how much"
      requested: ["Price pp"]
    - user: "1 ticket today 2pm"
      state: {"walking_tours": {"Length (mins)": {"max": "60"}, "Meeting Point": "Railway Station", "people": "1", "day": "2027-01-04", "time": "14:00"}}
    - user: "yeah"
      books: true

- name: "work outing"
  now: 2027-01-04T12:00
  turns:
    - user: "Organising a work do, thinking food or pubs"
      state: {"walking_tours": {"Theme": ["Food", "Pubs"]}}
    - user: "want it to be at least 2 hours"
      state: {"walking_tours": {"Theme": ["Food", "Pubs"], "Length (mins)": {"min": "120"}}}
    - user: "dont mind where we meet"
      state: {"walking_tours": {"Theme": ["Food", "Pubs"], "Length (mins)": {"min": "120"}, "Meeting Point": "dontcare"}}
    - user: "the team have voted, pubs it is"
      state: {"walking_tours": {"Theme": "Pubs", "Length (mins)": {"min": "120"}, "Meeting Point": "dontcare"}}
    - user: "who leads Ale and Tale?"
      requested: ["Guide"]
    - user: "cheers I'll check numbers and get back to you"

- name: "wrong language"
  now: 2027-01-04T12:00
  turns:
    - user: "architecure tour in french"
      state: {"walking_tours": {"Theme": "Architecture", "Language": "French"}}
    - user: "oops German not French, got my exchange students mixed up"
      state: {"walking_tours": {"Theme": "Architecture", "Language": "German"}}
    - user: "duration and cost?"
      requested: ["Length (mins)", "Price pp"]
    - user: "Not ready to book thanks, need to ask the head first"

- name: "books step by step"
  now: 2027-01-04T12:00
  turns:
    - user: "I'd like to book Walls and Gates please"
      state: {}
    - user: "just me and my husband"
      state: {"walking_tours": {"people": "2"}}
    - user: "Sunday"
      state: {"walking_tours": {"people": "2", "day": "2027-01-10"}}
    - user: "10.30 in the morning"
      state: {"walking_tours": {"people": "2", "day": "2027-01-10", "time": "10:30"}}
    - user: "Sorry, could we do the Saturday instead? Same time"
      state: {"walking_tours": {"people": "2", "day": "2027-01-09", "time": "10:30"}}
    - user: "Yes please"
      books: true
    - user: "lovely thank you"

- name: "not the harbour"
  now: 2027-01-04T12:00
  turns:
    - user: "what english tours are there"
      state: {"walking_tours": {"Language": "English"}}
    - user: "we did the harbour yesterday so somewhere else please"
      excluded: {"walking_tours": {"Meeting Point": ["Harbour"]}}
    - user: "any theme really"
      state: {"walking_tours": {"Language": "English", "Theme": "dontcare"}}
      excluded: {"walking_tours": {"Meeting Point": ["Harbour"]}}
    - user: "somewhere between 90 and 120 mins"
      state: {"walking_tours": {"Language": "English", "Theme": "dontcare", "Length (mins)": {"min": "90", "max": "120"}}}
      excluded: {"walking_tours": {"Meeting Point": ["Harbour"]}}
    - user: "show me another"
      excluded: {"walking_tours": {"Meeting Point": ["Harbour"]}}
    - user: "how much are tickets for that one"
      excluded: {"walking_tours": {"Meeting Point": ["Harbour"]}}
      requested: ["Price pp"]

- name: "bilingual visitor"
  now: 2027-01-04T12:00
  turns:
    - user: "Bonjour, I would like a historical visit of the city"
      state: {"walking_tours": {"Theme": "History"}}
    - user: "French or English, the two are ok for me"
      state: {"walking_tours": {"Theme": "History", "Language": ["French", "English"]}}
    - user: "My hotel is next to Castle Gate so departure from there"
      state: {"walking_tours": {"Theme": "History", "Language": ["French", "English"], "Meeting Point": "Castle Gate"}}
    - user: "Siege and Crown, it takes how much time?"
      requested: ["Length (mins)"]
    - user: "too long for me. maximum 2 hours"
      state: {"walking_tours": {"Theme": "History", "Language": ["French", "English"], "Meeting Point": "Castle Gate", "Length (mins)": {"max": "120"}}}

- name: "birthday treat"
  now: 2027-01-04T12:00
  turns:
    - user: "after a foodie tour for my wifes birthday, up to £30 a head"
      state: {"walking_tours": {"Theme": "Food", "Price pp": {"max": "30"}}}
    - user: "go on then its her 40th, any price"
      state: {"walking_tours": {"Theme": "Food", "Price pp": "dontcare"}}
    - user: "can you put us down for Nibble and Natter on the 23rd, 6 adults"
      state: {"walking_tours": {"Theme": "Food", "Price pp": "dontcare", "people": "6", "day": "2027-01-23"}}
    - user: "midday"
      state: {"walking_tours": {"Theme": "Food", "Price pp": "dontcare", "people": "6", "day": "2027-01-23", "time": "12:00"}}
    - user: "no make it 1pm and there'll be 8 of us"
      state: {"walking_tours": {"Theme": "Food", "Price pp": "dontcare", "people": "8", "day": "2027-01-23", "time": "13:00"}}
    - user: "yes go ahead"
      books: true

- name: "no stairs"
  now: 2027-01-04T12:00
  turns:
    - user: "hi"
      state: {}
    - user: "something from the cathederal or the market, no steps as I've got a bad knee"
      state: {"walking_tours": {"Meeting Point": ["Cathedral", "Market Square"], "Step Free": "yes"}}
    - user: "I'm into old buildings and architecture"
      state: {"walking_tours": {"Meeting Point": ["Cathedral", "Market Square"], "Step Free": "yes", "Theme": "Architecture"}}
    - user: "are you a real person btw"
    - user: "who's the guide for Crescents and Columns and whats their mobile"
      requested: ["Guide", "Guide Mobile"]
