# Model-written messages and model-labelled expectations.

- name: conversation 1
  now: 2027-01-04T12:00
  turns:
    - user: "after a little hatchback for my son, 7k tops"
      state: {"Used cars": {"Body Type": "Hatchback", "Price": {"max": "7000"}}}
      excluded: {}
    - user: "manual pls hes learning in one"
      state: {"Used cars": {"Body Type": "Hatchback", "Price": {"max": "7000"}, "Gearbox": "Manual"}}
      excluded: {}
    - user: "how many miles has it done"
      requested: ["Mileage"]
      state: {"Used cars": {"Body Type": "Hatchback", "Price": {"max": "7000"}, "Gearbox": "Manual"}}
      excluded: {}
    - user: "hmm. keep it below 60k miles"
      state: {"Used cars": {"Body Type": "Hatchback", "Price": {"max": "7000"}, "Gearbox": "Manual", "Mileage": {"max": "60000"}}}
      excluded: {}
    - user: "yr and colour?"
      requested: ["Year", "Colour"]
      state: {"Used cars": {"Body Type": "Hatchback", "Price": {"max": "7000"}, "Gearbox": "Manual", "Mileage": {"max": "60000"}}}
      excluded: {}

- name: conversation 2
  now: 2027-01-04T12:00
  turns:
    - user: "any vw autos"
      state: {"Used cars": {"Make": "Volkswagen", "Gearbox": "Automatic"}}
      excluded: {}
    - user: "2020 onwards"
      state: {"Used cars": {"Make": "Volkswagen", "Gearbox": "Automatic", "Year": {"min": "2020"}}}
      excluded: {}
    - user: "can i take it for a spin weds"
      state: {"Used cars": {"Make": "Volkswagen", "Gearbox": "Automatic", "Year": {"min": "2020"}, "day": "2027-01-06"}}
      excluded: {}
    - user: "hang on is it petrol or diesel"
      requested: ["Fuel"]
      state: {"Used cars": {"Make": "Volkswagen", "Gearbox": "Automatic", "Year": {"min": "2020"}, "day": "2027-01-06"}}
      excluded: {}
    - user: "k. half 10"
      state: {"Used cars": {"Make": "Volkswagen", "Gearbox": "Automatic", "Year": {"min": "2020"}, "day": "2027-01-06", "time": "10:30"}}
      excluded: {}
    - user: "yep do it"
      books: true

- name: conversation 3
  now: 2027-01-04T12:00
  turns:
    - user: "got a blue ford"
      state: {"Used cars": {"Colour": "Blue", "Make": "Ford"}}
      excluded: {}
    - user: "*black sorry"
      state: {"Used cars": {"Colour": "Black", "Make": "Ford"}}
      excluded: {}
    - user: "whats it going for"
      requested: ["Price"]
      state: {"Used cars": {"Colour": "Black", "Make": "Ford"}}
      excluded: {}
    - user: "too steep, ive only got 10 grand"
      state: {"Used cars": {"Colour": "Black", "Make": "Ford", "Price": {"max": "10000"}}}
      excluded: {}
    - user: "ta"
      state: {"Used cars": {"Colour": "Black", "Make": "Ford", "Price": {"max": "10000"}}}
      excluded: {}

- name: conversation 4
  now: 2027-01-04T12:00
  turns:
    - user: "2021 toyota corolla still there? how much"
      requested: ["Price"]
      excluded: {}
    - user: "book me a test drive tmrw 4pm"
      excluded: {}
    - user: "ah wait im at work then. sat same time"
      excluded: {}
    - user: "👍"
      books: true

- name: conversation 5
  now: 2027-01-04T12:00
  turns:
    - user: "hybrid or ev"
      state: {"Used cars": {"Fuel": ["Hybrid", "Electric"]}}
      excluded: {}
    - user: "not fussed on make"
      state: {"Used cars": {"Fuel": ["Hybrid", "Electric"], "Make": "dontcare"}}
      excluded: {}
    - user: "nothing older than 2021"
      state: {"Used cars": {"Fuel": ["Hybrid", "Electric"], "Make": "dontcare", "Year": {"min": "2021"}}}
      excluded: {}
    - user: "anything thats not silver"
      state: {"Used cars": {"Fuel": ["Hybrid", "Electric"], "Make": "dontcare", "Year": {"min": "2021"}}}
      excluded: {"Used cars": {"Colour": ["Silver"]}}
    - user: "price n mileage pls"
      requested: ["Price", "Mileage"]
      state: {"Used cars": {"Fuel": ["Hybrid", "Electric"], "Make": "dontcare", "Year": {"min": "2021"}}}
      excluded: {"Used cars": {"Colour": ["Silver"]}}

- name: conversation 6
  now: 2027-01-04T12:00
  turns:
    - user: "Hi, I'm in the market for a station wagon with room for two big dogs."
      state: {"Used cars": {"Body Type": "Estate"}}
      excluded: {}
    - user: "I never learned to drive stick, so that's out."
    - user: "Right, it has to be an automatic, and I'd like to stay under 12,000."
      state: {"Used cars": {"Body Type": "Estate", "Gearbox": "Automatic", "Price": {"max": "12000"}}}
    - user: "What color is it, and how many miles are on the odometer?"
      requested: ["Colour", "Mileage"]
      state: {"Used cars": {"Body Type": "Estate", "Gearbox": "Automatic", "Price": {"max": "12000"}}}

