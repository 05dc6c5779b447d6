# Model-written messages and model-labelled expectations.

- name: conversation 1
  now: 2027-01-04T12:00
  turns:
    - user: "starving. curry, cheap, go"
      state: {"restaurant": {"food": "indian", "price": "cheap"}}
      excluded: {}
    - user: "north"
      state: {"restaurant": {"food": "indian", "price": "cheap", "area": "north"}}
      excluded: {}
    - user: "whats their num"
      requested: ["phone"]
      state: {"restaurant": {"food": "indian", "price": "cheap", "area": "north"}}
      excluded: {}
      reply_has: ["01632 960725"]
    - user: "ta"
      state: {"restaurant": {"food": "indian", "price": "cheap", "area": "north"}}
      excluded: {}

- name: conversation 2
  now: 2027-01-04T12:00
  turns:
    - user: "hiya need a table for 4 tmrw at 8pm somewhere italian in the centre nothing too posh"
      state: {"restaurant": {"food": "italian", "area": "centre", "people": "4", "day": "2027-01-05", "time": "20:00"}}
      excluded: {"restaurant": {"price": ["expensive"]}}
    - user: "wait where is it exactly"
      requested: ["address"]
      state: {"restaurant": {"food": "italian", "area": "centre", "people": "4", "day": "2027-01-05", "time": "20:00"}}
      excluded: {"restaurant": {"price": ["expensive"]}}
      reply_has: ["54 Minster Yard"]
    - user: "k go for it"
      books: true
    - user: "cheers bye"

- name: conversation 3
  now: 2027-01-04T12:00
  turns:
    - user: "looking for somewhere in the east"
      state: {"restaurant": {"area": "east"}}
      excluded: {}
    - user: "had chinese last night so not that again"
      state: {"restaurant": {"area": "east"}}
      excluded: {"restaurant": {"food": ["chinese"]}}
    - user: "mexican could work"
      state: {"restaurant": {"area": "east", "food": "mexican"}}
    - user: "dont wanna spend a fortune but not bottom end either, mid range"
      state: {"restaurant": {"area": "east", "food": "mexican", "price": "moderate"}}

- name: conversation 4
  now: 2027-01-04T12:00
  turns:
    - user: "any japenese resturants"
      state: {"restaurant": {"food": "japanese"}}
      excluded: {}
    - user: "in teh cnetre"
      state: {"restaurant": {"food": "japanese", "area": "centre"}}
      excluded: {}
    - user: "chep pls"
      state: {"restaurant": {"food": "japanese", "area": "centre", "price": "cheap"}}
      excluded: {}
    - user: "adress n postcode?"
      requested: ["address", "postcode"]
      state: {"restaurant": {"food": "japanese", "area": "centre", "price": "cheap"}}
      excluded: {}
      reply_has: ["84 Market Row", "ZB5 5EX"]

- name: conversation 5
  now: 2027-01-04T12:00
  turns:
    - user: "can u book velvet lantern fri 7pm"
      state: {"restaurant": {"day": "2027-01-08", "time": "19:00"}}
      excluded: {}
    - user: "theres 5 of us"
      state: {"restaurant": {"day": "2027-01-08", "time": "19:00", "people": "5"}}
      excluded: {}
    - user: "oh hang on daves dropped out so 4"
      state: {"restaurant": {"day": "2027-01-08", "time": "19:00", "people": "4"}}
    - user: "yep thats right"
      books: true

- name: conversation 6
  now: 2027-01-04T12:00
  turns:
    - user: "greek in the south pls"
      state: {"restaurant": {"food": "greek", "area": "south"}}
      excluded: {}
    - user: "book it sat 6.30pm 2 ppl"
      state: {"restaurant": {"food": "greek", "area": "south", "day": "2027-01-09", "time": "18:30", "people": "2"}}
      excluded: {}
    - user: "hmm let me check with the wife first"
      state: {"restaurant": {"food": "greek", "area": "south", "day": "2027-01-09", "time": "18:30", "people": "2"}}
      excluded: {}
    - user: "ok shes happy, book it"
      books: true

- name: conversation 7
  now: 2027-01-04T12:00
  turns:
    - user: "heyyy hows it going"
      state: {}
      excluded: {}
    - user: "its my mums bday and she loves french food"
      state: {"restaurant": {"food": "french"}}
      excluded: {}
    - user: "money no object lol"
      state: {"restaurant": {"food": "french", "price": "dontcare"}}
      excluded: {}
    - user: "we live in the west so round there ideally"
      state: {"restaurant": {"food": "french", "price": "dontcare", "area": "west"}}
      excluded: {}
    - user: "whats the damage, is it pricey?"
      requested: ["price"]
      state: {"restaurant": {"food": "french", "price": "dontcare", "area": "west"}}
      excluded: {}
      reply_has: ["moderate"]

- name: conversation 8
  now: 2027-01-04T12:00
  turns:
    - user: "thai or viet, either is fine"
      state: {"restaurant": {"food": ["thai", "vietnamese"]}}
      excluded: {}
    - user: "anywhere but south, traffic is a nightmare"
      state: {"restaurant": {"food": ["thai", "vietnamese"]}}
      excluded: {"restaurant": {"area": ["south"]}}
    - user: "im skint so cheap"
      state: {"restaurant": {"food": ["thai", "vietnamese"], "price": "cheap"}}
      excluded: {"restaurant": {"area": ["south"]}}
    - user: "nah what else u got"
      state: {"restaurant": {"food": ["thai", "vietnamese"], "price": "cheap"}}
      excluded: {"restaurant": {"area": ["south"]}}

- name: conversation 9
  now: 2027-01-04T12:00
  turns:
    - user: "dinner in the north tonight"
      state: {"restaurant": {"area": "north", "day": "2027-01-04"}}
      excluded: {}
    - user: "my gf is allergic to seafood btw"
      state: {"restaurant": {"area": "north", "day": "2027-01-04"}}
      excluded: {"restaurant": {"food": ["seafood"]}}
    - user: "she says turkish"
      state: {"restaurant": {"area": "north", "day": "2027-01-04", "food": "turkish"}}
    - user: "2 of us, half 7"
      state: {"restaurant": {"area": "north", "day": "2027-01-04", "food": "turkish", "people": "2", "time": "19:30"}}
    - user: "perfect"
      books: true

- name: conversation 10
  now: 2027-01-04T12:00
  turns:
    - user: "cheap korean in town centre"
      state: {"restaurant": {"food": "korean", "price": "cheap", "area": "centre"}}
      excluded: {}
    - user: "yeah reserve it"
      state: {"restaurant": {"food": "korean", "price": "cheap", "area": "centre"}}
      excluded: {}
    - user: "just me and my brother"
      state: {"restaurant": {"food": "korean", "price": "cheap", "area": "centre", "people": "2"}}
      excluded: {}
    - user: "sorry whats the postcode for the satnav"
      requested: ["postcode"]
      state: {"restaurant": {"food": "korean", "price": "cheap", "area": "centre", "people": "2"}}
      excluded: {}
      reply_has: ["ZB5 9FZ"]
    - user: "thurs"
      state: {"restaurant": {"food": "korean", "price": "cheap", "area": "centre", "people": "2", "day": "2027-01-07"}}
      excluded: {}
    - user: "8ish"
      state: {"restaurant": {"food": "korean", "price": "cheap", "area": "centre", "people": "2", "day": "2027-01-07", "time": "20:00"}}
      excluded: {}
    - user: "yup"
      books: true

