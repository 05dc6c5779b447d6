# Model-written messages and model-labelled expectations.

- name: "prepaid on a budget"
  now: 2027-01-04T12:00
  turns:
    - user: "I need a prepaid plan"
      state: {"phone_plans": {"plan_type": "Prepaid"}}
    - user: "under $30 a month"
      state: {"phone_plans": {"plan_type": "Prepaid", "monthly_price": {"max": "30"}}}
    - user: "at least 5 gigs"
      state: {"phone_plans": {"plan_type": "Prepaid", "monthly_price": {"max": "30"}, "data_gb": {"min": "5"}}}
    - user: "does that have 5G?"
      requested: ["includes_5g"]
    - user: "who's the carrier"
      requested: ["carrier"]

- name: "family plan"
  now: 2027-01-04T12:00
  turns:
    - user: "Hi there, we're shopping around for a family plan now that the kids are getting phones."
      state: {"phone_plans": {"plan_type": "Family"}}
    - user: "Anyone but Northwire, we had a terrible time with them."
      excluded: {"phone_plans": {"carrier": ["Northwire"]}}
    - user: "We'd need 60 GB or more."
      state: {"phone_plans": {"plan_type": "Family", "data_gb": {"min": "60"}}}
      excluded: {"phone_plans": {"carrier": ["Northwire"]}}
    - user: "How long is the contract on that one?"
      excluded: {"phone_plans": {"carrier": ["Northwire"]}}
      requested: ["contract_months"]
    - user: "Does it come with any perks?"
      excluded: {"phone_plans": {"carrier": ["Northwire"]}}
      requested: ["perks"]

- name: "carrier corrected"
  now: 2027-01-04T12:00
  turns:
    - user: "what do you have from bluejay"
      state: {"phone_plans": {"carrier": "Bluejay"}}
    - user: "my bad, voltera is the one with signal at my house"
      state: {"phone_plans": {"carrier": "Voltera"}}
    - user: "gotta have hotspot"
      state: {"phone_plans": {"carrier": "Voltera", "hotspot": "yes"}}
    - user: "cheapest one"
    - user: "how much data is that"
      requested: ["data_gb"]

- name: "roaming dropped"
  now: 2027-01-04T12:00
  turns:
    - user: "I travel a lot so I need international roaming"
      state: {"phone_plans": {"intl_roaming": "yes"}}
    - user: "No more than a 12 month contract"
      state: {"phone_plans": {"intl_roaming": "yes", "contract_months": {"max": "12"}}}
    - user: "Any carrier is fine"
      state: {"phone_plans": {"intl_roaming": "yes", "contract_months": {"max": "12"}, "carrier": "dontcare"}}
    - user: "Actually work is giving me a phone for trips, so forget the roaming"
      state: {"phone_plans": {"intl_roaming": "dontcare", "contract_months": {"max": "12"}, "carrier": "dontcare"}}
    - user: "What's the monthly cost?"
      requested: ["monthly_price"]

- name: "non-native student"
  now: 2027-01-04T12:00
  turns:
    - user: "hello, I am new here, I need the student plan for my phone"
      state: {"phone_plans": {"plan_type": "Student"}}
    - user: "I want with 5G"
      state: {"phone_plans": {"plan_type": "Student", "includes_5g": "yes"}}
    - user: "I can pay until 25 dollar each month"
      state: {"phone_plans": {"plan_type": "Student", "includes_5g": "yes", "monthly_price": {"max": "25"}}}
    - user: "I can use it in other country also?"
      requested: ["intl_roaming"]
    - user: "sorry for my english"
    - user: "and contract is how many months?"
      requested: ["contract_months"]

- name: "for a parent"
  now: 2027-01-04T12:00
  turns:
    - user: "I'm trying to find a senior plan for my mother."
      state: {"phone_plans": {"plan_type": "Senior"}}
    - user: "She doesn't care about 5G one way or the other."
      state: {"phone_plans": {"plan_type": "Senior", "includes_5g": "dontcare"}}
    - user: "Coastel or Northwire, those are the ones that work in her neighborhood."
      state: {"phone_plans": {"plan_type": "Senior", "includes_5g": "dontcare", "carrier": ["Coastel", "Northwire"]}}
    - user: "How much is Tidepool, and how much data does it include?"
      requested: ["monthly_price", "data_gb"]
    - user: "Thank you, you've been very helpful."

