# Run with: agentkit test --bot restaurants [--plugins nbt,mintl]
- name: correction
  turns:
    - user: cheap thai in the north
      state: {restaurant: {price: cheap, food: thai, area: north}}
      matches: 1
    - user: no, I meant south
      state: {restaurant: {price: cheap, food: thai, area: south}}
      reply_has: Painted Hearth

- name: negation
  turns:
    - user: anything but chinese
      state: {}
      excluded: {restaurant: {food: [chinese]}}
    - user: not expensive
      state: {}
      excluded: {restaurant: {food: [chinese], price: [expensive]}}
    - user: ok, chinese after all
      state: {restaurant: {food: chinese}}
      excluded: {restaurant: {price: [expensive]}}

- name: alternatives
  turns:
    - user: italian or chinese
      state: {restaurant: {food: [italian, chinese]}}
      matches: 18

- name: indifference
  turns:
    - user: I'd like indian food
      reply_has: part of town
    - user: I don't mind
      state: {restaurant: {food: indian, area: dontcare}}
      reply_lacks: part of town
    - user: any price is fine
      state: {restaurant: {food: indian, area: dontcare, price: dontcare}}

- name: typos and synonyms
  turns:
    - user: itallian in the center
      state: {restaurant: {food: italian, area: centre}}
    - user: make it sushi, somewhere affordable
      state: {restaurant: {food: japanese, area: centre, price: cheap}}

- name: no match
  turns:
    - user: expensive thai in the south
      matches: 0
      reply_has: [2 with a different area, 2 with a different price range]

- name: other options
  turns:
    - user: cheap thai
      reply_has: Painted Hearth
    - user: anything else?
      reply_lacks: Painted Hearth
    - user: the first one
      reply_has: Painted Hearth

- name: by name
  turns:
    - user: what's the phone number of Whistling Thistle?
      state: {}
      requested: [phone]
      reply_has: 01632 960649
    - user: is it expensive?
      state: {}
      reply_has: cheap

- name: booking, with a refused value and a repeated yes
  now: 2027-01-04T12:00
  turns:
    - user: cheap thai in the south
    - user: two of us at 7:30pm tomorrow
      state:
        restaurant: {price: cheap, food: thai, area: south, people: 2, time: 19:30, day: 2027-01-05}
    - user: for 4
    - user: make it 400
      reply_has: the most is 12
    - user: never mind
      reply_has: [4 people, "?"]
    - {user: yes, books: true, reply_has: reference}
    - {user: yes, books: false}

- name: declined booking
  now: 2027-01-04T12:00
  turns:
    - user: book Painted Hearth for 2 on friday at 8
      reply_has: [Friday 8 January, "20:00"]
    - user: I don't want to book it
    - {user: yes, books: false}

- name: off topic
  turns:
    - user: korean please
    - user: who won the match?
      state: {restaurant: {food: korean}}
      reply_has: restaurants by food
    - user: asdfgh
      state: {restaurant: {food: korean}}
      reply_has: restaurants by food

- name: starting again
  turns:
    - user: cheap food in the east, not greek
    - {user: start over, state: {}, excluded: {}}

- name: odd text
  turns:
    - {user: "", state: {}}
    - {user: "   ", state: {}}
    - {user: 👍, state: {}}
    - {user: 我想吃川菜, state: {}}
    - {user: "'; drop table--", state: {}}
    - {user: "[value_phone] {name} <b> [red]", state: {}, reply_lacks: "01632"}
    - {user: İ want thai, state: {restaurant: {food: thai}}}