- name: conversation 11
  now: 2027-01-04T12:00
  turns:
    - user: "fancy a pizza"
      state: {"restaurant": {"food": "italian"}}
      excluded: {}
    - user: "west side"
      state: {"restaurant": {"food": "italian", "area": "west"}}
      excluded: {}
    - user: "actually scrap the pizza, burgers"
      state: {"restaurant": {"food": "american", "area": "west"}}
    - user: "gimme the number ill ring them myself"
      requested: ["phone"]
      state: {"restaurant": {"food": "american", "area": "west"}}
      reply_has: ["01632 960749"]

- name: conversation 12
  now: 2027-01-04T12:00
  turns:
    - user: "Good afternoon. I wonder whether you might know of a reasonably priced British restaurant"
      state: {"restaurant": {"food": "british", "price": "moderate"}}
      excluded: {}
    - user: "It makes no odds to me where, I have a bus pass"
      state: {"restaurant": {"food": "british", "price": "moderate", "area": "dontcare"}}
      excluded: {}
    - user: "Could you let me have their telephone number dear"
      requested: ["phone"]
      state: {"restaurant": {"food": "british", "price": "moderate", "area": "dontcare"}}
      excluded: {}
    - user: "Thank you, you have been most kind"
      state: {"restaurant": {"food": "british", "price": "moderate", "area": "dontcare"}}
      excluded: {}

- name: conversation 13
  now: 2027-01-04T12:00
  turns:
    - user: "table at copper otter for 3 on weds at 7"
      state: {"restaurant": {"people": "3", "day": "2027-01-06", "time": "19:00"}}
      excluded: {}
    - user: "yes but make it 8"
      state: {"restaurant": {"people": "3", "day": "2027-01-06", "time": "20:00"}}
    - user: "ya and can we do thursday instead of wednesday"
      state: {"restaurant": {"people": "3", "day": "2027-01-07", "time": "20:00"}}
    - user: "all good 👍"
      books: true

- name: conversation 14
  now: 2027-01-04T12:00
  turns:
    - user: "sup. need food, no indian no thai, kids wont touch spicy stuff"
      state: {}
      excluded: {"restaurant": {"food": ["indian", "thai"]}}
    - user: "south"
      state: {"restaurant": {"area": "south"}}
      excluded: {"restaurant": {"food": ["indian", "thai"]}}
    - user: "cheap n cheerful"
      state: {"restaurant": {"area": "south", "price": "cheap"}}
      excluded: {"restaurant": {"food": ["indian", "thai"]}}
    - user: "where abouts is that"
      requested: ["address"]
      state: {"restaurant": {"area": "south", "price": "cheap"}}
      excluded: {"restaurant": {"food": ["indian", "thai"]}}

- name: conversation 15
  now: 2027-01-04T12:00
  turns:
    - user: "posh spanish place"
      state: {"restaurant": {"food": "spanish", "price": "expensive"}}
      excluded: {}
    - user: "east"
      state: {"restaurant": {"food": "spanish", "price": "expensive", "area": "east"}}
      excluded: {}
    - user: "ugh forget all that lets start from scratch"
      state: {}
      excluded: {}
    - user: "veggie, west"
      state: {"restaurant": {"food": "vegetarian", "area": "west"}}
      excluded: {}

- name: conversation 16
  now: 2027-01-04T12:00
  turns:
    - user: "somewhere swanky for sushi, tryna impress a date"
      state: {"restaurant": {"food": "japanese", "price": "expensive"}}
      excluded: {}
    - user: "south of the river if poss"
      state: {"restaurant": {"food": "japanese", "price": "expensive", "area": "south"}}
      excluded: {}
    - user: "just checked my bank lmao. cheap. and doesnt have to be south"
      state: {"restaurant": {"food": "japanese", "price": "cheap", "area": "dontcare"}}
    - user: "whats the addy"
      requested: ["address"]
      state: {"restaurant": {"food": "japanese", "price": "cheap", "area": "dontcare"}}

- name: conversation 17
  now: 2027-01-04T12:00
  turns:
    - user: "um so yeah I was thinking maybe like Lebanese or something in the north I guess"
      state: {"restaurant": {"food": "lebanese", "area": "north"}}
      excluded: {}
    - user: "okay can you get us in there on Sunday for six people"
      state: {"restaurant": {"food": "lebanese", "area": "north", "day": "2027-01-10", "people": "6"}}
      excluded: {}
    - user: "quarter past one in the afternoon"
      state: {"restaurant": {"food": "lebanese", "area": "north", "day": "2027-01-10", "people": "6", "time": "13:15"}}
      excluded: {}
    - user: "that would be lovely thank you"
      books: true

- name: conversation 18
  now: 2027-01-04T12:00
  turns:
    - user: "got any peruvian"
      state: {"restaurant": {"food": "peruvian"}}
      excluded: {}
    - user: "damn ok caribbean then"
      state: {"restaurant": {"food": "caribbean"}}
    - user: "east is closest to me"
      state: {"restaurant": {"food": "caribbean", "area": "east"}}
    - user: "how do i get hold of them"
      requested: ["phone"]
      state: {"restaurant": {"food": "caribbean", "area": "east"}}
      reply_has: ["01632 960485"]

- name: conversation 19
  now: 2027-01-04T12:00
  turns:
    - user: "im in the north atm but we're meeting in the centre so look there"
      state: {"restaurant": {"area": "centre"}}
      excluded: {}
    - user: "moroccan"
      state: {"restaurant": {"area": "centre", "food": "moroccan"}}
      excluded: {}
    - user: "is that one expensive"
      requested: ["price"]
      state: {"restaurant": {"area": "centre", "food": "moroccan"}}
      excluded: {}
      reply_has: ["moderate"]
    - user: "sweet thx"
      state: {"restaurant": {"area": "centre", "food": "moroccan"}}
      excluded: {}

- name: conversation 20
  now: 2027-01-04T12:00
  turns:
    - user: "HI NEED A CHINESE FOR SATURDAY"
      state: {"restaurant": {"food": "chinese", "day": "2027-01-09"}}
      excluded: {}
    - user: "WEST. NOT TOO DEAR, MODERATE"
      state: {"restaurant": {"food": "chinese", "day": "2027-01-09", "area": "west", "price": "moderate"}}
    - user: "2 ADULTS 3 KIDS"
      state: {"restaurant": {"food": "chinese", "day": "2027-01-09", "area": "west", "price": "moderate", "people": "5"}}
    - user: "NOON"
      state: {"restaurant": {"food": "chinese", "day": "2027-01-09", "area": "west", "price": "moderate", "people": "5", "time": "12:00"}}
    - user: "YES PLS"
      books: true

- name: conversation 21
  now: 2027-01-04T12:00
  turns:
    - user: "u know the gilded anchor? what sort of food do they do"
      requested: ["food"]
      state: {}
      excluded: {}
      reply_has: ["turkish"]
    - user: "n what part of towns it in"
      requested: ["area"]
      state: {}
      excluded: {}
      reply_has: ["west"]
    - user: "what about silver heron"
      state: {}
      excluded: {}
      reply_has: ["lebanese"]
    - user: "ok phone for that one"
      requested: ["phone"]
      state: {}
      excluded: {}
      reply_has: ["01632 960672"]

- name: conversation 22
  now: 2027-01-04T12:00
  turns:
    - user: "want tapas in the south"
      state: {"restaurant": {"food": "spanish", "area": "south"}}
      excluded: {}
    - user: "*north sorry"
      state: {"restaurant": {"food": "spanish", "area": "north"}}
    - user: "book 4 2 ppl tomoz @ 7pm"
      state: {"restaurant": {"food": "spanish", "area": "north", "people": "2", "day": "2027-01-05", "time": "19:00"}}
    - user: "yh"
      books: true

