# Model-written messages and model-labelled expectations.

- name: conversation 1
  now: 2027-01-04T12:00
  turns:
    - user: "is otter holt dog friendly"
      requested: ["Dogs allowed"]
    - user: "great wanna book it for 5 ppl"
      state: {"cottages": {"people": "5"}}
      excluded: {}
    - user: "hang on does it have wifi"
      requested: ["WiFi"]
      state: {"cottages": {"people": "5"}}
      excluded: {}
    - user: "12 feb for a week"
      state: {"cottages": {"people": "5", "day": "2027-02-12", "nights": "7"}}
      excluded: {}
    - user: "go for it"
      books: true

- name: conversation 2
  now: 2027-01-04T12:00
  turns:
    - user: "need 3 bedrooms min"
      state: {"cottages": {"Bedrooms": {"min": "3"}}}
      excluded: {}
    - user: "did cornwall last yr so not there"
      state: {"cottages": {"Bedrooms": {"min": "3"}}}
      excluded: {"cottages": {"Region": ["Cornwall"]}}
    - user: "under 160 a nite, wifi a must"
      state: {"cottages": {"Bedrooms": {"min": "3"}, "Price per night": {"max": "160"}, "WiFi": "yes"}}
      excluded: {"cottages": {"Region": ["Cornwall"]}}
    - user: "how many does it sleep"
      requested: ["Sleeps"]
      state: {"cottages": {"Bedrooms": {"min": "3"}, "Price per night": {"max": "160"}, "WiFi": "yes"}}
      excluded: {"cottages": {"Region": ["Cornwall"]}}

- name: conversation 3
  now: 2027-01-04T12:00
  turns:
    - user: "1 bed place in devon"
      state: {"cottages": {"Bedrooms": "1", "Region": "Devon"}}
      excluded: {}
    - user: "book that 4 me, 2 adults"
      state: {"cottages": {"Bedrooms": "1", "Region": "Devon", "people": "2"}}
      excluded: {}
    - user: "jan 15th 2 nights"
      state: {"cottages": {"Bedrooms": "1", "Region": "Devon", "people": "2", "day": "2027-01-15", "nights": "2"}}
      excluded: {}
    - user: "oops 16th"
      state: {"cottages": {"Bedrooms": "1", "Region": "Devon", "people": "2", "day": "2027-01-16", "nights": "2"}}
      excluded: {}
    - user: "yes"
      books: true

- name: conversation 4
  now: 2027-01-04T12:00
  turns:
    - user: "hen do, needs to sleep 10"
    - user: "start over"
      state: {}
      excluded: {}
    - user: "norfolk or yorkshire w jacuzzi"
      state: {"cottages": {"Region": ["Norfolk", "Yorkshire"], "Hot tub": "yes"}}
      excluded: {}
    - user: "5 bedrooms n max 200 pn"
      state: {"cottages": {"Region": ["Norfolk", "Yorkshire"], "Hot tub": "yes", "Bedrooms": "5", "Price per night": {"max": "200"}}}
      excluded: {}
    - user: "owners number?"
      requested: ["Owner phone"]
      state: {"cottages": {"Region": ["Norfolk", "Yorkshire"], "Hot tub": "yes", "Bedrooms": "5", "Price per night": {"max": "200"}}}
      excluded: {}

- name: conversation 5
  now: 2027-01-04T12:00
  turns:
    - user: "cornwall within a mile of the beach"
      state: {"cottages": {"Region": "Cornwall", "Miles to beach": {"max": "1"}}}
      excluded: {}
    - user: "whats it cost"
      requested: ["Price per night"]
      state: {"cottages": {"Region": "Cornwall", "Miles to beach": {"max": "1"}}}
      excluded: {}
    - user: "book for 2 ppl tmrw 4 nights"
      state: {"cottages": {"Region": "Cornwall", "Miles to beach": {"max": "1"}, "people": "2", "day": "2027-01-05", "nights": "4"}}
      excluded: {}
    - user: "hmm lemme check w the missus first"

- name: conversation 6
  now: 2027-01-04T12:00
  turns:
    - user: "My husband and I fancy a few days in Yorkshire, and one bedroom is plenty."
    - user: "A hot tub would make it really special."
    - user: "Actually, could we start again from scratch?"
      state: {}
      excluded: {}
    - user: "I'd like to book Skylark for two people, arriving on the 13th of February."
      state: {"cottages": {"people": "2", "day": "2027-02-13"}}
      excluded: {}
    - user: "Just the one night. How much will that be, by the way?"
      requested: ["Price per night"]
      state: {"cottages": {"people": "2", "day": "2027-02-13", "nights": "1"}}
      excluded: {}
    - user: "That all sounds right, please go ahead."
      books: true

