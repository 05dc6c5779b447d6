# Model-written messages and model-labelled expectations.

- name: conversation 1
  now: 2027-01-04T12:00
  turns:
    - user: "any yoga today"
      state: {"gym classes": {"Type": "Yoga", "Day": "Monday"}}
      excluded: {}
    - user: "after 5, im at work til then"
      state: {"gym classes": {"Type": "Yoga", "Day": "Monday", "Start Time": {"min": "17:00"}}}
      excluded: {}
    - user: "whos teaching"
      requested: ["Instructor"]
      state: {"gym classes": {"Type": "Yoga", "Day": "Monday", "Start Time": {"min": "17:00"}}}
      excluded: {}
    - user: "book me in, just me"
      state: {"gym classes": {"Type": "Yoga", "Day": "Monday", "Start Time": {"min": "17:00"}, "people": "1"}}
      excluded: {}
    - user: "Okafor"
      state: {"gym classes": {"Type": "Yoga", "Day": "Monday", "Start Time": {"min": "17:00"}, "people": "1", "surname": "Okafor"}}
      excluded: {}
    - user: "ya"
      books: true

- name: conversation 2
  now: 2027-01-04T12:00
  turns:
    - user: "spinning thurs"
      state: {"gym classes": {"Type": "Spin", "Day": "Thursday"}}
      excluded: {}
    - user: "oops meant weds"
      state: {"gym classes": {"Type": "Spin", "Day": "Wednesday"}}
      excluded: {}
    - user: "what time n how long"
      requested: ["Start Time", "Duration"]
      state: {"gym classes": {"Type": "Spin", "Day": "Wednesday"}}
      excluded: {}
    - user: "way too early lol. any day is fine but 10am or later"
      state: {"gym classes": {"Type": "Spin", "Day": "dontcare", "Start Time": {"min": "10:00"}}}
      excluded: {}

- name: conversation 3
  now: 2027-01-04T12:00
  turns:
    - user: "hiit class"
      state: {"gym classes": {"Type": "HIIT"}}
      excluded: {}
    - user: "anyone but priya"
      state: {"gym classes": {"Type": "HIIT"}}
      excluded: {"gym classes": {"Instructor": ["Priya"]}}
    - user: "max an hour"
      state: {"gym classes": {"Type": "HIIT", "Duration": {"max": "60"}}}
      excluded: {"gym classes": {"Instructor": ["Priya"]}}
    - user: "how much"
      requested: ["Drop-in Price"]
      state: {"gym classes": {"Type": "HIIT", "Duration": {"max": "60"}}}
      excluded: {"gym classes": {"Instructor": ["Priya"]}}
    - user: "which room"
      requested: ["Room"]
      state: {"gym classes": {"Type": "HIIT", "Duration": {"max": "60"}}}
      excluded: {"gym classes": {"Instructor": ["Priya"]}}

- name: conversation 4
  now: 2027-01-04T12:00
  turns:
    - user: "boxing for total newbies?"
      state: {"gym classes": {"Type": "Boxing", "Level": "Beginner"}}
      excluded: {}
    - user: "the one w marcus"
      state: {"gym classes": {"Type": "Boxing", "Level": "Beginner", "Instructor": "Marcus"}}
      excluded: {}
    - user: "sign me and my mate up"
      state: {"gym classes": {"Type": "Boxing", "Level": "Beginner", "Instructor": "Marcus", "people": "2"}}
      excluded: {}
    - user: "wait how much is it each"
      requested: ["Drop-in Price"]
      state: {"gym classes": {"Type": "Boxing", "Level": "Beginner", "Instructor": "Marcus", "people": "2"}}
      excluded: {}
    - user: "fine. surname is Doyle"
      state: {"gym classes": {"Type": "Boxing", "Level": "Beginner", "Instructor": "Marcus", "people": "2", "surname": "Doyle"}}
      excluded: {}
    - user: "yes pls"
      books: true