- name: conversation 23
  now: 2027-01-04T12:00
  turns:
    - user: "anything cheap in the centre"
      state: {"restaurant": {"price": "cheap", "area": "centre"}}
      excluded: {}
    - user: "im sick to death of mexican"
      state: {"restaurant": {"price": "cheap", "area": "centre"}}
      excluded: {"restaurant": {"food": ["mexican"]}}
    - user: "and my mate cant stand korean"
      state: {"restaurant": {"price": "cheap", "area": "centre"}}
      excluded: {"restaurant": {"food": ["mexican", "korean"]}}
    - user: "ooh is there french"
      state: {"restaurant": {"price": "cheap", "area": "centre", "food": "french"}}

- name: conversation 24
  now: 2027-01-04T12:00
  turns:
    - user: "curry up north nothing pricey"
    - user: "cheap ideally"
      state: {"restaurant": {"food": "indian", "area": "north", "price": "cheap"}}
    - user: "table for 4 tonite 8ish"
      state: {"restaurant": {"food": "indian", "area": "north", "price": "cheap", "people": "4", "day": "2027-01-04", "time": "20:00"}}
    - user: "yh"
      books: true

- name: conversation 25
  now: 2027-01-04T12:00
  turns:
    - user: "sushi in the west"
      state: {"restaurant": {"food": "japanese", "area": "west"}}
      excluded: {}
    - user: "ugh east*"
      state: {"restaurant": {"food": "japanese", "area": "east"}}
      excluded: {}
    - user: "is it pricey"
      requested: ["price"]
      state: {"restaurant": {"food": "japanese", "area": "east"}}
      excluded: {}
    - user: "addy and number pls"
      requested: ["address", "phone"]
      state: {"restaurant": {"food": "japanese", "area": "east"}}
      excluded: {}

- name: conversation 26
  now: 2027-01-04T12:00
  turns:
    - user: "somewhere cheap in town centre"
      state: {"restaurant": {"price": "cheap", "area": "centre"}}
      excluded: {}
    - user: "had mexican last nite so not that"
      state: {"restaurant": {"price": "cheap", "area": "centre"}}
      excluded: {"restaurant": {"food": ["mexican"]}}
    - user: "korean or thai maybe"
      state: {"restaurant": {"price": "cheap", "area": "centre", "food": ["korean", "thai"]}}
    - user: "postcode for the satnav"
      requested: ["postcode"]
      state: {"restaurant": {"price": "cheap", "area": "centre", "food": ["korean", "thai"]}}

- name: conversation 27
  now: 2027-01-04T12:00
  turns:
    - user: "book juniper ladle fri 7pm"
      state: {"restaurant": {"day": "2027-01-08", "time": "19:00"}}
      excluded: {}
    - user: "5 of us"
      state: {"restaurant": {"day": "2027-01-08", "time": "19:00", "people": "5"}}
      excluded: {}
    - user: "wait jess is coming too so 6"
      state: {"restaurant": {"day": "2027-01-08", "time": "19:00", "people": "6"}}
      excluded: {}
    - user: "yep thats it"
      books: true

- name: conversation 28
  now: 2027-01-04T12:00
  turns:
    - user: "tapas south side"
      state: {"restaurant": {"food": "spanish", "area": "south"}}
      excluded: {}
    - user: "ok book it for 2"
      state: {"restaurant": {"food": "spanish", "area": "south", "people": "2"}}
      excluded: {}
    - user: "whats the address btw"
      requested: ["address"]
      state: {"restaurant": {"food": "spanish", "area": "south", "people": "2"}}
      excluded: {}
    - user: "tmrw, half seven"
      state: {"restaurant": {"food": "spanish", "area": "south", "people": "2", "day": "2027-01-05", "time": "19:30"}}
      excluded: {}
    - user: "go for it"
      books: true

- name: conversation 29
  now: 2027-01-04T12:00
  turns:
    - user: "burgers east"
      state: {"restaurant": {"food": "american", "area": "east"}}
      excluded: {}
    - user: "reserve sat 1pm 3 ppl"
      state: {"restaurant": {"food": "american", "area": "east", "day": "2027-01-09", "time": "13:00", "people": "3"}}
      excluded: {}
    - user: "hold off a sec need to check w the others"
      excluded: {}
    - user: "whats their number ill ring later"
      requested: ["phone"]
      excluded: {}

- name: conversation 30
  now: 2027-01-04T12:00
  turns:
    - user: "vegan place?"
      state: {"restaurant": {"food": "vegan"}}
      excluded: {}
    - user: "veggie will do"
      state: {"restaurant": {"food": "vegetarian"}}
      excluded: {}
    - user: "cant get to the south no buses"
      state: {"restaurant": {"food": "vegetarian"}}
      excluded: {"restaurant": {"area": ["south"]}}
    - user: "mid range"
      state: {"restaurant": {"food": "vegetarian", "price": "moderate"}}
      excluded: {"restaurant": {"area": ["south"]}}
    - user: "thx bye"
      state: {"restaurant": {"food": "vegetarian", "price": "moderate"}}
      excluded: {"restaurant": {"area": ["south"]}}

- name: conversation 31
  now: 2027-01-04T12:00
  turns:
    - user: "cheap chinese centre 2ppl today 6.30pm book pls"
      state: {"restaurant": {"price": "cheap", "food": "chinese", "area": "centre", "people": "2", "day": "2027-01-04", "time": "18:30"}}
      excluded: {}
    - user: "whats the postcode"
      requested: ["postcode"]
      state: {"restaurant": {"price": "cheap", "food": "chinese", "area": "centre", "people": "2", "day": "2027-01-04", "time": "18:30"}}
      excluded: {}
    - user: "push it back to 7"
      state: {"restaurant": {"price": "cheap", "food": "chinese", "area": "centre", "people": "2", "day": "2027-01-04", "time": "19:00"}}
      excluded: {}
    - user: "ok confirm"
      books: true

- name: conversation 32
  now: 2027-01-04T12:00
  turns:
    - user: "posh italian"
      state: {"restaurant": {"price": "expensive", "food": "italian"}}
      excluded: {}
    - user: "meh seen that one. another"
      state: {"restaurant": {"price": "expensive", "food": "italian"}}
      excluded: {}
    - user: "actually forget italian, fish"
      state: {"restaurant": {"price": "expensive", "food": "seafood"}}
    - user: "east + whats the phone no"
      requested: ["phone"]
      state: {"restaurant": {"price": "expensive", "food": "seafood", "area": "east"}}

- name: conversation 33
  now: 2027-01-04T12:00
  turns:
    - user: "It's our anniversary on Saturday and I'd like to take my wife somewhere really special for French food."
      excluded: {}
    - user: "An expensive place is fine, and we'd prefer to be in the centre."
      excluded: {}
    - user: "Please book it for the two of us on Saturday."
      state: {"restaurant": {"food": "french", "price": "expensive", "day": "2027-01-09", "area": "centre", "people": "2"}}
      excluded: {}
    - user: "A quarter to eight, if they can manage it."
      state: {"restaurant": {"food": "french", "price": "expensive", "day": "2027-01-09", "area": "centre", "people": "2", "time": "19:45"}}
      excluded: {}
    - user: "That would be lovely, thank you."
      books: true

