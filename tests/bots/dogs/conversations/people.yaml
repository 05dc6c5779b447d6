# Model-written messages and model-labelled expectations.

- name: conversation 1
  now: 2027-01-04T12:00
  turns:
    - user: "hi we're after a dog thats good with kids"
      state: {"Rescue Dogs (Jan 2027)": {"Good w/ kids?": "yes"}}
      excluded: {}
    - user: "nothing huge we only have a small garden"
      state: {"Rescue Dogs (Jan 2027)": {"Good w/ kids?": "yes"}}
      excluded: {"Rescue Dogs (Jan 2027)": {"Size": ["Large"]}}
    - user: "we're near maidstone"
      state: {"Rescue Dogs (Jan 2027)": {"Good w/ kids?": "yes", "Kennel Location": "Maidstone"}}
      excluded: {"Rescue Dogs (Jan 2027)": {"Size": ["Large"]}}
    - user: "how old is it"
      requested: ["Age (yrs)"]
      state: {"Rescue Dogs (Jan 2027)": {"Good w/ kids?": "yes", "Kennel Location": "Maidstone"}}
      excluded: {"Rescue Dogs (Jan 2027)": {"Size": ["Large"]}}

- name: conversation 2
  now: 2027-01-04T12:00
  turns:
    - user: "i have 2 cats so needs to be ok w them"
      state: {"Rescue Dogs (Jan 2027)": {"OK with cats?": "yes"}}
      excluded: {}
    - user: "a girl pref"
      state: {"Rescue Dogs (Jan 2027)": {"OK with cats?": "yes", "M/F": "Female"}}
      excluded: {}
    - user: "any labs?"
      state: {"Rescue Dogs (Jan 2027)": {"OK with cats?": "yes", "M/F": "Female", "BREED": "Labrador"}}
      excluded: {}
    - user: "how much to adopt her"
      requested: ["Adoption Fee (£)"]
      state: {"Rescue Dogs (Jan 2027)": {"OK with cats?": "yes", "M/F": "Female", "BREED": "Labrador"}}
      excluded: {}
      reply_has: ["175"]

- name: conversation 3
  now: 2027-01-04T12:00
  turns:
    - user: "saw bruno on ur facebook is he still there"
      state: {}
      excluded: {}
      reply_has: ["Bruno"]
    - user: "what breed is he"
      requested: ["BREED"]
      state: {}
      excluded: {}
      reply_has: ["German Shepherd"]
    - user: "hows he with children"
      requested: ["Good w/ kids?"]
      state: {}
      excluded: {}
    - user: "anything i shud know, any notes on him"
      requested: ["Notes"]
      state: {}
      excluded: {}
      reply_has: ["Nervous of men"]

- name: conversation 4
  now: 2027-01-04T12:00
  turns:
    - user: "got 150 quid max for the fee"
      state: {"Rescue Dogs (Jan 2027)": {"Adoption Fee (£)": {"max": "150"}}}
      excluded: {}
    - user: "staffy or a collie"
      state: {"Rescue Dogs (Jan 2027)": {"Adoption Fee (£)": {"max": "150"}, "BREED": ["Staffie", "Border Collie"]}}
      excluded: {}
    - user: "cant get to dover i dont drive"
      state: {"Rescue Dogs (Jan 2027)": {"Adoption Fee (£)": {"max": "150"}, "BREED": ["Staffie", "Border Collie"]}}
      excluded: {"Rescue Dogs (Jan 2027)": {"Kennel Location": ["Dover"]}}
    - user: "boy or girl dont mind"
      state: {"Rescue Dogs (Jan 2027)": {"Adoption Fee (£)": {"max": "150"}, "BREED": ["Staffie", "Border Collie"], "M/F": "dontcare"}}
      excluded: {"Rescue Dogs (Jan 2027)": {"Kennel Location": ["Dover"]}}

- name: conversation 5
  now: 2027-01-04T12:00
  turns:
    - user: "need one i can lift, 10kg tops"
      state: {"Rescue Dogs (Jan 2027)": {"Weight": {"max": "10"}}}
      excluded: {}
    - user: "jack russel maybe"
      state: {"Rescue Dogs (Jan 2027)": {"Weight": {"max": "10"}, "BREED": "Jack Russell"}}
      excluded: {}
    - user: "in dover"
      state: {"Rescue Dogs (Jan 2027)": {"Weight": {"max": "10"}, "BREED": "Jack Russell", "Kennel Location": "Dover"}}
      excluded: {}
    - user: "male"
      state: {"Rescue Dogs (Jan 2027)": {"Weight": {"max": "10"}, "BREED": "Jack Russell", "Kennel Location": "Dover", "M/F": "Male"}}
      excluded: {}
    - user: "whats he weigh"
      requested: ["Weight"]
      state: {"Rescue Dogs (Jan 2027)": {"Weight": {"max": "10"}, "BREED": "Jack Russell", "Kennel Location": "Dover", "M/F": "Male"}}
      excluded: {}
      reply_has: ["5"]

