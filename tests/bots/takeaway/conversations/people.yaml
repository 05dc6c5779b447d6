# Model-written messages and model-labelled expectations.

- name: "curry ordered for collection"
  now: 2027-01-04T12:00
  turns:
    - user: "hiya can i get a chicken curry"
      state: {"dishes": {"Section": "Curry", "Main Ingredient": "Chicken"}}
    - user: "a mild one, its for my mum"
      state: {"dishes": {"Section": "Curry", "Main Ingredient": "Chicken", "Spice Level": "Mild"}}
    - user: "how much is that"
      requested: ["Price"]
    - user: "ok order me 2 for 6.30pm"
      state: {"dishes": {"Section": "Curry", "Main Ingredient": "Chicken", "Spice Level": "Mild", "quantity": "2", "time": "18:30"}}
    - user: "yes please"
      books: true

- name: "nut allergy"
  now: 2027-01-04T12:00
  turns:
    - user: "Good afternoon. My son has a nut allergy so I have to be quite careful, what could you suggest?"
      state: {"dishes": {"Contains Nuts": "no"}}
    - user: "He's very fond of noodles."
      state: {"dishes": {"Contains Nuts": "no", "Section": "Noodles"}}
    - user: "Nothing hot though, he's only nine."
      excluded: {"dishes": {"Spice Level": ["Hot"]}}
    - user: "Could you tell me a bit more about that dish?"
      excluded: {"dishes": {"Spice Level": ["Hot"]}}
      requested: ["Description"]
    - user: "That's very helpful, thank you."
      excluded: {"dishes": {"Spice Level": ["Hot"]}}

- name: "starters on a budget"
  now: 2027-01-04T12:00
  turns:
    - user: "what starters have you got for under a fiver"
      state: {"dishes": {"Section": "Starter", "Price": {"max": "5"}}}
    - user: "not tofu, cant stand the stuff"
      excluded: {"dishes": {"Main Ingredient": ["Tofu"]}}
    - user: "i could go to 6 quid actually"
      state: {"dishes": {"Section": "Starter", "Price": {"max": "6"}}}
      excluded: {"dishes": {"Main Ingredient": ["Tofu"]}}
    - user: "whats the cheapest"
      excluded: {"dishes": {"Main Ingredient": ["Tofu"]}}
    - user: "how spicy is it"
      excluded: {"dishes": {"Main Ingredient": ["Tofu"]}}
      requested: ["Spice Level"]

- name: "counting calories"
  now: 2027-01-04T12:00
  turns:
    - user: "new year diet lol. anything 500 cals or less?"
      state: {"dishes": {"Calories": {"max": "500"}}}
    - user: "soup or a rice dish maybe"
      state: {"dishes": {"Calories": {"max": "500"}, "Section": ["Soup", "Rice"]}}
    - user: "not fussed about the heat"
      state: {"dishes": {"Calories": {"max": "500"}, "Section": ["Soup", "Rice"], "Spice Level": "dontcare"}}
    - user: "how many calories in that exactly"
      requested: ["Calories"]
    - user: "oh sod it forget the calories, ill start tomorrow"
      state: {"dishes": {"Calories": "dontcare", "Section": ["Soup", "Rice"], "Spice Level": "dontcare"}}

- name: "non-native with no pork"
  now: 2027-01-04T12:00
  turns:
    - user: "Hello, I want some food with rice please"
      state: {"dishes": {"Section": "Rice"}}
    - user: "I am not eating the pork"
      excluded: {"dishes": {"Main Ingredient": ["Pork"]}}
    - user: "medium spicy is good for me"
      state: {"dishes": {"Section": "Rice", "Spice Level": "Medium"}}
      excluded: {"dishes": {"Main Ingredient": ["Pork"]}}
    - user: "What is price of this?"
      excluded: {"dishes": {"Main Ingredient": ["Pork"]}}
      requested: ["Price"]
    - user: "I take three portion, I come at 19:00"
      state: {"dishes": {"Section": "Rice", "Spice Level": "Medium", "quantity": "3", "time": "19:00"}}
      excluded: {"dishes": {"Main Ingredient": ["Pork"]}}
    - user: "Yes"
      excluded: {"dishes": {"Main Ingredient": ["Pork"]}}
      books: true