- name: conversation 34
  now: 2027-01-04T12:00
  turns:
    - user: "Hey there, we're staying downtown and we're craving some tacos."
      state: {"restaurant": {"area": "centre", "food": "mexican"}}
      excluded: {}
    - user: "Is it going to cost an arm and a leg?"
      requested: ["price"]
      state: {"restaurant": {"area": "centre", "food": "mexican"}}
      excluded: {}
    - user: "Can I get the street address and zip code?"
      requested: ["address", "postcode"]
      state: {"restaurant": {"area": "centre", "food": "mexican"}}
      excluded: {}
    - user: "Let's make a reservation for a party of six on January 14th at 6 p.m."
      state: {"restaurant": {"area": "centre", "food": "mexican", "people": "6", "day": "2027-01-14", "time": "18:00"}}
      excluded: {}
    - user: "You bet."
      books: true

- name: conversation 35
  now: 2027-01-04T12:00
  turns:
    - user: "Good evening, I search a restaurant of Turkish kitchen, with small prices."
      state: {"restaurant": {"food": "turkish", "price": "cheap"}}
      excluded: {}
    - user: "We are living in the west part of the city."
      state: {"restaurant": {"food": "turkish", "price": "cheap", "area": "west"}}
      excluded: {}
    - user: "I want to reserve. We are two adults and three childrens."
      state: {"restaurant": {"food": "turkish", "price": "cheap", "area": "west", "people": "5"}}
      excluded: {}
    - user: "The day after tomorrow, at 19h30."
      state: {"restaurant": {"food": "turkish", "price": "cheap", "area": "west", "people": "5", "day": "2027-01-06", "time": "19:30"}}
      excluded: {}
    - user: "Yes, it is perfect like this."
      books: true

- name: conversation 36
  now: 2027-01-04T12:00
  turns:
    - user: "I'm taking my father out, and he won't touch Indian or Thai."
      state: {}
      excluded: {"restaurant": {"food": ["indian", "thai"]}}
    - user: "He lives in the north, so somewhere near him would be best."
      state: {"restaurant": {"area": "north"}}
      excluded: {"restaurant": {"food": ["indian", "thai"]}}
    - user: "I don't mind what it costs."
      state: {"restaurant": {"area": "north", "price": "dontcare"}}
      excluded: {"restaurant": {"food": ["indian", "thai"]}}
    - user: "What sort of thing do they serve there?"
      requested: ["food"]
      state: {"restaurant": {"area": "north", "price": "dontcare"}}
      excluded: {"restaurant": {"food": ["indian", "thai"]}}
    - user: "I think he'd be happiest with a traditional English roast."
      state: {"restaurant": {"area": "north", "price": "dontcare", "food": "british"}}

- name: conversation 37
  now: 2027-01-04T12:00
  turns:
    - user: "A friend recommended The Laughing Lantern. What kind of restaurant is it?"
      requested: ["food"]
      state: {}
      excluded: {}
    - user: "And which part of town is it in?"
      requested: ["area"]
      state: {}
      excluded: {}
    - user: "That's a bit of a trek for us. Is there a Greek place in the south?"
      state: {"restaurant": {"food": "greek", "area": "south"}}
      excluded: {}
    - user: "We'll probably just turn up on the night rather than book."
      excluded: {}
    - user: "Could I have their telephone number just in case?"
      requested: ["phone"]
      excluded: {}

- name: conversation 38
  now: 2027-01-04T12:00
  turns:
    - user: "Please, can you advise me some place for eating Polish food?"
      state: {"restaurant": {"food": "polish"}}
      excluded: {}
    - user: "I am student, so I cannot spend much money."
      state: {"restaurant": {"food": "polish", "price": "cheap"}}
      excluded: {}
    - user: "In which street it is?"
      requested: ["address"]
      state: {"restaurant": {"food": "polish", "price": "cheap"}}
      excluded: {}
    - user: "For the moment is not necessary a reservation, thank you."
      state: {"restaurant": {"food": "polish", "price": "cheap"}}
      excluded: {}

- name: conversation 39
  now: 2027-01-04T12:00
  turns:
    - user: "I'm looking for a nice upscale Chinese restaurant on the north end of town."
      state: {"restaurant": {"price": "expensive", "food": "chinese", "area": "north"}}
      excluded: {}
    - user: "Could you get us a table for four this Sunday?"
      state: {"restaurant": {"price": "expensive", "food": "chinese", "area": "north", "people": "4", "day": "2027-01-10"}}
      excluded: {}
    - user: "You know what, my husband says he'd rather do Korean. Same area is fine."
      state: {"restaurant": {"price": "expensive", "food": "korean", "area": "north", "people": "4", "day": "2027-01-10"}}
      excluded: {}
    - user: "Let's say six thirty in the evening."
      state: {"restaurant": {"price": "expensive", "food": "korean", "area": "north", "people": "4", "day": "2027-01-10", "time": "18:30"}}
      excluded: {}
    - user: "Yes ma'am, that works."
      books: true

- name: conversation 40
  now: 2027-01-04T12:00
  turns:
    - user: "We'd like Lebanese food, and either the north or the south would suit us."
      state: {"restaurant": {"food": "lebanese", "area": ["north", "south"]}}
      excluded: {}
    - user: "We went to that one last month and weren't impressed."
      state: {"restaurant": {"food": "lebanese", "area": ["north", "south"]}}
      excluded: {}
    - user: "That sounds more promising. What are the prices like, and where exactly is it?"
      requested: ["price", "address"]
      state: {"restaurant": {"food": "lebanese", "area": ["north", "south"]}}
      excluded: {}
    - user: "I'm not quite ready to commit to a table yet."
      state: {"restaurant": {"food": "lebanese", "area": ["north", "south"]}}
      excluded: {}

- name: conversation 41
  now: 2027-01-04T12:00
  turns:
    - user: "Kindly suggest a good seafood restaurant, any locality is okay."
      state: {"restaurant": {"food": "seafood", "area": "dontcare"}}
      excluded: {}
    - user: "It should be neither too cheap nor too costly, something in between."
      state: {"restaurant": {"food": "seafood", "area": "dontcare", "price": "moderate"}}
    - user: "Please do the booking for 9th January at 8 pm, for myself and three colleagues."
      state: {"restaurant": {"food": "seafood", "area": "dontcare", "price": "moderate", "day": "2027-01-09", "time": "20:00", "people": "4"}}
    - user: "Can we prepone it to 7 pm? Also please share the contact number."
      requested: ["phone"]
      state: {"restaurant": {"food": "seafood", "area": "dontcare", "price": "moderate", "day": "2027-01-09", "time": "19:00", "people": "4"}}
    - user: "Yes, please proceed."
      books: true

- name: conversation 42
  now: 2027-01-04T12:00
  turns:
    - user: "starving. cheap curry up north"
      state: {"restaurant": {"price": "cheap", "food": "indian", "area": "north"}}
      excluded: {}
    - user: "table for 3 tonite 8pm"
      state: {"restaurant": {"price": "cheap", "food": "indian", "area": "north", "people": "3", "day": "2027-01-04", "time": "20:00"}}
      excluded: {}
    - user: "wait whats the postcode"
      requested: ["postcode"]
      state: {"restaurant": {"price": "cheap", "food": "indian", "area": "north", "people": "3", "day": "2027-01-04", "time": "20:00"}}
      excluded: {}
    - user: "ok yes book"
      books: true