- name: conversation 6
  now: 2027-01-04T12:00
  turns:
    - user: "Hello I am retired and would like an older dog, 8 years or more"
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"min": "8"}}}
      excluded: {}
    - user: "a greyhound would suit me"
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"min": "8"}, "BREED": "Greyhound"}}
      excluded: {}
    - user: "Ashford please"
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"min": "8"}, "BREED": "Greyhound", "Kennel Location": "Ashford"}}
      excluded: {}
    - user: "is he alright around little ones? the grandchildren visit"
      requested: ["Good w/ kids?"]
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"min": "8"}, "BREED": "Greyhound", "Kennel Location": "Ashford"}}
      excluded: {}

- name: conversation 7
  now: 2027-01-04T12:00
  turns:
    - user: "big dog pls"
      state: {"Rescue Dogs (Jan 2027)": {"Size": "Large"}}
      excluded: {}
    - user: "german shepard"
      state: {"Rescue Dogs (Jan 2027)": {"Size": "Large", "BREED": "German Shepherd"}}
      excluded: {}
    - user: "landlord just said small dogs only ffs. pug then"
      state: {"Rescue Dogs (Jan 2027)": {"Size": "Small", "BREED": "Pug"}}
    - user: "which kennels is it at"
      requested: ["Kennel Location"]
      state: {"Rescue Dogs (Jan 2027)": {"Size": "Small", "BREED": "Pug"}}

- name: conversation 8
  now: 2027-01-04T12:00
  turns:
    - user: "medium female cat friendly canterbury under £200"
      state: {"Rescue Dogs (Jan 2027)": {"Size": "Medium", "M/F": "Female", "OK with cats?": "yes", "Kennel Location": "Canterbury", "Adoption Fee (£)": {"max": "200"}}}
      excluded: {}
    - user: "any others"
      state: {"Rescue Dogs (Jan 2027)": {"Size": "Medium", "M/F": "Female", "OK with cats?": "yes", "Kennel Location": "Canterbury", "Adoption Fee (£)": {"max": "200"}}}
      excluded: {}
    - user: "age n weight?"
      requested: ["Age (yrs)", "Weight"]
      state: {"Rescue Dogs (Jan 2027)": {"Size": "Medium", "M/F": "Female", "OK with cats?": "yes", "Kennel Location": "Canterbury", "Adoption Fee (£)": {"max": "200"}}}
      excluded: {}
    - user: "aww ok thx"
      state: {"Rescue Dogs (Jan 2027)": {"Size": "Medium", "M/F": "Female", "OK with cats?": "yes", "Kennel Location": "Canterbury", "Adoption Fee (£)": {"max": "200"}}}
      excluded: {}

- name: conversation 9
  now: 2027-01-04T12:00
  turns:
    - user: "looking to rescue a dog, no older than 3"
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"max": "3"}}}
      excluded: {}
    - user: "got bitten by a german shepherd as a kid so no thanks to those"
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"max": "3"}}}
      excluded: {"Rescue Dogs (Jan 2027)": {"BREED": ["German Shepherd"]}}
    - user: "must be child friendly"
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"max": "3"}, "Good w/ kids?": "yes"}}
      excluded: {"Rescue Dogs (Jan 2027)": {"BREED": ["German Shepherd"]}}
    - user: "is it a boy or a girl"
      requested: ["M/F"]
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"max": "3"}, "Good w/ kids?": "yes"}}
      excluded: {"Rescue Dogs (Jan 2027)": {"BREED": ["German Shepherd"]}}

- name: conversation 10
  now: 2027-01-04T12:00
  turns:
    - user: "how old is luna"
      requested: ["Age (yrs)"]
      state: {}
      excluded: {}
      reply_has: ["2"]
    - user: "n where is she"
      requested: ["Kennel Location"]
      state: {}
      excluded: {}
      reply_has: ["Ashford"]
    - user: "wb mabel how heavy is she"
      requested: ["Weight"]
      state: {}
      excluded: {}
      reply_has: ["28"]
    - user: "does she get on with cats"
      requested: ["OK with cats?"]
      state: {}
      excluded: {}

