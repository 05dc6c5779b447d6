# Model-written messages and model-labelled expectations.

- name: conversation 1
  now: 2027-01-04T12:00
  turns:
    - user: "whats on fri"
      state: {"gigs": {"date": "2027-01-08"}}
      excluded: {}
    - user: "not classical lol"
      state: {"gigs": {"date": "2027-01-08"}}
      excluded: {"gigs": {"genre": ["classical"]}}
    - user: "need to sit down my knees are shot"
      state: {"gigs": {"date": "2027-01-08", "seated": "yes"}}
      excluded: {"gigs": {"genre": ["classical"]}}
    - user: "how much r tickets"
      requested: ["ticket price"]
      state: {"gigs": {"date": "2027-01-08", "seated": "yes"}}
      excluded: {"gigs": {"genre": ["classical"]}}

- name: conversation 2
  now: 2027-01-04T12:00
  turns:
    - user: "when are static parade playing"
      state: {}
      excluded: {}
      reply_has: ["16 January"]
    - user: "wheres that"
      requested: ["venue"]
      state: {}
      excluded: {}
      reply_has: ["Regal Hall"]
    - user: "does the venue have wheelchair access"
      requested: ["wheelchair access"]
      state: {}
      excluded: {}
    - user: "whats their phone number"
      requested: ["phone"]
      state: {}
      excluded: {}
      reply_has: ["01632 960710"]

- name: conversation 3
  now: 2027-01-04T12:00
  turns:
    - user: "need a venue that holds at least 500"
      state: {"venues": {"capacity": {"min": "500"}}}
      excluded: {}
    - user: "old town, with a bar"
      state: {"venues": {"capacity": {"min": "500"}, "neighbourhood": "Old Town", "bar": "yes"}}
      excluded: {}
    - user: "and somewhere to park"
      state: {"venues": {"capacity": {"min": "500"}, "neighbourhood": "Old Town", "bar": "yes", "parking": "yes"}}
      excluded: {}
    - user: "address?"
      requested: ["address"]
      state: {"venues": {"capacity": {"min": "500"}, "neighbourhood": "Old Town", "bar": "yes", "parking": "yes"}}
      excluded: {}

- name: conversation 4
  now: 2027-01-04T12:00
  turns:
    - user: "whats on at corn cellar"
      state: {"gigs": {"venue": "Corn Cellar"}}
      excluded: {}
    - user: "folk"
      state: {"gigs": {"venue": "Corn Cellar", "genre": "folk"}}
      excluded: {}
    - user: "under £20"
      state: {"gigs": {"venue": "Corn Cellar", "genre": "folk", "ticket price": {"max": "20"}}}
      excluded: {}
    - user: "who is it and what day"
      state: {"gigs": {"venue": "Corn Cellar", "genre": "folk", "ticket price": {"max": "20"}}}
      excluded: {}
      reply_has: ["Neon Ghosts", "6 January"]

- name: conversation 5
  now: 2027-01-04T12:00
  turns:
    - user: "hiphop or rock tmrw"
      state: {"gigs": {"genre": ["hip hop", "rock"], "date": "2027-01-05"}}
      excluded: {}
    - user: "i finish work late so 9pm or later"
      state: {"gigs": {"genre": ["hip hop", "rock"], "date": "2027-01-05", "start time": {"min": "21:00"}}}
      excluded: {}
    - user: "just the one ticket"
      state: {"gigs": {"genre": ["hip hop", "rock"], "date": "2027-01-05", "start time": {"min": "21:00"}, "tickets": "1"}}
      excluded: {}
    - user: "go on then"
      books: true

- name: conversation 6
  now: 2027-01-04T12:00
  turns:
    - user: "my dad uses a wheelchair which venues in docklands can he get into"
      state: {"venues": {"wheelchair access": "yes", "neighbourhood": "Docklands"}}
      excluded: {}
    - user: "does it hav a bar"
      requested: ["bar"]
      state: {"venues": {"wheelchair access": "yes", "neighbourhood": "Docklands"}}
      excluded: {}
    - user: "how many ppl does it hold"
      requested: ["capacity"]
      state: {"venues": {"wheelchair access": "yes", "neighbourhood": "Docklands"}}
      excluded: {}
    - user: "ok ty"
      state: {"venues": {"wheelchair access": "yes", "neighbourhood": "Docklands"}}
      excluded: {}

- name: conversation 7
  now: 2027-01-04T12:00
  turns:
    - user: "3 for neon ghosts plz"
      state: {"gigs": {"tickets": "3"}}
      excluded: {}
    - user: "oh sarahs coming as well so 4"
      state: {"gigs": {"tickets": "4"}}
    - user: "is it seated or standing"
      requested: ["seated"]
      state: {"gigs": {"tickets": "4"}}
    - user: "fine do it"
      books: true

- name: conversation 8
  now: 2027-01-04T12:00
  turns:
    - user: "jazz?"
      state: {"gigs": {"genre": "jazz"}}
      excluded: {}
    - user: "meh gone off that idea, rock"
      state: {"gigs": {"genre": "rock"}}
    - user: "on the 14th"
      state: {"gigs": {"genre": "rock", "date": "2027-01-14"}}
    - user: "price and start time"
      requested: ["ticket price", "start time"]
      state: {"gigs": {"genre": "rock", "date": "2027-01-14"}}
      reply_has: ["22", "19:30"]