- name: conversation 7
  now: 2027-01-04T12:00
  turns:
    - user: "Good day. I search a car of the mark Toyota, with automatic gearbox."
      state: {"Used cars": {"Make": "Toyota", "Gearbox": "Automatic"}}
      excluded: {}
    - user: "I can pay until 12000 pounds, not more."
      state: {"Used cars": {"Make": "Toyota", "Gearbox": "Automatic", "Price": {"max": "12000"}}}
      excluded: {}
    - user: "From which year is this car?"
      requested: ["Year"]
      state: {"Used cars": {"Make": "Toyota", "Gearbox": "Automatic", "Price": {"max": "12000"}}}
      excluded: {}
    - user: "I would like to reserve a test drive for the 12 of January, at 11 o'clock."
      state: {"Used cars": {"Make": "Toyota", "Gearbox": "Automatic", "Price": {"max": "12000"}, "day": "2027-01-12", "time": "11:00"}}
      excluded: {}
    - user: "Yes, all is correct."
      books: true

- name: conversation 8
  now: 2027-01-04T12:00
  turns:
    - user: "I've just retired and I rather fancy a convertible."
      state: {"Used cars": {"Body Type": "Convertible"}}
      excluded: {}
    - user: "Could I book a test drive on Friday afternoon, say at two?"
      state: {"Used cars": {"Body Type": "Convertible", "day": "2027-01-08", "time": "14:00"}}
      excluded: {}
    - user: "Before I agree, does it come with a service history?"
      requested: ["Service History"]
      state: {"Used cars": {"Body Type": "Convertible", "day": "2027-01-08", "time": "14:00"}}
      excluded: {}
    - user: "I think I had better talk it over with my wife first."
      excluded: {}

- name: conversation 9
  now: 2027-01-04T12:00
  turns:
    - user: "My heart says BMW, and I'd want one with fewer than 30,000 miles on the clock."
      state: {"Used cars": {"Make": "BMW", "Mileage": {"max": "30000"}}}
      excluded: {}
    - user: "What are you asking for that one?"
      requested: ["Price"]
      state: {"Used cars": {"Make": "BMW", "Mileage": {"max": "30000"}}}
      excluded: {}
    - user: "Goodness. Perhaps a Skoda would be more realistic."
      state: {"Used cars": {"Make": "Skoda", "Mileage": {"max": "30000"}}}
      excluded: {}
    - user: "The mileage isn't really important, as long as it has a full service history."
      state: {"Used cars": {"Make": "Skoda", "Mileage": "dontcare", "Service History": "yes"}}
      excluded: {}
    - user: "How old is it?"
      requested: ["Year"]
      state: {"Used cars": {"Make": "Skoda", "Mileage": "dontcare", "Service History": "yes"}}
      excluded: {}

- name: conversation 10
  now: 2027-01-04T12:00
  turns:
    - user: "I do a lot of motorway driving, so I'm looking for a diesel."
      state: {"Used cars": {"Fuel": "Diesel"}}
      excluded: {}
    - user: "White shows the dirt, so I'd steer clear of that."
      state: {"Used cars": {"Fuel": "Diesel"}}
      excluded: {"Used cars": {"Colour": ["White"]}}
    - user: "My budget would stretch to fifteen thousand. Is that one an automatic?"
      requested: ["Gearbox"]
      state: {"Used cars": {"Fuel": "Diesel", "Price": {"max": "15000"}}}
      excluded: {"Used cars": {"Colour": ["White"]}}
    - user: "Do you take cars in part exchange?"
      state: {"Used cars": {"Fuel": "Diesel", "Price": {"max": "15000"}}}
      excluded: {"Used cars": {"Colour": ["White"]}}
    - user: "All right, what else have you got along those lines?"
      state: {"Used cars": {"Fuel": "Diesel", "Price": {"max": "15000"}}}
      excluded: {"Used cars": {"Colour": ["White"]}}

- name: conversation 11
  now: 2027-01-04T12:00
  turns:
    - user: "Hello, I am needing one SUV for my family, petrol engine only."
      state: {"Used cars": {"Body Type": "SUV", "Fuel": "Petrol"}}
      excluded: {}
    - user: "This one is looking good. Kindly arrange a test drive for Thursday."
      state: {"Used cars": {"Body Type": "SUV", "Fuel": "Petrol", "day": "2027-01-07"}}
      excluded: {}
    - user: "Ten in the morning will be convenient."
      state: {"Used cars": {"Body Type": "SUV", "Fuel": "Petrol", "day": "2027-01-07", "time": "10:00"}}
      excluded: {}
    - user: "Yes, but please make it 11:30, as I must drop my daughter first."
      state: {"Used cars": {"Body Type": "SUV", "Fuel": "Petrol", "day": "2027-01-07", "time": "11:30"}}
      excluded: {}
    - user: "Perfect, please go ahead."
      books: true