- name: conversation 5
  now: 2027-01-04T12:00
  turns:
    - user: "whats on at the wkend"
      state: {"gym classes": {"Day": ["Saturday", "Sunday"]}}
      excluded: {}
    - user: "10 bucks or less"
      state: {"gym classes": {"Day": ["Saturday", "Sunday"], "Drop-in Price": {"max": "10"}}}
      excluded: {}
    - user: "no dancing i have 2 left feet"
      state: {"gym classes": {"Day": ["Saturday", "Sunday"], "Drop-in Price": {"max": "10"}}}
      excluded: {"gym classes": {"Type": ["Dance"]}}
    - user: "how hard is it"
      requested: ["Level"]
      state: {"gym classes": {"Day": ["Saturday", "Sunday"], "Drop-in Price": {"max": "10"}}}
      excluded: {"gym classes": {"Type": ["Dance"]}}

- name: conversation 6
  now: 2027-01-04T12:00
  turns:
    - user: "when is body pump"
      requested: ["Day", "Start Time"]
      state: {}
      excluded: {}
    - user: "book 3 spots"
      state: {"gym classes": {"people": "3"}}
      excluded: {}
    - user: "Nguyen"
      state: {"gym classes": {"people": "3", "surname": "Nguyen"}}
      excluded: {}
    - user: "ugh just remembered were away. leave it"
      excluded: {}

- name: conversation 7
  now: 2027-01-04T12:00
  turns:
    - user: "I'd like to get into lifting weights. Do you offer anything like that?"
      state: {"gym classes": {"Type": "Strength"}}
      excluded: {}
    - user: "I've never done it before, and Mondays work best for my schedule."
      state: {"gym classes": {"Type": "Strength", "Level": "Beginner", "Day": "Monday"}}
      excluded: {}
    - user: "What time does it start, and what does it cost to drop in?"
      requested: ["Start Time", "Drop-in Price"]
      state: {"gym classes": {"Type": "Strength", "Level": "Beginner", "Day": "Monday"}}
      excluded: {}
    - user: "Awesome, go ahead and reserve a spot for one person."
      state: {"gym classes": {"Type": "Strength", "Level": "Beginner", "Day": "Monday", "people": "1"}}
      excluded: {}
    - user: "My last name is Brennan."
      state: {"gym classes": {"Type": "Strength", "Level": "Beginner", "Day": "Monday", "people": "1", "surname": "Brennan"}}
      excluded: {}
    - user: "Sounds good to me."
      books: true

- name: conversation 8
  now: 2027-01-04T12:00
  turns:
    - user: "Hello, I would like to make a dance course on the Sunday."
      state: {"gym classes": {"Type": "Dance", "Day": "Sunday"}}
      excluded: {}
    - user: "How many minutes it is during?"
      requested: ["Duration"]
      state: {"gym classes": {"Type": "Dance", "Day": "Sunday"}}
      excluded: {}
    - user: "Good. I want to reserve for my sister and me."
      state: {"gym classes": {"Type": "Dance", "Day": "Sunday", "people": "2"}}
      excluded: {}
    - user: "Kowalska"
      state: {"gym classes": {"Type": "Dance", "Day": "Sunday", "people": "2", "surname": "Kowalska"}}
      excluded: {}
    - user: "No, sorry, we are three, my mother comes also."
      state: {"gym classes": {"Type": "Dance", "Day": "Sunday", "people": "3", "surname": "Kowalska"}}
      excluded: {}
    - user: "Yes, now it is right."
      books: true

- name: conversation 9
  now: 2027-01-04T12:00
  turns:
    - user: "My physio has suggested that I try Pilates."
      state: {"gym classes": {"Type": "Pilates"}}
      excluded: {}
    - user: "I don't think I'm up to an advanced class."
      state: {"gym classes": {"Type": "Pilates"}}
      excluded: {"gym classes": {"Level": ["Advanced"]}}
    - user: "I look after my grandchildren on Mondays, so that day is no good."
      state: {"gym classes": {"Type": "Pilates"}}
      excluded: {"gym classes": {"Level": ["Advanced"], "Day": ["Monday"]}}
    - user: "Who takes that class, and where in the building is it?"
      requested: ["Instructor", "Room"]
      state: {"gym classes": {"Type": "Pilates"}}
      excluded: {"gym classes": {"Level": ["Advanced"], "Day": ["Monday"]}}
    - user: "Thank you, I'll have a think about it."
      state: {"gym classes": {"Type": "Pilates"}}
      excluded: {"gym classes": {"Level": ["Advanced"], "Day": ["Monday"]}}