- name: conversation 7
  now: 2027-01-04T12:00
  turns:
    - user: "Hi, we're looking for a vacation rental in Norfolk with at least four bedrooms."
      state: {"cottages": {"Region": "Norfolk", "Bedrooms": {"min": "4"}}}
      excluded: {}
    - user: "I'll be working remotely, so I can't do without internet."
      state: {"cottages": {"Region": "Norfolk", "Bedrooms": {"min": "4"}, "WiFi": "yes"}}
      excluded: {}
    - user: "Are pets okay at that one?"
      requested: ["Dogs allowed"]
      state: {"cottages": {"Region": "Norfolk", "Bedrooms": {"min": "4"}, "WiFi": "yes"}}
      excluded: {}
    - user: "Awesome. Let's reserve it for a party of seven, checking in March 20th for five nights."
      state: {"cottages": {"Region": "Norfolk", "Bedrooms": {"min": "4"}, "WiFi": "yes", "people": "7", "day": "2027-03-20", "nights": "5"}}
      excluded: {}
    - user: "Yes, ma'am, that's correct."
      books: true

- name: conversation 8
  now: 2027-01-04T12:00
  turns:
    - user: "Hello, we would like a house in Devon, maximum 2 miles far from the sea."
      state: {"cottages": {"Region": "Devon", "Miles to beach": {"max": "2"}}}
      excluded: {}
    - user: "We have a small dog and he must come with us."
      state: {"cottages": {"Region": "Devon", "Miles to beach": {"max": "2"}, "Dogs allowed": "yes"}}
      excluded: {}
    - user: "How much it costs for one night?"
      requested: ["Price per night"]
      state: {"cottages": {"Region": "Devon", "Miles to beach": {"max": "2"}, "Dogs allowed": "yes"}}
      excluded: {}
    - user: "It is good. I want to make reservation for 2 persons from 22 January."
      state: {"cottages": {"Region": "Devon", "Miles to beach": {"max": "2"}, "Dogs allowed": "yes", "people": "2", "day": "2027-01-22"}}
      excluded: {}
    - user: "We will stay during three nights."
      state: {"cottages": {"Region": "Devon", "Miles to beach": {"max": "2"}, "Dogs allowed": "yes", "people": "2", "day": "2027-01-22", "nights": "3"}}
      excluded: {}
    - user: "Yes, all is correct."
      books: true

- name: conversation 9
  now: 2027-01-04T12:00
  turns:
    - user: "I'm after a cottage that sleeps six or more, and I really don't mind which part of the country."
      state: {"cottages": {"Sleeps": {"min": "6"}, "Region": "dontcare"}}
      excluded: {}
    - user: "We couldn't stretch beyond £170 a night."
      state: {"cottages": {"Sleeps": {"min": "6"}, "Region": "dontcare", "Price per night": {"max": "170"}}}
      excluded: {}
    - user: "I can take or leave a hot tub, but it does need to accept dogs."
      state: {"cottages": {"Sleeps": {"min": "6"}, "Region": "dontcare", "Price per night": {"max": "170"}, "Hot tub": "dontcare", "Dogs allowed": "yes"}}
      excluded: {}
    - user: "Whereabouts is that one, and how many bedrooms has it got?"
      requested: ["Region", "Bedrooms"]
      state: {"cottages": {"Sleeps": {"min": "6"}, "Region": "dontcare", "Price per night": {"max": "170"}, "Hot tub": "dontcare", "Dogs allowed": "yes"}}
      excluded: {}

- name: conversation 10
  now: 2027-01-04T12:00
  turns:
    - user: "Could I reserve Bramble Barn for four people, please?"
      state: {"cottages": {"people": "4"}}
      excluded: {}
    - user: "We'd be arriving this Saturday and staying a fortnight."
      state: {"cottages": {"people": "4", "day": "2027-01-09", "nights": "14"}}
      excluded: {}
    - user: "Before I confirm, may I have a phone number for the owner?"
      requested: ["Owner phone"]
      state: {"cottages": {"people": "4", "day": "2027-01-09", "nights": "14"}}
      excluded: {}
    - user: "My mother has just said she's coming, so that makes five of us."
      state: {"cottages": {"people": "5", "day": "2027-01-09", "nights": "14"}}
      excluded: {}
    - user: "Yes, please book it."
      books: true
