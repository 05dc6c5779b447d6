# Model-written messages and model-labelled expectations.

- name: conversation 1
  now: 2027-01-04T12:00
  turns:
    - user: "party game under 25 bucks"
      state: {"boardgames": {"genre": "party", "price": {"max": "25"}}}
      excluded: {}
    - user: "needs to take at least 10 players"
      state: {"boardgames": {"genre": "party", "price": {"max": "25"}, "max players": {"min": "10"}}}
      excluded: {}
    - user: "has to be in stock, its for tonite"
      state: {"boardgames": {"genre": "party", "price": {"max": "25"}, "max players": {"min": "10"}, "in stock": "yes"}}
      excluded: {}
    - user: "how long does it take"
      requested: ["play time"]
      state: {"boardgames": {"genre": "party", "price": {"max": "25"}, "max players": {"min": "10"}, "in stock": "yes"}}
      excluded: {}

- name: conversation 2
  now: 2027-01-04T12:00
  turns:
    - user: "I'm shopping for my grandkids and would like a family game that's simple to learn."
      state: {"boardgames": {"genre": "family", "difficulty": "easy"}}
      excluded: {}
    - user: "They fight when somebody loses, so I'd like one where everyone works together."
      state: {"boardgames": {"genre": "family", "difficulty": "easy", "cooperative": "yes"}}
      excluded: {}
    - user: "How old do you have to be to play it?"
      requested: ["minimum age"]
      state: {"boardgames": {"genre": "family", "difficulty": "easy", "cooperative": "yes"}}
      excluded: {}
    - user: "And how much will that run me?"
      requested: ["price"]
      state: {"boardgames": {"genre": "family", "difficulty": "easy", "cooperative": "yes"}}
      excluded: {}

- name: conversation 3
  now: 2027-01-04T12:00
  turns:
    - user: "hard strategy"
      state: {"boardgames": {"difficulty": "hard", "genre": "strategy"}}
      excluded: {}
    - user: "3 hrs max"
      state: {"boardgames": {"difficulty": "hard", "genre": "strategy", "play time": {"max": "180"}}}
      excluded: {}
    - user: "not redwick, got all theirs"
      state: {"boardgames": {"difficulty": "hard", "genre": "strategy", "play time": {"max": "180"}}}
      excluded: {"boardgames": {"publisher": ["Redwick"]}}
    - user: "is it coop"
      requested: ["cooperative"]
      state: {"boardgames": {"difficulty": "hard", "genre": "strategy", "play time": {"max": "180"}}}
      excluded: {"boardgames": {"publisher": ["Redwick"]}}

- name: conversation 4
  now: 2027-01-04T12:00
  turns:
    - user: "Hello, I would like to buy a game of mystery, like a detective story."
      state: {"boardgames": {"genre": "mystery"}}
      excluded: {}
    - user: "My English is not perfect, so please not a hard one."
      state: {"boardgames": {"genre": "mystery"}}
      excluded: {"boardgames": {"difficulty": ["hard"]}}
    - user: "It should not be more long than one hour."
      state: {"boardgames": {"genre": "mystery", "play time": {"max": "60"}}}
      excluded: {"boardgames": {"difficulty": ["hard"]}}
    - user: "How many persons can play it?"
      requested: ["max players"]
      state: {"boardgames": {"genre": "mystery", "play time": {"max": "60"}}}
      excluded: {"boardgames": {"difficulty": ["hard"]}}

- name: conversation 5
  now: 2027-01-04T12:00
  turns:
    - user: "trivia or party, either"
      state: {"boardgames": {"genre": ["trivia", "party"]}}
      excluded: {}
    - user: "between 20 and 30 dollars"
      state: {"boardgames": {"genre": ["trivia", "party"], "price": {"min": "20", "max": "30"}}}
      excluded: {}
    - user: "just trivia actually"
      state: {"boardgames": {"genre": "trivia", "price": {"min": "20", "max": "30"}}}
    - user: "who makes it + u got it in?"
      requested: ["publisher", "in stock"]
      state: {"boardgames": {"genre": "trivia", "price": {"min": "20", "max": "30"}}}

- name: conversation 6
  now: 2027-01-04T12:00
  turns:
    - user: "Can you tell me how much Deep Trench costs?"
      requested: ["price"]
      state: {}
      excluded: {}
    - user: "Is it difficult to pick up?"
      requested: ["difficulty"]
      state: {}
      excluded: {}
    - user: "I think I'd like to see some easy adventure games instead."
      state: {"boardgames": {"difficulty": "easy", "genre": "adventure"}}
      excluded: {}
    - user: "Do you have that one available right now?"
      requested: ["in stock"]
      state: {"boardgames": {"difficulty": "easy", "genre": "adventure"}}
      excluded: {}