- name: conversation 9
  now: 2027-01-04T12:00
  turns:
    - user: "wanna take my bf to some classical, any day works"
      state: {"gigs": {"genre": "classical", "date": "dontcare"}}
      excluded: {}
    - user: "tenner or less"
      state: {"gigs": {"genre": "classical", "date": "dontcare", "ticket price": {"max": "10"}}}
      excluded: {}
    - user: "what times it on"
      requested: ["start time"]
      state: {"gigs": {"genre": "classical", "date": "dontcare", "ticket price": {"max": "10"}}}
      excluded: {}
    - user: "grab us a pair of tickets"
      state: {"gigs": {"genre": "classical", "date": "dontcare", "ticket price": {"max": "10"}, "tickets": "2"}}
      excluded: {}
    - user: "yes plz"
      books: true

- name: conversation 10
  now: 2027-01-04T12:00
  turns:
    - user: "anything happening this saturday"
      state: {"gigs": {"date": "2027-01-09"}}
      excluded: {}
    - user: "cant stand techno"
      state: {"gigs": {"date": "2027-01-09"}}
      excluded: {"gigs": {"genre": ["techno"]}}
    - user: "standing is better, dont want seats"
      state: {"gigs": {"date": "2027-01-09", "seated": "no"}}
      excluded: {"gigs": {"genre": ["techno"]}}
    - user: "whats it cost to get in"
      requested: ["ticket price"]
      state: {"gigs": {"date": "2027-01-09", "seated": "no"}}
      excluded: {"gigs": {"genre": ["techno"]}}

- name: conversation 11
  now: 2027-01-04T12:00
  turns:
    - user: "what date is the polar foxes gig"
      requested: ["date"]
      state: {}
      excluded: {}
      reply_has: ["7 January"]
    - user: "which venue"
      requested: ["venue"]
      state: {}
      excluded: {}
      reply_has: ["Lighthouse Hall"]
    - user: "can u get a drink there, is there a bar"
      requested: ["bar"]
      state: {}
      excluded: {}
    - user: "address for the uber"
      requested: ["address"]
      state: {}
      excluded: {}
      reply_has: ["69 Mill Lane"]

- name: conversation 12
  now: 2027-01-04T12:00
  turns:
    - user: "looking for a small venue, 200 capacity max"
      state: {"venues": {"capacity": {"max": "200"}}}
      excluded: {}
    - user: "riverside n wheelchair accessible"
      state: {"venues": {"capacity": {"max": "200"}, "neighbourhood": "Riverside", "wheelchair access": "yes"}}
      excluded: {}
    - user: "needs a car park too"
      state: {"venues": {"capacity": {"max": "200"}, "neighbourhood": "Riverside", "wheelchair access": "yes", "parking": "yes"}}
      excluded: {}
    - user: "number to call them?"
      requested: ["phone"]
      state: {"venues": {"capacity": {"max": "200"}, "neighbourhood": "Riverside", "wheelchair access": "yes", "parking": "yes"}}
      excluded: {}

- name: conversation 13
  now: 2027-01-04T12:00
  turns:
    - user: "gigs at the regal club?"
      state: {"gigs": {"venue": "Regal Club"}}
      excluded: {}
    - user: "techno only"
      state: {"gigs": {"venue": "Regal Club", "genre": "techno"}}
      excluded: {}
    - user: "15 pound limit"
      state: {"gigs": {"venue": "Regal Club", "genre": "techno", "ticket price": {"max": "15"}}}
      excluded: {}
    - user: "whens that one"
      state: {"gigs": {"venue": "Regal Club", "genre": "techno", "ticket price": {"max": "15"}}}
      excluded: {}
      reply_has: ["10 January"]

- name: conversation 14
  now: 2027-01-04T12:00
  turns:
    - user: "folk or comedy tomorrow"
      state: {"gigs": {"genre": ["folk", "comedy"], "date": "2027-01-05"}}
      excluded: {}
    - user: "gotta start by 7pm, school night"
      state: {"gigs": {"genre": ["folk", "comedy"], "date": "2027-01-05", "start time": {"max": "19:00"}}}
      excluded: {}
    - user: "3 tkts"
      state: {"gigs": {"genre": ["folk", "comedy"], "date": "2027-01-05", "start time": {"max": "19:00"}, "tickets": "3"}}
      excluded: {}
    - user: "lock it in"
      books: true

- name: conversation 15
  now: 2027-01-04T12:00
  turns:
    - user: "any venues round the university with a bar"
      state: {"venues": {"neighbourhood": "University", "bar": "yes"}}
      excluded: {}
    - user: "can i park there"
      requested: ["parking"]
      state: {"venues": {"neighbourhood": "University", "bar": "yes"}}
      excluded: {}
    - user: "how big is it"
      requested: ["capacity"]
      state: {"venues": {"neighbourhood": "University", "bar": "yes"}}
      excluded: {}
      reply_has: ["900"]
    - user: "cheers pal"
      state: {"venues": {"neighbourhood": "University", "bar": "yes"}}
      excluded: {}

- name: conversation 16
  now: 2027-01-04T12:00
  turns:
    - user: "6 tickets for lunar tigers"
      state: {"gigs": {"tickets": "6"}}
      excluded: {}
    - user: "scratch that, 5, jo cant make it"
      state: {"gigs": {"tickets": "5"}}
    - user: "what sort of music is it again"
      requested: ["genre"]
      state: {"gigs": {"tickets": "5"}}
      reply_has: ["folk"]
    - user: "ok yeah book em"
      books: true

- name: conversation 17
  now: 2027-01-04T12:00
  turns:
    - user: "folk gigs"
      state: {"gigs": {"genre": "folk"}}
      excluded: {}
    - user: "actually its for my nephew, hes more into rap"
      state: {"gigs": {"genre": "hip hop"}}
    - user: "jan 17"
      state: {"gigs": {"genre": "hip hop", "date": "2027-01-17"}}
    - user: "where and how much"
      requested: ["venue", "ticket price"]
      state: {"gigs": {"genre": "hip hop", "date": "2027-01-17"}}
      reply_has: ["Granary Cellar", "15"]