- name: conversation 11
  now: 2027-01-04T12:00
  turns:
    - user: "we've got a toddler so it has to be safe around children"
      state: {"Rescue Dogs (Jan 2027)": {"Good w/ kids?": "yes"}}
      excluded: {}
    - user: "smallish"
      state: {"Rescue Dogs (Jan 2027)": {"Good w/ kids?": "yes", "Size": "Small"}}
      excluded: {}
    - user: "ashford is our nearest"
      state: {"Rescue Dogs (Jan 2027)": {"Good w/ kids?": "yes", "Size": "Small", "Kennel Location": "Ashford"}}
      excluded: {}
    - user: "whats the fee"
      requested: ["Adoption Fee (£)"]
      state: {"Rescue Dogs (Jan 2027)": {"Good w/ kids?": "yes", "Size": "Small", "Kennel Location": "Ashford"}}
      excluded: {}

- name: conversation 12
  now: 2027-01-04T12:00
  turns:
    - user: "do u have any that can live with a cat"
      state: {"Rescue Dogs (Jan 2027)": {"OK with cats?": "yes"}}
      excluded: {}
    - user: "want a boy"
      state: {"Rescue Dogs (Jan 2027)": {"OK with cats?": "yes", "M/F": "Male"}}
      excluded: {}
    - user: "spaniel if youve got one"
      state: {"Rescue Dogs (Jan 2027)": {"OK with cats?": "yes", "M/F": "Male", "BREED": "Cocker Spaniel"}}
      excluded: {}
    - user: "whats his age"
      requested: ["Age (yrs)"]
      state: {"Rescue Dogs (Jan 2027)": {"OK with cats?": "yes", "M/F": "Male", "BREED": "Cocker Spaniel"}}
      excluded: {}

- name: conversation 13
  now: 2027-01-04T12:00
  turns:
    - user: "ringing about lola from the poster"
      state: {}
      excluded: {}
      reply_has: ["Lola"]
    - user: "what kind of dog is she"
      requested: ["BREED"]
      state: {}
      excluded: {}
      reply_has: ["Greyhound"]
    - user: "would she chase my cat"
      requested: ["OK with cats?"]
      state: {}
      excluded: {}
    - user: "where can i go see her"
      requested: ["Kennel Location"]
      state: {}
      excluded: {}
      reply_has: ["Dover"]

- name: conversation 14
  now: 2027-01-04T12:00
  turns:
    - user: "cant go over £175"
      state: {"Rescue Dogs (Jan 2027)": {"Adoption Fee (£)": {"max": "175"}}}
      excluded: {}
    - user: "lab or greyhound"
      state: {"Rescue Dogs (Jan 2027)": {"Adoption Fee (£)": {"max": "175"}, "BREED": ["Labrador", "Greyhound"]}}
      excluded: {}
    - user: "anywhere except maidstone"
      state: {"Rescue Dogs (Jan 2027)": {"Adoption Fee (£)": {"max": "175"}, "BREED": ["Labrador", "Greyhound"]}}
      excluded: {"Rescue Dogs (Jan 2027)": {"Kennel Location": ["Maidstone"]}}
    - user: "either sex is fine"
      state: {"Rescue Dogs (Jan 2027)": {"Adoption Fee (£)": {"max": "175"}, "BREED": ["Labrador", "Greyhound"], "M/F": "dontcare"}}
      excluded: {"Rescue Dogs (Jan 2027)": {"Kennel Location": ["Maidstone"]}}

- name: conversation 15
  now: 2027-01-04T12:00
  turns:
    - user: "want a running buddy, 25 kilos plus"
      state: {"Rescue Dogs (Jan 2027)": {"Weight": {"min": "25"}}}
      excluded: {}
    - user: "4 yrs old at most"
      state: {"Rescue Dogs (Jan 2027)": {"Weight": {"min": "25"}, "Age (yrs)": {"max": "4"}}}
      excluded: {}
    - user: "canterbury"
      state: {"Rescue Dogs (Jan 2027)": {"Weight": {"min": "25"}, "Age (yrs)": {"max": "4"}, "Kennel Location": "Canterbury"}}
      excluded: {}
    - user: "how big is he"
      state: {"Rescue Dogs (Jan 2027)": {"Weight": {"min": "25"}, "Age (yrs)": {"max": "4"}, "Kennel Location": "Canterbury"}}
      excluded: {}
      reply_has: ["Large"]