- name: conversation 43
  now: 2027-01-04T12:00
  turns:
    - user: "book copper otter fri"
      state: {"restaurant": {"day": "2027-01-08"}}
      excluded: {}
    - user: "6 ppl 7.30pm"
      state: {"restaurant": {"day": "2027-01-08", "people": "6", "time": "19:30"}}
      excluded: {}
    - user: "ugh daves dropped out, 5"
      state: {"restaurant": {"day": "2027-01-08", "people": "5", "time": "19:30"}}
      excluded: {}
    - user: "yup"
      books: true

- name: conversation 44
  now: 2027-01-04T12:00
  turns:
    - user: "thai or korean"
      state: {"restaurant": {"food": ["thai", "korean"]}}
      excluded: {}
    - user: "east side, any price"
      state: {"restaurant": {"food": ["thai", "korean"], "area": "east", "price": "dontcare"}}
      excluded: {}
    - user: "meh. another"
      state: {"restaurant": {"food": ["thai", "korean"], "area": "east", "price": "dontcare"}}
      excluded: {}
    - user: "is it pricey"
      requested: ["price"]
      state: {"restaurant": {"food": ["thai", "korean"], "area": "east", "price": "dontcare"}}
      excluded: {}

- name: conversation 45
  now: 2027-01-04T12:00
  turns:
    - user: "mexcian in the west"
      state: {"restaurant": {"food": "mexican", "area": "west"}}
      excluded: {}
    - user: "soz meant south"
      state: {"restaurant": {"food": "mexican", "area": "south"}}
      excluded: {}
    - user: "where exactly"
      requested: ["address"]
      state: {"restaurant": {"food": "mexican", "area": "south"}}
      excluded: {}
    - user: "get us in tmrw 1pm, 2 of us"
      state: {"restaurant": {"food": "mexican", "area": "south", "day": "2027-01-05", "time": "13:00", "people": "2"}}
      excluded: {}
    - user: "nah dont bother ill just walk in"

- name: conversation 46
  now: 2027-01-04T12:00
  turns:
    - user: "need a veggie place"
      state: {"restaurant": {"food": "vegetarian"}}
      excluded: {}
    - user: "cant get to the east no buses"
      state: {"restaurant": {"food": "vegetarian"}}
      excluded: {"restaurant": {"area": ["east"]}}
    - user: "mid range"
      state: {"restaurant": {"food": "vegetarian", "price": "moderate"}}
      excluded: {"restaurant": {"area": ["east"]}}
    - user: "whats their no."
      requested: ["phone"]
      state: {"restaurant": {"food": "vegetarian", "price": "moderate"}}
      excluded: {"restaurant": {"area": ["east"]}}

- name: conversation 47
  now: 2027-01-04T12:00
  turns:
    - user: "I've just been promoted and I want to take my partner somewhere really upmarket."
      state: {"restaurant": {"price": "expensive"}}
      excluded: {}
    - user: "We both adore French cooking, and the centre is easiest for us."
      state: {"restaurant": {"price": "expensive", "food": "french", "area": "centre"}}
      excluded: {}
    - user: "Could you reserve a table for the two of us on Saturday?"
      state: {"restaurant": {"price": "expensive", "food": "french", "area": "centre", "people": "2", "day": "2027-01-09"}}
      excluded: {}
    - user: "Quarter to eight in the evening, if they can manage it."
      state: {"restaurant": {"price": "expensive", "food": "french", "area": "centre", "people": "2", "day": "2027-01-09", "time": "19:45"}}
      excluded: {}
    - user: "That would be wonderful, thank you."
      books: true

- name: conversation 48
  now: 2027-01-04T12:00
  turns:
    - user: "Hi, where can a guy get a decent burger downtown?"
      state: {"restaurant": {"food": "american", "area": "centre"}}
      excluded: {}
    - user: "What's the zip code? I need it for the GPS."
      requested: ["postcode"]
      state: {"restaurant": {"food": "american", "area": "centre"}}
      excluded: {}
    - user: "Can I get a reservation for a party of four at noon tomorrow?"
      state: {"restaurant": {"food": "american", "area": "centre", "people": "4", "time": "12:00", "day": "2027-01-05"}}
      excluded: {}
    - user: "Scratch that, let's push it to 1:30."
      state: {"restaurant": {"food": "american", "area": "centre", "people": "4", "time": "13:30", "day": "2027-01-05"}}
      excluded: {}
    - user: "You bet."
      books: true

- name: conversation 49
  now: 2027-01-04T12:00
  turns:
    - user: "Good day, I would like to eat fish in a restaurant with normal prices."
      state: {"restaurant": {"food": "seafood", "price": "moderate"}}
      excluded: {}
    - user: "In which part of the city it is situated?"
      requested: ["area"]
      state: {"restaurant": {"food": "seafood", "price": "moderate"}}
      excluded: {}
    - user: "Please reserve for 5 persons on 14 January."
      state: {"restaurant": {"food": "seafood", "price": "moderate", "people": "5", "day": "2027-01-14"}}
      excluded: {}
    - user: "At 19 o'clock. And can you give me the telephone of them?"
      requested: ["phone"]
      state: {"restaurant": {"food": "seafood", "price": "moderate", "people": "5", "day": "2027-01-14", "time": "19:00"}}
      excluded: {}
    - user: "Yes, it is right."
      books: true

- name: conversation 50
  now: 2027-01-04T12:00
  turns:
    - user: "I'm taking my mother out for lunch somewhere in the south of town."
      state: {"restaurant": {"area": "south"}}
      excluded: {}
    - user: "She can't abide Indian or Thai food."
      state: {"restaurant": {"area": "south"}}
      excluded: {"restaurant": {"food": ["indian", "thai"]}}
    - user: "Something reasonably priced would be ideal."
      state: {"restaurant": {"area": "south", "price": "moderate"}}
      excluded: {"restaurant": {"food": ["indian", "thai"]}}
    - user: "What sort of food do they do there?"
      requested: ["food"]
      state: {"restaurant": {"area": "south", "price": "moderate"}}
      excluded: {"restaurant": {"food": ["indian", "thai"]}}
    - user: "Thank you, I'll ask her what she thinks."
      state: {"restaurant": {"area": "south", "price": "moderate"}}
      excluded: {"restaurant": {"food": ["indian", "thai"]}}

- name: conversation 51
  now: 2027-01-04T12:00
  turns:
    - user: "Hello, I am new in this city and I search a restaurant that does not cost much."
      state: {"restaurant": {"price": "cheap"}}
      excluded: {}
    - user: "For me all the zones are the same, I have a bicycle."
      state: {"restaurant": {"price": "cheap", "area": "dontcare"}}
      excluded: {}
    - user: "I miss the food of my country. Do you have Turkish?"
      state: {"restaurant": {"price": "cheap", "area": "dontcare", "food": "turkish"}}
      excluded: {}
    - user: "In which street I can find it?"
      requested: ["address"]
      state: {"restaurant": {"price": "cheap", "area": "dontcare", "food": "turkish"}}
      excluded: {}

- name: conversation 52
  now: 2027-01-04T12:00
  turns:
    - user: "Is Willow Hearth the Spanish place, and is it expensive?"
    - user: "I'd like to book it for my book club; there will be eight of us."
    - user: "Actually, let's start over, because the others want something different."
      state: {}
      excluded: {}
    - user: "We need a Greek restaurant in the north, for eight people on the 21st of January at 7pm."
      state: {"restaurant": {"food": "greek", "area": "north", "people": "8", "day": "2027-01-21", "time": "19:00"}}
      excluded: {}
    - user: "What price range is that one in?"
      requested: ["price"]
      state: {"restaurant": {"food": "greek", "area": "north", "people": "8", "day": "2027-01-21", "time": "19:00"}}
      excluded: {}

