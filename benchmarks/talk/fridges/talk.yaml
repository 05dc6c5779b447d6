# Model-written messages and model-labelled expectations.

- name: conversation 1
  now: 2027-01-04T12:00
  turns:
    - user: "fridge died need a combi under 450"
      state: {"fridges": {"style": "combi", "price": {"max": "450"}}}
      excluded: {}
    - user: "gap is 60cm so no wider"
      state: {"fridges": {"style": "combi", "price": {"max": "450"}, "width": {"max": "60"}}}
      excluded: {}
    - user: "frost free pls"
      state: {"fridges": {"style": "combi", "price": {"max": "450"}, "width": {"max": "60"}, "frost free": "yes"}}
      excluded: {}
    - user: "warranty?"
      requested: ["warranty"]
      state: {"fridges": {"style": "combi", "price": {"max": "450"}, "width": {"max": "60"}, "frost free": "yes"}}
      excluded: {}

- name: conversation 2
  now: 2027-01-04T12:00
  turns:
    - user: "We're remodeling our kitchen and I want a big American-style refrigerator with an ice maker."
      state: {"fridges": {"style": "american", "ice maker": "yes"}}
      excluded: {}
    - user: "The color should be black or silver to match the range."
      state: {"fridges": {"style": "american", "ice maker": "yes", "colour": ["black", "silver"]}}
      excluded: {}
    - user: "I'd like to stay below a thousand pounds."
      state: {"fridges": {"style": "american", "ice maker": "yes", "colour": ["black", "silver"], "price": {"max": "1000"}}}
      excluded: {}
    - user: "How wide is it, and how much does it hold?"
      requested: ["width", "capacity"]
      state: {"fridges": {"style": "american", "ice maker": "yes", "colour": ["black", "silver"], "price": {"max": "1000"}}}
      excluded: {}

- name: conversation 3
  now: 2027-01-04T12:00
  turns:
    - user: "mini fridge 4 uni"
      state: {"fridges": {"style": "mini"}}
      excluded: {}
    - user: "100 quid max"
      state: {"fridges": {"style": "mini", "price": {"max": "100"}}}
      excluded: {}
    - user: "anything but white"
      state: {"fridges": {"style": "mini", "price": {"max": "100"}}}
      excluded: {"fridges": {"colour": ["white"]}}
    - user: "how many litres"
      requested: ["capacity"]
      state: {"fridges": {"style": "mini", "price": {"max": "100"}}}
      excluded: {"fridges": {"colour": ["white"]}}

- name: conversation 4
  now: 2027-01-04T12:00
  turns:
    - user: "Good morning, I need a fridge what I never must defrost."
      state: {"fridges": {"frost free": "yes"}}
      excluded: {}
    - user: "We are five in the family, so minimum 350 litres."
      state: {"fridges": {"frost free": "yes", "capacity": {"min": "350"}}}
      excluded: {}
    - user: "The mark is not important for me."
      state: {"fridges": {"frost free": "yes", "capacity": {"min": "350"}, "brand": "dontcare"}}
      excluded: {}
    - user: "How many years of guarantee it has?"
      requested: ["warranty"]
      state: {"fridges": {"frost free": "yes", "capacity": {"min": "350"}, "brand": "dontcare"}}
      excluded: {}

- name: conversation 5
  now: 2027-01-04T12:00
  turns:
    - user: "undercounter one"
      state: {"fridges": {"style": "undercounter"}}
      excluded: {}
    - user: "last kelvara packed in after a yr, never again"
      state: {"fridges": {"style": "undercounter"}}
      excluded: {"fridges": {"brand": ["Kelvara"]}}
    - user: "3yr warranty at least"
      state: {"fridges": {"style": "undercounter", "warranty": {"min": "3"}}}
      excluded: {"fridges": {"brand": ["Kelvara"]}}
    - user: "wat colour + price"
      requested: ["colour", "price"]
      state: {"fridges": {"style": "undercounter", "warranty": {"min": "3"}}}
      excluded: {"fridges": {"brand": ["Kelvara"]}}

- name: conversation 6
  now: 2027-01-04T12:00
  turns:
    - user: "I saw the Aurora Split in a magazine. How much do you sell it for?"
      requested: ["price"]
      state: {}
      excluded: {}
    - user: "Does it make ice?"
      requested: ["ice maker"]
      state: {}
      excluded: {}
    - user: "It's a bit beyond me. Could you show me a white combi for no more than £350?"
      state: {"fridges": {"colour": "white", "style": "combi", "price": {"max": "350"}}}
      excluded: {}
    - user: "Who is the manufacturer of that one?"
      requested: ["brand"]
      state: {"fridges": {"colour": "white", "style": "combi", "price": {"max": "350"}}}
      excluded: {}