- name: conversation 16
  now: 2027-01-04T12:00
  turns:
    - user: "id love to give an oldie a home, 10+ years"
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"min": "10"}}}
      excluded: {}
    - user: "female pls"
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"min": "10"}, "M/F": "Female"}}
      excluded: {}
    - user: "staffie's are my fave"
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"min": "10"}, "M/F": "Female", "BREED": "Staffie"}}
      excluded: {}
    - user: "whats she cost and where is she kept"
      requested: ["Adoption Fee (£)", "Kennel Location"]
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"min": "10"}, "M/F": "Female", "BREED": "Staffie"}}
      excluded: {}

- name: conversation 17
  now: 2027-01-04T12:00
  turns:
    - user: "boarder collie"
      state: {"Rescue Dogs (Jan 2027)": {"BREED": "Border Collie"}}
      excluded: {}
    - user: "in dover"
      state: {"Rescue Dogs (Jan 2027)": {"BREED": "Border Collie", "Kennel Location": "Dover"}}
      excluded: {}
    - user: "hubby says collies r too much work. labrador instead"
      state: {"Rescue Dogs (Jan 2027)": {"BREED": "Labrador", "Kennel Location": "Dover"}}
    - user: "is she good w kids"
      requested: ["Good w/ kids?"]
      state: {"Rescue Dogs (Jan 2027)": {"BREED": "Labrador", "Kennel Location": "Dover"}}

- name: conversation 18
  now: 2027-01-04T12:00
  turns:
    - user: "small male kid friendly maidstone fee 150 or less"
      state: {"Rescue Dogs (Jan 2027)": {"Size": "Small", "M/F": "Male", "Good w/ kids?": "yes", "Kennel Location": "Maidstone", "Adoption Fee (£)": {"max": "150"}}}
      excluded: {}
    - user: "next one"
      state: {"Rescue Dogs (Jan 2027)": {"Size": "Small", "M/F": "Male", "Good w/ kids?": "yes", "Kennel Location": "Maidstone", "Adoption Fee (£)": {"max": "150"}}}
      excluded: {}
    - user: "breed + age pls"
      requested: ["BREED", "Age (yrs)"]
      state: {"Rescue Dogs (Jan 2027)": {"Size": "Small", "M/F": "Male", "Good w/ kids?": "yes", "Kennel Location": "Maidstone", "Adoption Fee (£)": {"max": "150"}}}
      excluded: {}
    - user: "cute!! will talk to my partner"
      state: {"Rescue Dogs (Jan 2027)": {"Size": "Small", "M/F": "Male", "Good w/ kids?": "yes", "Kennel Location": "Maidstone", "Adoption Fee (£)": {"max": "150"}}}
      excluded: {}

- name: conversation 19
  now: 2027-01-04T12:00
  turns:
    - user: "hey after a dog between 2 and 6 years old"
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"min": "2", "max": "6"}}}
      excluded: {}
    - user: "pugs arent really my thing"
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"min": "2", "max": "6"}}}
      excluded: {"Rescue Dogs (Jan 2027)": {"BREED": ["Pug"]}}
    - user: "medium sized"
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"min": "2", "max": "6"}, "Size": "Medium"}}
      excluded: {"Rescue Dogs (Jan 2027)": {"BREED": ["Pug"]}}
    - user: "how many kg"
      requested: ["Weight"]
      state: {"Rescue Dogs (Jan 2027)": {"Age (yrs)": {"min": "2", "max": "6"}, "Size": "Medium"}}
      excluded: {"Rescue Dogs (Jan 2027)": {"BREED": ["Pug"]}}

- name: conversation 20
  now: 2027-01-04T12:00
  turns:
    - user: "is murphy male or female"
      requested: ["M/F"]
      state: {}
      excluded: {}
      reply_has: ["Male"]
    - user: "any notes"
      requested: ["Notes"]
      state: {}
      excluded: {}
      reply_has: ["Barks when left alone"]
    - user: "and skye, how much is she"
      requested: ["Adoption Fee (£)"]
      state: {}
      excluded: {}
      reply_has: ["120"]
    - user: "what size is she"
      requested: ["Size"]
      state: {}
      excluded: {}
      reply_has: ["Medium"]