- name: conversation 53
  now: 2027-01-04T12:00
  turns:
    - user: "Need Turkish restaurant, not expensive one."
    - user: "Cheap, to be exact."
      state: {"restaurant": {"food": "turkish", "price": "cheap"}}
    - user: "Show different variant."
      state: {"restaurant": {"food": "turkish", "price": "cheap"}}
    - user: "Return to first variant please."
    - user: "Tell address."
      requested: ["address"]

- name: conversation 54
  now: 2027-01-04T12:00
  turns:
    - user: "hmm maybe italian?"
      state: {"restaurant": {"food": "italian"}}
      excluded: {}
    - user: "or actually... thai. yeah thai"
      state: {"restaurant": {"food": "thai"}}
      excluded: {}
    - user: "ugh no, sorry, back to italian"
      state: {"restaurant": {"food": "italian"}}
      excluded: {}
    - user: "north or east would both work"
      state: {"restaurant": {"food": "italian", "area": ["north", "east"]}}
      excluded: {}
    - user: "let's say moderately priced"
      state: {"restaurant": {"food": "italian", "area": ["north", "east"], "price": "moderate"}}
      excluded: {}

- name: conversation 55
  now: 2027-01-04T12:00
  turns:
    - user: "Hi my friend! Are you a real person or a robot?"
      state: {}
      excluded: {}
    - user: "Haha ok! Do you have Brazilian food in this city?"
      state: {"restaurant": {"food": "brazilian"}}
      excluded: {}
    - user: "What a pity! Caribbean can be, then"
      state: {"restaurant": {"food": "caribbean"}}
      excluded: {}
    - user: "The affordable one please"
      state: {"restaurant": {"food": "caribbean", "price": "cheap"}}
      excluded: {}
    - user: "Top! Send me the address and the post code"
      requested: ["address", "postcode"]
      state: {"restaurant": {"food": "caribbean", "price": "cheap"}}
      excluded: {}

- name: conversation 56
  now: 2027-01-04T12:00
  turns:
    - user: "hello . is this the restaurant service"
      state: {}
      excluded: {}
    - user: "i would like a roast . in the south ."
      state: {"restaurant": {"food": "british", "area": "south"}}
      excluded: {}
    - user: "reasonably priced ."
      state: {"restaurant": {"food": "british", "area": "south", "price": "moderate"}}
      excluded: {}
    - user: "a table for one please . sunday . at noon"
      state: {"restaurant": {"food": "british", "area": "south", "price": "moderate", "people": "1", "day": "2027-01-10", "time": "12:00"}}
      excluded: {}
    - user: "yes please . thank you ."
      books: true

- name: conversation 57
  now: 2027-01-04T12:00
  turns:
    - user: "korean food west side gogo"
      state: {"restaurant": {"food": "korean", "area": "west"}}
      excluded: {}
    - user: "reserve plz"
      state: {"restaurant": {"food": "korean", "area": "west"}}
      excluded: {}
    - user: "3"
      state: {"restaurant": {"food": "korean", "area": "west", "people": "3"}}
      excluded: {}
    - user: "tmr"
      state: {"restaurant": {"food": "korean", "area": "west", "people": "3", "day": "2027-01-05"}}
      excluded: {}
    - user: "9pm"
      state: {"restaurant": {"food": "korean", "area": "west", "people": "3", "day": "2027-01-05", "time": "21:00"}}
      excluded: {}
    - user: "yep yep"
      books: true

- name: conversation 58
  now: 2027-01-04T12:00
  turns:
    - user: "I'm looking for somewhere in the west and please nothing Spanish I can cook that at home"
      state: {"restaurant": {"area": "west"}}
      excluded: {"restaurant": {"food": ["spanish"]}}
    - user: "it's a celebration so an expensive one"
      state: {"restaurant": {"area": "west", "price": "expensive"}}
      excluded: {"restaurant": {"food": ["spanish"]}}
    - user: "what other places are there"
      state: {"restaurant": {"area": "west", "price": "expensive"}}
    - user: "okay and what type of cooking does this one do"
      requested: ["food"]
      state: {"restaurant": {"area": "west", "price": "expensive"}}

- name: conversation 59
  now: 2027-01-04T12:00
  turns:
    - user: "Salam, looking for Indian or Turkish for the family"
      state: {"restaurant": {"food": ["indian", "turkish"]}}
      excluded: {}
    - user: "We live in the south"
      state: {"restaurant": {"food": ["indian", "turkish"], "area": "south"}}
      excluded: {}
    - user: "Wife says Turkish only"
      state: {"restaurant": {"food": "turkish", "area": "south"}}
      excluded: {}
    - user: "Is it costly?"
      requested: ["price"]
      state: {"restaurant": {"food": "turkish", "area": "south"}}
      excluded: {}
    - user: "Very good, share contact number please"
      requested: ["phone"]
      state: {"restaurant": {"food": "turkish", "area": "south"}}
      excluded: {}

- name: conversation 60
  now: 2027-01-04T12:00
  turns:
    - user: "omg hiii 🥰 need a cute veggie place"
      state: {"restaurant": {"food": "vegetarian"}}
      excluded: {}
    - user: "like super affordable 💸"
      state: {"restaurant": {"food": "vegetarian", "price": "cheap"}}
      excluded: {}
    - user: "ew not the west, my ex lives there 💀"
      state: {"restaurant": {"food": "vegetarian", "price": "cheap"}}
      excluded: {"restaurant": {"area": ["west"]}}
    - user: "yesss where's that at, like the street 📍"
      requested: ["address"]
      state: {"restaurant": {"food": "vegetarian", "price": "cheap"}}
      excluded: {"restaurant": {"area": ["west"]}}

- name: conversation 61
  now: 2027-01-04T12:00
  turns:
    - user: "Who pays you for these recommendations?"
      state: {}
      excluded: {}
    - user: "Hm. Show me a Moroccan restaurant."
      state: {"restaurant": {"food": "moroccan"}}
      excluded: {}
    - user: "In the north."
      state: {"restaurant": {"food": "moroccan", "area": "north"}}
      excluded: {}
    - user: "I did not ask you to book anything. Only the address."
      requested: ["address"]
      books: false
      state: {"restaurant": {"food": "moroccan", "area": "north"}}
      excluded: {}

- name: conversation 62
  now: 2027-01-04T12:00
  turns:
    - user: "We used to go to a marvellous Chinese in Leeds in the eighties, long gone now, but tonight's mood is more Vietnamese, if the town runs to such a thing."
      excluded: {}
    - user: "Our daughter has just moved to the west of town, so over that way would suit."
      excluded: {}
    - user: "She's a vet, you know. Mostly horses."
      books: false
      excluded: {}
    - user: "Anyway, I'd better jot down their number."
      requested: ["phone"]
      excluded: {}

- name: conversation 63
  now: 2027-01-04T12:00
  turns:
    - user: "What sorts of cuisine can I pick from?"
      state: {}
      excluded: {}
    - user: "Ooh I've never tried Ethiopian, let's do that"
      state: {"restaurant": {"food": "ethiopian"}}
      excluded: {}
    - user: "Whichever side of town, honestly"
      state: {"restaurant": {"food": "ethiopian", "area": "dontcare"}}
      excluded: {}
    - user: "Is there a second option?"
      state: {"restaurant": {"food": "ethiopian", "area": "dontcare"}}
    - user: "And how pricey is this one?"
      requested: ["price"]
      state: {"restaurant": {"food": "ethiopian", "area": "dontcare"}}