- name: conversation 10
  now: 2027-01-04T12:00
  turns:
    - user: "I'm looking for a class that starts no later than 7 am, so I can go before work."
      state: {"gym classes": {"Start Time": {"max": "07:00"}}}
      excluded: {}
    - user: "I'm happy with any kind, provided it's over in 45 minutes or less."
      state: {"gym classes": {"Start Time": {"max": "07:00"}, "Type": "dontcare", "Duration": {"max": "45"}}}
      excluded: {}
    - user: "What day of the week does that one run?"
      requested: ["Day"]
      state: {"gym classes": {"Start Time": {"max": "07:00"}, "Type": "dontcare", "Duration": {"max": "45"}}}
      excluded: {}
    - user: "Is there one on Friday instead?"
      state: {"gym classes": {"Start Time": {"max": "07:00"}, "Type": "dontcare", "Duration": {"max": "45"}, "Day": "Friday"}}
      excluded: {}
    - user: "Would that be suitable for a beginner?"
      requested: ["Level"]
      state: {"gym classes": {"Start Time": {"max": "07:00"}, "Type": "dontcare", "Duration": {"max": "45"}, "Day": "Friday"}}
      excluded: {}

- name: conversation 11
  now: 2027-01-04T12:00
  turns:
    - user: "My colleague told to me that Elena is very good teacher. What she has?"
      state: {"gym classes": {"Instructor": "Elena"}}
      excluded: {}
    - user: "I prefer the yoga or the boxing."
      state: {"gym classes": {"Instructor": "Elena", "Type": ["Yoga", "Boxing"]}}
      excluded: {}
    - user: "I train since many years, so I want the most difficult level."
      state: {"gym classes": {"Instructor": "Elena", "Type": ["Yoga", "Boxing"], "Level": "Advanced"}}
      excluded: {}
    - user: "Tomorrow is possible?"
      state: {"gym classes": {"Instructor": "Elena", "Type": ["Yoga", "Boxing"], "Level": "Advanced", "Day": "Tuesday"}}
      excluded: {}
    - user: "At what hour begins it?"
      requested: ["Start Time"]
      state: {"gym classes": {"Instructor": "Elena", "Type": ["Yoga", "Boxing"], "Level": "Advanced", "Day": "Tuesday"}}
      excluded: {}

- name: conversation 12
  now: 2027-01-04T12:00
  turns:
    - user: "Could you find me an intermediate class with Aisha on a Tuesday?"
      state: {"gym classes": {"Level": "Intermediate", "Instructor": "Aisha", "Day": "Tuesday"}}
      excluded: {}
    - user: "I'd like to book that for two people, please."
      state: {"gym classes": {"Level": "Intermediate", "Instructor": "Aisha", "Day": "Tuesday", "people": "2"}}
      excluded: {}
    - user: "By the way, is there anywhere to park?"
      state: {"gym classes": {"Level": "Intermediate", "Instructor": "Aisha", "Day": "Tuesday", "people": "2"}}
      excluded: {}
    - user: "Never mind the parking. The surname is Whitfield."
      state: {"gym classes": {"Level": "Intermediate", "Instructor": "Aisha", "Day": "Tuesday", "people": "2", "surname": "Whitfield"}}
      excluded: {}
    - user: "Just remind me, how long does the class last?"
      requested: ["Duration"]
      state: {"gym classes": {"Level": "Intermediate", "Instructor": "Aisha", "Day": "Tuesday", "people": "2", "surname": "Whitfield"}}
      excluded: {}
    - user: "Yes, please book it."
      books: true