- name: conversation 7
  now: 2027-01-04T12:00
  turns:
    - user: "red upright"
      state: {"fridges": {"colour": "red", "style": "upright"}}
      excluded: {}
    - user: "hmm wife says cream"
      state: {"fridges": {"colour": "cream", "style": "upright"}}
      excluded: {}
    - user: "is it frost free"
      requested: ["frost free"]
      state: {"fridges": {"colour": "cream", "style": "upright"}}
      excluded: {}
    - user: "how wide"
      requested: ["width"]
      state: {"fridges": {"colour": "cream", "style": "upright"}}
      excluded: {}

- name: conversation 8
  now: 2027-01-04T12:00
  turns:
    - user: "My kitchen is very small, the place for the fridge is only 55 centimetres of width."
      state: {"fridges": {"width": {"max": "55"}}}
      excluded: {}
    - user: "I don't want the mini, it is too little for me."
      state: {"fridges": {"width": {"max": "55"}}}
      excluded: {"fridges": {"style": ["mini"]}}
    - user: "My budget is from 200 until 400 pounds."
      state: {"fridges": {"width": {"max": "55"}, "price": {"min": "200", "max": "400"}}}
      excluded: {"fridges": {"style": ["mini"]}}
    - user: "Please, you can show another one?"
      state: {"fridges": {"width": {"max": "55"}, "price": {"min": "200", "max": "400"}}}
      excluded: {"fridges": {"style": ["mini"]}}
    - user: "What is the capacity of this?"
      requested: ["capacity"]
      state: {"fridges": {"width": {"max": "55"}, "price": {"min": "200", "max": "400"}}}
      excluded: {"fridges": {"style": ["mini"]}}

- name: conversation 9
  now: 2027-01-04T12:00
  turns:
    - user: "nordheim or brisco"
      state: {"fridges": {"brand": ["Nordheim", "Brisco"]}}
      excluded: {}
    - user: "silver, w ice maker"
      state: {"fridges": {"brand": ["Nordheim", "Brisco"], "colour": "silver", "ice maker": "yes"}}
      excluded: {}
    - user: "under 800"
      state: {"fridges": {"brand": ["Nordheim", "Brisco"], "colour": "silver", "ice maker": "yes", "price": {"max": "800"}}}
      excluded: {}
    - user: "wot type is it"
      requested: ["style"]
      state: {"fridges": {"brand": ["Nordheim", "Brisco"], "colour": "silver", "ice maker": "yes", "price": {"max": "800"}}}
      excluded: {}

- name: conversation 10
  now: 2027-01-04T12:00
  turns:
    - user: "I need an upright for my mother's apartment, and she doesn't want an ice maker."
      state: {"fridges": {"style": "upright", "ice maker": "no"}}
      excluded: {}
    - user: "She isn't picky about the color at all."
      state: {"fridges": {"style": "upright", "ice maker": "no", "colour": "dontcare"}}
      excluded: {}
    - user: "Let's cap it at 400. No, wait, I can do 500."
      state: {"fridges": {"style": "upright", "ice maker": "no", "colour": "dontcare", "price": {"max": "500"}}}
      excluded: {}
    - user: "How long is it covered if something breaks?"
      requested: ["warranty"]
      state: {"fridges": {"style": "upright", "ice maker": "no", "colour": "dontcare", "price": {"max": "500"}}}
      excluded: {}

- name: conversation 11
  now: 2027-01-04T12:00
  turns:
    - user: "american fridge under 700"
      state: {"fridges": {"style": "american", "price": {"max": "700"}}}
      excluded: {}
    - user: "fine 800"
      state: {"fridges": {"style": "american", "price": {"max": "800"}}}
      excluded: {}
    - user: "zephra ok yeah, black tho"
      excluded: {}
    - user: "does it do ice"
      requested: ["ice maker"]
      excluded: {}

- name: conversation 12
  now: 2027-01-04T12:00
  turns:
    - user: "I'd like to look at Brisco fridges with a warranty of five years or more."
      state: {"fridges": {"brand": "Brisco", "warranty": {"min": "5"}}}
      excluded: {}
    - user: "Those are all rather grand. Can we begin again from scratch?"
      state: {}
      excluded: {}
    - user: "I only need something to fit under the counter, holding at least 120 litres."
      state: {"fridges": {"style": "undercounter", "capacity": {"min": "120"}}}
      excluded: {}
    - user: "Would I have to defrost it by hand?"
      requested: ["frost free"]
      state: {"fridges": {"style": "undercounter", "capacity": {"min": "120"}}}
      excluded: {}