- name: conversation 64
  now: 2027-01-04T12:00
  turns:
    - user: "kebeb place norht"
      state: {"restaurant": {"food": "turkish", "area": "north"}}
      excluded: {}
    - user: "bok a tabel"
      state: {"restaurant": {"food": "turkish", "area": "north"}}
      excluded: {}
    - user: "4 of us tomorow"
      state: {"restaurant": {"food": "turkish", "area": "north", "people": "4", "day": "2027-01-05"}}
      excluded: {}
    - user: "7 oclock evning"
      state: {"restaurant": {"food": "turkish", "area": "north", "people": "4", "day": "2027-01-05", "time": "19:00"}}
      excluded: {}
    - user: "yse"
      books: true

- name: conversation 65
  now: 2027-01-04T12:00
  turns:
    - user: "I need an upscale restaurant; the cuisine is immaterial."
      state: {"restaurant": {"price": "expensive", "food": "dontcare"}}
      excluded: {}
    - user: "Either downtown or the south is acceptable."
      state: {"restaurant": {"price": "expensive", "food": "dontcare", "area": ["centre", "south"]}}
      excluded: {}
    - user: "Strike the south. Downtown only."
      state: {"restaurant": {"price": "expensive", "food": "dontcare", "area": "centre"}}
    - user: "Provide the street address, phone number and zip code."
      requested: ["address", "phone", "postcode"]
      state: {"restaurant": {"price": "expensive", "food": "dontcare", "area": "centre"}}

- name: conversation 66
  now: 2027-01-04T12:00
  turns:
    - user: "um so ive got a first date and no clue where to go"
      state: {}
      excluded: {}
    - user: "she's allergic to fish so seafood is a no go"
      state: {}
      excluded: {"restaurant": {"food": ["seafood"]}}
    - user: "somewhere central so we can both get the bus"
      state: {"restaurant": {"area": "centre"}}
      excluded: {"restaurant": {"food": ["seafood"]}}
    - user: "is pizza too boring? no. pizza's good. pizza"
      state: {"restaurant": {"area": "centre", "food": "italian"}}
    - user: "mid priced i think"
      state: {"restaurant": {"area": "centre", "food": "italian", "price": "moderate"}}

- name: conversation 67
  now: 2027-01-04T12:00
  turns:
    - user: "what is the postcode for the nutmeg barrel"
      requested: ["postcode"]
      excluded: {}
    - user: "and the street name"
      requested: ["address"]
      excluded: {}
    - user: "okay now another one whistling badger what is their phone"
      requested: ["phone"]
      excluded: {}
    - user: "thanks brother that is everything"
      books: false
      excluded: {}

- name: conversation 68
  now: 2027-01-04T12:00
  turns:
    - user: "An inexpensive French restaurant in the east, please."
      state: {"restaurant": {"price": "cheap", "food": "french", "area": "east"}}
      excluded: {}
    - user: "I wish to reserve for three ladies on Tuesday the 12th."
      state: {"restaurant": {"price": "cheap", "food": "french", "area": "east", "people": "3", "day": "2027-01-12"}}
      excluded: {}
    - user: "At a quarter to one."
      state: {"restaurant": {"price": "cheap", "food": "french", "area": "east", "people": "3", "day": "2027-01-12", "time": "12:45"}}
      excluded: {}
    - user: "No, that is not right."
      books: false
      excluded: {}
    - user: "We are four, I forgot to count myself."
      books: false
      state: {"restaurant": {"price": "cheap", "food": "french", "area": "east", "people": "4", "day": "2027-01-12", "time": "12:45"}}
      excluded: {}
    - user: "Now it is in order. Please reserve."
      books: true

- name: conversation 69
  now: 2027-01-04T12:00
  turns:
    - user: "tell me a joke first"
      state: {}
      excluded: {}
    - user: "lol ok. food. literally whatever except mexican, u guys never get it right"
      excluded: {"restaurant": {"food": ["mexican"]}}
    - user: "student budget, south"
      excluded: {"restaurant": {"food": ["mexican"]}}
    - user: "next"
    - user: "whats the phone for that 1"
      requested: ["phone"]

- name: conversation 70
  now: 2027-01-04T12:00
  turns:
    - user: "Japanese, south, top end."
      state: {"restaurant": {"food": "japanese", "area": "south", "price": "expensive"}}
      excluded: {}
    - user: "No, scrap all that and begin again."
      state: {}
      excluded: {}
    - user: "Greek in the north."
      state: {"restaurant": {"food": "greek", "area": "north"}}
      excluded: {}
    - user: "I'll ring them myself. Number?"
      requested: ["phone"]
      books: false
      state: {"restaurant": {"food": "greek", "area": "north"}}
      excluded: {}

- name: conversation 71
  now: 2027-01-04T12:00
  turns:
    - user: "Greetings! Please I am looking for a fish restaurant in the south."
      state: {"restaurant": {"food": "seafood", "area": "south"}}
      excluded: {}
    - user: "Please reserve seats for a dozen of us."
      state: {"restaurant": {"food": "seafood", "area": "south", "people": "12"}}
      excluded: {}
    - user: "This coming Sunday, after service."
      state: {"restaurant": {"food": "seafood", "area": "south", "people": "12", "day": "2027-01-10"}}
      excluded: {}
    - user: "Two o'clock in the afternoon."
      state: {"restaurant": {"food": "seafood", "area": "south", "people": "12", "day": "2027-01-10", "time": "14:00"}}
      excluded: {}
    - user: "Yes please, God bless you."
      books: true

- name: conversation 72
  now: 2027-01-04T12:00
  turns:
    - user: "Is there anywhere that serves Persian food?"
      state: {"restaurant": {"food": "persian"}}
      excluded: {}
    - user: "I expected that. Lebanese or Turkish would be the closest."
      state: {"restaurant": {"food": ["lebanese", "turkish"]}}
      excluded: {}
    - user: "In the west, if possible."
      state: {"restaurant": {"food": ["lebanese", "turkish"], "area": "west"}}
      excluded: {}
    - user: "What is the alternative to that one?"
      state: {"restaurant": {"food": ["lebanese", "turkish"], "area": "west"}}
    - user: "Could you remind me of the first you mentioned?"
      books: false

- name: conversation 73
  now: 2027-01-04T12:00
  turns:
    - user: "Got dim sum or not?"
      state: {"restaurant": {"food": "chinese"}}
      excluded: {}
    - user: "North too far lah"
      state: {"restaurant": {"food": "chinese"}}
      excluded: {"restaurant": {"area": ["north"]}}
    - user: "West can"
      state: {"restaurant": {"food": "chinese", "area": "west"}}
    - user: "No need so atas, average price can already"
      state: {"restaurant": {"food": "chinese", "area": "west", "price": "moderate"}}
    - user: "Phone number what ah"
      requested: ["phone"]
      state: {"restaurant": {"food": "chinese", "area": "west", "price": "moderate"}}

- name: conversation 74
  now: 2027-01-04T12:00
  turns:
    - user: "long day. just want ramen"
      state: {"restaurant": {"food": "japanese"}}
      excluded: {}
    - user: "doesnt matter which part of town"
      state: {"restaurant": {"food": "japanese", "area": "dontcare"}}
      excluded: {}
    - user: "cheap. payday is far away"
      state: {"restaurant": {"food": "japanese", "area": "dontcare", "price": "cheap"}}
      excluded: {}
    - user: "no table, i'll just turn up. address?"
      requested: ["address"]
      books: false
      state: {"restaurant": {"food": "japanese", "area": "dontcare", "price": "cheap"}}
      excluded: {}