- name: "budget raised"
  now: 2027-01-04T12:00
  turns:
    - user: "individual plan, 25 bucks tops"
      state: {"phone_plans": {"plan_type": "Individual", "monthly_price": {"max": "25"}}}
    - user: "can i use it as a hotspot"
      requested: ["hotspot"]
    - user: "ok bump that up to 50"
      state: {"phone_plans": {"plan_type": "Individual", "monthly_price": {"max": "50"}}}
    - user: "minimum 20gb"
      state: {"phone_plans": {"plan_type": "Individual", "monthly_price": {"max": "50"}, "data_gb": {"min": "20"}}}
    - user: "which has the most data"

- name: "business, typos"
  now: 2027-01-04T12:00
  turns:
    - user: "buisness plan with 5g and hotspot"
      state: {"phone_plans": {"plan_type": "Business", "includes_5g": "yes", "hotspot": "yes"}}
    - user: "not coastel"
      excluded: {"phone_plans": {"carrier": ["Coastel"]}}
    - user: "24 month contract"
      state: {"phone_plans": {"plan_type": "Business", "includes_5g": "yes", "hotspot": "yes", "contract_months": "24"}}
      excluded: {"phone_plans": {"carrier": ["Coastel"]}}
    - user: "any others"
      excluded: {"phone_plans": {"carrier": ["Coastel"]}}
    - user: "whats the price on Foundry"
      excluded: {"phone_plans": {"carrier": ["Coastel"]}}
      requested: ["monthly_price"]

- name: "plan types refused"
  now: 2027-01-04T12:00
  turns:
    - user: "Just need a plan for myself, nothing prepaid"
      state: {}
      excluded: {"phone_plans": {"plan_type": ["Prepaid"]}}
    - user: "and I'm not a student so skip those"
      excluded: {"phone_plans": {"plan_type": ["Prepaid", "Student"]}}
    - user: "something in the $20-$45 range"
      state: {"phone_plans": {"monthly_price": {"min": "20", "max": "45"}}}
      excluded: {"phone_plans": {"plan_type": ["Prepaid", "Student"]}}
    - user: "did you catch the game last night lol"
      excluded: {"phone_plans": {"plan_type": ["Prepaid", "Student"]}}
    - user: "contract length doesn't matter"
      state: {"phone_plans": {"monthly_price": {"min": "20", "max": "45"}, "contract_months": "dontcare"}}
      excluded: {"phone_plans": {"plan_type": ["Prepaid", "Student"]}}
    - user: "Is roaming included?"
      excluded: {"phone_plans": {"plan_type": ["Prepaid", "Student"]}}
      requested: ["intl_roaming"]

- name: "alternatives, data dropped"
  now: 2027-01-04T12:00
  turns:
    - user: "prepaid or individual, whichever"
      state: {"phone_plans": {"plan_type": ["Prepaid", "Individual"]}}
    - user: "I want 40 GB at the very least"
      state: {"phone_plans": {"plan_type": ["Prepaid", "Individual"], "data_gb": {"min": "40"}}}
    - user: "how much a month"
      requested: ["monthly_price"]
    - user: "yikes. I'm on wifi most of the day, so any amount of data is ok"
      state: {"phone_plans": {"plan_type": ["Prepaid", "Individual"], "data_gb": "dontcare"}}
    - user: "1 month contract only"
      state: {"phone_plans": {"plan_type": ["Prepaid", "Individual"], "data_gb": "dontcare", "contract_months": "1"}}
    - user: "lowest price please"

- name: "comparing named plans"
  now: 2027-01-04T12:00
  turns:
    - user: "What network is the Wayfarer plan on?"
      state: {}
      requested: ["carrier"]
    - user: "does it have hotspot and 5g"
      requested: ["hotspot", "includes_5g"]
    - user: "what extras come with Breaker"
      requested: ["perks"]
    - user: "Show me what Prairie Link has instead"
      state: {"phone_plans": {"carrier": "Prairie Link"}}
    - user: "one without 5G, my phone's ancient"
      state: {"phone_plans": {"carrier": "Prairie Link", "includes_5g": "no"}}

- name: "type and data corrected"
  now: 2027-01-04T12:00
  turns:
    - user: "Looking for a student plan with 10gb"
      state: {"phone_plans": {"plan_type": "Student", "data_gb": "10"}}
    - user: "Sorry, make that 30gb"
      state: {"phone_plans": {"plan_type": "Student", "data_gb": "30"}}
    - user: "Oh wait, I graduate next month. Switch it to a family plan"
      state: {"phone_plans": {"plan_type": "Family", "data_gb": "30"}}
    - user: "price isn't an issue"
      state: {"phone_plans": {"plan_type": "Family", "data_gb": "30", "monthly_price": "dontcare"}}
    - user: "Which company is that with, and how long would we be locked in?"
      requested: ["carrier", "contract_months"]
    - user: "ok cool bye"