- name: "collection time moved"
  now: 2027-01-04T12:00
  turns:
    - user: "hot beef curry pls"
      state: {"dishes": {"Spice Level": "Hot", "Main Ingredient": "Beef", "Section": "Curry"}}
    - user: "id like to order that"
    - user: "just the one"
      state: {"dishes": {"Spice Level": "Hot", "Main Ingredient": "Beef", "Section": "Curry", "quantity": "1"}}
    - user: "8pm"
      state: {"dishes": {"Spice Level": "Hot", "Main Ingredient": "Beef", "Section": "Curry", "quantity": "1", "time": "20:00"}}
    - user: "hang on im stuck at work, make it quarter to nine"
      state: {"dishes": {"Spice Level": "Hot", "Main Ingredient": "Beef", "Section": "Curry", "quantity": "1", "time": "20:45"}}
    - user: "yep"
      books: true

- name: "gluten wish dropped"
  now: 2027-01-04T12:00
  turns:
    - user: "do you do gluten free"
      state: {"dishes": {"Gluten Free": "yes"}}
    - user: "tofu or veg, we don't eat meat"
      state: {"dishes": {"Gluten Free": "yes", "Main Ingredient": ["Tofu", "Vegetables"]}}
    - user: "the gluten thing doesnt matter now, my sister's not coming"
      state: {"dishes": {"Gluten Free": "dontcare", "Main Ingredient": ["Tofu", "Vegetables"]}}
    - user: "lets see the noodles"
      state: {"dishes": {"Gluten Free": "dontcare", "Main Ingredient": ["Tofu", "Vegetables"], "Section": "Noodles"}}
    - user: "anything else?"

- name: "named dishes"
  now: 2027-01-04T12:00
  turns:
    - user: "is the massaman spicy"
      state: {}
      requested: ["Spice Level"]
    - user: "what about the price and calories"
      requested: ["Price", "Calories"]
    - user: "its absolutely chucking it down here"
    - user: "show me soups instead"
      state: {"dishes": {"Section": "Soup"}}
    - user: "one with chicken in"
      state: {"dishes": {"Section": "Soup", "Main Ingredient": "Chicken"}}

- name: "office order grows"
  now: 2027-01-04T12:00
  turns:
    - user: "Hi, ordering for the office. Looking for noodles, max £9 each"
      state: {"dishes": {"Section": "Noodles", "Price": {"max": "9"}}}
    - user: "Mild please"
      state: {"dishes": {"Section": "Noodles", "Price": {"max": "9"}, "Spice Level": "Mild"}}
    - user: "Great, can we order 5 of those for 1:15pm"
      state: {"dishes": {"Section": "Noodles", "Price": {"max": "9"}, "Spice Level": "Mild", "quantity": "5", "time": "13:15"}}
    - user: "Two more people want in so 7"
      state: {"dishes": {"Section": "Noodles", "Price": {"max": "9"}, "Spice Level": "Mild", "quantity": "7", "time": "13:15"}}
    - user: "Yes that's correct"
      books: true

- name: "refusals and indifference"
  now: 2027-01-04T12:00
  turns:
    - user: "starving. anything but soup"
      state: {}
      excluded: {"dishes": {"Section": ["Soup"]}}
    - user: "no prawns and no beef"
      excluded: {"dishes": {"Section": ["Soup"], "Main Ingredient": ["Prawn", "Beef"]}}
    - user: "medium or hot, either's fine"
      state: {"dishes": {"Spice Level": ["Medium", "Hot"]}}
      excluded: {"dishes": {"Section": ["Soup"], "Main Ingredient": ["Prawn", "Beef"]}}
    - user: "dont care what it costs"
      state: {"dishes": {"Spice Level": ["Medium", "Hot"], "Price": "dontcare"}}
      excluded: {"dishes": {"Section": ["Soup"], "Main Ingredient": ["Prawn", "Beef"]}}
    - user: "which has the most calories"
      excluded: {"dishes": {"Section": ["Soup"], "Main Ingredient": ["Prawn", "Beef"]}}

- name: "range and a declined order"
  now: 2027-01-04T12:00
  turns:
    - user: "Looking for a curry between 8 and 10 pounds"
      state: {"dishes": {"Section": "Curry", "Price": {"min": "8", "max": "10"}}}
    - user: "needs to be nut free and gluten free"
      state: {"dishes": {"Section": "Curry", "Price": {"min": "8", "max": "10"}, "Contains Nuts": "no", "Gluten Free": "yes"}}
    - user: "whats the main ingredient in that one"
      requested: ["Main Ingredient"]
    - user: "can i order two for 7 tonight"
      state: {"dishes": {"Section": "Curry", "Price": {"min": "8", "max": "10"}, "Contains Nuts": "no", "Gluten Free": "yes", "quantity": "2", "time": "19:00"}}
    - user: "no dont put it through yet, need to ask the wife"