- name: conversation 75
  now: 2027-01-04T12:00
  turns:
    - user: "cuisine: Indian; area: centre; budget: low"
      state: {"restaurant": {"food": "indian", "area": "centre", "price": "cheap"}}
      excluded: {}
    - user: "Reservation -> date 2027-01-15, time 20:30, pax 9"
      state: {"restaurant": {"food": "indian", "area": "centre", "price": "cheap", "day": "2027-01-15", "time": "20:30", "people": "9"}}
      excluded: {}
    - user: "Correction: pax = 10"
      books: false
      state: {"restaurant": {"food": "indian", "area": "centre", "price": "cheap", "day": "2027-01-15", "time": "20:30", "people": "10"}}
      excluded: {}
    - user: "Approved."
      books: true

- name: conversation 76
  now: 2027-01-04T12:00
  turns:
    - user: "Aloha! Anything tasty up in the north?"
      state: {"restaurant": {"area": "north"}}
      excluded: {}
    - user: "We had Italian for lunch so let's skip that"
      state: {"restaurant": {"area": "north"}}
      excluded: {"restaurant": {"food": ["italian"]}}
    - user: "My partner can't stand Korean either"
      state: {"restaurant": {"area": "north"}}
      excluded: {"restaurant": {"food": ["italian", "korean"]}}
    - user: "Keep it easy on the wallet"
      state: {"restaurant": {"area": "north", "price": "cheap"}}
      excluded: {"restaurant": {"food": ["italian", "korean"]}}
    - user: "Mahalo! How can I reach them by phone?"
      requested: ["phone"]
      state: {"restaurant": {"area": "north", "price": "cheap"}}
      excluded: {"restaurant": {"food": ["italian", "korean"]}}

- name: conversation 77
  now: 2027-01-04T12:00
  turns:
    - user: "Vietnamese in center"
      state: {"restaurant": {"food": "vietnamese", "area": "centre"}}
      excluded: {}
    - user: "Table for 2 on Saturday"
      state: {"restaurant": {"food": "vietnamese", "area": "centre", "people": "2", "day": "2027-01-09"}}
      excluded: {}
    - user: "23:45"
      books: false
      excluded: {}
    - user: "Fine, 22:30 then"
      books: false
      state: {"restaurant": {"food": "vietnamese", "area": "centre", "people": "2", "day": "2027-01-09", "time": "22:30"}}
      excluded: {}
    - user: "Sure, do it"
      books: true

- name: conversation 78
  now: 2027-01-04T12:00
  turns:
    - user: "Hello po, my grandchildren want spaghetti, so Italian please"
      state: {"restaurant": {"food": "italian"}}
      excluded: {}
    - user: "In the east, budget friendly only"
      state: {"restaurant": {"food": "italian", "area": "east", "price": "cheap"}}
      excluded: {}
    - user: "Kindly reserve for 5 of us, January 23, 11:30 am"
      state: {"restaurant": {"food": "italian", "area": "east", "price": "cheap", "people": "5", "day": "2027-01-23", "time": "11:30"}}
      excluded: {}
    - user: "Oh wait, is there a moderate one instead? My son is paying hehe"
      books: false
      state: {"restaurant": {"food": "italian", "area": "east", "price": "moderate", "people": "5", "day": "2027-01-23", "time": "11:30"}}
      excluded: {}
    - user: "What is their landline?"
      requested: ["phone"]
      books: false
      state: {"restaurant": {"food": "italian", "area": "east", "price": "moderate", "people": "5", "day": "2027-01-23", "time": "11:30"}}
      excluded: {}

- name: conversation 79
  now: 2027-01-04T12:00
  turns:
    - user: "is this thing on oh hello I would like an english restaurant in the middle of town"
      state: {"restaurant": {"food": "british", "area": "centre"}}
      excluded: {}
    - user: "yes a table would be nice"
      state: {"restaurant": {"food": "british", "area": "centre"}}
      excluded: {}
    - user: "just the two of us Walter and me"
      state: {"restaurant": {"food": "british", "area": "centre", "people": "2"}}
      excluded: {}
    - user: "a week from today"
      state: {"restaurant": {"food": "british", "area": "centre", "people": "2", "day": "2027-01-11"}}
      excluded: {}
    - user: "five in the afternoon we eat early"
      state: {"restaurant": {"food": "british", "area": "centre", "people": "2", "day": "2027-01-11", "time": "17:00"}}
      excluded: {}
    - user: "that's it exactly dear"
      books: true

- name: conversation 80
  now: 2027-01-04T12:00
  turns:
    - user: "Expensive Indian places, what have you got"
      state: {"restaurant": {"price": "expensive", "food": "indian"}}
      excluded: {}
    - user: "Not that one, I've been. Another."
      state: {"restaurant": {"price": "expensive", "food": "indian"}}
    - user: "One more?"
      state: {"restaurant": {"price": "expensive", "food": "indian"}}
    - user: "Go back to the second one"
    - user: "And Copper Otter, what price level is that?"
      requested: ["price"]

- name: conversation 81
  now: 2027-01-04T12:00
  turns:
    - user: "I'd like a Thai place in the south, moderately priced."
      state: {"restaurant": {"food": "thai", "area": "south", "price": "moderate"}}
      excluded: {}
    - user: "Could we get a table on the 2nd of February at 7 pm?"
      state: {"restaurant": {"food": "thai", "area": "south", "price": "moderate", "day": "2027-02-02", "time": "19:00"}}
      excluded: {}
    - user: "Me plus three friends."
      state: {"restaurant": {"food": "thai", "area": "south", "price": "moderate", "day": "2027-02-02", "time": "19:00", "people": "4"}}
      excluded: {}
    - user: "Hmm, I should check with them first, so please don't reserve yet."
      books: false
      excluded: {}
    - user: "I'll come back later, take care."
      books: false
      excluded: {}

- name: conversation 82
  now: 2027-01-04T12:00
  turns:
    - user: "Mexican in the north — no, wait, south"
      state: {"restaurant": {"food": "mexican", "area": "south"}}
      excluded: {}
    - user: "Book it. Six people, well, five, Dana never shows"
      state: {"restaurant": {"food": "mexican", "area": "south", "people": "5"}}
      excluded: {}
    - user: "Thursday at 8 — what's the price range there, by the way?"
      requested: ["price"]
      state: {"restaurant": {"food": "mexican", "area": "south", "people": "5", "day": "2027-01-07", "time": "20:00"}}
      excluded: {}
    - user: "Make it half an hour earlier"
      books: false
      state: {"restaurant": {"food": "mexican", "area": "south", "people": "5", "day": "2027-01-07", "time": "19:30"}}
      excluded: {}
    - user: "Yalla, yes"
      books: true

- name: the party grows, and the time moves
  now: 2027-01-04T12:00
  turns:
    - user: book painted hearth for 2 tomorrow at 7pm
    - user: oh wait, gran's coming too
      state: {restaurant: {people: "3", day: "2027-01-05", time: "19:00"}}
    - user: can we do 8 instead
      state: {restaurant: {people: "3", day: "2027-01-05", time: "20:00"}}
    - user: Priya has dropped out
      state: {restaurant: {people: "2", day: "2027-01-05", time: "20:00"}}
    - user: can I get the reference number?
      requested: []

- name: a general question that holds a value
  turns:
    - user: what other nations were involved in the chinese trade war
      state: {}
    - user: do you know a chinese takeaway worth visiting?
      state: {restaurant: {food: chinese}}