- name: conversation 7
  now: 2027-01-04T12:00
  turns:
    - user: "smth quick, 30 mins or less"
      state: {"boardgames": {"play time": {"max": "30"}}}
      excluded: {}
    - user: "any genre"
      state: {"boardgames": {"play time": {"max": "30"}, "genre": "dontcare"}}
      excluded: {}
    - user: "no coop ones i wanna win"
      state: {"boardgames": {"play time": {"max": "30"}, "genre": "dontcare", "cooperative": "no"}}
      excluded: {}
    - user: "price"
      requested: ["price"]
      state: {"boardgames": {"play time": {"max": "30"}, "genre": "dontcare", "cooperative": "no"}}
      excluded: {}

- name: conversation 8
  now: 2027-01-04T12:00
  turns:
    - user: "I need a game for our weekly game night, and I can spend up to sixty dollars."
      state: {"boardgames": {"price": {"max": "60"}}}
      excluded: {}
    - user: "Trivia always falls flat with my friends, so skip those."
      state: {"boardgames": {"price": {"max": "60"}}}
      excluded: {"boardgames": {"genre": ["trivia"]}}
    - user: "Medium difficulty would be about right for us."
      state: {"boardgames": {"price": {"max": "60"}, "difficulty": "medium"}}
      excluded: {"boardgames": {"genre": ["trivia"]}}
    - user: "What kind of game is that, and how long does a round last?"
      requested: ["genre", "play time"]
      state: {"boardgames": {"price": {"max": "60"}, "difficulty": "medium"}}
      excluded: {"boardgames": {"genre": ["trivia"]}}

- name: conversation 9
  now: 2027-01-04T12:00
  turns:
    - user: "wot u got from northgate"
      state: {"boardgames": {"publisher": "Northgate"}}
      excluded: {}
    - user: "adventrue"
      state: {"boardgames": {"publisher": "Northgate", "genre": "adventure"}}
      excluded: {}
    - user: "under $50"
      state: {"boardgames": {"publisher": "Northgate", "genre": "adventure", "price": {"max": "50"}}}
      excluded: {}
    - user: "out of stock? ok go up to 60"
      excluded: {}
    - user: "min age?"
      requested: ["minimum age"]
      excluded: {}

- name: conversation 10
  now: 2027-01-04T12:00
  turns:
    - user: "I am wanting a strategy game for present to my host family."
      state: {"boardgames": {"genre": "strategy"}}
      excluded: {}
    - user: "Maximum 40 dollars. Sorry, I mistake, maximum 45."
      state: {"boardgames": {"genre": "strategy", "price": {"max": "45"}}}
      excluded: {}
    - user: "The difficulty is same for me, any is good."
      state: {"boardgames": {"genre": "strategy", "price": {"max": "45"}, "difficulty": "dontcare"}}
      excluded: {}
    - user: "From which company is this game?"
      requested: ["publisher"]
      state: {"boardgames": {"genre": "strategy", "price": {"max": "45"}, "difficulty": "dontcare"}}
      excluded: {}

- name: conversation 11
  now: 2027-01-04T12:00
  turns:
    - user: "easy family game"
      state: {"boardgames": {"difficulty": "easy", "genre": "family"}}
      excluded: {}
    - user: "next"
      state: {"boardgames": {"difficulty": "easy", "genre": "family"}}
      excluded: {}
    - user: "nope start over"
      state: {}
      excluded: {}
    - user: "co-op mystery thats in stock"
      state: {"boardgames": {"cooperative": "yes", "genre": "mystery", "in stock": "yes"}}
      excluded: {}
    - user: "how much"
      requested: ["price"]
      state: {"boardgames": {"cooperative": "yes", "genre": "mystery", "in stock": "yes"}}
      excluded: {}

- name: conversation 12
  now: 2027-01-04T12:00
  turns:
    - user: "We'd like something meaty that lasts at least two hours."
      state: {"boardgames": {"play time": {"min": "120"}}}
      excluded: {}
    - user: "It could be strategy or adventure; we enjoy both."
      state: {"boardgames": {"play time": {"min": "120"}, "genre": ["strategy", "adventure"]}}
      excluded: {}
    - user: "I'd rather not go above eighty dollars, and it needs to be one you have on the shelf."
      state: {"boardgames": {"play time": {"min": "120"}, "genre": ["strategy", "adventure"], "price": {"max": "80"}, "in stock": "yes"}}
      excluded: {}
    - user: "What's the largest number of people who can join in?"
      requested: ["max players"]
      state: {"boardgames": {"play time": {"min": "120"}, "genre": ["strategy", "adventure"], "price": {"max": "80"}, "in stock": "yes"}}
      excluded: {}
