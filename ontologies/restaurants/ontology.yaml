# A restaurant finder. The restaurants, streets and phone numbers are invented.
format: 1
language: en
domains:
  restaurant:
    table: restaurant.csv
    aliases: [place to eat, somewhere to eat, eatery, diner, dinner, lunch, meal]
    slots:
      name:
        type: name
      food:
        type: category
        aliases: [cuisine, type of food, kind of food]
        question: What kind of food would you like?
        answer: "[name] serves [food] food."
        phrase: serving [food] food
        # Known, though no row has them, so that asking for one gets a plain "no match".
        values: [african, australian, belgian, brazilian, cuban, german, hungarian, indonesian,
          irish, malaysian, persian, peruvian, russian, scottish, swedish, swiss, vegan]
        synonyms:
          american: [burger]
          british: [english, pub food, roast]
          caribbean: [jamaican]
          chinese: [cantonese, dim sum, sichuan]
          indian: [curry]
          italian: [pizza, pasta]
          japanese: [sushi, ramen]
          mexican: [taco, burrito]
          seafood: [fish]
          spanish: [tapas]
          turkish: [kebab]
          vegetarian: [veggie]
          vietnamese: [pho]
      area:
        type: category
        aliases: [part of the city]
        question: Which part of town would you like?
        answer: "[name] is in the [area]."
        phrase: in the [area]
        synonyms:
          centre: [central, downtown, middle, city centre, town centre]
      price:
        type: category
        label: price range
        aliases: [pricerange]
        question: What price range would you like?
        answer: "[name] is in the [price] price range."
        phrase: in the [price] price range
        synonyms:
          cheap: [inexpensive, affordable, budget, economical, low cost, low priced, bargain]
          moderate: [mid priced, mid range, medium, average, reasonable, reasonably priced]
          expensive: [pricey, costly, high end, upscale, upmarket, luxury, fancy, posh, fine dining]
      address:
        type: text
        answer: "[name] is at [address]."
      phone:
        type: text
        label: phone number
      postcode:
        type: text
    booking:
      people:
        type: number
        min: 1
        max: 12
        aliases: [diners, seats]
        cues: [for]
      day:
        type: date
        aliases: [date]
        question: Which day would you like to come?
      time:
        type: time
        min: "11:00"
        max: "23:00"
    replies:
      offer:
        - "[name] is a [food] restaurant in the [area], in the [price] price range."
        - How about [name]? It serves [food] food in the [area], in the [price] price range.
      propose_booking: [Would you like to book a table?, Shall we book a table?]
      bye: [Goodbye!, "Goodbye, and enjoy your meal!"]
